// A fight as the browser keeps it and as it is exported. Every version must open in every later release.

/** @import * as Api from "../../js/types.js" */
/** @import { FightState } from "../../js/store/state.js" */
/** @import { Saved } from "../../js/store/store.js" */
import { randomId } from "../../js/api/random.js";
import { newFight, UnreadableFight } from "../../js/store/state.js";
import { fromVersion1, isVersion1 } from "./version-1.js";

/**
 * What the screen keeps in a fight's `own`.
 * @typedef {object} Own
 * @property {string} [id] Its place on the shelf, if that is not its seed.
 * @property {string} [name]
 * @property {Record<string, Standing>} [standings] By sheet, how each player stood when last in a fight.
 * @property {Edited[]} [edited] Edits that the library does not have.
 * @property {string} [sheetChange] The latest change to the library's sheets that Undo would take back.
 * @property {Api.Definition | null} [nextRules] House rules that were chosen in mid-round, for the next.
 * @property {number | null} [announced] The round whose monsters' declarations the players may see.
 * @property {{id: string, actions: Api.Action[]}[]} [asked] Weapons and spells, with what the GM was asked about each.
 * @property {{round: number, declarations: Api.Declaration[]}} [lastDeclared] What a version 1 fight repeats in that round.
 */

/** @typedef {{ids: string[], fields: string[], figures?: Api.Figure[]}} Edited `figures` if the stat block changed. */
/** @typedef {Partial<Pick<Api.Combatant, "hp" | "uses" | "exhaustion" | "conditions">>} Standing */

const FORMAT = "roundcall-fight";
const VERSION = 2;

/** A file or a stored text that cannot be opened. */
export class Unreadable extends Error {}

/** @param {Partial<Api.RoundRequest> & Pick<Api.RoundRequest, "ruleset">} settings */
export function emptyFight(settings) {
  return newFight({ track: true, ...settings, seed: randomId() });
}

/** @param {FightState} fight */
export function fightId(fight) {
  return ownOf(fight).id ?? String(fight.request.seed);
}

/**
 * @param {FightState} fight
 * @returns {Own}
 */
export function ownOf(fight) {
  return fight.own;
}

/**
 * @param {FightState} fight
 * @param {string} id
 */
export function editedIn(fight, id) {
  return ownOf(fight).edited?.find(({ ids }) => ids.includes(id));
}

/** @param {Saved} store */
export function wrapped(store) {
  return { format: FORMAT, version: VERSION, store };
}

/** @param {any} json */
export function claimsToBeAFight(json) {
  return json?.format === FORMAT;
}

/**
 * @param {string} text
 * @returns {unknown} Undefined if it is not JSON.
 */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * A saved fight of any version, for the store to check and load.
 * @param {any} json
 * @returns {Saved}
 */
export function unwrapped(json) {
  if (!claimsToBeAFight(json)) throw new Unreadable("That is not a fight saved by Roundcall.");
  if (json.version > VERSION) throw new UnreadableFight(true);
  if (json.version === VERSION && json.store instanceof Object) return json.store;
  if (isVersion1(json)) return { fight: fromVersion1(json) };
  throw new UnreadableFight(false);
}
