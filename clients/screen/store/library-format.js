// What the library holds, and its stored format. Every version must open in every later release.

import { randomId } from "../../js/api/random.js";
/** @import * as Api from "../../js/types.js" */
import { fits, present, without } from "../../js/objects.js";
import { Unreadable } from "../fight/saved.js";
import { numbered } from "../names.js";
import { fromVersion1 } from "./library-version-1.js";

/**
 * @typedef {object} Sheet A player or a monster, apart from any fight.
 * @property {string} id A creature that is made from it has this as its origin.
 * @property {string} name
 * @property {Partial<Api.Combatant>} combatant
 * @property {Api.Figure[]} figures
 * @property {Record<string, string[]>} [imported] The names in each of its lists, as its last import gave them.
 * @property {boolean} [away] A player who is left out of new fights.
 *
 * @typedef {object} Band One line of an encounter.
 * @property {string} name
 * @property {string} [sheet] The id of one of the GM's monsters. Without it, the name is of one in the SRD.
 * @property {number} count
 * @property {boolean} shareDice
 * @property {boolean} [hidden]
 *
 * @typedef {{id: string, name: string, monsters: Band[]}} Encounter
 * @typedef {{id: string, name: string, summary: string, saved: unknown, finished?: boolean, empty?: boolean}} SetAside
 * @typedef {{id: string, name: string}} Entry
 * @typedef {(typeof SHELVES)[number]} Shelf
 * @typedef {{shelf: Shelf, entry: Entry}} Deleted
 * @typedef {{party: Sheet[], monsters: Sheet[], encounters: Encounter[], fights: SetAside[], deleted: Deleted[]}} Library
 */

export const SHELVES = /** @type {const} */ (["party", "monsters", "encounters", "fights"]);

const FORMAT = "roundcall-library";
const VERSION = 2;
const DAMAGED = "That library is damaged: part of it is missing or of the wrong kind.";
const SHEET = {
  name: "string",
  combatant: { "uses?": [{ name: "string" }] },
  figures: [{ section: "string", name: "string", text: "string" }],
};
const SHAPES = {
  party: SHEET,
  monsters: SHEET,
  encounters: { name: "string", monsters: [{ name: "string", count: "number" }] },
  fights: { name: "string", summary: "string", saved: {} },
};

/** @returns {Library} */
export function emptyLibrary() {
  return { party: [], monsters: [], encounters: [], fights: [], deleted: [] };
}

/** @param {Library} library */
export function wrappedLibrary(library) {
  return { format: FORMAT, version: VERSION, ...library };
}

/** @param {any} json */
export function claimsToBeALibrary(json) {
  return json?.format === FORMAT;
}

/**
 * A library or a backup, of any version.
 * @param {any} json
 * @returns {Library}
 */
export function unwrappedLibrary(json) {
  if (json?.version > VERSION)
    throw new Unreadable("That library was saved by a newer Roundcall. Update this one to open it.");
  if (!claimsToBeALibrary(json) || !SHELVES.every((shelf) => fits(json[shelf], [SHAPES[shelf]])))
    throw new Unreadable(DAMAGED);
  const { party, monsters, encounters, fights, deleted } = json.version === 1 ? fromVersion1(json) : json;
  const library = { party, monsters, encounters, fights, deleted };
  const isWhole =
    SHELVES.every((shelf) => fits(library[shelf], [{ id: "string" }])) &&
    fits(deleted, [{ shelf: "string" }]) &&
    deleted.every((/** @type {Deleted} */ { shelf, entry }) => isEntryOf(shelf, entry));
  if (!isWhole) throw new Unreadable(DAMAGED);
  return library;
}

/**
 * The fight that was in hand when a backup was made. Version 1 lists it last among those set aside.
 * @param {any} json A backup that `unwrappedLibrary` has read.
 * @param {Library} library What it read.
 * @returns {SetAside | undefined}
 */
export function fightInHandOf(json, library) {
  if (json.version === 1) return library.fights.at(-1);
  if (json.inHand !== undefined && !isEntryOf("fights", json.inHand)) throw new Unreadable(DAMAGED);
  return json.inHand;
}

/**
 * @param {Shelf} shelf
 * @param {unknown} entry
 */
function isEntryOf(shelf, entry) {
  return SHELVES.includes(shelf) && fits(entry, { id: "string", ...SHAPES[shelf] });
}

/**
 * A creature that the service has read. One with a sheet's own lists needs no ready-made choices.
 * @param {Api.Monster} read
 * @returns {Sheet}
 */
export function sheetFrom({ combatant, choices, figures }) {
  const hasLists = combatant.weapons || combatant.spells || combatant.features;
  return {
    id: randomId(),
    name: combatant.name ?? combatant.id,
    combatant: present({ ...without(combatant, ["id"]), choices: hasLists ? combatant.choices : choices }),
    figures,
  };
}

/** @param {Pick<Sheet, "combatant">} sheet */
export function shelfOf({ combatant }) {
  return combatant.kind === "player" ? "party" : "monsters";
}

/**
 * @template {{name: string}} Named
 * @param {Named[]} shelf
 * @param {string | undefined} name
 */
export function named(shelf, name) {
  return shelf.find((each) => each.name.toLowerCase() === name?.toLowerCase());
}

/**
 * @template {Entry} Kept
 * @param {Kept[]} shelf
 * @param {string | undefined} id
 */
export function withId(shelf, id) {
  return shelf.find((each) => each.id === id);
}

/**
 * The shelf with this entry in the place of the one with its id, or else at the end.
 * @template {Entry} Kept
 * @param {Kept[]} shelf
 * @param {Kept} entry
 */
export function withEntry(shelf, entry) {
  const index = shelf.findIndex(({ id }) => id === entry.id);
  return index < 0 ? [...shelf, entry] : shelf.with(index, entry);
}

/**
 * @template {Entry} Kept
 * @param {Kept[]} shelf
 * @param {string} id
 */
export function withoutEntry(shelf, id) {
  return shelf.filter((each) => each.id !== id);
}

/**
 * @param {{name: string}[]} shelf
 * @param {string} wanted
 */
export function freeName(shelf, wanted) {
  return numbered(wanted, (name) => named(shelf, name));
}

/**
 * The entry with an id and a name that nothing on the shelf has. A second Ana is away, or both would join a fight.
 * @template {Entry & Partial<Sheet>} Kept
 * @param {Entry[]} shelf
 * @param {Kept} entry
 * @returns {Kept}
 */
export function beside(shelf, entry) {
  const id = withId(shelf, entry.id) ? randomId() : entry.id;
  const name = freeName(shelf, entry.name);
  if (name === entry.name || !entry.combatant) return { ...entry, id, name };
  const away = entry.combatant.kind === "player" || undefined;
  return present({ ...entry, id, name, combatant: { ...entry.combatant, name }, away });
}
