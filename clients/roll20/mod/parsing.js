// Names and numbers as people type them and sheets store them.

import { numberFrom } from "../../js/front-end.js";

const LONGEST_NAME = 80;

/**
 * The letters and digits of the world's scripts, for a character class. Unicode property escapes are not
 * known to work in Roll20, where one syntax error stops every script.
 */
export const LETTERS =
  "a-zA-Z0-9\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u1fff\\u3040-\\ud7ff\\uf900-\\ufdff\\ufe70-\\ufefc";
const WORD = new RegExp(`[${LETTERS}]+`, "g");
// Spaces, control characters, half a surrogate pair, and marks that turn the text's direction.
const UNPRINTABLE = /(?:[^!-~\u00a1-\ud7ff\ue000-\u{10ffff}]|[\s\u202a-\u202e\u2066-\u2069])+/gu;

/**
 * One line that the service accepts.
 * @param {unknown} value
 */
export function tidy(value, longest = LONGEST_NAME) {
  const line = String(value ?? "").replace(UNPRINTABLE, " ");
  return Array.from(line.trim()).slice(0, longest).join("").trim();
}

/**
 * @param {string} name
 * @returns {string[]}
 */
export function wordsOf(name) {
  return name.toLowerCase().match(WORD) ?? [];
}

/**
 * The form in which two spellings are equal, and which is safe in a button.
 * @param {string} name
 */
export function slug(name) {
  return wordsOf(name).join("-");
}

/**
 * Blank and formula text are not zero.
 * @param {unknown} value
 */
export function numberIn(value) {
  const number = numberFrom(String(value ?? ""));
  return typeof number === "number" ? number : null;
}

/**
 * "Goblin 3", "Goblin #3" and "Goblin (B)" are all goblins.
 * @param {string} name
 */
export function unnumbered(name) {
  return name.replace(/[\s#_(-]*\d+\)?$|\s\(?[A-Z]\)?$/, "") || name;
}
