// Keeping imported creatures. One that the library has is updated, and so is a player who is in the fight.

/** @import * as Api from "../../js/types.js" */
/** @import { Command } from "../../js/store/store.js" */
/** @import { Sheet } from "../store/library-format.js" */
import { isSame, only, plain, without } from "../../js/objects.js";
import { library } from "../store/library.js";
import { beside, named, shelfOf } from "../store/library-format.js";
import { asItStands, idInTheFight } from "../store/party.js";
import { keepSheets, keepSheetsWith, sheetOf } from "../store/sheets.js";
import { combatant, run } from "../store/store.js";

// No import has these, so they outlive one.
const THE_GMS_OWN = ["modifiers", "morale", "side", "leader", "at_zero"];
// An import replaces what the last one put in these, and leaves what the GM has added.
const LISTS = /** @type {const} */ (["weapons", "spells", "features", "feats", "uses", "choices"]);
const EMPTIED = Object.fromEntries(LISTS.map((list) => [list, null]));

/** @typedef {string | {name: string} | {label: string}} Listed */

/**
 * @param {Sheet[]} read
 * @returns {Promise<Sheet[]>} As the library has them.
 */
export async function keepImported(read) {
  const sheets = distinct(read).map(updated);
  const players = sheets.flatMap((sheet) => {
    const id = shelfOf(sheet) === "party" && idInTheFight(sheet, [...library().party, sheet]);
    return id ? { id, sheet } : [];
  });
  const playing = players.map(({ sheet }) => sheet);
  /** @type {Command[]} */
  const commands = players.map(({ id, sheet }) => {
    const forThisFight = withAdditions(
      sheet.combatant,
      combatant(id) ?? {},
      listedNames(sheetOf(id)?.combatant ?? {}),
    );
    const standing = asItStands({ ...sheet, combatant: forThisFight }, id);
    const set = without(standing, ["kind", "conditions", "exhaustion", "initiative", "group"]);
    return { type: "edit", ids: [id], set: { ...EMPTIED, ...set } };
  });
  if (commands.length) await keepSheetsWith(playing, (mark) => run([...commands, mark]));
  keepSheets(sheets.filter((sheet) => !playing.includes(sheet)));
  return sheets;
}

/**
 * A file that was dropped twice gives its creatures once. Different monsters of one name are numbered.
 * @param {Sheet[]} read
 */
function distinct(read) {
  /** @type {Record<string, Sheet[]>} */
  const kept = { party: [], monsters: [] };
  for (const sheet of read) {
    const shelf = kept[shelfOf(sheet)];
    const earlier = named(shelf, sheet.name);
    if (earlier && shelf === kept.party) shelf[shelf.indexOf(earlier)] = sheet;
    else if (!isSame(earlier?.combatant, sheet.combatant)) shelf.push(beside(shelf, sheet));
  }
  return [...kept.party, ...kept.monsters];
}

/**
 * @param {Sheet} sheet
 * @returns {Sheet} In the place of its namesake, if the library has one.
 */
function updated(sheet) {
  const old = named(library()[shelfOf(sheet)], sheet.name);
  const imported = listedNames(sheet.combatant);
  if (!old) return { ...sheet, imported };
  // With no import on record, all that a player has may be the GM's, and a monster is a new stat block.
  const earlier = old.imported ?? listedNames(shelfOf(old) === "party" ? {} : old.combatant);
  const tags = [...new Set([...(old.combatant.tags ?? []), ...(sheet.combatant.tags ?? [])])];
  const joined = {
    ...only(old.combatant, THE_GMS_OWN),
    ...withAdditions(sheet.combatant, old.combatant, earlier),
    ...(tags.length > 0 && { tags }),
  };
  return { ...old, ...sheet, id: old.id, combatant: joined, imported };
}

/**
 * @param {Partial<Api.Combatant>} read
 * @param {Partial<Api.Combatant>} old
 * @param {Record<string, string[]>} given The names that `old` had before the GM added to it.
 * @returns {Partial<Api.Combatant>}
 */
function withAdditions(read, old, given) {
  const lists = LISTS.flatMap((list) => {
    const entries = /** @type {Listed[]} */ (read[list] ?? []);
    const known = [...entries.map(nameOf), ...(given[list] ?? [])];
    const added = (old[list] ?? []).filter((entry) => !known.includes(nameOf(entry)));
    return added.length ? [[list, [...entries, ...added]]] : [];
  });
  return { ...read, ...Object.fromEntries(lists) };
}

/** @param {Partial<Api.Combatant>} who */
function listedNames(who) {
  return Object.fromEntries(LISTS.map((list) => [list, (who[list] ?? []).map(nameOf)]));
}

/** @param {Listed} entry */
function nameOf(entry) {
  return plain(typeof entry === "string" ? entry : "name" in entry ? entry.name : entry.label);
}
