// Who is slower or quicker: each modifier as a sentence, and the creatures that it is about.

/** @import { Row, Table } from "../draft.js" */
/** @import { Setter } from "./cells.js" */
/** @import { Marks } from "../marks.js" */
import { pressedFor, titled } from "../../../js/front-end.js";
import { plain } from "../../../js/objects.js";
import { chip, control, withText } from "../../controls/controls.js";
import { h } from "../../dom.js";
import { attempt } from "../../store/page.js";
import { DIALOG, editor } from "../editing.js";
import { setTrait, traitHolders } from "../traits.js";
import { chipLine, columnProps, lead, menuProps, part, remarks } from "./cells.js";
import { conditionsInWords } from "./conditions.js";
import {
  addRow,
  cellProps,
  columnNamed,
  editRow,
  rowButtons,
  rowId,
  rowLabel,
  rowView,
  tableNamed,
} from "./rows.js";

/** The words that imported characters have, and that the Foundry module reads from a sheet. */
const TRAITS = {
  Armour: ["heavy armour", "medium armour", "shield"],
  Class: "barbarian bard cleric druid fighter monk paladin ranger rogue sorcerer warlock wizard".split(" "),
};
const SOMETHING_ELSE = "else";
const USUAL_PENALTY = "2";
/** An amount with one part, such as "-2" or "d4", as its sign and its size. */
const ONE_PART = /^\s*([-−–]?)\s*([^-−–+]*)$/;

/** @param {Marks} marks */
export function modifiersPart(marks) {
  const table = tableNamed("modifiers");
  const { modifiers, phases, order } = editor.draft;
  const onlyTies = phases.length > 0 && order === "phases";
  const help = onlyTies
    ? "Phases come first, so this only decides between actions that would otherwise go together."
    : table.description;
  const lines = modifiers.map((/** @type {Row} */ row) =>
    rowView(table, row, marks, {
      about: conditionsInWords(row),
      shows: "add",
      controls: amountControls(table, row, marks),
      buttons: rowButtons(table, row, { moves: false }),
    }),
  );
  return part(
    "rules-modifiers",
    table.label,
    lead(help, picker(table)),
    lines.length > 0 && h("ul.rule-rows", {}, lines),
    remarks(marks.take("modifiers")),
    (editor.entry?.tags ?? []).map(holders),
  );
}

/** @param {Table} table */
function picker(table) {
  const options = [
    ...Object.entries(TRAITS).map(([label, traits]) => ({
      label,
      options: traits.map((value) => ({ value, label: titled(value) })),
    })),
    { value: SOMETHING_ELSE, label: "Something else…" },
  ];
  /** @param {string} trait */
  function onpick(trait) {
    if (trait === SOMETHING_ELSE) addRow(table);
    else addRow(table, { label: trait, when: [`tag:${trait}`], add: laterSign() + USUAL_PENALTY });
  }
  const label = "Slow down or speed up";
  return control({
    id: "rules-modifiers-add",
    class: "small",
    "aria-label": label,
    disabled: editor.draft.modifiers.length >= table.most,
    ...menuProps(`${label}…`, options, onpick),
  });
}

/**
 * How much, and whether that is later or earlier. A sum of several parts is shown as it is added to the score.
 * @param {Table} table
 * @param {Row} row
 * @param {Marks} marks
 */
function amountControls(table, row, marks) {
  const column = columnNamed(table, "add");
  const [id, label] = [`${rowId(table, row)}-add`, rowLabel(table, row)];
  const [isOnePart, dash = "", size = row.add] = ONE_PART.exec(row.add ?? "") ?? [];
  const sign = dash && "-";
  /** @type {Setter} */
  const set = (add, typingIn) => editRow(table, row, { add }, typingIn);
  const amount = control({
    id,
    "aria-label": `${label}: by how much`,
    ...cellProps(table, row, column, marks),
    ...columnProps(id, column, size, (text, typingIn) =>
      set(/[-−–+]/.test(text) ? text : sign + text, typingIn),
    ),
  });
  if (!isOnePart) return [amount, h("span.help", {}, "added to the score")];
  const direction = control({
    id: `${id}-way`,
    "aria-label": `${label}: later or earlier`,
    options: [
      { value: laterSign(), label: "later" },
      { value: laterSign() ? "" : "-", label: "earlier" },
    ],
    current: sign,
    onchange: withText((chosen) => set(chosen + size)),
  });
  return [amount, direction];
}

function laterSign() {
  return editor.draft.first === "highest" ? "-" : "";
}

/** @param {string} trait */
function holders(trait) {
  const chips = traitHolders(trait).map(({ name, ids, has }) => {
    const pressed = pressedFor(has);
    const flip = () => attempt(DIALOG, () => setTrait(ids, trait, pressed !== true));
    return chip(name, pressed, flip, { class: "small" });
  });
  return chipLine(plain(trait), `${titled(trait)}: who?`, chips);
}
