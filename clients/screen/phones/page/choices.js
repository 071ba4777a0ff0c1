// A character's choices, each with its price and its odds, for declaring and for a change of mind.

/** @import * as Api from "../../../js/types.js" */
/** @import { Menu } from "../../../js/front-end.js" */
import {
  actionFields,
  actionLabel,
  allChoices,
  choiceWords,
  choose,
  chosen,
  isBroad,
  missingFields,
  sections,
  withValue,
} from "../../../js/front-end.js";
import { h } from "../../dom.js";
import { numberPad, openSheet, tap } from "./controls.js";

/**
 * @typedef {object} Choosing
 * @property {Menu} menu
 * @property {Api.Action[]} actions What is chosen so far.
 * @property {(actions: Api.Action[]) => void} onchange It may be called from a sheet that asked for a number.
 * @property {(choice: Api.MenuChoice) => string | undefined} [chanceOf]
 */

/**
 * Its own, under headings, and a general one that is chosen.
 * @param {Choosing} choosing
 */
export function ownChoices(choosing) {
  const { menu, actions } = choosing;
  const { choices } = chosen(menu, actions);
  const shown = allChoices(menu).filter((each) => menu.choices.includes(each) || choices.includes(each));
  return [listed(shown, choosing), slotsLeft(menu), slotPickers(choosing)];
}

/** @param {Choosing} choosing */
export function generalChoices(choosing) {
  const { menu } = choosing;
  return listed(
    allChoices(menu).filter((each) => !menu.choices.includes(each)),
    choosing,
  );
}

/** @param {Choosing} choosing */
export function moveButton(choosing) {
  const move = allChoices(choosing.menu).find(({ slot }) => slot === "move");
  if (!move) return undefined;
  const isOn = chosen(choosing.menu, choosing.actions).choices.includes(move);
  const label = [move.label, /\d/.test(move.price) && [" ", h("small", {}, move.price)]];
  return tap("toggle", label, () => pick(move, !isOn, choosing), { "aria-pressed": isOn });
}

/**
 * @param {Api.MenuChoice[]} choices
 * @param {Choosing} choosing
 */
function listed(choices, choosing) {
  const lit = chosen(choosing.menu, choosing.actions).choices;
  return sections(choices).map(({ id, label, choices }) =>
    h(
      "section.choices",
      { key: id },
      h("h3", {}, label),
      choices.map((each) => row(each, lit.includes(each), choosing)),
    ),
  );
}

/**
 * @param {Api.MenuChoice} choice
 * @param {boolean} isOn
 * @param {Choosing} choosing
 */
function row(choice, isOn, choosing) {
  const { label, price, used_up, slot } = choice;
  const { name, aside } = choiceWords(choice);
  // Its heading says that it is a bonus action.
  const small = isBroad(choice)
    ? "say which on your turn"
    : aside.replace(/\(bonus action\)|, bonus action/, "").trim();
  const chance = slot === "action" && choosing.chanceOf?.(choice);
  return tap(
    "choice",
    [
      h("bdi.what", {}, name, small && [" ", h("small", {}, small)]),
      price && [" ", h("span.price", {}, price)],
      chance && [" ", h("span.chance", {}, chance)],
    ],
    () => pick(choice, !isOn, choosing),
    {
      key: label,
      class: used_up && "used-up",
      "aria-pressed": isOn,
      style: { "--chance": chance ? chance.replace(/[<>]/, "") : "0%" },
    },
  );
}

/** @param {Menu} menu */
function slotsLeft({ slots }) {
  const each = slots.map(({ level, left, max }) => h("span.tag", {}, `Level ${level}: ${left}/${max}`));
  return each.length > 0 && h("p.hint.slots", {}, "Spell slots ", each);
}

/**
 * For each chosen spell that could use more than one level of slot, those levels.
 * @param {Choosing} choosing
 */
function slotPickers({ menu, actions, onchange }) {
  return actions.map((action, index) => {
    const field = actionFields(menu, actions, index).find(({ name, options }) => name === "level" && options);
    const { options = [], value = options[0]?.value } = field ?? {};
    if (!field || options.length < 2) return undefined;
    const levels = options.map((option) =>
      tap("toggle", option.label, () => onchange(withValue(actions, index, field, option.value)), {
        "aria-pressed": option.value === value,
      }),
    );
    return h(
      "section.choices",
      { key: `slot ${index}` },
      h("h3", {}, `Cast ${actionLabel(action)} with`),
      h("div.buttons", {}, levels),
    );
  });
}

/**
 * @param {Api.MenuChoice} choice
 * @param {boolean} on
 * @param {Choosing} choosing
 */
function pick(choice, on, choosing) {
  askForMissing(choose(choosing.menu, choosing.actions, choice, on), choosing);
}

/**
 * Asks for whatever the order still needs, such as a weapon's speed, and then hands the actions on.
 * @param {Api.Action[]} actions
 * @param {Choosing} choosing
 */
function askForMissing(actions, choosing) {
  const [missing] = missingFields(choosing.menu, actions);
  if (!missing) return choosing.onchange(actions);
  const { index, field } = missing;
  /** @param {string | number} value */
  const answer = (value) => askForMissing(withValue(actions, index, field, value), choosing);
  const pad = numberPad(field.min ?? 0, field.max ?? 99, answer);
  const options = field.options?.map(({ value, label }) => tap("plain", label, () => answer(value)));
  openSheet(actionLabel(actions[index]), () => [h("p.hint", {}, field.label), options ?? pad()]);
}
