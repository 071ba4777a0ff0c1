// The page's own listeners: keys, double clicks, pastes and drops.

import { topDialog } from "./controls/dialogs.js";
import { openFinder } from "./forms/finder.js";
import { take } from "./library/importing.js";
import { ASKED_FIELD, focusOn, refuseNumber, WOUND_FIELD } from "./store/focus.js";
import { attempt, page } from "./store/page.js";
import { travel } from "./store/playing.js";
import { select, selection } from "./store/selection.js";
import { store } from "./store/store.js";
import { answerAndGoOnward } from "./views/prompts.js";

/** @type {Record<string, () => unknown>} */
const KEYS = {
  ArrowRight: answerAndGoOnward,
  ArrowLeft: () => travel("undo"),
  "Control+z": () => travel("undo"),
  "Control+Shift+z": () => travel("redo"),
  "Control+y": () => travel("redo"),
  ArrowDown: () => pickNeighbour(1),
  ArrowUp: () => pickNeighbour(-1),
  Escape: () => select([]),
  d: () => focusOn(WOUND_FIELD),
  s: () => focusOn(ASKED_FIELD),
  "/": openFinder,
  "?": openFinder,
};

/** Text of so many lines is a stat block, even in a one-line field. */
const LEAST_LINES = 4;

/** What the field in use held when the GM entered it. */
let entered = "";
let lastClick = { label: "", time: 0 };

export function listen() {
  document.addEventListener("keydown", onKey);
  document.addEventListener("click", dropSecondClick, { capture: true });
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement) entered = target.value;
  });
  document.addEventListener("paste", (event) => bringIn(event, event.clipboardData));
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => bringIn(event, event.dataTransfer));
}

/**
 * Reads what was pasted or dropped, unless it is text for the field that it landed in.
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function bringIn(event, data) {
  const text = data?.getData("text") ?? "";
  // A copy from a document may come with a picture of itself.
  const files = event.type === "paste" && text ? [] : [...(data?.files ?? [])];
  const field =
    event.target instanceof Element && event.target.closest("input:not([type=checkbox]), textarea");
  const isTyping =
    field && (field instanceof HTMLTextAreaElement || text.trim().split("\n").length < LEAST_LINES);
  if (!files.length && (!text || isTyping)) return;
  // Left alone, the browser would open a file in place of the screen.
  event.preventDefault();
  if (page.open) attempt(topDialog() ?? "", () => take(files.length ? files : [text]));
}

/**
 * Drops the rest of a double click, which would land on whatever the first click put there.
 * @param {MouseEvent} event
 */
function dropSecondClick(event) {
  const control = event.target instanceof Element && event.target.closest("button, .tick");
  if (!control) return;
  const before = lastClick;
  lastClick = { label: `${control.id} ${control.firstChild?.textContent}`, time: event.timeStamp };
  if (event.detail < 2) return;
  // A button that is meant to be clicked quickly has `data-repeats`: how soon its second click counts.
  const soonest = control.getAttribute("data-repeats");
  const isRepeat = soonest !== null && before.label === lastClick.label;
  if (isRepeat && (event.detail > 2 || event.timeStamp - before.time >= Number(soonest))) return;
  event.preventDefault();
  event.stopPropagation();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { target, key } = event;
  // A held Enter would click a button over and over.
  if (event.repeat && key === "Enter") event.preventDefault();
  if (!page.open || !store.state.ruleset || topDialog() || event.altKey || event.isComposing) return;
  const field = target instanceof HTMLInputElement && target.type !== "checkbox" ? target : undefined;
  // The page's keys still work in an empty field for a number, since the focus is often put there unasked.
  const isWaiting = field?.inputMode === "numeric" && !field.value;
  if (field && (!isWaiting || (entered && !field.form) || key === "Enter")) return onKeyInField(event, field);
  // A list is changed with up and down. Left and right would change it by accident, so they stay the page's.
  if (target instanceof HTMLSelectElement && !["ArrowLeft", "ArrowRight", "Escape"].includes(key)) return;
  const withControl = event.ctrlKey || event.metaKey;
  if (!field && !withControl && /^\d$/.test(key)) return refuseNumber();
  const plain = key === " " && (field || target === document.body) ? "ArrowRight" : key;
  const act = KEYS[withControl ? `Control+${event.shiftKey ? "Shift+" : ""}${key.toLowerCase()}` : plain];
  if (!act) return;
  event.preventDefault();
  field?.blur();
  if (!event.repeat || key === "ArrowUp" || key === "ArrowDown") act();
}

/**
 * Escape puts back what the field held. Enter records a field that has no form, and goes to the row's next die.
 * @param {KeyboardEvent} event
 * @param {HTMLInputElement} field
 */
function onKeyInField({ key }, field) {
  if (key === "Escape") field.value = field.form ? field.defaultValue : entered;
  if (key === "Escape" || (key === "Enter" && !field.form)) field.blur();
  if (key === "Enter")
    field.closest(".die")?.nextElementSibling?.closest(".die:not(.total)")?.querySelector("input")?.focus();
}

/** @param {1 | -1} direction */
function pickNeighbour(direction) {
  const all = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-pick]"))];
  const from = all.findIndex(({ dataset }) => dataset.pick === "picked");
  const next = all.at(from < 0 ? Math.min(direction, 0) : (from + direction) % all.length);
  next?.focus();
  // While several are being gathered, Enter or Space adds the one in focus.
  if (!selection.gathering) next?.click();
}
