// What the rows of every table share: a line that opens, and under it all that the line leaves out.

/** @import { Child } from "../../dom.js" */
/** @import { Column, Definition, Row, Table } from "../draft.js" */
/** @import { Marks } from "../marks.js" */
import { titled } from "../../../js/front-end.js";
import { button, field } from "../../controls/controls.js";
import { h } from "../../dom.js";
import { forceFocus } from "../../store/focus.js";
import { redraw } from "../../store/page.js";
import { isChanged } from "../changes.js";
import { moved, rowsOf, withCells, withNewRow, withoutRow } from "../draft.js";
import { edit, editor } from "../editing.js";
import { columnProps, listButtons, remarks } from "./cells.js";
import { conditionLists } from "./conditions.js";

/** The rows and folds that are open, by id. */
const opened = new Set();

export function closeRows() {
  opened.clear();
}

/** @param {string} id */
export function isOpened(id) {
  return opened.has(id);
}

/** @param {string} id */
export function unfold(id) {
  opened.add(id);
}

/** @param {string} id */
export function toggle(id) {
  if (!opened.delete(id)) opened.add(id);
  redraw();
}

/** @param {string} name */
export function tableNamed(name) {
  return /** @type {Table} */ (editor.vocabulary.tables.find((table) => table.name === name));
}

/**
 * @param {Table} table
 * @param {string} name
 */
export function columnNamed(table, name) {
  return /** @type {Column} */ (table.columns.find((column) => column.name === name));
}

/**
 * @param {Table} table
 * @param {Row} row
 */
export function rowId(table, row) {
  return `rules-${table.name}-${row.name}`;
}

/**
 * Its label, without the blanks that a reason fills in.
 * @param {Table} table
 * @param {Row} row
 */
export function rowLabel(table, row) {
  return titled(row.label?.replace(/, [^,]*\{\w+\}[^,]*/g, "") ?? "") || `New ${table.row.toLowerCase()}`;
}

/**
 * The same row in the system that the draft started from.
 * @param {Table} table
 * @param {Row} row
 */
export function inheritedRow(table, row) {
  return rowsOf(editor.base, table).find(({ name }) => name === row.name);
}

/**
 * @param {Table} table
 * @param {Row} row
 */
export function isRowChanged(table, row) {
  const old = inheritedRow(table, row);
  return !old || table.columns.some((column) => isChanged(row, old, column));
}

/**
 * @param {Table} table
 * @param {Row} row
 * @param {Record<string, unknown>} cells
 * @param {string} [typingIn]
 */
export function editRow(table, row, cells, typingIn) {
  edit(withCells(editor.draft, table, row.name, cells), typingIn);
}

/**
 * Adds a row. One that is given no cells is opened, for the GM to fill in.
 * @param {Table} table
 * @param {Record<string, unknown>} [cells]
 */
export function addRow(table, cells) {
  const { row, draft } = withNewRow(editor.draft, table);
  edit(withCells(draft, table, row.name, cells ?? {}));
  if (!cells) opened.add(rowId(table, row));
  forceFocus(`${rowId(table, row)}-${cells ? "add" : "label"}`);
}

/** @param {Table} table */
export function addButton(table) {
  return button(`Add a ${table.row.toLowerCase()}`, () => addRow(table), {
    id: `rules-${table.name}-add`,
    class: "small",
    disabled: rowsOf(editor.draft, table).length >= table.most,
  });
}

/**
 * The buttons that move a row, where the table's order matters, and remove it.
 * @param {Table} table
 * @param {Row} row
 * @param {{moves?: boolean, remove?: () => void}} [how]
 */
export function rowButtons(table, row, { moves = true, remove = () => removeRow(table, row) } = {}) {
  const rows = rowsOf(editor.draft, table);
  const index = rows.indexOf(row);
  /** @param {1 | -1} direction */
  const move = (direction) => edit({ ...editor.draft, [table.name]: moved(rows, index, direction) });
  return listButtons(rowLabel(table, row), {
    index,
    count: rows.length,
    move: moves ? move : undefined,
    remove,
  });
}

/**
 * @param {Table} table
 * @param {Row} row
 * @param {Definition} [draft]
 */
export function removeRow(table, row, draft = editor.draft) {
  edit(withoutRow(draft, table, row.name));
  forceFocus(`rules-${table.name}-add`);
}

/**
 * Props for the control of one cell, with its error mark.
 * @param {Table} table
 * @param {Row} row
 * @param {Column} column
 * @param {Marks} [marks]
 */
export function cellProps(table, row, column, marks) {
  const { name } = column;
  const id = rowId(table, row);
  const value = isWithdrawn(table, row, column) ? "" : (row[name] ?? column.default);
  const isWrong = marks?.isWrong(`${table.name}/${row.name}/${name}`);
  return {
    ...columnProps(`${id}-${name}`, column, value, (typed, typingIn) =>
      editRow(table, row, { [name]: typed }, typingIn),
    ),
    ...(isWrong && { "aria-invalid": true, "aria-describedby": `${id}-error` }),
  };
}

/**
 * One row: its name and what it is for, which open the rest, and beside them the controls that matter most.
 * @param {Table} table
 * @param {Row} row
 * @param {Marks} marks
 * @param {{about: string, shows?: string, controls?: Child, buttons?: Child, inside?: Child, under?: Child}} parts
 *   `shows` is the column that the controls edit, and `inside` is drawn only while the row is open.
 */
export function rowView(table, row, marks, { about, shows, controls, buttons, inside, under }) {
  const id = rowId(table, row);
  const label = rowLabel(table, row);
  const opener = button(
    [h("b", {}, label), about && !label.startsWith(about) && h("span", {}, about)],
    () => toggle(id),
    {
      class: "sentence",
      "aria-expanded": opened.has(id),
    },
  );
  return h(
    "li.rule-row",
    { key: id, class: isRowChanged(table, row) && "changed" },
    h("div.rule-line", {}, opener, controls && h("div.controls", {}, controls), buttons),
    remarks(marks.take(`${table.name}/${row.name}`), `${id}-error`),
    under,
    opened.has(id) &&
      h(
        "div.details",
        { role: "group", "aria-label": `Details of ${label}` },
        details(table, row, shows),
        inside,
      ),
  );
}

/**
 * @param {Table} table
 * @param {Row} row
 * @param {string} [shown] The column that the row's line has a control for.
 */
function details(table, row, shown) {
  const id = rowId(table, row);
  return table.columns.map((column) => {
    if (column.name === shown || column.type === "unless") return undefined;
    if (column.type === "when") return conditionLists(id, row, (cells) => editRow(table, row, cells));
    const props = { ...cellProps(table, row, column), help: column.description };
    return field(`${id}-${column.name}`, column.label, props);
  });
}

/**
 * Whether it is an inherited sentence that the service has dropped, because the changes make it untrue.
 * @param {Table} table
 * @param {Row} row
 * @param {Column} column
 */
function isWithdrawn(table, row, column) {
  const old = inheritedRow(table, row);
  const accepted = editor.entry?.definition;
  const now = accepted && rowsOf(accepted, table).find(({ name }) => name === row.name);
  return (
    column.type === "text" && old?.[column.name] && !isChanged(row, old, column) && now && !now[column.name]
  );
}
