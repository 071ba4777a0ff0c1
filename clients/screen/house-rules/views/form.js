// The form: first what tables change most, and folded under it everything else.

/** @import { Child } from "../../dom.js" */
/** @import { Marks } from "../marks.js" */
import { button } from "../../controls/controls.js";
import { DESCRIBING_FIELDS } from "../changes.js";
import { editor } from "../editing.js";
import { part } from "./cells.js";
import { modifiersPart } from "./modifiers.js";
import { phasesPart } from "./phases.js";
import { isOpened, toggle, unfold } from "./rows.js";
import { definitionFields, diceHelp, switchesPart, tieBreaksPart, tiesPart } from "./settings.js";
import { tablePart } from "./tables.js";

const MORE = "rules-more";
const ROLL_FIELDS = ["roll", "rolled_by", "first"];
const TURN_FIELDS = ["arrange", "picks", "opens", "later"];
const PHASE_FIELDS = ["steps", "order"];

/** @param {Marks} marks */
export function rulesForm(marks) {
  const { base, draft } = editor;
  /**
   * Each part, and whether it leads. That goes by the system that the draft started from, so that no part
   * moves while it is edited.
   * @type {[boolean, () => Child][]}
   */
  const parts = [
    [base.phases.length > 0, () => phasesPart(marks)],
    [base.costs.length > 0 || !draft.extends, () => [tablePart("costs", "add", marks), diceHelp()]],
    [
      Boolean(base.roll) || !draft.extends,
      () =>
        part(
          "rules-rolling",
          "The initiative roll",
          definitionFields(ROLL_FIELDS, marks),
          !base.costs.length && draft.extends && diceHelp(),
        ),
    ],
    [
      !base.phases.length && !base.costs.length,
      () =>
        mayChooseTurns() &&
        part("rules-turns", "Who goes next", definitionFields(TURN_FIELDS, marks, "wide-choices")),
    ],
    [true, () => modifiersPart(marks)],
    [true, () => tiesPart(marks)],
    [
      false,
      () =>
        draft.phases.length > 0 && [
          tablePart("places", "phase", marks),
          definitionFields(PHASE_FIELDS, marks, "wide-choices"),
        ],
    ],
    [false, () => draft.costs.length > 0 && tablePart("pays", "take", marks)],
    [false, () => tieBreaksPart(marks)],
    [false, () => switchesPart(marks)],
    [false, () => definitionFields(DESCRIBING_FIELDS.slice(1), marks)],
  ];
  const leading = [definitionFields(["name"], marks), parts.map(([leads, draw]) => leads && draw())];
  // An error that no leading part has taken is in the fold, which then stays open.
  if (marks.hasErrors()) unfold(MORE);
  const isOpen = isOpened(MORE);
  return [
    leading,
    button("More rules", () => toggle(MORE), { id: MORE, class: "sentence more", "aria-expanded": isOpen }),
    isOpen && parts.map(([leads, draw]) => !leads && draw()),
  ];
}

/** Not beside phases or declarations, unless the draft already says something that must be taken back. */
function mayChooseTurns() {
  const { draft, entry, vocabulary } = editor;
  const isSet = vocabulary.fields.some(
    (each) => TURN_FIELDS.includes(each.name) && draft[each.name] !== each.default,
  );
  return isSet || Boolean(entry?.several_turns);
}
