// Where Foundry, dnd5e and other modules do something that is easy to miss.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ACTORS, actor } from "./actors.mjs";
import { assertOneTurnEach, firstRound, namesIn, orderMonsters, sharedFoundry } from "./world.mjs";

const foundry = sharedFoundry();
const FOUR = ["lia", "orin", "g1", "g2"];
const ALONE = { users: ["gm"] };

test("each creature's turn covers its main action, and other modules see it once, hidden or not", async (t) => {
  const world = await foundry.world(t, { settings: { ruleset: "phased" }, fighters: [...FOUR, "lurker"] });
  const { gm, archer, wizard } = world;
  await gm.click("Begin Combat");
  await archer.declare(["Shortbow"], { moves: true });
  await wizard.declare(["Fireball"], { moves: true });
  await orderMonsters(gm);
  const mainActions = [];
  while ((await gm.title()) === "Round 1") {
    const [name, label] = (await gm.current()).split(": ");
    if (label !== "Move") {
      const ids = { Lia: ["lia"], Orin: ["orin"], Lurker: ["lurker"] }[name] ?? [];
      ids.push(...["1", "2"].filter((number) => name.includes(number)).map((number) => `g${number}`));
      mainActions.push(...ids);
      const ended = await world.turns("end", 1);
      assert.deepEqual(
        ids.filter((id) => ended.includes(id)),
        [],
        `${name}'s effects have expired`,
      );
      if (name !== "Lurker") assert.ok(ids.includes((await world.turns("start", 1)).at(-1)), name);
    }
    assert.equal((await archer.texts(".combatant.active")).length, 1, "The marker rests on nobody visible.");
    await gm.click("Next Turn");
  }
  assert.deepEqual(mainActions.sort(), [...FOUR, "lurker"].sort());
  await orderMonsters(gm);
  await assertOneTurnEach(world, 1, [...FOUR, "lurker"]);
});

test("surprise's penalty ends with the first round, though the sheet's roll mode keeps it", async (t) => {
  const actors = { g1: { ...ACTORS.g1, statuses: ["surprised"] } };
  const settings = { options: { action_dice: { edition: "2024" } } };
  const { gm } = await foundry.world(t, { ...ALONE, actors, settings, fighters: ["g1"] });
  await gm.click("Begin Combat");
  await orderMonsters(gm);
  assert.match((await gm.texts(".roundcall-step .roundcall-why"))[0], /\) \+ surprised? 1 = /i);
  await gm.click("Next Turn");
  await orderMonsters(gm);
  assert.match((await gm.texts(".roundcall-step .roundcall-why"))[0], /^Scimitar d4 \((\d)\) = \1\./);
});

test("a maximum that drops is no blow, and asks for no save", async (t) => {
  const orin = structuredClone(ACTORS.orin);
  Object.assign(orin.system.attributes.hp, { value: 35, tempmax: 5 });
  const world = await foundry.world(t, { settings: { ruleset: "phased" }, actors: { orin } });
  await firstRound(world);
  await world.gm.changeActor("orin", { system: { attributes: { hp: { tempmax: 0 } } } });
  assert.deepEqual(await world.wizard.texts(".application"), []);
  await world.gm.setHp("orin", 29);
  assert.match((await world.wizard.texts(".roundcall-offer .roundcall-plan p"))[0], /took 1 damage/);
});

test("a fireball's damage is counted once for each creature", async (t) => {
  const world = await foundry.world(t, { ...ALONE, fighters: ["g1", "g2", "ogre"] });
  const { gm } = world;
  await gm.click("Begin Combat");
  await orderMonsters(gm);
  await gm.run(async () => {
    for (const id of ["ogre", "g1", "g2"])
      await game.actors.get(id).update({ system: { attributes: { hp: { value: 3 } } } });
  });
  assert.deepEqual(
    (await gm.everyStep()).map(({ status }) => status),
    ["pending", "pending", "pending"],
  );
  assert.deepEqual(
    (await world.books()).map(({ hp }) => hp.current),
    [3, 3, 3],
  );
});

test("dnd5e's recovery on initiative runs once for each creature that Foundry did not roll for", async (t) => {
  const world = await foundry.world(t, {
    ...ALONE,
    settings: { ruleset: "standard" },
    fighters: ["lia", "g1"],
  });
  await world.gm.changeCombatant("lia", { initiative: 12 });
  await world.gm.click("Begin Combat");
  await world.gm.click("Next Round");
  assert.deepEqual(await world.inspect(() => server.recoveries), ["g1 initiative"]);
});

test("an item's flat bonus to initiative takes a point off the action dice", async (t) => {
  const changes = [{ key: "system.attributes.init.bonus", mode: 2, value: "+2" }];
  const actors = { g1: { ...ACTORS.g1, appliedEffects: [{ name: "Lucky Stone", changes }] } };
  const world = await foundry.world(t, { ...ALONE, actors, fighters: ["g1"] });
  await world.willRoll(2);
  await world.gm.click("Begin Combat");
  await orderMonsters(world.gm);
  assert.match((await world.gm.texts(".roundcall-step .roundcall-why"))[0], /− Lucky Stone 1 = 1/);
});

test("the form takes extra reach, a delay and the GM's own pricing", async (t) => {
  const phased = await foundry.world(t, {
    ...ALONE,
    settings: { ruleset: "phased" },
    fighters: ["g1", "ogre"],
  });
  await phased.gm.click("Begin Combat");
  await phased.gm.declare(["Shortbow"], { "action.0.delay_to": "end" });
  await phased.gm.declare(["Greatclub"], { reach_bonus: 5 });
  await phased.gm.click("Call the round");
  assert.deepEqual(await phased.gm.steps(), ["Ogre: Greatclub", "Goblin 1: Shortbow"]);
  assert.match((await phased.gm.texts(".roundcall-step .roundcall-why"))[0], /10 f/);

  const { gm } = await foundry.world(t, { ...ALONE, fighters: ["g1"] });
  await gm.click("Begin Combat");
  await gm.declare(["Scimitar"], { "action.0.category": "slow" });
  await gm.click("Call the round");
  assert.match((await gm.texts(".roundcall-step .roundcall-why"))[0], /d12/);
});

test("what cannot be read from a sheet is shown to the GM alone", async (t) => {
  const moved = structuredClone(ACTORS.g1);
  moved.system.attributes = { health: moved.system.attributes.hp };
  const { gm, archer } = await foundry.world(t, { actors: { g1: moved }, users: ["gm", "archer"] });
  await gm.click("Begin Combat");
  assert.match((await gm.texts(".roundcall-warning")).join(), /Goblin 1.*hit points/);
  assert.deepEqual(await archer.texts(".roundcall-warning"), []);
});

test("another module's reroll of each round is pointed out to the GM", async (t) => {
  const settings = {
    "monks-combat-details.reroll-initiative": true,
    "custom-dnd5e.reroll-initiative-each-round": "off",
    "midi-qol.ConfigSettings": { optionalRules: {} },
  };
  const { gm } = await foundry.world(t, { ...ALONE, settings });
  assert.match((await gm.texts(".roundcall-warning")).join("|"), /^Monk's Combat Details rerolls[^|]*$/);
  await gm.run(() => game.settings.set("custom-dnd5e", "reroll-initiative-each-round", "rerollAll"));
  await gm.click("Begin Combat");
  assert.match((await gm.texts(".roundcall-warning"))[1], /^Custom D&D 5e rerolls/);
  await gm.run(() =>
    game.settings.set("midi-qol", "ConfigSettings", { optionalRules: { autoRerollInitiative: true } }),
  );
  await gm.click("Fill in monsters");
  assert.match((await gm.texts(".roundcall-warning"))[2], /^Midi-QOL rerolls/);
});

test("another game system gets the general menu, and its hit points from where the setting says", async (t) => {
  const oldSchool = (name, more) => ({
    ...actor(name, "monster", more),
    system: { body: { value: 6, max: 6 } },
  });
  const actors = { orin: oldSchool("Orin", { owner: "wizard" }), g1: oldSchool("Goblin 1") };
  const system = { id: "old-school", primaryTokenAttribute: null };
  const setup = {
    system,
    actors,
    fighters: ["orin", "g1"],
    users: ["gm", "wizard"],
    settings: { ruleset: "bx" },
  };
  const world = await foundry.world(t, setup);
  const { gm, wizard } = world;
  await world.willRoll(6, 1);
  await gm.click("Begin Combat");
  assert.match((await gm.texts(".roundcall-warning")).join(), /hit points.*settings/);
  await gm.openSettings();
  await gm.enter({ hitPoints: " system.body.value " });
  await gm.picture("settings-other-system");
  await gm.click("Save", ".application");
  assert.deepEqual(await gm.texts(".roundcall-warning"), []);

  await wizard.declare(["Spell"]);
  await orderMonsters(gm);
  assert.equal(namesIn(await gm.steps())[0], "Goblin 1");
  await wizard.changeActor("orin", { system: { body: { value: 4 } } });
  assert.deepEqual(namesIn(await gm.steps(".roundcall-lost")), ["Orin"]);
  await gm.changeActor("g1", { system: { body: { value: -2 } } });
  assert.deepEqual(await gm.steps(".roundcall-pending"), []);
});
