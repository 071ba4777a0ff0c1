// In a real browser: nothing is recorded that was not meant, and nothing is lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { startService } from "../support/service.mjs";
import { bigFight } from "./big-fight.mjs";
import { openTable, Seat } from "./seat.mjs";

const table = await openTable();
const MID_ROUND = readFileSync(new URL("fight-version-2.json", import.meta.url), "utf8");
const eventsIn = async (gm) => JSON.parse(await gm.stored()).store.fight.request.events;

/** Taps one spot, stamped with these times in milliseconds. Each tap has been answered before the next. */
async function tapQuickly(gm, name, times) {
  const { x, y } = await gm.page.getByRole("button", { name, exact: true }).first().boundingBox();
  const mouse = await gm.page.context().newCDPSession(gm.page);
  const start = Date.now() - times.at(-1);
  for (const [index, time] of times.entries()) {
    const tap = {
      x: x + 20,
      y: y + 10,
      button: "left",
      clickCount: index + 1,
      timestamp: (start + time) / 1000,
    };
    for (const type of ["mousePressed", "mouseReleased"])
      await mouse.send("Input.dispatchMouseEvent", { type, ...tap });
    await gm.settled();
  }
}

/** A phone's press, which reaches the screen's store just as this does. */
async function fromPhone(gm, id, offer, values) {
  await gm.page.evaluate(
    async ({ id, offer, values }) => {
      const { store } = await import("/clients/screen/store/store.js");
      const seat = { ids: [id] };
      const viewer = store.viewer(seat);
      const offers = [...viewer.stepOffers([viewer.view.current]), ...viewer.creatureOffers([id])];
      await store.press(offers.find((each) => each.id === offer).command, { seat, values });
    },
    { id, offer, values },
  );
  await gm.settled();
}

/** Does something before any of its calls is answered. The page's clock stands still, so it sees no delay. */
async function beforeAnyAnswer(gm, act) {
  await gm.page.clock.pauseAt((await gm.page.evaluate(() => Date.now())) + 60_000);
  table.service.freeze();
  try {
    await act();
  } finally {
    table.service.thaw();
  }
  await gm.page.clock.resume();
  await gm.settled();
}

/** The sample under Standard, called: Lia, Brakka and Oswin come first. */
async function partyFirst(t) {
  const gm = await table.sit(t);
  await gm.sample("standard");
  for (const [name, total] of Object.entries({ Lia: "40", Brakka: "39", Oswin: "38" }))
    await gm.type(`${name}: total`, total);
  await gm.click("Call the round");
  return gm;
}

test("an open save takes the next number, though someone else was wounded since", async (t) => {
  const gm = await table.sit(t);
  await gm.sample("phased");
  await gm.click("Call the round");
  await gm.damage("Oswin", 3);
  await gm.pick("Brakka");
  await gm.enter(4);
  await gm.enter(15);
  const recorded = (await eventsIn(gm)).map(({ type, amount, total }) => `${type} ${amount ?? total}`);
  assert.deepEqual(recorded, ["damage 3", "damage 4", "save 15"]);
});

test("a player's Done leaves the GM's typing, and the panel under the pointer, where they were", async (t) => {
  const gm = await partyFirst(t);
  const inPanel = () => gm.panel.locator(".creature h2").textContent();
  await gm.press("d");
  await gm.page.keyboard.type("1");
  await fromPhone(gm, "Lia", "done");
  await gm.enter(2);
  assert.equal(await gm.inPlay(), "Brakka");
  assert.match(await gm.token("Lia").innerText(), /21\/33/);

  await gm.press("Escape");
  await gm.panel.locator(".creature h2").hover();
  await fromPhone(gm, "Brakka", "done");
  assert.deepEqual([await gm.inPlay(), await inPanel()], ["Oswin", "Brakka"]);
  await gm.page.mouse.move(0, 0);
  await gm.settled();
  assert.equal(await inPanel(), "Oswin");
});

test("Undo says what it will take back, which is never a player's declaration", async (t) => {
  const gm = await table.sit(t);
  await gm.sample();
  await gm.damage("Brakka", 9);
  await fromPhone(gm, "Lia", "declare", { actions: "Rapier" });
  assert.equal(await gm.page.locator("#undo small").textContent(), "Damage: Brakka");
  await gm.click("Undo");
  assert.match(await gm.row("Brakka").innerText(), /49\/49/);
  assert.deepEqual(await gm.declared("Lia"), ["Rapier"]);
});

test("each of several quick taps on Next step counts", async (t) => {
  const gm = await table.sit(t, { saved: bigFight("action_dice") });
  await gm.click("Call the round");
  await tapQuickly(gm, "Next step", [0, 300, 600, 800, 1000]);
  // These come before any has been answered.
  await gm.page.locator("#onward").evaluate((button) => [1, 2, 3].map(() => button.click()));
  await gm.settled();
  assert.match(await gm.page.locator(".progress").textContent(), /^Step 9 of 9/);
});

test("two totals go to two saves, and a stray number wounds nobody", async (t) => {
  const gm = await table.sit(t);
  await gm.sample("phased");
  await gm.click("Call the round");
  await gm.enter(5);
  await gm.damage("Oswin", 3);
  await gm.damage("Oswin", 4);
  for (const number of [15, 14, 13]) await gm.enter(number);
  const recorded = (await eventsIn(gm)).map(({ type, amount, total }) => `${type} ${amount ?? total}`);
  assert.deepEqual(recorded, ["damage 3", "damage 4", "save 15", "save 14"]);
  assert.deepEqual(await gm.page.locator(".check strong").allTextContents(), [
    "Save passed. ",
    "Save passed. ",
  ]);
});

test("lines typed before the last is answered all count, and a refused one comes back", async (t) => {
  const gm = await table.sit(t);
  const { keyboard } = gm.page;
  const adder = gm.page.getByLabel("Add monsters");
  await adder.focus();
  await beforeAnyAnswer(gm, () => keyboard.type("orc\n\nwolf\nzom"));
  await gm.enter("bie");
  await beforeAnyAnswer(gm, () => keyboard.type("ogre\ntrol\nimp\n"));
  assert.deepEqual(await gm.page.locator(".row .name").allTextContents(), ["Orc", "Wolf", "Zombie", "Ogre"]);
  assert.equal(await adder.inputValue(), "trol; imp");
  assert.match(await gm.errorAt("Add monsters"), /"trol" is not an SRD monster/);

  await gm.click("Call the round");
  await gm.pick("Ogre");
  await beforeAnyAnswer(gm, async () => {
    await keyboard.type("5\n5\n");
    await gm.token("Zombie").dispatchEvent("click");
    await keyboard.type("3\n1");
  });
  await gm.enter(2);
  const wounds = (await eventsIn(gm)).map(({ combatant, amount }) => `${combatant} ${amount}`);
  assert.deepEqual(wounds.sort(), ["Ogre 5", "Ogre 5", "Zombie 12", "Zombie 3"]);
});

test("a declaration hands the keyboard to what it lacks, but never in the middle of a number", async (t) => {
  const gm = await table.sit(t);
  await gm.sample();
  await beforeAnyAnswer(gm, async () => {
    await gm.row("Oswin").getByRole("button", { name: "Web" }).dispatchEvent("click");
    await gm.page.keyboard.type("1");
  });
  await gm.enter(2);
  assert.equal(await gm.page.getByLabel("Oswin: action d12").inputValue(), "");
  await gm.page.getByText("That number was not recorded.").waitFor();

  await gm.choose("Rule set", "adnd2e");
  await gm.declare("Oswin", "Fireball");
  await gm.enter(3);
  assert.equal(await gm.panel.getByLabel(/^Casting time/).inputValue(), "3");
});

test("Ready holds the step that was clicked, and Repeat keeps it and drops what was given up", async (t) => {
  const gm = await table.sit(t);
  await gm.sample("phased");
  await gm.declare("Oswin", "Misty Step (bonus action)");
  await gm.click("Call the round");
  await gm.atStep("Oswin", "Ready", "Misty Step");
  await gm.enter("the dragon lands");
  assert.match(await gm.page.locator(".step.holding .deed").textContent(), /^Misty Step/);
  await gm.atStep("Brakka", "Change action", "Glaive");
  await gm.click("Longsword", gm.dialog);
  await gm.click("Change action", gm.dialog);
  await gm.click("End round");
  await gm.click("Repeat last round");
  assert.match(String(await gm.declared("Oswin")), /^Keep holding Misty Step/);
  assert.deepEqual(await gm.declared("Brakka"), ["Longsword", "Move"]);

  await gm.choose("Rule set", "action_dice");
  assert.match(await gm.page.locator(".alert").textContent(), /Declare again for Oswin/);
  await gm.click("Call the round");
  assert.ok((await gm.names()).includes("Brakka"));
});

test("a band's Move leaves each its own weapon, and an orc's Aggressive is not the Move", async (t) => {
  const gm = await table.sit(t);
  await gm.addMonsters("goblin ×2");
  await gm.addMonsters("orc");
  await gm.click("One by one");
  await gm.declare("Goblin 2", "Shortbow");
  await gm.row("Goblins 1–2").locator(".chip.move").click();
  await gm.settled();
  assert.deepEqual(await gm.declared("Goblin 1"), ["Scimitar", "Move"]);
  assert.deepEqual(await gm.declared("Goblin 2"), ["Shortbow", "Move"]);
  assert.deepEqual(await gm.declared("Orc"), ["Greataxe"]);
  await gm.declare("Orc", "Aggressive (bonus action)");
  assert.deepEqual(await gm.declared("Orc"), ["Greataxe", "Aggressive (bonus action)"]);
});

test("a double click or a held key counts once", async (t) => {
  const gm = await table.sit(t, { saved: bigFight("action_dice") });
  const doubleClick = (name) => tapQuickly(gm, name, [0, 120]);
  await tapQuickly(gm, "Call the round", [0, 400]);
  assert.deepEqual(await eventsIn(gm), []);
  await doubleClick("Next step");
  for (let repeat = 0; repeat < 3; repeat++) {
    await gm.page.keyboard.down("ArrowRight");
    await gm.settled();
  }
  await gm.page.keyboard.up("ArrowRight");
  assert.equal((await eventsIn(gm)).length, 2);
  await doubleClick("End round");
  const { own, request } = JSON.parse(await gm.stored()).store.fight;
  assert.deepEqual([request.round, own.announced, await gm.declared("Lia")], [2, undefined, []]);
});

test("a new fight keeps the fallen down or rests them, keeps allies, hides nobody, and is undone", async (t) => {
  const gm = await table.sit(t);
  await gm.sample();
  await gm.addMonsters("mastiff");
  await gm.pick("Mastiff");
  await gm.click("Edit");
  await gm.dialog.getByText("More statistics").click();
  await gm.type("Side", "party");
  await gm.click("Save");
  await gm.damage("Brakka", 49);
  await gm.damage("Oswin", 60);
  await gm.pick("Lia");
  await gm.click("Everything");
  const rows = async (choice) => {
    await gm.click("Fight…");
    await gm.click(choice);
    return gm.page
      .locator(".who")
      .evaluateAll((all) => all.map((who) => who.textContent.replace(/ hit points|Death saves.*/g, "")));
  };
  const others = ["Lia33/33", "Oswin0/27Dead"];
  assert.deepEqual(await rows("New fight, same party"), ["Mastiff5/5", "Brakka0/49Unconscious", ...others]);
  assert.deepEqual(await rows("New fight, party rested"), ["Mastiff5/5", "Brakka49/49", ...others]);
  const before = await gm.stored();
  assert.deepEqual(await rows("New fight, nobody in it"), []);
  await gm.click("Undo");
  assert.equal(await gm.stored(), before);
});

test("an edit in one tab keeps the damage from another, and the condition follows hit points", async (t) => {
  const gm = await table.sit(t, { saved: MID_ROUND });
  const tab = new Seat(await gm.page.context().newPage());
  await tab.page.goto(table.service.url);
  await tab.settled();
  await gm.pick("Lia");
  await gm.click("Edit");
  await gm.type("Armour class", "19");
  await tab.damage("Lia", 10);
  await gm.token("Lia").getByText("23/33").waitFor();
  await gm.click("Save");
  assert.match(await gm.panel.locator("header").innerText(), /AC 19.*23\/33/s);
  await gm.click("Edit");
  await gm.type("Hit points now", "0");
  await gm.click("Save");
  await tab.panel.locator("header").getByText("Unconscious").waitFor();
});

test("typed dice outlast a change of rule set, and Escape takes back a half-typed one", async (t) => {
  const gm = await table.sit(t);
  await gm.sample("phased");
  const die = gm.page.getByLabel("Lia: initiative d20");
  await die.focus();
  await gm.enter(17);
  await gm.choose("Rule set", "action_dice");
  await gm.choose("Rule set", "phased");
  await die.focus();
  await gm.page.keyboard.type("3");
  await gm.press("Escape");
  assert.equal(await die.inputValue(), "17");
  await gm.press("ArrowRight");
  // Dexterity 18 and Alert add 9.
  assert.equal(await gm.step("Lia").locator(".count").textContent(), "Initiative 26");
});

test("the first Escape keeps a half-typed player", async (t) => {
  const gm = await table.sit(t);
  await gm.click("Add a player");
  await gm.page.keyboard.type("Li");
  await gm.press("Escape");
  assert.equal(await gm.page.getByLabel("Name", { exact: true }).inputValue(), "Li");
  await gm.press("Escape");
  await gm.page.locator("dialog").waitFor({ state: "detached" });
});

test("hostile names stay text, and survive a reload", async (t) => {
  const names = [
    "<img src=x onerror=alert(1)>",
    "__proto__",
    "party",
    `a/b~1 "c" \u202Eevil`,
    "🐉".repeat(40),
  ];
  const gm = await table.sit(t);
  for (const [index, name] of names.entries()) {
    await gm.addPlayer({ Name: name, Weapons: "maul" });
    await gm.click("Maul", gm.page.locator(".row").last());
    await gm.page.locator(".row").last().locator("input").first().focus();
    await gm.enter(index + 1);
  }
  await gm.reload();
  await gm.click("Call the round");
  assert.deepEqual(await gm.names(), names);
  assert.equal(await gm.page.locator("main img, aside img").count(), 0);
  assert.ok(await gm.page.locator(".stage").evaluate((stage) => stage.scrollWidth <= stage.clientWidth));
});

test("a fight survives a reload, undo included, and goes to another browser as a file", async (t) => {
  const gm = await table.sit(t, { saved: MID_ROUND });
  const shown = await gm.page.locator("main").innerText();
  await gm.click("Next step");
  await gm.reload();
  await gm.click("Undo");
  assert.equal(await gm.page.locator("main").innerText(), shown);
  await gm.click("Fight…");
  const buffer = Buffer.from(await gm.download("Export this fight"));
  const other = await table.sit(t);
  await other.click("Fight…");
  await other.page.getByLabel("Import a fight").setInputFiles({ name: "fight.json", mimeType: "", buffer });
  await other.settled();
  assert.equal(await other.page.locator("main").innerText(), shown);
});

test("a newer fight in the browser is not saved over until it has been handed back", async (t) => {
  const newer = JSON.stringify({ ...JSON.parse(MID_ROUND), version: 3 });
  const gm = await table.sit(t, { saved: newer });
  assert.match(await gm.page.getByRole("alert").textContent(), /newer Roundcall/);
  await gm.press("ArrowRight");
  await gm.reload();
  assert.equal(await gm.stored(), newer);
  assert.equal(await gm.download("Download it and start a new fight"), newer);
  await gm.page.getByText("Who is fighting?").waitFor();
});

test("a service that hangs is said to, and extra clicks are not played later", async (t) => {
  const gm = await table.sit(t, { saved: MID_ROUND });
  const next = () => gm.page.getByRole("button", { name: "Next step" }).click();
  table.service.freeze();
  t.after(table.service.thaw);
  await next();
  await gm.page.getByText("Waiting for Roundcall…").waitFor();
  await next();
  table.service.thaw();
  await gm.settled();
  assert.equal(await gm.inPlay(), "Brakka");
});

test("with the service down the saved fight is what is shown, and it may come back wanting a key", async (t) => {
  const key = "a-key-that-is-long-enough-for-a-test";
  const gm = await table.sit(t, { saved: MID_ROUND });
  await gm.click("Next step");
  await gm.reload();
  await gm.click("Next step");
  await table.service.stop();
  // The first undo's answer is at hand. The second, from before the reload, needs the service.
  for (let click = 0; click < 2; click++) await gm.click("Undo");
  assert.equal(await gm.inPlay(), "Brakka");
  assert.equal((await eventsIn(gm)).length, JSON.parse(MID_ROUND).store.fight.request.events.length + 1);
  assert.match(await gm.page.locator(".alert").textContent(), /cannot be reached/);
  await gm.damage("Lia", 3);
  assert.match(await gm.panel.getByRole("alert").textContent(), /cannot be reached/);

  table.service = await startService({ port: table.service.port, env: { ROUNDCALL_API_KEYS: key } });
  await gm.click("Damage");
  await gm.enter("wrong");
  assert.equal(await gm.errorAt("Key"), "This Roundcall does not accept that key.");
  await gm.type("Key", key);
  await gm.click("Use this key");
  await gm.click("Damage");
  await gm.reload();
  assert.match(await gm.token("Lia").innerText(), /30\/33/);
  assert.ok(!(await gm.stored()).includes(key));
});
