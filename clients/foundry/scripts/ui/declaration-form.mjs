import { visibleBoard } from "../combat.mjs";
import { creatureOf } from "../dnd5e.mjs";
import { writeDeclared } from "../flags.mjs";
import { ask } from "../keeper.mjs";
import { ledgerOf } from "../ledger.mjs";
import { declaresOpenly, lastDeclared } from "../requests.mjs";
import { rulesetNamed } from "../settings.mjs";
import { Notice, say, templatePath } from "../words.mjs";
import { actionFor, offeredTo, rowFor, shownRow } from "./rows.mjs";

/** @import { Briefing, Plan, Reply } from "../types.js" */
/** @import { Row } from "./rows.mjs" */

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const INSPIRATION_DICE = [4, 6, 8, 10, 12];
const SHOWN = /** @type {const} */ (["all", "action", "none"]);

/** One declaration, for one creature or for several alike. In mid-round it is a change of mind, or a late start. */
export class DeclarationForm extends HandlebarsApplicationMixin(ApplicationV2) {
  /** @override */
  static DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["roundcall", "roundcall-declaration"],
    position: { width: 420 },
    window: { title: "ROUNDCALL.Declare.Title", contentClasses: ["standard-form"] },
    form: { handler: DeclarationForm.prototype.onSubmit },
    actions: { repeat: DeclarationForm.prototype.onRepeat, hold: DeclarationForm.prototype.onHold },
  };

  /** @override */
  static PARTS = {
    plan: { template: templatePath("declaration"), scrollable: [""] },
    outlook: { template: templatePath("outlook") },
    buttons: { template: templatePath("declare-buttons") },
  };

  /** @type {DeclarationForm | undefined} */
  static #current;
  /** @type {Briefing["shown"]} */
  static #lastShown = "all";

  /** @param {Combat.Stored} combat @param {Combatant.Implementation} combatant */
  static async open(combat, combatant) {
    const before = DeclarationForm.#current;
    const form = new DeclarationForm(combat, /** @type {Combatant.Stored} */ (combatant));
    DeclarationForm.#current = form;
    before?.close();
    await form.render({ force: true });
    await form.#quoteOdds();
  }

  /** Once a round is ordered, it is too late for the form that was opened for it. @param {Combat.Stored} combat @param {number} round */
  static closeFor(combat, round) {
    const form = DeclarationForm.#current;
    if (form && form.#combat === combat && !form.#isMidRound && form.#round === round) form.close();
  }

  #combat;
  #round;
  #isMidRound;
  #ruleset;
  /** Those whom this form can speak for. */
  #creatures;
  #chosen;
  /** @type {Row[]} */
  #rows = [];
  #moves = false;
  #inspiration = 0;
  /** @type {Briefing} */
  #briefing;
  /** @type {Reply} */
  #outlook = {};

  /** @param {Combat.Stored} combat @param {Combatant.Stored} first */
  constructor(combat, first) {
    super();
    const board = visibleBoard(combat);
    this.#combat = combat;
    this.#isMidRound = board?.stage === "playing";
    this.#round = combat.round + (this.#isMidRound ? 0 : 1);
    this.#ruleset = rulesetNamed(board?.ruleset);
    const isBulk = !declaresOpenly(first) && (!this.#isMidRound || board?.undeclared.includes(first.id));
    /** @param {Combatant.Stored} each */
    const isListed = (each) =>
      !declaresOpenly(each) &&
      !each.isDefeated &&
      (!this.#isMidRound || Boolean(board?.undeclared.includes(each.id)));
    this.#creatures = combat.combatants.filter((each) => each === first || Boolean(isBulk && isListed(each)));
    this.#chosen = this.#creatures.filter(
      (each) => each === first || (each.actorId === first.actorId && !this.#hasDeclared(each)),
    );
    const {
      shown = DeclarationForm.#lastShown,
      group,
      morale,
      leader,
    } = ledgerOf(combat)?.monsters[first.id] ?? {};
    this.#briefing = { shown, group, morale, leader };
    if (this.#hasDeclared(first)) this.#load(this.#last(first) ?? {});
  }

  /** @override @returns {Promise<any>} */
  async _prepareContext() {
    const [first = this.#creatures[0]] = this.#chosen;
    const ruleset = this.#ruleset;
    const offers = this.#chosen.map((each) => offeredTo(each, ruleset));
    const choices = (offers[0] ?? []).filter(({ label }) =>
      offers.every((own) => own.some((each) => each.label === label)),
    );
    this.#rows = this.#rows.filter((row) => actionFor(row, choices));
    const form = { choices, ruleset, isMonster: creatureOf(first).kind === "monster" };
    const holding = visibleBoard(this.#combat)?.holding ?? [];
    const reads = Object.fromEntries(
      ["inspiration", "morale", "leader", "group"].map((field) => [field, !ruleset.ignores.includes(field)]),
    );
    const last = this.#last(first);
    return {
      heading: say(this.#isMidRound ? "Declare.Now" : "Declare.Round", {
        round: this.#round,
        name: this.#creatures.length > 1 ? say("Declare.Monsters") : String(first.name),
      }),
      creatures:
        this.#creatures.length > 1 &&
        this.#creatures.map((each) => ({
          id: each.id,
          name: each.name,
          checked: this.#chosen.includes(each),
          done: this.#hasDeclared(each),
        })),
      rows: [...this.#rows, { label: "", edits: {} }].map((row, index) => shownRow(row, index, form)),
      move: this.#move(),
      moves: this.#moves,
      dice:
        reads.inspiration &&
        !form.isMonster &&
        INSPIRATION_DICE.map((sides) => ({ sides, selected: sides === this.#inspiration })),
      briefing: !declaresOpenly(first) &&
        form.isMonster && {
          ...this.#briefing,
          reads,
          shown: SHOWN.map((value) => ({
            value,
            label: say(`Shown.${value}`),
            selected: value === this.#briefing.shown,
          })),
        },
      mayRepeat: last && !last.hold && last.round < this.#round,
      mayHold: !this.#isMidRound && ruleset.events.includes("ready") && holding.includes(first.id),
      error: this.#outlook.error,
      odds: this.#outlook.odds?.map(({ name, chance }) => ({ name, percent: Math.round(chance * 100) })),
    };
  }

  /** @override @param {any} _config @param {Event} event */
  async _onChangeForm(_config, event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const [name, index, field] = input.name.split(".");
    const number = input.value === "" ? undefined : Number(input.value);
    const row = this.#rows[Number(index)];
    if (name === "creature") {
      this.#chosen = this.#creatures.filter((each) =>
        each.id === index ? input.checked : this.#chosen.includes(each),
      );
    } else if (name === "pick") this.#rows[Number(index)] = this.#picked(input.value);
    else if (name === "bonus") row.edits = { ...row.edits, bonus: input.checked, follows: undefined };
    else if (name === "follows") row.edits.follows = input.checked ? Number(index) - 1 : undefined;
    else if (name === "ask") row.edits[field] = input.type === "number" ? number : input.value || undefined;
    else if (name === "moves") this.#moves = input.checked;
    else if (name === "inspiration") this.#inspiration = number ?? 0;
    else if (name === "shown") this.#briefing.shown = SHOWN.find((value) => value === input.value);
    else if (name === "morale") this.#briefing.morale = number;
    else if (name === "leader") this.#briefing.leader = input.checked;
    else if (name === "group") this.#briefing.group = input.checked ? foundry.utils.randomID() : undefined;
    if (["creature", "pick", "bonus"].includes(name)) await this.render({ parts: ["plan"] });
    await this.#quoteOdds();
  }

  async onSubmit() {
    await this.#declare((combatant) => this.#planFor(combatant));
  }

  async onRepeat() {
    await this.#declare((combatant) => this.#last(combatant) ?? this.#last(this.#chosen[0]) ?? {});
  }

  async onHold() {
    await this.#declare(() => ({ hold: true }));
  }

  /** @param {(combatant: Combatant.Stored) => Plan} planFor */
  async #declare(planFor) {
    const plans = this.#chosen.map((combatant) => ({ ...planFor(combatant), combatant: combatant.id }));
    const { error } = plans.length ? await this.#send(plans) : { error: say("Notice.NobodyChosen") };
    if (error) {
      this.#outlook = { error };
      await this.render({ parts: ["outlook"] });
      return;
    }
    await this.close();
    // On to whoever is next, so that a GM goes through all the monsters in one sitting.
    const undeclared = visibleBoard(this.#combat)?.undeclared;
    const others = game.user.isGM ? this.#creatures : this.#combat.combatants.filter((each) => each.isOwner);
    const next = others.find((each) => !this.#hasDeclared(each) && (undeclared?.includes(each.id) ?? true));
    if (next && !this.#isMidRound) await DeclarationForm.open(this.#combat, next);
  }

  /** @param {(Plan & {combatant: string})[]} plans @returns {Promise<Reply>} */
  async #send(plans) {
    const [first] = this.#chosen;
    const briefing = declaresOpenly(first) ? undefined : this.#briefing;
    if (briefing) DeclarationForm.#lastShown = briefing.shown;
    const isPlaying = visibleBoard(this.#combat)?.stage === "playing";
    if (isPlaying && this.#combat.round === this.#round)
      return ask(this.#combat, { type: "act", plans, briefing });
    if (this.#combat.round + 1 !== this.#round) return { error: say("Notice.RoundOver") };
    if (briefing) return ask(this.#combat, { type: "declare", plans, briefing });
    try {
      await writeDeclared(first, { ...plans[0], round: this.#round });
      return {};
    } catch (error) {
      if (error instanceof Notice) return { error: error.message };
      throw error;
    }
  }

  /** Also checks a player's declaration while there is still time to mend it. */
  async #quoteOdds() {
    const [first] = this.#chosen;
    if (!first || !declaresOpenly(first) || visibleBoard(this.#combat)?.stage !== "declaring") return;
    const plan = this.#planFor(first);
    const isWhole = plan.actions.length && /** @type {HTMLFormElement} */ (this.element).checkValidity();
    const outlook = isWhole
      ? await ask(this.#combat, { type: "odds", plans: [{ ...plan, combatant: first.id }] })
      : {};
    if (!this.rendered || JSON.stringify(plan) !== JSON.stringify(this.#planFor(first))) return;
    this.#outlook = outlook;
    await this.render({ parts: ["outlook"] });
  }

  /** Each creature takes its own version of what was picked. @param {Combatant.Stored} combatant */
  #planFor(combatant) {
    const choices = offeredTo(combatant, this.#ruleset);
    const actions = this.#rows.flatMap((row) => actionFor(row, choices) ?? []);
    const move = this.#moves && this.#move();
    return { actions: move ? [...actions, move.action] : actions, inspiration: this.#inspiration };
  }

  /** What was entered for it last time, such as a weapon's speed, still holds. @param {string} label @returns {Row} */
  #picked(label) {
    const action = this.#last(this.#chosen[0])?.actions?.find((each) => each.label === label);
    const { bonus, follows, part, ...edits } = action ? rowFor(action, this.#ruleset).edits : {};
    return { label, edits };
  }

  /** @param {Plan} plan */
  #load({ actions = [], inspiration = 0 }) {
    this.#moves = actions.some((action) => action.type === "move");
    this.#rows = actions
      .filter((action) => action.type !== "move")
      .map((action) => rowFor(action, this.#ruleset));
    this.#inspiration = inspiration;
  }

  #move() {
    return this.#ruleset.menu.find((entry) => entry.id === "move");
  }

  /** @param {Combatant.Stored} combatant */
  #last(combatant) {
    return lastDeclared(combatant, ledgerOf(this.#combat));
  }

  /** @param {Combatant.Stored} combatant */
  #hasDeclared(combatant) {
    return this.#last(combatant)?.round === this.#round;
  }
}
