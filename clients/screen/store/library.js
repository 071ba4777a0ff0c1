// The library in the browser's storage. A change that cannot be stored is held until the page closes.

/** @import { Deleted, Entry, Library, Shelf } from "./library-format.js" */
import { isSame } from "../../js/objects.js";
import { parsed, Unreadable } from "../fight/saved.js";
import {
  beside,
  emptyLibrary,
  unwrappedLibrary,
  withId,
  withoutEntry,
  wrappedLibrary,
} from "./library-format.js";
import { merged } from "./merge.js";
import { redraw } from "./page.js";
import { kept } from "./storage.js";

export const LIBRARY = "roundcall.library";
export const MOST_DELETED = 50;

const state = {
  /** The stored text, and what it holds. */
  text: /** @type {string | undefined} */ (undefined),
  stored: emptyLibrary(),
  /** The same, with any changes that could not be stored. */
  library: emptyLibrary(),
  /** Why that text cannot be opened. Nothing is written over it while this is set. */
  unreadable: "",
  unsaved: false,
};

rereadLibrary();

/** Drawing asks for this often, so it never touches the storage. */
export function keptLibrary() {
  return state;
}

export function library() {
  return state.library;
}

/** Takes up what another tab has stored. */
export function rereadLibrary() {
  const text = kept.read(LIBRARY);
  if (text === state.text) return;
  try {
    const stored = text === undefined ? emptyLibrary() : unwrappedLibrary(parsed(text));
    const library = state.unsaved ? merged(state.stored, state.library, stored) : stored;
    Object.assign(state, { text, stored, library, unreadable: "" });
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const unreadable = `The library in this browser has been left as it is. ${error.message}`;
    Object.assign(state, { text, stored: emptyLibrary(), library: emptyLibrary(), unreadable });
  }
  redraw();
}

/**
 * It draws nothing: the click's `attempt` does, once all of its work is done.
 * @param {(library: Library) => Partial<Library> | undefined} change Given the library as it is stored now.
 * @param {{orNotAtAll?: boolean}} [how] Drop the change if it cannot be stored.
 * @returns {boolean} False if it could not be stored.
 */
export function changeLibrary(change, { orNotAtAll = false } = {}) {
  rereadLibrary();
  if (state.unreadable && orNotAtAll) return false;
  if (state.unreadable) throw new Unreadable(state.unreadable);
  const changes = change(state.library);
  if (!changes) return true;
  const library = { ...state.library, ...changes };
  const text = textOf(library);
  const isStored = kept.write(LIBRARY, text);
  if (isStored) Object.assign(state, { text, stored: library });
  if (isStored || !orNotAtAll) Object.assign(state, { library, unsaved: !isStored });
  return isStored;
}

/**
 * The library as JSON. Writing out a few hundred entries afresh would hold up the click.
 * @param {Library} library
 */
function textOf(library) {
  const fields = Object.entries(wrappedLibrary(library)).map(
    ([name, value]) =>
      `"${name}":${Array.isArray(value) ? `[${value.map(entryText)}]` : JSON.stringify(value)}`,
  );
  return `{${fields}}`;
}

/** @type {WeakMap<object, string>} An entry is replaced and never altered, so its JSON can be used again. */
const entryTexts = new WeakMap();

/** @param {object} entry */
function entryText(entry) {
  if (!entryTexts.has(entry)) entryTexts.set(entry, JSON.stringify(entry));
  return entryTexts.get(entry);
}

/**
 * @param {Shelf} shelf
 * @param {string} id
 */
export function deleteEntry(shelf, id) {
  changeLibrary((before) => {
    const user = shelf === "monsters" && encounterWith(before, id);
    if (!user) return afterDeleting(before, shelf, id);
    const name = withId(before.monsters, id)?.name;
    throw new Unreadable(`${name} is in “${user.name}”. Take it out of that encounter first.`);
  });
}

/**
 * The library with an entry moved to the list of those that can be brought back.
 * @param {Library} before
 * @param {Shelf} shelf
 * @param {string} id
 * @returns {Library}
 */
export function afterDeleting(before, shelf, id) {
  const entries = /** @type {Entry[]} */ (before[shelf]);
  const entry = withId(entries, id);
  if (!entry) return before;
  const deleted = [{ shelf, entry }, ...before.deleted].slice(0, MOST_DELETED);
  return { ...before, [shelf]: withoutEntry(entries, id), deleted };
}

/**
 * An encounter brings back its monsters too.
 * @param {Deleted} wanted
 */
export function bringBack(wanted) {
  changeLibrary((before) => {
    const found = before.deleted.find((each) => isSame(each, wanted));
    if (!found) return undefined;
    const bands = /** @type {Partial<Library["encounters"][number]>} */ (found.entry).monsters ?? [];
    const monsters = bands
      .filter(({ sheet }) => !withId(before.monsters, sheet))
      .flatMap(({ sheet }) => before.deleted.find(({ entry }) => entry.id === sheet) ?? []);
    return [...new Set([found, ...monsters])].reduce(afterBringingBack, before);
  });
}

/**
 * @param {Library} before
 * @param {Deleted} back
 * @returns {Library}
 */
function afterBringingBack(before, back) {
  const entries = before[back.shelf];
  const deleted = before.deleted.filter((each) => each !== back);
  return { ...before, [back.shelf]: [...entries, beside(entries, back.entry)], deleted };
}

/**
 * @param {Library} library
 * @param {string} id A monster's.
 */
export function encounterWith({ encounters }, id) {
  return encounters.find(({ monsters }) => monsters.some(({ sheet }) => sheet === id));
}
