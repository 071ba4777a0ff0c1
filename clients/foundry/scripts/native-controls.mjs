// Foundry's other controls over the order. Where one has no effect on the fight, a notification tells whoever
// used it why.

import { isRunning } from "./combat.mjs";
import { isOurs } from "./flags.mjs";
import { hostOf, sightOf } from "./routing.mjs";
import { findRuleset } from "./settings.mjs";
import { notify, say } from "./text.mjs";

/** @import { Encounter } from "./types.js" */

/** @type {Set<string>} Rolling for all writes to every combatant, and should bring one notification. */
const justSaid = new Set();

/**
 * A macro that writes the round would skip the declarations, and one that writes the turn would run turn events
 * out of order.
 * @param {Encounter} combat
 * @param {{round?: unknown, turn?: unknown, combatants?: unknown}} changes
 * @param {object} options
 * @returns {boolean} Whether the write may go ahead.
 */
export function guardTurn(combat, { round = combat.round, turn = combat.turn, combatants }, options) {
  if ("roundcall" in options || (round === combat.round && turn === combat.turn) || !isRunning(combat))
    return true;
  // Foundry's own `startCombat` writes the first round, and takes no options.
  if (!combat.started) return true;
  if (Number(round) > combat.round) combat.nextRound();
  else if (Number(round) < combat.round) combat.previousRound();
  else if (combatants) return true;
  else notifyOnce("Note.Turn");
  return false;
}

/**
 * @param {Encounter} combat
 * @param {object} changes
 * @param {object} options
 * @param {User.Stored} [author]
 */
export function explainCombatWrite(combat, changes, options, author) {
  if (!author || !("round" in changes || "combatants" in changes) || !isRunning(combat)) return;
  if (!author.isGM && hostOf(combat)) notify("warn", say("Note.Bypassed", { name: author.name }));
  if (author.isGM && author.isSelf && "combatants" in changes && !("roundcall" in options))
    notifyOnce("Note.Reset");
}

/**
 * @param {Encounter} combat
 * @param {{initiative?: unknown, group?: unknown}} changes Which this user made to a combatant.
 * @param {object} options
 */
export function explainCombatantWrite(combat, { initiative, group }, options) {
  if ("roundcall" in options || !isOurs(combat) || (initiative === undefined && !group)) return;
  const board = sightOf(combat)?.board;
  if (group) return notifyOnce("Note.Group");
  if (initiative === null) return board?.view.called && notifyOnce("Note.Reset");
  const rules = board ? { ...board.view.rules, ...board.ruleset } : findRuleset();
  if (rules?.ignores.includes("initiative")) notifyOnce("Note.RollUnused", { name: rules.name });
  else if (board?.view.called) notifyOnce("Note.RollNextRound");
}

/**
 * @param {Encounter} combat
 * @param {Combatant.Stored} combatant Which this user has added.
 */
export function explainArrival(combat, { name }) {
  const view = sightOf(combat)?.board.view;
  if (view?.called && view.rules.needs_declarations) notifyOnce("Note.Joined", { name: String(name) });
}

/** @param {Parameters<typeof say>} words */
function notifyOnce(...words) {
  const text = say(...words);
  if (!justSaid.has(text)) notify("info", text);
  justSaid.add(text);
  setTimeout(() => justSaid.delete(text));
}
