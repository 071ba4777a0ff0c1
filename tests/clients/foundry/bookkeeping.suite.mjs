// What the service keeps for Foundry, and what it leaves to the sheets.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Client } from "../../../clients/js/roundcall.js";
import { lineOf, playScriptedFight, SCRIPT } from "../../support/scripted-fight.mjs";
import { ACTORS, actor, dragon, spell, weapon } from "./actors.mjs";
import { assertOneTurnEach, firstRound, namesIn, orderMonsters, rowFor, sharedFoundry } from "./world.mjs";

const foundry = sharedFoundry();
const ALONE = { users: ["gm"] };

test("the scripted fight gives the orders that it gives everywhere", async (t) => {
  const dagger = weapon("Dagger", "simpleM", ["fin", "lgt", "thr"]);
  const blades = [
    weapon("Longbow", "martialR", ["amm", "hvy", "two"]),
    weapon("Greatsword", "martialM", ["hvy", "two"]),
  ];
  const actors = {
    lia: actor("Lia", "character", { hp: 20, items: [dagger, ...blades] }),
    oren: actor("Oren", "character", { hp: 14, items: [dagger, spell("Sleep", 1), spell("Fire Bolt", 0)] }),
    wolf: actor("Wolf", "npc", { hp: 11, items: [weapon("Bite", "natural", [])] }),
  };
  const ids = { Lia: "lia", Oren: "oren", "Goblin 1": "g1", "Goblin 2": "g2", Ogre: "ogre", Wolf: "wolf" };
  const rowOf = ({ name, initiative }) => ({
    ...rowFor(ids[name], { ...ACTORS, ...actors }[ids[name]]),
    initiative,
  });
  const combat = { combatants: SCRIPT.combatants.map(rowOf) };
  const world = await foundry.world(t, {
    ...ALONE,
    settings: { ruleset: SCRIPT.ruleset, edition: "2014" },
    actors,
    combat,
  });
  const { gm } = world;
  const onSheet = (name) => gm.run((id) => game.actors.get(id).system.attributes.hp.value, ids[name]);
  const fillIn = async (name, actions) => {
    const ticks = await gm.run(() =>
      [...document.querySelectorAll("[name^=creature]")].map((box) => box.name),
    );
    const others = ticks.filter((box) => box !== `creature.${ids[name]}`);
    await gm.enter(Object.fromEntries(others.map((box) => [box, false])));
    const picks = actions.flatMap((action) => action.weapon ?? action.spell ?? []);
    await gm.declare(picks, { moves: actions.some(({ type }) => type === "move") });
  };
  const declare = async (name, actions) => {
    const [row] = (await gm.texts(".roundcall-missing strong")).filter((each) =>
      each.startsWith(name.split(" ")[0]),
    );
    await gm.openForm(row);
    await fillIn(name, actions);
  };
  await gm.click("Begin Combat");
  await playScriptedFight({
    declare,
    call: () => gm.click("Call the round"),
    steps: () => gm.everyStep(),
    pass: async () => gm.click((await gm.texts("[name=nextOne]"))[0] ?? "Next Turn"),
    damage: async (name, amount) => gm.setHp(ids[name], Math.max(0, (await onSheet(name)) - amount)),
    heal: async (name, amount) => gm.setHp(ids[name], (await onSheet(name)) + amount),
    save: (_name, total) => gm.submit({ total }),
    condition: (name, statuses) => gm.changeActor(ids[name], { statuses }),
    async change(name, actions) {
      await gm.onStep(name, "Change action");
      await fillIn(name, actions);
    },
    async join(combatant, actions) {
      await gm.run((row) => ui.combat.viewed.addCombatant(row), rowOf(combatant));
      await declare(combatant.name, actions);
    },
    hp: async (name) => (await world.books()).find(({ id }) => id === ids[name]).hp.current,
    nextRound: async () => (await gm.title()).endsWith("declare") || gm.click("Next Round"),
  });
});

test("a round costs the GM one click for the monsters and one to order it, and a band is one row and one click", async (t) => {
  const actors = Object.fromEntries(
    [3, 4].map((number) => [`g${number}`, { ...ACTORS.g1, name: `Goblin ${number}` }]),
  );
  const fighters = ["lia", "g1", "g2", "g3", "g4"];
  const world = await foundry.world(t, { actors, fighters, users: ["gm", "archer"] });
  const { gm, archer } = world;
  await gm.click("Begin Combat");
  assert.deepEqual(await gm.texts(".roundcall-creature strong"), ["Lia", "Goblins 1–4"]);
  await archer.declare(["Longsword"]);
  await world.willRoll(1, 2, 2, 3, 8);
  await gm.click("Fill in monsters");
  assert.deepEqual(await gm.texts(".application"), []);
  await gm.click("Call the round");
  assert.deepEqual(await archer.steps(), ["Goblins 1–4: Scimitar", "Lia: Longsword"]);
  const reasons = /^Goblin 1: .*= 1\..* Goblins 2–3: Scimitar d4 \(2\) = 2\..* Goblin 4: .*= 3\./;
  for (const list of [".roundcall-panel", ".roundcall-chat"]) {
    assert.match((await archer.texts(`${list} .roundcall-why`))[0], reasons, list);
    assert.equal((await archer.texts(`${list} .roundcall-score`))[0], "1…3", list);
  }
  await gm.run(() => document.querySelector(".roundcall-members summary").click());
  await gm.picture("gm-band");
  await gm.click("Next Turn");
  await archer.click("End Turn");
  await archer.repeat();
  await gm.click("Fill in monsters");
  await gm.click("Call the round");
  await assertOneTurnEach(world, 1, fighters);
});

test("a card that is posted in mid-round leaves out those of a band who have acted", async (t) => {
  const world = await foundry.world(t, { ...ALONE, fighters: ["g1", "g2"] });
  const { gm } = world;
  await world.willRoll(1, 2, 5);
  await gm.click("Begin Combat");
  await orderMonsters(gm);
  await gm.click("Only Goblin 1");
  await gm.run((row) => ui.combat.viewed.addCombatant(row), rowFor("ogre", ACTORS.ogre));
  await gm.openForm("Ogre");
  await gm.declare(["Greatclub"]);
  const [row] = await gm.texts("#chat > li:nth-child(2) li");
  assert.match(row, /^Goblin 2 Scimitar Scimitar d4 \(2\) = 2\. 2$/);
});

test("a card gives no score for one of a band who is concealed from the player", async (t) => {
  const world = await foundry.world(t, { fighters: ["lia", "g1", "g2"], users: ["gm", "archer"] });
  const { gm, archer } = world;
  await archer.run(() => {
    Object.defineProperty(ui.combat.viewed.combatants.get("g2"), "visible", { value: false });
  });
  await world.willRoll(1, 2);
  await gm.click("Begin Combat");
  await orderMonsters(gm);
  assert.deepEqual(await archer.texts(".roundcall-chat li"), ["Goblin 1 Scimitar"]);
});

test("declaring for a pack leaves its leader and each one's morale as they are", async (t) => {
  const world = await foundry.world(t, { ...ALONE, settings: { ruleset: "phased" }, fighters: ["g1", "g2"] });
  const { gm } = world;
  const figures = async () =>
    (await world.lastRequest()).combatants.map(({ leader, morale }) => [Boolean(leader), morale]);
  await gm.click("Begin Combat");
  await gm.declare(["Scimitar"], { "creature.g1": false, leader: true, morale: 9 });
  await gm.openForm("Goblin 1");
  await gm.declare(["Scimitar"], { "creature.g2": true });
  assert.deepEqual(await figures(), [
    [false, undefined],
    [true, 9],
  ]);
  await gm.openForm("Goblin 2", "Change");
  await gm.declare(["Scimitar"], { "creature.g1": true, morale: 5 });
  assert.deepEqual(await figures(), [
    [false, 5],
    [true, 5],
  ]);
});

test("the sheet has the last word on hit points, and nothing that dnd5e asks for is asked again", async (t) => {
  const orin = { ...structuredClone(ACTORS.orin), statuses: ["concentrating"] };
  orin.system.attributes.hp.temp = 5;
  const world = await foundry.world(t, { actors: { orin } });
  const { gm, archer, wizard } = world;
  await firstRound(world);
  await gm.changeActor("orin", { system: { attributes: { hp: { temp: 0, value: 28 } } } });
  await gm.setHp("lia", 0);
  await gm.setHp("g2", 0);
  assert.deepEqual(namesIn(await gm.steps(".roundcall-cancelled")), ["Lia", "Goblin 2"]);
  const { events } = await world.lastRequest();
  assert.equal(events.find(({ type }) => type === "damage").amount, 7);

  // The goblin's wound was a slip.
  await gm.setHp("g2", 7);
  await gm.click("Undo");
  // Lia keeps a bare turn, in which dnd5e asks for her death save.
  assert.deepEqual(namesIn(await gm.steps(".roundcall-pending")), ["Goblin 1", "Orin", "Goblin 2", "Lia"]);
  const calls = () => world.inspect(() => server.calls.length);
  const before = await calls();
  await gm.changeActor("orin", { system: { details: { biography: "Unread" } } });
  assert.equal(await calls(), before);

  await gm.playOut();
  assert.deepEqual(await gm.texts(".roundcall-missing strong"), ["Orin", "Goblins 1–2"]);
  await gm.setHp("lia", 4);
  await archer.repeat();
  await orderMonsters(gm);
  assert.ok((await gm.steps(".roundcall-pending")).includes("Lia: Shortbow, Move"));
  for (const seat of [gm, archer, wizard]) assert.deepEqual(await seat.texts(".roundcall-prompt"), []);
  assert.equal(
    await world.inspect(() => server.calls.filter(({ url }) => url.includes("/imports")).length),
    1,
  );
});

test("a breath that the sheet has spent is not repeated, and Foundry rolls its recharge", async (t) => {
  const world = await foundry.world(t, { ...ALONE, fighters: ["dragon"] });
  const { gm } = world;
  await gm.click("Begin Combat");
  await gm.declare(["Fire Breath (Recharge 5–6)"]);
  await gm.click("Call the round");
  await gm.changeActor("dragon", { items: dragon(1).items });
  await gm.click("Next Turn");
  assert.ok((await gm.texts("option")).includes("Fire Breath (Recharge 5–6) (used up)"));
  await gm.choose(
    (await gm.texts("option")).find((text) => text.startsWith("Multiattack")).replace(/ \([^(]*\)$/, ""),
  );
  await gm.run(() => document.querySelector(".roundcall-plan summary").click());
  await gm.picture("gm-multiattack");
  await orderMonsters(gm);
  assert.match(await gm.current(), /^Dragon: .*Bite.*Claw/);
  assert.deepEqual(
    Object.keys((await world.lastRequest()).rolls.dragon).filter((name) => /recharge/.test(name)),
    [],
  );

  await gm.onStep("Dragon", "Wing Attack (legendary)");
  assert.deepEqual(await gm.steps(".roundcall-done"), ["Dragon: Wing Attack"]);
});

test("a mount goes with its rider, and a player at a real table gives a total", async (t) => {
  const actors = {
    horse: actor("Horse", "npc", { owner: "archer", items: [weapon("Hooves", "natural", [])] }),
  };
  const setup = {
    actors,
    fighters: ["lia", "horse", "g1"],
    users: ["gm", "archer"],
    settings: { dice: "players" },
  };
  const world = await foundry.world(t, setup);
  const { gm, archer } = world;
  await gm.click("Begin Combat");
  await archer.declare(["Shortbow"], { moves: true });
  await archer.declare(["Hooves"]);
  await archer.openForm("Lia", "Give a total");
  await archer.submit({ total: 2 });
  await gm.openForm("Horse", "Acts with");
  await gm.submit({ rider: "lia" });
  await world.willRoll(3);
  await orderMonsters(gm);
  assert.deepEqual(namesIn(await gm.steps()), ["Lia", "Horse", "Goblin 1"]);
  await gm.run(() => ui.combat.viewed.removeCombatant("lia"));
  await gm.click("Next Round");
  assert.deepEqual([await gm.title(), await gm.texts("[role=alert]")], ["Round 2: declare", []]);
});

test("an effect lasts until a turn, takes its condition with it, and can be ended early", async (t) => {
  const definition = { extends: "action_dice", switches: { effects_last_the_round: false } };
  const entry = await new Client({ url: foundry.service.url }).ruleset(definition);
  const settings = { ruleset: "house rules", houseRules: { definition, entry } };
  const world = await foundry.world(t, { settings });
  const { gm, archer } = world;
  await firstRound(world);
  await gm.onStep("Goblin 2", "Start an effect");
  await gm.enter({ name: "Hold", lasts: "end", of: "orin", "[value=paralyzed]": true });
  await gm.picture("gm-effect");
  await gm.submit();
  await gm.onStep("Lia", "Start an effect");
  await gm.submit({ name: "Bless", rounds: 10 });
  assert.deepEqual(await archer.texts(".roundcall-effect"), [
    "Goblin 2: Hold, until the end of Orin's turn",
    "Lia: Bless, through round 11",
  ]);
  assert.deepEqual((await gm.everyStep()).map(lineOf).slice(-2), [
    "Goblin 2: Scimitar, Move (cancelled)",
    "Goblin 2: Paralyzed",
  ]);
  await gm.picture("gm-effects");
  await gm.click("End Bless");
  await gm.playOut();
  assert.deepEqual(await archer.texts(".roundcall-effect"), []);
  assert.deepEqual(
    (await world.books()).flatMap(({ conditions }) => conditions),
    [],
  );
});
