// The house-rules editor and its comparison, as a GM uses them.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { beforeEach, mock, test } from "node:test";
import { Client } from "../../clients/js/api/client.js";
import * as gm from "./headless.mjs";

const from = (path) => import(`../../clients/screen/${path}.js`);
const { closeDialog } = await from("controls/dialogs");
const { update } = await from("house-rules/editing");
const { keep, keptRules } = await from("house-rules/kept");
const { take } = await from("library/importing");
const { store } = await from("store/store");

const EXAMPLES = new URL("../../docs/gm/rules/examples/", import.meta.url);
const NORMAL = "Normal action: Dice";
const client = new Client({ url: gm.service.url });

let downloaded;
mock.method(URL, "createObjectURL", (blob) => {
  downloaded = blob;
});
document.createElement = () => ({ click() {} });
// The timer that lets go of a download would keep Node waiting for a minute.
const { setTimeout } = globalThis;
mock.method(globalThis, "setTimeout", (...given) => setTimeout(...given).unref());

/** Leaves of the editor only what the browser has stored, as a reload does. */
function forgetTheEditor() {
  closeDialog();
  update({ ready: false });
}

beforeEach(async () => {
  forgetTheEditor();
  await gm.open();
});

async function exported() {
  await gm.click("Export");
  return JSON.parse(await downloaded.text());
}

const shown = () => gm.textOf(gm.dialog());
const labelled = (tag, label) =>
  gm.all(tag, gm.dialog()).filter(({ props }) => (props["aria-label"] ?? props.label) === label);

/** Picks from a list of the open dialog, by what the option says. */
function choose(label, text) {
  const option = gm.all("option", gm.field(label, gm.dialog())).find((each) => gm.textOf(each) === text);
  return gm.type(label, option.props.value, gm.dialog());
}

/** By name, what a normal action rolls under each of the kept rules. */
function keptDice() {
  const { rules } = JSON.parse(localStorage.getItem("roundcall.house-rules"));
  return Object.fromEntries(rules.map(({ name, costs }) => [name, costs[0].add]));
}

test("heavy armour is slowed in one step, later under whichever end goes first", async () => {
  await gm.click("Try a sample fight");
  await gm.click("House rules");
  await gm.type("Slow down or speed up", "heavy armour");
  await gm.click("Oswin", labelled("div", "Heavy armour: who?")[0]);
  await gm.click("Keep and play");
  await gm.type("Oswin: action d12", "5");
  await gm.click("Call the round");
  assert.match(gm.textOf(gm.step("Oswin")), /d12 \(5\) \+ heavy armour 2 = 7/);

  await gm.click("House rules");
  await gm.type("Open or start from", "+standard");
  await gm.type("Slow down or speed up", "wizard");
  await gm.type("Wizard: by how much", "d4");
  assert.equal((await exported()).modifiers[0].add, "-d4");
  await choose("Wizard: later or earlier", "earlier");
  assert.equal((await exported()).modifiers[0].add, "d4");
});

test("Undo names rules that were chosen in mid-round, and the creature that was given their trait", async () => {
  await gm.click("Try a sample fight");
  await gm.click("Call the round");
  await gm.click("Next step");
  await gm.click("House rules");
  await gm.type("Slow down or speed up", "heavy armour");
  await gm.click("Oswin", labelled("div", "Heavy armour: who?")[0]);
  assert.equal(store.state.undo, "Edit: Oswin");
  await gm.click("Keep for next round");
  assert.equal(store.state.undo, "Change the rules");
});

test("phases are reordered and removed, the change is shown, and an unkept draft survives a reload", async () => {
  await gm.click("House rules");
  await gm.type("Open or start from", "+phased");
  await gm.click("Move up: Movement");
  const [a, b] = ["A", "B"].map((side) => gm.texts("li", labelled("ol", `A round under ${side}`)[0]));
  assert.equal(a[0], "Lia: Shortbow");
  assert.ok(b.indexOf("Young Green Dragon: Move") < b.indexOf("Lia: Shortbow"));
  assert.equal(a.filter((line) => line.startsWith("Goblin")).length, 1);
  assert.match(shown(), /the round's order changes/);

  forgetTheEditor();
  await gm.click("House rules");
  await gm.click("Remove: Melee");
  await gm.type("Without Melee, its actions go in", "missile");
  const { definition } = await client.ruleset(await exported());
  assert.deepEqual(
    definition.phases.map(({ name }) => name),
    ["bonus", "item", "movement", "missile", "spell", "special"],
  );
  assert.equal(definition.places.find(({ name }) => name === "melee").phase, "missile");
});

test("who goes next is set in a GM's words, and there are then no odds", async () => {
  await gm.click("Try a sample fight");
  await gm.click("House rules");
  assert.doesNotMatch(shown(), /Who goes next/);
  await gm.type("Open or start from", "+standard");
  await choose("Turns go", "To each side in turn");
  await choose("Who picks the next to act", "The side whose turn it is");
  await choose("Later rounds", "Follow on from the last turn");
  assert.match(shown(), /People choose who goes next, so there are no odds/);
  assert.equal(labelled("ol", "A round under B").length, 1);
  const { arrange, picks, later } = await exported();
  assert.deepEqual([arrange, picks, later], ["alternate", "side", "follow_on"]);
});

test("a slip gets one message at its row, and a blank page none", async () => {
  const said = () => {
    const [form, bar] = ["rules-form", "said"].map((name) => gm.all(name)[0]);
    return [...gm.texts("error", form), ...gm.texts("warning", form), ...gm.texts("error", bar)];
  };
  await gm.click("House rules");
  await gm.type("Slow action: Dice", "");
  assert.match(
    gm
      .all("rule-row")
      .flatMap((row) => gm.texts("warning", row))
      .join(),
    /Slow action has no dice/,
  );
  await gm.click("Undo");
  await gm.click("Add a kind of action");
  await gm.type("New kind of action: Dice", "d4");
  assert.equal(said().length, 1);
  await gm.type("Open or start from", "+");
  await gm.click("Discard them");
  assert.deepEqual(said(), []);
});

test("the editor has none of the format's words, under any rule set", async () => {
  const { vocabulary } = await client.ruleset("standard");
  const wordsOf = (value, name) =>
    typeof value === "object" && value
      ? Object.entries(value).flatMap(([key, each]) => wordsOf(each, key))
      : ["label", "description", "row", "group", "about", "why"].includes(name)
        ? [value]
        : [];
  const all = await client.rulesets();
  const entries = await Promise.all(all.map(({ id }) => client.ruleset(id)));
  const texts = [
    ...wordsOf(vocabulary),
    ...entries.flatMap(({ definition, idle }) => [...wordsOf(definition), ...Object.values(idle)]),
  ];
  assert.ok(texts.length > 300);
  assert.deepEqual(
    texts.filter((text) => /[_{]|\b(prices?|costs?|pay\w*|places?|rank\w*|tags?)\b/i.test(text)),
    [],
  );
});

test("the editor opens with what Options has set, and nothing set there overrules it", async () => {
  await gm.click("Try a sample fight");
  const ties = () => gm.field("Ties go to", gm.dialog()).props.current;
  const tiesInOptions = async (choice) => {
    await gm.click("Options");
    if (choice) await gm.type("Ties go to", choice);
    const set = ties();
    await gm.click("Change dice, phases and more…");
    return set;
  };
  await tiesInOptions("monsters");
  assert.equal(ties(), "monsters");
  await gm.click("Keep and play");
  await tiesInOptions("players");
  assert.equal(ties(), "players");
  await gm.type("Ties go to", "monsters");
  await gm.click("Keep and play");
  assert.equal(await tiesInOptions(), "monsters");
});

test("kept rules survive a new name, an edit in a second tab, and being deleted", async () => {
  const keepAs = async (name, dice) => {
    await gm.type("Name", name, gm.dialog());
    await gm.type(NORMAL, dice);
    await gm.click("Keep");
  };
  await gm.click("House rules");
  await keepAs("First", "d6");
  await keepAs("Second", "d10");
  // This is what Keep does in another tab.
  keep({ ...keptRules()[1], costs: [{ name: "normal", add: "d20" }] });
  await keepAs("Second", "d4");
  assert.deepEqual(keptDice(), { First: "d6", Second: "d20", "Second 2": "d4" });

  await gm.click("Delete");
  forgetTheEditor();
  assert.deepEqual(keptDice(), { First: "d6", Second: "d20" });
  await gm.click("House rules");
  await choose("Open or start from", "Second 2");
  await gm.click("Keep");
  assert.deepEqual(keptDice(), { First: "d6", Second: "d20", "Second 2": "d4" });
});

for (const [version, deleted] of [
  [1, []],
  [2, ["Thrown away"]],
]) {
  test(`kept rules of version ${version} open whole, with the draft that was left beside them`, async () => {
    const stored = JSON.parse(readFileSync(new URL(`house-rules-version-${version}.json`, import.meta.url)));
    for (const [key, text] of Object.entries(stored)) localStorage.setItem(key, text);
    await gm.click("House rules");
    const { definition } = await client.ruleset(await exported());
    assert.equal(definition.name, "Slow swords");
    assert.equal(definition.costs.find(({ name }) => name === "normal").add, "d10");
    assert.equal(definition.costs.find(({ name }) => name === "move").add, "d4");
    assert.deepEqual(keptDice(), { "Slow swords": "d10" });
    assert.deepEqual(
      labelled("optgroup", "Deleted").flatMap((group) => gm.texts("option", group)),
      deleted,
    );
  });
}

test("every example file opens in the editor, and is exported as the same rules", async () => {
  const meaningOf = async (rules) => {
    const { id, name, ...definition } = (await client.ruleset(rules)).definition;
    return definition;
  };
  for (const name of readdirSync(EXAMPLES)) {
    const text = readFileSync(new URL(name, EXAMPLES), "utf8");
    await take([new File([text], name)]);
    await gm.settled();
    await gm.click("Keep");
    assert.deepEqual(await meaningOf(await exported()), await meaningOf(JSON.parse(text)), name);
  }
});
