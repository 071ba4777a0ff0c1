// The parts of the form that are not tables: words, the roll, who goes next, ties and the other rules.

/** @import { Column, Vocabulary } from "../draft.js" */
/** @import { Marks } from "../marks.js" */
import { control, field, tickProps } from "../../controls/controls.js";
import { h } from "../../dom.js";
import { forceFocus } from "../../store/focus.js";
import { DESCRIBING_FIELDS, switchOf } from "../changes.js";
import { moved } from "../draft.js";
import { edit, editor } from "../editing.js";
import { amountInWords, columnProps, lead, listButtons, menuProps, part, remarks } from "./cells.js";

/** The switches that say who wins a tie. They are shown with the things that tables change most. */
const TIE_SWITCHES = ["ties", "tied_sides"];

/**
 * Fields of the definition itself. One that would do nothing under these rules is left out.
 * @param {string[]} names
 * @param {Marks} marks
 * @param {string} [layout] The class that lays them out.
 */
export function definitionFields(names, marks, layout = "thirds") {
  const shown = editor.vocabulary.fields.filter(
    ({ name }) => names.includes(name) && (!isIdle(name) || marks.has(name)),
  );
  return h(
    `div.fields.${layout}`,
    {},
    shown.map((column) => definitionField(column, marks)),
  );
}

export function diceHelp() {
  const listed = editor.vocabulary.figures.map(({ value, label }) => [
    h("dt", {}, amountInWords(value)),
    h("dd", {}, label),
  ]);
  return h(
    "details",
    { key: "dice-help" },
    h("summary", {}, "What you can write for dice"),
    h("p.help", {}, "Join dice, whole numbers and these words with + and −, as in “d4 + level − dex”."),
    h("dl.dice-words", {}, listed),
  );
}

/** @param {Marks} marks */
export function tiesPart(marks) {
  const shown = shownSwitches(marks).filter(({ name }) => TIE_SWITCHES.includes(name));
  const controls = shown.map((each) => switchControl(each, marks));
  return controls.length > 0 && part("rules-tie-winner", "Who wins a tie", h("div.switches", {}, controls));
}

/** @param {Marks} marks */
export function tieBreaksPart(marks) {
  const { draft, vocabulary } = editor;
  /** @type {string[]} */
  const chosen = draft.tie_breaks;
  /** @param {string} value */
  const about = (value) => vocabulary.tie_breaks.find((each) => each.value === value);
  /** @param {string[]} list */
  const set = (list) => edit({ ...draft, tie_breaks: list });
  const items = chosen.map((value, index) => {
    const label = about(value)?.label ?? value;
    const buttons = listButtons(label, {
      index,
      count: chosen.length,
      move: (direction) => set(moved(chosen, index, direction)),
      remove: () => {
        set(chosen.toSpliced(index, 1));
        forceFocus("rules-tie-add");
      },
    });
    return h("li", { key: value }, h("span", {}, label), buttons);
  });
  /**
   * One that settles every tie stays last, and gives way to another of its kind.
   * @param {string} value
   */
  function add(value) {
    const [open, closing] = [false, true].map((last) => chosen.filter((each) => about(each)?.last === last));
    set(about(value)?.last ? [...open, value] : [...open, value, ...closing]);
  }
  const unchosen = vocabulary.tie_breaks.filter(({ value }) => !chosen.includes(value));
  const adder = control({
    id: "rules-tie-add",
    class: "small",
    "aria-label": "Add a tie-break",
    ...menuProps("Add a tie-break…", unchosen, add),
  });
  return part(
    "rules-ties",
    "Tie-breaks",
    lead("When scores are equal, these are tried from the top.", adder),
    items.length > 0 && h("ol.tie-breaks", {}, items),
    remarks(marks.take("tie_breaks")),
  );
}

/** @param {Marks} marks */
export function switchesPart(marks) {
  const { draft } = editor;
  const shown = shownSwitches(marks);
  const controls = shown
    .filter(({ name }) => !TIE_SWITCHES.includes(name))
    .map((each) => switchControl(each, marks));
  const ticks = shown
    .filter(({ optional }) => optional)
    .map(({ name, label }) => {
      const on = draft.options.includes(name);
      const others = draft.options.filter((/** @type {string} */ each) => each !== name);
      const flip = () => edit({ ...draft, options: on ? others : [...others, name] });
      return field(`rules-offer-${name}`, `Offer “${label}”`, tickProps(on, flip));
    });
  return part(
    "rules-switches",
    "Other rules",
    h("div.switches", {}, controls),
    h("details", {}, h("summary", {}, "What a fight may change under Options"), h("div.switches", {}, ticks)),
  );
}

/**
 * The edition is the fight's own setting, so it is not among them.
 * @param {Marks} marks
 */
function shownSwitches(marks) {
  return editor.vocabulary.switches.filter(
    ({ name }) => name !== "edition" && (!isIdle(name) || marks.has(`switches/${name}`)),
  );
}

/**
 * @param {Vocabulary["switches"][number]} setting
 * @param {Marks} marks
 */
function switchControl(setting, marks) {
  const { draft, base, vocabulary } = editor;
  const { name, label, description } = setting;
  const id = `rules-switch-${name}`;
  const value = switchOf(draft, name, vocabulary);
  /** @param {unknown} next */
  const set = (next) => edit({ ...draft, switches: { ...draft.switches, [name]: next } });
  return h(
    "div",
    { key: name, class: value !== switchOf(base, name, vocabulary) && "changed" },
    field(id, label, { ...columnProps(id, setting, value, set), help: description }),
    remarks(marks.take(`switches/${name}`)),
  );
}

/**
 * @param {Column} column
 * @param {Marks} marks
 */
function definitionField(column, marks) {
  const { name, label, description } = column;
  const id = `rules-${name}`;
  const props = columnProps(id, column, editor.draft[name], (value, typingIn) =>
    edit({ ...editor.draft, [name]: value }, typingIn),
  );
  const { error, warning } = marks.take(name);
  return field(id, label, {
    ...props,
    error,
    help: warning || (DESCRIBING_FIELDS.includes(name) ? undefined : description),
  });
}

/**
 * Whether the service says that a switch or a field does nothing under these rules.
 * @param {string} name
 */
function isIdle(name) {
  return name in (editor.entry?.idle ?? {});
}
