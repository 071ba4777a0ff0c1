// The GM's side of a table: it publishes the board, gives out seats, and applies each phone's requests once.

/** @import { FrontEnd } from "../../../js/front-end.js" */
/** @import { Request } from "../outbox.js" */
/** @import { Kept, Relay } from "../relay.js" */
/** @import { Outcome, Seating } from "./board.js" */
/** @import { Seat } from "./seats.js" */
import { CommandError, isRefusal, originOf, ProblemError, RoundcallError } from "../../../js/front-end.js";
import { isSame } from "../../../js/objects.js";
import { RelayError, randomHex } from "../relay.js";
import { Boards, CLOSED } from "./board.js";
import { followed, isPresent } from "./seats.js";

/**
 * `round` is the seed and number that `moment` stands for on the board. It never leaves this browser.
 * `announced` is when the monsters were last announced because of `announces`.
 * @typedef {Omit<Seating, "seats" | "absent"> & {
 *   version: 1,
 *   secret: string,
 *   round: string,
 *   seats: Seat[],
 *   announces?: boolean,
 *   announced?: string,
 *   closing?: boolean,
 *   finished?: string[],
 * }} Saved
 * @typedef {{code: string, reachable: boolean, links: {url: string, qr: string}[]}} Invitation
 * @typedef {{id: string, connected: boolean, requests: any[]}} Slot
 */

// Well within the relay's lifetime for a board.
const REPUBLISH = 60_000;
const MOST_AT_ONCE = 20;
const MOST_OUTCOMES = 50;
const UNREADABLE = "The GM's screen cannot read that. Reload this page.";

/** A request that will not be granted. Its message is for the player. */
class Refused extends Error {}

export class Table {
  #front;
  #relay;
  #kept;
  #boards;
  #tab = randomHex(8);
  #takingOver = false;
  /** @type {{text: string, version: string, at: number} | undefined} */
  #published;
  /** @type {Slot[]} */
  #slots = [];

  /** Why phones are cut off, or "". */
  trouble = "";

  /**
   * @param {object} parts
   * @param {FrontEnd} parts.front It must be saved on every change, since a phone is told only after that.
   * @param {Relay} parts.relay
   * @param {Kept} parts.kept Shared by the GM's tabs, and read afresh each time.
   */
  constructor({ front, relay, kept }) {
    this.#front = front;
    this.#relay = relay;
    this.#kept = kept;
    this.#boards = new Boards(front);
  }

  get isOpen() {
    const saved = this.#saved;
    return saved !== undefined && !saved.closing;
  }

  get settings() {
    const { locked = false, announces = false } = this.#saved ?? {};
    return { locked, announces };
  }

  /** Each creature in the fight that a phone runs, and whether that phone has been heard lately. */
  get seats() {
    return (this.isOpen ? this.#present : []).map(({ id, phone }) => ({
      id,
      connected: !this.trouble && this.#slots.some((slot) => slot.id === phone && slot.connected),
    }));
  }

  /** How many phones have a place at the relay, and no seat. Locking the table sends them away. */
  get strangers() {
    return this.#slots.filter(({ id }) => !this.#saved?.seats.some(({ phone }) => phone === id)).length;
  }

  /** Opens a table unless one is open. A new table has a new link. */
  open() {
    if (this.isOpen) return;
    const seating = { moment: "", seats: [], locked: false, outcomes: {} };
    this.#kept.write({ version: 1, secret: randomHex(16), round: "", ...seating });
  }

  /** The next `sync` tells the phones, and forgets the table. */
  close() {
    this.#change(() => ({ closing: true }));
  }

  /** For a table that no phone has heard of. */
  forget() {
    this.#kept.write(null);
  }

  /** @param {Partial<Table["settings"]>} settings */
  set(settings) {
    this.#change(() => settings);
  }

  /** @param {string} id A creature. */
  unseat(id) {
    const { fight } = this.#front.state;
    this.#change(({ seats }) => ({
      seats: followed(seats, fight).filter((seat) => seat.id !== id || !isPresent(seat, fight)),
    }));
  }

  /** Makes this the tab that answers phones. */
  takeOver() {
    this.#takingOver = true;
  }

  /**
   * @param {string} page The address at which this browser found the service.
   * @returns {Promise<Invitation>}
   */
  invitation(page) {
    return this.#relay("screen/invitation", { secret: this.#saved?.secret, page });
  }

  /** Resolves once the odds that are being worked out are ready for the next `sync`. */
  oddsReady() {
    return this.#boards.oddsReady();
  }

  /**
   * One exchange with the relay. Calls must not overlap.
   * @returns {Promise<boolean>} Whether there is more to publish at once.
   */
  async sync() {
    const saved = this.#saved;
    if (!saved || !this.#front.state.ruleset) return false;
    try {
      const more = saved.closing ? await this.#sayClosed(saved) : await this.#exchange();
      this.trouble = "";
      return more;
    } catch (error) {
      if (!(error instanceof RelayError || error instanceof RoundcallError)) throw error;
      const isTooLarge = error instanceof RelayError && error.status === 413;
      this.trouble = isTooLarge ? "This fight is too large to send to phones." : error.message;
      this.#published = undefined;
      return false;
    }
  }

  async #exchange() {
    const saved = this.#inThisRound();
    const { fight } = this.#front.state;
    const absent = saved.seats.filter((seat) => !isPresent(seat, fight)).map(({ phone }) => phone);
    const board = await this.#boards.make({ ...saved, seats: this.#present, absent });
    const text = saved.secret + JSON.stringify(board);
    const known = this.#published;
    const isNews = text !== known?.text || Date.now() - known.at > REPUBLISH;
    const admitted = saved.locked ? [...new Set(saved.seats.map(({ phone }) => phone))] : undefined;
    const call = { secret: saved.secret, tab: this.#tab, take_over: this.#takingOver, admitted };
    const { active, version, phones } = await this.#relay("screen", isNews ? { ...call, board } : call);
    this.#slots = phones;
    if (call.take_over) this.#takingOver = false;
    if (!active) return false;
    if (isNews) this.#published = { text, version, at: Date.now() };
    // The relay has lost the board, or has another tab's.
    const isLost = version !== this.#published?.version;
    if (isLost) this.#published = undefined;
    const before = JSON.stringify(this.#saved);
    for (const slot of phones) await this.#answerAll(slot, saved.secret);
    await this.#handOverFinished();
    await this.#announce();
    return isLost || JSON.stringify(this.#saved) !== before;
  }

  /** @param {Saved} saved */
  async #sayClosed({ secret }) {
    await this.#relay("screen", { secret, tab: this.#tab, take_over: true, board: CLOSED });
    if (this.#saved?.secret === secret) this.forget();
    return false;
  }

  /**
   * @param {Slot} slot
   * @param {string} secret
   */
  async #answerAll({ id: phone, requests }, secret) {
    let refusal;
    for (const request of requests.slice(0, MOST_AT_ONCE)) {
      const saved = this.#saved;
      // The GM's own clicks go first, and may call the round.
      if (saved?.secret !== secret || saved.closing || this.#front.state.waiting) return;
      if (!Number.isSafeInteger(request?.n) || request.n <= (saved.outcomes[phone]?.n ?? 0)) continue;
      try {
        if (!(await this.#grant(phone, request))) return;
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        refusal = { text: error.message, moment: this.#inThisRound().moment };
      }
      this.#record(phone, { n: request.n, refusal });
    }
  }

  /**
   * @param {string} phone
   * @param {Request} request
   * @returns {Promise<boolean>} False if it must be tried again later.
   */
  async #grant(phone, request) {
    const { seats, locked, moment } = this.#inThisRound();
    const { id } = request;
    const { fight } = this.#front.state;
    // The mark is saved with the fight, so a reload between granting and recording does not grant it again.
    const mark = `${phone} ${request.n}`;
    if (fight.own.phoneRequest === mark) return true;
    const holder = this.#present.find((seat) => seat.id === id)?.phone;
    const isPlayable = this.#boards.playable().some((who) => who.id === id);
    if (request.type === "sit") {
      if (holder === phone) return true;
      if (locked) throw new Refused("The GM has locked the table.");
      if (!isPlayable) throw new Refused("That character is not in the fight.");
      if (holder) throw new Refused("Another phone has that character. The GM can free the seat.");
      this.#change(() => ({ seats: [...seats, { id, phone, origin: originOf(fight, id) }] }));
      return true;
    }
    if (holder !== phone) throw new Refused("That is not your character.");
    if (request.type === "leave") {
      this.unseat(id);
      return true;
    }
    if (request.type !== "press") throw new Refused(UNREADABLE);
    if (!isPlayable) throw new Refused("The GM is keeping your character secret. Say what you do.");
    if (request.moment !== moment) throw new Refused("That was for an earlier round, so it was not used.");
    return this.#press(request, mark);
  }

  /**
   * @param {Request & {type: "press"}} request
   * @param {string} mark
   */
  async #press({ id, command, values }, mark) {
    const front = this.#front;
    const seat = { ids: [id] };
    const { cancellations } = front.state;
    try {
      const isDone = await front.press(command, {
        values,
        seat,
        after: [{ type: "own", set: { phoneRequest: mark } }],
      });
      return isDone || front.state.cancellations === cancellations;
    } catch (error) {
      if (isRefusal(error) || error instanceof CommandError) throw new Refused(front.explain(error, seat));
      if (error instanceof RoundcallError && !(error instanceof ProblemError && error.status === 413))
        throw error;
      throw new Refused(UNREADABLE);
    }
  }

  /** Moves a stored table's `finished`, the steps whose players have said Done, into the fight. */
  async #handOverFinished() {
    const { finished = [] } = this.#inThisRound();
    if (!finished.length) return;
    await this.#front.run({ type: "finish", steps: finished }, { undoable: false });
    this.#change(() => ({ finished: undefined }));
  }

  /**
   * Announces the monsters, if the table is set to. It does so once a round, so that the GM can take it back.
   * A fight's first round waits for the GM, who may yet hide an ambusher.
   */
  async #announce() {
    const { fight, ruleset, waiting } = this.#front.state;
    if (!this.isOpen || waiting || fight.called || !ruleset?.needs_declarations) return;
    if (fight.request.round === 1) return;
    const { announces, announced, moment } = this.#inThisRound();
    // The screen takes an announcement back when the rule set changes.
    const occasion = `${moment} ${ruleset.id}`;
    if (!announces || announced === occasion) return;
    await this.#front.run({ type: "own", set: { announced: fight.request.round } }, { undoable: false });
    this.#change(() => ({ announced: occasion }));
  }

  /**
   * @param {string} phone
   * @param {Outcome} outcome
   */
  #record(phone, outcome) {
    this.#change(({ outcomes, seats }) => {
      const others = Object.entries(outcomes).filter(([id]) => id !== phone);
      const kept = others.filter(
        ([id], index) => others.length - index < MOST_OUTCOMES || seats.some((seat) => seat.phone === id),
      );
      return { outcomes: Object.fromEntries([...kept, [phone, outcome]]) };
    });
  }

  /** What is saved, with a new `moment` if the round or the fight has changed. */
  #inThisRound() {
    const { seed, round } = this.#front.state.fight.request;
    const now = JSON.stringify([seed, round]);
    if (this.#saved?.round !== now)
      this.#change(() => ({ round: now, moment: randomHex(6), finished: undefined }));
    const seats = followed(this.#saved?.seats ?? [], this.#front.state.fight);
    if (!isSame(seats, this.#saved?.seats)) this.#change(() => ({ seats }));
    const saved = this.#saved;
    if (!saved) throw new RelayError("The table was closed in another tab.", 404);
    return saved;
  }

  /** The seats whose characters are in this fight. */
  get #present() {
    const { fight } = this.#front.state;
    return followed(this.#saved?.seats ?? [], fight).filter((seat) => isPresent(seat, fight));
  }

  /** @returns {Saved | undefined} */
  get #saved() {
    const saved = this.#kept.read();
    return saved?.version === 1 && Array.isArray(saved.seats) ? saved : undefined;
  }

  /** @param {(saved: Saved) => Partial<Saved>} changes */
  #change(changes) {
    const saved = this.#saved;
    if (saved) this.#kept.write({ ...saved, ...changes(saved) });
  }
}
