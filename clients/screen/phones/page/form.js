// A sheet with an offer's fields. It keeps what was entered until the GM's screen has accepted it.

/** @import { Field, Offer, Values } from "../../../js/front-end.js" */
/** @import { Child } from "../../dom.js" */
/** @import { Me } from "./state.js" */
import { describeActions, FieldError, readValue, shownFields } from "../../../js/front-end.js";
import { isSame } from "../../../js/objects.js";
import { h } from "../../dom.js";
import { generalChoices, moveButton, ownChoices } from "./choices.js";
import { closeSheet, openSheet, tap } from "./controls.js";
import { page, phone, press, sendingText, show } from "./state.js";

/** @typedef {{me: Me, values: Values, set: (name: string, value: unknown) => void}} Form */

/** @param {Offer} offer */
export function openForm(offer) {
  /** @type {Values} */
  const values = {};
  let problem = "";
  /** @param {Field} field */
  const valueIn = ({ name, value }) => (name in values ? values[name] : value);
  const open = () => openSheet(offer.title, body, { anyTime: !offer.command.at });

  /** @type {Form["set"]} */
  function set(name, value) {
    values[name] = value;
    problem = "";
    // Another sheet may have taken its place, to ask for a weapon's speed.
    open();
  }

  /** @param {Me} me */
  async function send(me) {
    const problems = shownFields(offer.fields, values).map((field) => problemWith(field, valueIn(field)));
    problem = problems.find(Boolean) ?? "";
    if (problem) return show();
    press(me, offer, values);
    problem = (await phone.answered())?.text ?? "";
    if (!problem && page.sheet?.body === body) closeSheet();
    else show();
  }

  /** @param {Me} me */
  function body(me) {
    const shown = shownFields(offer.fields, values);
    /** @param {SubmitEvent} event */
    function onsubmit(event) {
      event.preventDefault();
      send(me);
    }
    /** @param {Field} field */
    const control = (field) => CONTROLS[field.type](field, valueIn(field), { me, values, set });
    const more = shown.filter((field) => field.more);
    const actions = shown.find(({ type }) => type === "actions");
    const picked = actions && valueIn(actions);
    // A change of mind has a cost, so it is sent only once something differs.
    const isIdle = actions && isSame(picked, actions.value);
    // It is sent alone, so that a refusal cannot be that of an earlier tap.
    const isSending = phone.waiting.length > 0;
    return h(
      "form.stack",
      { onsubmit },
      shown.filter((field) => !field.more).map(control),
      more.length > 0 && h("details", {}, h("summary", {}, "More"), h("div.stack", {}, more.map(control))),
      h(
        "div.buttons.ending",
        {},
        problem && h("p.problem", { role: "alert" }, problem),
        actions &&
          moveButton({ menu: me.menu, actions: picked, onchange: (next) => set(actions.name, next) }),
        h(
          "button.primary",
          { type: "submit", disabled: isIdle || isSending },
          isSending ? sendingText() : offer.verb,
          actions && !isIdle && [" ", h("small", {}, describeActions(me.menu, picked))],
        ),
      ),
    );
  }

  open();
}

/** @type {Record<Field["type"], (field: Field, value: any, form: Form) => Child>} */
const CONTROLS = {
  choice: (field, value, { set }) =>
    toggles(field, [value], (option, isOn) => set(field.name, isOn && !field.required ? null : option)),
  several: (field, value = [], { set }) =>
    toggles(field, value, (option, isOn) =>
      set(
        field.name,
        isOn ? value.filter((/** @type {unknown} */ each) => !isSame(each, option)) : [...value, option],
      ),
    ),
  switch: ({ name, label }, value, { set }) =>
    tap("choice", label, () => set(name, !value), { key: name, "aria-pressed": Boolean(value) }),
  number: typedControl,
  text: typedControl,
  actions({ name }, actions, { me: { menu }, set }) {
    const choosing = { menu, actions, onchange: (/** @type {unknown} */ next) => set(name, next) };
    return [
      ownChoices(choosing),
      h("details", {}, h("summary", {}, "Something else"), generalChoices(choosing)),
    ];
  },
};

/** @type {typeof CONTROLS.text} */
function typedControl({ name, label, type, hint, required }, value, { values }) {
  const id = `field-${name}`;
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => Object.assign(values, { [name]: target.value });
  return [
    h("label.hint", { for: id, key: id }, label, !required && " (optional)"),
    h("input", {
      id,
      value,
      placeholder: hint,
      inputmode: type === "number" && "numeric",
      autocomplete: "off",
      oninput,
    }),
  ];
}

/**
 * @param {Field} field
 * @param {unknown[]} picked
 * @param {(value: unknown, isOn: boolean) => void} ontap
 */
function toggles({ name, label, options = [] }, picked, ontap) {
  const buttons = options.map((option) => {
    const isOn = picked.some((each) => isSame(each, option.value));
    return tap("toggle", option.label, () => ontap(option.value, isOn), {
      "aria-pressed": isOn,
      "data-repeats": true,
    });
  });
  return h(
    "div.stack",
    { key: name, role: "group", "aria-label": label },
    h("p.hint", {}, label),
    h("div.buttons.options", {}, buttons),
  );
}

/**
 * @param {Field} field
 * @param {unknown} value
 */
function problemWith(field, value) {
  try {
    // An option may be known here only by its label, so only the GM's screen can check it.
    const read = field.options ? value : readValue(field, value);
    return field.required && [read ?? []].flat().length === 0 ? `${field.label}: this is needed.` : "";
  } catch (error) {
    if (!(error instanceof FieldError)) throw error;
    return error.message;
  }
}
