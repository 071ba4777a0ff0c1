// What one person may do now. It needs only a view, so it also runs where there is no store.

/** @import { Command, Offer, Prompt } from "../offers/offer.js" */
/** @import { Seat, View } from "./view.js" */
import { creatureOffers } from "../offers/creatures.js";
import { drawable } from "../offers/offer.js";
import { prompts } from "../offers/prompts.js";
import { roundOffers } from "../offers/rounds.js";
import { stepOffers } from "../offers/steps.js";
import { offersBeside } from "./permissions.js";
import { Sight } from "./sight.js";

export class Viewer {
  #sight;

  /**
   * @param {View} view
   * @param {Seat} [seat] Absent for the GM.
   */
  constructor(view, seat) {
    this.view = view;
    this.#sight = new Sight(view, seat);
  }

  /** @returns {Offer[]} */
  roundOffers() {
    return roundOffers(this.#sight).map(drawable);
  }

  /**
   * @param {string[]} steps The ids of one step, or of a band's.
   * @returns {Offer[]}
   */
  stepOffers(steps) {
    return stepOffers(this.#sight, steps).map(drawable);
  }

  /**
   * @param {string[]} ids One creature, or several at once.
   * @returns {Offer[]}
   */
  creatureOffers(ids) {
    return creatureOffers(this.#sight, ids).map(drawable);
  }

  /** @returns {Prompt[]} What awaits this person's answer. */
  prompts() {
    return prompts(this.#sight).map((prompt) => ({ ...prompt, offers: prompt.offers.map(drawable) }));
  }

  /**
   * The offers about the same prompt, steps or creatures as a command, or else the round's.
   * @param {Command} command
   * @returns {Offer[]}
   */
  offersBeside(command) {
    return offersBeside(this.#sight, command).map(drawable);
  }

  /** @param {string[]} ids */
  menu(ids) {
    return this.#sight.menu(ids);
  }

  /** The ids of those who can act and have not declared. */
  awaited() {
    return this.#sight.awaited().map(({ id }) => id);
  }
}
