// How tables really use Foundry: several windows, other modules, and Foundry's own controls.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ACTORS, actor, spell } from "./actors.mjs";
import { assertOneTurnEach, firstRound, namesIn, orderMonsters, rowFor, sharedFoundry } from "./world.mjs";

const foundry = sharedFoundry();
const FOUR = ["lia", "orin", "g1", "g2"];
const PAIR = { fighters: ["lia", "g1"], users: ["gm", "archer"] };

test("of a GM's two tabs and second device, one runs the fight and the others follow", async (t) => {
  const world = await foundry.world(t, { fighters: ["lia", "g1", "g2"], users: ["gm", "archer"] });
  const { gm, archer } = world;
  await gm.click("Begin Combat");
  await world.willRoll(1, 4, 2);
  await archer.declare(["Shortbow"]);
  await orderMonsters(gm);
  const tab = await world.join("tab", { user: "gm" });
  const tablet = await world.join("tablet", { user: "gm", browser: "tablet" });
  await gm.click("Next Turn");
  await tab.setHp("g2", 3);
  assert.equal((await world.lastRequest()).events.filter(({ type }) => type === "damage").length, 1);
  await archer.click("End Turn");
  assert.equal(await archer.notice(), undefined);
  for (const seat of [gm, tab, tablet, archer]) assert.equal(await seat.current(), "Goblin 2: Scimitar");

  await tablet.click("Previous Turn");
  await tab.click("Previous Turn");
  assert.equal(await gm.current(), "Goblin 1: Scimitar");
  // The tab that was clicked last runs the fight, and hands it on when it closes.
  await world.leave("tab");
  await tablet.click("Next Turn");
  await archer.onStep("Lia", "Done");
  await gm.click("Next Turn");
  await orderMonsters(gm);
  await assertOneTurnEach(world, 1, ["lia", "g1", "g2"]);
});

test("on a Move its player has Done, and can move although TokenBar holds everyone else", async (t) => {
  const settings = { ruleset: "phased", "monks-tokenbar.movement": "combat" };
  const world = await foundry.world(t, { ...PAIR, settings });
  const { gm, archer } = world;
  await gm.click("Begin Combat");
  await archer.declare(["Longsword"], { moves: true });
  await gm.declare(["Shortbow"]);
  await gm.click("Call the round");
  await gm.click("Next Turn");
  assert.deepEqual(
    [await archer.current(), await archer.texts(".combatant.active")],
    ["Lia: Move", ["Goblin 12"]],
  );
  assert.equal(await archer.run(() => mayMove("lia")), true);
  assert.match((await gm.texts(".roundcall-note")).join(), /TokenBar/);
  await archer.onStep("Lia Move", "Done");
  assert.equal(await gm.current(), "Lia: Longsword");

  // The marker goes back with the step, and the goblin's is not hers to end.
  for (const _ of [1, 2]) await gm.click("Previous Turn");
  assert.deepEqual(await archer.texts(".combatant.active"), ["Goblin 12"]);
  await archer.run(() => void ui.combat.viewed.nextTurn());
  assert.match(await archer.notice(), /not yours/);
  assert.equal(await gm.current(), "Goblin 1: Shortbow");
  assert.equal((await world.combat()).combatants[0].token.flags["monks-tokenbar"].movement, null);
});

test("a character that no player owns is a monster if it is hostile or hidden", async (t) => {
  const villain = (name, more) => actor(name, "character", { items: [spell("Disintegrate", 6)], ...more });
  const actors = {
    vex: villain("Vex", { hidden: true, disposition: -1 }),
    spy: villain("Spy", { hidden: true }),
    lord: villain("Lord", { disposition: -1 }),
  };
  const world = await foundry.world(t, { ...PAIR, actors, fighters: ["lia", "vex", "spy", "lord"] });
  const { gm } = world;
  await gm.click("Begin Combat");
  for (const name of ["Vex", "Spy", "Lord"]) {
    await gm.openForm(name);
    await gm.declare(["Disintegrate"], name === "Lord" ? { shown: "none" } : {});
    assert.doesNotMatch(await world.heardBy("archer"), /Disintegrate|Vex|Spy/);
  }
  await gm.click("Call without 1");
  const kinds = (await world.lastRequest()).combatants.map(({ id, kind }) => `${id} ${kind}`);
  assert.deepEqual(kinds.sort(), ["lia player", "lord monster", "spy monster", "vex monster"]);
  assert.doesNotMatch(await world.heardBy("archer"), /Disintegrate|Vex|Spy/);
});

test("the round's last turn ends before declarations open", async (t) => {
  const actors = { lia: { ...ACTORS.lia, statuses: ["paralyzed"], endsWithTurn: "paralyzed" } };
  const world = await foundry.world(t, { ...PAIR, actors });
  const { gm, archer } = world;
  await gm.click("Begin Combat");
  await orderMonsters(gm);
  assert.deepEqual(namesIn(await gm.playOut()), ["Goblin 1", "Lia"]);
  assert.deepEqual(await world.turns("end", 1), ["g1", "lia"]);
  await archer.declare(["Shortbow"]);
  await orderMonsters(gm);
  assert.ok((await gm.steps()).includes("Lia: Shortbow"));
  await assertOneTurnEach(world, 1, ["lia", "g1"]);
});

test("each of a band starts its turn before it acts, and ends it after", async (t) => {
  const actors = { g3: { ...ACTORS.g1, name: "Goblin 3" } };
  const setup = { actors, fighters: ["g1", "g2", "g3", "ogre"], users: ["gm"] };
  const turns = async (world) => [await world.turns("start", 1), await world.turns("end", 1)];
  const order = async (world) => {
    await world.willRoll(1, 1, 1, 8);
    await world.gm.click("Begin Combat");
    await orderMonsters(world.gm);
  };
  const world = await foundry.world(t, setup);
  await order(world);
  const [band, ended] = await turns(world);
  assert.deepEqual([band.toSorted(), ended], [["g1", "g2", "g3"], []]);
  await world.gm.click("Next Turn");
  assert.deepEqual(await turns(world), [[...band, "ogre"], band]);

  // Midi-QOL takes an attack by anyone but the current creature for a reaction (itemhandling.ts).
  const automated = await foundry.world(t, { ...setup, modules: ["midi-qol"] });
  await order(automated);
  await automated.gm.click("Next Turn");
  const [two, one] = await turns(automated);
  assert.deepEqual([two.length, one], [2, two.slice(0, 1)]);
});

test("with no setting touched, a world plays its own edition, and exhaustion counts once", async (t) => {
  const lia = structuredClone(ACTORS.lia);
  lia.system.attributes.exhaustion = 2;
  const setup = { actors: { lia }, fighters: ["lia"], users: ["gm"] };
  const scoreUnder = async (version, settings) => {
    const system = { id: "dnd5e", version };
    const world = await foundry.world(t, {
      ...setup,
      system,
      settings: { ruleset: "standard", ...settings },
    });
    await world.willRoll(10, 7);
    await world.gm.click("Begin Combat");
    return [(await world.lastRequest()).srd, ...(await world.gm.texts(".roundcall-panel .roundcall-score"))];
  };
  // Dexterity gives +3. Two levels take 4 off under 2024, and give disadvantage under 2014.
  assert.deepEqual(await scoreUnder("5.3.3"), ["5.2", "9"]);
  assert.deepEqual(await scoreUnder("6.0.6"), ["5.2", "9"]);
  assert.deepEqual(await scoreUnder("6.0.6", { "dnd5e.rulesVersion": "legacy" }), ["5.1", "10"]);
});

test("a name that another module masks reaches no player, and the GM still reads it", async (t) => {
  const actors = { ogre: { ...ACTORS.ogre, flags: { anonymous: { showName: true } } } };
  const world = await foundry.world(t, {
    ...PAIR,
    actors,
    fighters: ["lia", "g1", "ogre"],
    modules: ["anonymous"],
  });
  const { gm, archer } = world;
  await gm.click("Begin Combat");
  // Lia ties with the goblin, so that a reason names it.
  await world.willRoll(2, 8, 2);
  await gm.click("Fill in monsters");
  await archer.declare(["Shortbow"]);
  await gm.click("Call the round");
  assert.deepEqual(namesIn(await gm.steps()), ["Lia", "Goblin 1", "Ogre"]);
  assert.deepEqual(namesIn(await archer.steps()), ["Lia", "Unknown creature", "Ogre"]);
  await gm.click("Next Turn");
  await gm.click("Next Turn");
  await gm.run(() => ui.combat.viewed.removeCombatant("g1"));
  assert.doesNotMatch(await world.heardBy("archer"), /Goblin/);

  const settings = { "combat-tracker-dock.displayName": "token", ruleset: "standard" };
  const carousel = await foundry.world(t, { ...PAIR, settings });
  await carousel.gm.click("Begin Combat");
  assert.doesNotMatch(await carousel.heardBy("archer"), /Goblin/);
  await carousel.gm.changeToken("g1", { displayName: 30 });
  assert.ok(namesIn(await carousel.archer.steps()).includes("Goblin 1"));
});

test("enemies that another module conceals are not in what players hold, until their turn", async (t) => {
  const settings = {
    "monks-combat-details.hide-enemies": true,
    "monks-combat-details.hide-until-turn": true,
  };
  const world = await foundry.world(t, { ...PAIR, fighters: ["lia", "g1", "ogre"], settings });
  const { gm, archer } = world;
  await gm.click("Begin Combat");
  await world.willRoll(2, 8, 2);
  await gm.click("Fill in monsters");
  await archer.declare(["Shortbow"]);
  await gm.click("Call the round");
  assert.doesNotMatch(await world.heardBy("archer"), /Goblin|Scimitar|g1/);
  await archer.click("End Turn");
  assert.deepEqual(await archer.steps(), ["Lia: Shortbow", "Goblin 1: Scimitar"]);
  assert.doesNotMatch(await world.heardBy("archer"), /Ogre/);
});

/** As a module that Roundcall has never heard of would, in one player's browser. */
function concealFrom(seat, { unseen, masked }) {
  return seat.run(
    ([unseen, masked]) => {
      const { combatants } = ui.combat.viewed;
      Object.defineProperty(combatants.get(unseen), "visible", { get: () => false, configurable: true });
      Object.defineProperty(combatants.get(masked), "name", { get: () => "A shape", set() {} });
    },
    [unseen, masked],
  );
}

test("whatever Foundry conceals or masks for one player is not drawn for them", async (t) => {
  const world = await foundry.world(t, { fighters: ["lia", "orin", "g1", "ogre"] });
  const { gm, archer, wizard } = world;
  const drawnFor = async (seat) => (await seat.texts(".roundcall")).join(" ");
  await concealFrom(archer, { unseen: "g1", masked: "ogre" });
  await gm.click("Begin Combat");
  // Lia ties with the goblin, so that a reason names it.
  await world.willRoll(2, 8, 2, 9);
  await gm.click("Fill in monsters");
  await archer.choose("Shortbow");
  assert.deepEqual(await archer.texts(".roundcall-odds span"), ["A shape"]);
  assert.doesNotMatch(await drawnFor(archer), /Goblin|Scimitar|Ogre/);
  await archer.submit();
  await wizard.declare(["Fireball"]);
  await gm.click("Call the round");
  await gm.onStep("Goblin 1", "Start an effect");
  await gm.submit({ name: "Bless", rounds: 10 });
  assert.deepEqual(namesIn(await wizard.steps()), ["Lia", "Goblin 1", "Ogre", "Orin"]);
  assert.deepEqual(namesIn(await archer.steps()), ["Lia", "A shape", "Orin"]);
  assert.deepEqual(await archer.texts(".roundcall-chat li strong"), ["Lia", "A shape", "Orin"]);
  assert.doesNotMatch(await drawnFor(archer), /Goblin|Scimitar|Ogre|Bless/);

  await archer.run(() => delete ui.combat.viewed.combatants.get("g1").visible);
  await archer.click("End Turn");
  assert.equal(await archer.current(), "Goblin 1: Scimitar");
});

test("a player is not offered someone concealed from them as the next to act", async (t) => {
  const scores = { lia: 18, ogre: 15, orin: 12, g1: 9 };
  const combatants = Object.entries(scores).map(([id, initiative]) => ({
    ...rowFor(id, ACTORS[id]),
    initiative,
  }));
  const setup = { ...PAIR, settings: { ruleset: "popcorn" }, combat: { combatants } };
  const { gm, archer } = await foundry.world(t, setup);
  await concealFrom(archer, { unseen: "g1", masked: "ogre" });
  await gm.click("Begin Combat");
  await archer.click("End Turn");
  assert.deepEqual((await archer.texts("[name=who] option")).filter(Boolean).sort(), ["A shape", "Orin"]);
  assert.doesNotMatch((await archer.texts(".roundcall")).join(" "), /Goblin|Ogre/);
  await archer.submit({ who: "ogre" });
  assert.equal(await gm.current(), "Ogre: Turn");
});

test("a lost spell's slot comes off the sheet in one click, once", async (t) => {
  const orin = structuredClone(ACTORS.orin);
  orin.system.spells = { spell3: { value: 2, max: 3, level: 3 } };
  const setup = { actors: { orin }, fighters: ["orin", "g1"], users: ["gm", "wizard"] };
  const world = await foundry.world(t, { ...setup, settings: { ruleset: "phased" } });
  const { gm, wizard } = world;
  await gm.click("Begin Combat");
  await wizard.declare(["Fireball"]);
  await orderMonsters(gm);
  await gm.setHp("orin", 26);
  await wizard.submit({ total: 5 });
  await wizard.click("Spend the slot");
  assert.equal(await world.inspect(() => server.data.actors.orin.system.spells.spell3.value), 1);
  for (const seat of [gm, wizard]) assert.doesNotMatch((await seat.texts("body"))[0], /Spend the slot/);
});

test("a creature marked dead by mistake gets its step back, and Undo leaves the turn alone", async (t) => {
  const world = await foundry.world(t);
  const { gm } = world;
  await firstRound(world);
  await gm.click("Next Turn");
  await gm.changeCombatant("g2", { defeated: true });
  await gm.run(() => document.querySelector("[name=undo]").click());
  assert.equal(await gm.current(), "Lia: Shortbow, Move");
  assert.match(await gm.notice(), /sheet/);
  await gm.changeCombatant("g2", { defeated: false });
  assert.deepEqual(await gm.playOut(), ["Lia: Shortbow, Move", "Orin: Fireball", "Goblin 2: Scimitar, Move"]);
  await orderMonsters(gm);
  await assertOneTurnEach(world, 1, FOUR);
});

test("Foundry's own controls are taken up, or answered in words", async (t) => {
  const world = await foundry.world(t, PAIR);
  const { gm, archer } = world;
  const answerTo = async (seat, deed) => {
    await seat.run(() => document.getElementById("notifications").replaceChildren());
    await deed();
    return (await seat.notice()) ?? "";
  };
  await gm.click("Begin Combat");
  const roll = () => archer.changeCombatant("lia", { initiative: 19 });
  assert.match(await answerTo(archer, roll), /Action dice does not use initiative rolls/);
  await world.willRoll(1, 4);
  await archer.declare(["Shortbow"]);
  await orderMonsters(gm);
  const ranks = await archer.texts(".combatant");
  assert.match(await answerTo(gm, () => gm.run(() => void ui.combat.viewed.resetAll())), /ranks.*put back/);
  assert.match(await answerTo(gm, () => gm.changeCombatant("g1", { group: "pack" })), /group/);
  assert.deepEqual(await archer.texts(".combatant"), ranks);
  const jump = () => gm.run(() => void ui.combat.viewed.update({ turn: 1 }));
  assert.match(await answerTo(gm, jump), /Next Turn/);
  assert.deepEqual(await world.turns("start", 1), ["g1"]);
  const add = () => gm.run((row) => ui.combat.viewed.addCombatant(row), rowFor("ogre", ACTORS.ogre));
  assert.match(await answerTo(gm, add), /Ogre.*Declare/);
  assert.match(await answerTo(gm, () => gm.click("Previous Turn")), /first step/);
  await gm.changeToken("g1", { hidden: true });
  assert.deepEqual(await archer.steps(), ["Lia: Shortbow"]);
});
