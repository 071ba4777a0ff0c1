// Where the keyboard goes next. A number is only ever typed into the field that has the focus, so each of the
// GM's own actions hands the focus to the field that is wanted after it.

import { whenDrawn } from "./page.js";

export const WOUND_FIELD = "#wound-amount";
export const ASKED_FIELD = ".prompt.urgent form:not([data-sending]) input";
export const BLANK_DIE = ".row.selected .die:not(.total) input[data-blank]";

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
    if (!isTyping && !isTabbing && !wouldCover) focusOn(selector);
  });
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
