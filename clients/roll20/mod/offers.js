// The shared front end's offers, and the code by which a chat button names one.

/** @import { Offer, Viewer } from "../../js/front-end.js" */
/** @import { Participant } from "./state-types.js" */
import { checksum } from "../frames.js";
import { idsOf, onTable, seatOf } from "./roster.js";
import { theFront } from "./store.js";

/** @param {string} [player] Absent for the GM. */
export function viewerOf(player) {
  return theFront().viewer(seatOf(player));
}

/**
 * It changes with the round's stage, so an old button names nothing.
 * @param {Offer} offer
 */
export function codeOf({ id, command }) {
  return `${id}.${checksum(JSON.stringify(command))}`;
}

/**
 * The GM's offer with one of these ids, if it is made now.
 * @param {string[]} ids
 */
export function roundOffer(...ids) {
  return viewerOf()
    .roundOffers()
    .find(({ id }) => ids.includes(id));
}

/**
 * Their first steps together, then their second, and so on.
 * @param {Viewer} viewer
 * @param {Participant[]} alike
 */
export function stepsOf({ view }, alike) {
  const lists = alike.map(({ id }) => view.order.filter(({ combatant }) => combatant === id));
  return view.called && lists.length
    ? lists[0].map((_, nth) => lists.flatMap((steps) => steps[nth] ?? []))
    : [];
}

/**
 * All that is offered for these creatures and their steps.
 * @param {Viewer} viewer
 * @param {Participant[]} alike
 */
export function offersFor(viewer, alike) {
  return [
    ...viewer.creatureOffers(idsOf(alike)),
    ...stepsOf(viewer, alike).flatMap((steps) => viewer.stepOffers(idsOf(steps))),
  ];
}

/**
 * @param {Viewer} viewer
 * @param {string} code
 * @param {Participant[]} alike None, for an offer of the round or of a prompt.
 */
export function offerCoded(viewer, code, alike) {
  const offers = alike.length
    ? offersFor(viewer, alike)
    : [...viewer.roundOffers(), ...viewer.prompts().flatMap((prompt) => prompt.offers)];
  return offers.find((offer) => codeOf(offer) === code);
}

/** Those who must declare and have not. */
export function awaited() {
  const ids = viewerOf().awaited();
  return onTable().filter(({ id }) => ids.includes(id));
}
