// Declaring before the round is called.

/** @import * as Api from "../../js/types.js" */
/** @import { Declaration, StoreCommand } from "../../js/front-end.js" */
import { allChoices, declarationOf } from "../../js/front-end.js";
import { isSame } from "../../js/objects.js";
import { focusSoon, ROW_FIELD } from "./focus.js";
import { attempt } from "./page.js";
import { creatureOffer, send } from "./playing.js";
import { selectForChange } from "./selection.js";
import { fight, run, store, viewer } from "./store.js";

/** @type {StoreCommand} Takes back the announcement of the monsters' declarations. */
export const UNANNOUNCE = { type: "own", set: { announced: null } };

/** @param {string} id */
export function declared(id) {
  return declarationOf(fight(), id);
}

/**
 * Undefined unless they have all declared the same.
 * @param {string[]} ids
 */
export function sharedDeclaration(ids) {
  const [first, ...others] = ids.map(declared);
  return others.every((other) => isSame(other, first)) ? first : undefined;
}

/**
 * What is refused stays on the page, marked, for the GM to mend.
 * @param {string[]} ids
 * @param {Declaration | undefined} values Undefined withdraws the declaration.
 */
export function declare(ids, values) {
  selectForChange(ids);
  return send(creatureOffer(ids, values ? "declare" : "withdraw"), { values, draft: true });
}

/**
 * A click on a choice. Each of a band keeps the rest of its own declaration.
 * @param {string[]} ids
 * @param {Api.MenuChoice} choice
 * @param {boolean} on
 */
export async function choose(ids, choice, on) {
  selectForChange(ids);
  const menu = allChoices(viewer().menu(ids));
  const { at } = store.state;
  if (await attempt("", () => run({ type: "choose", ids, choice, menu, on, draft: true, at })))
    focusSoon(ROW_FIELD, { evenFromKeys: false });
}

/**
 * Gives monsters their likely declarations, as part of the change before.
 * @param {string[]} [ids] Default: all of them.
 */
export async function readyMonsters(ids) {
  if (!fight().called) await store.run({ type: "repeat", kind: "monster", ids }, { undoable: false });
}

/** @param {string[]} ids */
export function errorsOn(ids) {
  return store.state.errors.filter(({ combatant }) => ids.includes(combatant ?? ""));
}
