// What people and other scripts do to the tracker is taken up, or answered in words.

/** @import { Participant } from "./state-types.js" */
/** @import { Move, StrayRow } from "./tracker.js" */
import { orderRows } from "../../js/front-end.js";
import { roundButton } from "./cards/offers.js";
import { endButton, unusedRolls } from "./cards/roster.js";
import { tell, tellGM } from "./chat.js";
import { followSheet } from "./lookups.js";
import { button, mainButton, messageCard } from "./markup.js";
import { roundOffer, viewerOf } from "./offers.js";
import { passTurns, press } from "./pressing.js";
import { record, watchTokens } from "./recording.js";
import { idsOf, isInFight, onTable } from "./roster.js";
import { participantWith, refuse, theEncounter } from "./state.js";
import { nameOf } from "./stats.js";
import { isCalled, isOpen, isProposing, theOrder } from "./store.js";
import { namesOf, playersOf, tokenOf } from "./tokens.js";
import { OPEN_SLOT, personsMove, scriptsMove, strayRows } from "./tracker.js";
import { showTracker } from "./turns.js";

const DRAG_ADVICE = "Drag a row to move one turn.";

/**
 * Follows a change that a person has just made.
 * @param {string} before The tracker's text before it.
 */
export function followPerson(before) {
  return followAll(personsMove(before));
}

/**
 * Notices what other scripts did to the tokens and the tracker, which fires no event.
 * @param {number} [asked] The turns that a command has just asked another script to pass.
 */
export function noticeScripts(asked) {
  return isOpen() && followAll(scriptsMove(asked));
}

/**
 * Follows a token's change. Turns that another script has passed came before it.
 * @param {Roll20Object} token
 */
export async function followToken({ id }) {
  const participant = isOpen() && participantWith(id);
  if (!participant) return;
  const move = scriptsMove();
  await Promise.all([answerStrayRows(), follow(move)]);
  if (isOpen()) await Promise.all([watchTokens([participant]), followSheet(participant)]);
}

export function followClosing() {
  if (isOpen() && !Campaign().get("initiativepage"))
    tellGM(messageCard("The tracker is closed, but the fight is still on.", endButton()));
}

/** @param {Move | undefined} move */
function followAll(move) {
  return Promise.all([answerStrayRows(), watchTokens(theEncounter().participants), follow(move)]);
}

/**
 * Does what a move means, and redraws the tracker whatever that was.
 * @param {Move | undefined} move
 */
async function follow(move) {
  if (!move) return;
  const { turns = 0, dragged, deleted, cleared, shuffled } = move;
  // Redraw at once, so that no later look takes the same move again.
  showTracker();
  if (turns && !isCalled())
    return tellGM(messageCard("This round has not been called yet.", roundButton("call")));
  if (turns) return turns > 0 ? passTurns(turns) : goBack();
  if (dragged && dragged.step !== OPEN_SLOT) return placeTurn(dragged.step, dragged.before);
  if (shuffled || dragged)
    return tellGM(messageCard(`The rows are back in the round's order. ${DRAG_ADVICE}`));
  const participant = participantWith(deleted);
  // Roll20 takes a deleted token's rows with it.
  if (participant && tokenOf(participant.id)) {
    const remove = button("Remove from the fight", "remove", participant.id);
    tellGM(messageCard(`${nameOf(participant)} is still in the fight, so its row is back.`, remove));
  } else if (cleared || (deleted && !participant)) {
    tellGM(messageCard("The fight is still on, so its rows are back in the tracker.", endButton()));
  }
}

function goBack() {
  return press(
    roundOffer("back") ?? refuse("This is the round's first turn. Type !roundcall undo to go further back."),
  );
}

/**
 * Puts a step, with the rest of its band, before another or last. A step that is put in an open slot is picked.
 * @param {string} step
 */
function placeTurn(step, before = "last") {
  const band = orderRows(theOrder()).find((turn) => turn.step.id === step)?.steps ?? [];
  const { current } = theOrder();
  if (before === OPEN_SLOT && step === current) return passTurns();
  const offers = viewerOf().stepOffers(idsOf(band.filter(({ status }) => status === "pending")));
  const place = offers.find(({ id }) => id === "place") ?? refuse("That turn cannot be moved.");
  return press(place, { values: { before: before === OPEN_SLOT ? current : before } });
}

/** Answers, once, each row that we did not draw. It must run before a redraw, which removes some. */
function answerStrayRows() {
  const encounter = theEncounter();
  const rows = strayRows(encounter.tracker);
  const fresh = rows.filter(({ key }) => !encounter.answeredRows.includes(key));
  encounter.answeredRows = rows.map(({ key }) => key);
  const rolled = [];
  for (const row of fresh) {
    const participant = row.roll === undefined ? undefined : participantWith(row.token);
    if (participant) participant.overrides.initiative = row.roll;
    if (participant && onTable().includes(participant)) rolled.push(participant);
    else tellGM(whyNoTurn(row));
  }
  return rolled.length ? takeRolls(rolled) : undefined;
}

/** @param {StrayRow} row */
function whyNoTurn({ token: id, label }) {
  if (!id)
    return messageCard(
      `The row "${label}" is not a creature, so it gets no turn. It stays below the round's end.`,
    );
  const [token, participant] = [tokenOf(id), participantWith(id)];
  if (!token) return [];
  if (participant && !participant.left)
    return messageCard(`${nameOf(participant)} is in the fight already, and that is no roll. ${DRAG_ADVICE}`);
  const [name = "A token with no name"] = namesOf(token);
  const add = mainButton(`Add ${name}`, "add", id);
  return messageCard(`${name} is in the tracker but not in the fight, so it gets no turn.`, add);
}

/**
 * Makes their rolls their scores: at once if nothing has happened in the round, and else from the next.
 * @param {Participant[]} participants
 */
export function takeRolls(participants) {
  const unused = unusedRolls();
  const isInTime = !isCalled() || (roundOffer("reopen") && !isProposing());
  for (const participant of participants) {
    const when = isInTime || !isInFight(participant) ? "" : ", from the next round";
    const said =
      unused || `${nameOf(participant)}'s initiative is ${participant.overrides.initiative}${when}.`;
    for (const player of playersOf(participant)) tell(player, messageCard(said));
    if (!unused) tellGM(messageCard(said));
  }
  if (unused) return tellGM(messageCard(unused));
  if (!isInTime) return;
  const edits = participants.filter(isInFight).map(({ id, overrides: { initiative } }) => ({
    type: /** @type {const} */ ("edit"),
    ids: [id],
    set: { initiative },
  }));
  return isCalled()
    ? record([{ type: "reopen" }, ...edits, { type: "call" }])
    : record(edits, { undoable: false, urgent: false });
}
