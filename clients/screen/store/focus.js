// Where the keyboard goes next. A number is only ever typed into the field that has the focus, so each of the
// GM's own actions hands the focus to the field that is wanted after it.

import { page, show, whenDrawn } from "./page.js";

export const WOUND_FIELD = "#wound-amount";
export const ASKED_FIELD = ".prompt.urgent form:not([data-sending]) input";
/** What a declaration still lacks: a blank die, or a number that the rule set asks for. */
export const ROW_FIELD = ".row.selected :is(.die:not(.total) input[data-blank], .remarks input)";

const STRAY_NUMBER = "That number was not recorded. Click the creature, the save or the die that it is for.";

/**
 * Moves the focus once the page is drawn, unless that would get in the GM's way.
 * @param {string} selector
 * @param {{evenFromKeys?: boolean}} [how] If false, someone who is tabbing among buttons stays there.
 */
export function focusSoon(selector, { evenFromKeys = true } = {}) {
  whenDrawn(() => {
    const now = document.activeElement;
    const isInField = now instanceof HTMLInputElement;
    const isTyping = isInField && now.value && !now.form?.dataset.sending;
    const isTabbing = !evenFromKeys && now?.matches("button:focus-visible");
    // On a touch screen, the first field to get the focus covers half the page with a keyboard.
    const wouldCover = !isInField && matchMedia("(pointer: coarse)").matches;
    // The 1 of a 12 came too early for the field, which must not be given the 2.
    const wouldSplit = page.notice === STRAY_NUMBER;
    if (!isTyping && !isTabbing && !wouldCover && !wouldSplit) focusOn(selector);
  });
}

/** Answers a digit that was typed outside any field. */
export function refuseNumber() {
  // Take the focus off any button, or the Enter that follows the number would click it.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  show({ notice: STRAY_NUMBER });
}

/**
 * Moves it whatever the GM is doing, as when they have added a row or removed the control that had it.
 * @param {string} id
 */
export function forceFocus(id) {
  whenDrawn(() => document.getElementById(id)?.focus());
}

/** @param {string} selector */
export function focusOn(selector) {
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();
}
