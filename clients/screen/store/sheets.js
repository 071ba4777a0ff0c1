// Writing players and monsters to the library. When one click changes both a sheet and the fight, Undo takes back both.

import { randomId } from "../../js/api/random.js";
/** @import * as Api from "../../js/types.js" */
/** @import { FightState } from "../../js/store/state.js" */
/** @import { Command } from "../../js/store/store.js" */
/** @import { Library, Sheet } from "./library-format.js" */
import { filtered, isSame } from "../../js/objects.js";
import { originOf } from "../../js/store/state.js";
import { ownOf, parsed, Unreadable } from "../fight/saved.js";
import { afterDeleting, changeLibrary, encounterWith, keptLibrary, library } from "./library.js";
import { named, shelfOf, withEntry, withId } from "./library-format.js";
import { merged } from "./merge.js";
import { playersSheets } from "./party.js";
import { keptByTab } from "./storage.js";
import { combatant, fight, run } from "./store.js";

/** @typedef {{from?: Sheet, to?: Sheet}} Change A sheet that is new has no `from`. */

const HISTORY = "roundcall.undo-sheets";
const MOST_UNDONE = 50;
// What a fight makes of a creature is no part of its sheet.
const OF_THE_FIGHT = ["id", "group", "secret", "conditions", "initiative", "acts_with"];

/** What this tab's clicks did to sheets, oldest first. A fight names its latest in `own.sheetChange`. */
let history = /** @type {{id: string, changes: Change[]}[]} */ (parsed(keptByTab.read(HISTORY) ?? "") ?? []);

/**
 * The sheet that a creature in the fight came from. A monster with no origin has its first name as its id.
 * @param {string} id
 */
export function sheetOf(id) {
  const { kind, monster } = combatant(id) ?? {};
  if (kind === "player") return playersSheets().get(id);
  const { monsters } = library();
  const origin = originOf(fight(), id);
  if (origin || monster) return withId(monsters, origin);
  const stem = id.replace(/ \(\d+\)$/, "");
  return named(monsters, stem) ?? named(monsters, stem.replace(/ \d+$/, ""));
}

/**
 * @param {Sheet} sheet
 * @param {Record<string, any>} set A null clears its field.
 * @returns {Sheet}
 */
export function editedSheet(sheet, set) {
  const combatant = filtered(
    { ...sheet.combatant, ...set },
    (field, value) => value != null && !OF_THE_FIGHT.includes(field),
  );
  return { ...sheet, name: combatant.name ?? sheet.name, combatant };
}

/** @param {Sheet[]} sheets Each takes the place of the one with its id. */
export function keepSheets(sheets) {
  applyChanges(changesTo(sheets));
}

/**
 * Keeps sheets as one undo with a change to the fight. If that fails, they are not kept.
 * @param {Sheet[]} sheets
 * @param {(mark: Command) => Promise<unknown>} changeFight It must run `mark` with its own commands.
 */
export async function keepSheetsWith(sheets, changeFight) {
  if (keptLibrary().unreadable) throw new Unreadable(keptLibrary().unreadable);
  const [id, changes] = [randomId(), changesTo(sheets)];
  history = [...history, { id, changes }].slice(-MOST_UNDONE);
  keptByTab.write(HISTORY, JSON.stringify(history));
  await changeFight({ type: "own", set: { sheetChange: id } });
  applyChanges(changes);
}

/**
 * Changes creatures in the fight, and the library's sheets of those that have one.
 * @param {string[]} ids
 * @param {(combatant: Partial<Api.Combatant>) => Partial<Api.Combatant>} change
 */
export function editWithSheets(ids, change) {
  /** @type {Command[]} */
  const commands = ids.map((id) => ({ type: "edit", ids: [id], set: change(combatant(id) ?? {}) }));
  const sheets = [...new Set(ids.flatMap((id) => sheetOf(id) ?? []))];
  if (!sheets.length) return run(commands);
  const edited = sheets.map((sheet) => editedSheet(sheet, change(sheet.combatant)));
  return keepSheetsWith(edited, (mark) => run([...commands, mark]));
}

/**
 * Takes back or makes again the change to sheets that lies between two states of one fight.
 * @param {FightState} before
 * @param {FightState} after
 */
export function followSheetChanges(before, after) {
  const [was, is] = [before, after].map((each) =>
    history.findLastIndex(({ id }) => id === ownOf(each).sheetChange),
  );
  if (was === is || keptLibrary().unreadable) return;
  if (is > was) applyChanges(history[is].changes);
  else applyChanges(history[was].changes.map(({ from, to }) => ({ from: to, to: from })));
}

/**
 * @param {Sheet[]} sheets
 * @returns {Change[]}
 */
function changesTo(sheets) {
  return sheets.map((to) => ({ from: withId(library()[shelfOf(to)], to.id), to }));
}

/** @param {Change[]} changes */
function applyChanges(changes) {
  changeLibrary((before) => {
    const after = changes.reduce(afterChange, before);
    return after === before ? undefined : after;
  });
}

/**
 * What has been done to the sheet since the change was worked out stands.
 * @param {Library} before
 * @param {Change} change
 * @returns {Library}
 */
function afterChange(before, { from, to }) {
  const either = /** @type {Sheet} */ (to ?? from);
  const shelf = shelfOf(either);
  const now = withId(before[shelf], either.id);
  const sheet = merged(from, now, to);
  if (isSame(sheet, now)) return before;
  if (!sheet) return encounterWith(before, either.id) ? before : afterDeleting(before, shelf, either.id);
  const deleted = before.deleted.filter(({ entry }) => !isSame(entry, sheet));
  return { ...before, [shelf]: withEntry(before[shelf], sheet), deleted };
}
