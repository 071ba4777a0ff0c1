// The fields of an offer's form, and the reading of what a person gives for them.

/** @import * as Api from "../types.js" */
import { FieldError } from "../api/errors.js";
import { entryOf, fits, plain, present } from "../objects.js";
import { scoreText } from "./words.js";

/**
 * @typedef {{value: string | number, label: string}} Option
 * @typedef {Record<string, any>} Values By field name.
 */

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {"choice" | "several" | "number" | "text" | "switch" | "actions"} type
 * @property {boolean} [required]
 * @property {any} [value] What the form starts with.
 * @property {string} [hint]
 * @property {boolean} [more] It is seldom used, and may be folded away.
 * @property {{field: string, values: unknown[]}} [when] It applies only while that field has one of these.
 * @property {Option[]} [options] Of a choice, or of several.
 * @property {number} [min]
 * @property {number} [max]
 * @property {"spells" | "monsters"} [list] The catalogue's list that suggests a text.
 * @property {string[]} [ids] Whose menu the actions come from.
 */

const LONGEST_TEXT = 200;
const YES = ["true", "yes", "on", "1"];
const NO = ["false", "no", "off", "0"];

/**
 * The fields that apply, given what has been entered so far.
 * @param {Field[]} fields
 * @param {Values} values
 */
export function shownFields(fields, values) {
  /** @type {Map<string, unknown>} */
  const shown = new Map();
  for (const { name, value, when } of fields) {
    const entered = entryOf(values, name);
    if (!when || when.values.includes(shown.get(when.field)))
      shown.set(name, entered === undefined ? value : entered);
  }
  return fields.filter(({ name }) => shown.has(name));
}

/**
 * The field, if all that a form asks is one choice. Its options can then be buttons.
 * @param {Field[]} fields
 */
export function soleChoice(fields) {
  return fields.length === 1 && fields[0].type === "choice" ? fields[0] : undefined;
}

/**
 * Checks each value against its field. Text is read as a person would type it.
 * @param {Field[]} fields
 * @param {Values} given
 * @param {(field: Field, text: string) => Api.Action[]} actionsCalled
 * @returns {Values}
 */
export function readValues(fields, given, actionsCalled) {
  /** @type {Values} */
  const values = {};
  for (const field of fields) {
    if (!shownFields(fields, values).includes(field)) continue;
    const entered = entryOf(given, field.name);
    const typed = entered === undefined ? field.value : entered;
    const isNamed = field.type === "actions" && typeof typed === "string";
    const value = readValue(field, isNamed ? actionsCalled(field, typed) : typed);
    if (field.required && (value === undefined || value.length === 0)) throw complaint(field, true);
    values[field.name] = value;
  }
  return values;
}

/**
 * @param {Field} field
 * @param {unknown} typed
 * @returns {any} Undefined if it is blank.
 */
export function readValue(field, typed) {
  const given = typeof typed === "string" ? typed.trim() : typed;
  if (given == null || given === "") return undefined;
  const value = READERS[field.type](field, given);
  if (value === undefined) throw complaint(field);
  return value;
}

/**
 * What is not a number stays text, so that it can be refused with a reason.
 * @param {string} text
 */
export function numberFrom(text) {
  const typed = text.trim().replace("−", "-");
  if (!typed) return undefined;
  return /** @type {number} */ (/^[+-]?\d{1,15}(\.\d+)?$/.test(typed) ? Number(typed) : typed);
}

/**
 * A field that the service describes.
 * @param {Api.FormField} described
 * @returns {Field}
 */
export function fieldFrom({ name, label, input, minimum, maximum, options }) {
  const type = input === "pick" || input === "action" ? "choice" : input;
  const range = { min: minimum ?? undefined, max: maximum ?? undefined };
  return present({ name, label, type, ...range, options: type === "choice" ? options : undefined });
}

/**
 * Namesakes are numbered, so that each label names one creature.
 * @param {{id: string, name: string}[]} creatures
 * @returns {Option[]}
 */
export function creatureOptions(creatures) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  return creatures.map(({ id, name }) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return { value: id, label: count > 1 ? `${name} (${count})` : name };
  });
}

/** @type {Record<Field["type"], (field: Field, given: any) => unknown>} Each gives undefined for a bad value. */
const READERS = {
  choice: optionCalled,
  several(field, given) {
    const isOne = !Array.isArray(given) && optionCalled(field, given) !== undefined;
    const parts = Array.isArray(given) ? given : isOne ? [given] : String(given).split(",");
    const picked = parts.map((part) => optionCalled(field, part));
    return picked.includes(undefined) ? undefined : [...new Set(picked)];
  },
  number({ min = -Infinity, max = Infinity }, given) {
    const number = typeof given === "string" ? numberFrom(given) : given;
    return Number.isInteger(number) && number >= min && number <= max ? number : undefined;
  },
  text: (_, given) => (typeof given === "string" && given.length <= LONGEST_TEXT ? given : undefined),
  switch(_, given) {
    const word = String(given).toLowerCase();
    return YES.includes(word) || NO.includes(word) ? YES.includes(word) : undefined;
  },
  actions: (_, given) => (fits(given, [{ type: "string" }]) ? given : undefined),
};

/**
 * @param {Field} field
 * @param {any} given An option's value or label, or `{label}` from someone who is not told the values.
 */
function optionCalled({ options = [] }, given) {
  if (fits(given, { label: "string" })) return options.find(({ label }) => label === given.label)?.value;
  if (typeof given !== "string" && typeof given !== "number") return undefined;
  const text = String(given).trim();
  const found =
    options.find(({ value }) => String(value) === text) ??
    options.find(({ label }) => label === text) ??
    options.find(({ value, label }) => [String(value), label].some((name) => plain(name) === plain(text)));
  return found?.value;
}

/**
 * @param {Field} field
 * @param {boolean} [isBlank]
 */
function complaint({ name, label, type, min = 0, max = 0 }, isBlank = false) {
  const remedies = {
    choice: "pick one of those that are offered now",
    several: "pick from those that are offered now",
    number: `type a whole number from ${scoreText(min)} to ${max}`,
    text: isBlank ? "fill this in" : `keep it to ${LONGEST_TEXT} letters`,
    switch: "answer yes or no",
    actions: "pick an action",
  };
  return new FieldError(name, `${label}: ${remedies[type]}.`);
}
