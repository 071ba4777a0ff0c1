// Pressing offers, and the order as the page shows it.

/** @import { Offer, Values, View } from "../../js/front-end.js" */
import { orderRows } from "../../js/front-end.js";
import { ASKED_FIELD, focusSoon } from "./focus.js";
import { attempt } from "./page.js";
import { adjustSelection, select, spread } from "./selection.js";
import { answer, creatures, insistNotSlow, isFallen, stepInPlay, store, viewer } from "./store.js";

/**
 * Does what an offer stands for, and then moves the side panel and the keyboard on. Throws what is refused.
 * @param {Offer} offer
 * @param {{values?: Values, draft?: boolean, again?: boolean}} [how]
 */
export async function press({ command, group }, how) {
  insistNotSlow();
  const { at } = store.state;
  const asked = urgentKeys();
  // The next click starts a new pick, or those who saved would be added to those who did not.
  if (command.ids) adjustSelection({ gathering: false });
  if (!(await store.press(command, how))) return;
  if (group === "history") return adjustSelection({ openStep: "" });
  if (command.steps || (!command.ids && store.state.at !== at)) select([]);
  if (!urgentKeys().some((key) => group === "hp" || !asked.includes(key))) return;
  // On a phone, a picked creature's panel would cover the save.
  adjustSelection({ picked: false });
  focusSoon(ASKED_FIELD);
}

/**
 * Presses a button's offer. If it fails, the reason is shown at the top of the page.
 * @param {Offer | undefined} offer
 * @param {Parameters<typeof press>[1]} [how]
 */
export function send(offer, how) {
  return offer && attempt("", () => press(offer, how));
}

/** @param {string} id */
export function roundOffer(id) {
  return viewer()
    .roundOffers()
    .find((offer) => offer.id === id);
}

/** @type {WeakMap<View, Map<string, Offer[]>>} One click draws the page several times from the same view. */
const offered = new WeakMap();

/** @param {string[]} ids */
export function creatureOffers(ids) {
  const known = offered.get(viewer().view) ?? new Map();
  offered.set(viewer().view, known);
  const key = JSON.stringify(ids);
  if (!known.has(key)) known.set(key, viewer().creatureOffers(ids));
  return /** @type {Offer[]} */ (known.get(key));
}

/**
 * @param {string[]} ids
 * @param {string} id
 */
export function creatureOffer(ids, id) {
  return creatureOffers(ids).find((offer) => offer.id === id);
}

/** The main button, and the right arrow. A band that is listed one by one passes one by one. */
export function goOnward() {
  const main = viewer()
    .roundOffers()
    .find((offer) => offer.main);
  const band = stepInPlay()?.band;
  const one = main?.id === "next" && band && spread.has(band) ? roundOffer("nextOne") : undefined;
  return send(one ?? main, { again: true });
}

/** @param {"undo" | "redo"} direction */
export function travel(direction) {
  return send(roundOffer(direction), { again: true });
}

/** The order, a band to a row unless the GM has spread it, without the steps that the dead will not take. */
export function stepRows() {
  const now = answer();
  if (!now) return [];
  const present = new Set(creatures().flatMap((who) => (isFallen(who) ? [] : who.id)));
  const order = now.order
    .filter(({ status, combatant }) => status !== "cancelled" || present.has(combatant))
    .map((step) => (spread.has(step.band ?? "") ? { ...step, band: null } : step));
  return orderRows({ ...now, order });
}

function urgentKeys() {
  return viewer()
    .prompts()
    .flatMap(({ urgent, key }) => (urgent ? key : []));
}
