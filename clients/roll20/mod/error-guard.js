// One uncaught exception disables every script in the game.

import { RoundcallError } from "../../js/front-end.js";
import { tell, tellGM } from "./chat.js";
import { messageCard } from "./markup.js";

/**
 * @template {unknown[]} Values
 * @param {(...values: Values) => unknown} handler It may be async.
 * @param {string} [player] Who hears of a refusal, if not the GM.
 * @returns {(...values: Values) => void}
 */
export function guarded(handler, player) {
  return (...values) => {
    try {
      Promise.resolve(handler(...values)).catch((error) => report(error, player));
    } catch (error) {
      report(error, player);
    }
  };
}

/**
 * A guarded handler that runs a while after it is called.
 * @template {unknown[]} Values
 * @param {(...values: Values) => unknown} handler
 * @returns {(...values: Values) => void}
 */
export function later(handler, milliseconds = 0) {
  return (...values) => void setTimeout(() => guarded(handler)(...values), milliseconds);
}

/**
 * @param {any} error
 * @param {string} [player]
 */
function report(error, player) {
  if (error instanceof RoundcallError) return tell(player, messageCard(error.message));
  log(`Roundcall: ${error?.stack ?? error}`);
  tellGM(messageCard(`Roundcall hit an error: ${error?.message ?? error}. The Mod console has the details.`));
}
