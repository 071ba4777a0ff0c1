// Whole fights: one GM and two players, against the real service.

import assert from "node:assert/strict";
import { test } from "node:test";
import { orderRows, reasonOf } from "../../../clients/js/views/rows.js";
import { ACTORS, actor, spell, weapon } from "./actors.mjs";
import { assertOneTurnEach, declareAll, firstRound, namesIn, rowFor, sharedFoundry } from "./world.mjs";

const foundry = sharedFoundry();
const FOUR = ["lia", "orin", "g1", "g2"];
const PHASED = { settings: { ruleset: "phased" } };

test("players declare together, the GM clicks once, and every tracker has the order with its reasons", async (t) => {
  const world = await foundry.world(t);
  const { gm, archer, wizard } = world;
  await gm.click("Begin Combat");
  assert.deepEqual(await archer.texts(".roundcall-heading"), ["Declare for Lia"]);
  assert.deepEqual(await wizard.texts(".roundcall-heading"), ["Declare for Orin"]);
  await world.willRoll(2, 3, 4, 6, 3, 5, 9);
  await gm.enter({ "pick.0": "Scimitar", moves: true });
  await gm.picture("gm-declaring");
  await gm.declare([]);
  assert.deepEqual(await archer.texts(".roundcall-creature .roundcall-score"), ["5", "10"]);
  assert.deepEqual(await gm.texts(".roundcall-missing strong"), ["Lia", "Orin"]);

  // d4 + d6 is at most 5 in 10 of 24 ways, and at most 10 in all; a player wins a tie.
  await archer.enter({ "pick.0": "Shortbow", moves: true });
  assert.deepEqual(await archer.texts(".roundcall-odds > :not(meter)"), [
    "Goblin 1",
    "42%",
    "Goblin 2",
    "100%",
  ]);
  await archer.picture("player-declaring");
  await archer.declare([]);
  assert.deepEqual(await wizard.texts("[name='pick.0'] [label=Spells] option"), [
    "Cantrip (d4)",
    "Spell (d12)",
    "Fireball (d12)",
  ]);
  await wizard.declare(["Fireball"]);
  assert.equal((await world.combat()).round, 0);

  await gm.click("Call the round");
  for (const seat of [gm, archer, wizard]) {
    assert.deepEqual(await seat.steps(), [
      "Goblin 1: Scimitar, Move",
      "Lia: Shortbow, Move",
      "Orin: Fireball",
      "Goblin 2: Scimitar, Move",
    ]);
    assert.deepEqual(await seat.texts(".roundcall-panel .roundcall-score"), ["5", "8", "9", "10"]);
    assert.match((await seat.texts(".roundcall-step .roundcall-why"))[1], /d4.*3.*d6.*5.*8/);
    assert.deepEqual(await seat.texts(".combatant"), ["Goblin 14", "Lia3", "Orin2", "Goblin 21"]);
  }
  const [message, ...others] = await world.inspect(() => server.data.messages);
  assert.deepEqual([message.rolls.map(({ total }) => total), others], [[2, 3, 4, 6, 3, 5, 9], []]);
  await archer.picture("player-playing");
  const [, lia] = await archer.texts("#chat .roundcall-chat li");
  assert.match(lia, /^Lia Shortbow, Move Shortbow d4 \(3\) \+ move d6 \(5\) = 8\. 8$/);

  await gm.click("Next Turn");
  await gm.picture("gm-playing");
  await archer.click("End Turn");
  assert.equal(await wizard.current(), "Orin: Fireball");
  await gm.click("Previous Turn");
  assert.deepEqual(namesIn(await gm.playOut()), ["Lia", "Orin", "Goblin 2"]);

  await world.willRoll(4, 6, 1, 1, 2, 2, 12);
  await gm.click("Fill in monsters");
  await archer.repeat();
  await wizard.repeat();
  await gm.click("Call the round");
  assert.deepEqual(namesIn(await archer.steps()), ["Goblin 2", "Lia", "Goblin 1", "Orin"]);
  await assertOneTurnEach(world, 1, FOUR);
  assert.deepEqual(await world.turns("start", 2), ["g2"]);
  assert.equal(
    await world.inspect(() => server.turnEvents.filter(({ event }) => /recovery/.test(event)).length),
    1,
  );
  assert.deepEqual(await world.inspect(() => [...new Set(server.calls.map(({ user }) => user))]), ["gm"]);

  await gm.run(() => parent.server.write("gm", "deleteCombat", {}));
  assert.deepEqual(await world.inspect(() => server.storage.gm["roundcall.ledgers"]), {});
});

test("one fight runs for two rounds under each other rule set that the service lists", async (t) => {
  const rulesets = await foundry.service.rulesets();
  assert.ok(["chainmail", "fast_slow"].every((id) => rulesets.some((each) => each.id === id)));
  // The other tests play these.
  const played = ["action_dice", "phased", "standard", "bx", "adnd2e", "popcorn", "alternating"];
  for (const ruleset of rulesets.filter(({ id }) => !played.includes(id))) {
    await t.test(ruleset.name, async (t) => {
      const actors = { orin: { ...ACTORS.orin, owner: "archer" } };
      const world = await foundry.world(t, {
        settings: { ruleset: ruleset.id },
        actors,
        users: ["gm", "archer"],
      });
      const { gm, archer } = world;
      await gm.click("Begin Combat");
      if (ruleset.needs_declarations) {
        for (const [seat, label] of [
          [gm, "Scimitar"],
          [archer, "Shortbow"],
          [archer, "Fireball"],
        ]) {
          await seat.enter({ "pick.0": label, moves: label !== "Fireball" });
          const asked = await seat.run(() =>
            [...document.querySelectorAll(".application :invalid")].map(({ name }) => name),
          );
          await seat.declare([], Object.fromEntries(asked.map((name) => [name, 3])));
        }
        await gm.click("Call the round");
      }
      assert.equal(await gm.title(), "Round 1");
      const answer = await (
        await fetch(`${foundry.service.url}/v1/rounds`, {
          method: "POST",
          body: JSON.stringify(await world.lastRequest()),
        })
      ).json();
      assert.deepEqual([answer.ruleset, answer.warnings], [ruleset.id, []]);
      assert.deepEqual(
        answer.dice.filter(({ source }) => source !== "supplied"),
        [],
      );
      const rows = orderRows(answer);
      assert.deepEqual(
        await archer.texts(".roundcall-step .roundcall-why"),
        orderRows(answer.players).map(({ steps }) => reasonOf(steps)),
      );
      await gm.picture(`ruleset-${ruleset.id}`);
      assert.deepEqual(
        await gm.playOut(),
        rows.map(({ name, step }) => `${name}: ${step.label}`),
      );

      if (ruleset.needs_declarations) {
        for (const seat of [gm, archer, archer]) await seat.repeat();
        await gm.click("Call the round");
      }
      assert.equal(await archer.title(), "Round 2");
      await assertOneTurnEach(world, 1, FOUR);
    });
  }
});

test("damage asks the caster's player for the save, and a failed one loses the spell", async (t) => {
  const world = await foundry.world(t, PHASED);
  const { gm, archer, wizard } = world;
  await firstRound(world);
  await archer.setHp("orin", 26);
  assert.match((await wizard.texts(".roundcall-offer .roundcall-plan p"))[0], /4 damage.*DC 10/);
  assert.deepEqual([await gm.texts(".application"), await archer.texts(".application")], [[], []]);
  await wizard.submit({ total: 10 });
  assert.deepEqual(await gm.steps(".roundcall-lost"), []);

  await gm.setHp("orin", 2);
  assert.match((await wizard.texts(".roundcall-offer .roundcall-plan p"))[0], /24 damage.*DC 12/);
  await wizard.picture("player-save");
  await world.willRoll(11);
  await wizard.click("Roll it", ".roundcall-offer");
  assert.deepEqual(await archer.steps(".roundcall-lost"), ["Orin: Fireball"]);
  assert.ok(!(await gm.playOut()).includes("Orin: Fireball"));
});

test("a change of mind, a death, a stun and a reinforcement reorder the rest of the round", async (t) => {
  const world = await foundry.world(t);
  const { gm, archer } = world;
  await firstRound(world);
  await gm.click("Next Turn");
  await archer.onStep("Lia", "Change action");
  await archer.declare(["Longsword (two-handed)"], { moves: false });
  assert.deepEqual(namesIn(await gm.steps()), ["Goblin 1", "Orin", "Goblin 2", "Lia"]);

  assert.deepEqual(await archer.texts("[name=change]"), [], "The rules allow one change of mind.");

  await gm.setHp("g2", 0);
  assert.deepEqual(namesIn(await archer.steps(".roundcall-cancelled")), ["Goblin 2"]);

  await gm.run((row) => ui.combat.viewed.addCombatant(row), rowFor("ogre", ACTORS.ogre));
  await gm.openForm("Ogre");
  await world.willRoll(7);
  await gm.declare(["Greatclub"]);
  assert.equal(await archer.current(), "Ogre: Greatclub");

  await gm.changeActor("orin", { statuses: ["stunned"] });
  assert.deepEqual(await gm.playOut(), ["Ogre: Greatclub", "Lia: Longsword (two hands)", "Orin: Stunned"]);
  assert.deepEqual(await gm.texts(".roundcall-missing strong"), ["Lia", "Goblin 1", "Ogre"]);
  await gm.click("Call without 3");
  await assertOneTurnEach(world, 1, [...FOUR, "ogre"]);
});

const AT_ONCE = ["Lia: Shortbow", "Hag: Hex"];

/** Lia and a hag roll the same, so that they act at once. */
async function deadHeat(t, ruleset) {
  const actors = { hag: actor("Hag", "npc", { items: [spell("Hex", 1)] }) };
  const setup = { settings: { ruleset }, actors, fighters: ["lia", "hag"], users: ["gm", "archer"] };
  const world = await foundry.world(t, setup);
  const { gm, archer } = world;
  const asked = (field) => (ruleset === "adnd2e" ? { [`action.0.${field}`]: 3 } : {});
  await world.willRoll(4, 4);
  await gm.click("Begin Combat");
  await gm.declare(["Hex"], asked("casting_time"));
  await archer.declare(["Shortbow"], asked("speed_factor"));
  await gm.click("Call the round");
  assert.deepEqual(await gm.steps(), AT_ONCE);
  return gm;
}

for (const ruleset of ["bx", "adnd2e"]) {
  test(`under ${ruleset}, a caster hit and killed by a simultaneous step still casts`, async (t) => {
    const gm = await deadHeat(t, ruleset);
    await gm.setHp("hag", 0);
    assert.deepEqual(await gm.steps(".roundcall-pending"), AT_ONCE);
    // Taking back the damage leaves the death with its cause.
    await gm.click("Undo");
    assert.deepEqual(await gm.playOut(), AT_ONCE);
  });
}

test("a simultaneous blow counts as such when it is applied after Next Turn", async (t) => {
  const gm = await deadHeat(t, "adnd2e");
  await gm.click("Next Turn");
  await gm.setHp("hag", 0);
  assert.equal(await gm.current(), "Hag: Hex");
});

test("a figure is not asked for where the rule set says that it is needless", async (t) => {
  const items = [
    weapon("Club", "simpleM", []),
    weapon("Claw", "natural", []),
    weapon("Unarmed Strike", "simpleM", []),
    spell("Studied", 1),
    spell("Inborn", 1, { method: "innate" }),
  ];
  const actors = { hag: actor("Hag", "npc", { items }) };
  const setup = { settings: { ruleset: "adnd2e" }, actors, fighters: ["hag"], users: ["gm"] };
  const { gm } = await foundry.world(t, setup);
  await gm.click("Begin Combat");
  const asked = [];
  for (const { name } of items) {
    await gm.enter({ "pick.0": name });
    asked.push(
      (await gm.texts("label:has([name$=speed_factor]:required, [name$=casting_time]:required)")).length,
    );
  }
  assert.deepEqual(asked, [1, 0, 0, 1, 0]);
  await gm.declare(["Claw", "Unarmed Strike", "Inborn"]);
  await gm.click("Call the round");
  assert.deepEqual(await gm.steps(), ["Hag: Claw, Unarmed strike, Inborn"]);
});

test("a readied action can be held into the next round, and triggered there", async (t) => {
  const world = await foundry.world(t);
  const { gm, archer, wizard } = world;
  await firstRound(world);
  await archer.onStep("Lia", "Ready");
  await archer.submit({ trigger: "the door opens" });
  assert.deepEqual(namesIn(await gm.playOut()), ["Goblin 1", "Orin", "Goblin 2"]);
  assert.deepEqual(await wizard.texts("[name=hold]"), []);
  await archer.click("Keep holding Shortbow, Move", ".roundcall-offer");
  await gm.click("Fill in monsters");
  await gm.click("Call without 1");
  assert.match((await gm.texts(".roundcall-holding"))[0], /^Lia.*the door opens/);
  await archer.onStep("Lia", "Trigger now");
  assert.deepEqual(namesIn(await wizard.steps(".roundcall-done")), ["Lia"]);
  await assertOneTurnEach(world, 1, FOUR);
});

test("where nobody declares, a readied action waits into the next round, beside the creature's turn", async (t) => {
  const world = await foundry.world(t, { settings: { ruleset: "standard" }, fighters: ["lia", "g1"] });
  const { gm, archer } = world;
  await gm.changeCombatant("g1", { initiative: 20 });
  await gm.changeCombatant("lia", { initiative: 10 });
  await gm.click("Begin Combat");
  await gm.click("Next Turn");
  await archer.onStep("Lia", "Ready");
  await archer.submit({ trigger: "it comes round the corner" });
  await gm.click("Next Turn");
  assert.deepEqual([await gm.title(), namesIn(await gm.steps(".roundcall-holding"))], ["Round 2", ["Lia"]]);
  await archer.click("Trigger now");
  assert.deepEqual(namesIn(await gm.playOut()), ["Goblin 1", "Lia"]);
  await assertOneTurnEach(world, 2, ["lia", "g1"]);
});

test("a step can be delayed or put next, and either can be undone", async (t) => {
  const world = await foundry.world(t, PHASED);
  const { gm, archer } = world;
  await firstRound(world);
  const before = await gm.steps();
  assert.equal(before[0], "Lia: Shortbow");
  await archer.onStep("Lia Shortbow", "Delay");
  await archer.submit({ to: "end" });
  assert.deepEqual(await gm.steps(), [...before.slice(1), "Lia: Shortbow"]);
  await gm.onStep("Orin", "Go now");
  assert.equal(await archer.current(), "Orin: Fireball");
  assert.deepEqual(await world.turns("end", 1), [], "Lia has yet to act, so her effects still hold.");
  await gm.click("Undo");
  await gm.click("Undo");
  assert.deepEqual(await gm.playOut(), before);
  await gm.click("Call without 4");
  await assertOneTurnEach(world, 1, FOUR);
});

test("morale checks and effects that run out reach the GM", async (t) => {
  const world = await foundry.world(t, PHASED);
  const { gm, archer } = world;
  await firstRound(world);
  await gm.onStep("Orin", "Start an effect");
  await gm.submit({ name: "Shield of Faith", rounds: 1 });
  await gm.setHp("g1", 0);
  await gm.click("Next Round");
  assert.match((await gm.texts(".roundcall-check")).join(), /morale/i);
  assert.match(await gm.notice(), /morale/i);
  assert.deepEqual(await archer.texts(".roundcall-check"), []);
  assert.deepEqual(await gm.texts(".roundcall-effect"), ["Orin: Shield of Faith, until this round ends"]);
  await gm.click("Call without 3");
  await gm.click("Next Round");
  assert.equal(await gm.notice(), "Shield of Faith on Orin has ended.");
});

test("the GM may go on without a player, who then declares late", async (t) => {
  const world = await foundry.world(t);
  const { gm, archer, wizard } = world;
  await gm.click("Begin Combat");
  await world.willRoll(3, 1, 4, 2);
  await gm.declare(["Shortbow"], { group: true });
  await archer.declare(["Shortbow"], { inspiration: 6 });
  await gm.click("Begin Combat");
  assert.match(await gm.notice(), /^Still to declare: Orin\./);
  await gm.click("Call without 1");
  assert.deepEqual(await wizard.texts(".application"), []);
  await wizard.openForm("Orin");
  await wizard.declare(["Fireball"]);
  assert.deepEqual(namesIn(await gm.steps()), ["Lia", "Orin", "Goblins 1–2"]);
  assert.deepEqual(await gm.texts(".roundcall-panel .roundcall-score"), ["−3", "2", "3"]);
});

test("deleting the creature whose turn it is starts the next one's once", async (t) => {
  const world = await foundry.world(t);
  await firstRound(world);
  await world.gm.run(() => ui.combat.viewed.removeCombatant("g1"));
  assert.deepEqual(namesIn(await world.gm.playOut()), ["Lia", "Orin", "Goblin 2"]);
  assert.deepEqual(await world.turns("start", 1), ["g1", "lia", "orin", "g2"]);
});

test("when an assistant hosts, deleting the creature that the marker went back to starts no turn again", async (t) => {
  const users = ["gm", "assistant"];
  const world = await foundry.world(t, { users, settings: { ruleset: "standard" } });
  const { assistant } = world;
  await world.willRoll(20, 15, 10, 5);
  await assistant.click("Begin Combat");
  assert.equal((await world.combat()).flags.roundcall.fight.host, "assistant");
  for (const button of ["Next Turn", "Next Turn", "Previous Turn", "Previous Turn"])
    await assistant.click(button);
  const started = await world.turns("start", 1);
  await world.join("gm");
  for (const id of started.slice(0, 2)) await assistant.run((id) => ui.combat.viewed.removeCombatant(id), id);
  assert.deepEqual(await world.turns("start", 1), started);
  await assistant.playOut();
  assert.deepEqual((await world.turns("start", 1)).sort(), ["g1", "g2", "lia", "orin"]);
});

test("the round's last turn ends, although the marker went back past it", async (t) => {
  const world = await foundry.world(t, {
    users: ["gm"],
    fighters: ["lia", "g1"],
    settings: { ruleset: "standard" },
  });
  for (const button of ["Begin Combat", "Next Turn", "Previous Turn", "Next Turn", "Next Turn"])
    await world.gm.click(button);
  await assertOneTurnEach(world, 1, ["lia", "g1"]);
});

test("deleting the last creature on its own turn does not skip a round", async (t) => {
  const world = await foundry.world(t);
  const { gm } = world;
  await firstRound(world);
  for (const _ of [1, 2, 3]) await gm.click("Next Turn");
  await gm.run(() => ui.combat.viewed.removeCombatant("g2"));
  await gm.click("Next Turn");
  assert.equal(await gm.title(), "Round 2: declare");
});

test("a round's slow turn events finish before the next round's begin", async (t) => {
  const world = await foundry.world(t);
  await firstRound(world);
  await world.inspect(() => void Object.assign(server, { turnEndTakes: 300 }));
  await world.gm.click("Next Round");
  await world.gm.click("Call without 4");
  const rounds = await world.inspect(() => server.turnEvents.flatMap(({ round }) => round ?? []));
  assert.deepEqual(rounds, [...Array(8).fill(1), 2]);
});

test("a combat begun without the module finishes its round in Foundry's order", async (t) => {
  const combatants = FOUR.map((id, index) => ({
    ...rowFor(id, ACTORS[id]),
    initiative: 20 - index,
    group: "pack",
  }));
  const world = await foundry.world(t, { combat: { round: 3, turn: 2, combatants } });
  await world.gm.click("Next Turn");
  assert.equal((await world.combat()).turn, 3);
  await world.gm.click("Next Turn");
  assert.equal(await world.archer.title(), "Round 4: declare");
  await world.archer.declare(["Shortbow"]);
  await world.gm.click("Call without 3");
  assert.deepEqual(await world.turns("start", 4), ["lia"]);
});

test("surprise lasts one round, though the marker stays on the sheet", async (t) => {
  const world = await foundry.world(t, {
    actors: { g2: { ...ACTORS.g2, statuses: ["surprised"] } },
    settings: { edition: "2014" },
  });
  await declareAll(world);
  await world.gm.click("Call the round");
  assert.equal((await world.gm.playOut()).at(-1), "Goblin 2: Surprised");
  assert.ok((await world.gm.texts(".roundcall-missing strong")).includes("Goblins 1–2"));
});

test("a GM with no player accounts declares for the characters, whose dice wait for the order", async (t) => {
  const actors = { lia: { ...ACTORS.lia, owner: undefined } };
  const world = await foundry.world(t, { actors, fighters: ["lia", "g1"], users: ["gm"] });
  const { gm } = world;
  await gm.click("Begin Combat");
  await gm.click("Fill in monsters");
  await gm.openForm("Lia");
  await gm.declare(["Longsword"]);
  assert.deepEqual(await world.inspect(() => server.rolls.map(({ sides }) => sides)), [4]);
  await gm.click("Call the round");
  assert.deepEqual((await gm.steps()).sort(), ["Goblin 1: Scimitar", "Lia: Longsword"]);
});
