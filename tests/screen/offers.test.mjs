// Offers that no other test presses, and one of a kind that the screen has never heard of.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CREATURE_OFFERS } from "../../clients/js/offers/creatures.js";
import { PROMPTS } from "../../clients/js/offers/prompts.js";
import { ROUND_OFFERS } from "../../clients/js/offers/rounds.js";
import { STEP_OFFERS } from "../../clients/js/offers/steps.js";
import * as gm from "./headless.mjs";

const DRAGON = "Young Green Dragon";

async function fromMore(name) {
  await gm.click("More for the round");
  await gm.click(name);
  await gm.click("Close");
}

test("play goes on by one of a band, and back a step or a round with the wounds kept", async () => {
  await gm.calledSample();
  await gm.click("Next step");
  await fromMore("Only Goblin 1");
  assert.equal(gm.inPlay(), "Goblins 2–3");
  await gm.wound("Lia", 3);
  await fromMore("Previous step");
  assert.deepEqual([gm.inPlay(), gm.health("Lia")], ["Goblins 1–3", "30/33"]);
  await gm.click("End round");
  await fromMore("Previous round");
  assert.deepEqual([gm.texts("h1"), gm.health("Lia")], [["Round 1"], "30/33"]);
});

test("a step goes now, and a save is rolled by Roundcall", async () => {
  await gm.calledSample();
  await gm.atStep(DRAGON, "Go now");
  assert.equal(gm.inPlay(), DRAGON);
  await gm.wound("Lia", 33);
  while (!gm.all("save").length) await gm.click("Next step");
  await gm.click("Roll it");
  const { face } = gm.fight().request.events.at(-1);
  assert.match(gm.texts("check")[0], face >= 10 ? /^Death save passed/ : /^Death save failed/);
});

test("the GM overrules the wait for a readied action, and the limit of one change of mind", async () => {
  await gm.calledSample();
  await gm.atStep("Brakka", "Ready");
  await gm.submit("ready");
  await gm.atStep("Brakka", "Trigger anyway");
  assert.match(gm.textOf(gm.step("Brakka")), /Done/);
  for (const [control, from, to] of [
    ["Change action", "Fireball", "Fire Bolt"],
    ["Change anyway", "Fire Bolt", "Web"],
  ]) {
    await gm.atStep("Oswin", control, from);
    await gm.click(to);
    assert.equal(await gm.submit("actions"), "");
  }
  assert.match(gm.step("Oswin", "Web").props.class, /pending/);
});

test("one creature repeats, withdraws, and gets a use back", async () => {
  await gm.sample();
  await gm.declare(DRAGON, /^Poison Breath/);
  await gm.click("Call the round");
  await gm.pick(DRAGON);
  await gm.click(/^Spend Poison Breath/);
  await gm.click(/^Give back Poison Breath/);
  assert.equal(gm.creature(DRAGON).uses[0].left, 1);
  await gm.click("End round");
  await gm.pick("Lia");
  await gm.click("Same as last round");
  assert.deepEqual([gm.declared("Lia"), gm.declared("Brakka")], [["Shortbow", "Move"], []]);
  for (const action of ["Shortbow", "Move"]) await gm.click(`Remove ${action}`);
  assert.ok(gm.store.viewer().awaited().includes("Lia"));
  await gm.click("Does nothing");
  assert.deepEqual(gm.declared("Lia"), ["No action"]);
});

const OPTIONS = [
  { value: 1, label: "North" },
  { value: 2, label: "South" },
];
const FIELDS = [
  { name: "way", label: "Way", type: "choice", required: true, options: OPTIONS },
  { name: "miles", label: "Miles", type: "number", min: 1, max: 9, when: { field: "way", values: [2] } },
  { name: "walls", label: "Walls", type: "several", options: [{ value: "ice", label: "Ice" }] },
  { name: "cry", label: "Cry", type: "text", more: true },
  { name: "mounted", label: "Mounted", type: "switch", value: true },
];
const flee = (fields) => ({
  id: "flee",
  label: "Flee",
  fields,
  commands: (fled) => [{ type: "own", set: { fled } }],
});
const asking = () => [{ id: "rout", key: "rout", ids: [], title: "Rout", text: "", offers: [flee(FIELDS)] }];

for (const [where, makers, maker] of [
  ["a creature", CREATURE_OFFERS, () => flee(FIELDS)],
  ["a step", STEP_OFFERS, () => flee(FIELDS)],
  ["the round", ROUND_OFFERS, () => flee(FIELDS)],
  ["a prompt", PROMPTS, asking],
]) {
  test(`a new offer for ${where} is drawn, with a field of each type`, async (t) => {
    makers.push(maker);
    t.after(() => makers.pop());
    await gm.calledSample();
    await gm.click(/^Flee/);
    assert.equal(gm.field("Miles"), undefined);
    await gm.type("Way", 2);
    await gm.click("Ice");
    assert.match(await gm.submit("flee", { way: "2", miles: "ten" }), /whole number from 1 to 9/);
    assert.equal(await gm.submit("flee", { way: "2", miles: "3", cry: "Run!" }), "");
    assert.deepEqual(gm.fight().own.fled, { way: 2, miles: 3, walls: ["ice"], cry: "Run!", mounted: true });
  });
}

test("an invitation that phones cannot reach says what to do, and still has its link", async () => {
  await gm.open();
  await gm.click("Invite players");
  assert.match(gm.texts("out-of-reach")[0], /ARGS=--lan/);
  assert.match(gm.texts("link")[0], /^http:\/\/127\.0\.0\.1:\d+\/join#/);
});
