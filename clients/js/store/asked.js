// Numbers that a rule set asks for, such as a weapon's speed. They are remembered, so each is asked for once.

/** @import * as Api from "../types.js" */
/** @import { FightState } from "./state.js" */
import { only, present } from "../objects.js";
import { subjectOf } from "../views/words.js";

/**
 * An action whose fields are read by name, as the service's form fields name them.
 * @typedef {Api.Action & Record<string, any>} Action
 */

/**
 * A creature's weapons and spells, with the numbers that were given for each.
 * @param {FightState} fight
 * @param {string} id
 */
export function askedOf(fight, id) {
  return everyonesAsked(fight).find((each) => each.id === id)?.actions ?? [];
}

/**
 * Fills in the numbers that are known.
 * @param {Action[]} actions
 * @param {Action[]} asked
 * @returns {Action[]}
 */
export function withAsked(actions, asked) {
  return actions.map((action) => ({ ...asked.find((known) => isAlike(known, action)), ...action }));
}

/**
 * Notes the numbers in these actions that the rule set insists on.
 * @param {FightState} fight
 * @param {string} id
 * @param {Action[]} actions
 * @param {Api.Ruleset} ruleset
 * @returns {FightState}
 */
export function withAskedNoted(fight, id, actions, { asks }) {
  const before = askedOf(fight, id);
  let noted = before;
  for (const action of actions.filter(subjectOf)) {
    const names = asks.filter((ask) => ask.required && ask.action === action.type).map(({ field }) => field);
    if (!names.some((name) => action[name] != null)) continue;
    const known = noted.find((each) => isAlike(each, action));
    const given = present(only(action, ["type", "weapon", "spell", ...names]));
    noted = [...noted.filter((each) => each !== known), /** @type {Action} */ ({ ...known, ...given })];
  }
  if (noted === before) return fight;
  const asked = [...everyonesAsked(fight).filter((each) => each.id !== id), { id, actions: noted }];
  return { ...fight, own: { ...fight.own, asked } };
}

/**
 * Whether two actions use the same weapon or spell.
 * @param {Action} one
 * @param {Action} other
 */
export function isAlike(one, other) {
  return one.type === other.type && subjectOf(one) === subjectOf(other);
}

/**
 * @param {FightState} fight
 * @returns {{id: string, actions: Action[]}[]}
 */
function everyonesAsked({ own }) {
  return own.asked ?? [];
}
