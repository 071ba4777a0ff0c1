// Forms of one line that are used again and again, such as the damage field. The field is emptied at once, so that
// the GM can type the next line while the last is on its way. The lines are sent in turn.

/** @import { Child, Props } from "../dom.js" */
/** @import { Input, Typed } from "./form.js" */
import { attempt, whenDrawn } from "../store/page.js";
import { isSlow } from "../store/store.js";
import { formView, showFirstError, typedIn } from "./form.js";

/** @typedef {{text: string, button: HTMLElement | null, typed: Typed}} Line */

/** @type {WeakMap<HTMLFormElement, Line[]>} Each form's lines that are not yet accepted. The first is on its way. */
const waiting = new WeakMap();

/**
 * @param {string} id
 * @param {(typed: Typed) => unknown} submit
 * @param {(input: Input) => Child} fields The first is the line.
 * @param {Props} props
 */
export function lineForm(id, submit, fields, props) {
  /** @param {{target: HTMLFormElement}} event */
  async function onnextline({ target }) {
    const lines = waiting.get(target) ?? [];
    if (!(await attempt(id, () => submit(lines[0].typed)))) return putBack(target, lines.splice(0));
    lines.shift();
    if (lines.length) whenDrawn(() => sendNext(target));
  }
  return formView(id, fields, { ...props, onsubmit: queueLine, onnextline });
}

/** @param {SubmitEvent & {target: HTMLFormElement}} event */
function queueLine(event) {
  event.preventDefault();
  const { target, submitter } = event;
  const field = fieldOf(target);
  const lines = waiting.get(target) ?? [];
  const isSecondPress = !field.value && lines.at(-1)?.button === submitter;
  // While the service is slow the text stays in the field, so that nothing is played later.
  if (lines.length && (isSecondPress || isSlow())) return;
  lines.push({ text: field.value, button: submitter, typed: typedIn(event) });
  waiting.set(target, lines);
  field.value = "";
  if (lines.length === 1) sendNext(target);
}

/**
 * An event reaches the `submit` that the form was last drawn with, which knows what the line before did.
 * @param {HTMLFormElement} form
 */
function sendNext(form) {
  form.dispatchEvent(new Event("nextline"));
}

/**
 * Puts a refused line back in the field, with all that was typed after it.
 * @param {HTMLFormElement} form
 * @param {Line[]} lines
 */
function putBack(form, lines) {
  const field = fieldOf(form);
  field.value = [...lines.map(({ text }) => text), field.value].filter(Boolean).join("; ");
  showFirstError(form);
}

/** @param {HTMLFormElement} form */
function fieldOf(form) {
  return /** @type {HTMLInputElement} */ (form.querySelector("input"));
}
