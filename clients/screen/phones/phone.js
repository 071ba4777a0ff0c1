// A device at a table: the board as it last heard it, and the requests that the GM's screen has still to answer.

/** @import { Command } from "../../js/front-end.js" */
/** @import { Board, Character } from "./gm/board.js" */
/** @import { Request, Saved, Wish } from "./outbox.js" */
/** @import { Kept, Relay } from "./relay.js" */
import { isSame } from "../../js/objects.js";
import { savedFrom } from "./outbox.js";
import { PROTOCOL, RelayError, randomHex } from "./relay.js";

const HEARTBEAT = 5000;
const STALE_AFTER = 6000;
const MOST_WAITING = 20;

export class Phone {
  #relay;
  #table;
  #kept;
  /** @type {string | undefined} */
  #version;
  #heardAt = 0;
  #toldAt = 0;
  #told = "";
  #trouble = "";
  /** @type {(() => void)[]} */
  #onAnswered = [];

  /** @type {Board | undefined} */
  board;
  /** @type {string | undefined} */
  id;

  /**
   * @param {Relay} relay
   * @param {string} table
   * @param {Kept} [kept] Without it the device only watches, as a television does.
   */
  constructor(relay, table, kept) {
    this.#relay = relay;
    this.#table = table;
    this.#kept = kept;
  }

  /** Why what it shows may be out of date, or "". */
  get trouble() {
    if (this.board?.closed) return "";
    return this.#trouble || (this.board && Date.now() - this.#heardAt > STALE_AFTER ? "Reconnecting…" : "");
  }

  /** The requests that have no answer yet, oldest first. */
  get waiting() {
    const answered = this.#outcome?.n ?? 0;
    return this.#kept ? this.#saved().outbox.filter(({ n }) => n > answered) : [];
  }

  /**
   * The last press of one of these offers that a character has waiting in the round on show.
   * @param {string} id
   * @param {string[]} offers
   */
  pressed(id, offers) {
    return this.#presses.findLast((each) => each.id === id && offers.includes(each.command.offer));
  }

  /** @param {Command} command */
  isWaiting(command) {
    return this.#presses.some((each) => isSame(each.command, command));
  }

  get #presses() {
    const { moment, called } = this.board ?? {};
    return this.waiting.flatMap((each) =>
      each.type === "press" && each.moment === moment && each.called === called ? each : [],
    );
  }

  /** Whether it holds a character that the GM keeps secret. */
  get isHidden() {
    return Boolean(this.id && this.board?.hidden.includes(this.id));
  }

  /** Whether it holds a character who is not in this fight. */
  get isAbsent() {
    return Boolean(this.id && this.board?.absent.includes(this.id));
  }

  /** Why the GM's screen lately said no, if it did. */
  get refusal() {
    const { n = 0, refusal } = this.#outcome ?? {};
    const isFresh = refusal && refusal.moment === this.board?.moment && !this.waiting.length;
    return isFresh ? { n, text: refusal.text } : undefined;
  }

  /** @returns {Character[]} */
  get characters() {
    return this.board?.characters.filter(({ phone }) => phone && phone === this.id) ?? [];
  }

  /**
   * Queues a request about the round on show. It replaces a waiting one of its kind, so a second tap adds nothing.
   * @param {Wish} wish
   */
  send(wish) {
    const { board } = this;
    if (!board) return;
    const saved = this.#saved();
    // From the clock, so that numbers go on rising even if this device's count is lost.
    const n = Math.max(saved.sent + 1, (this.#outcome?.n ?? 0) + 1, Date.now());
    const request = { ...wish, n, moment: board.moment, called: board.called };
    if (isSame({ ...this.waiting.at(-1), n }, request)) return;
    const others = this.waiting.filter((each) => subjectOf(each) !== subjectOf(request));
    this.#kept?.write({ ...saved, sent: n, outbox: [...others, request].slice(-MOST_WAITING) });
  }

  /** Resolves once no request is waiting, with the refusal if there is one. */
  async answered() {
    await new Promise((resolve) => this.#onAnswered.push(() => resolve(undefined)));
    return this.refusal;
  }

  /** One exchange with the relay. Waiting requests go every time, since the relay may have lost them. */
  async sync() {
    const requests = this.waiting;
    const text = JSON.stringify(requests);
    const isDue = requests.length || text !== this.#told || Date.now() - this.#toldAt >= HEARTBEAT;
    // A device that only watches leaves `requests` out, or it would take one of the table's places at the relay.
    const tells = isDue && (requests.length || this.characters.length || this.isHidden);
    const secret = this.#kept && this.#saved().secret;
    try {
      const call = {
        table: this.#table,
        version: this.#version,
        secret,
        requests: tells ? requests : undefined,
      };
      const answer = await this.#relay("phone", call);
      this.#hear(answer);
      // A locked table drops this phone's requests, so none will be answered.
      if (answer.locked_out && requests.length) this.#kept?.write({ ...this.#saved(), outbox: [] });
      if (tells) [this.#told, this.#toldAt] = [text, Date.now()];
    } catch (error) {
      if (!(error instanceof RelayError)) throw error;
      this.#toldAt = 0;
      this.#trouble = TROUBLES[error.status] ?? error.message;
    }
    if (this.#kept && this.waiting.length < this.#saved().outbox.length)
      this.#kept.write({ ...this.#saved(), outbox: this.waiting });
    if (!this.waiting.length) for (const tell of this.#onAnswered.splice(0)) tell();
  }

  /** @param {{phone?: string, screen_connected: boolean, version?: string, board?: Board}} answer */
  #hear({ phone, screen_connected, version, board }) {
    this.id = phone ?? undefined;
    this.#heardAt = Date.now();
    this.#trouble = screen_connected ? "" : TROUBLES[404];
    if (board && board.protocol !== PROTOCOL) this.#trouble = "Roundcall has been updated. Reload this page.";
    else if (board) [this.board, this.#version] = [board, version];
  }

  get #outcome() {
    return this.id ? this.board?.outcomes[this.id] : undefined;
  }

  /**
   * Read each time, as two tabs of one phone share it.
   * @returns {Saved}
   */
  #saved() {
    const found = savedFrom(this.#kept?.read());
    if (found) return found.table === this.#table ? found : { ...found, table: this.#table, outbox: [] };
    /** @type {Saved} */
    const fresh = { version: 2, secret: randomHex(16), table: this.#table, sent: 0, outbox: [] };
    this.#kept?.write(fresh);
    return fresh;
  }
}

/** @type {Record<number, string>} */
const TROUBLES = {
  0: "Roundcall is not answering. It may have been stopped, or this device may be off the table's network.",
  404: "Waiting for the GM's screen.",
  503: "The table cannot be reached just now.",
};

/** @param {Request} request */
function subjectOf(request) {
  const about = request.type === "press" ? request.command : "";
  return JSON.stringify([request.type, request.id, request.moment, request.called, about]);
}
