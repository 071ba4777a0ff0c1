// Roll20's turn tracker, which players, the GM and other scripts all write to. Our rows are compared with
// how we drew them: a rotation passes turns, one moved row is a drag, and a new number is a roll.

import { numberIn } from "./parsing.js";
import { participantWith, theEncounter } from "./state.js";
import { isScore } from "./stats.js";
import { tokenOf } from "./tokens.js";

/** @typedef {{id: string, pr: string | number, custom?: string, formula?: string, _pageid?: string}} Row */

/**
 * One of our rows as it was drawn. Those still to act come first, and name their step.
 * @typedef {{key: string, step: string | null}} DrawnRow
 */

/**
 * What was done to the tracker. With no field, it only needs redrawing.
 * @typedef {object} Move
 * @property {number} [turns] -1 for going back.
 * @property {{step: string, before?: string}} [dragged]
 * @property {string} [deleted] The token of the one row that is gone.
 * @property {boolean} [cleared]
 * @property {boolean} [shuffled] The same rows are in an order that means nothing.
 */

/**
 * A row that we did not draw.
 * @typedef {object} StrayRow
 * @property {string} key
 * @property {string} [token] Absent for a custom row.
 * @property {string} label A custom row's.
 * @property {number} [roll]
 */

const CUSTOM = "-1";
const OUR_LABEL = / \(Roundcall\)$/;
/** Stands for the step of the row that is on top while the next to act has yet to be picked. */
export const OPEN_SLOT = "open";

/**
 * Puts the current turn on top, then the round's own row, others' rows, and the turns that are over.
 * @param {string} label The round's own row.
 * @param {{token: Roll20Object, number: number, step: string | null}[]} turns
 * @param {boolean} isSlotOpen
 */
export function drawTracker(label, turns, isSlotOpen) {
  const rows = turns.map(({ token, number, step }) => ({
    row: { id: token.id, pr: number, custom: "", _pageid: token.get("_pageid") },
    step,
  }));
  /** @type {(label: string, step: string | null) => {row: Row, step: string | null}} */
  const own = (label, step) => ({
    row: { id: CUSTOM, pr: "", custom: `${label} (Roundcall)`, _pageid: fightsPage() },
    step,
  });
  const slot = isSlotOpen ? [own("Who goes next?", OPEN_SLOT)] : [];
  const ahead = [...slot, ...rows.filter(({ step }) => step), own(label, null)];
  const behind = rows.filter(({ step }) => !step);
  const all = [...ahead.map(({ row }) => row), ...othersRows(), ...behind.map(({ row }) => row)];
  Campaign().set({ turnorder: JSON.stringify(all) });
  theEncounter().tracker = [...ahead, ...behind].map(({ row, step }) => ({ key: keyOf(row), step }));
}

export function openTracker() {
  if (!Campaign().get("initiativepage")) Campaign().set({ initiativepage: fightsPage() });
}

export function clearTracker() {
  const rows = othersRows();
  Campaign().set({ turnorder: JSON.stringify(rows), ...(!rows.length && { initiativepage: false }) });
}

/**
 * Applies the formula of others' counters. Roll20 does that at the top of the tracker, which they never reach.
 * @param {number} rounds How many have passed. It is negative after going back.
 */
export function tickCounters(rounds) {
  const rows = rowsNow().map((row) => {
    const [count, change] = [numberIn(row.pr), numberIn(row.formula)];
    return String(row.id) === CUSTOM && count !== null && change !== null
      ? { ...row, pr: count + change * rounds }
      : row;
  });
  Campaign().set({ turnorder: JSON.stringify(rows) });
}

/**
 * The rows that others have added or renumbered. Counters, which have a formula, are not among them.
 * @param {DrawnRow[]} drawn
 * @returns {StrayRow[]}
 */
export function strayRows(drawn) {
  const undrawn = drawn.map(({ key }) => key);
  return rowsNow().flatMap((row) => {
    const key = keyOf(row);
    const place = undrawn.indexOf(key);
    if (place >= 0) undrawn.splice(place, 1);
    const label = String(row.custom ?? "");
    if (place >= 0 || row.formula || OUR_LABEL.test(label)) return [];
    if (String(row.id) === CUSTOM) return { key, label };
    // "Add Turn" gives a row the number 0, a sheet may add a tie-breaker in hundredths, and a copy of our
    // own row holds a place.
    const number = drawn.some((each) => each.key === key) ? null : numberIn(row.pr);
    return {
      key,
      label,
      token: row.id,
      roll: number && isScore(Math.floor(number)) ? Math.floor(number) : undefined,
    };
  });
}

/**
 * Reads a change that a person has just made.
 * @param {string} before The tracker's text before it.
 * @returns {Move | undefined} Undefined if our rows are as drawn.
 */
export function personsMove(before) {
  const drawn = theEncounter().tracker;
  if (!drawn.length) return undefined;
  const places = placesOf(drawn);
  const rotation = rotationOf(places, drawn);
  const arrow = arrowBetween(parse(before), rowsNow());
  // While the table declares we have one row, whose place among others' shows no rotation.
  if (rotation === 0 && (!arrow || drawn.length > 1)) return undefined;
  if (arrow < 0) return { turns: -1 };
  if (arrow > 0) return { turns: rotation && rotation <= countAhead(drawn) ? rotation : 1 };
  if (!places.length) return { cleared: true };
  if (places.includes(-1) || new Set(places).size < places.length) return {};
  const gone = drawn.find((_, place) => !places.includes(place));
  if (gone) return { deleted: gone.key.split(" ")[0] };
  const dragged = draggedIn(places, drawn);
  return { dragged, shuffled: !dragged };
}

/**
 * Reads what other scripts have done, which fires no event.
 * @param {number} [asked] 1 or -1, if a command has just asked a script for the next or previous turn.
 * @returns {Move | undefined} Undefined if our rows are as drawn.
 */
export function scriptsMove(asked) {
  const drawn = theEncounter().tracker;
  const rotation = rotationOf(placesOf(drawn), drawn);
  if (!drawn.length || rotation === 0) return undefined;
  if (rotation === undefined) return {};
  if (asked) return { turns: asked };
  if (rotation > 1 && rotation === drawn.length - 1) return { turns: -1 };
  if (rotation > Math.max(countAhead(drawn), 1)) return {};
  // Stop at a hidden creature's turn, since turn scripts skip GM-layer rows.
  const hidden = drawn.findIndex(
    ({ key }, index) => index > 0 && tokenOf(key.split(" ")[0])?.get("layer") === "gmlayer",
  );
  return { turns: hidden > 0 ? Math.min(rotation, hidden) : rotation };
}

/**
 * Where each of our rows was drawn, in the tracker's present order: -1 for one that we did not draw.
 * @param {DrawnRow[]} drawn
 */
function placesOf(drawn) {
  return rowsNow()
    .filter(isOurs)
    .map((row) => drawn.findIndex(({ key }) => key === keyOf(row)));
}

/**
 * How many rows have gone round to the bottom, if nothing else has changed.
 * @param {number[]} places
 * @param {DrawnRow[]} drawn
 */
function rotationOf(places, { length }) {
  const isRotation =
    places.length === length && places.every((place, index) => place === (places[0] + index) % length);
  return isRotation && places[0] >= 0 ? places[0] : undefined;
}

/**
 * 1 for the tracker's forward arrow, -1 for its back arrow, and 0 for any other change.
 * @param {Row[]} before
 * @param {Row[]} after
 */
function arrowBetween(before, after) {
  const [was, is] = [before, after].map((rows) => rows.map(keyOf));
  /** @type {(from: string[], to: string[]) => boolean} */
  const turned = (from, to) => from.length > 1 && [...from.slice(1), from[0]].join("\n") === to.join("\n");
  if (turned(was, is)) return 1;
  return turned(is, was) ? -1 : 0;
}

/**
 * The one row that was moved among those still to act, if that is all that happened.
 * @param {number[]} places
 * @param {DrawnRow[]} drawn
 */
function draggedIn(places, drawn) {
  const count = countAhead(drawn);
  const ahead = places.slice(0, count);
  if (places.some((place, index) => index >= count && place !== index)) return;
  // Roll20's descending sort would otherwise pass for a drag when there are two rows.
  if (ahead.length === drawn.length - 1 && isRising([...ahead].reverse())) return;
  const moved = ahead.findIndex((candidate) => isRising(ahead.filter((place) => place !== candidate)));
  if (moved < 0) return;
  return { step: String(drawn[ahead[moved]].step), before: drawn[ahead[moved + 1]]?.step ?? undefined };
}

/** @param {number[]} numbers */
function isRising(numbers) {
  return numbers.every((number, index) => !index || numbers[index - 1] < number);
}

/** @param {DrawnRow[]} drawn */
function countAhead(drawn) {
  return drawn.filter(({ step }) => step).length;
}

function fightsPage() {
  const pages = theEncounter().participants.map(({ id }) => tokenOf(id)?.get("_pageid"));
  return pages.find(Boolean) ?? Campaign().get("playerpageid");
}

function othersRows() {
  return rowsNow().filter((row) => !isOurs(row));
}

/** @param {Row} row */
function isOurs(row) {
  return Boolean(participantWith(row.id)) || OUR_LABEL.test(row.custom ?? "");
}

/**
 * Tells rows apart. A token's number is part of it, since one token may have adjacent rows.
 * @param {Row} row
 */
function keyOf(row) {
  return String(row.id) === CUSTOM ? String(row.custom) : `${row.id} ${row.pr}`;
}

function rowsNow() {
  return parse(Campaign().get("turnorder"));
}

/**
 * @param {string} turnorder
 * @returns {Row[]}
 */
function parse(turnorder) {
  try {
    return JSON.parse(turnorder).filter(Boolean);
  } catch {
    return []; // Empty text, until the tracker is first used.
  }
}
