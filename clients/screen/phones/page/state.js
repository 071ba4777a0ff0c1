// This phone at its table, and what the page shows of it.

/** @import * as Api from "../../../js/types.js" */
/** @import { Menu, Offer, Values } from "../../../js/front-end.js" */
/** @import { Child } from "../../dom.js" */
/** @import { Feed } from "../../players/feed.js" */
/** @import { Board, Play } from "../gm/board.js" */
/** @import { Wish } from "../outbox.js" */
import { linkedTable, relay } from "../code-form.js";
import { keptValue } from "../kept.js";
import { Phone } from "../phone.js";

/**
 * A character that this phone can play now.
 * @typedef {{id: string, name: string, play: Play, menu: Menu, who: Api.Creature, board: Board, feed: Feed}} Me
 */

export const phone = new Phone(relay, linkedTable, keptValue("roundcall.phone"));

export const page = {
  /** The character on show, of those that this phone runs. */
  active: "",
  /** The monster that the odds are against. */
  rival: "",
  /** The request whose refusal has been read. */
  dismissed: 0,
  sheet: /** @type {{title: string, stage?: string, body: (me: Me) => Child} | undefined} */ (undefined),
};

let [redraw, hurry] = [() => {}, () => {}];

/**
 * @param {() => void} draw
 * @param {() => void} exchange
 */
export function wire(draw, exchange) {
  [redraw, hurry] = [draw, exchange];
}

/** @param {Partial<typeof page>} [changes] */
export function show(changes) {
  Object.assign(page, changes);
  redraw();
}

/** Changes when the round is called, and when it ends. */
export function stage() {
  return `${phone.board?.moment} ${phone.board?.called}`;
}

/** What to say of a request that has no answer yet. */
export function sendingText() {
  return phone.trouble ? "Not sent yet" : "Sending…";
}

/** @param {Wish} wish */
export function send(wish) {
  phone.send(wish);
  hurry();
}

/**
 * @param {Me} me
 * @param {Offer} offer
 * @param {Values} [values]
 */
export function press({ id }, { command }, values) {
  send({ type: "press", id, command, values });
}

/**
 * @param {Me} me
 * @param {string} id
 */
export function offerOf({ play }, id) {
  return play.offers.find((offer) => offer.id === id);
}

/** @returns {Me[]} */
export function mine() {
  const { board, characters } = phone;
  const { feed, menu: shared } = board ?? {};
  return characters.flatMap(({ id, name, play }) => {
    const who = feed?.answer.creatures.find((each) => each.id === id);
    if (!board || !feed || !shared || !who || !play) return [];
    return {
      id,
      name,
      play,
      menu: { kind: who.kind, off_turn: [], ...shared, ...play.menu },
      who,
      board,
      feed,
    };
  });
}
