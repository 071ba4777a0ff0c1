// Each kind of offer, pressed through its own button and form. Those that whole fights use all the time, such as
// declaring, calling, saves, effects and Foundry's own buttons, are pressed in the other files.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { Client } from "../../../clients/js/roundcall.js";
import { ACTORS, actor, spell } from "./actors.mjs";
import {
  assertOneTurnEach,
  declareAll,
  firstRound,
  namesIn,
  orderMonsters,
  rowFor,
  sharedFoundry,
} from "./world.mjs";

const foundry = sharedFoundry();
const PAIR = { fighters: ["lia", "g1"], users: ["gm", "archer"] };

test("an offer that the shared front end gains is drawn and pressed, with every type of field", async (t) => {
  const world = await foundry.world(t, { ...PAIR, settings: { ruleset: "standard" }, asInstalled: true });
  const { gm, archer } = world;
  for (const seat of [gm, archer]) {
    await seat.run(async () => {
      const { STEP_OFFERS } = await import(`${location.origin}/modules/roundcall/js/offers/steps.js`);
      const options = ["red", "green", "blue"].map((value) => ({ value, label: value.toUpperCase() }));
      STEP_OFFERS.push((_, [{ combatant }]) => ({
        id: "taunt",
        label: "Taunt",
        fields: [
          { name: "one", label: "One", type: "choice", options },
          { name: "some", label: "Some", type: "several", options },
          { name: "count", label: "Count", type: "number", min: 1, max: 9, value: 2 },
          { name: "loud", label: "Loud", type: "switch" },
          { name: "words", label: "Words", type: "text", when: { field: "loud", values: [true] } },
          { name: "actions", label: "Actions", type: "actions", ids: [combatant] },
        ],
        commands: ({ one, some, count, words, actions }) => [
          {
            type: "effect",
            ids: [combatant],
            name: [one, ...some, words, actions[0].type].join(" "),
            rounds: count,
          },
        ],
      }));
    });
  }
  await gm.click("Begin Combat");
  await archer.onStep("Lia", "Taunt");
  assert.deepEqual(await archer.texts("[name=words]"), []);
  const entered = {
    one: "red",
    "[name=some][value=green]": true,
    "[name=some][value=blue]": true,
    loud: true,
  };
  await archer.declare(["Dodge"], { ...entered, words: "boo" });
  assert.match((await gm.texts(".roundcall-effect"))[0], /^Lia: red green blue boo dodge, /);
});

test("the offers of declaring: withdraw, real dice, a total, and repeating for everyone", async (t) => {
  const world = await foundry.world(t, { ...PAIR, settings: { dice: "players" } });
  const { gm, archer } = world;
  await gm.click("Begin Combat");
  await archer.declare(["Longsword"]);
  await archer.openForm("Lia", "Withdraw");
  assert.deepEqual(await gm.texts(".roundcall-missing strong"), ["Lia", "Goblin 1"]);
  await archer.openForm("Lia");
  await archer.declare(["Longsword"]);
  await archer.openForm("Lia", "Give a total");
  await archer.submit({ total: 1 });
  assert.deepEqual(await gm.texts(".roundcall-creature:not(.roundcall-missing) .roundcall-label"), [
    "Longsword, total 1",
  ]);
  await archer.openForm("Lia", "Roll for me");
  await archer.openForm("Lia", "Real dice");
  await archer.submit({ action: 7 });
  await world.willRoll(3);
  await gm.click("Fill in monsters");
  await gm.click("Call the round");
  assert.deepEqual(await gm.texts(".roundcall-panel .roundcall-score"), ["3", "7"]);
  await gm.click("Next Round");
  await gm.click("Repeat last round");
  assert.deepEqual(await gm.texts(".roundcall-creature .roundcall-label"), ["Longsword", "Scimitar"]);
});

test("the offers of a round in play: reorder, skip, undo and redo, act now, and a kind of action", async (t) => {
  const world = await foundry.world(t);
  const { gm, archer } = world;
  await declareAll(world, { shown: "kind" });
  await gm.click("Call the round");
  assert.match((await archer.steps())[0], /^Goblin 1: A melee attack/);
  assert.doesNotMatch(await world.heardBy("archer"), /Scimitar/);

  await gm.onStep("Goblin 1", "Reorder");
  await gm.submit({ before: "last" });
  assert.deepEqual(namesIn(await gm.steps()), ["Lia", "Orin", "Goblins 1–2"]);
  await gm.onStep("Goblins 1–2", "Skip to here");
  await gm.click("Only Goblin 2");
  assert.equal(await gm.current(), "Goblin 1: Scimitar, Move");
  await gm.click("Undo");
  await gm.click("Undo");
  await gm.click("Redo");
  assert.deepEqual(namesIn(await archer.steps(".roundcall-done")), ["Lia", "Orin"]);

  await archer.onStep("Lia", "Act now");
  await archer.declare(["Longsword"], { as: "reaction" });
  assert.ok((await gm.steps(".roundcall-done")).includes("Lia: Longsword"));
  assert.deepEqual(await archer.texts("[name=offTurn]"), [], "She has used her reaction.");
});

test("a player whose character is hidden in the tracker still declares and acts", async (t) => {
  const world = await foundry.world(t);
  const { gm } = world;
  await gm.changeCombatant("lia", { hidden: true });
  await firstRound(world);
  await world.join("archer");
  await gm.click("Next Turn");
  assert.equal(await world.archer.current(), "Lia: Shortbow, Move");
  await world.archer.onStep("Lia", "Done");
  assert.equal(await gm.current(), "Orin: Fireball");
  assert.doesNotMatch(await world.heardBy("wizard"), /Lia/);
});

test("a player declares only a spell, says which on their turn, and it is countered", async (t) => {
  const world = await foundry.world(t, { fighters: ["orin", "g1"], users: ["gm", "wizard"] });
  const { gm, wizard } = world;
  await gm.click("Begin Combat");
  await world.willRoll(2, 9);
  await wizard.declare(["Spell"]);
  await orderMonsters(gm);
  await gm.click("Next Turn");
  assert.deepEqual(
    [await wizard.texts(".roundcall-heading"), await gm.texts(".application")],
    [["Which spell?"], []],
  );
  await wizard.picture("player-which");
  await wizard.submit({ choice: "Fireball" });
  assert.equal(await gm.current(), "Orin: Fireball");
  assert.deepEqual(await gm.texts(".roundcall-panel .roundcall-score"), ["2", "9"]);
  await gm.onStep("Orin", "Counter Fireball");
  assert.deepEqual(await wizard.steps(".roundcall-lost"), ["Orin: Fireball"]);
});

test("a turn's reminders reach the sheet, and nothing that dnd5e does is asked again", async (t) => {
  const description = { value: "<p>The troll regains 10 hit points at the start of its turn.</p>" };
  const troll = actor("Troll", "npc", {
    hp: 84,
    items: [{ name: "Regeneration", type: "feat", system: { description } }],
  });
  troll.system.attributes.hp.value = 50;
  const actors = { troll, orin: { ...ACTORS.orin, items: [spell("Hold Person", 2)] } };
  const world = await foundry.world(t, { actors, fighters: ["orin", "troll"], users: ["gm", "wizard"] });
  const { gm, wizard } = world;
  const onSheet = () => world.inspect(() => server.data.actors.troll.system.attributes.hp.value);
  await gm.click("Begin Combat");
  await world.willRoll(6, 1);
  await wizard.declare(["Hold Person"]);
  await gm.declare(["Shove"]);
  await gm.click("Call the round");
  assert.equal(await gm.current(), "Orin: Hold Person");
  const offered = await gm.run(() => [...document.querySelectorAll("[data-offer]")].map(({ name }) => name));
  assert.deepEqual(
    offered.filter((id) => ["touches", "transform", "spend", "damage", "condition"].includes(id)),
    [],
  );

  await gm.onStep("Troll", "Start an effect");
  await gm.enter({ name: "Hold Person", rounds: 10, each_turn: "end", ability: "wis", dc: 14 });
  await gm.picture("gm-effect");
  await gm.submit();
  await gm.click("Next Turn");
  await gm.picture("gm-reminder");
  await gm.click("Heal 10");
  await gm.click("Undo");
  assert.equal(await onSheet(), 50);
  await gm.click("Redo");
  assert.equal(await onSheet(), 60);
  await gm.click("Undo");
  await gm.click("Heal 10");
  assert.deepEqual(
    [await onSheet(), (await world.books()).find(({ id }) => id === "troll").hp.current],
    [60, 60],
  );
  await gm.click("Next Turn");
  await world.willRoll(15);
  await gm.click("Roll it", ".roundcall-prompt");
  assert.deepEqual(
    [await gm.texts(".roundcall-effect"), await world.inspect(() => server.saves)],
    [[], ["troll wis 14"]],
  );
});

/** Lia has rolled 18, the ogre 15, Orin 12 and the goblin 9. */
async function rolledUnder(t, ruleset, more = {}) {
  const scores = { lia: 18, ogre: 15, orin: 12, g1: 9 };
  const actors = { ...ACTORS, ...more };
  const combatants = Object.entries(scores).map(([id, initiative]) => ({
    ...rowFor(id, actors[id]),
    initiative,
  }));
  return foundry.world(t, { settings: { ruleset }, actors, combat: { combatants } });
}

test("under popcorn a player ends their turn by picking, and Foundry's turn waits on an open slot", async (t) => {
  const world = await rolledUnder(t, "popcorn");
  const { gm, archer, wizard } = world;
  const turns = async (round) => [await world.turns("start", round), await world.turns("end", round)];
  await gm.click("Begin Combat");
  await archer.click("End Turn");
  await archer.picture("player-pick");
  await archer.submit({ who: "g1" });
  assert.deepEqual([await wizard.current(), await turns(1)], ["Goblin 1: Turn", [["lia", "g1"], ["lia"]]]);

  await gm.click("Next Turn");
  assert.match((await gm.texts("[aria-current] summary"))[0], /to be picked/);
  assert.deepEqual(await turns(1), [
    ["lia", "g1"],
    ["lia", "g1"],
  ]);
  await gm.submit({ who: "orin" });
  await wizard.click("End Turn");

  // The last to act names who opens the next round, which begins in Foundry only then.
  await gm.click("Next Turn");
  assert.deepEqual([await gm.title(), (await world.combat()).round], ["Round 2", 1]);
  await gm.submit({ who: "orin" });
  assert.deepEqual(await turns(2), [["orin"], []]);
  await assertOneTurnEach(world, 1, ["lia", "ogre", "orin", "g1"]);
});

test("under popcorn a pick that is taken back returns End Turn, and ends nobody's turn early", async (t) => {
  const world = await rolledUnder(t, "popcorn");
  const { gm, archer, wizard } = world;
  const pick = async (seat, who) => {
    await seat.click("End Turn");
    await seat.submit({ who });
  };
  await gm.click("Begin Combat");
  await pick(archer, "orin");
  await gm.click("Previous Turn");
  assert.deepEqual([await archer.texts("nav button"), await wizard.texts("nav button")], [["End Turn"], []]);
  await pick(archer, "g1");
  assert.deepEqual(await world.turns("end", 1), ["lia"]);

  // Removing the creature that has the marker hands it to Orin, whose turn has already begun.
  await gm.click("Previous Turn");
  await gm.run(() => ui.combat.viewed.removeCombatant("lia"));
  assert.deepEqual(await world.turns("start", 1), ["lia", "orin", "g1"]);
  await wizard.submit({ who: "orin" });
  await pick(wizard, "ogre");
  assert.deepEqual(await world.turns("end", 1), ["lia", "orin"]);
  await gm.playOut();
  await gm.submit({ who: "orin" });
  await assertOneTurnEach(world, 1, ["lia", "ogre", "orin", "g1"]);
});

test("under alternating sides a boss takes two turns, and its one Foundry turn starts at the first", async (t) => {
  const setup = { settings: { ruleset: "alternating" }, fighters: ["lia", "orin", "ogre"], users: ["gm"] };
  const world = await foundry.world(t, setup);
  const { gm } = world;
  await gm.click("Set up creatures");
  await gm.openForm("Ogre", "Turns each round");
  await gm.submit({ turns: 2 });
  await gm.click("Begin Combat");
  assert.equal((await world.combat()).round, 0);
  await gm.submit({ who: "orin" });
  await gm.click("Next Turn");
  assert.deepEqual([await gm.current(), await world.turns("start", 1)], ["Ogre: Turn", ["orin", "ogre"]]);
  assert.deepEqual(namesIn(await gm.playOut()), ["Ogre", "Lia", "Ogre"]);
  await gm.click("Next Turn");
  await assertOneTurnEach(world, 1, ["lia", "orin", "ogre"]);
});

test("Alert's swap, the GM's swap and a player's later place last the fight", async (t) => {
  const lia = { ...ACTORS.lia, flags: { dnd5e: { initiativeAlert: true } } };
  const world = await rolledUnder(t, "standard", { lia });
  const { gm, archer, wizard } = world;
  await gm.click("Begin Combat");
  await archer.click("Swap");
  await archer.submit({ partner: "orin" });
  await gm.onStep("Ogre", "Swap places");
  await gm.submit({ partner: "g1" });
  assert.deepEqual(namesIn(await gm.steps()), ["Orin", "Goblin 1", "Lia", "Ogre"]);
  await wizard.onStep("Orin", "Go later from now on");
  await wizard.submit({ after: "g1" });
  await gm.click("Next Round");
  assert.deepEqual(
    [await gm.title(), namesIn(await archer.steps())],
    ["Round 2", ["Goblin 1", "Orin", "Lia", "Ogre"]],
  );
});

test("the seldom-used offers: a spell by name, the GM's rulings, and a reminder's other answers", async (t) => {
  const world = await foundry.world(t, { fighters: ["orin", "g1"], users: ["gm", "wizard"] });
  const { gm, wizard } = world;
  const hitPoints = () => world.inspect(() => server.data.actors.g1.system.attributes.hp.value);
  await gm.click("Begin Combat");
  await world.willRoll(4, 1);
  await wizard.declare(["Cantrip"]);
  await orderMonsters(gm);
  await wizard.click("Name it", ".roundcall-prompt");
  await wizard.submit({ name: "Fire Bolt" });
  assert.equal(await gm.current(), "Orin: Fire Bolt");

  await gm.onStep("Goblin 1", "Start an effect");
  await gm.submit({ name: "Burning", rounds: 3, each_turn: "start", damage: "1d6" });
  await gm.onStep("Goblin 1", "Change action");
  await gm.declare(["Shove"]);
  await gm.onStep("Goblin 1", "Change anyway");
  await gm.declare(["Scimitar"]);
  await gm.onStep("Goblin 1", "Ready");
  await gm.submit();
  await gm.onStep("Goblin 1", "Trigger anyway");
  assert.deepEqual(await gm.steps(".roundcall-done"), ["Goblin 1: Scimitar"]);

  await gm.click("Next Round");
  await orderMonsters(gm);
  await gm.click("Another amount");
  await gm.submit({ amount: 2 });
  assert.equal(await hitPoints(), 5);
  await gm.click("Next Round");
  await orderMonsters(gm);
  await gm.click("Skip");
  assert.deepEqual([await hitPoints(), await gm.texts(".roundcall-prompt")], [5, []]);
});

test("slots are the sheet's, so a spell can be named after dnd5e has spent the last one on it", async (t) => {
  const orin = structuredClone(ACTORS.orin);
  orin.system.spells = { spell3: { level: 3, value: 1, max: 2 }, spell4: { level: 4, value: 1, max: 1 } };
  const world = await foundry.world(t, { actors: { orin }, fighters: ["orin"], users: ["gm", "wizard"] });
  const { gm, wizard } = world;
  await gm.click("Begin Combat");
  await wizard.declare(["Spell"]);
  await gm.click("Call the round");
  assert.deepEqual(await wizard.texts(".roundcall-prompt button"), ["Say which", "Another spell"]);
  await wizard.changeActor("orin", { system: { spells: { spell3: { value: 0 } } } });
  await wizard.submit({ choice: "Fireball" });
  assert.equal(await gm.current(), "Orin: Fireball");
});

test("the forms open again when the GM goes back into a round and ends it once more", async (t) => {
  const world = await foundry.world(t);
  const { gm, archer } = world;
  await firstRound(world);
  await gm.click("Next Round");
  await gm.click("Previous Turn");
  assert.deepEqual(await archer.texts(".roundcall-heading"), []);
  await gm.click("Next Round");
  assert.deepEqual(await archer.texts(".roundcall-heading"), ["Declare for Lia"]);
});

test("a bare turn is given an action, a reminder deals damage, and a dragon acts out of turn", async (t) => {
  const combatants = [
    { ...rowFor("lia", ACTORS.lia), initiative: 18 },
    { ...rowFor("g1", ACTORS.g1), initiative: 12 },
    { ...rowFor("dragon", ACTORS.dragon), initiative: 9 },
  ];
  const world = await foundry.world(t, {
    ...PAIR,
    settings: { ruleset: "standard" },
    combat: { combatants },
  });
  const { gm, archer } = world;
  await gm.click("Begin Combat");
  await archer.onStep("Lia", "Declare an action");
  await archer.declare(["Longsword"]);
  assert.equal(await gm.current(), "Lia: Longsword");

  await gm.onStep("Goblin 1", "Start an effect");
  await gm.submit({ name: "Burning", rounds: 3, each_turn: "start", damage: "3" });
  await archer.click("End Turn");
  await gm.click("Take 3", ".roundcall-prompt");
  assert.equal(await world.inspect(() => server.data.actors.g1.system.attributes.hp.value), 4);
  assert.equal((await world.books()).find(({ id }) => id === "g1").hp.current, 4);

  // The sheet counts legendary actions, so nothing prompts for one.
  assert.deepEqual(await gm.texts(".roundcall-prompt"), []);
  await gm.onStep("Dragon", "Wing Attack (legendary)");
  assert.deepEqual(await archer.steps(".roundcall-done"), ["Lia: Longsword", "Dragon: Wing Attack"]);
  assert.equal(await gm.current(), "Goblin 1: Turn");
});

test("where play goes round the table, the GM says who sits where", async (t) => {
  const file = new URL("../../../docs/gm/rules/examples/shadowdark.json", import.meta.url);
  const definition = JSON.parse(await readFile(file, "utf8"));
  const entry = await new Client({ url: foundry.service.url }).ruleset(definition);
  const scores = { lia: 3, orin: 5, g1: 18 };
  const combatants = Object.entries(scores).map(([id, initiative]) => ({
    ...rowFor(id, ACTORS[id]),
    initiative,
  }));
  const settings = { ruleset: "house rules", houseRules: { definition, entry } };
  const { gm } = await foundry.world(t, { settings, combat: { combatants }, users: ["gm"] });
  await gm.click("Set up creatures");
  for (const [name, seat] of Object.entries({ Orin: 1, Lia: 2 })) {
    await gm.openForm(name, "Seat at the table");
    await gm.submit({ seat });
  }
  await gm.click("Begin Combat");
  assert.deepEqual(namesIn(await gm.steps()), ["Goblin 1", "Orin", "Lia"]);
  await gm.click("Next Round");
  assert.deepEqual([await gm.title(), namesIn(await gm.steps())], ["Round 2", ["Goblin 1", "Orin", "Lia"]]);
});
