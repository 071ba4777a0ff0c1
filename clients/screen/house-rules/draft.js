// House rules while they are being edited: every row of every table, as typed. Nothing is changed in place.

/** @import * as Api from "../../js/types.js" */
import { entryOf, filtered } from "../../js/objects.js";
import { numbered } from "../names.js";

/**
 * @typedef {NonNullable<Api.DefinedRuleset["vocabulary"]>} Vocabulary
 * @typedef {Vocabulary["tables"][number]} Table
 * @typedef {Table["columns"][number]} Column
 * @typedef {{name: string} & Record<string, any>} Row
 * @typedef {Record<string, any>} Definition Its fields are read by name, as the vocabulary names them.
 */

/** A new row's name starts with this, until it is named after its label. */
const UNNAMED = "#";
const LONGEST_NAME = 36;

/**
 * Rules with nothing in them.
 * @param {Vocabulary} vocabulary
 * @returns {Definition}
 */
export function blank({ fields, tables }) {
  return {
    ...defaults(fields),
    ...Object.fromEntries(tables.map(({ name }) => [name, []])),
    switches: {},
    options: [],
  };
}

/**
 * @param {Definition} draft
 * @param {Table} table
 * @returns {Row[]}
 */
export function rowsOf(draft, table) {
  return draft[table.name];
}

/**
 * @param {Definition} draft
 * @param {Table} table
 * @param {string} name
 * @param {Record<string, unknown>} cells
 */
export function withCells(draft, table, name, cells) {
  const rows = rowsOf(draft, table).map((row) => (row.name === name ? { ...row, ...cells } : row));
  return { ...draft, [table.name]: rows };
}

/**
 * Writes a fight's options into the draft, as the switches and dice that they stand for.
 * @param {Definition} draft
 * @param {Record<string, any>} options
 * @param {Vocabulary} vocabulary
 * @returns {Definition}
 */
export function withOptions(draft, { dice = {}, edition, ...options }, vocabulary) {
  const switches = filtered(options, (name) => vocabulary.switches.some((each) => each.name === name));
  const costs = draft.costs.map((/** @type {Row} */ row) => {
    const sides = entryOf(dice, row.name);
    if (sides === undefined) return row;
    return { ...row, add: sides ? `d${sides}` : row.name.endsWith("_fast") ? "" : "0" };
  });
  return { ...draft, costs, switches: { ...draft.switches, ...switches } };
}

/**
 * Adds an empty row: at the top if only the first match counts, since the last row often matches everything.
 * @param {Definition} draft
 * @param {Table} table
 */
export function withNewRow(draft, table) {
  const rows = rowsOf(draft, table);
  const taken = [
    ...rows.map(({ name }) => name),
    ...draft.places.map((/** @type {Row} */ { phase }) => phase),
  ];
  /** @type {Row} */
  const row = { ...defaults(table.columns), name: unused(UNNAMED, taken) };
  if ("phase" in row) row.phase = draft.phases[0]?.name ?? "";
  // The first phase takes every action, since each needs somewhere to go.
  const isFirstPhase = table.name === "phases" && !draft.places.length;
  const places = isFirstPhase ? [{ name: "other", label: "Action", phase: row.name }] : draft.places;
  return {
    row,
    draft: { ...draft, places, [table.name]: table.first_match ? [row, ...rows] : [...rows, row] },
  };
}

/**
 * @param {Definition} draft
 * @param {Table} table
 * @param {string} name
 */
export function withoutRow(draft, table, name) {
  return { ...draft, [table.name]: rowsOf(draft, table).filter((row) => row.name !== name) };
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {number} index
 * @param {1 | -1} direction
 */
export function moved(items, index, direction) {
  if (!(index + direction in items)) return items;
  return items.toSpliced(index, 1).toSpliced(index + direction, 0, items[index]);
}

/**
 * Names each new row after its label, since the name shows in the file and under the row's dice.
 * @param {Definition} draft
 * @param {Definition} base
 * @param {Vocabulary} vocabulary
 * @returns {Definition}
 */
export function withRowsNamed(draft, base, vocabulary) {
  const named = { ...draft };
  for (const table of vocabulary.tables) {
    const taken = [...rowsOf(draft, table), ...rowsOf(base, table)].map(({ name }) => name);
    taken.push(...table.reserved);
    named[table.name] = rowsOf(draft, table).map((row) => {
      if (!row.name.startsWith(UNNAMED)) return row;
      const name = unused(slug(row.label) || slug(table.row), taken);
      taken.push(name);
      return { ...row, name };
    });
  }
  named.places = named.places.map((/** @type {Row} */ place) => {
    const index = draft.phases.findIndex((/** @type {Row} */ { name }) => name === place.phase);
    return index < 0 ? place : { ...place, phase: named.phases[index].name };
  });
  return named;
}

/**
 * "Heavy armour!" becomes "heavy_armour". Empty if the text has no Latin letter.
 * @param {string} text
 */
export function slug(text) {
  const plain = text.normalize("NFKD").replace(/\p{M}|['’]/gu, "");
  const words = plain.toLowerCase().match(/[a-z][a-z0-9]*|(?<=[a-z].*)[0-9]+/g) ?? [];
  return words.join("_").slice(0, LONGEST_NAME);
}

/**
 * @param {string} wanted
 * @param {string[]} taken
 * @param {string} [joint] What goes between it and a number.
 */
export function unused(wanted, taken, joint = "_") {
  return numbered(wanted, (name) => taken.includes(name), joint);
}

/** @param {Column[]} columns */
function defaults(columns) {
  return Object.fromEntries(columns.map((column) => [column.name, column.default]));
}
