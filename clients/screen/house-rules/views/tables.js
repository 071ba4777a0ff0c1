// A table in which the first row that fits an action counts: each action's dice, or its phase.

/** @import { Row, Table } from "../draft.js" */
/** @import { Marks } from "../marks.js" */
import { button, control } from "../../controls/controls.js";
import { h } from "../../dom.js";
import { isChanged } from "../changes.js";
import { rowsOf } from "../draft.js";
import { editor } from "../editing.js";
import { amountInWords, lead, part, remarks } from "./cells.js";
import { conditionsInWords } from "./conditions.js";
import {
  addButton,
  cellProps,
  columnNamed,
  inheritedRow,
  isOpened,
  isRowChanged,
  rowButtons,
  rowId,
  rowLabel,
  rowView,
  tableNamed,
  toggle,
} from "./rows.js";

/** So many neighbours with the same first condition are folded into one line. */
const FOLDED_FROM = 5;

/**
 * @param {string} name
 * @param {string} shows The column that has a control on each row's line.
 * @param {Marks} marks
 */
export function tablePart(name, shows, marks) {
  const table = tableNamed(name);
  const rows = rowsOf(editor.draft, table);
  const lines = runsOf(rows).map((run) => {
    const id = `${table.name} ${run[0].when?.[0]}`;
    const isFolded = run.length >= FOLDED_FROM;
    const inSight = run.filter((row) => !isFolded || isOpened(id) || standsOut(table, row, marks));
    const label = `${conditionsInWords({ name: "", when: run[0].when?.slice(0, 1) })}: ${run.length} rows`;
    const fold = button(label, () => toggle(id), { class: "sentence", "aria-expanded": isOpened(id) });
    return [
      isFolded && h("li.fold-line", { key: id }, fold),
      inSight.map((row) => line(table, row, shows, marks)),
    ];
  });
  return part(
    `rules-${name}`,
    table.label,
    lead(table.description, addButton(table)),
    rows.length > 0 && h("ul.rule-rows", {}, lines),
    remarks(marks.take(name)),
  );
}

/**
 * @param {Table} table
 * @param {Row} row
 * @param {string} shows
 * @param {Marks} marks
 */
function line(table, row, shows, marks) {
  const column = columnNamed(table, shows);
  const old = inheritedRow(table, row);
  const was = old && column.type === "amount" && isChanged(row, old, column);
  const controls = [
    was && h("small", {}, `was ${amountInWords(old[shows]) || "empty"}`),
    control({
      id: `${rowId(table, row)}-${shows}`,
      "aria-label": `${rowLabel(table, row)}: ${column.label}`,
      ...cellProps(table, row, column, marks),
      title: column.description,
      placeholder: column.type === "amount" ? "as below" : undefined,
    }),
  ];
  const inside = lead("An action uses the first row from the top that fits it.", rowButtons(table, row));
  return rowView(table, row, marks, { about: conditionsInWords(row), shows, controls, inside });
}

/**
 * Whether the row stays in sight when its run is folded.
 * @param {Table} table
 * @param {Row} row
 * @param {Marks} marks
 */
function standsOut(table, row, marks) {
  return isRowChanged(table, row) || isOpened(rowId(table, row)) || marks.has(`${table.name}/${row.name}`);
}

/**
 * Groups neighbouring rows that have the same first condition, such as the monsters'.
 * @param {Row[]} rows
 */
function runsOf(rows) {
  /** @type {Row[][]} */
  const runs = [];
  for (const row of rows) {
    const run = runs.at(-1);
    if (run && row.when?.[0] && run[0].when?.[0] === row.when[0]) run.push(row);
    else runs.push([row]);
  }
  return runs;
}
