import { namesLabel, percent, RoundcallError, readValue, shownFields } from "../../../js/front-end.js";
import { isSame } from "../../../js/objects.js";
import { actionsFieldOf, offerFor } from "../board.mjs";
import { Concealment } from "../concealment.mjs";
import { isDnd5e, rollSave } from "../dnd5e.mjs";
import { flagOf } from "../flags.mjs";
import { ask, request, sightOf } from "../routing.mjs";
import { byName, templatePath } from "../text.mjs";
import { ActionsField } from "./actions-field.mjs";
import { drawnField, enteredIn, folded, isDrawn, wordsOf } from "./fields.mjs";

/** @import { Command, Offer, Values, Viewer } from "../../../js/front-end.js" */
/** @import { Encounter, Message, Reply } from "../types.js" */

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/**
 * Presses an offer, or opens its form if it has fields.
 * @param {Encounter} combat
 * @param {Offer} offer
 */
export async function press(combat, offer) {
  if (offer.fields.length) return OfferForm.open(combat, offer.command);
  const message = await messageFor(combat, offer.command, {});
  if (message) await request(combat, message);
}

/** The fields of any offer. A prompt's other offers, and the other ways to declare, are further buttons. */
export class OfferForm extends HandlebarsApplicationMixin(ApplicationV2) {
  /** @override */
  static DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["roundcall", "roundcall-offer"],
    position: { width: 420 },
    window: { title: "ROUNDCALL.Title", contentClasses: ["standard-form"] },
    form: { handler: OfferForm.prototype.onSubmit },
    actions: { other: OfferForm.prototype.onOther, retry: OfferForm.prototype.load },
  };

  /** @override */
  static PARTS = {
    fields: { template: templatePath("offer"), scrollable: [""] },
    buttons: { template: templatePath("offer-buttons") },
    // Last, so that odds which arrive late do not move a button from under the pointer.
    reply: { template: templatePath("offer-reply") },
  };

  /** @type {Map<string, OfferForm>} One for each prompt, and one for everything else. */
  static #open = new Map();

  /** Whether a form is open that the next one would replace. */
  static get isInUse() {
    return OfferForm.#open.has("");
  }

  /**
   * @param {Encounter} combat
   * @param {Command} command
   */
  static async open(combat, command) {
    const key = command.prompt ?? "";
    const form = new OfferForm(combat, command);
    OfferForm.#open.get(key)?.close();
    OfferForm.#open.set(key, form);
    await form.load();
  }

  /**
   * Closes the forms whose offers are no longer made, and one for creatures that have since declared.
   * @param {Encounter} combat
   * @param {Viewer} [viewer] Absent if the fight is over.
   */
  static closeStale(combat, viewer) {
    for (const form of OfferForm.#open.values()) {
      if (form.#combat !== combat || form.#isSending) continue;
      const offer = viewer && offerFor(viewer, form.#offer?.command ?? form.#command);
      const isAnswered = offer?.id === "declare" && form.#offer?.main && !offer.main;
      if (!offer || isAnswered) form.close();
    }
  }

  #combat;
  #command;
  /** @type {Offer | undefined} Once the host has answered. */
  #offer;
  /** @type {ActionsField | undefined} */
  #actions;
  /** @type {Values} */
  #values = {};
  /** @type {Offer[]} */
  #others = [];
  /** @type {Reply} */
  #reply = {};
  #isSending = false;

  /**
   * @param {Encounter} combat
   * @param {Command} command
   */
  constructor(combat, command) {
    super();
    this.#combat = combat;
    this.#command = command;
  }

  /**
   * @override
   * @param {any} [options]
   */
  close(options) {
    if (this.#isCurrent) OfferForm.#open.delete(this.#command.prompt ?? "");
    return super.close(options);
  }

  /** Asks the host for the offer's fields and menu, and then shows the form. */
  async load() {
    const { error, offer, menu } = await ask(this.#combat, { type: "form", command: this.#command });
    if (!this.#isCurrent) return;
    const field = actionsFieldOf(offer);
    this.#offer = offer && this.#asSeenHere(offer);
    this.#actions = menu && field && new ActionsField(menu, this.#actions?.actions ?? field.value ?? []);
    this.#reply = { error };
    await this.render({ force: true });
    await this.#quoteOdds();
  }

  /**
   * @override
   * @returns {Promise<any>}
   */
  async _prepareContext() {
    const offer = this.#offer;
    const viewer = sightOf(this.#combat)?.viewer;
    const prompt = viewer?.prompts().find(({ key }) => key === this.#command.prompt);
    const values = this.#entered();
    const { error, odds = [] } = this.#reply;
    const fields = shownFields(offer?.fields ?? [], values)
      .filter(({ type }) => type !== "actions")
      .map((field) =>
        drawnField(field, { name: field.name, owner: String(offer?.id), value: values[field.name] }),
      );
    const isOther = (/** @type {Offer} */ { group, fields, more }) =>
      prompt || (offer?.id === "declare" && group === offer.group && !fields.length && !more);
    const beside = viewer && offer ? viewer.offersBeside(this.#command) : [];
    this.#others = beside.filter(
      (each) => isOther(each) && isDrawn(each, this.#combat) && !isSame(each.command, this.#command),
    );
    return {
      heading: prompt?.title ?? (offer && wordsOf(offer, "title")),
      text: prompt?.text,
      creatures: this.#otherTokens(),
      ...this.#actions?.drawn(),
      fields: { ...folded(fields), isOpen: fields.some(({ more, name }) => more && name in this.#values) },
      others: this.#others.map((each) => wordsOf(each)),
      verb: offer && wordsOf(offer, "verb"),
      error,
      odds: drawnOdds(new Concealment(this.#combat, odds).creatures(odds)),
    };
  }

  /**
   * @override
   * @param {any} _config
   * @param {Event} event
   */
  async _onChangeForm(_config, event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.name.startsWith("creature."))
      return this.#speakFor(input.name.slice("creature.".length), input.checked);
    const field = this.#offer?.fields.find(({ name }) => name === input.name);
    try {
      if (field) this.#values[field.name] = readValue(field, enteredIn(input, field)) ?? null;
      else this.#actions?.enter(input);
      input.setCustomValidity("");
    } catch (error) {
      if (!(error instanceof RoundcallError)) throw error;
      return input.setCustomValidity(error.message);
    }
    const isDecisive = field
      ? this.#offer?.fields.some(({ when }) => when?.field === field.name)
      : !input.name.startsWith("action.");
    if (isDecisive) await this.render({ parts: ["fields"] });
    await this.#quoteOdds();
  }

  onSubmit() {
    return this.#send(this.#command);
  }

  /**
   * @param {Event} _event
   * @param {HTMLElement} button
   */
  onOther(_event, button) {
    const { fields, command } = this.#others[Number(button.dataset.index)];
    return fields.length ? OfferForm.open(this.#combat, command) : this.#send(command);
  }

  get #isCurrent() {
    return OfferForm.#open.get(this.#command.prompt ?? "") === this;
  }

  /**
   * The host cannot know whom this browser conceals, so the creatures to choose from are listed here.
   * @param {Offer} offer
   * @returns {Offer}
   */
  #asSeenHere(offer) {
    const viewer = sightOf(this.#combat)?.viewer;
    const own = viewer && offerFor(viewer, this.#command);
    const fields = offer.fields.map((field) => {
      const listsCreatures = field.options?.some(({ value }) => this.#combat.combatants.has(String(value)));
      if (!listsCreatures) return field;
      return own?.fields.find(({ name }) => name === field.name) ?? { ...field, options: [] };
    });
    return { ...offer, fields };
  }

  /** @returns {Values} */
  #entered() {
    const entered = (this.#offer?.fields ?? []).map(({ name, type, value }) => [
      name,
      type === "actions" ? this.#actions?.actions : value,
    ]);
    return { ...Object.fromEntries(entered), ...this.#values };
  }

  /** The other tokens of the same actor, for which one declaration can speak too. */
  #otherTokens() {
    const { ids = [], offer } = this.#command;
    const viewer = sightOf(this.#combat)?.viewer;
    const first = this.#combat.combatants.get(ids[0]);
    if (offer !== "declare" || !viewer || !first) return [];
    const tokens = this.#combat.combatants.filter(
      ({ id, actorId }) =>
        actorId === first.actorId && offerFor(viewer, { ...this.#command, ids: [id] }) !== undefined,
    );
    const drawn = tokens.sort(byName).map(({ id, name }) => ({
      id,
      name,
      checked: ids.includes(id),
      isLast: isSame(ids, [id]),
      isReady: !viewer.awaited().includes(id),
    }));
    return drawn.length > 1 ? drawn : [];
  }

  /**
   * @param {string} id
   * @param {boolean} isIncluded
   */
  #speakFor(id, isIncluded) {
    const others = this.#command.ids?.filter((each) => each !== id) ?? [];
    this.#command = { ...this.#command, ids: isIncluded ? [...others, id] : others };
    return this.load();
  }

  /** @param {Command} command */
  async #send(command) {
    // In mid-round, a double click would be two changes of mind.
    if (this.#isSending) return;
    this.#isSending = true;
    try {
      const message = await messageFor(this.#combat, command, this.#entered());
      if (!message) return;
      this.#reply = await ask(this.#combat, message);
    } finally {
      this.#isSending = false;
    }
    if (this.#reply.error) return void (await this.render({ parts: ["reply"] }));
    await this.close();
    Hooks.callAll("roundcall.fightChanged", this.#combat);
  }

  async #quoteOdds() {
    const { actions, inspiration } = this.#entered();
    const [id, ...others] = this.#command.ids ?? [];
    const view = sightOf(this.#combat)?.board.view;
    const isPlayers = !others.length && view?.creatures.some((who) => who.id === id && who.kind === "player");
    if (this.#offer?.id !== "declare" || view?.called || !isPlayers) return;
    const { odds } = actions?.length
      ? await ask(this.#combat, { type: "odds", id, actions, inspiration })
      : {};
    if (actions !== this.#actions?.actions || this.#isSending) return;
    this.#reply = { odds };
    await this.render({ parts: ["reply"] });
  }
}

/**
 * The message that presses an offer. dnd5e rolls a save itself, with the sheet's own bonuses.
 * @param {Encounter} combat
 * @param {Command} command
 * @param {Values} values
 * @returns {Promise<Message | undefined>} Undefined if the roll was called off.
 */
async function messageFor(combat, command, values) {
  const check = sightOf(combat)?.board.view.checks.find(({ id }) => id === command.prompt);
  const actor = check && combat.combatants.get(check.combatant)?.actor;
  if (command.offer !== "rollSave" || !isDnd5e() || !actor) return { type: "press", command, values };
  // Even a whisper reaches every browser, so a secret creature's save stays out of the chat.
  const isPublic = Boolean(flagOf(combat).board?.includes(JSON.stringify(check.id)));
  const total = await rollSave(actor, check.ability ?? "con", Number(check.dc), isPublic);
  return total === undefined
    ? undefined
    : { type: "press", command: { ...command, offer: "save" }, values: { total } };
}

/**
 * Hardest to beat first, and a pack with the same odds on one line.
 * @param {NonNullable<Reply["odds"]>} odds
 */
function drawnOdds(odds) {
  return [...Map.groupBy(odds.toSorted(byName), ({ chance }) => percent(chance))]
    .map(([text, alike]) => ({
      text,
      chance: alike[0].chance,
      name: namesLabel(alike.map(({ name }) => name)),
    }))
    .sort((a, b) => a.chance - b.chance);
}
