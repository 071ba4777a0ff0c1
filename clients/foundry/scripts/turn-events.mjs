// Foundry ends a turn only by starting the next. A band's turns must all stay open while it acts, and the
// round's last must end with nobody to follow it. Both are done by changing what Foundry's own turn events
// are told, so that the game system, effects and regions run as they always do.

/** @import { Encounter } from "./types.js" */

// Another module may hold a turn open with a dialog.
const LONGEST_WAIT = 5000;

/** @type {WeakMap<object, Promise<void>>} Each combat's latest turn events, which Foundry does not await. */
const running = new WeakMap();
/** @type {WeakMap<object, object>} The options of the write that a combat is taking up. */
const writes = new WeakMap();

/**
 * Takes up a write of the turn. With the option `roundcallEndsNoTurn`, it starts a turn and ends none.
 * @param {object} combat
 * @param {object} options
 * @param {() => void} takeUp Foundry's own handling, which sets off the turn events before it returns.
 */
export function takeUpMove(combat, options, takeUp) {
  writes.set(combat, options);
  try {
    takeUp();
  } finally {
    writes.delete(combat);
  }
}

/**
 * @param {Encounter} combat
 * @param {() => Promise<void>} runEvents Foundry's own.
 */
export function runTurnEvents(combat, runEvents) {
  const isNotEnding = "roundcallEndsNoTurn" in (writes.get(combat) ?? {}) && game.user.isActiveGM;
  const told = isNotEnding ? { previous: { ...combat.previous, combatantId: null } } : {};
  const events = asIf(combat, told, runEvents);
  running.set(combat, events);
  return events;
}

/**
 * When the creature with the marker is deleted, Foundry moves on by itself. That starts no true turn if it
 * reaches a new round, or a creature whose turn has already started.
 * @param {Encounter} combat
 */
export function isFalseStart(combat) {
  const { round, combatantId } = combat.current;
  const isNewRound = Number(round) > Number(combat.previous?.round);
  const hasStarted = combat.combatants.get(combatantId ?? "")?.getFlag("roundcall", "startedIn") === round;
  return !writes.has(combat) && (isNewRound || hasStarted);
}

/**
 * Ends these creatures' turns and starts nobody's, as if the turn had moved past the end of the tracker.
 * Foundry runs turn events for the active GM alone.
 * @param {Encounter} combat
 * @param {string[]} ids
 */
export async function endTurns(combat, ids) {
  const { round, turns } = combat;
  for (const combatantId of ids) {
    await turnEventsOver(combat);
    const previous = { round, turn: turns.length - 1, combatantId, tokenId: null };
    const current = { round, turn: turns.length, combatantId: null, tokenId: null };
    asIf(combat, { previous, current }, () => /** @type {any} */ (combat)._manageTurnEvents());
  }
  await turnEventsOver(combat);
}

/**
 * Waits, or a creature's turn could end before it had finished starting.
 * @param {Encounter} combat
 */
export function turnEventsOver(combat) {
  return new Promise((resume) => {
    Promise.resolve(running.get(combat)).then(resume, resume);
    setTimeout(resume, LONGEST_WAIT);
  });
}

/**
 * Lends the combat other states for one call. Foundry reads them before it awaits anything.
 * @template Result
 * @param {Encounter} combat
 * @param {object} states
 * @param {() => Result} call
 */
function asIf(combat, states, call) {
  const { previous, current } = combat;
  Object.assign(combat, states);
  try {
    return call();
  } finally {
    Object.assign(combat, { previous, current });
  }
}
