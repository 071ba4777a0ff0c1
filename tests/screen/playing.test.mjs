import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as gm from "./headless.mjs";

const DRAGON = "Young Green Dragon";

test("the manual's first round can be followed click by click", async () => {
  const manual = readFileSync(new URL("../../docs/gm/screen.md", import.meta.url), "utf8");
  await gm.open();
  for (const [, button] of manual.matchAll(/^\d\. Click \*\*(.+?)\*\*/gm)) await gm.click(button);
  assert.deepEqual(gm.texts("h1"), ["Round 2"]);
  assert.deepEqual(gm.declared("Lia"), ["Rapier", "Move"]);
});

test("a band passes in one click, or one by one", async () => {
  await gm.calledSample();
  assert.deepEqual(gm.names(), ["Lia", "Goblins 1–3", "Oswin", "Brakka", DRAGON]);
  await gm.click("Next step");
  await gm.click("Next step");
  assert.equal(gm.inPlay(), "Oswin");
  await gm.click("Undo");
  await gm.click("One by one");
  await gm.click("Next step");
  assert.equal(gm.inPlay(), "Goblin 2");
});

test("a fireball is entered once, the dead get out of the way, and Undo and Redo take it whole", async () => {
  await gm.calledSample();
  await gm.click("Several at once");
  for (const name of ["Goblin 1", "Goblin 2", "Brakka", "Goblin 3", "Goblin 2"]) await gm.pick(name);
  await gm.submit("wound", { amount: 28 });
  const after = ["Lia", "Goblin 2", "Oswin", "Brakka", DRAGON];
  assert.deepEqual(gm.names(), after);
  assert.equal(gm.health("Brakka"), "21/49");
  assert.deepEqual(gm.texts("summary", gm.all("tokens")[0]), ["2 dead"]);
  await gm.click("Undo");
  assert.deepEqual([gm.names()[1], gm.health("Brakka")], ["Goblins 1–3", "49/49"]);
  await gm.click("Redo");
  assert.deepEqual(gm.names(), after);
  await gm.click("End round");
  assert.deepEqual(gm.rows(), [DRAGON, "Goblin 2", "Brakka", "Lia", "Oswin"]);
});

test("changes of mind, the override and reinforcements reorder the round", async () => {
  await gm.calledSample();
  await gm.atStep("Oswin", "Change action");
  await gm.click("Fire Bolt");
  await gm.submit("actions");
  assert.ok(!(await gm.controlsOf("Oswin")).includes("Change action"), "there is one change of mind");
  await gm.atStep(DRAGON, "Reorder");
  await gm.submit("place", { before: gm.answer().current });
  await gm.atStep("Brakka", "Skip to here");
  assert.equal(gm.inPlay(), "Brakka");

  await gm.click("Reinforcements…");
  await gm.submit("joining-form", { name: "wolf" });
  assert.deepEqual(gm.pressed(gm.dialog()), ["Bite"]);
  await gm.submit("actions");
  assert.ok(gm.names().indexOf("Wolf") > gm.names().indexOf("Goblins 1–3"));
  await gm.click("Undo");
  assert.deepEqual(gm.names(), [DRAGON, "Lia", "Goblins 1–3", "Brakka", "Oswin"]);
});

test("a newcomer with no actions is said to do nothing only where it has to declare", async () => {
  for (const [ruleset, label] of [
    ["action_dice", "Join, doing nothing"],
    ["standard", "Join"],
  ]) {
    await gm.open();
    await gm.type("Rule set", ruleset);
    await gm.addMonsters("orc");
    await gm.click("Call the round");
    await gm.click("Reinforcements…");
    await gm.submit("joining-form", { name: "wolf" });
    for (const choice of gm.pressed(gm.dialog())) await gm.click(choice, gm.dialog());
    assert.deepEqual(gm.texts("primary", gm.dialog()), [label]);
  }
});

test("a readied action is repeated as held, by name, and triggered; the late declare", async () => {
  await gm.calledSample();
  await gm.click("Ready");
  await gm.submit("ready", { trigger: "the door opens" });
  assert.equal(gm.inPlay(), "Goblins 1–3");
  await gm.click("End round");
  await gm.click("Repeat last round");
  assert.match(String(gm.declared("Lia")), /^Keep holding Shortbow/);
  await gm.declare("Brakka", "Glaive", "Move");
  await gm.click("Call the round");
  await gm.click("Declare for Brakka");
  await gm.click("Glaive");
  await gm.submit("actions");
  assert.ok(gm.order().includes("Brakka: Glaive"));
  await gm.click("Trigger now");
  await gm.click("Lia", gm.step("Lia"));
  assert.match(gm.textOf(gm.step("Lia")), /Done.*the door opens/);
});

test("under phases a step is delayed only to what is ahead, and a change keeps the creature's other steps", async () => {
  await gm.sample("phased");
  await gm.click("Call the round");
  await gm.atStep("Brakka", "Change action", "Glaive");
  assert.deepEqual(gm.pressed(gm.dialog()), ["Glaive", "Move"]);
  await gm.click("Longsword");
  await gm.submit("actions");
  assert.deepEqual(
    gm.order().filter((line) => line.startsWith("Brakka")),
    ["Brakka: Move", "Brakka: Longsword"],
  );
  await gm.atStep("Goblins 1–3", "Delay");
  assert.doesNotMatch(String(gm.texts("option", gm.dialog())), /missile|movement/i);
  await gm.submit("delay", { to: "spell" });
  assert.deepEqual(gm.order().slice(-2), ["Oswin: Fireball", "Goblins 1–3: Scimitar"]);
});

test("one who is healed keeps what they declared, and one who had not declared is asked", async () => {
  await gm.calledSample();
  await gm.wound("Brakka", 49);
  await gm.wound("Brakka", 5, "heal");
  assert.ok(gm.order().includes("Brakka: Glaive, Move"));
  await gm.wound("Oswin", 27);
  await gm.click("End round");
  await gm.click("Repeat last round");
  await gm.click("Call the round");
  await gm.wound("Oswin", 5, "heal");
  await gm.atStep("Oswin", "Declare an action");
  await gm.click("Fire Bolt");
  await gm.submit("actions");
  assert.ok(gm.order().includes("Oswin: Fire Bolt"));
});

test("a creature is removed, renamed and corrected in mid-round, and conditions follow its hit points", async () => {
  await gm.calledSample();
  await gm.click("Next step");
  await gm.pick(DRAGON);
  await gm.click("Remove from the fight");
  await gm.wound("Goblin 1", 7);
  await gm.edit("Goblin 1", { "hp/max": 30, "hp/current": 19 });
  await gm.edit("Lia", { name: "Liara", "hp/current": 0 });
  assert.deepEqual(gm.creature("Goblin 1").conditions, []);
  assert.ok(gm.creature("Lia").conditions.includes("unconscious"));
  assert.ok(!gm.names().includes(DRAGON));
  await gm.click("End round");
  assert.deepEqual(gm.rows(), ["Goblins 1–3", "Brakka", "Liara", "Oswin"]);
  await gm.click("One by one");
  assert.equal(gm.health("Goblin 1"), "19/30");
});

for (const [ruleset, dice] of [
  ["bx", ["Party: initiative d6", "Monsters: initiative d6"]],
  ["adnd2e", ["Lia: initiative d10", "Mage: initiative d10"]],
]) {
  test(`under ${ruleset} a caster killed in a simultaneous step still acts, and play stays put`, async () => {
    await gm.open();
    await gm.type("Rule set", ruleset);
    await gm.addMonsters("mage");
    await gm.addPlayer({ name: "Lia", spells: ["Fire Bolt"] });
    for (const name of ["Mage", "Lia"]) {
      await gm.declare(name, "Other…");
      await gm.click(/^Fire Bolt/);
      if (ruleset === "adnd2e") await gm.type(/casting time/i, 1, gm.row(name));
    }
    for (const die of dice) await gm.type(die, 3);
    await gm.click("Call the round");
    const [first, second] = gm.names();
    await gm.wound(second, 5);
    await gm.click("Dead");
    assert.equal(gm.inPlay(), first);
    await gm.click("Next step");
    assert.equal(gm.inPlay(), second);
  });
}
