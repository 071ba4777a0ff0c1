// The editor's state: the draft, what the service says of it, and opening, keeping and deleting rules.

/** @import * as Api from "../../js/types.js" */
/** @import { Fault } from "../../js/front-end.js" */
/** @import { Definition, Vocabulary } from "./draft.js" */
/** @import { Rules } from "./in-play.js" */
import { CommandError, FieldError, isRefusal, RoundcallError } from "../../js/front-end.js";
import { fits, isSame, present } from "../../js/objects.js";
import { isDialogOpen } from "../controls/dialogs.js";
import { parsed, Unreadable } from "../fight/saved.js";
import { catalogue } from "../store/catalogue.js";
import { worded } from "../store/errors.js";
import { keptFresh } from "../store/menus.js";
import { page, redraw, watch } from "../store/page.js";
import { client } from "../store/service.js";
import { kept } from "../store/storage.js";
import { changesFrom, DESCRIBING_FIELDS } from "./changes.js";
import { blank, withOptions, withRowsNamed } from "./draft.js";
import { exportFile } from "./files.js";
import { builtIn, isInPlay, optionsUnder, playEdited } from "./in-play.js";
import { deleteRules, freeNames, keep, keptAs, keptRules } from "./kept.js";

/**
 * What the service said of a draft.
 * @typedef {object} Checked
 * @property {Definition} draft
 * @property {Api.DefinedRuleset} [entry] Absent if the draft has errors, or the service did not answer.
 * @property {Fault[]} errors
 * @property {string} [failure]
 */

export const DIALOG = "house-rules";
const DRAFT = "roundcall.house-rules.draft";
const DRAFT_VERSION = 1;
const TYPING_PAUSE = 350;
/** What a blank page starts with, since rules need something to go by. */
const FIRST_ROLL = { roll: "d20", first: "highest" };

export const editor = {
  /** Whether there is a draft. Until then, the next four are empty. */
  ready: false,
  vocabulary: /** @type {Vocabulary} */ ({}),
  draft: /** @type {Definition} */ ({}),
  /** The whole definition that the draft extends. */
  base: /** @type {Definition} */ ({}),
  /** The draft as it was last opened or kept. Empty if nothing else holds these rules. */
  safe: /** @type {Definition} */ ({}),
  /** The kept rules that the draft is an edit of, as they were when it was opened. */
  opened: /** @type {Definition | undefined} */ (undefined),
  checked: /** @type {Checked | undefined} */ (undefined),
  /** The entry of the latest draft that had no errors. */
  entry: /** @type {Api.DefinedRuleset | undefined} */ (undefined),
  /** Earlier drafts, for Undo. */
  past: /** @type {Definition[]} */ ([]),
  /** The field being typed in. Its keystrokes are one undo, and are checked after a pause. */
  typingIn: "",
  /** Counts presses of "Try again". */
  tries: 0,
  /** Whether the draft would survive a reload. */
  stored: true,
  /** What the last button did. */
  status: "",
};

/** @param {Partial<typeof editor>} changes */
export function update(changes) {
  Object.assign(editor, changes);
  if (changes.draft) editor.stored = storeDraft();
  redraw();
}

export function isOpen() {
  return editor.ready && isDialogOpen(DIALOG);
}

export function hasUnkeptChanges() {
  return editor.ready && !isSame(editor.draft, editor.safe);
}

/**
 * @param {Definition} draft
 * @param {string} [typingIn] The field's id, while the GM is still typing.
 */
export function edit(draft, typingIn = "") {
  if (isSame(draft, editor.draft)) return update({ typingIn });
  const isSameEdit = typingIn && typingIn === editor.typingIn;
  if (page.refusal?.by === DIALOG) page.refusal = undefined;
  update({ draft, typingIn, status: "", past: isSameEdit ? editor.past : [...editor.past, editor.draft] });
}

/** Asks the service again, for the check and for the comparison. */
export function tryAgain() {
  update({ tries: editor.tries + 1 });
}

export function undo() {
  const draft = editor.past.at(-1);
  if (draft) update({ draft, past: editor.past.slice(0, -1), typingIn: "", status: "" });
}

/**
 * The draft as it is kept, played and exported.
 * @param {Definition} [draft]
 * @param {Parameters<typeof changesFrom>[3]} [how]
 */
export function definitionOf(draft = editor.draft, how = {}) {
  const { base, vocabulary } = editor;
  const id = draft.id ?? freeNames(draft).id;
  return changesFrom({ ...withRowsNamed(draft, base, vocabulary), id }, base, vocabulary, how);
}

/**
 * Starts new rules. They begin with the options that the fight has for that system.
 * @param {string} [id] A built-in rule set's. Absent, they start from nothing.
 */
export async function startFrom(id) {
  const { base, vocabulary } = await baseOf(id);
  const { name } = freeNames({ name: id ? `${base.name}, house rules` : "Our own system" });
  const own = { id: undefined, extends: id, name, summary: "", credit: "" };
  const fresh = present({ tie_breaks: [], ...base, ...own });
  const draft = id ? withOptions(fresh, optionsUnder(builtIn(id)), vocabulary) : { ...fresh, ...FIRST_ROLL };
  begin({ draft, safe: draft, base, vocabulary });
}

/**
 * Opens rules that are kept, in play or from a file. They never take the place of other kept rules.
 * What the fight has changed under Options is shown as an edit, so that the editor shows what is played.
 * @param {Definition} definition
 */
export async function openDefinition(definition) {
  const entry = await client.ruleset(definition).catch((error) => {
    if (!isRefusal(error)) throw error;
    throw new Unreadable(`Those house rules cannot be opened. ${worded(error.errors.slice(0, 3))}`);
  });
  const { base, vocabulary } = await baseOf(definition.extends);
  const isKept = isSame(keptAs(definition.id), definition);
  const words = Object.fromEntries(DESCRIBING_FIELDS.map((field) => [field, definition[field] ?? ""]));
  const names = isKept ? {} : freeNames({ id: definition.id, name: entry.name });
  const written = present({ ...entry.definition, ...words, extends: definition.extends, ...names });
  const draft = withOptions(written, isInPlay(definition.id) ? optionsUnder(definition) : {}, vocabulary);
  begin({ draft, safe: isKept ? draft : {}, base, vocabulary });
}

/**
 * Takes up the draft that was left unkept, or else these rules.
 * @param {Rules} rules
 */
export async function resumeOr(rules) {
  if (hasUnkeptChanges()) return;
  const left = /** @type {any} */ (parsed(kept.read(DRAFT) ?? ""));
  if (left?.version === DRAFT_VERSION && fits(left.draft, { name: "string", switches: {} })) {
    const { base, vocabulary } = await baseOf(left.draft.extends);
    begin({ draft: { ...blank(vocabulary), ...left.draft }, safe: {}, base, vocabulary });
    update({ status: "These are the changes that you had not kept." });
  } else await (typeof rules === "string" ? startFrom(rules) : openDefinition(rules));
}

/**
 * Keeps the draft. Rules that are in play are brought up to date in the fight too.
 * @param {{playing?: boolean}} [how]
 */
export async function keepDraft({ playing = false } = {}) {
  const { draft: typed, base, vocabulary } = editor;
  await insistOnNoErrors();
  const { names, remark } = keptUnder(typed);
  const draft = { ...withRowsNamed(typed, base, vocabulary), ...names };
  const definition = definitionOf(draft);
  let failure;
  try {
    keep(definition);
    // The GM may have typed on while the service was being asked.
    const now = editor.draft === typed ? draft : { ...editor.draft, id: draft.id };
    const past = editor.past.map((each) => ({ ...each, ...names }));
    update({ draft: now, safe: draft, opened: definition, past });
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    failure = `${error.message} Export them to keep them as a file.`;
  }
  const played = playing || isInPlay(definition.id) ? ` ${await playEdited(definition)}` : "";
  if (failure) throw new CommandError(failure + played);
  update({ status: `Kept “${definition.name}”.${remark}${played}` });
}

/**
 * The draft replaces only the rules that it was opened from, and only if neither has been renamed or changed
 * elsewhere since. Otherwise it is kept beside them.
 * @param {Definition} draft
 */
function keptUnder(draft) {
  const name = draft.name.trim();
  const there = keptAs(draft.id);
  if (!there) return { names: freeNames({ id: draft.id, name }), remark: "" };
  if (there.name !== name) return { names: freeNames({ name }), remark: ` “${there.name}” is kept too.` };
  if (isSame(there, editor.opened)) return { names: { id: draft.id, name }, remark: "" };
  return { names: freeNames({ name }), remark: ` Another tab has changed “${name}”, so both are kept.` };
}

export async function exportDraft() {
  const { draft } = editor;
  await insistOnNoErrors();
  update({ status: `Exported as ${exportFile(definitionOf(draft))}.` });
}

export function deleteKept() {
  const { draft } = editor;
  const { name } = keptAs(draft.id) ?? draft;
  deleteRules(draft.id);
  const inPlay = isInPlay(draft.id) ? " This fight goes on with its own copy." : "";
  const wayBack = "To have them back, press Keep, or find them later under “Open or start from…”.";
  update({ draft, safe: draft, status: `Deleted “${name}”.${inPlay} ${wayBack}` });
}

/** Has the service check the draft. Its errors are shown and thrown. */
async function insistOnNoErrors() {
  const { draft } = editor;
  const name = draft.name.trim();
  const others = [...catalogue.rulesets, ...keptRules().filter(({ id }) => id !== draft.id)];
  if (!name) throw new FieldError("name", "Give these rules a name.");
  if (others.some((each) => each.name === name))
    throw new FieldError("name", "Other rules already have this name. Choose another.");
  const checked = await check(draft);
  showChecked(checked);
  if (!checked.entry) throw new CommandError(checked.failure ?? "Mend what is marked in red first.");
}

/** @param {Pick<typeof editor, "draft" | "safe" | "base" | "vocabulary">} start */
function begin(start) {
  const fresh = { checked: undefined, entry: undefined, past: [], typingIn: "", status: "" };
  update({ ...start, ...fresh, opened: keptAs(start.draft.id), ready: true, tries: editor.tries + 1 });
}

/** @param {string | undefined} id */
async function baseOf(id) {
  const entry = await client.ruleset(builtIn(id ?? catalogue.rulesets[0].id));
  const vocabulary = /** @type {Vocabulary} */ (entry.vocabulary);
  return { vocabulary, base: id ? /** @type {Definition} */ (entry.definition) : blank(vocabulary) };
}

function storeDraft() {
  const left = hasUnkeptChanges() ? JSON.stringify({ version: DRAFT_VERSION, draft: editor.draft }) : "";
  return kept.write(DRAFT, left) || !left;
}

/**
 * @param {Definition} draft
 * @returns {Promise<Checked>}
 */
async function check(draft) {
  try {
    return { draft, entry: await client.ruleset(definitionOf(draft, { everyRow: true })), errors: [] };
  } catch (error) {
    if (isRefusal(error)) return { draft, errors: error.errors };
    if (error instanceof RoundcallError) return { draft, errors: [], failure: error.message };
    throw error;
  }
}

/** @param {Checked | undefined} checked */
function showChecked(checked) {
  if (checked) update({ checked, entry: checked.entry ?? editor.entry });
}

watch(
  keptFresh(
    () => (isOpen() ? [editor.draft, editor.tries] : undefined),
    async () => {
      const { draft, typingIn } = editor;
      if (typingIn) await new Promise((resume) => setTimeout(resume, TYPING_PAUSE));
      return isSame(draft, editor.draft) ? check(draft) : undefined;
    },
    showChecked,
  ),
);
