// Whom and what the GM has in hand. Only the GM changes it: nothing that a phone does comes here.

import { isSame } from "../../js/objects.js";
import { focusSoon, WOUND_FIELD } from "./focus.js";
import { redraw, show } from "./page.js";
import { store } from "./store.js";

const NOTHING = {
  /** The creatures in the side panel. With none, it follows the step in play. */
  ids: /** @type {string[]} */ ([]),
  /** Whether the GM picked them by name. */
  picked: false,
  /** Whether they are held only while the pointer is over the panel. */
  hovered: false,
  /** Whether a click on a creature adds it to the others, as for a fireball. */
  gathering: false,
  /** The step whose controls are showing, if not the one in play. */
  openStep: "",
  /** Whether the side panel lists the whole menu. */
  menuOpen: false,
};

/** @type {Readonly<typeof NOTHING>} */
export let selection = NOTHING;

/** @type {Set<string>} Bands whose members are listed one by one. */
export const spread = new Set();

let roundInHand = "";

store.subscribe(({ fight: { request } }) => {
  const round = `${request.seed} ${request.round}`;
  if (round === roundInHand) return;
  roundInHand = round;
  selection = NOTHING;
  spread.clear();
});

/**
 * Brings creatures into the side panel.
 * @param {string[]} ids
 * @param {Partial<typeof NOTHING>} [how]
 */
export function select(ids, how) {
  selection = { ...NOTHING, ids, ...how };
  show({ refusal: undefined });
}

/**
 * Selects those whom a change is about. They are drawn with its answer, which a drawing now would hold up.
 * @param {string[]} ids
 */
export function selectForChange(ids) {
  if (!isSame(selection.ids, ids)) selection = { ...NOTHING, ids };
}

/** @param {Partial<typeof NOTHING>} changes */
export function adjustSelection(changes) {
  const adjusted = { ...selection, ...changes };
  if (isSame(adjusted, selection)) return;
  selection = adjusted;
  redraw();
}

/**
 * Selects creatures by name, and gives the keyboard to their hit points.
 * @param {string[]} ids
 * @param {Partial<typeof NOTHING>} [how]
 */
export function pick(ids, how) {
  select(ids, { picked: ids.length > 0, ...how });
  show({ notice: "" });
  focusSoon(WOUND_FIELD, { evenFromKeys: !selection.gathering });
}

/** @param {string} band */
export function toggleSpread(band) {
  if (!spread.delete(band)) spread.add(band);
  redraw();
}
