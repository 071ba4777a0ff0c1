// Damage and healing that a turn brings are applied by a button, so the token's bar must follow.

/** @import { FightState } from "../../js/front-end.js" */
/** @import { Participant } from "./state-types.js" */
import { isSame } from "../../js/objects.js";
import { participantWith, saved } from "./state.js";
import { hitPointsFrom } from "./stats.js";
import { apply, creatureWith, now } from "./store.js";
import { tokenOf } from "./tokens.js";

/** @typedef {{id: string, from: number, to: number}} BarChange The latest is kept in the fight, for Undo. */

/**
 * Sets a creature's bar to what the service says it has.
 * @param {string} id
 */
export async function showHitPoints(id) {
  const [participant, hp] = [participantWith(id), creatureWith(id)?.hp];
  if (!participant || !hp || !hitPointsFrom(participant.vitals)) return;
  const barChange = { id, from: Number(participant.vitals.hp), to: hp.current + (hp.temp ?? 0) };
  setBar(participant, barChange.to);
  await apply([{ type: "own", set: { [id]: participant.vitals, barChange } }]);
}

/**
 * Takes a bar's change back, or makes it again, if an Undo or a Redo has crossed it.
 * @param {"undo" | "redo"} direction
 * @param {FightState} before
 */
export function rewindBar(direction, before) {
  /** @type {(BarChange | undefined)[]} */
  const [was, is] = [before.own.barChange, now().fight.own.barChange];
  const change = direction === "undo" ? was : is;
  const participant = participantWith(change?.id);
  if (!change || !participant || isSame(was, is)) return;
  const [from, to] = direction === "undo" ? [change.to, change.from] : [change.from, change.to];
  if (participant.vitals.hp === from) setBar(participant, to);
}

/**
 * @param {Participant} participant
 * @param {number} hp
 */
function setBar(participant, hp) {
  tokenOf(participant.id)?.set({ [`bar${saved().bar}_value`]: hp });
  participant.vitals = { ...participant.vitals, hp };
}
