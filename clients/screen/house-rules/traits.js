// Which creatures of the compared fight have a trait that the rules ask about, such as heavy armour.

import { combatantOf, rosterRows } from "../../js/front-end.js";
import { plain } from "../../js/objects.js";
import { editWithSheets } from "../store/sheets.js";
import { comparedStore, isOnSample } from "./comparing.js";

/**
 * Each row of the roster, with whether each of its members has the trait.
 * @param {string} trait
 */
export function traitHolders(trait) {
  const state = comparedStore()?.state;
  return (state ? rosterRows(state.fight, state.answer) : []).map(({ name, ids }) => ({
    name,
    ids,
    has: ids.map((id) => traitsOf(id).some((each) => plain(each) === plain(trait))),
  }));
}

/**
 * A trait is part of the character, so its sheet in the library gets it too.
 * @param {string[]} ids
 * @param {string} trait
 * @param {boolean} has
 */
export async function setTrait(ids, trait, has) {
  /** @param {{tags?: string[]}} combatant */
  const change = ({ tags = [] }) => {
    const others = tags.filter((each) => plain(each) !== plain(trait));
    return { tags: has ? [...others, trait] : others };
  };
  if (!isOnSample()) return editWithSheets(ids, change);
  return comparedStore()?.run(
    ids.map((id) => ({ type: "edit", ids: [id], set: change({ tags: traitsOf(id) }) })),
  );
}

/** @param {string} id */
function traitsOf(id) {
  const fight = comparedStore()?.state.fight;
  return (fight && combatantOf(fight, id)?.tags) ?? [];
}
