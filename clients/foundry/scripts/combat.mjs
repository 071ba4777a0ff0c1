// Foundry's own buttons, and any macro or module that calls them, press the fight's offers.

import { namesLabel } from "../../js/front-end.js";
import { flagOf, isOurs } from "./flags.mjs";
import { automatesTurns } from "./other-modules.mjs";
import { hostOf, request, sightOf } from "./routing.mjs";
import { isLeadingTab } from "./tabs.mjs";
import { notify, say } from "./text.mjs";
import { isFalseStart, runTurnEvents, takeUpMove } from "./turn-events.mjs";
import { press } from "./ui/offer-form.mjs";

/** @import { Encounter } from "./types.js" */

/** The offers that Foundry's buttons stand for, which the panel therefore leaves out. */
export const NATIVE_OFFERS = ["next", "nextRound", "endRound", "back"];

/** @param {typeof Combat} Base The game system's class. */
export function withRoundcall(Base) {
  return class RoundcallCombat extends Base {
    /**
     * @override
     * @param {{roundcall?: boolean}} [options]
     */
    async startCombat(options) {
      return options?.roundcall || !isOurs(this.#encounter)
        ? super.startCombat()
        : this.#move(forward, "turn");
    }

    /** @override */
    async nextRound() {
      return isOurs(this.#encounter) ? this.#move(forward, "round") : super.nextRound();
    }

    /** @override */
    async nextTurn() {
      return isRunning(this.#encounter) ? this.#move(forward, "turn") : super.nextTurn();
    }

    /** @override */
    async previousTurn() {
      return isRunning(this.#encounter) ? this.#move(backward, "turn") : super.previousTurn();
    }

    /** @override */
    async previousRound() {
      return isRunning(this.#encounter) ? this.#move(backward, "round") : super.previousRound();
    }

    /**
     * @override
     * @param {[any, any, string]} update
     */
    _onUpdate(...update) {
      takeUpMove(this, update[1], () => super._onUpdate(...update));
    }

    /** @override */
    async _manageTurnEvents() {
      const combat = this.#encounter;
      if (isFalseStart(combat) && isRunning(combat)) return;
      if (!isFollower(combat)) return runTurnEvents(combat, () => super._manageTurnEvents());
      if (combat.started)
        Hooks.callAll("combatTurnChange", combat, /** @type {any} */ (this.previous), this.current);
    }

    get #encounter() {
      return /** @type {Encounter} */ (/** @type {unknown} */ (this));
    }

    /**
     * @param {typeof forward} move
     * @param {"turn" | "round"} by
     */
    async #move(move, by) {
      await move(this.#encounter, by);
      return this;
    }
  };
}

/**
 * A combat begun without the module keeps Foundry's order until its round ends.
 * @param {Encounter} combat
 */
export function isRunning(combat) {
  return Boolean(sightOf(combat)?.board.isOpen);
}

/**
 * @param {Encounter} combat
 * @param {"turn" | "round"} by
 * @returns {Promise<unknown>}
 */
async function forward(combat, by) {
  const sight = sightOf(combat);
  if (!sight?.board.isOpen)
    return game.user.isGM ? request(combat, { type: "begin" }) : notify("warn", say("Error.GmBegins"));
  const { viewer } = sight;
  const { called, current, creatures, finished } = viewer.view;
  if (!game.user.isGM) {
    // Where the table picks who goes next, picking is how a turn is ended.
    const own = [
      ...viewer.prompts().flatMap(({ offers }) => offers),
      ...viewer.stepOffers([String(current)]),
    ];
    const done = own.find(({ id }) => id === "pick" || id === "done");
    const why = finished.includes(String(current)) ? "Error.Finished" : "Error.NotYourStep";
    return done ? press(combat, done) : notify("warn", say(why));
  }
  const awaited = creatures.filter(({ id }) => viewer.awaited().includes(id));
  if (!called && awaited.length)
    return notify("info", say("Note.Waiting", { names: namesLabel(awaited.map(({ name }) => name)) }));
  const turn = automatesTurns() ? ["nextOne", "next"] : ["next"];
  return pressFirst(combat, [...(by === "turn" ? turn : ["endRound"]), "nextRound", "call"], "Error.Empty");
}

/**
 * @param {Encounter} combat
 * @param {"turn" | "round"} by
 */
async function backward(combat, by) {
  const { called } = sightOf(combat)?.board.view ?? {};
  if (called && by === "round") return notify("warn", say("Error.NoPreviousRound"));
  return pressFirst(combat, ["back"], called ? "Error.FirstStep" : "Error.NoWayBack");
}

/**
 * @param {Encounter} combat
 * @param {string[]} ids Of round offers.
 * @param {string} why What to say if none is offered.
 */
function pressFirst(combat, ids, why) {
  const offers = sightOf(combat)?.viewer.roundOffers() ?? [];
  const [offer] = ids.flatMap((id) => offers.filter((each) => each.id === id));
  return offer ? press(combat, offer) : notify("warn", say(why));
}

/**
 * Foundry runs turn events in every window of the active GM. While this module moves the turn, one is enough.
 * @param {Encounter} combat
 */
function isFollower(combat) {
  if (!game.user.isActiveGM || !isRunning(combat)) return false;
  const isElsewhere = flagOf(combat).host === game.user.id && !hostOf(combat);
  return !isLeadingTab() || isElsewhere;
}
