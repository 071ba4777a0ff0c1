// A service that is down or refuses, reloads, second GMs and settings.

import assert from "node:assert/strict";
import { test } from "node:test";
import { freePort, startService } from "../../support/service.mjs";
import { assertOneTurnEach, declareAll, firstRound, namesIn, sharedFoundry } from "./world.mjs";

const foundry = sharedFoundry();
const FOUR = ["lia", "orin", "g1", "g2"];
const ORDER = ["Goblin 1", "Lia", "Orin", "Goblin 2"];
const KEY = "a-key-that-only-the-gm-has-0123456789";
const setAddress = (gm, url) => gm.run((value) => game.settings.set("roundcall", "address", value), url);
const nowhere = async () => `http://127.0.0.1:${await freePort()}`;

test("with the service down, nothing changes and Retry finishes the job", async (t) => {
  const world = await foundry.world(t, { settings: { ruleset: "phased" } });
  const { gm, archer, wizard } = world;
  await declareAll(world);
  const before = await world.combat();
  await setAddress(gm, await nowhere());
  await gm.click("Call the round");
  assert.deepEqual(await world.combat(), before);
  assert.match((await gm.texts(".roundcall-panel [role=alert]"))[0], /^Nothing answers at http:.* Retry$/);
  await gm.picture("gm-failure");
  await setAddress(gm, foundry.service.url);
  await gm.click("Retry");
  assert.equal(await archer.current(), "Lia: Shortbow");
  assert.deepEqual(await gm.texts("[role=alert]"), []);

  // Damage taken in the meantime is not lost either.
  await setAddress(gm, await nowhere());
  await gm.setHp("orin", 25);
  await setAddress(gm, foundry.service.url);
  assert.match(
    (await wizard.texts(".roundcall-offer .roundcall-plan p")).join(),
    /^Orin took 5 damage[^,]*$/,
  );
});

test("a refused declaration is explained in its form, and the one before it stands", async (t) => {
  const setup = { settings: { ruleset: "phased" }, fighters: ["lia"], users: ["gm", "archer"] };
  const { gm, archer } = await foundry.world(t, setup);
  await gm.click("Begin Combat");
  await archer.declare(["Shortbow"]);
  await archer.openForm("Lia", "Change");
  await archer.declare(["Longsword"], { "action.0.delay_to": "missile" });
  assert.match((await archer.texts(".roundcall-offer [role=alert]")).join(), /missile/i);
  await gm.click("Call the round");
  assert.deepEqual(await gm.steps(), ["Lia: Shortbow"]);
});

test("a figure that the sheet lacks is asked for, unless the service has its own", async (t) => {
  const settings = { ruleset: "adnd2e" };
  const world = await foundry.world(t, { settings, fighters: ["g1", "lurker"], users: ["gm"] });
  const { gm } = world;
  await world.willRoll(1, 1);
  await gm.click("Begin Combat");
  await gm.click("Fill in monsters");
  assert.deepEqual(await gm.texts(".roundcall-missing strong"), ["Goblin 1"]);
  await gm.declare(["Scimitar"], { "action.0.speed_factor": 5 });
  await gm.click("Call the round");
  // A Medium creature's natural weapon is +3.
  assert.deepEqual(await gm.texts(".roundcall-panel .roundcall-score"), ["4", "6"]);
  await gm.click("Next Round");
  await gm.choose("Scimitar");
  assert.equal(await gm.run(() => document.querySelector("[name$=speed_factor]").value), "5");
});

test("the GM can hand a fight back to Foundry's own initiative", async (t) => {
  const world = await foundry.world(t);
  const { gm, archer } = world;
  await firstRound(world);
  await setAddress(gm, await nowhere());
  await gm.click("Use Foundry's initiative");
  await gm.answer();
  await gm.click("Next Turn");
  assert.deepEqual([await archer.texts(".combatant.active"), await archer.steps()], [["Lia3"], []]);
  await setAddress(gm, foundry.service.url);
  await gm.click("Use Roundcall");
  await gm.click("Next Round");
  await gm.click("Call without 4");
  await assertOneTurnEach(world, 1, FOUR);
});

test("reloads resume, while declaring and in mid-round", async (t) => {
  const world = await foundry.world(t);
  await world.gm.click("Begin Combat");
  await world.willRoll(2, 3, 4, 6, 3, 5, 9);
  await world.gm.declare(["Scimitar"], { moves: true, shown: "none" });
  await world.join("gm");
  await world.join("archer");
  await world.archer.declare(["Shortbow"], { moves: true });
  await world.wizard.declare(["Fireball"]);
  await world.gm.click("Call the round");
  await world.gm.click("Next Turn");

  await world.leave("gm");
  await world.archer.click("End Turn");
  assert.equal(await world.archer.notice(), "The GM who runs this fight is not connected.");
  await world.join("gm");
  assert.deepEqual(await world.gm.playOut(), [
    "Lia: Shortbow, Move",
    "Orin: Fireball",
    "Goblin 2: Scimitar, Move",
  ]);
  assert.deepEqual(await world.turns("start", 1), ["g1", "lia", "orin", "g2"]);
});

test("a player is not kept waiting by a GM who leaves before answering", async (t) => {
  const world = await foundry.world(t);
  const { archer } = world;
  await firstRound(world);
  await world.inspect(() => void server.lagging.set("gm", []));
  await archer.onStep("Lia", "Change action");
  await archer.declare(["Longsword"]);
  await world.leave("gm");
  await world.combat();
  assert.deepEqual(await archer.texts("[role=alert]"), ["The GM who runs this fight is not connected."]);
});

test("a double click on Declare is one change of mind", async (t) => {
  const world = await foundry.world(t);
  const { archer } = world;
  await firstRound(world);
  await archer.onStep("Lia", "Change action");
  await archer.enter({ "pick.0": "Longsword" });
  await archer.run(() => {
    for (const _ of [1, 2]) document.querySelector(".roundcall-offer [type=submit]").click();
  });
  assert.deepEqual(
    (await world.lastRequest()).events.map(({ type }) => type),
    ["change"],
  );
});

test("open forms close when the combat ends, or goes back to Foundry's initiative", async (t) => {
  const { gm, archer } = await foundry.world(t);
  const forms = async () => (await archer.texts(".roundcall-offer")).length;
  await gm.click("Begin Combat");
  assert.equal(await forms(), 1);
  await gm.click("Use Foundry's initiative");
  await gm.answer();
  assert.equal(await forms(), 0);
  await gm.click("Use Roundcall");
  await archer.click("Declare early");
  assert.equal(await forms(), 1);
  await gm.run(() => parent.server.write("gm", "deleteCombat", {}));
  assert.equal(await forms(), 0);
});

test("a step stays open when Foundry redraws its tracker", async (t) => {
  const world = await foundry.world(t);
  await firstRound(world);
  await world.gm.run(() => document.querySelector(".roundcall-step:last-child summary").click());
  await world.gm.run(() => ui.combat.render());
  assert.deepEqual(await world.gm.texts("details[open] strong"), ["Goblin 1", "Goblin 2"]);
});

test("two GMs who click at once cause one round, from one browser", async (t) => {
  const world = await foundry.world(t, { users: ["gm", "assistant", "archer", "wizard"] });
  const together = (method) =>
    world.inspect((name) => {
      for (const user of ["assistant", "gm"]) frames[user].ui.combat.viewed[name]();
    }, method);
  const calls = () =>
    world.inspect(() => server.calls.splice(0).map(({ user, body }) => `${user} ${body?.view ?? "gm"}`));
  await together("startCombat");
  await world.willRoll(2, 3, 4, 6, 3, 5, 9);
  await world.gm.declare(["Scimitar"], { moves: true });
  await world.archer.declare(["Shortbow"], { moves: true });
  await world.wizard.declare(["Fireball"]);
  await world.assistant.click("Call the round");
  assert.ok((await calls()).every((call) => call.startsWith("gm ")));
  await together("nextTurn");
  assert.deepEqual(await calls(), ["gm both"]);
  assert.equal(await world.assistant.current(), "Lia: Shortbow, Move");
  await world.assistant.setHp("orin", 20);
  assert.equal((await world.lastRequest()).events.filter(({ type }) => type === "damage").length, 1);
  assert.equal(await world.inspect(() => server.data.messages.length), 1);
});

test("a GM in another browser is told so, and can take over from the next round", async (t) => {
  const world = await foundry.world(t);
  await firstRound(world);
  await world.join("gm", { browser: "laptop" });
  const { gm } = world;
  await gm.click("Next Turn");
  await gm.frame.waitForFunction(() => document.querySelector("#notifications li"), null, { polling: 100 });
  assert.match(await gm.notice(), /another browser/);
  assert.deepEqual(namesIn(await gm.steps()), ORDER);
  await gm.click("Take over");
  await gm.answer();
  for (const _ of ORDER) await gm.click("Next Turn");
  assert.equal(await gm.title(), "Round 2: declare");
});

test("the settings come from the service, and its options reach the request", async (t) => {
  const world = await foundry.world(t);
  const { gm } = world;
  await gm.openSettings();
  const rulesets = await foundry.service.rulesets();
  const names = rulesets.map(({ name }) => name);
  assert.deepEqual(await gm.texts("[name=ruleset] option"), names);
  await gm.enter({ address: ` ${foundry.service.url.replace("http://", "")}/docs ` });
  await gm.click("Test connection");
  assert.deepEqual(await gm.texts("[role=status]"), [
    `Connected. The service offers ${names.length} rule sets.`,
  ]);
  await gm.picture("settings");
  await gm.enter({ "[data-option=monster_dice]": "average", "[data-option=dice][data-die=slow]": 20 });
  await gm.click("Save", ".application");
  await firstRound(world);
  assert.deepEqual((await world.lastRequest()).options, {
    edition: "2024",
    monster_dice: "average",
    dice: { slow: 20 },
  });
  // The goblins' average d4 + d6 is 6; Lia rolls 2 + 3, and Orin 4.
  assert.deepEqual(await gm.texts(".roundcall-panel .roundcall-score"), ["4", "5", "6"]);
  assert.equal(await world.inspect(() => server.rolls.at(-1).sides), 20);
});

test("Test connection explains a missing key, and players cannot read the key", async (t) => {
  const locked = await startService({ env: { ROUNDCALL_API_KEYS: KEY } });
  t.after(locked.stop);
  const world = await foundry.world(t, { settings: { address: locked.url } });
  const { gm, archer } = world;
  assert.match(await gm.notice(), /Test connection/);
  await gm.openSettings();
  await gm.click("Test connection");
  assert.match((await gm.texts("[role=status]"))[0], /wants an API key/);
  await gm.enter({ key: KEY });
  await gm.click("Save", ".application");
  await firstRound(world);
  assert.deepEqual(namesIn(await archer.steps()), ORDER);
  assert.equal(await archer.run(() => game.settings.get("roundcall", "key")), "");
  assert.ok(!(await world.inspect(() => server.received.archer)).includes(KEY));
});

test("Test connection tells CORS from a service that is down", async (t) => {
  const picky = await startService({ env: { ROUNDCALL_ALLOWED_ORIGINS: "https://foundry.example" } });
  t.after(picky.stop);
  const { gm } = await foundry.world(t, { users: ["gm"] });
  await gm.openSettings();
  const verdictOn = async (address) => {
    await gm.enter({ address });
    await gm.click("Test connection");
    return (await gm.texts("[role=status]"))[0];
  };
  assert.match(
    await verdictOn(picky.url),
    /CORS.*add http:\/\/127\.0\.0\.1:\d+ to ROUNDCALL_ALLOWED_ORIGINS/,
  );
  assert.match(await verdictOn(await nowhere()), /^Nothing answers.*running\.$/);
  assert.match(await verdictOn(await gm.run(() => location.origin)), /is not Roundcall/);
  assert.match(await verdictOn(""), /^Enter the service's address/);
});
