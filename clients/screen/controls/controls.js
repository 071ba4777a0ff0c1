// Buttons and fields, each with its label and a place for its error.

/** @import { Child, Props } from "../dom.js" */
import { h } from "../dom.js";
import { FieldErrors } from "../store/errors.js";
import { page } from "../store/page.js";

/**
 * @typedef {{value: string | number | boolean, label: string}} Option
 * @typedef {(Option | {label: string, options: Option[]})[]} Options Some may be under a heading.
 */

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Props} [props]
 */
export function button(label, onclick, props = {}) {
  return h("button", { type: "button", onclick: () => void onclick(), ...props }, label);
}

/**
 * @param {Child} label
 * @param {boolean | "mixed"} pressed
 * @param {() => unknown} onclick
 * @param {Props} [props]
 */
export function chip(label, pressed, onclick, props = {}) {
  return button(label, onclick, { "aria-pressed": pressed, ...props, class: ["chip", props.class].flat() });
}

/**
 * @param {string} text
 * @param {string} [id]
 */
export function errorText(text, id) {
  return text && h("p.error", { role: "alert", id }, text);
}

/**
 * What was last refused, if it was asked for here.
 * @param {string} by
 */
export function errorsOf(by) {
  return new FieldErrors(page.refusal?.by === by ? page.refusal.errors : []);
}

/**
 * An input, or a select when it has `options`.
 * @param {Props & {options?: Options}} props
 */
export function control({ options, value, ...props }) {
  if (options) return h("select", props, optionViews(options, value));
  const start = props.type === "checkbox" ? { checked: value } : { value };
  return h("input", { autocomplete: "off", ...start, ...props });
}

/**
 * @param {Options} options
 * @param {unknown} chosen
 * @returns {Child[]}
 */
function optionViews(options, chosen) {
  return options.map((each) => {
    const { label } = each;
    if ("options" in each)
      return (
        each.options.length > 0 && h("optgroup", { key: label, label }, optionViews(each.options, chosen))
      );
    return h(
      "option",
      { key: each.value, value: String(each.value), selected: each.value === chosen },
      label,
    );
  });
}

/**
 * A control with its label, its help and its error.
 * @param {string} id
 * @param {string} label
 * @param {Props & {options?: Options, error?: string, help?: string}} props
 */
export function field(id, label, { error = "", help, wide, ...props }) {
  const described = error ? `${id}-error` : help && `${id}-help`;
  return h(
    "div.field",
    { key: id, class: [props.type === "checkbox" && "tick", wide && "wide"] },
    h("label", { for: id }, label),
    control({ id, "aria-invalid": error ? true : undefined, "aria-describedby": described, ...props }),
    help && h("p.help", { id: `${id}-help` }, help),
    errorText(error, `${id}-error`),
  );
}

/**
 * Props for a tick box that takes effect at once.
 * @param {boolean} isOn
 * @param {(isOn: boolean) => unknown} set
 */
export function tickProps(isOn, set) {
  return { type: "checkbox", current: isOn, onchange: () => void set(!isOn) };
}

/**
 * A handler that is given the control's text.
 * @param {(text: string) => unknown} use
 */
export function withText(use) {
  return (/** @type {{target: HTMLInputElement}} */ { target }) => void use(target.value);
}

/**
 * A handler that is given a file field's files, if any were picked.
 * @param {(files: File[]) => unknown} use
 */
export function withFiles(use) {
  return (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const files = [...(target.files ?? [])];
    // Clear the field, or picking the same file again, once mended, would do nothing.
    target.value = "";
    if (files.length) use(files);
  };
}

/**
 * A labelled group of controls.
 * @param {string} title
 * @param {Child[]} content
 */
export function group(title, ...content) {
  return h("section.group", { key: title, role: "group", "aria-label": title }, h("h3", {}, title), content);
}
