// Which creature's Foundry turn comes when. A creature may have several steps, and even several turns, but
// has one Foundry turn: it begins with its first turn's main action, so that no effect runs out before that.

import { actionsSoFar } from "../../js/api/requests.js";
import { currentStep, orderRows } from "../../js/front-end.js";
import { automatesTurns } from "./other-modules.mjs";

/** @import { PlayersRound, Round, RoundRequest, Step } from "../../js/types.js" */
/** @import { Encounter } from "./types.js" */

/**
 * Each creature's step with its main action, in the round's order.
 * @param {PlayersRound} answer
 * @param {RoundRequest} request
 */
export function mainSteps({ order }, request) {
  const mains = [...Map.groupBy(order, ({ combatant }) => combatant)].map(([id, own]) => {
    const actions = actionsSoFar(request, id);
    const live = own.filter(({ status }) => status !== "cancelled" && status !== "holding");
    const first = live.filter(({ turn }) => turn === live[0].turn);
    /** @param {number} index */
    const isMain = (index) => !actions[index]?.bonus && !["move", "lair"].includes(actions[index]?.type);
    return first.findLast((each) => each.actions.some(isMain)) ?? first.at(-1) ?? own[0];
  });
  return order.filter((step) => mains.includes(step));
}

/**
 * Whether the table has yet to choose who takes the step in play.
 * @param {PlayersRound} answer
 */
export function isSlotOpen(answer) {
  return Boolean(currentStep(answer)?.eligible?.length);
}

/**
 * The steps in play that the marker may rest on: one creature's, or a band's. While a hidden creature acts,
 * they are those that the players take to be in play.
 * @param {Encounter} combat
 * @param {Round} answer
 */
export function stepsInPlay(combat, answer) {
  const isHidden = combat.combatants.get(currentStep(answer)?.combatant ?? "")?.hidden;
  const seen = isHidden && answer.players ? answer.players : answer;
  if (isSlotOpen(answer) || isSlotOpen(seen)) return [];
  const row = orderRows({ order: answer.order, current: seen.current }).find(({ current }) => current);
  return (row?.steps ?? []).filter(
    ({ id, status, combatant }) =>
      status === "pending" && isMarkable(combat, combatant) && (id === seen.current || !automatesTurns()),
  );
}

/**
 * The turns to start now, in order. The marker stays on the last, so that is always a living creature
 * that the players can see; a hidden one's turn goes by on the way, once it has acted.
 * @param {Encounter} combat
 * @param {Round} answer
 * @param {Step[]} mains
 * @param {string[]} started
 */
export function turnsDue(combat, answer, mains, started) {
  const now = currentStep(answer)?.position ?? Infinity;
  const inPlay = stepsInPlay(combat, answer);
  const present = mains.filter(({ combatant }) => combat.combatants.has(combatant));
  const waiting = present.filter(({ combatant }) => !started.includes(combatant));
  const past = ownersOf(waiting.filter(({ position }) => position < now));
  const next = ownersOf(waiting.filter((step) => inPlay.includes(step)));
  if (next.length) return [...past, ...next];
  const last = past.findLast((id) => isMarkable(combat, id));
  const isLatestOver = present.every(
    ({ combatant, position }) => combatant !== started.at(-1) || position < now,
  );
  return last && isLatestOver ? [...past.filter((id) => id !== last), last] : [];
}

/** @param {Step[]} steps */
export function ownersOf(steps) {
  return steps.map(({ combatant }) => combatant);
}

/**
 * Whose turn opens the round: Foundry starts somebody's at once, whatever the first step is.
 * @param {Encounter} combat
 * @param {Step[]} mains
 */
export function firstTurn(combat, mains) {
  const ids = [...ownersOf(mains), ...combat.turns.map(({ id }) => id)];
  return ids.find((id) => isMarkable(combat, id)) ?? combat.turns[0]?.id;
}

/**
 * @param {Encounter} combat
 * @param {string} id
 */
function isMarkable(combat, id) {
  const combatant = combat.combatants.get(id);
  return Boolean(combatant && !combatant.hidden && !combatant.isDefeated);
}
