// The fields that the script itself asks for, as for a setting or a statistic on the roster.

/** @import { Field } from "../../js/front-end.js" */

/** @typedef {Omit<Field, "name">} Question A field that needs no name, as it is asked by itself. */

/**
 * @param {string} label
 * @param {(string | number | {value: string | number, label: string})[]} options
 * @returns {Question}
 */
export function choiceField(label, options) {
  const labelled = options.map((each) =>
    typeof each === "object" ? each : { value: each, label: `${each}` },
  );
  return { label, type: "choice", options: labelled };
}

/** @type {(label: string, min: number, max: number) => Question} */
export const numberField = (label, min, max) => ({ label, type: "number", min, max });
/** @type {(label: string) => Question} */
export const textField = (label) => ({ label, type: "text" });
/** @type {(label: string) => Question} */
export const switchField = (label) => ({ label, type: "switch" });
