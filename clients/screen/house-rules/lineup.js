// Who is compared, and what each is taken to do: a fight at the top of its round, before any die is rolled.

/** @import * as Api from "../../js/types.js" */
/** @import { FightState } from "../../js/store/state.js" */
/** @import { Action } from "../../js/store/asked.js" */
import { allChoices, combatantOf, declarationOf, menuIn, rosterRows } from "../../js/front-end.js";
import { present } from "../../js/objects.js";
import { askedOf, withAsked } from "../../js/store/asked.js";

/**
 * @typedef {object} Member
 * @property {string} id
 * @property {string} name
 * @property {"player" | "monster"} kind
 * @property {string} band The same for those who share a row of the roster.
 * @property {Api.Combatant} combatant
 * @property {Action[]} actions
 * @property {boolean} assumed It has not declared.
 * @property {Api.MenuChoice[]} menu
 */

/**
 * Everyone who can act, the players first. One who has not declared does as it last did, or its first choice.
 * @param {FightState} fight
 * @param {Api.Round | undefined} answer
 * @param {Api.Menus} menus
 * @param {Map<string, Action[]>} tried What the GM is trying in place of that.
 * @returns {Member[]}
 */
export function lineup(fight, answer, menus, tried) {
  const members = rosterRows(fight, answer).flatMap(({ ids, creatures }) =>
    creatures
      .filter(({ can_act }) => can_act)
      .map(({ id, name, kind, conditions, repeat }) => {
        const menu = allChoices(menuIn(menus, [id]));
        const chosen = tried.get(id) ?? declarationOf(fight, id)?.actions;
        const first = menu.find(({ slot, used_up, asks }) => slot === "action" && !used_up && !asks.length);
        const actions = withAsked(chosen ?? repeat?.actions ?? first?.actions ?? [], askedOf(fight, id));
        const combatant = { ...combatantOf(fight, id), id, conditions };
        return { id, name, kind, band: ids[0], combatant, actions, assumed: !chosen, menu };
      }),
  );
  return members.toSorted((one, other) => Number(other.kind === "player") - Number(one.kind === "player"));
}

/**
 * @param {Member[]} members
 * @returns {{combatants: Api.Combatant[], declarations: Api.Declaration[]}}
 */
export function asRequest(members) {
  return {
    combatants: members.map(({ combatant }) => {
      const leader = members.find(({ id }) => id === combatant.acts_with);
      return present({ ...combatant, acts_with: leader?.id });
    }),
    declarations: members.map(({ id, actions }) => ({ combatant: id, actions })),
  };
}
