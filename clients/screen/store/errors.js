// Errors and warnings: put in the GM's words, and handed to the field that each is about.

/** @import { Fault } from "../../js/front-end.js" */
import { faultsText } from "../../js/front-end.js";
import { creatures } from "./store.js";

/** Hands each error to the first field that claims it. What none claims is still shown, by `rest`. */
export class FieldErrors {
  #left;

  /** @param {Fault[]} errors */
  constructor(errors) {
    this.#left = [...errors];
  }

  /** @param {string} path */
  has(path) {
    return this.#left.some(({ pointer }) => `${pointer}/`.includes(`/${path}/`));
  }

  /** @param {string} path Part of a pointer, such as `abilities/dex`. */
  take(path) {
    const mine = this.#left.filter(({ pointer }) => `${pointer}/`.includes(`/${path}/`));
    this.#left = this.#left.filter((fault) => !mine.includes(fault));
    return mine;
  }

  rest() {
    return worded(this.#left.splice(0));
  }
}

/**
 * Where the service tells a program what to send, the GM is told what to click.
 * @param {Fault[]} faults
 */
export function worded(faults) {
  const clicks = "To give a morale score, click its name, then Edit and More statistics.";
  const forTheGm = faults.map((fault) =>
    fault.code === "no_morale_score"
      ? { ...fault, detail: `${firstSentence(fault.detail)} ${clicks}` }
      : fault,
  );
  return faultsText(forTheGm, creatures());
}

/** @param {string} text */
function firstSentence(text) {
  return text.replace(/(?<=\.) [A-Z].*$/s, "");
}
