// The screen's store and views in Node, against the real service. A view is a plain tree, so its buttons
// can be read and clicked without a browser.

import assert from "node:assert/strict";
import { after } from "node:test";
import { setImmediate as turn } from "node:timers/promises";
import { startService } from "../support/service.mjs";
import { submitView, viewsIn } from "./views.mjs";

const SAMPLE_FACES = {
  "Lia: action d4": 1,
  "Lia: move d6": 1,
  "Goblins 1–3: action d4": 2,
  "Oswin: action d12": 5,
  "Brakka: action d8": 4,
  "Brakka: move d6": 4,
  "Young Green Dragon: action d8": 6,
  "Young Green Dragon: move d6": 6,
};

export const service = await startService();
after(() => service.stop());

const stored = new Map();
globalThis.location = { href: `${service.url}/` };
globalThis.localStorage = {
  getItem: (key) => stored.get(key),
  setItem: (key, text) => stored.set(key, text),
};
globalThis.document = { getElementById: () => null, querySelector: () => null };

// Each test's fight gets the same seed, and so the same dice.
let draws = 0;
crypto.getRandomValues = (words) => {
  words.set(words.map(() => ++draws));
  return words;
};

// Imported late, since service.js reads the address as it loads.
const from = (path) => import(`../../clients/screen/${path}.js`);
const { FIGHT, resume } = await from("store/keeping");
const { rereadLibrary } = await from("store/library");
const { refreshCatalogue, refreshMenus } = await from("store/menus");
const { refreshOdds } = await from("store/odds");
const { frame } = await from("views/frame");
const { closeDialog, dialogs } = await from("controls/dialogs");
const { watch } = await from("store/page");
export const { page, show } = await from("store/page");
export const { select, spread } = await from("store/selection");
export const { store, answer, creature, fight, run } = await from("store/store");
export const { addCreatures } = await from("forms/adding");

/** Opens the screen as a browser that holds this saved fight would, or with none. */
export async function open(saved) {
  stored.clear();
  rereadLibrary();
  draws = 0;
  if (saved) stored.set(FIGHT, saved);
  closeDialog();
  select([]);
  spread.clear();
  show({ open: false });
  await resume();
  await settled();
}

export const saved = () => stored.get(FIGHT);

const sleepers = [];
watch(() => {
  for (const resume of sleepers.splice(0)) resume();
});

export async function settled() {
  do {
    // Sleep until something changes, as spinning would take the CPU from the service.
    if (page.busy || store.state.waiting) await new Promise((resume) => sleepers.push(resume));
    await turn();
    if (!page.open || store.state.waiting) continue;
    refreshCatalogue();
    refreshMenus();
    refreshOdds();
  } while (page.busy || store.state.waiting);
}

export function textOf(view) {
  if (typeof view === "string") return view;
  return view.props["aria-hidden"] ? "" : view.children.map(textOf).join("");
}

/** The views that have this tag or class. */
export function all(name, within = { tag: "body", props: {}, children: frame().flat(9).filter(Boolean) }) {
  return viewsIn(within, name);
}

export const texts = (name, within) => all(name, within).map(textOf);
const labelOf = (view) => view.props["aria-label"] ?? textOf(view);
const isEnabled = ({ props }) => !props.disabled && !props["aria-disabled"];
const isNamed = (name) => (view) => (name.test ? name.test(labelOf(view)) : labelOf(view) === name);

/** The labels of the buttons that can be clicked. */
export const offered = (within) => all("button", within).filter(isEnabled).map(labelOf);
export const pressed = (within) =>
  all("button", within)
    .filter(({ props }) => props["aria-pressed"] === true)
    .map(labelOf);

export const dialog = () => all("dialog").at(-1);
export const panel = () => all("creature")[0];
export const row = (name) => all("row").find(({ props }) => props["data-about"] === name);
export const step = (name, label = "") =>
  all("step").find(({ props }) => props["data-about"].startsWith(`${name}, ${label}`));

/** Clicks a button of the open dialog, or of the page. Fails if it is not offered, or is refused. */
export async function click(name, within = dialog()) {
  const button = all("button", within).filter(isEnabled).find(isNamed(name));
  assert.ok(button, `${name} is not among ${offered(within)}`);
  button.props.onclick();
  await settled();
  assert.equal(page.refusal, undefined);
}

/** Picks a creature by its row or its token. */
export function pick(name) {
  if (!fight().called) return click(name, row(name));
  return click(new RegExp(`^${name}( \\d+/\\d+.*)?$`), all("tokens")[0]);
}

/** The input or list that has this label. */
export function field(label, within) {
  const id = all("label", within).find(isNamed(label))?.props.for;
  return [...all("input", within), ...all("select", within)].find(
    (view) => (view.props["aria-label"] && isNamed(label)(view)) || (id && view.props.id === id),
  );
}

/** Types into a field that has no form, picks from a list, or flips a tick box. */
export async function type(label, value, within) {
  const found = field(label, within);
  assert.ok(found, `No field is labelled ${label}`);
  found.props.onchange({ target: { value: String(value) } });
  await settled();
}

/** Submits a form with these fields changed. Returns the errors that it then shows. */
export async function submit(id, typed = {}) {
  const find = () => all("form").find(({ props }) => props.id === id);
  const form = find();
  assert.ok(form, `There is no form ${id}`);
  await submitView(form, typed, dialogs);
  await settled();
  return page.refusal ? texts("error", find()).join(" ") : "";
}

export async function addMonsters(name) {
  assert.equal(await submit("monsters-form", { name }), "");
}

export async function addPlayer(combatant) {
  await addCreatures([{ combatant: { kind: "player", ...combatant } }]);
  await settled();
}

export async function sample(ruleset) {
  await open();
  await click("Try a sample fight");
  if (ruleset) await type("Rule set", ruleset);
}

export async function wound(name, amount, as) {
  await pick(name);
  assert.equal(await submit("wound", { amount, as }), "");
}

export async function edit(name, typed) {
  await pick(name);
  await click("Edit");
  return submit("creature", typed);
}

export async function declare(name, ...choices) {
  for (const choice of choices) await click(choice, row(name));
}

/** The sample under action dice: Lia 0, goblins 2, Oswin 5, Brakka 8, the dragon 12. */
export async function calledSample() {
  await sample();
  for (const [die, face] of Object.entries(SAMPLE_FACES)) await type(die, face);
  await click("Call the round");
}

/** Opens a step, and gives what can be done to it. */
export async function controlsOf(name, label) {
  await click(name, step(name, label));
  return offered(all("step-controls", step(name, label))[0]);
}

export async function atStep(name, control, label) {
  await controlsOf(name, label);
  await click(control, step(name, label));
}

export const declared = (name) => pressed(row(name));
export const rows = () => all("row").map(({ props }) => props["data-about"]);

/** Hit points as the creature's token or row shows them. */
export function health(name) {
  const token = all("token").find((view) => labelOf(view).startsWith(`${name} `));
  const shown = token ? labelOf(token) : row(name) && texts("health", row(name))[0];
  return shown?.match(/\d+\/\d+/)[0];
}

const nameIn = (view) => texts("name", view)[0];
export const names = () => all("step").map(nameIn);
/** Each row of the order, as "name: label". */
export const order = () => all("step").map((view) => `${nameIn(view)}: ${texts("deed", view)}`);
export const inPlay = () => names()[all("step").findIndex(({ props }) => props["aria-current"])];

/** The first prompt of that kind. */
export function prompt(id) {
  const found = all("prompt").find(({ props }) => props.class.split(" ").includes(id));
  assert.ok(found, `There is no prompt for ${id}`);
  return found;
}

/** Submits the form that a prompt has in place. */
export function answerPrompt(id, typed) {
  return submit(all("form", prompt(id))[0].props.id, typed);
}

/** Types a total, or a death save's face, into the first open save. */
export const save = (total) => answerPrompt("save", { total, face: total });

/** Picks a creature, and gives the tags under its name. */
export async function marksOf(name) {
  await pick(name);
  return texts("tag", all("standing", panel())[0]);
}
