// Moves Foundry's own turn. Other modules run their turn automation on every write of the turn, silent or
// not, so it only ever goes forward, one creature at a time, and reaches each creature once a round.
//
// Those who have started are therefore ranked first, and the next to start is put right after them. When play
// returns to one of them, a write to the combatants moves the marker there, and starts no turn.
// The ranks that players see follow their view, and betray no hidden creature.

import { recoverOnInitiative } from "./dnd5e.mjs";
import { sendTo } from "./socket.mjs";
import { endTurns, turnEventsOver } from "./turn-events.mjs";
import { firstTurn, isSlotOpen, mainSteps, ownersOf, stepsInPlay, turnsDue } from "./turn-order.mjs";

/** @import { Round } from "../../js/types.js" */
/** @import { Encounter, Host } from "./types.js" */

/**
 * Safe to repeat: it does only what is still to do.
 * @param {Host} host
 * @param {Round} answer Of a round that has been ordered.
 */
export async function followOrder(host, answer) {
  const { combat, ledger, front } = host;
  if (!combat.combatants.size) return;
  const mains = mainSteps(answer, front.state.fight.request);
  if (combat.round < answer.round) {
    // Foundry starts a turn as its round begins, so the round waits until somebody has been picked.
    if (isSlotOpen(answer) && !answer.order.some(({ status }) => status === "done")) return;
    await beginRound(host, answer, firstTurn(combat, mains));
  }
  forgetDeleted(host);
  const yetToAct = ownersOf(mains.filter(({ status }) => status === "pending"));
  await endOpenTurns(host, ledger.started.slice(0, -1), yetToAct);
  const due = turnsDue(combat, answer, mains, ledger.started);
  if (due.length)
    await startTurns(host, lineUp(host, answer, [...ledger.started, ...due]), due.length, yetToAct);
  if (isSlotOpen(answer)) await endOpenTurns(host, ledger.started, yetToAct);
  const acting = ownersOf(stepsInPlay(combat, answer));
  const marked = ledger.started.findLast((id) => acting.includes(id));
  await writeRanks(host, lineUp(host, answer, hiddenFirst(combat, ledger.started)), marked);
}

/**
 * Ends the round's turns, so that what runs out with them is gone before anyone declares. The marker must
 * not come to rest on a hidden creature, so if only those are left they wait for the next round's order.
 * @param {Host} host
 */
export async function closeRound(host) {
  const { combat, ledger } = host;
  if (!combat.started || ledger.started.every((id) => ledger.ended.includes(id))) return;
  forgetDeleted(host);
  if (combat.turns.some(({ id, hidden }) => !hidden && !ledger.started.includes(id))) await finishRound(host);
  await endOpenTurns(host, ledger.started);
}

/**
 * Foundry lets any player write the round, and adds one itself when the last in the tracker is deleted
 * on their own turn. The ledger has the true one.
 * @param {Host} host
 */
export async function restoreRound({ combat, ledger }) {
  const { round, started } = ledger;
  if (combat.round === round) return;
  const turn = round ? Math.max(0, started.filter((id) => combat.combatants.has(id)).length - 1) : null;
  // Foundry's own addition is never saved, so there may be no difference to find.
  await combat.update({ round, turn }, ownOptions({ turnEvents: false, diff: false }));
}

/**
 * @param {Host} host
 * @param {Round} answer
 * @param {string} first Whose turn opens it.
 */
async function beginRound(host, answer, first) {
  const { combat, ledger } = host;
  const ids = lineUp(host, answer, [first]);
  if (!combat.started) {
    await writeRanks(host, ids);
    await /** @type {any} */ (combat).startCombat(ownOptions());
  } else {
    await finishRound(host);
    const changes = { round: answer.round, turn: 0 };
    Hooks.callAll("combatRound", combat, { ...changes }, moveOptions(combat, changes));
    // One write, so that the new round never opens in the old order. Whole rows, as Foundry's own reset sends.
    const ranks = ranksFor(combat, ids);
    const combatants = combat.combatants.map((each) =>
      foundry.utils.mergeObject(each.toObject(), ranks.has(each.id) ? ranked(ranks.get(each.id)) : {}),
    );
    const hasEnded = ledger.ended.includes(String(combat.combatant?.id));
    const options = { ...moveOptions(combat, changes, hasEnded), diff: false };
    await combat.update(/** @type {any} */ ({ ...changes, combatants }), options);
  }
  Object.assign(ledger, { round: answer.round, started: [first], ended: [], scores: {} });
}

/**
 * Gives a turn to all who have had none. Foundry would walk the old round's remaining indexes in the new order.
 * @param {Host} host
 */
async function finishRound(host) {
  const { combat, ledger } = host;
  forgetDeleted(host);
  await endOpenTurns(host, ledger.started.slice(0, -1));
  const waiting = combat.turns.toSorted((a, b) => Number(b.hidden) - Number(a.hidden));
  const ids = [...new Set([...ledger.started, ...waiting.map(({ id }) => id)])];
  await startTurns(host, ids, ids.length - ledger.started.length);
  await turnEventsOver(combat);
}

/**
 * @param {Host} host
 * @param {string[]} ids From first to last, beginning with those who have started.
 * @param {number} count How many more to start.
 * @param {string[]} [keptOpen] Those whose turns do not end when the next one starts.
 */
async function startTurns(host, ids, count, keptOpen = []) {
  const { combat, ledger } = host;
  await writeRanks(host, ids);
  for (const id of ids.slice(ledger.started.length, ledger.started.length + count)) {
    await turnEventsOver(combat);
    const changes = { round: combat.round, turn: combat.turns.findIndex((each) => each.id === id) };
    if (changes.turn < 0) continue;
    Hooks.callAll("combatTurn", combat, { ...changes }, moveOptions(combat, changes));
    const before = String(combat.combatant?.id);
    const endsNoTurn = ledger.ended.includes(before) || keptOpen.includes(before);
    await combat.update(changes, moveOptions(combat, changes, endsNoTurn));
    if (!endsNoTurn) ledger.ended.push(before);
    ledger.started.push(id);
  }
}

/**
 * Ends those of these turns that are still open, in the browser that runs Foundry's turn events.
 * @param {Host} host
 * @param {string[]} started
 * @param {string[]} [keptOpen]
 */
async function endOpenTurns({ combat, ledger }, started, keptOpen = []) {
  const ids = started.filter((id) => !ledger.ended.includes(id) && !keptOpen.includes(id));
  if (!ids.length) return;
  ledger.ended.push(...ids);
  const activeGM = /** @type {User.Stored | null} */ (game.users.activeGM) ?? game.user;
  await (activeGM.isSelf ? endTurns(combat, ids) : sendTo(activeGM, combat, { type: "endTurns", ids }));
}

/**
 * Options that mark a write as the module's own. Always a new object, since Foundry writes into it.
 * @param {object} [options]
 * @returns {any} fvtt-types still gives the hooks their options from before Foundry 13.
 */
function ownOptions(options) {
  return { roundcall: true, ...options };
}

/**
 * @param {Encounter} combat
 * @param {{round: number, turn: number}} to
 * @param {boolean} [endsNoTurn]
 */
function moveOptions(combat, { round, turn }, endsNoTurn) {
  return ownOptions({
    ...(endsNoTurn && { roundcallEndsNoTurn: true }),
    direction: 1,
    worldTime: { delta: combat.getTimeDelta(combat.round, combat.turn, round, turn) },
  });
}

/**
 * When the creature whose turn it is gets deleted, Foundry starts the next one's by itself.
 * @param {Host} host
 */
function forgetDeleted({ combat, ledger }) {
  const latest = ledger.started.at(-1);
  const successor = latest && !combat.combatants.has(latest) ? combat.combatant?.id : undefined;
  ledger.started = [...new Set([...ledger.started, successor ?? ""])].filter((id) =>
    combat.combatants.has(id),
  );
}

/**
 * Moves hidden creatures whose turn is over to the top, where their ranks leave no gap among the others'.
 * @param {Encounter} combat
 * @param {string[]} started
 */
function hiddenFirst(combat, started) {
  const hidden = started.slice(0, -1).filter((id) => combat.combatants.get(id)?.hidden);
  return [...new Set([...hidden, ...started])];
}

/**
 * Everyone from first to last: these, then the players' order, then the rest, with the hidden at the end.
 * @param {Host} host
 * @param {Round} answer
 * @param {string[]} first
 */
function lineUp({ combat, front }, answer, first) {
  const { request } = front.state.fight;
  const seen = answer.players ? ownersOf(mainSteps(answer.players, request)) : [];
  // A newcomer stays unranked, and so keeps its button for rolling initiative.
  const rest = combat.combatants
    .filter(({ id, initiative }) => initiative !== null || request.combatants.some((each) => each.id === id))
    .sort((a, b) => Number(a.hidden) - Number(b.hidden));
  return [...new Set([...first, ...seen, ...rest.map(({ id }) => id)])].filter((id) =>
    combat.combatants.has(id),
  );
}

/**
 * Visible creatures get the whole numbers N to 1, as dnd5e shows no decimals and folds equal ones together.
 * A hidden creature among them gets a fraction.
 * @param {Encounter} combat
 * @param {string[]} ids
 * @returns {Map<string, number>}
 */
function ranksFor(combat, ids) {
  const visible = ids.filter((id) => !combat.combatants.get(id)?.hidden);
  const above = visible.length ? ids.indexOf(visible[0]) : 0;
  let rank = visible.length + above + 1;
  return new Map(
    ids.map((id, index) => {
      const isBetween = index > above && index < ids.indexOf(visible[visible.length - 1]);
      rank = visible.includes(id) || !isBetween ? Math.ceil(rank) - 1 : rank - 1 / 1024;
      return [id, rank];
    }),
  );
}

/**
 * Ranks the combatants, and places the marker. A write to combatants can name the turn's index, which other
 * modules do not take for a new turn. Those whom the marker goes back past are flagged as having started, since
 * the browser that runs Foundry's turn events may not have the ledger.
 * @param {Host} host
 * @param {string[]} ids
 * @param {string} [marked] By default, the latest to start.
 */
async function writeRanks({ combat, ledger }, ids, marked = ledger.started.at(-1)) {
  const ranks = ranksFor(combat, ids);
  const combatants = combat.combatants.filter(({ id }) => ranks.has(id));
  const overtaken = ledger.started.slice(ledger.started.indexOf(marked ?? "") + 1);
  const changed = combatants.filter(
    (each) =>
      (overtaken.includes(each.id) && each.getFlag("roundcall", "startedIn") !== ledger.round) ||
      [each.initiative, each.getFlag("roundcall", "rank")].some((value) => value !== ranks.get(each.id)) ||
      each.group,
  );
  const combatTurn = combat.started ? ids.indexOf(marked ?? "") : -1;
  if (!changed.length && (combatTurn < 0 || combatTurn === combat.turn)) return;
  const unrolled = changed.filter(
    (each) => each.initiative === null && each.getFlag("roundcall", "rank") === undefined,
  );
  const rows = (changed.length ? changed : combatants.slice(0, 1)).map(({ id }) => ({
    _id: id,
    ...ranked(ranks.get(id), overtaken.includes(id) ? { startedIn: ledger.round } : {}),
  }));
  const options = ownOptions({ turnEvents: false, diff: false, ...(combatTurn >= 0 && { combatTurn }) });
  await combat.updateEmbeddedDocuments("Combatant", rows, options);
  for (const combatant of unrolled) await recoverOnInitiative(combatant);
}

/**
 * A group's initiative would override its members'. The flag tells a rank from a real roll.
 * @param {number | undefined} rank
 * @param {{startedIn?: number}} [flags]
 */
function ranked(rank, flags) {
  return { initiative: rank, group: null, flags: { roundcall: { rank, ...flags } } };
}
