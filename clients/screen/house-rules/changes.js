// From a draft to the small definition that is kept and exported: `extends`, and only what differs.

/** @import { Column, Definition, Row, Table, Vocabulary } from "./draft.js" */
import { filtered, isSame, present } from "../../js/objects.js";
import { rowsOf } from "./draft.js";

/** The fields that describe the rules. They are the table's own, so an empty one is left to the service. */
export const DESCRIBING_FIELDS = ["name", "summary", "credit"];

/**
 * @param {Definition} draft Its rows all have names.
 * @param {Definition} base The whole definition that it extends.
 * @param {Vocabulary} vocabulary
 * @param {{everyRow?: boolean}} [how] With `everyRow`, each row is listed at its own index, so that an
 *   error's pointer names it.
 * @returns {Definition}
 */
export function changesFrom(draft, base, vocabulary, { everyRow = false } = {}) {
  /** @param {string} name */
  const differing = (name) => (isSame(draft[name], base[name]) ? undefined : draft[name]);
  const fields = vocabulary.fields.map(({ name }) => [
    name,
    DESCRIBING_FIELDS.includes(name) ? draft[name].trim() || undefined : differing(name),
  ]);
  const tables = vocabulary.tables.map((table) => [
    table.name,
    unlessEmpty(tableChanges(rowsOf(draft, table), rowsOf(base, table), table, everyRow)),
  ]);
  const switches = filtered(draft.switches, (name, value) => value !== switchOf(base, name, vocabulary));
  return present({
    version: vocabulary.version,
    id: draft.id,
    extends: draft.extends,
    ...Object.fromEntries([...fields, ...tables]),
    tie_breaks: differing("tie_breaks"),
    switches: unlessEmpty(switches),
    options: isSame(draft.options.toSorted(), base.options.toSorted()) ? undefined : draft.options,
  });
}

/**
 * @param {Definition} definition
 * @param {string} name
 * @param {Vocabulary} vocabulary
 */
export function switchOf(definition, name, { switches }) {
  return definition.switches[name] ?? switches.find((each) => each.name === name)?.default;
}

/**
 * Whether a cell differs from the inherited one. A missing text is no change, because the service drops an
 * inherited sentence that other changes have made untrue.
 * @param {Row} row
 * @param {Row | undefined} old
 * @param {Column} column
 */
export function isChanged(row, old, { name, type, default: usual }) {
  if (type === "text" && row[name] === undefined) return false;
  return !isSame(row[name] ?? usual, old?.[name] ?? usual);
}

/**
 * @param {Row[]} rows
 * @param {Row[]} inherited
 * @param {Table} table
 * @param {boolean} everyRow
 */
function tableChanges(rows, inherited, table, everyRow) {
  const befores = everyRow ? undefined : placings(rows, inherited, table);
  const listed = rows.flatMap((row) => {
    const old = inherited.find(({ name }) => name === row.name);
    const cells = table.columns
      .filter((column) => isChanged(row, old, column) || (!old && column.name === "add"))
      .map((column) => [column.name, row[column.name] ?? column.default]);
    const before = befores?.get(row.name);
    if (befores && old && !cells.length && !before) return [];
    return present({ name: row.name, ...Object.fromEntries(cells), before });
  });
  const removed = inherited.filter(({ name }) => !rows.some((row) => row.name === name));
  return [...listed, ...removed.map(({ name }) => ({ name, remove: true }))];
}

/**
 * For each row that would not land in its place by itself, the row that it goes before.
 * @param {Row[]} rows
 * @param {Row[]} inherited
 * @param {Table} table
 * @returns {Map<string, string> | undefined} Undefined if it takes naming every row.
 */
function placings(rows, inherited, { first_match: newGoFirst }) {
  const places = rows.map(({ name }) => inherited.findIndex((old) => old.name === name));
  const befores = new Map();
  if (places.every((place) => place < 0)) return befores;
  const first = newGoFirst ? places.findIndex((place) => place >= 0) : 0;
  const last = newGoFirst ? rows.length - 1 : places.findLastIndex((place) => place >= 0);
  if (places[last] < 0) return undefined;
  // Walk back from the end. A row that is still in its inherited order stays, and the others go before it.
  let staying = last;
  for (let index = last - 1; index >= first; index--) {
    if (places[index] >= 0 && places[index] < places[staying]) staying = index;
    else befores.set(rows[index].name, rows[staying].name);
  }
  return befores;
}

/** @param {object} entries */
function unlessEmpty(entries) {
  return Object.keys(entries).length ? entries : undefined;
}
