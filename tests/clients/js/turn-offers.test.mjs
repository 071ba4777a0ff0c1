// What a turn brings, as offers: spells, reminders and shapes. Each is pressed, checked and undone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { actionFields, chosen, missingFields, ProblemError } from "../../../clients/js/front-end.js";
import { LIA, ORC, OSWIN, seatOf, tableWith } from "./table.mjs";

const oswin = seatOf("oswin");
const SLOTS = [2, 3].map((slot) => ({ name: `Level ${slot} slots`, slot, max: 1 }));
const CASTER = { ...OSWIN, initiative: 20, uses: SLOTS, spell_save_dc: 14 };
const FOE = { ...ORC, initiative: 5 };
const slotsLeft = (table) => table.creature("oswin").uses.map(({ left }) => left);

/** Oswin goes first, under rules in which every spell costs the same. */
async function casting(actions, request) {
  const table = await tableWith({ ruleset: "standard", combatants: [CASTER, FOE], ...request });
  await table.call({ oswin: actions });
  await table.front.loadMenus();
  return table;
}

test("a player declares just Spell, says which on their turn, and keeps their place", async () => {
  const table = await tableWith({ ruleset: "action_dice", combatants: [CASTER, FOE], seed: "s" });
  await table.press("declare", "oswin", { actions: "Spell" }, oswin);
  await table.press("total", "oswin", { total: 0 }, oswin);
  await table.call({ orc: "Greataxe" });
  await table.press("which", "oswin", { choice: "Fireball" }, oswin);
  assert.deepEqual(table.order(), ["Oswin: Fireball", "Orc: Greataxe"]);
  assert.deepEqual(table.front.viewer(oswin).prompts(), []);
  await table.press("undo");
  await table.press("whichNamed", "oswin", { name: "shatter" }, oswin);
  assert.equal(table.order()[0], "Oswin: Shatter");
});

test("where a spell's level is its place, only spells that can be cast at that level are offered", async () => {
  const table = await tableWith({ combatants: [CASTER] });
  const missing = (level) =>
    missingFields(table.front.viewer().menu(["oswin"]), [{ type: "spell", level }]).map(
      ({ field }) => field.name,
    );
  assert.deepEqual([missing(undefined), missing(0), missing(2)], [["level"], [], []]);
  await table.call({ oswin: [{ type: "spell", level: 2 }] });
  await table.front.loadMenus();
  const { options } = table.offer("which", "oswin", oswin).fields[0];
  assert.deepEqual(
    options.map(({ label }) => label),
    ["Hold Person"],
  );
});

test("Hold Person takes one tap, and its target is asked to save as its turn ends", async () => {
  const table = await casting("Hold Person");
  await assert.rejects(
    table.press("touches", "oswin", { targets: ["nobody"] }, oswin),
    /Who failed the save/,
  );
  await table.press("touches", "oswin", { targets: ["orc"] }, oswin);
  await table.press("done", "oswin", {}, oswin);
  assert.deepEqual(
    [table.creature("orc").conditions, table.creature("oswin").concentration, slotsLeft(table)],
    [["paralyzed"], "Hold Person", [0, 1]],
  );
  if (table.inPlay()) await table.press("next");
  const [{ title, text }] = table.front.viewer().prompts();
  assert.deepEqual([title, /DC 14/.test(text)], ["Wisdom save", true]);
  await table.press("save", "orc", { total: 14 });
  assert.deepEqual(table.creature("orc").conditions, []);
  await table.press("undo");
  assert.deepEqual(table.creature("orc").conditions, ["paralyzed"]);
});

test("a higher slot is picked while declaring, or when saying which", async () => {
  const table = await casting("Spell");
  await table.press("whichHigher", "oswin", { choice: "Hold Person", level: 3 }, oswin);
  await table.press("endRound");
  assert.deepEqual(slotsLeft(table), [1, 0]);
  await table.front.loadMenus();
  const menu = table.front.viewer(oswin).menu(["oswin"]);
  const actions = [{ type: "spell", spell: "Hold Person" }];
  assert.equal(chosen(menu, [{ ...actions[0], level: 2 }]).choices[0].label, "Hold Person");
  assert.deepEqual(actionFields(menu, actions, 0)[0].options, [{ value: 2, label: "Level 2 (1 left)" }]);
});

test("a spell whose own slots are spent is cast with the next one up, in one tap", async () => {
  const table = await tableWith({ combatants: [{ ...CASTER, uses: [{ ...SLOTS[0], left: 0 }, SLOTS[1]] }] });
  const menu = await table.front.menu(["oswin"], oswin);
  await table.press("declare", "oswin", { actions: "Hold Person" }, oswin);
  await table.call();
  assert.deepEqual(table.order(), ["Oswin: Hold Person (level 3)"]);
  const higherStill = [{ type: "spell", spell: "Hold Person", level: 4 }];
  assert.equal(chosen(menu, higherStill).choices[0].label, "Hold Person");
});

test("a save DC is asked for once, and Undo takes back both it and the spell's effect", async () => {
  const table = await casting("Hold Person", { combatants: [{ ...OSWIN, initiative: 20 }, FOE] });
  const asked = () => table.offer("touches", "oswin").fields.map(({ name }) => name);
  await table.press("touches", "oswin", { targets: ["orc"], dc: 15 }, oswin);
  await table.press("undo");
  assert.deepEqual([table.creature("orc").conditions, asked()], [[], ["targets", "dc"]]);
  await table.press("redo");
  await table.press("endRound");
  assert.match(table.front.viewer().prompts()[0].text, /DC 15/);
  await table.call({ oswin: "Hold Person" });
  assert.deepEqual(asked(), ["targets"]);
});

test("where nobody declares, a player names their action on their turn", async () => {
  const table = await tableWith({ ruleset: "standard", combatants: [CASTER, FOE] });
  await table.call();
  await table.press("declareStep", "oswin", { actions: "Fireball" }, oswin);
  assert.equal(table.order()[0], "Oswin: Fireball");
});

test("concentration that starts on a spell's step belongs to that spell, whatever it is called", async () => {
  const table = await casting("Hold Person");
  await table.press("effect", "orc", { name: "Held", rounds: 10, concentration: "oswin" });
  await table.press("next");
  assert.ok(table.front.state.answer.effects.some(({ name }) => name === "Held"));
});

test("a spell is countered", async () => {
  const table = await casting("Fireball");
  await table.press("counter", "oswin");
  assert.deepEqual([table.order()[0], slotsLeft(table)], ["Oswin: Fireball (lost)", [1, 0]]);
  await table.press("undo");
  assert.equal(table.order()[0], "Oswin: Fireball");
});

test("a troll's regeneration is one click", async () => {
  const troll = { id: "troll", monster: "troll", initiative: 5, hp: { current: 50, max: 84 } };
  const table = await tableWith({ ruleset: "standard", combatants: [CASTER, troll] });
  await table.call();
  await table.press("next");
  await table.press("Heal 10", "troll");
  assert.equal(table.creature("troll").hp.current, 60);
  await table.press("undo");
  await table.press("skipReminder", "troll");
  assert.deepEqual([table.creature("troll").hp.current, table.front.viewer().prompts()], [50, []]);
});

test("a troll that was burned at 0 hit points is marked dead from its reminder", async () => {
  const troll = { id: "troll", monster: "troll", initiative: 5 };
  const table = await tableWith({ ruleset: "standard", combatants: [CASTER, troll] });
  await table.call();
  await table.press("damage", "troll", { amount: 99 });
  await table.press("next");
  const [{ offers }] = table.front.viewer().prompts();
  await table.front.press(offers.find(({ label }) => label === "Dead").command);
  assert.deepEqual([table.creature("troll").conditions, table.front.viewer().prompts()], [["dead"], []]);
});

test("the short form gives an effect damage on each turn, which its player applies", async () => {
  const table = await tableWith({ ruleset: "standard", combatants: [{ ...LIA, initiative: 1 }, FOE] });
  await table.call();
  const burning = { name: "Burning", rounds: 3, each_turn: "start" };
  await assert.rejects(table.press("effect", "lia", burning), /what happens on each turn/);
  await table.press("effect", "lia", { ...burning, damage: "1d6 fire" });
  await table.press("next");
  await table.press("applyAmount", "lia", { amount: 4 }, seatOf("lia"));
  assert.deepEqual([table.creature("lia").hp.current, table.front.state.notice], [16, undefined]);
  await table.press("undo");
  await table.press("applyDamage", "lia", {}, seatOf("lia"));
  const { face } = table.front.state.answer.dice.find(({ sides }) => sides === 6);
  assert.equal(table.creature("lia").hp.current, 20 - face);
  assert.equal(table.front.state.notice, `Burning rolled ${face} on 1d6. Lia takes ${face} damage.`);
  await table.press("next");
  assert.equal(table.front.state.notice, undefined);
});

test("a druid becomes a bear, has its attacks, and changes back", async () => {
  const lia = seatOf("lia");
  const table = await tableWith({ combatants: [LIA, FOE] });
  await assert.rejects(table.press("transform", "lia", { into: "Brown Bare" }, lia), /Brown Bear/i);
  await table.press("transform", "lia", { into: "Brown Bear" }, lia);
  const { choices } = await table.front.menu(["lia"], lia);
  assert.deepEqual(
    [table.creature("lia").hp.max, choices.some(({ label }) => /Claws/.test(label))],
    [34, true],
  );
  await table.press("changeBack", "lia", {}, lia);
  assert.deepEqual([table.creature("lia").hp.max, table.creature("lia").form], [20, undefined]);
  await table.press("undo");
  assert.equal(table.creature("lia").form.name, "Brown Bear");
  await table.press("undo");
  assert.deepEqual([table.creature("lia").hp.max, table.creature("lia").form], [20, undefined]);
});

test("under 2024 Wild Shape asks for the druid's level", async () => {
  const table = await tableWith({ combatants: [LIA, FOE], srd: "5.2" });
  await assert.rejects(table.press("transform", "lia", { into: "Wolf" }), /Druid level/);
  await table.press("transform", "lia", { into: "Wolf", temp: 4 });
  assert.deepEqual(table.creature("lia").hp, { current: 20, max: 20, temp: 4 });
});

test("only the GM may trigger a readied action before its place, or replace a lost spell", async () => {
  const table = await tableWith();
  await table.call({ lia: "Shortbow", orc: "Greataxe", oswin: "Fireball" });
  await table.press("ready", "oswin", {}, oswin);
  assert.ok(!table.offers("oswin", oswin).some(({ id }) => id.startsWith("trigger")));
  await table.press("triggerAnyway", "oswin");
  assert.equal(table.order()[0], "Oswin: Fireball (done)");
  await table.press("undo");
  await table.press("undo");
  await table.press("damage", "oswin", { amount: 3 });
  await table.press("save", "oswin", { total: 1 });
  await assert.rejects(table.press("change", "oswin", { actions: "Dash" }, oswin), ProblemError);
  await table.press("changeAnyway", "oswin", { actions: "Dash" });
  assert.ok(table.order().includes("Oswin: Dash"));
});

test("going back a step keeps a trigger, a spell's effect and healing that came after it", async () => {
  const troll = { id: "troll", monster: "troll", initiative: 30, hp: { current: 50, max: 84 } };
  const first = { ...LIA, initiative: 40 };
  const table = await tableWith({ ruleset: "standard", combatants: [first, troll, CASTER, FOE] });
  await table.call({ oswin: "Hold Person" });
  await table.press("next");
  await table.press("Heal 10", "troll");
  await table.press("back");
  assert.deepEqual([table.inPlay(), table.creature("troll").hp.current], ["Lia", 60]);
  for (const _ of ["Lia", "Troll"]) await table.press("next");
  await table.press("touches", "oswin", { targets: ["orc"] });
  await table.press("back");
  assert.deepEqual([table.inPlay(), table.creature("orc").conditions], ["Troll", ["paralyzed"]]);

  const phased = await tableWith();
  await phased.call({ lia: "Shortbow", orc: "Greataxe", oswin: "Fireball" });
  await phased.press("ready", "orc");
  await phased.press("next");
  await phased.press("trigger", "orc");
  await phased.press("back");
  assert.deepEqual([phased.inPlay(), phased.order().includes("Orc: Greataxe (done)")], ["Lia", true]);
});

test("a player is told of an unknown form or an empty slot, though a monster keeps a secret", async () => {
  const caster = { ...CASTER, uses: [{ ...SLOTS[1], left: 1 }] };
  const table = await tableWith({ combatants: [caster, { ...FOE, secret: ["details"] }] });
  const reason = (...pressing) =>
    table.press(...pressing, oswin).then(assert.fail, (error) => table.front.explain(error, oswin));
  await table.press("declare", "oswin", { actions: "Hold Person" }, oswin);
  await table.press("withdraw", "oswin", {}, oswin);
  await table.press("spend", "oswin", {}, oswin);
  assert.match(
    await reason("declare", "oswin", { actions: "Fireball" }),
    /no level 3 slot left for Fireball\.$/,
  );
  assert.match(await reason("transform", "oswin", { into: "Brown Bare" }), /Brown Bear/i);
});
