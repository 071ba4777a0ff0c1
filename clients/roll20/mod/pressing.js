// Pressing an offer. A call may never be answered, so only what the service might refuse in mid-round waits for one.

/** @import { Offer, Seat, Values } from "../../js/front-end.js" */
/** @import { Participant } from "./state-types.js" */
import { describeDeclaration } from "../../js/front-end.js";
import { showHitPoints } from "./bars.js";
import { waitingLine } from "./cards/declaring.js";
import { roundButton } from "./cards/offers.js";
import { tellGM } from "./chat.js";
import { messageCard } from "./markup.js";
import { awaited, roundOffer, subjectOf, viewerOf } from "./offers.js";
import { rewind } from "./rewinding.js";
import { alikeSets, seatOf } from "./roster.js";
import { callRound, startNextRound, whileDeclaring } from "./rounds.js";
import { refuse, saved } from "./state.js";
import {
  dropProposal,
  isCalled,
  isProposing,
  pressDeferred,
  propose,
  refresh,
  theRules,
  whenAnswered,
} from "./store.js";

const PASSES = ["next", "nextOne", "done"];
const REWINDS = ["undo", "redo", "back", "reopen"];
/** The groups that the service need not hear of before the round is called. */
const PLANS = ["declaring", "dice", "round"];

/**
 * @param {Offer} offer
 * @param {{player?: string, values?: Values}} [how] No player means the GM.
 * @returns {Promise<boolean | void>} False if it changed nothing.
 */
export async function press(offer, { player, values } = {}) {
  const { id, command } = offer;
  const how = { seat: seatOf(player), values };
  if (id === "call") return callRound();
  if (id === "nextRound" || id === "endRound") return startNextRound(false);
  if (REWINDS.includes(id)) return rewind(offer);
  // Where people pick who goes next, nobody can say what follows a pass without the service.
  if (PASSES.includes(id) && !theRules().events.includes("pick")) {
    const passed = await pressDeferred(command, how);
    // Only the service knows what the next turn brings.
    if (!saved().byHand) refresh();
    return passed;
  }
  const reminder = viewerOf(player)
    .prompts()
    .find((prompt) => prompt.id === "reminder" && prompt.key === command.prompt);
  const changed = await (isCalled()
    ? propose((front) => front.press(command, how), how.seat)
    : pressWhileDeclaring(offer, how));
  if (changed && reminder) {
    await whenAnswered();
    await showHitPoints(reminder.ids[0]);
  }
  return changed;
}

/**
 * @param {Offer} offer
 * @param {{seat?: Seat, values?: Values}} how
 */
async function pressWhileDeclaring({ group, command }, how) {
  const before = awaited();
  const changed = await whileDeclaring(() => pressDeferred(command, how), { ask: !PLANS.includes(group) });
  const after = awaited();
  const declared = before.filter((each) => !after.includes(each));
  if (declared.length) reportProgress(how.seat ? declared : []);
  return changed;
}

/** Passes turns, or opens the next round if none is left. */
export async function passTurns(count = 1) {
  if (!roundOffer("next")) return startNextRound(false);
  for (let left = count; left; left--) {
    const next = roundOffer("next");
    if (next) await press(next);
  }
}

/** Takes back a change that waits for the service, or else the last thing that happened. */
export function undo() {
  if (!isProposing()) return press(roundOffer("undo") ?? refuse("There is nothing to take back."));
  dropProposal();
  return tellGM(messageCard("Took back the change that was waiting."));
}

export function redo() {
  return press(roundOffer("redo") ?? refuse("There is nothing to redo."));
}

/** @param {Participant[]} declarers Those whose declarations are news to the GM. */
function reportProgress(declarers) {
  const waiting = waitingLine();
  const said = alikeSets(declarers).map((alike) => {
    const { name, menu, declared } = subjectOf(alike);
    return `${name}: ${describeDeclaration(menu, declared)}.`;
  });
  const news = [...said, waiting || "Everyone has declared."].join(" ");
  tellGM(messageCard(news, waiting ? "" : roundButton("call")));
}
