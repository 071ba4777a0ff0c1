// What a turn brings, played through the screen: spells and their effects, reminders, and changing shape.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as gm from "./headless.mjs";

const CLERIC = {
  name: "Mira",
  hp: { current: 30, max: 30 },
  spell_save_dc: 14,
  spells: ["Hold Person", "Sacred Flame", "Bless"],
  uses: [
    { name: "Level 2 slots", max: 1, slot: 2 },
    { name: "Level 3 slots", max: 1, slot: 3 },
  ],
};

/** Under action dice, with these dice typed so that Mira is first. */
async function clericAgainst(monsters, choice) {
  await gm.open();
  await gm.addMonsters(monsters);
  await gm.addPlayer(CLERIC);
  await gm.declare("Mira", choice);
  await gm.type("Mira: total", 0);
  await gm.click("Call the round");
}

test("a cleric declares Spell, says Hold Person on her turn and taps who failed, and that is all", async () => {
  await clericAgainst("2 bandits", "Spell");
  await gm.click("Hold Person", gm.prompt("which"));
  assert.equal(gm.order()[0], "Mira: Hold Person");
  await gm.click("Bandit 2", gm.prompt("touches"));
  assert.equal(await gm.answerPrompt("touches"), "");
  assert.deepEqual(gm.all("prompt"), []);
  assert.deepEqual(await gm.marksOf("Mira"), ["Concentrating on Hold Person"]);
  assert.deepEqual(await gm.marksOf("Bandit 2"), ["Paralyzed", "Hold Person, through round 11"]);

  while (gm.offered().includes("Next step")) await gm.click("Next step");
  assert.match(gm.textOf(gm.prompt("save")), /^Wisdom save\..*DC 14/);
  await gm.save(13);
  await gm.click("Next round");
  assert.deepEqual(gm.texts("slots", gm.row("Mira")), ["Slots left: 2nd × 0, 3rd × 1"]);
  await gm.declare("Mira", "Sacred Flame");
  await gm.click("Call the round");
  while (gm.offered().includes("Next step")) await gm.click("Next step");
  await gm.save(14);
  assert.deepEqual(await gm.marksOf("Bandit 2"), []);
});

test("a spell is cast with a higher slot, reaches one more, and each part can be undone", async () => {
  await clericAgainst("2 bandits", "Spell");
  await gm.click("With a higher slot…");
  assert.equal(await gm.submit("whichHigher", { choice: "Hold Person", level: "3" }), "");
  assert.match(await gm.answerPrompt("touches"), /Who failed the save/);
  await gm.click("Undo");
  await gm.click("Redo");
  await gm.click("Bandit 1", gm.prompt("touches"));
  await gm.answerPrompt("touches");
  await gm.click("More for this step");
  await gm.click("Put Hold Person on someone");
  await gm.click("Bandit 2");
  await gm.submit("touches");
  const left = () => gm.creature("Mira").uses.map(({ left }) => left);
  const held = () => ["Bandit 1", "Bandit 2"].map((id) => gm.creature(id).conditions.includes("paralyzed"));
  assert.deepEqual(
    [left(), held()],
    [
      [1, 0],
      [true, true],
    ],
  );
  await gm.click("Undo");
  await gm.click("Undo");
  assert.deepEqual(
    [left(), held()],
    [
      [1, 1],
      [false, false],
    ],
  );
});

test("Next step applies a spell to those who were tapped", async () => {
  await clericAgainst("2 bandits", "Hold Person");
  await gm.click("Bandit 2", gm.prompt("touches"));
  await gm.click("Next step");
  assert.ok(gm.creature("Bandit 2").conditions.includes("paralyzed"));
  assert.notEqual(gm.inPlay(), "Mira");
});

test("a spell that is on no button is named on its turn", async () => {
  await clericAgainst("bandit", "Spell");
  await gm.click("Another spell…");
  assert.match(await gm.submit("whichNamed", { name: "Spiritual Wepon Blast" }), /\w/);
  assert.equal(await gm.submit("whichNamed", { name: "Shatter" }), "");
  assert.equal(gm.order()[0], "Mira: Shatter");
});

test("a troll's regeneration is one click, or another amount, or skipped", async () => {
  await clericAgainst("troll", "Sacred Flame");
  await gm.wound("Troll", 30);
  await gm.click("Next step");
  await gm.click("Heal 10", gm.prompt("reminder"));
  assert.equal(gm.health("Troll"), "64/84");
  await gm.click("Undo");
  await gm.click("Another amount…");
  await gm.submit("applyAmount", { amount: "5" });
  assert.equal(gm.health("Troll"), "59/84");
  await gm.click("Undo");
  await gm.click("Skip");
  assert.deepEqual([gm.health("Troll"), gm.all("prompt")], ["54/84", []]);
});

test("any other effect takes one short form, and then asks each turn", async () => {
  await clericAgainst("ogre", "Sacred Flame");
  await gm.pick("Ogre");
  await gm.click("Start an effect…");
  await gm.type("On each of its turns", "start");
  await gm.type("A save ends it", "dex");
  assert.equal(
    await gm.submit("effect", {
      name: "Burning",
      rounds: "3",
      dc: "12",
      damage: "4",
      each_turn: "start",
      ability: "dex",
    }),
    "",
  );
  await gm.click("Next step");
  await gm.click("Take 4");
  assert.equal(gm.health("Ogre"), "55/59");
  await gm.save(12);
  assert.deepEqual(await gm.marksOf("Ogre"), []);
});

test("a mage's spell is countered, and under 2014 its slot is spent", async () => {
  await gm.open();
  await gm.addMonsters("mage");
  await gm.declare("Mage", "Other…");
  await gm.click(/^Cone of Cold/);
  await gm.click("Call the round");
  await gm.click("Counter Cone of Cold");
  assert.match(gm.textOf(gm.step("Mage")), /Lost/);
  assert.equal(gm.creature("Mage").uses.find(({ slot }) => slot === 5).left, 0);
});

test("a druid becomes a bear, strikes as one under Phased, and comes back as herself", async () => {
  await gm.open();
  await gm.type("Rule set", "phased");
  await gm.addMonsters("wolf");
  await gm.addPlayer({ name: "Fen", hp: { current: 20, max: 20 }, weapons: ["Club"] });
  await gm.pick("Fen");
  await gm.click("Change shape…");
  assert.match(await gm.submit("transform", { into: "Brown Beer" }), /Brown Bear/i);
  assert.equal(await gm.submit("transform", { into: "Brown Bear" }), "");
  assert.deepEqual([gm.health("Fen"), await gm.marksOf("Fen")], ["34/34", ["As Brown Bear"]]);
  await gm.declare("Fen", "Bite");
  await gm.type("Fen: initiative d20", 20);
  await gm.type("Wolf: initiative d20", 1);
  await gm.click("Call the round");
  // The smaller creature strikes first, whatever the dice say.
  assert.deepEqual(gm.order(), ["Wolf: Bite", "Fen: Bite"]);
  await gm.wound("Fen", 9);
  await gm.click("Change back from Brown Bear");
  assert.equal(gm.health("Fen"), "20/20");
  await gm.click("End round");
  assert.ok(gm.offered(gm.row("Fen")).includes("Club"));
});

test("one setting gives the 2024 monsters and rules under every rule set", async () => {
  await gm.open();
  await gm.type("Edition", "2024");
  await gm.addMonsters("ogre");
  assert.equal(gm.health("Ogre"), "68/68");
  for (const ruleset of ["side", "phased", "standard"]) {
    await gm.type("Rule set", ruleset);
    const { srd, options } = gm.answer().next;
    assert.deepEqual([srd, options.edition], ["5.2", "2024"]);
  }
  await gm.click("Options");
  await gm.type("Edition", "2014", gm.dialog());
  await gm.click("Done");
  await gm.type("Rule set", "phased");
  assert.deepEqual([gm.answer().next.srd, gm.answer().next.options.edition], ["5.1", "2014"]);
});

test("players are shown only the kind of each monster's action, a newcomer's too", async () => {
  await gm.open();
  await gm.addMonsters("ogre");
  await gm.click("By kind only");
  await gm.addMonsters("wolf");
  await gm.click("Call the round");
  assert.deepEqual(
    gm.answer().players.order.map(({ label }) => label),
    ["A melee attack", "A melee attack"],
  );
});

test("a player's spell that is added by name is that spell", async () => {
  await gm.open();
  await gm.addPlayer({ name: "Lia" });
  await gm.declare("Lia", "Other…");
  await gm.click("Several actions, or by name…");
  for (const spell of ["fireball", "shield"]) assert.equal(await gm.submit("compose-spell", { spell }), "");
  assert.deepEqual(gm.texts("bdi", gm.all("actions")[0]), ["Fireball", "Shield"]);
});

test("an effect whose name only passes through a spell's gets nothing of that spell", async () => {
  await gm.calledSample();
  await gm.pick("Brakka");
  await gm.click("Start an effect…");
  const form = { rounds: { value: "1" }, concentration: { value: "" } };
  function afterTyping(value) {
    gm.all("form", gm.dialog())[0].props.oninput({ target: { name: "name", value, form } });
    return [form.rounds.value, form.concentration.value, gm.pressed(gm.dialog())];
  }
  // Fear lasts a minute, needs concentration and frightens. Lia is acting.
  assert.deepEqual(afterTyping("Fear"), ["10", "Lia", ["Frightened"]]);
  assert.deepEqual(afterTyping("Fear (level 4)"), ["10", "Lia", ["Frightened"]]);
  assert.deepEqual(afterTyping("Fearless"), ["1", "", []]);
  afterTyping("Fear");
  form.rounds.value = "3";
  assert.deepEqual(afterTyping("Dread"), ["3", "", []]);
});
