// Fills in an effect's form from the catalogue, while its name is that of a spell.

/** @import * as Api from "../../js/types.js" */
/** @import { Values } from "../../js/front-end.js" */
import { catalogue } from "../store/catalogue.js";
import { redraw } from "../store/page.js";
import { creatures, stepInPlay } from "../store/store.js";

/** @typedef {Record<string, HTMLInputElement | undefined>} Form */

/**
 * The handler for one form's input. It takes its suggestion back when the name changes, as "Fly" does to "Flying".
 * @param {Values} entered
 */
export function spellSuggester(entered) {
  /** @type {{name: string, takeBack: () => void} | undefined} */
  let last;
  return (/** @type {{target: HTMLInputElement & {form: Form}}} */ { target }) => {
    if (target.name !== "name") return;
    const name = target.value.trim().toLowerCase();
    const spell = catalogue.spells.find((each) => each.name.toLowerCase() === name);
    // "Hold Person (level 3)" is still that spell.
    if (!spell && (!last || name.startsWith(`${last.name} `))) return;
    last?.takeBack();
    last = spell && { name, takeBack: suggest(spell, target.form, entered) };
    redraw();
  };
}

/**
 * @param {Api.Spells["spells"][number]} spell
 * @param {Form} form
 * @param {Values} entered
 * @returns {() => void} Puts back whatever the GM has not changed since.
 */
function suggest(spell, form, entered) {
  const { conditions } = entered;
  entered.conditions = spell.conditions;
  const restores = [
    fill(form.rounds, spell.rounds),
    fill(form.concentration, spell.concentration && casterOf(spell.name)),
  ];
  return () => {
    if (entered.conditions === spell.conditions) entered.conditions = conditions;
    for (const restore of restores) restore?.();
  };
}

/**
 * @param {HTMLInputElement | undefined} input
 * @param {unknown} value
 */
function fill(input, value) {
  if (!input || !value) return undefined;
  const before = input.value;
  input.value = String(value);
  return () => {
    if (input.value === String(value)) input.value = before;
  };
}

/**
 * Whoever concentrates on it already, or else whoever is acting.
 * @param {string} spell
 */
function casterOf(spell) {
  return creatures().find(({ concentration }) => concentration === spell)?.id ?? stepInPlay()?.combatant;
}
