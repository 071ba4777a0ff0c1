// How JSON crosses Roll20's chat, which would evaluate `[[`, `@{` and Markdown in it. A value becomes
// frames, `ROUNDCALL2:nonce:checksum:number:count:base64url:END`.

import { compress, expand } from "./compression.js";

/** Every message states it. Raise it whenever a call or its answer changes. */
export const PROTOCOL = 3;
export const MISMATCH =
  "The Mod script and the relay are from different releases of Roundcall. Install both again, and reload the game.";

export const FRAME_SIZE = 4000;
/** For a game whose chat loses long messages. */
export const SMALL_FRAME_SIZE = 900;

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const FRAME = /ROUNDCALL2:([a-z0-9]{8,40}):([a-f0-9]{1,8}):(\d{1,3}):(\d{1,3}):([\w-]{1,4000}):END/g;
const MOST_FRAMES = 999;
const MOST_REMEMBERED = 100;

/** @typedef {{nonce: string, sum: string, number: number, count: number, payload: string}} Frame */

/**
 * @param {string} nonce
 * @param {unknown} value
 * @param {{size?: number, known?: unknown}} [how] What repeats `known` costs almost nothing.
 * @returns {string[]}
 */
export function toFrames(nonce, value, { size = FRAME_SIZE, known = null } = {}) {
  const whole = regroup(compress(ascii(value), ascii(known)), 8, 6)
    .map((digit) => ALPHABET[digit])
    .join("");
  const count = Math.ceil(whole.length / size);
  if (count > MOST_FRAMES) throw new RangeError("That is too much to send through Roll20's chat.");
  const sum = checksum(whole);
  return Array.from({ length: count }, (_, index) => {
    const payload = whole.slice(index * size, (index + 1) * size);
    return `ROUNDCALL2:${nonce}:${sum}:${index + 1}:${count}:${payload}:END`;
  });
}

/**
 * @param {string} text
 * @returns {Frame[]}
 */
export function framesIn(text) {
  return [...text.matchAll(FRAME)]
    .map(([, nonce, sum, number, count, payload]) => ({
      nonce,
      sum,
      number: +number,
      count: +count,
      payload,
    }))
    .filter(({ number, count }) => number >= 1 && number <= count);
}

/**
 * Whether it begins as a frame that this release cannot read.
 * @param {string} text
 */
export function isForeignFrame(text) {
  return /^ROUNDCALL(?!2:)\d+:/.test(text);
}

/** Puts frames together, in whatever order and however often they come. */
export class Inbox {
  /** @type {Map<string, Map<number, string> | "delivered">} */
  messages = new Map();

  /**
   * @param {Frame} frame
   * @param {unknown} [known] As given to `toFrames`.
   * @returns {{value: any} | "damaged" | undefined} The value only once: with its last missing frame.
   */
  add({ nonce, sum, number, count, payload }, known = null) {
    const key = `${nonce}:${sum}:${count}`;
    const parts = this.messages.get(key) ?? new Map();
    if (parts === "delivered") return undefined;
    this.messages.set(key, parts.set(number, payload));
    if (this.messages.size > MOST_REMEMBERED) this.messages.delete([...this.messages.keys()][0]);
    if (parts.size < count) return undefined;

    const whole = Array.from({ length: count }, (_, index) => parts.get(index + 1)).join("");
    this.messages.delete(key);
    if (checksum(whole) !== sum) return "damaged";
    const digits = Array.from(whole, (digit) => ALPHABET.indexOf(digit));
    const bytes = regroup(digits, 6, 8).slice(0, Math.floor((digits.length * 6) / 8));
    try {
      const value = JSON.parse(expand(bytes, ascii(known)));
      this.messages.set(key, "delivered");
      return { value };
    } catch {
      return "damaged";
    }
  }
}

/**
 * JSON in which every character is one byte, so that no UTF-8 codec is needed.
 * @param {unknown} value
 */
function ascii(value) {
  return JSON.stringify(value).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/**
 * The same bits in groups of another width.
 * @param {number[]} groups
 * @param {number} from
 * @param {number} to
 */
function regroup(groups, from, to) {
  const regrouped = [];
  let bits = 0;
  let held = 0;
  for (const group of groups) {
    bits = (bits << from) | group;
    for (held += from; held >= to; held -= to) regrouped.push((bits >> (held - to)) & ((1 << to) - 1));
  }
  if (held) regrouped.push((bits << (to - held)) & ((1 << to) - 1));
  return regrouped;
}

/**
 * FNV-1a. It catches damage; the nonce and the sender's rank catch forgery.
 * @param {string} text
 */
export function checksum(text) {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(16);
}
