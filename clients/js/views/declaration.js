// Editing a declaration from a creature's menu: its choices, their fields, and what is still missing.

/** @import * as Api from "../types.js" */
/** @import { Action } from "../store/asked.js" */
/** @import { Declaration } from "../store/state.js" */
/** @import { Field } from "./fields.js" */
import { FieldError } from "../api/errors.js";
import { isSame, plain, present } from "../objects.js";
import { chosenIn, withActions, withChoice } from "../store/actions.js";
import { isAlike, withAsked } from "../store/asked.js";
import { fieldFrom, readValue } from "./fields.js";
import { actionLabel, actionsLabel, titled } from "./words.js";

/**
 * @typedef {object} Menu
 * @property {Api.Creature["kind"]} kind
 * @property {Api.MenuChoice[]} choices Its own.
 * @property {Api.MenuChoice[]} general What anyone can declare.
 * @property {Api.MenuChoice[]} off_turn
 * @property {NonNullable<Api.Menu["slots"]>} slots
 * @property {Api.Menus["fields"]} fields
 */

const MOST_WEIGHED = 40;

/**
 * What all of these creatures can do. It is empty if the service gave one of them no menu.
 * @param {Api.Menus | undefined} menus
 * @param {string[]} ids
 * @param {Action[]} [asked] Weapons and spells with the numbers that were given for them, such as a speed.
 * @returns {Menu}
 */
export function menuIn(menus, ids, asked = []) {
  const fields = menus?.fields ?? { action: [], declaration: [], combatant: [] };
  const found = new Set(ids.map((id) => menus?.menus.find(({ combatants }) => combatants.includes(id))));
  const [first, ...others] = found;
  if (!menus || !first || found.has(undefined))
    return { kind: "monster", choices: [], general: [], off_turn: [], slots: [], fields };
  /** @param {"choices" | "off_turn"} list */
  const shared = (list) =>
    first[list]
      .filter((choice) => others.every((menu) => menu?.[list].some((each) => each.label === choice.label)))
      .map((choice) => (asked.length ? { ...choice, actions: withAsked(choice.actions, asked) } : choice));
  const { kind, slots = [] } = first;
  return {
    kind,
    choices: kind === "player" ? withBroadSpells(shared("choices"), menus.general.player) : shared("choices"),
    general: menus.general[kind],
    off_turn: shared("off_turn"),
    slots,
    fields,
  };
}

/**
 * Whether a choice is only "a spell", so that its caster is asked which on their turn.
 * @param {Api.MenuChoice} choice
 */
export function isBroad({ section, actions: [first] }) {
  return section === "spells" && first.type === "spell" && !first.spell && !first.label;
}

/**
 * Its own choices, and then the general ones that it lacks.
 * @param {Menu} menu
 */
export function allChoices({ choices, general }) {
  return [...choices, ...general.filter(({ label }) => !choices.some((own) => own.label === label))];
}

/**
 * Which choices these actions are, and the actions that no choice stands for.
 * @param {Menu} menu
 * @param {Api.Action[]} actions
 */
export function chosen(menu, actions) {
  return chosenIn(actions, allChoices(menu));
}

/**
 * The actions after a click on a choice. It replaces what is in its slot, and keeps the other slots.
 * @param {Menu} menu
 * @param {Api.Action[]} actions
 * @param {Api.MenuChoice} choice
 * @param {boolean} [on] Default: the opposite of what it is.
 */
export function choose(menu, actions, choice, on) {
  return withChoice(actions, choice, allChoices(menu), on);
}

/**
 * Finds a choice by its label, by its words in any order, or by how it begins.
 * @template {{label: string}} Choice
 * @param {Choice[]} choices
 * @param {string} text
 */
export function choiceCalled(choices, text) {
  /** @param {string} name */
  const wordsOf = (name) =>
    name
      .split(/[\s\-_,:()]+/)
      .map(plain)
      .filter(Boolean);
  const typed = wordsOf(text);
  if (!typed.length) return undefined;
  return (
    choices.find(({ label }) => label === text) ??
    choices.find(({ label }) => isSame(wordsOf(label).sort(), [...typed].sort())) ??
    choices.find(({ label }) => isSame(wordsOf(label).slice(0, typed.length), typed))
  );
}

/**
 * Reads "Shortbow + Move".
 * @param {Api.MenuChoice[]} choices
 * @param {string} text
 */
export function actionsCalled(choices, text) {
  const names = choiceCalled(choices, text) ? [text] : text.split(" + ").filter((name) => name.trim());
  return names.reduce(
    (actions, name) => {
      const choice = choiceCalled(choices, name.trim());
      if (!choice) throw new FieldError("actions", `There is no choice called "${name.trim()}".`);
      return withActions(actions, choice.actions);
    },
    /** @type {Api.Action[]} */ ([]),
  );
}

/**
 * What can be said about one of the actions. Those that the order needs are `required`, and the rest `more`.
 * @param {Menu} menu
 * @param {Action[]} actions
 * @param {number} index
 * @returns {Field[]}
 */
export function actionFields(menu, actions, index) {
  const action = actions[index];
  const { asks, levels } = askedAbout(menu, action);
  const others = actions.flatMap((each, value) =>
    value === index ? [] : { value, label: actionLabel(each) },
  );
  const fields = menu.fields.action.flatMap((described) => {
    const { name, type, kinds, unless, input } = described;
    if ((type ?? action.type) !== action.type || unless.some((path) => isSet(action, path))) return [];
    const required = asks ? asks.includes(name) : described.required;
    if (!required && (!kinds.includes(menu.kind) || (input === "action" && !others.length))) return [];
    const field = { ...fieldFrom(described), required, more: !required, value: action[name] };
    return present(input === "action" ? { ...field, options: others } : field);
  });
  if (!levels?.length) return fields;
  return [slotField(menu, action, levels), ...fields.filter(({ name }) => name !== "level")];
}

/**
 * What the order needs to know and these actions do not say.
 * @param {Menu} menu
 * @param {Action[]} actions
 */
export function missingFields(menu, actions) {
  return actions.flatMap((_, index) =>
    actionFields(menu, actions, index)
      .filter(({ required, value }) => required && value === undefined)
      .map((field) => ({ index, field })),
  );
}

/**
 * The actions with one field of one of them set, or cleared if it is blank or switched off.
 * @param {Action[]} actions
 * @param {number} index
 * @param {Field} field
 * @param {unknown} typed
 * @returns {Api.Action[]}
 */
export function withValue(actions, index, field, typed) {
  const value = readValue(field, typed);
  const edited = present({ ...actions[index], [field.name]: value === false ? undefined : value });
  return actions.map((action, place) => (place === index ? edited : action));
}

/**
 * The levels of spell slot that are left, lowest first.
 * @param {Menu} menu
 */
export function slotOptions({ slots }) {
  return slots
    .filter(({ left }) => left > 0)
    .map(({ level, left }) => ({ value: level, label: `Level ${level} (${left} left)` }));
}

/**
 * Choices under their headings. Moving is left out, as it goes along with any of them.
 * @param {Api.MenuChoice[]} choices
 */
export function sections(choices) {
  /** @param {Api.MenuChoice} choice */
  const idOf = ({ slot, section }) => (slot === "bonus" ? "bonus_actions" : section);
  const listed = ["action", "bonus", "lair"].flatMap((slot) => choices.filter((each) => each.slot === slot));
  return [...new Set(listed.map(idOf))].map((id) => ({
    id,
    label: titled(id),
    choices: listed.filter((each) => idOf(each) === id),
  }));
}

/**
 * A choice's name, and the small print that goes with it.
 * @param {Api.MenuChoice} choice
 */
export function choiceWords({ label, used_up }) {
  const [, name = label, detail] = /^(.+?) (\(.*\))$/s.exec(label) ?? [];
  return { name, aside: [detail, used_up && "used up"].filter(Boolean).join(" ") };
}

/**
 * @param {Menu} menu
 * @param {Api.Action[]} actions
 */
export function describeActions(menu, actions) {
  const { choices, unlisted } = chosen(menu, actions);
  /** @param {boolean} isMain */
  const labels = (isMain) =>
    choices.filter(({ slot }) => (slot === "action") === isMain).map(({ label }) => label);
  return [...labels(true), ...unlisted.map(actionLabel), ...labels(false)].join(" + ") || actionsLabel([]);
}

/**
 * @param {Menu} menu
 * @param {Declaration | undefined} declaration
 */
export function describeDeclaration(menu, declaration) {
  if (!declaration) return "Not declared";
  const { hold, actions = [], inspiration, total } = declaration;
  if (hold) return "Keep holding";
  const extras = [inspiration && `inspiration d${inspiration}`, total != null && `total ${total}`];
  return [describeActions(menu, actions), ...extras.filter(Boolean)].join(", ");
}

/**
 * The declarations that are worth weighing: each main action, standing and then moving, with whatever else
 * is declared. By default they are the featured ones.
 * @param {Menu} menu
 * @param {Api.Action[]} actions
 * @param {(choice: Api.MenuChoice) => boolean} [wanted]
 * @returns {{label: string, alternatives: Api.Action[][]}[]}
 */
export function oddsRows(menu, actions, wanted = ({ featured, used_up }) => featured && !used_up) {
  const all = allChoices(menu);
  const { choices, unlisted } = chosenIn(actions, all);
  const move = all.find(({ slot }) => slot === "move");
  const rows = all
    .filter((choice) => choice.slot === "action" && (wanted(choice) || choices.includes(choice)))
    .slice(0, MOST_WEIGHED)
    .map((choice) => ({ label: choice.label, actions: withChoice(actions, choice, all, true) }));
  if (unlisted.length) rows.unshift({ label: actionsLabel(unlisted), actions });
  return rows.map(({ label, actions }) => ({
    label,
    alternatives: [false, true].map((moving) => (move ? withChoice(actions, move, all, moving) : actions)),
  }));
}

/**
 * Leads a caster's spells with "Cantrip" and "Spell", which need no decision yet.
 * @param {Api.MenuChoice[]} choices
 * @param {Api.MenuChoice[]} general
 */
function withBroadSpells(choices, general) {
  const first = choices.findIndex(({ section }) => section === "spells");
  if (first < 0 || choices.some(isBroad)) return choices;
  return [...choices.slice(0, first), ...general.filter(isBroad), ...choices.slice(first)];
}

/**
 * What the menu says of the weapon, spell or ability that an action uses. Nothing, if it is not listed.
 * @param {Menu} menu
 * @param {Action} action
 * @returns {{asks?: string[], levels?: number[]}}
 */
function askedAbout(menu, action) {
  for (const { actions, asks, levels } of [...allChoices(menu), ...menu.off_turn]) {
    const index = actions.findIndex((each) => isListedAs(action, each));
    if (index < 0) continue;
    const own = asks.filter((ask) => ask.action === index).map(({ field }) => field);
    return { asks: own, levels: action.type === "spell" ? levels : undefined };
  }
  return {};
}

/**
 * A spell with no name is told from a cantrip by its level alone.
 * @param {Action} action
 * @param {Action} listed
 */
function isListedAs(action, listed) {
  const hasItsLevel =
    listed.spell || listed.label || listed.level === undefined || listed.level === action.level;
  return isAlike(listed, action) && listed.label === action.label && hasItsLevel;
}

/**
 * @param {Menu} menu
 * @param {Action} action
 * @param {number[]} levels
 * @returns {Field}
 */
function slotField(menu, action, levels) {
  const options = slotOptions(menu).filter(({ value }) => levels.includes(value));
  return present({
    name: "level",
    label: "Spell slot",
    type: "choice",
    options,
    more: true,
    value: action.level,
  });
}

/**
 * @param {any} action
 * @param {string} path A dot goes inside an object.
 */
function isSet(action, path) {
  return (path.split(".").reduce((inner, part) => inner?.[part], action) ?? false) !== false;
}
