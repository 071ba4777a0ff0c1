// The fields of an offer, as a form. Any field is drawn by its type alone.

/** @import { Field, Values } from "../../js/front-end.js" */
/** @import { Child, Props } from "../dom.js" */
/** @import { Input, Typed } from "./form.js" */
import { shownFields } from "../../js/front-end.js";
import { h } from "../dom.js";
import { worded } from "../store/errors.js";
import { redraw } from "../store/page.js";
import { chip, errorsOf, errorText } from "./controls.js";
import { form } from "./form.js";

/**
 * @typedef {object} Asking
 * @property {string} id The form's.
 * @property {Field[]} fields
 * @property {Values} entered What the GM has changed so far. It is changed in place.
 * @property {(values: Values) => unknown} submit
 * @property {Child} buttons
 */

/**
 * @param {Asking} asking
 * @param {Props} [props]
 * @param {import("../store/errors.js").FieldErrors} [errors]
 */
export function fieldsForm({ id, fields, entered, submit, buttons }, props, errors = errorsOf(id)) {
  const shown = shownFields(fields, entered).filter(({ type }) => type !== "actions");
  /** @param {Typed} typed */
  function read(typed) {
    const inputs = shown.filter(({ type }) => type !== "several");
    const values = inputs.map(({ name, type }) => [
      name,
      type === "switch" ? Boolean(typed(name)) : typed(name),
    ]);
    return submit({ ...entered, ...Object.fromEntries(values) });
  }
  /**
   * @param {Input} input
   * @param {Field} field
   */
  function drawn(input, field) {
    if (field.type === "several") return several(field, entered, worded(errors.take(field.name)));
    /** @param {{target: HTMLInputElement}} event */
    const onchange = ({ target }) => {
      entered[field.name] = field.type === "switch" ? target.checked : optionOf(field, target.value);
      redraw();
    };
    return input(field.name, field.label, { ...inputProps(field), value: field.value, onchange });
  }
  /** @param {Input} input */
  function content(input) {
    const folded = shown.filter(({ more }) => more).map((field) => drawn(input, field));
    return [
      shown.filter(({ more }) => !more).map((field) => drawn(input, field)),
      folded.length > 0 &&
        h("details.wide", {}, h("summary", {}, "More"), h("div.fields.thirds", {}, folded)),
      buttons,
    ];
  }
  return form(id, read, content, props, errors);
}

/**
 * The props for `control` or `field` that suit a field's type.
 * @param {Field} field
 * @returns {Props}
 */
export function inputProps({ type, required, value, options = [], hint, list, more }) {
  if (type === "switch") return { type: "checkbox" };
  if (type === "number") return { inputmode: "numeric", size: 4, placeholder: hint };
  if (type !== "choice") return { list, placeholder: hint, wide: !more };
  const blank = { value: "", label: required ? "Choose…" : "None" };
  return { options: required && value !== undefined ? options : [blank, ...options] };
}

/**
 * @param {Field} field
 * @param {Values} entered
 * @param {string} error
 */
function several({ name, label, options = [], value = [] }, entered, error) {
  /** @type {unknown[]} */
  const on = entered[name] ?? value;
  const chips = options.map((option) => {
    const isOn = on.includes(option.value);
    const flip = () => {
      entered[name] = isOn ? on.filter((each) => each !== option.value) : [...on, option.value];
      redraw();
    };
    return chip(option.label, isOn, flip, { key: option.value, class: "small" });
  });
  return h(
    "fieldset.several.wide",
    { key: name },
    h("legend", {}, label),
    h("div.menu", {}, chips),
    errorText(error),
  );
}

/**
 * A list gives its value as text, which may stand for a number.
 * @param {Field} field
 * @param {string} text
 */
function optionOf({ options }, text) {
  return options?.find(({ value }) => String(value) === text)?.value ?? text;
}
