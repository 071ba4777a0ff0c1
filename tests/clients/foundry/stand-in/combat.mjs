// Foundry's Combat and Combatant, as far as their documented and observed behaviour goes.

import { Collection, merge, overTheWire, strict } from "./objects.mjs";

const { server } = window.parent;
const write = (type, content) => server.write(game.user.id, type, content);

export class Combatant {
  constructor(parent) {
    this.parent = parent;
  }
  load(source) {
    const { _id: id, disposition, ...fields } = source;
    const update = (changes) => write("token", { id, changes });
    // A token's name is shown to nobody at first.
    const token = { disposition, hidden: false, displayName: 0, flags: {}, ...source.token, update };
    Object.assign(this, fields, { id, source, token: strict("token", token) });
  }
  get actor() {
    return game.actors.get(this.id) ?? null;
  }
  get players() {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get hasPlayerOwner() {
    return this.players.length > 0;
  }
  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }
  get visible() {
    return this.isOwner || !this.hidden;
  }
  /** dnd5e's. It calls this with "initiative" from `rollInitiative` alone. */
  async recoverCombatUses(periods) {
    server.recoveries.push(`${this.id} ${periods}`);
  }
  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has("dead"));
  }
  testUserPermission(user) {
    return user.isGM || this.actor?.owner === user.id;
  }
  getFlag(scope, key) {
    return this.flags[scope]?.[key];
  }
  toObject() {
    return overTheWire(this.source);
  }
  update(changes, options) {
    return this.parent.updateEmbeddedDocuments("Combatant", [{ _id: this.id, ...changes }], options);
  }
}

/** Highest first and nulls last; then dnd5e goes by name. A group's initiative overrides its members'. */
function inOrder(rows) {
  const score = (row) => (row.group ? 100 : (row.initiative ?? -1e9));
  return rows.toSorted((a, b) => score(b) - score(a) || a.name.localeCompare(b.name));
}

export class Combat {
  combatants = new Collection();
  turns = [];
  current = null;

  load({ _id, round, turn, flags, combatants }) {
    Object.assign(this, { id: _id, round, turn, flags, previous: this.current });
    const before = this.combatants;
    this.combatants = new Collection();
    for (const row of combatants) {
      const combatant = before.get(row._id) ?? strict("combatant", new Combatant(this));
      combatant.load(row);
      this.combatants.set(row._id, combatant);
    }
    this.turns = inOrder(this.combatants.contents);
    if (this.turn >= this.turns.length && this.turns.length) {
      this.turn = 0;
      this.round++;
    }
    this.current = { round: this.round, turn: this.turn, combatantId: this.combatant?.id ?? null };
  }

  get started() {
    return this.round > 0;
  }
  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  getFlag(scope, key) {
    return this.flags[scope]?.[key];
  }
  setFlag(scope, key, value) {
    return this.update({ flags: { [scope]: { [key]: value } } });
  }
  getTimeDelta(fromRound, _fromTurn, toRound) {
    return 6 * (toRound - fromRound);
  }

  async update(wanted, options = {}) {
    if (options.parentUuid) throw new Error(`Combat is not an embedded document of ${options.parentUuid}.`);
    const differs = ([key, value]) => options.diff === false || value !== this[key];
    const changes = Object.fromEntries(Object.entries(wanted).filter(differs));
    if (Object.keys(changes).length && Hooks.call("preUpdateCombat", this, changes, options, game.user.id)) {
      await write("combat", { changes, options });
    }
    return this;
  }

  /**
   * Every write to combatants carries the index at which its sender expects the current creature to be,
   * and is silent, unless the sender names an index. Deleting that creature leaves the index alone, even
   * past the end. Foundry writes all this into the caller's own options (foundryvtt#12990).
   */
  #keepingTurn(rows, options = {}) {
    const index = inOrder(rows).findIndex((row) => row._id === this.combatant?.id);
    options.parentUuid = `Combat.${this.id}`;
    if ("combatTurn" in options) return options;
    if (this.turn === null) return Object.assign(options, { combatTurn: null });
    return index < 0 ? options : Object.assign(options, { combatTurn: index, turnEvents: false });
  }
  #rows() {
    return this.combatants.map((combatant) => combatant.toObject());
  }

  updateEmbeddedDocuments(_type, rows, options = {}) {
    const after = this.#rows().map((row) => merge(row, rows.find(({ _id }) => _id === row._id) ?? {}));
    return write("combatants", { rows, options: this.#keepingTurn(after, options) });
  }
  addCombatant(row) {
    return write("createCombatant", { row, options: this.#keepingTurn([...this.#rows(), row]) });
  }
  removeCombatant(id) {
    return write("deleteCombatant", {
      id,
      options: this.#keepingTurn(this.#rows().filter((row) => row._id !== id)),
    });
  }

  resetAll() {
    const combatants = this.#rows().map((row) => ({ ...row, initiative: null }));
    return this.update({ turn: this.started ? 0 : null, combatants }, { diff: false, turnEvents: false });
  }

  async startCombat() {
    await this.update({ round: 1, turn: 0 });
    server.turnEvents.push({ event: "dnd5e's encounter recovery" });
    return this;
  }
  nextTurn() {
    return this.turn + 1 < this.turns.length
      ? this.update({ turn: this.turn + 1 }, { direction: 1 })
      : this.nextRound();
  }
  nextRound() {
    return this.update({ round: this.round + 1, turn: 0 }, { direction: 1 });
  }
  previousTurn() {
    return this.turn ? this.update({ turn: this.turn - 1 }, { direction: -1 }) : this.previousRound();
  }
  previousRound() {
    return this.update({ round: this.round - 1, turn: this.turns.length - 1 }, { direction: -1 });
  }

  _onStartTurn({ id }, { round }) {
    server.turnEvents.push({ event: "start", round, id });
  }
  async _onEndTurn({ id }, { round }) {
    const delay = server.turnEndTakes;
    server.turnEndTakes = 0;
    if (delay) await new Promise((resume) => setTimeout(resume, delay));
    server.turnEvents.push({ event: "end", round, id });
    // An effect that lasts until its creature's turn ends.
    const { statuses, endsWithTurn } = server.data.actors[id] ?? {};
    if (statuses?.includes(endsWithTurn))
      await game.actors.get(id).update({ statuses: statuses.filter((each) => each !== endsWithTurn) });
  }

  _onUpdate(_changes, options) {
    this.followMove(options);
  }
  followMove({ turnEvents }) {
    const hasMoved = JSON.stringify(this.previous) !== JSON.stringify(this.current);
    if (hasMoved && turnEvents !== false) this._manageTurnEvents();
  }

  /** Every window of the active GM runs these. The states are read at once, before anything is awaited. */
  async _manageTurnEvents() {
    const { previous, current, turns } = this;
    if (!this.started) return;
    if (game.user.isActiveGM) await server.track(this.#walk(previous, current, turns));
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  /** Going forward ends one turn and starts another at every index passed, even if nobody is there. */
  async #walk(previous, current, turns) {
    const span = (round, from, to) =>
      Array.from({ length: to - from + 1 }, (_, index) => ({ round, id: turns[from + index]?.id }));
    let passed = [];
    if (current.round > previous.round) {
      const rest = previous.round ? span(previous.round, previous.turn + 1, turns.length - 1) : [];
      passed = [...rest, ...span(current.round, 0, current.turn ?? 0)];
    } else if (current.round === previous.round && current.turn > previous.turn) {
      passed = span(current.round, previous.turn + 1, current.turn);
    } else if (current.round === previous.round && current.turn === previous.turn) {
      passed = [{ round: current.round, id: current.combatantId }];
    }
    let ending = { round: previous.round, id: previous.combatantId };
    for (const starting of passed) {
      if (this.combatants.has(ending.id)) await this._onEndTurn(this.combatants.get(ending.id), ending);
      if (this.combatants.has(starting.id)) this._onStartTurn(this.combatants.get(starting.id), starting);
      ending = starting;
    }
  }
}
