// Fields in chat: asking for a value in a button, and reading the reply.

/** @import { Field } from "../../js/front-end.js" */
/** @import { Word } from "./markup.js" */
import { readValue } from "../../js/front-end.js";
import { askFor, button, inCommand, pickFrom } from "./markup.js";
import { slug, tidy } from "./parsing.js";
import { refuse } from "./state.js";

/** @typedef {Omit<Field, "name">} Question A field that needs no name, as it is asked by itself. */

const LONGEST_TEXT = 200;
const YES_OR_NO = [
  { value: "yes", label: "Yes" },
  { value: "no", label: "No" },
];

/**
 * @param {string} label
 * @param {(string | number | {value: string | number, label: string})[]} options
 * @returns {Question}
 */
export function choiceField(label, options) {
  const labelled = options.map((each) =>
    typeof each === "object" ? each : { value: each, label: `${each}` },
  );
  return { label, type: "choice", options: labelled };
}

/** @type {(label: string, min: number, max: number) => Question} */
export const numberField = (label, min, max) => ({ label, type: "number", min, max });
/** @type {(label: string) => Question} */
export const textField = (label) => ({ label, type: "text" });
/** @type {(label: string) => Question} */
export const switchField = (label) => ({ label, type: "switch" });

/**
 * A drop-down opens on its first entry, so the field's own value comes first.
 * @param {Question} field
 * @returns {Word}
 */
export function queryFor({ label, type, options, min, max, hint, value, required }) {
  if (type === "switch")
    return pickFrom(label, value || required === undefined ? YES_OR_NO : YES_OR_NO.slice().reverse());
  if (!options) {
    const range = max === undefined ? undefined : `from ${min} to ${max}`;
    return askFor([label, hint ?? range].filter(Boolean).join(" - "), value);
  }
  const listed = required === false ? [{ value: "", label: "None" }, ...options] : options;
  const chosen = listed.filter((option) => option.value === value);
  return pickFrom(label, [...new Set([...chosen, ...listed])]);
}

/**
 * A button that shows a field's value, and asks for another.
 * @param {Question} field
 * @param {unknown} value
 * @param {Word[]} words The command that the answer is added to.
 */
export function valueButton(field, value, ...words) {
  const label = value == null ? `${field.label}…` : `${field.label}: ${shown(field, value)}`;
  return button(label, ...words, queryFor(field));
}

/**
 * @param {Question} field
 * @param {string} typed
 * @returns {any} Undefined for a blank.
 */
export function read(field, typed) {
  const given = tidy(typed, LONGEST_TEXT);
  const { label, options } = field;
  if (!given || !options) return readValue({ name: "", ...field }, given);
  // A button's words have lost their spaces and marks.
  const chosen =
    options.find(({ value }) => inCommand(value) === given) ??
    options.find((option) => [String(option.value), option.label].map(slug).includes(slug(given)));
  return chosen
    ? chosen.value
    : refuse(`${label} is one of: ${options.map((each) => each.label).join(", ")}.`);
}

/**
 * @param {Question} field
 * @param {string} typed
 */
export function readRequired(field, typed) {
  return read(field, typed) ?? refuse(`${field.label} is missing.`);
}

/**
 * @param {Question} field
 * @param {unknown} value
 */
export function shown({ type, options }, value) {
  if (type === "switch") return value ? "Yes" : "No";
  return options?.find((option) => option.value === value)?.label ?? String(value);
}
