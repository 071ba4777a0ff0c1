// The order of the phases. Removing one asks where its actions go.

/** @import { Row } from "../draft.js" */
/** @import { Marks } from "../marks.js" */
import { button, field } from "../../controls/controls.js";
import { h } from "../../dom.js";
import { forceFocus } from "../../store/focus.js";
import { editor } from "../editing.js";
import { lead, menuProps, part, remarks } from "./cells.js";
import {
  addButton,
  isOpened,
  removeRow,
  rowButtons,
  rowId,
  rowLabel,
  rowView,
  tableNamed,
  toggle,
} from "./rows.js";

/** @param {Marks} marks */
export function phasesPart(marks) {
  const table = tableNamed("phases");
  /** @type {Row[]} */
  const phases = editor.draft.phases;
  const lines = phases.map((phase) => {
    const question = `${rowId(table, phase)}-removing`;
    const remove = () => {
      if (phases.length === 1) return removeRow(table, phase, { ...editor.draft, places: [] });
      if (!placesIn(phase).length) return removeRow(table, phase);
      toggle(question);
      forceFocus(question);
    };
    return rowView(table, phase, marks, {
      about: contents(phase),
      buttons: rowButtons(table, phase, { remove }),
      under: isOpened(question) && whereTo(question, phase),
    });
  });
  return part(
    "rules-phases",
    table.label,
    lead(table.description, addButton(table)),
    phases.length > 0 && h("ol.rule-rows.numbered", {}, lines),
    remarks(marks.take("phases")),
  );
}

/**
 * @param {string} id
 * @param {Row} phase
 */
function whereTo(id, phase) {
  const table = tableNamed("phases");
  const { draft } = editor;
  /** @type {Row[]} */
  const others = draft.phases.filter((/** @type {Row} */ each) => each !== phase);
  /** @param {string} name */
  function onpick(name) {
    const moving = placesIn(phase);
    const places = draft.places.map((/** @type {Row} */ place) =>
      moving.includes(place) ? { ...place, phase: name } : place,
    );
    toggle(id);
    removeRow(table, phase, { ...draft, places });
  }
  const options = others.map((each) => ({ value: each.name, label: rowLabel(table, each) }));
  return h(
    "div.question",
    {},
    field(
      id,
      `Without ${rowLabel(table, phase)}, its actions go in`,
      menuProps("Choose a phase…", options, onpick),
    ),
    button("Keep the phase", () => toggle(id), { class: "quiet" }),
  );
}

/**
 * @param {Row} phase
 * @returns {Row[]}
 */
function placesIn(phase) {
  return editor.draft.places.filter((/** @type {Row} */ place) => place.phase === phase.name);
}

/**
 * The kinds of action that go in a phase, such as "Movement, Dash".
 * @param {Row} phase
 */
function contents(phase) {
  const table = tableNamed("places");
  const kinds = placesIn(phase).map((place) => rowLabel(table, place).split(",")[0]);
  return [...new Set(kinds)].join(", ");
}
