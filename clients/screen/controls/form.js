// Forms that keep what was typed until it is accepted.

/** @import { Child, Props } from "../dom.js" */
/** @import { FieldErrors } from "../store/errors.js" */
import { FieldError, numberFrom } from "../../js/front-end.js";
import { h } from "../dom.js";
import { worded } from "../store/errors.js";
import { attempt, whenDrawn } from "../store/page.js";
import { errorsOf, errorText, field } from "./controls.js";
import { closeDialog } from "./dialogs.js";

/**
 * @typedef {(name: string, label: string, props?: Props) => Child} Input
 * @typedef {(name: string) => string} Typed
 */

/**
 * Once `submit` succeeds, the form's dialog closes or its field loses the focus.
 * @param {string} id
 * @param {(typed: Typed) => unknown} submit
 * @param {(input: Input) => Child} fields
 * @param {Props} [props]
 * @param {FieldErrors} [errors] Given when fields outside the form have had their share.
 */
export function form(id, submit, fields, props = {}, errors = errorsOf(id)) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  async function onsubmit(event) {
    event.preventDefault();
    const { target } = event;
    // Ignore a second press while the first is on its way, or it would record the same thing twice.
    if (target.dataset.sending) return;
    target.dataset.sending = "yes";
    const typed = typedIn(event);
    const dialog = target.closest("dialog");
    const accepted = await attempt(id, () => submit(typed));
    delete target.dataset.sending;
    if (!accepted) return showFirstError(target);
    target.reset();
    /** @type {HTMLElement | null} */
    const inUse = target.querySelector(":focus");
    if (dialog?.open) closeDialog(dialog.dataset.dialog);
    else inUse?.blur();
  }
  return formView(id, fields, { onsubmit, ...props }, errors);
}

/**
 * A field shows the errors whose pointers contain its name, such as `abilities/dex`.
 * @param {string} id
 * @param {(input: Input) => Child} fields
 * @param {Props} props
 */
export function formView(id, fields, props, errors = errorsOf(id)) {
  /** @type {Input} */
  const input = (name, label, own) =>
    field(`${id}-${name}`, label, { name, error: worded(errors.take(name)), ...own });
  return h("form", { id, novalidate: true, ...props }, fields(input), errorText(errors.rest()));
}

/**
 * What a form held as it was submitted.
 * @param {SubmitEvent & {target: HTMLFormElement}} event
 * @returns {Typed}
 */
export function typedIn({ target, submitter }) {
  const data = new FormData(target, submitter);
  return (name) => String(data.get(name) ?? "").trim();
}

/**
 * @param {Child} label
 * @param {Props} [props]
 */
export function submitButton(label, props = {}) {
  return h("button", { type: "submit", ...props }, label);
}

/**
 * A field's number. Anything else is thrown as that field's error.
 * @param {Typed} typed
 * @param {string} name
 * @param {number} least
 * @param {number} most
 */
export function wholeNumber(typed, name, least, most) {
  const number = numberFrom(typed(name)) ?? Number.NaN;
  if (Number.isInteger(number) && number >= least && number <= most) return number;
  throw new FieldError(name, `Type a whole number from ${least} to ${most.toLocaleString("en")}.`);
}

/**
 * Takes the GM to the first error, once it is drawn.
 * @param {Element | null} form
 */
export function showFirstError(form) {
  whenDrawn(() => {
    const wrong = /** @type {HTMLElement | null | undefined} */ (form?.querySelector("[aria-invalid]"));
    wrong?.closest("details")?.setAttribute("open", "");
    wrong?.focus();
    (form?.closest("dialog") ?? form)?.querySelector(".error")?.scrollIntoView({ block: "nearest" });
  });
}
