// Where the keyboard goes next. A number is only ever typed into the field that has the focus, so each of the
// GM's own actions hands the focus to the field that is wanted after it.

import { whenDrawn } from "./page.js";

export const WOUND_FIELD = "#wound-amount";
export const ASKED_FIELD = ".prompt.urgent form:not([data-sending]) input";
export const BLANK_DIE = ".row.selected .die:not(.total) input[data-blank]";

/**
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

/** @param {string} selector */
export function focusOn(selector) {
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();
}
