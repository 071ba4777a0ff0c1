// The one running fight behind every front end: a state, commands that change it, and subscribers.
// It uses no DOM, timer or network, and nothing newer than ES2020, so that Roll20's sandbox can run it.

/** @import * as Api from "../types.js" */
/** @import { Command as PureCommand } from "./commands.js" */
/** @import { History } from "./history.js" */
/** @import { Snapshot } from "./snapshots.js" */
/** @import { FightState } from "./state.js" */
import { CommandError, ProblemError } from "../api/errors.js";
import { copy } from "../objects.js";
import { isRefusal, withChoicesMade } from "./asking.js";
import { isPass } from "./commands-playing.js";
import { labelOf, latestOf } from "./history.js";
import { needsRefit } from "./refit.js";
import { Runner } from "./runner.js";
import { historyIn, savedFrom } from "./saved.js";
import { leadsTo, momentOf, refusedEvent, rolledBetween, withFight, withoutEvent } from "./snapshots.js";
import { UnreadableFight } from "./state.js";

/**
 * `at` is the state's `at` when the control was drawn. `draft` keeps a declaration or die that is refused.
 * @typedef {(
 *   | PureCommand
 *   | {type: "nextRound", combatants?: Api.Combatant[], repeat?: "monsters" | "all"}
 *   | Press
 *   | {type: "undo" | "redo" | "refresh"}
 * ) & {at?: string, draft?: boolean}} Command
 */

/**
 * An offer that was pressed. What it stands for is worked out when its turn comes.
 * @typedef {object} Press
 * @property {"press"} type
 * @property {import("../offers/offer.js").Command} command
 * @property {Record<string, any>} [values]
 * @property {import("../session/view.js").Seat} [seat]
 * @property {boolean} [draft]
 * @property {Api.Combatant[]} [sheets]
 */

/**
 * @typedef {object} StoreSettings
 * @property {(request: Api.RoundRequest, fight: FightState) => Promise<Api.Round>} send
 * @property {(ruleset: Api.RoundRequest["ruleset"]) => Api.Ruleset | Promise<Api.Ruleset>} describe
 * @property {Saved} saved
 * @property {Partial<Api.RoundRequest>} [ask] Added to every request.
 * @property {boolean} [callIsFinal] Calling the round always asks the service, and Undo cannot cross it.
 * @property {boolean} [answersAhead] An answer's `next` is that of the round once all its steps are passed.
 */

/**
 * @typedef {object} Run Commands that succeed or fail together.
 * @property {Command[]} commands
 * @property {boolean} [defer] Apply them now, and show them to the service with the next call.
 * @property {string} [label] What Undo calls them.
 * @property {boolean} [undoable] If false, they join the step before. Default true.
 * @property {boolean} [lasting] They are no step of their own, and outlive Undo and Redo.
 */

/** @typedef {import("./saved.js").Saved} Saved */

/**
 * @typedef {object} Failure
 * @property {string} message
 * @property {number} [status]
 * @property {Api.Problem["errors"]} errors
 * @property {boolean} refused The same commands would fail again.
 * @property {Command[]} commands
 */

/**
 * @typedef {object} State
 * @property {FightState} fight
 * @property {Api.Round} [answer]
 * @property {Api.Ruleset} [ruleset]
 * @property {Api.Problem["errors"]} errors About declarations and dice that the answer leaves out.
 * @property {boolean} behind The service has not seen some deferred command, other than a pass.
 * @property {number} waiting
 * @property {number} cancellations How often waiting commands have been given up on.
 * @property {Failure} [failure]
 * @property {string} [undo] What Undo would take back.
 * @property {string} [redo]
 * @property {boolean} canGoBack There is a pass to take back, or an earlier round to go back to.
 * @property {string} [notice] Something that the GM should know, until the next step or `dismiss`.
 * @property {string} at Names the round, its stage and the current step.
 */

/** @typedef {{run: Run, resolve: (done: boolean) => void, reject: (error: unknown) => void}} Waiter */

export class FightStore {
  #runner;
  #cancellations = 0;
  /** @type {string | undefined} */
  #notice;
  /** @type {History} */
  #history;
  /** @type {Waiter[]} The first is running. */
  #queue = [];
  /** @type {Run[]} From a saved queue, until `resume`. */
  #cutOff = [];
  /** @type {object | undefined} Stands for the latest `catchUp`, while it waits. */
  #catchingUp;
  /** @type {{run: Run, failure: Failure} | undefined} */
  #failed;
  /** @type {Set<(state: State) => void>} */
  #subscribers = new Set();
  /** @type {State} */
  #state;

  /** @param {StoreSettings} settings */
  constructor(settings) {
    this.#runner = new Runner(settings, {
      history: () => this.#history,
      planned: (press, history) => this.planned(press, history),
      note: (notice) => {
        this.#notice = notice;
      },
    });
    this.#history = historyIn(settings.saved);
    this.#cutOff = settings.saved.queue ?? [];
    this.#state = this.#stateNow();
  }

  get state() {
    return this.#state;
  }

  /**
   * @param {(state: State) => void} subscriber Called after every change of state.
   * @returns {() => void} Unsubscribes.
   */
  subscribe(subscriber) {
    this.#subscribers.add(subscriber);
    return () => void this.#subscribers.delete(subscriber);
  }

  /**
   * Runs commands after those that are waiting. If one fails, none has any effect.
   * @param {Command | Command[]} commands
   * @param {Omit<Run, "commands">} [how]
   * @returns {Promise<boolean>} False if they were stale or cancelled, or changed nothing.
   */
  run(commands, how = {}) {
    const run = { ...how, commands: copy([commands].flat()) };
    return new Promise((resolve, reject) => {
      if (!isPlayers(run)) this.#failed = undefined;
      if (this.#queue.push({ run, resolve, reject }) === 1) this.#work();
      this.publish();
    });
  }

  /** Runs the commands that a restart cut off, and fetches the answer if none was saved. */
  async resume() {
    const runs = this.#cutOff.splice(0);
    const { now } = this.#history;
    if (!now.ruleset || needsRefit(now)) runs.unshift({ commands: [{ type: "refresh" }] });
    await Promise.all(runs.map(({ commands, ...how }) => this.run(commands, how)));
  }

  /**
   * Shows deferred commands to the service, while more go on being run. A deferred event that the service
   * refuses is dropped, and reported in `failure`. It never rejects.
   * @returns {Promise<boolean>} Whether an answer was taken.
   */
  async catchUp() {
    const asked = this.#history.now;
    const ticket = {};
    this.#catchingUp = ticket;
    this.publish();
    const outcome = await this.#runner.refreshed(asked).then(
      (snapshot) => ({ snapshot }),
      (error) => ({ error }),
    );
    if (this.#catchingUp !== ticket) return false;
    this.#catchingUp = undefined;
    const { now } = this.#history;
    const isWanted = (now === asked || now.unsent || !now.ruleset) && leadsTo(asked.fight, now.fight);
    if (isWanted && "error" in outcome) return this.#failToCatchUp(asked, outcome.error);
    if (isWanted && "snapshot" in outcome) {
      const { snapshot } = outcome;
      const ruleset = /** @type {Api.Ruleset} */ (snapshot.ruleset);
      const later = snapshot.answer ? withChoicesMade(now.fight, snapshot.answer) : now.fight;
      const caughtUp = now.fight === asked.fight ? snapshot : withFight(snapshot, later, ruleset);
      this.#history = { ...this.#history, now: caughtUp };
      this.#notice = rolledBetween(now, caughtUp) ?? this.#notice;
    }
    this.publish();
    return isWanted;
  }

  /**
   * @param {Snapshot} asked
   * @param {unknown} error
   */
  #failToCatchUp(asked, error) {
    /** @type {Command[]} */
    const commands = [{ type: "refresh" }];
    this.#failed = { run: { commands }, failure: failureOf(error, commands) };
    const event = isRefusal(error) && refusedEvent(asked, error.errors);
    if (event) {
      const { now } = this.#history;
      const same = now.fight.request.events[asked.fight.request.events.indexOf(event)];
      this.#history = { ...this.#history, now: { ...now, fight: withoutEvent(now.fight, same) } };
      return this.catchUp();
    }
    this.publish();
    return false;
  }

  /** Runs again what last failed. */
  async retry() {
    if (!this.#failed) return false;
    const { commands, ...how } = this.#failed.run;
    return this.run(commands, how);
  }

  /** Gives up on every command that is waiting. A late answer is ignored. */
  cancel() {
    this.#cancellations++;
    this.#cutOff = [];
    this.#catchingUp = undefined;
    for (const { resolve } of this.#queue.splice(0)) resolve(false);
    this.publish();
  }

  /** Clears `failure` and `notice`. */
  dismiss() {
    this.#failed = undefined;
    this.#notice = undefined;
    this.publish();
  }

  /** @param {Parameters<typeof savedFrom>[2]} [what] How many undos to keep, and whether the answer too. */
  save(what = {}) {
    const queue = [...this.#cutOff, ...this.#queue.map(({ run }) => run)];
    return savedFrom(this.#history, queue, what);
  }

  /**
   * Takes what another tab saved, and gives up on waiting commands. That tab runs its own queue.
   * @param {Saved} saved
   */
  load(saved) {
    this.#history = historyIn(saved);
    this.#failed = undefined;
    this.cancel();
  }

  /** The request that the service last accepted, for menus and odds. */
  request() {
    return this.#history.now.request;
  }

  /**
   * What the players may see. Until the round is called it leaves out their own declarations, or a player
   * could see a roll and think again.
   * @returns {Promise<Api.Round | undefined>}
   */
  async playersAnswer() {
    const { fight, request, answer } = this.#history.now;
    if (!request || !answer) return undefined;
    const players = (answer.creatures ?? request.combatants).filter(({ kind }) => kind === "player");
    const declarations = request.declarations.filter(
      ({ combatant }) => fight.called || !players.some(({ id }) => id === combatant),
    );
    if (answer.players && declarations.length === request.declarations.length) return answer.players;
    const seen = await this.#runner.send({ ...request, declarations, view: "players" }, fight);
    // Leaving declarations out changes whose turn has begun, so the saves are those of the whole round.
    return { ...seen, checks: answer.players?.checks ?? seen.checks };
  }

  /** @protected */
  get history() {
    return this.#history;
  }

  /**
   * What a press stands for now.
   * @protected
   * @param {Press} _press
   * @param {History} _history
   * @returns {Run | undefined} Undefined if there is nothing left to do.
   */
  planned(_press, _history) {
    throw new CommandError("Only a front end has offers to press.");
  }

  /**
   * @protected
   * @param {string} notice
   */
  tell(notice) {
    this.#notice = notice;
    this.publish();
  }

  /** Runs the first waiter, and then the rest. */
  async #work() {
    const [waiter] = this.#queue;
    try {
      const start = this.#history;
      const told = this.#notice;
      const outcome = await this.#runner.outcome(waiter.run, start);
      if (this.#queue[0] !== waiter) return;
      const done = outcome !== undefined;
      if (done) {
        const { notice, ...history } = outcome;
        const isStep = latestOf(history.past)?.fight !== latestOf(start.past)?.fight;
        if (notice || (isStep && this.#notice === told)) this.#notice = notice;
        this.#history = history;
      }
      this.#queue.shift();
      waiter.resolve(done);
    } catch (error) {
      if (this.#queue[0] !== waiter) return;
      const failure = failureOf(error, waiter.run.commands);
      if (!isPlayers(waiter.run)) this.#failed = { run: waiter.run, failure };
      // Clicks made while the service was away must not be played when it comes back.
      for (const { reject } of this.#queue.splice(0, failure.refused ? 1 : Infinity)) reject(error);
    }
    if (this.#queue.length) this.#work();
    this.publish();
  }

  /** @returns {State} */
  #stateNow() {
    const { now, past, future } = this.#history;
    const [undo, redo] = [past, future]
      .map((entries) => this.#runner.reachable(entries))
      .map((entry) => entry && (entry.label ?? labelOf([], entry.fight)));
    return {
      fight: now.fight,
      answer: now.answer,
      ruleset: now.ruleset,
      errors: now.errors ?? [],
      behind: now.unsent === "more" || (now.ruleset !== undefined && needsRefit(now)),
      waiting: this.#queue.length + (this.#catchingUp ? 1 : 0),
      cancellations: this.#cancellations,
      failure: this.#failed?.failure,
      undo,
      redo,
      canGoBack: now.fight.called
        ? now.fight.request.events.some(isPass)
        : Boolean(this.#runner.previous(now.fight)),
      notice: this.#notice,
      at: momentOf(now),
    };
  }

  /** @protected */
  publish() {
    this.#state = this.#stateNow();
    for (const subscriber of [...this.#subscribers]) subscriber(this.#state);
  }
}

/**
 * @param {unknown} error
 * @param {Command[]} commands
 * @returns {Failure}
 */
function failureOf(error, commands) {
  const message = error instanceof Error ? error.message : String(error);
  const refused = isRefusal(error) || error instanceof CommandError || error instanceof UnreadableFight;
  if (!(error instanceof ProblemError)) return { message, errors: [], refused, commands };
  return { message, status: error.status, errors: error.errors, refused, commands };
}

/**
 * A player's failure is theirs to hear of, and not the GM's to retry.
 * @param {Run} run
 */
function isPlayers({ commands }) {
  return commands.some((each) => each.type === "press" && each.seat && !each.seat.assists);
}
