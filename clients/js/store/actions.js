// Editing a list of actions, by hand or from a menu's choices. `follows` is renumbered throughout.

/** @import { Action } from "../types.js" */
import { isSame, without } from "../objects.js";

/**
 * As much of a menu's choice as decides how it combines. A declaration holds one choice for each slot.
 * @typedef {{label: string, slot?: string, levels?: number[], actions: Action[]}} Choice
 */

const MAIN_SLOT = "action";

/**
 * Moves each `follows` along, for actions that come after `earlier` others.
 * @param {Action[]} actions
 * @param {number} earlier
 * @returns {Action[]}
 */
export function renumbered(actions, earlier) {
  return actions.map((action) =>
    action.follows == null ? action : { ...action, follows: Number(action.follows) + earlier },
  );
}

/**
 * @param {Action[]} actions
 * @param {Action[]} added Their `follows` count within `added`.
 */
export function withActions(actions, added) {
  return [...actions, ...renumbered(added, actions.length)];
}

/**
 * An action that followed a removed one follows nothing.
 * @param {Action[]} actions
 * @param {(action: Action, index: number) => boolean} unwanted
 * @returns {Action[]}
 */
export function withoutActions(actions, unwanted) {
  const kept = [...actions.keys()].filter((index) => !unwanted(actions[index], index));
  return kept.map((index) => {
    const { follows, ...action } = actions[index];
    return follows != null && kept.includes(follows) ? { ...action, follows: kept.indexOf(follows) } : action;
  });
}

/**
 * The actions that these steps take, ready to be edited and declared again. Lair actions cannot be.
 * @param {Action[]} actions All of the creature's this round.
 * @param {{actions: number[]}[]} steps
 */
export function actionsOfSteps(actions, steps) {
  const taken = steps.flatMap((step) => step.actions);
  return withoutActions(actions, ({ type }, index) => type === "lair" || !taken.includes(index));
}

/**
 * Which of a menu's choices these actions are, and which actions no choice stands for.
 * @template {Choice} Offered
 * @param {Action[]} actions
 * @param {Offered[]} menu
 * @returns {{choices: Offered[], unlisted: Action[]}}
 */
export function chosenIn(actions, menu) {
  const owners = ownersOf(actions, menu);
  const choices = menu.filter((choice) => owners.includes(choice));
  return { choices, unlisted: withoutActions(actions, (_, index) => owners[index] !== undefined) };
}

/**
 * @param {Action[]} actions
 * @param {Choice} choice
 * @param {Choice[]} menu
 */
export function isChosen(actions, choice, menu) {
  return ownersOf(actions, including(menu, choice)).includes(choice);
}

/**
 * The actions after a click on a choice. It replaces what is in its slot, and keeps the other slots.
 * @param {Action[]} actions
 * @param {Choice} choice
 * @param {Choice[]} menu The creature's own choices and the general ones.
 * @param {boolean} [on] Default: the opposite of what it is.
 * @returns {Action[]}
 */
export function withChoice(actions, choice, menu, on) {
  const owners = ownersOf(actions, including(menu, choice));
  const isOn = owners.includes(choice);
  if (on === isOn) return actions;
  const others = withoutActions(actions, (_, index) => slotOf(owners[index]) === slotOf(choice));
  if (isOn) return others;
  return slotOf(choice) === MAIN_SLOT
    ? withActions(choice.actions, others)
    : withActions(others, choice.actions);
}

/**
 * Puts `choice` in place of its namesake: a caller may have filled in its asked numbers, or copied it.
 * @param {Choice[]} menu
 * @param {Choice} choice
 */
function including(menu, choice) {
  return [choice, ...menu.filter((each) => each.label !== choice.label || slotOf(each) !== slotOf(choice))];
}

/**
 * The choice that each action belongs to. The most detailed choice of a slot takes its actions first.
 * @template {Choice} Offered
 * @param {Action[]} actions
 * @param {Offered[]} menu
 */
function ownersOf(actions, menu) {
  /** @type {(Offered | undefined)[]} */
  let owners = actions.map(() => undefined);
  const candidates = menu.filter((choice) =>
    choice.actions.every((listed) => actions.some(({ type }) => type === listed.type)),
  );
  for (const choice of candidates.sort((one, other) => detail(other) - detail(one))) {
    if (owners.some((owner) => owner && slotOf(owner) === slotOf(choice))) continue;
    const claimed = [...owners];
    const fits = choice.actions.every((listed) => {
      // A spell is the same choice whichever slot it is cast with.
      const isNamed = "spell" in listed || "label" in listed;
      const offered = choice.levels && isNamed ? without(listed, ["level"]) : listed;
      const index = actions.findIndex((action, place) => !claimed[place] && covers(action, offered));
      if (index >= 0) claimed[index] = choice;
      return index >= 0;
    });
    if (fits) owners = claimed;
  }
  return owners;
}

/** @param {Choice | undefined} choice */
function slotOf(choice) {
  return choice?.slot ?? MAIN_SLOT;
}

/** @param {Choice} choice */
function detail(choice) {
  return choice.actions.flatMap(Object.keys).length;
}

/**
 * @param {Record<string, unknown>} action
 * @param {Record<string, unknown>} offered
 */
function covers(action, offered) {
  const fields = Object.keys(offered).filter((field) => field !== "follows" && field !== "bonus");
  return (
    Boolean(action.bonus) === Boolean(offered.bonus) &&
    fields.every((field) => isSame(action[field], offered[field]))
  );
}
