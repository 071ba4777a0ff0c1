// What users of other initiative modules have reported, and what players must never learn.

import assert from "node:assert/strict";
import { test } from "node:test";
import { lineOf } from "../../support/scripted-fight.mjs";
import { ACTORS, actor, spell } from "./actors.mjs";
import { assertOneTurnEach, declareAll, firstRound, namesIn, sharedFoundry } from "./world.mjs";

const foundry = sharedFoundry();
const FOUR = ["lia", "orin", "g1", "g2"];

test("starting combat keeps early declarations", async (t) => {
  const { gm, archer, wizard } = await foundry.world(t);
  await archer.click("Declare early");
  await archer.declare(["Shortbow"]);
  await gm.openForm("Goblins 1–2");
  await gm.declare(["Scimitar"]);
  await gm.click("Begin Combat");
  assert.deepEqual(await gm.texts(".roundcall-missing strong"), ["Orin"]);
  assert.deepEqual([await archer.texts(".application"), await gm.texts(".application")], [[], []]);
  await wizard.declare(["Fireball"]);
  await gm.click("Call the round");
  assert.deepEqual((await gm.everyStep()).map(lineOf).sort(), [
    "Goblin 1: Scimitar",
    "Goblin 2: Scimitar",
    "Lia: Shortbow",
    "Orin: Fireball",
  ]);
});

test("starting combat keeps players' own rolls, in later rounds too", async (t) => {
  const world = await foundry.world(t, { settings: { ruleset: "standard" } });
  const { gm, archer, wizard } = world;
  await archer.changeCombatant("lia", { initiative: 21.16 });
  await wizard.changeCombatant("orin", { initiative: 0 });
  await world.willRoll(10, 5);
  await gm.click("Begin Combat");
  assert.deepEqual(await gm.texts(".roundcall-panel .roundcall-score"), ["21", "12, 7", "0"]);
  await gm.changeCombatant("g2", { initiative: 30 });
  assert.deepEqual(namesIn(await gm.playOut()), ["Lia", "Goblins 1–2", "Orin"]);
  assert.deepEqual(await gm.texts(".roundcall-panel .roundcall-score"), ["30", "21", "12", "0"]);
  await assertOneTurnEach(world, 1, FOUR);
});

test("neither Next Round nor a macro bypasses the new declarations", async (t) => {
  const world = await foundry.world(t);
  const { gm, archer } = world;
  await firstRound(world);
  await gm.click("Next Round");
  assert.deepEqual([await archer.title(), (await world.combat()).round], ["Round 2: declare", 1]);
  await gm.click("Previous Round");
  assert.equal(await archer.current(), "Goblin 1: Scimitar, Move");
  await gm.run(() => void ui.combat.viewed.update({ round: 2, turn: 0 }));
  assert.deepEqual([await archer.title(), (await world.combat()).round], ["Round 2: declare", 1]);
  // Goblin 2 now leads, so the old round's remaining turns must be walked before the order changes.
  await world.willRoll(4, 6, 1, 1);
  await gm.click("Fill in monsters");
  await gm.click("Call without 2");
  await assertOneTurnEach(world, 1, FOUR);
});

test("a write that races the new round cannot open it on a dead creature", async (t) => {
  const world = await foundry.world(t);
  const { gm, archer, wizard } = world;
  await firstRound(world);
  await gm.changeCombatant("g1", { defeated: true });
  await gm.playOut();
  await archer.declare(["Shortbow"]);
  // This write carries the old round's last index, where the dead goblin is about to be.
  await world.inspect(() => void server.lagging.set("wizard", []));
  await wizard.run(() => void ui.combat.viewed.combatants.get("orin").update({ flags: { other: true } }));
  await world.willRoll(4, 6, 1);
  await gm.click("Fill in monsters");
  await gm.click("Call without 1");
  await world.inspect(() => server.lagging.get("wizard")[0]());
  await world.combat();
  assert.deepEqual(await archer.texts(".combatant.active"), ["Lia4"]);
  assert.deepEqual(await world.turns("start", 2), ["lia"]);
});

test("more steps than combatants do not run the round counter away", async (t) => {
  const world = await foundry.world(t, { settings: { ruleset: "phased" } });
  const { gm, archer } = world;
  await firstRound(world);
  assert.equal((await gm.everyStep()).length, 7);
  for (const step of await gm.steps()) {
    assert.equal(await archer.current(), step);
    assert.equal((await world.combat()).round, 1);
    await gm.click("Next Turn");
  }
  await gm.click("Call without 4");
  assert.equal((await world.combat()).round, 2);
  await assertOneTurnEach(world, 1, FOUR);
});

test("the turn marker does not betray a hidden creature", async (t) => {
  const world = await foundry.world(t, { fighters: [...FOUR, "lurker"] });
  const { gm, archer } = world;
  await declareAll(world);
  await world.inspect(() => server.faces.unshift(7));
  await gm.declare(["Stinger"]);
  await gm.click("Call the round");
  assert.deepEqual(namesIn(await gm.steps()), ["Goblin 1", "Lurker", "Lia", "Orin", "Goblin 2"]);

  await gm.click("Next Turn");
  assert.deepEqual(namesIn([await gm.current(), await archer.current()]), ["Lurker", "Lia"]);
  assert.deepEqual(await archer.texts(".combatant"), ["Goblin 14", "Lia3", "Orin2", "Goblin 21"]);
  await gm.picture("gm-hidden");
  await archer.click("End Turn");
  assert.equal(await gm.current(), "Lurker: Stinger");
  await archer.click("End Turn");
  assert.match(await archer.notice(), /^You have ended your turn/);

  while ((await gm.title()) === "Round 1") {
    assert.equal((await archer.texts(".combatant.active")).length, 1);
    await gm.click("Next Turn");
  }
  await gm.click("Fill in monsters");
  await gm.click("Call without 2");
  await assertOneTurnEach(world, 1, [...FOUR, "lurker"]);
  const stored = await world.inspect(() => JSON.stringify([server.data.combat.flags, server.data.messages]));
  assert.doesNotMatch(stored, /lurker|stinger/i);
  assert.equal((await gm.run(() => animated))[0], 7);
});

test("an in-person GM can type the dice in", async (t) => {
  const world = await foundry.world(t, { settings: { dice: "players" } });
  const { gm } = world;
  await declareAll(world);
  await gm.click("Call the round");
  assert.deepEqual(await gm.texts(".dialog label span"), [
    "Lia: action (d4)",
    "Lia: move (d6)",
    "Orin: action (d12)",
  ]);
  await gm.picture("gm-dice");
  await gm.click("×", ".dialog");
  assert.equal((await world.combat()).round, 0);
  await gm.click("Call the round");
  await gm.answer(5, 1, "");
  assert.deepEqual(await gm.texts(".dialog label:has(:invalid)"), ["Lia: action (d4)"]);
  await gm.answer(1);
  // Orin's die was left blank, and takes Foundry's next roll: a 3.
  assert.deepEqual(await gm.texts(".roundcall-panel .roundcall-score"), ["2", "3", "5, 10"]);
});

test("the seed and withheld declarations reach no player until the GM reveals them", async (t) => {
  const world = await foundry.world(t);
  const { gm, archer } = world;
  await firstRound(world, { shown: "none" });
  const { seed } = await world.lastRequest();
  const stored = () => world.inspect(() => JSON.stringify([server.data.combat, server.data.messages]));
  assert.ok(!(await world.inspect(() => server.received.archer)).includes(seed));
  assert.doesNotMatch(await stored(), /Scimitar/);
  assert.deepEqual(await archer.texts(".roundcall-panel .roundcall-score"), ["8", "9"]);
  assert.deepEqual(
    await world.inspect(() => server.data.messages[0].rolls.map(({ total }) => total)),
    [3, 5, 9],
  );
  await gm.click("Next Round");
  await gm.declare(["Shortbow"], { shown: "all" });
  await gm.click("Previous Turn");
  assert.doesNotMatch(await stored(), /Scimitar/);
  await gm.onStep("Goblin 1", "Reveal");
  assert.deepEqual(await archer.steps(), [
    "Goblin 1: Scimitar, Move",
    "Lia: Shortbow, Move",
    "Orin: Fireball",
    "Goblin 2: Hidden action",
  ]);
});

test("a score that is kept back stays out of the announcement and the odds", async (t) => {
  const world = await foundry.world(t, { fighters: ["lia", "g1"] });
  const { gm, archer } = world;
  await gm.click("Begin Combat");
  await world.willRoll(1);
  await gm.declare(["Scimitar"], { shown: "action" });
  assert.deepEqual(await archer.roll(), ["Lia not declared Declare", "Goblin 1 Scimitar"]);
  // One d4 is at most another in 10 of 16 ways. Against the known 1 it would be 25%.
  await archer.enter({ "pick.0": "Shortbow" });
  assert.deepEqual(await archer.texts(".roundcall-odds strong"), ["63%"]);
});

test("a secret caster's save stays out of the chat", async (t) => {
  const actors = { hag: actor("Hag", "npc", { items: [spell("Hex", 1)] }) };
  const setup = {
    settings: { ruleset: "phased" },
    actors,
    fighters: ["lia", "hag"],
    users: ["gm", "archer"],
  };
  const world = await foundry.world(t, setup);
  const { gm, archer } = world;
  await gm.click("Begin Combat");
  await gm.declare(["Hex"], { shown: "none" });
  await archer.declare(["Shortbow"]);
  await gm.click("Call the round");
  const saves = async () => (await archer.texts("#chat > li")).filter((text) => text === "Hag saves.").length;
  await world.willRoll(20, 20);
  await gm.setHp("hag", 19);
  await gm.click("Roll it", ".roundcall-offer");
  assert.deepEqual([(await gm.texts(".roundcall-passed")).length, await saves()], [1, 0]);
  await gm.onStep("Hag", "Reveal");
  await gm.setHp("hag", 18);
  await gm.click("Roll it", ".roundcall-offer");
  assert.equal(await saves(), 1);
});

test("a player's messages speak for that player's creatures alone, whoever they claim to be from", async (t) => {
  const world = await foundry.world(t);
  await firstRound(world);
  const before = await world.combat();
  const { order } = JSON.parse(before.flags.roundcall.fight.board).view;
  const others = order.filter(({ combatant }) => combatant !== "lia");
  const commands = [
    ...["next", "back", "endRound", "undo"].map((offer) => ({ offer })),
    ...others.flatMap(({ id, combatant }) => [
      ...["done", "ready"].map((offer) => ({ offer, steps: [id] })),
      ...["effect", "act", "reveal"].map((offer) => ({ offer, ids: [combatant] })),
      { offer: "spendSlot", key: id },
    ]),
    { offer: "effect", ids: "lia" },
    null,
  ];
  const values = { name: "Doom", actions: [{ type: "dodge" }], shown: "all" };
  const messages = commands.flatMap((command) =>
    ["form", "press"].map((type) => ({ type, command, values })),
  );
  await world.archer.run((messages) => {
    window.replies = [];
    game.socket.on("module.roundcall", ({ reply }) => reply && replies.push(Object.keys(reply)));
    for (const message of [...messages, { type: "endTurns", ids: ["g1"] }, { type: "claim" }])
      game.socket.emit(
        "module.roundcall",
        { id: "one", combat: "fight", user: "gm", message },
        { recipients: ["gm"] },
      );
  }, messages);
  assert.deepEqual(
    (await world.archer.run(() => replies)).flat(),
    messages.map(() => "error"),
  );
  assert.deepEqual(await world.turns("end", 1), []);
  assert.deepEqual(await world.combat(), before);
});

test("a round or turn that a player writes directly is put back, and the GM is told", async (t) => {
  const world = await foundry.world(t);
  const { gm, archer } = world;
  const write = (changes) =>
    archer.run((all) => void ui.combat.viewed.update(all, { roundcall: true }), changes);
  const place = async () => [(await world.combat()).round, (await world.combat()).turn, await archer.title()];
  await declareAll(world);
  await write({ round: 1, turn: 0 });
  assert.deepEqual(await place(), [0, null, "Round 1: declare"]);
  assert.match(await gm.notice(), /^Player 1 wrote to the combat directly/);
  await gm.click("Call the round");
  for (const changes of [{ round: 5 }, { round: 0 }, { turn: 1 }]) {
    await write(changes);
    assert.deepEqual(await place(), [1, 0, "Round 1"]);
  }
});

test("names stay text in the tracker, the forms, the chat and notifications", async (t) => {
  const name =
    '<img src=x onerror="window.isRun = true"> & {name} $& [[1d6]] @UUID[Macro.x] http://x.example';
  const actors = { orin: { ...ACTORS.orin, name }, g1: { ...ACTORS.g1, name } };
  const world = await foundry.world(t, { actors, settings: { ruleset: "phased" } });
  const { gm, archer, wizard } = world;
  const assertText = async () => {
    for (const seat of [gm, archer, wizard]) assert.deepEqual(await seat.texts("img, a"), []);
  };
  await gm.click("Begin Combat");
  await gm.click("Begin Combat");
  assert.ok((await gm.notice()).includes(name));
  await assertText();
  await gm.declare(["Scimitar"]);
  await archer.declare(["Shortbow"]);
  await wizard.declare(["Fireball"]);
  await gm.click("Call the round");
  await gm.setHp("orin", 20);
  assert.ok((await wizard.texts(".roundcall-offer .roundcall-plan p"))[0].includes(name));
  assert.ok((await archer.texts("#chat li"))[0].replaceAll("\u2060", "").includes(name));
  await assertText();
});
