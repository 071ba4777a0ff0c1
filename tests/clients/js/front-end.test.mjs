import assert from "node:assert/strict";
import { test } from "node:test";
import {
  allChoices,
  declarationOf,
  FieldError,
  FrontEnd,
  missingFields,
  Viewer,
} from "../../../clients/js/front-end.js";
import { client, LIA, ORC, OSWIN, seatOf, tableWith } from "./table.mjs";

const lia = seatOf("lia");
const DECLARED = { lia: "Shortbow", orc: "Greataxe", oswin: "Fireball" };
const SCORED = [
  { ...LIA, initiative: 18 },
  { ...ORC, initiative: 12 },
  { ...OSWIN, initiative: 6 },
];

async function called(settings) {
  const table = await tableWith({}, settings);
  await table.call(DECLARED);
  return table;
}

test("a viewer with only the players' view declares through the GM's store", async () => {
  const { front } = await tableWith({ ruleset: "action_dice" });
  await front.run({ type: "repeat", kind: "monster" });
  const sent = JSON.stringify(front.playersView());
  assert.doesNotMatch(sent, /orc/i);
  const viewer = new Viewer(JSON.parse(sent), lia);
  assert.deepEqual([viewer.roundOffers(), viewer.creatureOffers(["oswin"])], [[], []]);
  const { command } = viewer.creatureOffers(["lia"]).find(({ id }) => id === "declare");
  const { actions } = viewer.menu(["lia"]).choices.find(({ label }) => label === "Shortbow");
  assert.ok(await front.press(command, { values: { actions }, seat: lia }));
  assert.deepEqual(declarationOf(front.state.fight, "lia"), { actions });
  const { order, creatures } = front.playersView();
  assert.deepEqual(
    [order, creatures[0].dice],
    [[], [{ owner: "lia", name: "action", sides: 4, face: null }]],
  );
});

test("a seat can press only what it is offered", async () => {
  const { front, offer } = await called();
  const { fight } = front.state;
  const forged = [
    [offer("damage", "lia").command, /no longer possible/],
    [offer("ready", "oswin").command, /not your character/],
    [offer("next").command, /Only the GM/],
    [{ offer: "declare", ids: ["lia"], at: "1 declaring" }, /was called before/],
    [{ offer: "declare", ids: ["lia"], at: "0 playing" }, /another round/],
    [{ offer: "ready", steps: "x" }, /cannot be read/],
    [null, /cannot be read/],
  ];
  for (const [command, reason] of forged)
    await assert.rejects(front.press(command, { values: { amount: 1 }, seat: lia }), reason);
  assert.equal(front.state.fight, fight);
});

test("values are read as typed, and a bad one names its field", async () => {
  const { press, creature, front } = await called();
  await press("damage", "orc", { amount: " 4 " });
  await press("effect", "orc", {
    name: "Web",
    lasts: "Until a turn ends",
    of: "Lia",
    conditions: "Restrained, prone",
  });
  assert.deepEqual(
    [creature("orc").hp.current, [...creature("orc").conditions].sort()],
    [11, ["prone", "restrained"]],
  );
  assert.deepEqual(front.state.answer.effects[0].until, { turn: "end", of: "lia" });
  for (const amount of ["", "four", "1.5", -1, {}])
    await assert.rejects(
      press("damage", "orc", { amount }),
      (error) => error instanceof FieldError && error.field === "amount",
    );
});

test("a change opens as declared, and one that changes nothing costs nothing", async () => {
  const table = await tableWith();
  await table.call({ ...DECLARED, lia: "Dagger + Move" });
  const [{ value }] = table.offer("change", "lia").fields;
  assert.deepEqual(
    value.map(({ type }) => type),
    ["attack", "move"],
  );
  assert.equal(await table.press("change", "lia", {}), false);
});

test("Delay moves only the step that was named", async () => {
  const table = await tableWith();
  await table.call({ ...DECLARED, lia: "Shortbow + Move" });
  await table.press("delay", "lia", {}, lia);
  assert.deepEqual(table.order(), ["Lia: Move", "Orc: Greataxe", "Oswin: Fireball", "Lia: Shortbow"]);
});

test("two people who pass one step pass one", async () => {
  const { front, offer, inPlay } = await called();
  const [done, next] = [offer("done", "lia", lia), offer("next")];
  assert.deepEqual(await Promise.all([front.press(done.command, { seat: lia }), front.press(next.command)]), [
    true,
    false,
  ]);
  assert.equal(inPlay(), "Orc");
});

test("the GM's click just after a player's Done is used up, and the next one counts", async () => {
  const { front, press, inPlay } = await called({ grace: 600_000 });
  await press("done", "lia", {}, lia);
  assert.deepEqual([await press("next"), inPlay()], [false, "Orc"]);
  assert.match(front.state.notice, /just finished/);
  assert.deepEqual([await press("next"), inPlay(), front.state.notice], [true, "Oswin", undefined]);
});

test("quick taps each count but never end the round, and a double click counts once", async () => {
  const { front, offer, inPlay } = await called();
  const tap = (again) => front.press(offer("next").command, { again });
  assert.deepEqual([await Promise.all([tap(), tap()]), inPlay()], [[true, false], "Orc"]);
  assert.deepEqual(await Promise.all([tap(true), tap(true), tap(true)]), [true, true, false]);
  assert.equal(front.state.answer.round, 1);
});

test("a player's Done waits behind a hidden creature", async () => {
  const hidden = { ...ORC, initiative: 20, secret: ["all"] };
  const { call, press, inPlay, offers } = await tableWith({
    ruleset: "standard",
    combatants: [SCORED[0], hidden, SCORED[2]],
  });
  await call();
  await press("done", "lia", {}, lia);
  assert.deepEqual([inPlay(), offers("lia", lia).some(({ id }) => id === "done")], ["Orc", false]);
  await press("next");
  assert.equal(inPlay(), "Oswin");
});

test("Undo takes back the GM's slip, says so, and keeps a player's declaration", async () => {
  const { front, press, offer, creature } = await tableWith();
  await press("damage", "orc", { amount: 5 });
  await press("declare", "lia", { actions: "Shortbow" }, lia);
  assert.equal(offer("undo").title, "Undo: Damage: Orc");
  const weapon = () => declarationOf(front.state.fight, "lia").actions[0].weapon;
  await press("undo");
  assert.deepEqual([creature("orc").hp.current, weapon()], [15, "Shortbow"]);
  await press("declare", "lia", { actions: "Dagger" }, lia);
  await press("redo");
  assert.deepEqual([creature("orc").hp.current, weapon()], [10, "Dagger"]);
  const reloaded = new FrontEnd({ client, saved: front.save({ history: 5 }) });
  assert.equal(reloaded.state.undo, "Damage: Orc");
});

test("a declaration for a round that is undone comes back with that round", async () => {
  const { front, press } = await called();
  await press("endRound");
  await press("declare", "lia", { actions: "Dagger" }, lia);
  await press("undo");
  const weapon = () => declarationOf(front.state.fight, "lia").actions[0].weapon;
  assert.deepEqual([front.state.answer.round, weapon()], [1, "Shortbow"]);
  await press("endRound");
  assert.deepEqual([front.state.answer.round, weapon()], [2, "Dagger"]);
});

test("a declaration comes back with its round, however far Undo went", async () => {
  const { front, press } = await called();
  for (const actions of ["Dagger", "Shortbow"]) {
    await press("endRound");
    await press("declare", "lia", { actions }, lia);
    await press("call");
  }
  while (front.state.answer.round > 1) await press("undo");
  for (const weapon of ["Dagger", "Shortbow"]) {
    await press("endRound");
    assert.equal(declarationOf(front.state.fight, "lia").actions[0].weapon, weapon);
    await press("call");
  }
  assert.equal(front.state.fight.ahead, undefined);
});

test("a late declaration outlives Undo, even of the call", async () => {
  const { front, call, press, order } = await tableWith();
  await call({ orc: "Greataxe" });
  await press("damage", "orc", { amount: 5 });
  await press("declare", "lia", { actions: "Dagger" }, lia);
  assert.equal(front.state.undo, "Damage: Orc");
  for (const name of ["undo", "undo", "call"]) await press(name);
  assert.deepEqual([order(), front.state.fight.request.events], [["Lia: Dagger", "Orc: Greataxe"], []]);
});

test("Undo and Redo take a new declaration into the called round, and stop where play went on without it", async () => {
  const { front, press, order } = await called();
  await press("reopen");
  await press("declare", "lia", { actions: "Dagger" }, lia);
  await press("undo");
  assert.deepEqual([front.state.fight.called, order()[0]], [true, "Lia: Dagger"]);
  for (const name of ["next", "undo", "undo"]) await press(name);
  await press("declare", "lia", { actions: "Shortbow" }, lia);
  await press("redo");
  assert.deepEqual(
    [front.state.fight.called, order()[0], front.state.redo],
    [true, "Lia: Shortbow", undefined],
  );
});

test("a switch of rule set that the service has yet to hear of already says who must declare", async () => {
  const { front } = await tableWith();
  const awaited = [];
  for (const ruleset of ["popcorn", "phased"]) {
    await front.run({ type: "ruleset", ruleset }, { defer: true });
    awaited.push(front.viewer().awaited().sort());
  }
  assert.deepEqual(awaited, [[], ["lia", "orc", "oswin"]]);
});

test("the GM is told when Undo has to take a player's declaration along", async () => {
  const { front, press } = await tableWith({ combatants: [ORC] });
  await front.run({ type: "add", combatants: [LIA] });
  await press("declare", "lia", { actions: "Dagger" }, lia);
  await press("undo");
  assert.equal(front.state.notice, "This went too: Declare: Lia.");
});

test("going back keeps wounds, and crosses into the round before", async () => {
  const { front, press, inPlay, creature } = await called();
  await press("next");
  await press("damage", "lia", { amount: 3 });
  await press("back");
  assert.deepEqual([inPlay(), creature("lia").hp.current], ["Lia", 17]);
  for (const name of ["next", "next", "next", "nextRound"]) await press(name);
  await press("declare", "lia", { actions: "Dagger" });
  await press("damage", "lia", { amount: 2 });
  await press("back");
  assert.deepEqual([front.state.answer.round, inPlay(), creature("lia").hp.current], [1, "Oswin", 15]);
  await press("endRound");
  assert.equal(declarationOf(front.state.fight, "lia").actions[0].weapon, "Dagger");
});

test("what sheets say outlives Undo, which stops at a final call", async () => {
  const { front, press, offers, inPlay, creature } = await called({
    callIsFinal: true,
    sheetsDo: ["hp", "conditions"],
  });
  await press("next");
  await front.run({ type: "damage", ids: ["orc"], amount: 4 }, { lasting: true });
  await press("undo");
  assert.deepEqual([inPlay(), creature("orc").hp.current], ["Lia", 11]);
  const ids = [...offers(), ...offers("orc")].map(({ id }) => id);
  assert.deepEqual(
    ids.filter((id) => ["undo", "reopen", "damage", "condition"].includes(id)),
    [],
  );
});

test("a typed total stays with its rule set", async () => {
  const { front, press } = await tableWith({ ruleset: "action_dice" });
  await press("declare", "lia", { actions: "Shortbow" });
  await press("total", "lia", { total: 3 });
  const totalUnder = async (ruleset) => {
    await front.run({ type: "ruleset", ruleset });
    return declarationOf(front.state.fight, "lia").total;
  };
  assert.deepEqual([await totalUnder("phased"), await totalUnder("action_dice")], [undefined, 3]);
});

test("only what the service asks for is missing, and a figure is asked for once", async () => {
  const { front, press } = await tableWith({
    ruleset: "adnd2e",
    combatants: [LIA, { id: "wolf", monster: "wolf" }],
  });
  const missing = (id, label) => {
    const menu = front.viewer().menu([id]);
    const { actions } = allChoices(menu).find((choice) => choice.label.startsWith(label));
    return missingFields(menu, actions).map(({ field }) => field.name);
  };
  assert.deepEqual([missing("wolf", "Bite"), missing("lia", "Dagger")], [[], ["speed_factor"]]);
  await press("declare", "lia", { actions: [{ type: "attack", weapon: "Dagger", speed_factor: 2 }] });
  assert.deepEqual(missing("lia", "Dagger"), []);
});

test("a caster's player is asked for its save, and nobody else is", async () => {
  const { front, press, order } = await called({ roll: () => 1 });
  await press("next");
  await press("damage", "oswin", { amount: 6 });
  assert.deepEqual(front.viewer(lia).prompts(), []);
  await press("rollSave", "oswin", {}, seatOf("oswin"));
  assert.equal(order()[2], "Oswin: Fireball (lost)");
});

test("deferred presses make no call, from the first declaration to the next round", async () => {
  let calls = 0;
  const send = (request) => {
    calls++;
    return client.round(request);
  };
  const { front, offer, press, inPlay } = await tableWith(
    { ruleset: "standard", combatants: SCORED },
    { send, answersAhead: true, monstersRepeat: false },
  );
  await press("call");
  const before = calls;
  const defer = (name, who, seat) => front.press(offer(name, who, seat).command, { defer: true, seat });
  await defer("done", "lia", lia);
  await defer("next");
  await defer("back");
  assert.equal(inPlay(), "Orc");
  await defer("next");
  await defer("done", "oswin", seatOf("oswin"));
  await defer("nextRound");
  assert.deepEqual([front.state.fight.request.round, calls], [2, before]);
  await front.press(offer("declare", "lia", lia).command, {
    values: { actions: "Dagger" },
    seat: lia,
    defer: true,
  });
  assert.deepEqual([declarationOf(front.state.fight, "lia").actions.length, calls], [1, before]);
});

test("a player's odds are against the announced monsters", async () => {
  const { front, press } = await tableWith();
  await press("declare", "orc", { actions: "Greataxe" });
  const alternatives = [[{ type: "attack", weapon: "Shortbow" }], [{ type: "attack", weapon: "Nonsense" }]];
  const [bow, nonsense] = await front.odds("lia", alternatives, { seat: lia });
  assert.deepEqual([bow.before, nonsense], [{ orc: 1 }, undefined]);
});

test("a reinforcement that came with no declaration declares later, and keeps its wounds", async () => {
  const { front, press, order, creature } = await called();
  await front.run({ type: "add", combatants: [{ id: "wolf", monster: "wolf" }] });
  await press("damage", "wolf", { amount: 3 });
  await press("next");
  await press("declare", "wolf", { actions: "Bite" });
  assert.deepEqual([order().includes("Wolf: Bite"), creature("wolf").hp.current], [true, 8]);
});

test("one click shows the players only the kind of every monster's action, a newcomer's too", async () => {
  const { front, press, call } = await tableWith();
  await press("kindsOnly");
  await front.run({ type: "add", combatants: [{ id: "mage", monster: "mage" }] });
  await call({ lia: "Shortbow", orc: "Greataxe", mage: "Fireball" });
  assert.deepEqual(
    front.playersView().order.map(({ name }) => name),
    ["Lia", "Orc", "Mage"],
  );
  assert.doesNotMatch(JSON.stringify(front.playersView().order), /Greataxe|Fireball/);
});
