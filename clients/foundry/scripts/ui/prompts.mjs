// What opens by itself. Each browser decides for its own user, so every player is asked at the same time.

import { sightOf } from "../routing.mjs";
import { isLeadingTab } from "../tabs.mjs";
import { notify, say } from "../text.mjs";
import { OfferForm } from "./offer-form.mjs";

/** @import { Effect } from "../../../js/types.js" */
/** @import { Encounter, Sight } from "../types.js" */

/** @type {Set<string>} */
const prompted = new Set();
/** @type {WeakMap<Encounter, Effect[]>} The effects when the GM last looked. */
const effectsSeen = new WeakMap();

/** @param {Encounter} combat */
export function promptFor(combat) {
  const sight = game.combats.has(combat.id) ? sightOf(combat) : undefined;
  OfferForm.closeStale(combat, sight?.viewer);
  // Of the GMs' windows, only the one that runs the fight is asked anything.
  if (!sight?.board.isOpen || (game.user.isGM && !(sight.host && isLeadingTab()))) return;
  /** @param {string} key */
  const isNew = (key) => !prompted.has(`${combat.id} ${key}`) && Boolean(prompted.add(`${combat.id} ${key}`));
  const { viewer, host } = sight;
  for (const { id, key, ids, urgent, offers, text } of viewer.prompts()) {
    const isPlayers =
      host && ids.some((each) => combat.combatants.get(each)?.players.some(({ active }) => active));
    const offer = offers.find(({ main }) => main) ?? offers[0];
    // Saying which spell is asked for too, as the turn cannot go on without it.
    if ((urgent || id === "which") && offer && !isPlayers && isNew(`${key} ${text}`))
      OfferForm.open(combat, offer.command);
  }
  if (viewer.view.called) forgetDeclaring(combat);
  else askToDeclare(combat, sight, isNew);
  if (host) tellTheGm(combat, sight, isNew);
}

/**
 * If the GM goes back into the last round, the forms open again when it ends.
 * @param {Encounter} combat
 */
function forgetDeclaring(combat) {
  for (const key of prompted) if (key.startsWith(`${combat.id} declare `)) prompted.delete(key);
}

/**
 * Opens the form for the next of this user's creatures that has not declared, and its like. Whoever closes
 * it is not asked about that creature again.
 * @param {Encounter} combat
 * @param {Sight} sight
 * @param {(key: string) => boolean} isNew
 */
export function askToDeclare(combat, { viewer, host }, isNew) {
  const { creatures, round } = viewer.view;
  const mine = combat.combatants.filter(
    ({ id, isOwner }) =>
      isOwner &&
      viewer.awaited().includes(id) &&
      !(host && creatures.some((who) => who.id === id && who.kind === "player")),
  );
  const ids = mine.filter(({ actorId }) => actorId === mine[0].actorId).map(({ id }) => id);
  const offer = viewer.creatureOffers(ids).find(({ id }) => id === "declare");
  if (offer && !OfferForm.isInUse && isNew(`declare ${round} ${ids[0]}`))
    OfferForm.open(combat, offer.command);
}

/**
 * @param {Encounter} combat
 * @param {Sight} sight
 * @param {(key: string) => boolean} isNew
 */
function tellTheGm(combat, { board: { view } }, isNew) {
  for (const { id, kind, rationale } of view.checks) {
    if (kind === "morale" && isNew(`${view.round} ${id}`)) notify("info", rationale);
  }
  // An effect that has run out is still to be taken off its sheet.
  for (const { combatant, name } of effectsSeen.get(combat) ?? []) {
    const who = view.creatures.find(({ id }) => id === combatant)?.name;
    const isOver = !view.effects.some((each) => each.combatant === combatant && each.name === name);
    if (who && isOver) notify("info", say("Note.EffectEnded", { name, who }));
  }
  effectsSeen.set(combat, view.effects);
}
