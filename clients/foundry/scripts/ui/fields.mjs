// Offers and fields as the templates draw them.

import { translated } from "../text.mjs";

/** @import { Field, Offer } from "../../../js/front-end.js" */

/**
 * Whether an offer is drawn. Before the first round there is no last one to repeat.
 * @param {Offer} offer
 * @param {{started: boolean}} combat
 */
export function isDrawn({ id }, { started }) {
  return started || !["repeat", "repeatAll"].includes(id);
}

/**
 * @param {Offer} offer
 * @param {"label" | "title" | "verb"} [part]
 */
export function wordsOf(offer, part = "label") {
  return translated(`Offer.${offer.id}${part === "label" ? "" : `_${part}`}`, offer[part], offer.words);
}

/**
 * @param {Field} field
 * @param {object} where
 * @param {string} where.name The input's.
 * @param {string} where.owner The id of the offer that has the field, or "action", for translating its label.
 * @param {any} where.value
 */
export function drawnField(field, { name, owner, value }) {
  const picked = [value].flat().map(String);
  return {
    ...field,
    name,
    value,
    label: translated(`Field.${owner}.${field.name}`, field.label),
    is: { [field.type]: true },
    mayBeBlank: !field.required || value === undefined,
    options: field.options?.map((option) => ({ ...option, selected: picked.includes(String(option.value)) })),
  };
}

/**
 * Parts fields or buttons into the usual ones, and those that are folded away under More.
 * @template {{more?: boolean}} Drawn
 * @param {Drawn[]} drawn
 */
export function folded(drawn) {
  return { usual: drawn.filter(({ more }) => !more), more: drawn.filter(({ more }) => more) };
}

/**
 * What an input now holds. The shared front end reads and checks it.
 * @param {HTMLInputElement} input
 * @param {Field} field
 */
export function enteredIn(input, { type }) {
  if (type === "switch") return input.checked;
  if (type !== "several") return input.value;
  const boxes = /** @type {HTMLInputElement[]} */ ([...(input.form?.elements ?? [])]);
  return boxes.filter(({ name, checked }) => name === input.name && checked).map(({ value }) => value);
}
