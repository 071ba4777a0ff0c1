// The order as Roll20 shows it: a turn for each step or band, what players see of each, and the tracker.

/** @import { Step } from "../../js/types.js" */
/** @import { OrderRow } from "../../js/views/rows.js" */
/** @import { Answer } from "../service-calls.js" */
import { namesLabel, orderRows } from "../../js/front-end.js";
import { participantWith } from "./state.js";
import { isUnseen } from "./stats.js";
import { now } from "./store.js";
import { tokenOf } from "./tokens.js";
import { drawTracker } from "./tracker.js";

/** @param {Answer} answer */
export function turnNow(answer) {
  return orderRows(answer).find(({ current }) => current);
}

/**
 * The step as players see it, if they do. It is matched by count, as a secret creature's steps become one.
 * @param {Answer} answer
 * @param {Step} step
 * @returns {Step | undefined}
 */
export function asSeen({ order, players }, step) {
  const nth = order.filter((each) => each.combatant === step.combatant).findIndex(({ id }) => id === step.id);
  return players.order.filter((each) => each.combatant === step.combatant)[nth];
}

/**
 * The turn as players see it, if they do. Its token may have been hidden since the answer.
 * @param {Answer} answer
 * @param {OrderRow} turn
 * @returns {OrderRow | undefined}
 */
export function turnAsSeen(answer, turn) {
  const participant = participantWith(turn.step.combatant);
  const step = participant && !isUnseen(participant) && asSeen(answer, turn.step);
  if (!step) return undefined;
  const steps = turn.alike
    .flatMap((each) => asSeen(answer, each) ?? [])
    // The players' view hears that a turn was taken back only with the next answer.
    .map((seen) =>
      seen.status === "done" && turn.status === "pending" ? { ...seen, status: turn.status } : seen,
    );
  return {
    ...turn,
    step,
    steps,
    alike: steps.filter(({ status }) => status === turn.status),
    name: namesLabel(steps.map(({ name }) => name)),
    last: steps[steps.length - 1].id,
  };
}

export function showTracker() {
  const { fight, answer } = now();
  const label = `${fight.called ? "End of" : "Declaring"} round ${fight.request.round}`;
  const order = fight.called ? answer : undefined;
  const rows = order ? trackerRows(order) : [];
  drawTracker(label, rows, order?.pick?.when === "now");
}

/**
 * A row's number is the players' own, so that no gap betrays a hidden creature.
 * @param {Answer} answer
 */
function trackerRows(answer) {
  let hundredths = 0;
  return orderRows(answer).flatMap((turn) => {
    const seen = turnAsSeen(answer, turn);
    hundredths = seen ? seen.step.position * 100 : hundredths + 1;
    const token = turn.alike
      .filter(({ combatant }) => !participantWith(combatant)?.left)
      .map(({ combatant }) => tokenOf(combatant))
      .find(Boolean);
    if (!token || ["lost", "cancelled"].includes(turn.status)) return [];
    // Roll20 hides a GM-layer token's rows. Any other secret step can have none.
    if (!seen && token.get("layer") !== "gmlayer") return [];
    return { token, number: hundredths / 100, step: turn.status === "pending" ? turn.step.id : null };
  });
}
