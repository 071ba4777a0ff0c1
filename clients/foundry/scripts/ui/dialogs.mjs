// The small questions. Each answers null when it is dismissed.

import { fill, listOf, Notice, say } from "../words.mjs";

/** @import { Die, RoundRequest } from "../../../js/types.js" */
/**
 * @typedef {object} Field
 * @property {string} label
 * @property {string} [type]
 * @property {number} [min]
 * @property {number} [max]
 * @property {string | number} [value]
 * @property {boolean} [required]
 * @property {{id: string, label: string}[]} [choices]
 */

/**
 * @param {{title: string, text?: string, button?: string, fields: Field[]}} question
 * @returns {Promise<string[] | null>} What was entered in each field.
 */
export async function askFor({ title, text, button = say("Dialog.Confirm"), fields }) {
  /** @param {Event} _event @param {HTMLButtonElement} pressed */
  const callback = (_event, pressed) => {
    const entered = new FormData(pressed.form ?? undefined);
    return fields.map((_field, index) => String(entered.get(`field${index}`)));
  };
  return foundry.applications.api.DialogV2.prompt({
    window: { title },
    classes: ["roundcall"],
    position: { width: 380 },
    content: await fill("question", { text, fields }),
    ok: { label: button, callback },
    rejectClose: false,
  });
}

/** @param {Die[]} dice @param {RoundRequest} request @returns {Promise<number[]>} 0 for a die left blank. */
export async function askForFaces(dice, request) {
  const fields = dice.map(({ owner, name, sides }) => {
    const owners = request.combatants.filter(({ id, group }) => id === owner || group === owner);
    const who = listOf(owners.map((creature) => String(creature.name))) || owner;
    return { label: say("Dice.Field", { who, name, sides }), type: "number", min: 1, max: sides };
  });
  let text = say("Dice.Hint");
  for (;;) {
    const entered = await askFor({ title: say("Dice.Title"), text, fields });
    if (!entered) throw new Notice("Notice.NoDice");
    // A dialog's button does not wait for the browser's own check of the form.
    const wrong = entered.findIndex(
      (face, index) => face && !(/^[1-9]\d*$/.test(face) && +face <= dice[index].sides),
    );
    if (wrong < 0) return entered.map(Number);
    text = say("Dice.Impossible", { sides: dice[wrong].sides, face: entered[wrong] });
    for (const [index, field] of fields.entries()) Object.assign(field, { value: entered[index] });
  }
}
