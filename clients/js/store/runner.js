// Works out what a run of commands would make of the history, asking the service where it must.
// It changes nothing: the store takes the outcome, or gives up on it.

/** @import * as Api from "../types.js" */
/** @import { Command as PureCommand } from "./commands.js" */
/** @import { Entry, History, LastingRun } from "./history.js" */
/** @import { Snapshot } from "./snapshots.js" */
/** @import { FightState } from "./state.js" */
/** @import { Command, Press, Run, StoreSettings } from "./store.js" */
import { CommandError } from "../api/errors.js";
import { isSame, present } from "../objects.js";
import { answered, isRefusal } from "./asking.js";
import { applied } from "./commands.js";
import { labelOf, latestOf, losesDeclarations, replayOf, stageOf, withLasting, withStep } from "./history.js";
import { isAboutThePast, needsRefit, openingNotice } from "./refit.js";
import { guessedSnapshot, momentOf, rolledBetween, withFight } from "./snapshots.js";

/**
 * What the runner needs of its store.
 * @typedef {object} Store
 * @property {() => History} history
 * @property {(press: Press, history: History) => Run | undefined} planned
 * @property {(notice: string) => void} note
 */

/** @type {Partial<Api.RoundRequest>} */
const ASK = { include: ["creatures", "next", "allows"] };
// After these, a declaration that is refused stays in the fight for the GM to mend.
const LENIENT = ["replace", "ruleset", "repeat", "nextRound"];

export class Runner {
  #settings;
  #store;
  /** @type {{of: string, entry: Api.Ruleset} | undefined} */
  #described;

  /**
   * @param {StoreSettings} settings
   * @param {Store} store
   */
  constructor(settings, store) {
    this.#settings = settings;
    this.#store = store;
  }

  /**
   * @param {Api.RoundRequest} request
   * @param {FightState} fight
   */
  send(request, fight) {
    return this.#settings.send({ ...ASK, ...this.#settings.ask, ...request }, fight);
  }

  /**
   * If the service now refuses what it once accepted, the fight is refitted and the run is tried again.
   * @param {Run} run
   * @param {History} history
   */
  async outcome(run, history) {
    try {
      return await this.#outcome(run, history);
    } catch (error) {
      if (!isRefusal(error) || !isAboutThePast(error.errors, history.now)) throw error;
      return this.#outcome(run, { ...history, now: await this.#refitted(history.now.fight) });
    }
  }

  /**
   * @param {Run} given
   * @param {History} history
   * @returns {Promise<History | undefined>} Undefined if the run is stale, or has no effect.
   */
  async #outcome(given, history) {
    const { past, future } = history;
    let { now } = history;
    if (given.commands.some(({ at }) => at !== undefined && at !== momentOf(now))) return undefined;
    let run = given;
    const press = given.commands.find((command) => command.type === "press");
    if (press) {
      if ((!now.ruleset || needsRefit(now)) && !given.defer) now = await this.refreshed(now);
      const ruleset = await this.#rulesetOf(now.fight, now);
      const plan = this.#store.planned(press, {
        ...history,
        now: now.ruleset === ruleset ? now : { ...now, ruleset },
      });
      if (!plan?.commands.length) return undefined;
      run = {
        ...given,
        ...plan,
        commands: given.commands.flatMap((each) => (each === press ? plan.commands : each)),
      };
    }
    const { commands, defer = false, undoable = true } = run;
    if (commands.length === 1 && commands[0].type === "refresh")
      return { past, future, now: await this.refreshed(now) };
    const direction = commands.find(({ type }) => type === "undo" || type === "redo")?.type;
    if (direction) return this.#travelled(history, direction === "undo", defer);

    if (!defer && needsRefit(now) && commands[0]?.type !== "replace") now = await this.#refitted(now.fight);
    const after = await this.#after(now, commands, defer);
    if (isSame(after.fight, now.fight)) return undefined;
    const label = run.label ?? labelOf(commands, now.fight);
    if (!run.lasting) {
      const changed = undoable ? withStep({ past, future, now }, after, label) : { past, future, now: after };
      return { ...changed, notice: rolledBetween(now, after) };
    }
    const lasting = present({
      commands: /** @type {PureCommand[]} */ (commands),
      label,
      stage: press && stageOf(now.fight),
    });
    return { now: after, past: withLasting(past, [lasting]), future: withLasting(future, [lasting]) };
  }

  /**
   * The history after Undo or Redo. What was lasting is played again on the fight that comes back.
   * @param {History} history
   * @param {boolean} isUndo
   * @param {boolean} defer
   * @returns {Promise<History | undefined>}
   */
  async #travelled(history, isUndo, defer) {
    const [from, to] = isUndo ? [history.past, history.future] : [history.future, history.past];
    const entry = this.reachable(from);
    if (!entry) return undefined;
    const { label, since = [], ...snapshot } = entry;
    let now = await this.#known(snapshot, defer);
    const isSameFight = now.fight.request.seed === history.now.fight.request.seed;
    /** @type {LastingRun[]} */
    const kept = [];
    for (const run of isSameFight ? since : []) {
      try {
        now = await this.#after(now, replayOf(run, now.fight) ?? [], defer);
        kept.push(run);
      } catch (error) {
        if (!isRefusal(error) && !(error instanceof CommandError)) throw error;
      }
    }
    const lost = isSameFight ? since.filter((run) => run.stage && !kept.includes(run)) : [];
    const notice = lost.length
      ? `This went too: ${[...new Set(lost.map((run) => run.label))].join("; ")}.`
      : undefined;
    const [left, reached] = [withLasting(from.slice(0, -1), kept), [...to, { ...history.now, label }]];
    return isUndo
      ? { now, past: left, future: reached, notice }
      : { now, past: reached, future: left, notice };
  }

  /**
   * The entry that Undo or Redo would go to.
   * @param {Entry[]} entries
   */
  reachable(entries) {
    const entry = latestOf(entries);
    const { fight } = this.#store.history().now;
    if (!entry || losesDeclarations(entry, fight)) return undefined;
    return this.#settings.callIsFinal && stageOf(entry.fight) !== stageOf(fight) ? undefined : entry;
  }

  /**
   * How the round before ended, if the history reaches it and nobody has joined since.
   * @param {FightState} fight
   */
  previous({ called, request }) {
    const ended = called
      ? undefined
      : latestOf(this.#store.history().past.filter((each) => each.fight.request.round < request.round));
    if (!ended?.fight.called || ended.fight.request.seed !== request.seed) return undefined;
    const ids = new Set(ended.fight.usedIds);
    return request.combatants.every(({ id }) => ids.has(id)) ? ended : undefined;
  }

  /**
   * @param {Snapshot} start
   * @param {Command[]} commands
   * @param {boolean} defer
   */
  async #after(start, commands, defer) {
    const isLenient = commands.some(({ type, draft }) => draft || LENIENT.includes(type));
    const before = isLenient ? undefined : start.fight;
    let now = start;
    for (const command of commands.flatMap(inParts)) {
      if (this.#mustAskBefore(command, now, defer)) now = await this.#asked(now.fight, { before });
      const ruleset = await this.#rulesetOf(now.fight, now);
      const previous = command.type === "back" ? this.previous(now.fight) : undefined;
      const fight = applied(now.fight, command, { answer: now.answer, ruleset, previous });
      // Going back may leave a save or a trigger before its moment, which a refit mends.
      const mustRefit =
        !defer && (command.type === "back" || (command.type === "replace" && needsRefit({ fight })));
      now = mustRefit ? await this.#refitted(fight) : withFight(now, fight, ruleset);
    }
    const isCalled =
      now.fight.called && (now.errors?.length || (this.#settings.callIsFinal && !start.fight.called));
    const mustAsk = now.unsent || !now.ruleset || isCalled;
    if (!defer && mustAsk && now !== start) return this.#asked(now.fight, { before });
    // The rules are known at once, even while the answer is still that of the old ones.
    const hasSwitched = now.ruleset && !isSame(now.fight.request.ruleset, start.fight.request.ruleset);
    return hasSwitched ? { ...now, ruleset: await this.#rulesetOf(now.fight, start) } : now;
  }

  /**
   * Whether a command reads the answer, and the one at hand will not do. Passes show in it without a call.
   * @param {PureCommand} command
   * @param {Snapshot} now
   * @param {boolean} defer
   */
  #mustAskBefore(command, { fight, ruleset, unsent }, defer) {
    if (!readsAnswer(command, fight)) return false;
    if (!ruleset) return true;
    if (command.type === "nextRound") return unsent === "more" || (unsent && !this.#settings.answersAhead);
    return unsent === "more" && !defer;
  }

  /**
   * A snapshot from the history, with an answer.
   * @param {Snapshot} snapshot
   * @param {boolean} defer
   */
  async #known(snapshot, defer) {
    const known = snapshot.ruleset ? snapshot : guessedSnapshot(this.#store.history().now, snapshot);
    if (defer || (known.ruleset && !known.unsent && !needsRefit(known))) return known;
    return this.#asked(snapshot.fight, { refit: needsRefit(snapshot) });
  }

  /** @param {Snapshot} snapshot */
  refreshed(snapshot) {
    return needsRefit(snapshot) ? this.#refitted(snapshot.fight) : this.#asked(snapshot.fight);
  }

  /**
   * Opens a saved fight, and notes what the GM should hear of that.
   * @param {FightState} fight
   */
  async #refitted(fight) {
    const snapshot = await this.#asked(fight, { refit: true });
    const notice = openingNotice(fight, snapshot.answer);
    if (notice) this.#store.note(notice);
    return snapshot;
  }

  /**
   * @param {FightState} fight
   * @param {{before?: FightState, refit?: boolean}} [how]
   * @returns {Promise<Snapshot>}
   */
  async #asked(fight, how) {
    const ruleset = await this.#rulesetOf(fight, this.#store.history().now);
    return answered(fight, ruleset, (request) => this.send(request, fight), how);
  }

  /**
   * @param {FightState} fight
   * @param {Snapshot} known Its entry is used if it is for the same rule set.
   */
  async #rulesetOf({ request: { ruleset } }, known) {
    const isKnown = [known.request, known.fight.request].every((each) => isSame(each?.ruleset, ruleset));
    if (known.ruleset && isKnown) return known.ruleset;
    const of = JSON.stringify(ruleset);
    if (this.#described?.of !== of) this.#described = { of, entry: await this.#settings.describe(ruleset) };
    return this.#described.entry;
  }
}

/**
 * Ending a round passes what is left, takes `next`, and repeats once the new round's recharges are known.
 * @param {Command} command
 * @returns {PureCommand[]}
 */
function inParts(command) {
  if (command.type !== "nextRound") return [/** @type {PureCommand} */ (command)];
  /** @type {PureCommand[]} */
  const parts = [{ type: "passAll" }, command];
  const who = "repeat" in command && command.repeat;
  return who ? [...parts, { type: "repeat", kind: who === "monsters" ? "monster" : undefined }] : parts;
}

/**
 * Whether a command needs an answer that is up to date.
 * @param {PureCommand} command
 * @param {FightState} fight
 */
function readsAnswer(command, fight) {
  if (command.type === "repeat") return !command.creatures;
  const inMidRound = ["pass", "finish", "pick", "passAll", "nextRound", "declare"];
  return fight.called && inMidRound.includes(command.type);
}
