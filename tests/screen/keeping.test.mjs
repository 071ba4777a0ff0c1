import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as gm from "./headless.mjs";

const { importFight } = await import("../../clients/screen/store/fights.js");

const DRAGON = "Young Green Dragon";
// Each was saved by the screen of its version. Never regenerate one: every later release must open it as it is.
const frozen = (name) => readFileSync(new URL(`fight-version-${name}.json`, import.meta.url), "utf8");
const statuses = () =>
  gm.all("step").map((step, index) => [gm.names()[index], ...gm.texts("status", step)].join(": "));

test("version 1, after a lost spell, opens whole and is not rewritten until it changes", async () => {
  await gm.open(frozen("1"));
  assert.deepEqual(gm.texts("h1"), ["Round 2"]);
  assert.match(gm.textOf(gm.step("Oswin")), /Fireball.*Lost/);
  assert.match(gm.textOf(gm.step("Brakka")), /Bless, through round 4/);
  assert.match(gm.textOf(gm.step(DRAGON)), /Secret/);
  assert.equal(gm.saved(), frozen("1"));
  await gm.click("End round");
  assert.equal(JSON.parse(gm.saved()).version, 2);
  assert.equal(gm.health("Oswin"), "7/27");
  const buttons = gm.offered(gm.row(DRAGON));
  assert.deepEqual(buttons, [...new Set(buttons)]);
  assert.deepEqual(gm.offered(gm.row("Lia")), ["Lia", "Shortbow", "Rapier", "Dagger", "Move", "Other…"]);
});

test("version 1, in mid-round, keeps its wounds, healing, fallen, newcomer and readied action", async () => {
  await gm.open(frozen("1-mid-round"));
  assert.deepEqual(statuses(), [
    "Lia: Readied",
    "Goblin 3",
    "Oswin: Cancelled",
    "Wolf",
    "Brakka: Cancelled",
    DRAGON,
    "Oswin",
    "Brakka",
  ]);
  assert.deepEqual(["Brakka", "Oswin", DRAGON, "Wolf"].map(gm.health), ["0/49", "4/27", "116/136", "11/11"]);
  await gm.wound("Goblin 2", 7);
  await gm.click("End round");
  assert.deepEqual(gm.rows(), [DRAGON, "Goblin 3", "Wolf", "Brakka", "Lia", "Oswin"]);
  assert.match(gm.textOf(gm.row("Brakka")), /Unconscious/);
  assert.match(gm.textOf(gm.row(DRAGON)), /Bane, until this round ends/);
  assert.ok(gm.field(/: recharge/, gm.row(DRAGON)), "the breath was spent");
});

test("version 1, while declaring, keeps its dice, its announcement and what it would repeat", async () => {
  await gm.open(frozen("1-declaring"));
  assert.match(String(gm.declared("Lia")), /^Keep holding/);
  assert.equal(gm.field(/^Wolf: action/).props.current, "3");
  assert.ok(gm.pressed().includes("Announce monsters"));
  await gm.click("Repeat last round");
  assert.deepEqual(["Oswin", "Goblins 2–3"].map(gm.declared), [["Fireball"], ["Scimitar"]]);
  assert.deepEqual(gm.texts("error"), []);
});

test("version 2 opens whole, in mid-round", async () => {
  await gm.open(frozen("2"));
  assert.deepEqual(gm.texts("h1"), ["Round 2"]);
  assert.deepEqual(statuses(), ["Lia: Done", "Goblins 2–3", "Brakka", "Oswin", DRAGON]);
  assert.deepEqual(["Oswin", DRAGON].map(gm.health), ["15/27", "106/136"]);
  assert.match(gm.texts("save")[0], /^Concentration save\./);
  await gm.save(3);
  assert.doesNotMatch(gm.textOf(gm.step(DRAGON)), /Restrained/);
});

// What each file's events and carry did, in rounds whose order has since been corrected.
const FORD = {
  hp: { Bo: 20, Ogre: 40 },
  conditions: { Ana: "poisoned" },
  effects: ["Bless"],
  uses: { Ana: ["Second Wind", 1] },
};
const IN_MID_ROUND = {
  phased: FORD,
  smite: FORD,
  "srd-only": {
    hp: { Troll: 0, Bo: 0, Oswin: 21 },
    conditions: { Dragon: "stunned", Bo: "unconscious" },
    effects: ["Bless", "Stunning Strike"],
  },
  "edition-only": { hp: { Ogre: 0, Lia: 12 }, conditions: { Ogre: "dead" }, effects: ["Bane"] },
};

for (const [name, { hp, conditions, effects, uses = {} }] of Object.entries(IN_MID_ROUND)) {
  test(`version 2, ${name}, opens with every wound, condition, effect and use`, async () => {
    await gm.open(frozen(`2-${name}`));
    for (const [id, current] of Object.entries(hp)) assert.equal(gm.creature(id).hp.current, current);
    for (const [id, has] of Object.entries(conditions)) assert.ok(gm.creature(id).conditions.includes(has));
    for (const effect of effects)
      assert.ok(
        gm.answer().effects.some((each) => each.name === effect),
        effect,
      );
    for (const [id, use] of Object.entries(uses))
      assert.deepEqual(
        gm.creature(id).uses.map((each) => [each.name, each.left]),
        [use],
      );
  });
}

test("a round that an earlier release saved asks the GM, once, to check whose turn it is", async () => {
  await gm.open(frozen("2"));
  assert.match(gm.texts("alert")[0], /whose turn it is/);
  await gm.click("Dismiss");
  assert.deepEqual(gm.all("alert"), []);
  await gm.click("Next step");
  await gm.open(gm.saved());
  assert.deepEqual(gm.all("alert"), []);
});

test("a newer or damaged file is refused, and the fight in hand stays", async () => {
  await gm.open(frozen("1"));
  const [one, two] = ["1", "2"].map((name) => JSON.parse(frozen(name)));
  const files = [
    [{ ...two, version: 3 }, /newer Roundcall/],
    [{ ...two, store: { ...two.store, fight: {} } }, /damaged/],
    [{ ...one, sheets: [] }, /damaged/],
    [{ ...one, request: { ...one.request, combatants: [null] } }, /damaged/],
    [{ ...one, request: { ...one.request, ruleset: "chess" } }, /cannot be run/],
    [{}, /not a fight/],
  ];
  for (const [json, cause] of files) await assert.rejects(importFight(json), cause);
  assert.equal(gm.saved(), frozen("1"));
});
