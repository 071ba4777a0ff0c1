// The two questions that are no offers: the faces of real dice, and whether the GM is sure.

import { dieLabel, namesLabel } from "../../../js/front-end.js";
import { fill, ModuleError, say } from "../text.mjs";

/** @import { Die, RoundRequest } from "../../../js/types.js" */

/**
 * @param {string} deed
 * @param {string} text
 */
export async function confirm(deed, text) {
  return Boolean(await dialog(deed, deed, { text }));
}

/**
 * @param {Die[]} dice
 * @param {RoundRequest} request
 * @returns {Promise<number[]>} 0 for a die left blank.
 */
export async function askForFaces(dice, request) {
  const labelled = dice.map(({ owner, name, sides }) => {
    const owners = request.combatants.filter(({ id, group }) => id === owner || group === owner);
    const who = namesLabel(owners.map((creature) => String(creature.name))) || owner;
    return { label: say("Dice.Field", { who, name: dieLabel(name), sides }), sides };
  });
  const context = { text: say("Dice.Hint"), dice: labelled };
  const entered = await dialog(say("Dice.Title"), say("Dice.Confirm"), context);
  if (!entered) throw new ModuleError("Error.NoDice");
  return dice.map((_, index) => Number(entered.get(`face${index}`)));
}

/**
 * @param {string} title
 * @param {string} label The button's.
 * @param {Record<string, unknown>} context
 * @returns {Promise<FormData | null>} Null if it is dismissed.
 */
async function dialog(title, label, context) {
  /**
   * @param {Event} _event
   * @param {HTMLButtonElement} pressed
   */
  const callback = (_event, pressed) => new FormData(pressed.form ?? undefined);
  return foundry.applications.api.DialogV2.prompt({
    window: { title },
    classes: ["roundcall"],
    position: { width: 380 },
    content: await fill("question", context),
    ok: { label, callback },
    render: checkFieldsFirst,
    rejectClose: false,
  });
}

/**
 * A dialog takes its button's click before the browser has checked the fields.
 * @param {Event} _rendered
 * @param {foundry.applications.api.DialogV2} dialog
 */
function checkFieldsFirst(_rendered, dialog) {
  const button = /** @type {HTMLButtonElement} */ (dialog.element.querySelector("[type=submit]"));
  button.addEventListener("click", (event) => button.form?.checkValidity() || event.stopPropagation());
}
