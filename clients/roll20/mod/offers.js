// The shared front end's offers, whom they are about, and the code by which a chat button names one.

/** @import { Offer } from "../../js/front-end.js" */
/** @import { Participant } from "./state-types.js" */
import { checksum } from "../frames.js";
import { thisRound } from "./markup.js";
import { declaredBy, handleOf, idsOf, labelOf, onTable, seatOf } from "./roster.js";
import { theFront } from "./store.js";

/** @typedef {ReturnType<typeof subjectOf>} Subject */

/** @param {string} [player] Absent for the GM. */
export function viewerOf(player) {
  return theFront().viewer(seatOf(player));
}

/**
 * What a card is about: some like creatures, as one person sees them now.
 * @param {Participant[]} alike
 * @param {string} [player] Absent for the GM.
 */
export function subjectOf(alike, player) {
  const viewer = viewerOf(player);
  const ids = idsOf(alike);
  const { called, order } = viewer.view;
  const own = ids.map((id) => (called ? order.filter(({ combatant }) => combatant === id) : []));
  return {
    alike,
    ids,
    viewer,
    name: labelOf(alike),
    /** The words that name them in a button. */
    who: [thisRound(), handleOf(alike)],
    menu: viewer.menu(ids),
    declared: declaredBy(alike[0]),
    /** Their first steps together, then their second, and so on. */
    steps: own[0].map((_, nth) => own.flatMap((steps) => steps[nth] ?? [])),
  };
}

/**
 * All that is offered for some creatures and their steps.
 * @param {Subject} subject
 */
export function offersFor({ viewer, ids, steps }) {
  return [...viewer.creatureOffers(ids), ...steps.flatMap((each) => viewer.stepOffers(idsOf(each)))];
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
 * It changes with the round's stage, so an old button names nothing.
 * @param {Offer} offer
 */
export function codeOf({ id, command }) {
  return `${id}.${checksum(JSON.stringify(command))}`;
}

/** Those who must declare and have not. */
export function awaited() {
  const ids = viewerOf().awaited();
  return onTable().filter(({ id }) => ids.includes(id));
}
