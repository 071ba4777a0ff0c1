/** @import { Client } from "./client.js" */
/** @import { Action, Declaration, Event, Round, RoundRequest } from "../types.js" */

import { only, plain, present, without } from "../objects.js";
import { orderRows } from "../views/rows.js";
import { RoundcallError } from "./errors.js";
import {
  currentStep,
  nextRound,
  withChange,
  withDeclaration,
  withEvent,
  withJoin,
  withoutLastEvent,
} from "./requests.js";

const PLAY_HAS_BEGUN =
  "Play has begun, and this declaration would change who has already acted. " +
  "Use `join` for a late declaration, or `change` for a change of mind.";

/**
 * Keeps a fight's seed, events and carry. Calls run in the order they were made, and one that fails
 * changes nothing. To save a fight, store `request`; to resume it, pass that to the constructor.
 */
export class Fight {
  #client;
  #request;
  /** Which steps are done, in the service's own form. */
  #done;
  #needsRefit;
  /** @type {Round | undefined} */
  #answer;
  /** @type {Promise<unknown>} */
  #lastCall = Promise.resolve();

  /**
   * @param {Client} client
   * @param {RoundRequest} request
   */
  constructor(client, request) {
    this.#client = client;
    const { done, ...rest } = structuredClone(request);
    this.#request = rest;
    this.#done = done;
    this.#needsRefit = Boolean(done || request.events?.length || request.carry);
  }

  /** @returns {RoundRequest} */
  get request() {
    return structuredClone(present({ ...this.#request, done: this.#done }));
  }

  /** The latest answer, once there has been one. */
  get answer() {
    return this.#answer;
  }

  /** Orders the round as it stands. */
  order() {
    return this.#inTurn(() => this.#send(this.#request));
  }

  /**
   * Sets all of the round's declarations.
   * @param {Declaration[]} declarations
   */
  declare(declarations) {
    return this.#amend((request) => ({ ...request, declarations }), { declaring: true });
  }

  /**
   * Sets one creature's declaration, and keeps the others'.
   * @param {string} combatant
   * @param {Omit<Declaration, "combatant"> | null} declaration Null withdraws it.
   */
  declareFor(combatant, declaration) {
    return this.#amend((request) => withDeclaration(request, combatant, declaration), { declaring: true });
  }

  /**
   * Marks the current step done, or all of its band. Does nothing once the round is over.
   * @param {{band?: boolean}} [how]
   */
  advance({ band = false } = {}) {
    return this.#amendOrdered((request, answer) => {
      const after = band ? orderRows(answer).find(({ current }) => current)?.last : currentStep(answer)?.id;
      return after ? withEvent(request, { type: "advance", after }) : request;
    });
  }

  /** @param {Event} event */
  record(event) {
    return this.#amendOrdered((request) => withEvent(request, event));
  }

  /**
   * @param {string} combatant
   * @param {Action[]} actions
   */
  change(combatant, actions) {
    return this.#amendOrdered((request) => withChange(request, combatant, actions));
  }

  /** @param {Parameters<typeof withJoin>[1]} joiner */
  join(joiner) {
    return this.#amendOrdered((request) => withJoin(request, joiner));
  }

  /** Takes back this round's last event. */
  undo() {
    return this.#amend(withoutLastEvent);
  }

  /** @param {Declaration[]} [declarations] */
  nextRound(declarations = []) {
    return this.#amendOrdered((request, answer) => ({
      ...without(nextRound(request, answer), ["include"]),
      ...only(request, ["include"]),
      declarations,
    }));
  }

  /** The round with the GM's secrets left out. */
  async playersView() {
    await this.#inTurn(async () => this.#answer ?? this.#send(this.#request));
    return this.#client.round({ ...this.#request, view: "players" });
  }

  /**
   * @param {(request: RoundRequest) => RoundRequest} amended
   * @param {{declaring?: boolean}} [how]
   */
  #amend(amended, how) {
    return this.#inTurn(async () => {
      if (this.#needsRefit) await this.#send(this.#request);
      return this.#send(amended(this.#request), how);
    });
  }

  /** @param {(request: RoundRequest, answer: Round) => RoundRequest} amended */
  #amendOrdered(amended) {
    return this.#inTurn(async () => {
      const answer = this.#answer ?? (await this.#send(this.#request));
      return this.#send(amended(this.#request, answer));
    });
  }

  /** @param {() => Promise<Round>} call */
  #inTurn(call) {
    const result = this.#lastCall.then(call, call);
    this.#lastCall = result;
    return result;
  }

  /**
   * A saved fight's first call has the service fit it to today's rules.
   * @param {RoundRequest} request
   * @param {{declaring?: boolean}} [how]
   */
  async #send(request, { declaring = false } = {}) {
    // The players' view has no seed and no next round.
    const own = structuredClone(
      plain(String(request.view)) === "players" ? without(request, ["view"]) : request,
    );
    const include = [...new Set([...(own.include ?? []), /** @type {const} */ ("next")])];
    const opening = this.#needsRefit && { refit: true, done: this.#done };
    const answer = await this.#client.round({ ...own, include, ...opening });
    if (declaring && this.#answer && whoHasActed(answer) !== whoHasActed(this.#answer))
      throw new RoundcallError(PLAY_HAS_BEGUN);
    const { srd, options: { edition } = {} } = answer.next ?? {};
    const mended = /** @type {RoundRequest} */ ({
      ...own,
      ...answer.refitted,
      ...(answer.events && { events: answer.events }),
      seed: answer.seed,
    });
    // What the service chose is written in, so that it lasts the fight.
    this.#request = {
      ...mended,
      ...(srd && { srd }),
      ...(edition && { options: { ...mended.options, edition } }),
    };
    this.#answer = answer;
    this.#done = answer.done;
    this.#needsRefit = false;
    return answer;
  }
}

/**
 * @param {Round} answer
 * @returns {string} The same text for two answers in which the same creatures have had as many steps.
 */
function whoHasActed({ order }) {
  const done = order.filter(({ status }) => status === "done");
  return JSON.stringify(done.map(({ combatant }) => combatant).sort());
}
