// The shared front end, joined to Roll20's `state` and to the relay. Every call may go unanswered, so commands
// are applied at once where they can be, and the service is told afterwards.

/** @import { Command, FightState, Saved as SavedFight, Seat, StoreCommand, Values } from "../../js/front-end.js" */
/** @import * as Api from "../../js/types.js" */
/** @import { Answer, Ruleset } from "../service-calls.js" */
/** @import { StampedAnswer } from "./fight-calls.js" */
import { FrontEnd, isRefusal } from "../../js/front-end.js";
import { isSame } from "../../js/objects.js";
import { tellGM } from "./chat.js";
import { guarded } from "./error-guard.js";
import { askService, menusNow } from "./fight-calls.js";
import { messageCard } from "./markup.js";
import { callService, hangUp, hangUpOnFight, waitingFor } from "./relay-calls.js";
import { refuse, saved, theCatalogue, theEncounter } from "./state.js";

const UNDOS_SAVED = 5;
/** Tokens' bars and layers, sheets, and the roster card do these. */
const SHEETS_DO = ["hp", "secrets", "mounts", "roster", "announcing", "forms"];

/** @type {FrontEnd | undefined} */
let front;
/** @type {object | undefined} Stands for the change that waits for the service to accept it. */
let proposal;
/** Whether more has happened than the call that is on its way tells the service. */
let isRefreshOwed = false;
/** @type {FightState | undefined} The last fight that the service refused. */
let refused;
/** @type {(() => void)[]} They wait until the service has heard everything. */
let awaitingAnswer = [];
/** @type {(() => unknown)[]} */
const listeners = [];

/** @param {() => unknown} listener Called whenever the fight or its answer may have changed. */
export function onChange(listener) {
  listeners.push(guarded(listener));
}

/**
 * @param {SavedFight} fight
 * @returns {StoreCommand[]} Those that a restart cut off while they waited for the service.
 */
export function openStore({ queue = [], ...fight }) {
  const encounter = theEncounter();
  const opened = new FrontEnd({
    saved: fight,
    send,
    describe,
    sheetsDo: SHEETS_DO,
    answersAhead: true,
    // `inviteNewcomers` gives monsters their declarations once the menus have come, which saves a call.
    monstersRepeat: false,
    // A button names its step, so a late click passes nothing.
    grace: 0,
    roll: (sides) => randomInteger(sides),
  });
  opened.assume({ menus: menusNow(), creatures: encounter.opening });
  let assumed = encounter.menus;
  /** @type {unknown[]} */
  let lastSaved = [];
  front = opened;
  encounter.fight = fight;
  opened.subscribe(() => {
    if (front !== opened) return;
    if (assumed !== encounter.menus) {
      assumed = encounter.menus;
      return opened.assume({ menus: menusNow() }); // It calls this subscriber again.
    }
    // Saving copies the whole fight, and most news is only of commands that wait.
    const kept = [opened.state.fight, opened.state.answer, opened.state.ruleset, proposal];
    if (kept.some((part, index) => part !== lastSaved[index]))
      encounter.fight = opened.save({ history: UNDOS_SAVED, answer: true });
    lastSaved = kept;
    for (const listener of listeners) listener();
  });
  return queue.find(({ defer }) => !defer)?.commands ?? [];
}

export function closeStore() {
  front = proposal = undefined;
  awaitingAnswer = [];
  hangUpOnFight();
}

export function isOpen() {
  return front !== undefined;
}

export function theFront() {
  theEncounter(); // It refuses if no fight is on.
  return front ?? refuse("The fight is waiting for the service. The GM can type !roundcall retry.");
}

export function now() {
  const { state } = theFront();
  return { ...state, answer: /** @type {StampedAnswer | undefined} */ (state.answer) };
}

export function isCalled() {
  return isOpen() && now().fight.called;
}

/** What has happened this round since the service last answered. */
export function unsentEvents() {
  const { fight, answer } = now();
  return fight.request.events.slice(answer && theFront().request()?.events.length);
}

/** Whether the answer takes in all that has happened, passes too. */
export function isAnswered() {
  const { fight, answer, behind } = now();
  return Boolean(answer) && !behind && theFront().request()?.events.length === fight.request.events.length;
}

/** The answer for a round under way. */
export function theOrder() {
  const { fight, answer } = now();
  if (!fight.called) refuse("This round has not been called yet.");
  return answer ?? refuse("The order is waiting for the service. The GM can type !roundcall retry.");
}

export function insistDeclaring() {
  if (now().fight.called) refuse("This round has been called. Type !roundcall to see it.");
}

export function theRules() {
  return (isCalled() && now().ruleset) || theCatalogue().ruleset;
}

/** @param {string} id */
export function creatureWith(id) {
  return (now().answer?.creatures ?? theEncounter().opening)?.find((creature) => creature.id === id);
}

/**
 * Says how the new round opens, until the service has answered.
 * @param {Answer["opening"]} creatures
 */
export function assumeOpening(creatures) {
  theEncounter().opening = creatures;
  theFront().assume({ creatures });
}

/**
 * Runs commands with no call.
 * @param {StoreCommand[]} commands
 * @param {{undoable?: boolean}} [how]
 */
export function apply(commands, { undoable = false } = {}) {
  insistNoProposal();
  return theFront().run(commands, { defer: true, undoable });
}

/**
 * Presses an offer with no call.
 * @param {Command} command
 * @param {{seat?: Seat, values?: Values}} [how]
 */
export function pressDeferred(command, how) {
  insistNoProposal();
  return theFront().press(command, { ...how, defer: true });
}

/**
 * Makes a change that the service must accept first. Until it answers, no other can be made.
 * @param {(front: FrontEnd) => Promise<boolean>} change
 * @param {Seat} [seat] Who will read a refusal, if not the GM.
 */
export async function propose(change, seat) {
  insistNoProposal();
  const [asked, ticket] = [theFront(), {}];
  proposal = ticket;
  // This call replaces any that was on its way. One that has failed stays until then, so that the GM hears of it once.
  const wasAsking = Boolean(waitingFor("fight"));
  if (!waitingFor("fight")?.told) hangUp("fight");
  isRefreshOwed = false;
  try {
    return await change(asked);
  } catch (error) {
    throw isRefusal(error) && isCalled() ? refuse(`Not done: ${asked.explain(error, seat)}`) : error;
  } finally {
    if (proposal === ticket) {
      proposal = undefined;
      asked.dismiss(); // The caller hears of a failure.
      const isBehind = isCalled() && (now().behind || (wasAsking && !isAnswered()));
      if ((isBehind || isRefreshOwed) && !saved().byHand) refresh();
    }
  }
}

/** Resolves once what has been applied shows in the fight. */
export function whenApplied() {
  return proposal ? undefined : front?.run([], { defer: true });
}

export function isProposing() {
  return proposal !== undefined;
}

export function insistNoProposal() {
  if (proposal)
    refuse(
      "A change to the order is waiting for the service. The GM can type !roundcall retry, or !roundcall undo.",
    );
}

export function dropProposal() {
  proposal = undefined;
  hangUp("fight");
  front?.cancel();
}

/** Shows the service what has been applied, while play goes on. */
export function refresh() {
  const waiting = waitingFor("fight");
  isRefreshOwed = Boolean(proposal || (waiting && !waiting.failed && !saved().byHand));
  if (!isRefreshOwed) guarded(catchUp)();
}

/**
 * Resolves once the service has heard all that has been applied.
 * @returns {Promise<void> | undefined}
 */
export function whenAnswered() {
  if (isAnswered()) return undefined;
  refresh();
  return new Promise((resolve) => awaitingAnswer.push(resolve));
}

/** Whether a call is on its way, or another would only be refused again. */
export function isRefreshInVain() {
  return Boolean(waitingFor("fight")) || now().fight === refused;
}

/** The next answer will bring menus. */
export function wantMenus() {
  theEncounter().menusWanted++;
}

async function catchUp() {
  const asked = theFront();
  await asked.catchUp();
  if (front !== asked) return;
  const { failure } = asked.state;
  if (failure?.commands[0]?.type === "refresh") {
    tellGM(messageCard(`Not done: ${failure.message}`));
    refused = asked.state.fight;
    asked.dismiss();
  }
  if (isRefreshOwed) refresh();
  else for (const resolve of awaitingAnswer.splice(0)) resolve();
}

/**
 * @param {Api.RoundRequest} request
 * @param {FightState} fight
 */
function send(request, { called }) {
  const title = isCalled() ? "Update the order" : called ? "Call the round" : "Open the round";
  return askService("fight", title, request, called);
}

/**
 * Only an undo can lead to a rule set other than the catalogue's.
 * @param {Ruleset} ruleset
 */
async function describe(ruleset) {
  if (isSame(ruleset, saved().ruleset)) return theCatalogue().ruleset;
  const call = { kind: /** @type {const} */ ("lookup"), ruleset, monsters: [], known: [] };
  return (await callService("fight", "Look up the rules", call)).catalogue.ruleset;
}
