// One control for each type of column, and the things that every part of the form repeats.

/** @import { Options } from "../../controls/controls.js" */
/** @import { Child, Props } from "../../dom.js" */
/** @import { Column, Row } from "../draft.js" */
import { button, errorText, tickProps, withText } from "../../controls/controls.js";
import { h } from "../../dom.js";
import { editor } from "../editing.js";

/** @typedef {(value: any, typingIn?: string) => void} Setter */

/**
 * Props for a control that shows a column's value and reports each change.
 * @param {string} id
 * @param {{type: string, choices: Column["choices"]}} column
 * @param {unknown} value
 * @param {Setter} set
 * @returns {Props}
 */
export function columnProps(id, { type, choices }, value, set) {
  if (type === "boolean") return tickProps(Boolean(value), set);
  if (type === "choice") return { options: choices, current: value, onchange: withText(set) };
  if (type === "phase") return { options: phaseOptions(value), current: value, onchange: withText(set) };
  return {
    current: type === "amount" ? amountInWords(String(value)) : value,
    oninput: withText((text) => set(text, id)),
    // Leaving the field ends the edit, so that it is checked at once.
    onchange: withText((text) => {
      set(text, id);
      set(text);
    }),
    ...(type === "amount" && { class: "amount", autocapitalize: "none", spellcheck: "false" }),
  };
}

/**
 * "d20 + initiative_bonus" as a GM would write it. The service reads either.
 * @param {string} [amount]
 */
export function amountInWords(amount = "") {
  return amount.replaceAll("_", " ");
}

/**
 * Props for a list that acts on what is picked, and then shows its prompt again.
 * @param {string} prompt
 * @param {Options} options
 * @param {(value: string) => unknown} onpick
 */
export function menuProps(prompt, options, onpick) {
  return {
    options: [{ value: "", label: prompt }, ...options],
    current: "",
    onchange: withText((value) => value && onpick(value)),
    onkeydown: openWithKeys,
  };
}

/**
 * @param {{error: string, warning: string}} said
 * @param {string} [id]
 */
export function remarks({ error, warning }, id) {
  return [errorText(error, id), warning && h("p.warning", {}, warning)];
}

/**
 * The buttons that move and remove an entry of a list. At an end they stay focusable, and do nothing.
 * @param {string} name
 * @param {{index: number, count: number, move?: (direction: 1 | -1) => void, remove: () => void}} entry
 */
export function listButtons(name, { index, count, move, remove }) {
  return h(
    "div.list-buttons",
    {},
    move && [
      icon("↑", `Move up: ${name}`, () => move(-1), { "aria-disabled": index === 0 }),
      icon("↓", `Move down: ${name}`, () => move(1), { "aria-disabled": index === count - 1 }),
    ],
    icon("✕", `Remove: ${name}`, remove),
  );
}

/**
 * @param {string} sign
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Props} [props]
 */
function icon(sign, label, onclick, props = {}) {
  const repeats = sign !== "✕" && { "data-repeats": 1 };
  return button(sign, onclick, {
    class: "quiet icon",
    "aria-label": label,
    title: label,
    ...repeats,
    ...props,
  });
}

/**
 * @param {string} key
 * @param {string} title
 * @param {Child} chips
 */
export function chipLine(key, title, chips) {
  return h(
    "div.tag-list",
    { key, role: "group", "aria-label": title },
    h("span.title", {}, title),
    h("div", {}, chips),
  );
}

/**
 * What a part is for, with a control beside it.
 * @param {string} help
 * @param {Child} beside
 */
export function lead(help, beside) {
  return h("div.lead", {}, h("p.help", {}, help), beside);
}

/**
 * A part of the form, under its heading.
 * @param {string} id
 * @param {string} title
 * @param {Child[]} content
 */
export function part(id, title, ...content) {
  return h("section.part", { key: id, "aria-labelledby": id }, h("h3", { id }, title), content);
}

/**
 * Opens the list. While it is closed, an arrow or a letter would pick the first entry that it met.
 * @param {KeyboardEvent & {target: HTMLSelectElement}} event
 */
function openWithKeys(event) {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || !/^(Arrow.+|Page.+|Home|End|\S)$/.test(key)) return;
  if (!(target instanceof HTMLSelectElement) || !target.showPicker) return;
  event.preventDefault();
  target.showPicker();
}

/** @param {unknown} chosen */
function phaseOptions(chosen) {
  /** @type {Row[]} */
  const phases = editor.draft.phases;
  const options = phases.map(({ name, label }) => ({ value: name, label: label || "New phase" }));
  const isThere = options.some(({ value }) => value === chosen);
  return isThere ? options : [{ value: String(chosen), label: "Choose a phase" }, ...options];
}
