import assert from "node:assert/strict";
import { test } from "node:test";
import { openTable } from "./seat.mjs";

const table = await openTable();

const MUDLING = {
  name: "Mudling",
  size: "Small",
  hit_points: 9,
  dexterity: "quick",
  actions: [
    {
      name: "Slam",
      desc: "Melee Weapon Attack: +3 to hit, reach 10 ft., one target. Hit: 4 (1d6 + 1) bludgeoning damage.",
    },
  ],
};

test("a GM builds a fight, declares for a band in one click, and types the table's dice", async (t) => {
  const gm = await table.sit(t);
  await gm.addMonsters("2 goblins");
  await gm.addPlayer({ Name: "Lia", Weapons: "shortbow, RAPIER" });
  await gm.declare("Goblin group", "Scimitar");
  await gm.declare("Lia", "Rapier", "Move", "Shortbow");
  assert.deepEqual(await gm.declared("Lia"), ["Shortbow", "Move"]);
  await gm.type("Goblin group: action d4", "4");
  await gm.type("Lia: action d4", "1");
  await gm.type("Lia: move d6", "2");
  await gm.click("Call the round");
  assert.deepEqual(await gm.names(), ["Lia", "Goblin 1", "Goblin 2"]);
  assert.match(await gm.step("Lia").innerText(), /Shortbow d4 \(1\) \+ move d6 \(2\) = 3/);

  await gm.click("End round");
  await gm.click("Repeat last round");
  assert.equal(await gm.page.locator("h1").textContent(), "Round 2");
  assert.deepEqual(await gm.declared("Goblin group"), ["Scimitar"]);
  assert.deepEqual(await gm.declared("Lia"), ["Shortbow", "Move"]);
  assert.equal(await gm.page.getByLabel("Lia: action d4").inputValue(), "");
});

test("an error shows beside its field and loses nothing", async (t) => {
  const gm = await table.sit(t);
  await gm.addMonsters("gobblin ×2");
  assert.match(await gm.errorAt("Add monsters"), /Goblin/);
  assert.equal(await gm.page.getByLabel("Add monsters").inputValue(), "gobblin ×2");
  await gm.addMonsters("goblin ×5000");
  assert.match(await gm.errorAt("Add monsters"), /1 to 100/);

  await gm.addPlayer({ Name: "Lia", "Dexterity score": "high", Weapons: "daggr" });
  assert.match(await gm.errorAt("Dexterity score"), /number/);
  await gm.type("Dexterity score", "16");
  await gm.click("Add to the fight");
  assert.match(await gm.errorAt("Weapons"), /Dagger/);
  await gm.type("Weapons", "dagger, maul");
  await gm.click("Add to the fight");

  await gm.declare("Lia", "Dagger");
  await gm.type("Lia: action d4", "7");
  await gm.reload();
  assert.match(await gm.errorAt("Lia: action d4"), /cannot show 7/);
  await gm.press("ArrowRight");
  assert.deepEqual(await gm.names(), []);
  await gm.type("Lia: action d4", "3");
  assert.equal(await gm.errorAt("Lia: action d4"), "");
  // A face rolled on the d4 is no roll of the d8.
  await gm.declare("Lia", "Maul");
  assert.equal(await gm.page.getByLabel("Lia: action d8").inputValue(), "");
});

test("spells and weapons beyond the SRD become buttons", async (t) => {
  const gm = await table.sit(t);
  await gm.choose("Rule set", "phased");
  await gm.addPlayer({ Name: "Tor", Weapons: "Sunblade (longsword)", Spells: "toll the dead" });
  assert.match(
    await gm.errorAt("Spells"),
    /^"toll the dead" is not an SRD spell\. For any other, add its level/,
  );
  await gm.type("Spells", "Hex (12)");
  await gm.click("Add to the fight");
  assert.match(await gm.errorAt("Spells"), /0 to 9/);
  await gm.type("Spells", "Toll the Dead (cantrip), Hex(1), Blink (3rd level), Bolt (level 2)");
  await gm.click("Add to the fight");
  const { choices } = JSON.parse(await gm.stored()).sheets[0];
  assert.deepEqual(
    choices.map(({ actions: [{ weapon, level }] }) => weapon ?? level),
    ["longsword", 0, 1, 3, 2],
  );
  await gm.declare("Tor", "Hex");
  await gm.click("Call the round");
  assert.match(await gm.step("Tor").innerText(), /Hex.*level 1/s);
});

test("a caster's buttons are its weapons, its greatest spells and what it last cast", async (t) => {
  const gm = await table.sit(t);
  await gm.addMonsters("mage");
  const buttons = () => gm.row("Mage").locator(".chip").allTextContents().then(String);
  assert.match(await buttons(), /^Dagger,.*Cone of Cold/);
  assert.doesNotMatch(await buttons(), /Prestidigitation|Fireball/);
  await gm.choose("Other action", { label: "Fireball (level 3)" });
  await gm.click("Call the round");
  await gm.click("End round");
  assert.match(await buttons(), /Fireball/);
});

test("declaring moves no button, on a laptop or a tablet", async (t) => {
  for (const viewport of [
    { width: 1280, height: 800 },
    { width: 820, height: 1180 },
  ]) {
    const gm = await table.sit(t, { viewport });
    await gm.addMonsters("2 goblins");
    await gm.addMonsters("ogre");
    const places = () =>
      gm.page
        .locator(".row .chip")
        .evaluateAll((chips) => chips.map((chip) => [chip.offsetLeft, chip.offsetTop]));
    const before = await places();
    await gm.declare("Goblin group", "Scimitar", "Move");
    await gm.declare("Ogre", "Greatclub", "Move");
    assert.deepEqual(await places(), before);
  }
});

test("the odds are exact, count a roll that is known, and declare with a click", async (t) => {
  const gm = await table.sit(t);
  await gm.addMonsters("ogre");
  await gm.addPlayer({ Name: "Lia", Weapons: "dagger" });
  await gm.declare("Ogre", "Greatclub");
  await gm.click("Lia");
  const chances = gm.panel.locator("tbody td");
  // Players win ties. d4 ≤ d8 is 26/32; d4 + d6 ≤ d8 is 73/192.
  assert.deepEqual(await chances.allTextContents(), ["81%", "38%"]);
  await gm.type("Ogre: action d8", "3");
  // d4 ≤ 3 is 3/4; d4 + d6 ≤ 3 is 3/24.
  assert.deepEqual(await chances.allTextContents(), ["75%", "13%"]);
  await gm.click("13%");
  assert.deepEqual(await gm.declared("Lia"), ["Dagger", "Move"]);
});

test("any declaration can be composed, and kept as a button", async (t) => {
  const gm = await table.sit(t);
  await gm.choose("Rule set", "phased");
  await gm.addPlayer({ Name: "Lia" });
  await gm.choose("Other action", "more");
  for (const weapon of ["shortsword", "dagger"]) {
    await gm.panel.getByLabel("Weapon by name").fill(weapon);
    await gm.press("Enter");
  }
  const offHand = gm.panel.locator(".actions li").last();
  await offHand.locator("summary").click();
  await offHand.getByLabel("Bonus action").check();
  await gm.choose("Comes right after", { label: "Shortsword" }, offHand);
  await gm.click("Keep as a button");
  await gm.declare("Lia", "Shortsword, Dagger", "Move", "Shortsword, Dagger");
  await gm.click("Call the round");
  assert.deepEqual(await gm.page.locator(".deed").allTextContents(), ["Move", "Shortsword", "Dagger"]);
  assert.deepEqual(await gm.page.locator(".phase").allTextContents(), ["Movement", "Melee"]);
});

test("a bonus action and a move go along with whichever main action is picked", async (t) => {
  const gm = await table.sit(t);
  await gm.sample();
  await gm.declare("Oswin", "Misty Step", "Move", "Fire Bolt");
  assert.deepEqual(await gm.declared("Oswin"), ["Fire Bolt", "Misty Step", "Move"]);
  await gm.declare("Oswin", "Misty Step");
  assert.deepEqual(await gm.declared("Oswin"), ["Fire Bolt", "Move"]);
  await gm.row("Oswin").getByLabel("Other action").focus();
  await gm.choose("Other action", { label: "Dodge · no die" }, gm.row("Oswin"));
  assert.deepEqual(await gm.declared("Oswin"), ["Dodge", "Move"]);
  await gm.press("ArrowRight");
  assert.equal(await gm.step("Oswin").locator(".deed").textContent(), "Dodge, Move");
});

test("a stat block is pasted or dropped, and says what could not be read", async (t) => {
  const gm = await table.sit(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await gm.click("Stat block…");
  await gm.type("Stat block", "Mudling. Small ooze.");
  await gm.click("Read it");
  assert.match(await gm.dialog.getByRole("alert").textContent(), /not whole JSON/);
  await gm.press("Escape");

  await gm.page.evaluate((text) => navigator.clipboard.writeText(text), JSON.stringify(MUDLING));
  await gm.press("Control+v");
  assert.match(await gm.dialog.locator(".warning").allTextContents().then(String), /dexterity/i);
  await gm.click("Add to the fight");

  const dataTransfer = await gm.page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([`\uFEFF${text}`], "mudling.json"));
    return dropped;
  }, JSON.stringify(MUDLING));
  await gm.page.dispatchEvent("main", "drop", { dataTransfer });
  await gm.click("Add to the fight");

  await gm.choose("Rule set", "phased");
  await gm.declare("Mudling 2", "Slam");
  await gm.click("Call the round");
  assert.match(await gm.step("Mudling 2").innerText(), /10 ft reach/);
});

test("editing a monster keeps its wounds and what the form does not show", async (t) => {
  const gm = await table.sit(t);
  await gm.addMonsters("ogre");
  await gm.declare("Ogre", "Greatclub");
  await gm.type("Damage or healing", "9");
  await gm.click("Damage");
  await gm.click("Edit");
  await gm.type("Name", "Grull");
  await gm.type("Hit points", "80");
  await gm.dialog.getByText("More statistics").click();
  await gm.type("Item or effect", "War drum");
  await gm.click("Save");
  assert.match(await gm.row("Grull").innerText(), /71\/80/);
  assert.equal(JSON.parse(await gm.stored()).request.combatants[0].abilities.str, 19);
  await gm.type("Grull: action d8", "5");
  await gm.click("Call the round");
  assert.match(await gm.step("Grull").innerText(), /War drum 1 = 4/);
});

test("options are the service's, and each rule set keeps its own", async (t) => {
  const gm = await table.sit(t);
  await gm.sample();
  await gm.click("Options");
  await gm.dialog.locator("#option-monster_dice").selectOption("average");
  await gm.dialog.locator("fieldset summary").click();
  await gm.dialog.locator("fieldset details select").first().selectOption("20");
  await gm.click("Done");
  await gm.choose("Rule set", "greyhawk");
  assert.equal(await gm.page.locator(".warning").count(), 0);
  await gm.choose("Rule set", "action_dice");
  await gm.click("Call the round");
  // The dragon's average d8 and d6.
  assert.equal(await gm.step("Young Green Dragon").locator(".count").textContent(), "Initiative 8");
  assert.deepEqual(Object.values(JSON.parse(await gm.stored()).options.action_dice.dice), [20]);
});

test("every control has a name, on a tablet nothing runs off the side", async (t) => {
  const gm = await table.sit(t, { viewport: { width: 768, height: 1024 }, hasTouch: true });
  const check = async () => {
    const unnamed = (await gm.page.locator("body").ariaSnapshot()).match(
      /- (button|textbox|combobox|checkbox)(:| \[|$).*/gm,
    );
    assert.equal(unnamed, null);
    const spills = (parts) =>
      parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.tagName);
    assert.deepEqual(await gm.page.locator("html, main, aside, dialog").evaluateAll(spills), []);
  };
  await gm.sample();
  await gm.click("Lia");
  await check();
  await gm.click("Edit");
  await check();
  await gm.press("Escape");
  await gm.click("Call the round");
  await check();
});
