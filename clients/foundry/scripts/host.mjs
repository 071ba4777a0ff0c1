// A fight in the window that runs it. The shared front end holds the fight; this tells it what the sheets say,
// presses its offers, and makes Foundry show the result.

import { CommandError, currentStep, FrontEnd, isRefusal, RoundcallError } from "../../js/front-end.js";
import { checkCommand } from "../../js/session/permissions.js";
import { isPass } from "../../js/store/commands-playing.js";
import { actionsFieldOf, boardOf, offerFor, playsHidden, seatOf } from "./board.mjs";
import { catchingUp, combatantsNow } from "./catching-up.mjs";
import { postOrder } from "./chat.mjs";
import { answerWithDice, keepFaces, withKeptFaces } from "./dice.mjs";
import { isDnd5e } from "./dnd5e.mjs";
import { explainFailure } from "./failures.mjs";
import { flagOf, isOurs, writeFlag } from "./flags.mjs";
import { saveLedger, turnsSoFar } from "./ledgers.mjs";
import { freeToMove } from "./other-modules.mjs";
import { OWN_OFFERS, ownFields, ownValues } from "./own-offers.mjs";
import { isMaskedAsNow, oddsFor, withNamesMasked, withScoresUnrolled } from "./secrets.mjs";
import { service } from "./service.mjs";
import { refreshRulesets, rulesetNamed, takesTotals } from "./settings.mjs";
import { tell } from "./socket.mjs";
import { isLeadingTab } from "./tabs.mjs";
import { ModuleError, notify, say } from "./text.mjs";
import { closeRound, followOrder, restoreRound } from "./turns.mjs";
import { AppliedReminders } from "./wounds.mjs";

/** @import { Command, Seat, Values } from "../../js/front-end.js" */
/** @import { Encounter, Ledger, Message, Reply } from "./types.js" */

const UNDOS_SAVED = 8;
// Foundry and the game system do these, or this module does them in Foundry's way.
const FOUNDRY_DOES = [
  ...["hp", "conditions", "concentration", "death_saves", "uses", "forms", "spell_effects", "roster"],
  ...["secrets", "announcing"],
];

export class Host {
  /** @type {string | undefined} Why the service could not be asked, until it next answers. */
  failure;
  /** @type {string[]} What could not be read from the sheets. */
  sheetWarnings = [];
  /** @type {string | undefined} What the fight was last told of the sheets. */
  #lastTold;
  /** @type {Promise<unknown> | undefined} It gives the error that stopped it, if any. */
  #settling;
  #isUnsettled = false;
  #pressing = 0;
  #hasUndone = false;
  #isClosed = false;
  #reminders;

  /**
   * @param {Encounter} combat
   * @param {Ledger} ledger
   */
  constructor(combat, ledger) {
    this.combat = combat;
    this.ledger = ledger;
    this.#reminders = new AppliedReminders(combat);
    this.front = new FrontEnd({
      saved: ledger.saved,
      callIsFinal: true,
      monstersRepeat: false,
      sheetsDo: [...FOUNDRY_DOES, ...(takesTotals() ? [] : ["dice"]), ...(isDnd5e() ? [] : ["reminders"])],
      describe: (ruleset) =>
        typeof ruleset === "string" ? rulesetNamed(ruleset) : service().ruleset(ruleset),
      send: async (request, fight) => {
        const { answer, asked } = await answerWithDice(request, fight, this);
        const masked = await withNamesMasked(answer, asked, combat);
        this.failure = undefined;
        return masked;
      },
      client: {
        menus: (request) => service().menus(withKeptFaces(request, ledger)),
        odds: (request) => service().odds(withScoresUnrolled(request, this)),
      },
    });
    this.front.subscribe(({ answer }) => answer && keepFaces(answer, ledger));
  }

  /** False once the fight has ended, or has passed to another tab or browser. */
  get isCurrent() {
    const { combat, ledger } = this;
    return (
      !this.#isClosed && game.combats.has(combat.id) && isOurs(combat) && flagOf(combat).ledger === ledger.id
    );
  }

  close() {
    this.#isClosed = true;
    this.front.cancel();
  }

  /**
   * @param {Message} message Nothing in it is trusted.
   * @param {Seat} [seat] Absent for this window's own GM.
   * @returns {Promise<Reply>}
   */
  async answer(message, seat) {
    try {
      if (message.type === "form" || message.type === "press") checkCommand(message.command);
      // The odds change nothing, so they need not wait for a GM who is typing in dice.
      if (message.type === "odds") return { odds: await oddsFor(this, message, seat) };
      if (message.type === "begin" && (!seat || seat.assists)) await this.#begin();
      const error = await this.settle();
      if (error) throw error;
      if (message.type === "form") return this.#form(message.command, seat);
      if (message.type === "press") await this.#press(message.command, message.values, seat);
      if (message.type === "retry" && !seat) {
        this.failure = undefined;
        await this.#changing(() => this.front.retry());
      }
      return {};
    } catch (error) {
      return { error: await this.#explain(error, seat) };
    }
  }

  /** Brings the fight into step with the sheets, and Foundry into step with the fight. */
  settle() {
    this.#isUnsettled = true;
    this.#settling ??= Promise.resolve().then(() => this.#settleAll());
    return this.#settling;
  }

  async #begin() {
    if (!this.combat.combatants.size) throw new ModuleError("Error.Empty");
    if (this.ledger.isOpen) return;
    await refreshRulesets();
    Object.assign(this.ledger, { isOpen: true, ...turnsSoFar(this.combat) });
  }

  /**
   * An offer as it now stands, with Foundry's own fields and the menu for its actions.
   * @param {Command} command
   * @param {Seat} [seat]
   * @returns {Reply}
   */
  #form(command, seat) {
    const viewer = this.front.viewer(seat);
    const offer = offerFor(viewer, command);
    if (!offer) throw new ModuleError("Error.NotOffered");
    const fields = [...offer.fields, ...ownFields(this, offer, seat)];
    return { offer: { ...offer, fields }, menu: viewer.menu(actionsFieldOf(offer)?.ids ?? []) };
  }

  /**
   * @param {Command} command
   * @param {Values | undefined} values
   * @param {Seat} [seat]
   */
  async #press(command, values, seat) {
    const { front } = this;
    if (Object.hasOwn(OWN_OFFERS, command.offer))
      return this.#changing(() => OWN_OFFERS[command.offer](this, command, seat));
    if (command.offer === "call" && !this.ledger.isOpen) throw new ModuleError("Error.NotRunning");
    const own = ownValues(this, command, values ?? {}, seat);
    const sheets = ["nextRound", "endRound"].includes(command.offer) ? await this.#nextSheets() : undefined;
    await this.#changing(async () => {
      const before = front.state.answer;
      await front.press(command, { values, seat, sheets, before: own.edits });
      own.keep();
      this.#hasUndone = ["undo", "redo"].includes(command.offer);
      await this.#reminders.follow(command, before, front.state.answer);
    });
  }

  /**
   * Nothing is shown to the players while a change is half made.
   * @param {() => unknown} change
   */
  async #changing(change) {
    this.#pressing++;
    try {
      await change();
      this.#lastTold = undefined;
    } finally {
      this.#pressing--;
      await this.settle();
    }
  }

  async #settleAll() {
    let stopped;
    while (this.#isUnsettled && this.isCurrent && isLeadingTab()) {
      this.#isUnsettled = false;
      stopped = await this.#settleOnce().catch(async (error) => {
        this.failure = await this.#explain(error).catch(() => String(error));
        if (!(error instanceof RoundcallError)) reportError(error);
        return error;
      });
      await this.#save().catch(reportError);
    }
    this.#settling = undefined;
    Hooks.callAll("roundcall.fightChanged", this.combat);
    return stopped;
  }

  async #settleOnce() {
    const { front, ledger } = this;
    await front.resume();
    await this.#catchUp();
    if (ledger.isOpen) await this.#moveOn();
    const { answer, fight } = front.state;
    if (answer && !isMaskedAsNow(answer, fight.request, this.combat)) await front.run({ type: "refresh" });
    await front.loadMenus();
    if (!this.#isUnsettled && !this.#pressing && this.isCurrent) await this.#publish();
  }

  /** Takes the steps that need no click, and has Foundry's turn follow. Turns may change the sheets. */
  async #moveOn() {
    const { front, ledger } = this;
    await restoreRound(this);
    const { fight, answer, at } = front.state;
    const last = fight.request.events.findLast(({ type }) => type !== "edit");
    if (ledger.mustOpenNext || (fight.called && !answer?.current && last && isPass(last)))
      await front.run({ type: "nextRound", combatants: await this.#nextSheets(), at });
    delete ledger.mustOpenNext;
    if (!front.state.fight.called) {
      await closeRound(this);
      await this.#catchUp();
      const { ruleset, answer } = front.state;
      if (!answer || ruleset?.needs_declarations) return;
      await front.run({ type: "call" });
    }
    if (front.state.answer) await followOrder(this, front.state.answer);
    await this.#catchUp();
  }

  /** Tells the fight what the sheets and settings say, if that has changed. */
  async #catchUp() {
    const { front, ledger } = this;
    const { commands, wounds, label } = await catchingUp(this);
    const told = JSON.stringify([front.state.fight.request.round, front.state.fight.called, commands]);
    if (told === this.#lastTold && !wounds.length) return;
    this.#lastTold = undefined;
    // After Undo the sheets may still say what was taken back. Saying it again is no new step.
    const isAfterUndo = this.#hasUndone;
    const hasChanged = await front.run(commands, { label, undoable: Boolean(label) && !isAfterUndo });
    ledger.wounds = ledger.wounds.filter((wound) => !wounds.includes(wound));
    this.#lastTold = told;
    this.#hasUndone = false;
    if (hasChanged && isAfterUndo && front.state.fight.called) notify("info", say("Note.SheetsHold"));
  }

  #nextSheets() {
    return combatantsNow(this, { called: false, round: this.front.state.fight.request.round + 1 });
  }

  async #publish() {
    const { combat, front } = this;
    const { view, ...board } = boardOf(this, { ids: [] });
    const { menus = null, ...shown } = view;
    const { fight, answer } = front.state;
    for (const user of game.users.filter((each) => each.active && playsHidden(combat, each)))
      tell(user, combat, { type: "board", board: boardOf(this, seatOf(combat, user)) });
    await this.#save();
    await writeFlag(combat, {
      board: JSON.stringify({ ...board, view: shown }),
      menus: JSON.stringify(menus),
    });
    await freeToMove(combat, currentStep(view)?.combatant);
    if (fight.called && answer) await postOrder(this, answer);
  }

  async #save() {
    if (!this.isCurrent || !isLeadingTab()) return;
    const saved = this.front.save({ history: UNDOS_SAVED, answer: true });
    await saveLedger(this.combat, { ...this.ledger, saved });
  }

  /**
   * @param {unknown} error
   * @param {Seat} [seat]
   */
  async #explain(error, seat) {
    if (!(error instanceof RoundcallError)) throw error;
    if (error instanceof CommandError || isRefusal(error)) return this.front.explain(error, seat);
    this.failure = await explainFailure(error);
    Hooks.callAll("roundcall.fightChanged", this.combat);
    return seat ? this.front.explain(error, seat) : this.failure;
  }
}
