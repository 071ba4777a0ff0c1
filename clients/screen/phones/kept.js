/** @import { Kept } from "./relay.js" */

/**
 * A value in localStorage, which every tab shares. Where that is blocked or full, it lasts as long as the page.
 * @param {string} key
 * @returns {Kept}
 */
export function keptValue(key) {
  /** @type {string | undefined} */
  let unsaved;
  return {
    read() {
      try {
        return JSON.parse(unsaved ?? localStorage.getItem(key) ?? "null");
      } catch {
        return null;
      }
    },
    write(value) {
      unsaved = JSON.stringify(value);
      try {
        localStorage.setItem(key, unsaved);
        unsaved = undefined;
      } catch {
        // `unsaved` stands in.
      }
    },
  };
}
