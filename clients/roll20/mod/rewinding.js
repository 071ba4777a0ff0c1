// Going to another moment of the fight. Tokens and settings do not go with it, so the fight is told of them again.

/** @import { FightState, Offer } from "../../js/front-end.js" */
/** @import { Participant } from "./state-types.js" */
import { combatantOf, declarationOf } from "../../js/front-end.js";
import { isSame, present } from "../../js/objects.js";
import { sendMenus } from "./announcements.js";
import { rewindBar } from "./bars.js";
import { declarationsCard, declaredCard } from "./cards/declaring.js";
import { mention, tellGM } from "./chat.js";
import { messageCard } from "./markup.js";
import { awaited } from "./offers.js";
import { deletedTokens, isInFight, labelOf, onTable } from "./roster.js";
import { bringInNewcomers, catchUpWithSettings } from "./rounds.js";
import { chosenRuleset, saved, theEncounter } from "./state.js";
import { apply, isCalled, now, pressDeferred, refresh } from "./store.js";
import { corrections } from "./token-changes.js";

/** @param {Offer} offer Undo, Redo, or a way back. */
export async function rewind({ id, title, command }) {
  const before = now().fight;
  await pressDeferred(command);
  if (id === "undo" || id === "redo") {
    rewindBar(id, before);
    tellGM(messageCard(`${title}.`));
  }
  for (const participant of theEncounter().participants) rewindParticipant(participant, id, before);
  await keepDeletedDead();
  // A switch of rule set is made again, and so everyone is asked again, as after any switch.
  const mustSwitch = !isCalled() && !isSame(now().fight.request.ruleset, chosenRuleset());
  const uninvited = onTable().filter((each) => mustSwitch || !isInFight(each));
  if (!isCalled()) {
    // The last that the players heard was somebody's turn.
    if (before.called) mention(messageCard(`Round ${now().fight.request.round} has not been called yet.`));
    if (!mustSwitch) await showDeclarations(before);
  }
  for (const participant of uninvited) participant.invited = false;
  if (uninvited.length) return bringInNewcomers();
  const { answer, behind } = now();
  if (!answer || !saved().byHand || (isCalled() && behind)) refresh();
}

/**
 * Brings along what the script keeps of a creature outside the fight.
 * @param {Participant} participant
 * @param {string} offer
 * @param {FightState} before
 */
function rewindParticipant(participant, offer, before) {
  const { fight } = now();
  const combatant = combatantOf(fight, participant.id);
  delete participant.draft;
  if (combatant) participant.left = false;
  else if (offer === "redo" && fight.usedIds.includes(participant.id)) participant.left = true;
  if (fight.request.round === before.request.round) return;
  // A rolled initiative belongs to its round. Going back keeps one that waits for the next.
  const waiting = fight.request.round < before.request.round ? participant.overrides.initiative : undefined;
  participant.overrides = present({ ...participant.overrides, initiative: waiting ?? combatant?.initiative });
}

/** A creature with no token can have no row in the tracker. */
async function keepDeletedDead() {
  for (const participant of deletedTokens()) {
    if (await apply(corrections(participant)))
      tellGM(messageCard(`${labelOf([participant])} stays dead, because its token was deleted.`));
  }
}

/** @param {FightState} before */
async function showDeclarations(before) {
  await catchUpWithSettings();
  const { fight } = now();
  const changed = onTable().filter(({ id }) => !isSame(declarationOf(before, id), declarationOf(fight, id)));
  const asked = before.called ? awaited() : [];
  sendMenus(asked);
  sendMenus(
    changed.filter((each) => !asked.includes(each)),
    declaredCard,
  );
  tellGM(declarationsCard());
}
