// Every kind of offer that a player has, pressed through the phone's own controls.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newFight } from "../../clients/js/front-end.js";
import { CREATURE_OFFERS } from "../../clients/js/offers/creatures.js";
import { phonePage } from "./page.mjs";
import { BOW, declare, GOBLIN, PARTY, screen } from "./parties.mjs";

const [, OSWIN] = PARTY;
const MOVE = { type: "move" };

/** A GM's table, and a phone in one seat. `run` is a click of the GM's, which the phone then hears of. */
async function seatedAt(name, request) {
  const gm = await screen(request);
  const phone = await phonePage(gm);
  await phone.play(name);
  phone.sees("Round", "header");
  const answer = () => gm.store.state.answer;
  return {
    gm,
    phone,
    play: phone.play,
    run: (commands) => gm.run(commands).then(phone.hear),
    answer,
    creature: (id) => answer().creatures.find((who) => who.id === id),
    order: () =>
      answer().order.map(
        ({ name, label, status }) => `${name}: ${label}${status === "pending" ? "" : ` (${status})`}`,
      ),
  };
}

test("a player declares, rolls real dice, withdraws, repeats and holds", async () => {
  const { gm, play, run, answer } = await seatedAt("Lia");
  const score = () => answer().order.find(({ name }) => name === "Lia").initiative;
  await play("Something else", "Dodge");
  assert.deepEqual(gm.declared("Lia"), [{ type: "dodge" }]);
  await play("Dodge");
  assert.equal(gm.declared("Lia"), undefined);
  await play("Shortbow");
  await play("Move");
  await play("Real dice", "3");
  await play("5");
  assert.equal(score(), 3 + 5);
  await play("Rolled", "Give a total", "1", "2", "Enter");
  assert.equal(score(), 12);
  await play("Total", "Roll for me");
  assert.ok(answer().dice.every(({ source }) => source === "rolled"));
  await run([{ type: "call" }, { type: "nextRound" }]);
  await play("Same as last round");
  assert.deepEqual(gm.declared("Lia"), [...BOW, MOVE]);
  await play("Inspiration", "d6");
  assert.equal(gm.store.state.fight.request.declarations[0].inspiration, 6);
  await run([{ type: "call" }, { type: "event", event: { type: "ready", combatant: "Lia" } }]);
  await run({ type: "nextRound" });
  await play("Keep holding");
  assert.equal(answer().order[0].status, "holding");
});

test("a player delays one step, readies, triggers, changes their mind and is done", async () => {
  const { gm, phone, play, run, order } = await seatedAt("Lia", { ruleset: "phased" });
  await run([declare("Lia", [...BOW, MOVE]), { type: "call" }]);
  phone.sees("Your turn");
  phone.tap("Delay");
  await play("Delay");
  assert.deepEqual(order(), ["Lia: Move", "Goblin: Scimitar", "Lia: Shortbow"]);

  await run({ type: "undo" });
  phone.sees("Shortbow", "standing");
  phone.tap("Ready");
  phone.type("Waiting for", "the door opens");
  await play("Ready it");
  assert.deepEqual(
    [order()[0], gm.events("ready")[0].trigger],
    ["Lia: Shortbow (holding)", "the door opens"],
  );
  await play("Trigger now");
  phone.sees("Just now");
  assert.equal(order()[0], "Lia: Shortbow (done)");
  await play("Done");
  assert.equal(order()[1], "Lia: Move (done)");

  await run([{ type: "nextRound", repeat: "all" }, { type: "call" }]);
  phone.sees("Round 2");
  phone.tap("Change action");
  phone.tap("Dodge");
  await play("Change action");
  assert.deepEqual(gm.events("change")[0].actions, [{ type: "dodge" }, MOVE]);
});

test("a player declares late, saves, reacts, spends a use, and starts and ends an effect", async () => {
  const uses = [{ name: "Arcane Recovery", max: 1 }];
  const combatants = [{ ...OSWIN, spells: ["Fireball", "Shield"], uses }, GOBLIN];
  const { phone, play, run, answer, creature, order } = await seatedAt("Oswin", {
    ruleset: "phased",
    combatants,
  });
  await run({ type: "call" });
  await play("Declare", "Fireball", "Declare");
  await run({ type: "damage", ids: ["Oswin"], amount: 3 });
  phone.sees("Save", "prompt");
  await play("Record", "1", "5", "Enter");
  assert.equal(answer().checks[0].outcome, "passed");
  await run({ type: "damage", ids: ["Oswin"], amount: 3 });
  await play("Roll it");
  assert.notEqual(answer().checks[1].outcome, "open");

  phone.tap("More");
  await play("Shield");
  assert.equal(creature("Oswin").reaction, false);
  await play("More", "Act now", "Move", "Act now");
  assert.ok(order().includes("Oswin: Move (done)"));
  await play("More", "Spend Arcane Recovery");
  assert.equal(creature("Oswin").uses[0].left, 0);
  await play("More", "Give back Arcane Recovery");
  assert.equal(creature("Oswin").uses[0].left, 1);

  phone.tap("More", "Start an effect", "Start");
  phone.sees("Effect: this is needed", "problem");
  phone.type("Effect", "Blur");
  phone.tap("Until a turn ends", "Goblin");
  await play("Start");
  assert.deepEqual(answer().effects.find(({ name }) => name === "Blur").until, { turn: "end", of: "Goblin" });
  await play("More", "End Blur");
  assert.ok(!answer().effects.some(({ name }) => name === "Blur"));
});

test("a form that the GM's screen refuses stays open, with what was typed and the reason", async () => {
  const { phone, play, creature } = await seatedAt("Oswin");
  phone.tap("More", "Change shape");
  phone.type("Into", "brwon bear");
  phone.tap("Change shape");
  assert.deepEqual(phone.texts("ending"), ["Sending…"]);
  await phone.hear();
  phone.sees("brwon bear", "problem");
  assert.equal(phone.typed("Into"), "brwon bear");

  phone.type("Into", "brown bear");
  await play("Change shape");
  assert.deepEqual([creature("Oswin").form.name, phone.texts("dialog")], ["Brown Bear", []]);
});

test("a form outlasts the call and the end of the round, unless its offer does not", async () => {
  const { phone, play, run, answer } = await seatedAt("Lia");
  phone.tap("More", "Start an effect");
  phone.type("Effect", "Blur");
  await run({ type: "call" });
  await run({ type: "nextRound" });
  await play("Start");
  assert.equal(answer().effects[0].name, "Blur");

  await run([declare("Lia", BOW), { type: "call" }]);
  phone.tap("Ready");
  phone.sees("Waiting for", "dialog");
  await run({ type: "nextRound" });
  assert.deepEqual(phone.texts("dialog"), []);
});

test("the answer to a form that was closed does not close the next sheet", async () => {
  const { phone } = await seatedAt("Lia");
  phone.tap("More", "Start an effect");
  phone.type("Effect", "Blur");
  phone.tap("Start", "Close", "Seats");
  await phone.hear();
  phone.sees("Just watch", "dialog");
});

test("an offer that the phone has never heard of is drawn, and works", async (t) => {
  const fields = [
    { name: "loud", label: "Loudly", type: "switch" },
    { name: "times", label: "Times", type: "number", min: 1, max: 3, value: 1 },
  ];
  const commands = (values) => [{ type: "own", set: { cheer: values } }];
  CREATURE_OFFERS.push(() => ({ id: "cheer", label: "Cheer", fields, commands }));
  t.after(() => CREATURE_OFFERS.pop());
  const { gm, phone, play } = await seatedAt("Lia");
  phone.tap("More", "Cheer", "Loudly");
  phone.type("Times", "3");
  await play("Cheer");
  assert.deepEqual(gm.store.state.fight.own.cheer, { loud: true, times: 3 });
});

test("a caster taps just Spell, says which, picks who failed the save, heals and changes shape", async () => {
  const uses = [2, 3].map((slot) => ({ name: `Level ${slot} slots`, slot, max: 2 }));
  const caster = { ...OSWIN, spells: ["Hold Person", "Fire Bolt", "Fireball"], uses, spell_save_dc: 14 };
  const { gm, phone, play, run, creature, order } = await seatedAt("Oswin", { combatants: [caster, GOBLIN] });
  await play("Hold Person");
  await play("Level 3");
  assert.equal(gm.declared("Oswin")[0].level, 3);
  await play("Spell");
  const each_turn = { at: "start", heal: 2 };
  await run([
    { type: "damage", ids: ["Oswin"], amount: 5 },
    { type: "effect", ids: ["Oswin"], name: "Balm", rounds: 3, each_turn },
    { type: "total", ids: ["Oswin"], total: 0 },
    { type: "call" },
  ]);
  phone.sees("Which spell?");
  await play("Heal 2");
  assert.equal(creature("Oswin").hp.current, 17);
  await play("Hold Person");
  assert.equal(order()[0], "Oswin: Hold Person");
  phone.tap("Pick them", "Goblin");
  await play("Apply it");
  assert.deepEqual(creature("Goblin").conditions, ["paralyzed"]);

  phone.tap("More", "Change shape");
  phone.type("Into", "brown bear");
  await play("Change shape");
  assert.equal(creature("Oswin").form.name, "Brown Bear");
  phone.sees("As Brown Bear", "header");
  await play("More", "Change back");
  assert.equal(creature("Oswin").form, undefined);
});

test("a player ends their turn by tapping who goes next, or trades places", async () => {
  const combatants = [...PARTY, { ...GOBLIN, name: "Innkeeper" }].map((each, index) => ({
    ...each,
    initiative: 20 - index,
  }));
  const { phone, play, run, order } = await seatedAt("Lia", {
    ruleset: "popcorn",
    combatants,
    declarations: [],
  });
  await run({ type: "call" });
  phone.sees("Who goes next?");
  await play("Innkeeper");
  assert.deepEqual(order(), ["Lia: Turn (done)", "Innkeeper: Turn", "Oswin: Turn"]);

  combatants[0].feats = ["alert"];
  await run([
    { type: "replace", fight: newFight({ ruleset: "standard", srd: "5.2", combatants }) },
    { type: "call" },
  ]);
  phone.sees("Alert", "prompt");
  await play("Oswin");
  await run({ type: "pass" });
  phone.sees("Your turn");
  await play("More", "Go later from now on", "Innkeeper");
  assert.deepEqual(order(), ["Oswin: Turn (done)", "Innkeeper: Turn", "Lia: Turn"]);
});
