// A Roll20 game as its people use it: they type, click buttons and read chat. The served script runs in the
// strict sandbox, and its calls reach the real service through the relay's own code, without a browser.
// The tracker's controls follow "Turn Tracker" in Roll20's help centre.

import assert from "node:assert/strict";
import { after, before } from "node:test";
import { setImmediate as tick } from "node:timers/promises";
import { Client } from "../../../../clients/js/api/client.js";
import { framesIn, Inbox } from "../../../../clients/roll20/frames.js";
import { reply } from "../../../../clients/roll20/relay/messages.js";
import { startService } from "../../../support/service.mjs";
import { GM, PAGE, Sandbox } from "./sandbox.mjs";

export { GM };

/** Runs the service for one test file. The object is filled in by the time a test starts. */
export function useService(env) {
  const service = { fetch: remembering() };
  before(async () => {
    Object.assign(service, await startService({ env: { ROUNDCALL_WORKERS: "1", ...env } }));
    service.script = await (await fetch(`${service.url}/clients/roll20/Roundcall.js`)).text();
  });
  after(() => service.stop());
  return service;
}

/** A `fetch` that makes each request once. The service stores nothing, and most games begin alike. */
function remembering() {
  const answers = new Map();
  return async (url, call) => {
    // Without a seed, a round's dice differ each time.
    if (url.endsWith("/rounds") && !JSON.parse(call.body).seed) return fetch(url, call);
    const key = `${url} ${call.body}`;
    if (!answers.has(key)) {
      const response = await fetch(url, call);
      answers.set(key, { status: response.status, text: await response.text() });
    }
    const { status, text } = answers.get(key);
    return { status, text: async () => text };
  };
}

function decoded(html) {
  return html.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
}

/** What a click on a button sends. Each of its queries takes the next answer: a drop-down's by label. */
export function expand(href, answers) {
  const left = [...answers];
  const command = decoded(href).replace(/\?\{([^}]*)\}/g, (_, query) => {
    const [prompt, ...choices] = query.split("|");
    assert.ok(left.length, `Roll20 would ask "${prompt}"`);
    const answer = left.shift();
    if (choices.length < 2) return answer;
    const choice = choices.map((each) => each.split(",")).find(([label]) => label.startsWith(answer));
    assert.equal(choice?.length, 2, `"${answer}" is not among ${choices}`);
    return choice[1];
  });
  assert.deepEqual(left, [], "Answers were left over");
  assert.doesNotMatch(command, /\[\[|[@%?]\{|\s#/, "Roll20 would evaluate part of this button");
  return command;
}

export class Game extends Sandbox {
  /** What the relay has been asked and has not yet carried: `{frame, message}`. */
  outbox = [];
  /** Every call carried so far: `{message, call, outcome, frames}`. */
  carried = [];
  relayIsOn = true;
  /** How many GM windows run the relay. Each answers every call. */
  relays = 1;
  #inbox = new Inbox();

  constructor(context, service, settings) {
    super(service.script, settings);
    this.client = new Client({ url: service.url, retries: 0, fetch: service.fetch });
    for (const message of this.messages) this.#overhear(message);
    this.on("message", (message) => this.#overhear(message));
    context.after(() => assert.deepEqual([...this.faults, ...this.logs], []));
  }

  player(name) {
    return this.create("player", { _displayname: name });
  }

  token(name, properties = {}) {
    return this.create("graphic", {
      name,
      layer: "objects",
      // Players see a nameplate only if it is switched on and they have "See".
      showname: true,
      showplayers_name: true,
      _pageid: PAGE,
      _subtype: "token",
      ...properties,
    });
  }

  character(name, attributes = {}, properties = {}) {
    const id = this.create("character", { name, charactersheetname: "ogl5e", ...properties });
    for (const [attribute, current] of Object.entries(attributes)) {
      this.create("attribute", { _characterid: id, name: attribute, current });
    }
    return id;
  }

  /** A player's token, with a 2014 sheet and a bar of 20 hit points. */
  hero(name, player, attributes = {}) {
    const represents = this.character(name, attributes, { controlledby: player });
    return this.token(name, { represents, bar1_value: "20", bar1_max: "20" });
  }

  async start(tokens, ruleset) {
    if (ruleset) await this.say(GM, `!roundcall rules ${ruleset}`);
    await this.say(GM, "!roundcall start", { selected: tokens });
  }

  /** Adds another script, ahead of ours. Saving a script restarts the sandbox. */
  async install(script) {
    this.source = `${script}\n${this.source}`;
    this.restart();
    await this.settle();
  }

  async pause(milliseconds) {
    this.wait(milliseconds);
    await this.settle();
  }

  async say(player, text, extras) {
    this.type(player, text, extras);
    await this.settle();
  }

  /** Clicks the button that starts with this label, in the newest row that has one. `within` is text in that row. */
  async click(player, label, { answers = [], within = "", selected } = {}) {
    await this.say(player, expand(this.href(player, label, within), answers), { selected });
  }

  /** Opens a token's options, and clicks one of them. */
  async choose(player, token, label, ...answers) {
    await this.say(player, `!roundcall options ${token} all`);
    await this.click(player, label, { answers });
  }

  /** Starts an effect through its form. `clicks` are the form's buttons, each with its answers. */
  async startEffect(player, token, name, ...clicks) {
    await this.choose(player, token, "Start an effect", name);
    for (const [label, ...answers] of clicks) await this.click(player, label, { answers });
    await this.click(player, "Start");
  }

  href(player, label, within = "") {
    const isWanted = (button) => button.label.startsWith(label) && plain(button.around).includes(within);
    for (const { to, html } of this.messages.toReversed()) {
      const row = [null, player].includes(to) && buttonRows(html).findLast((each) => each.some(isWanted));
      if (row) return row.find(isWanted).href;
    }
    assert.fail(`No button "${label}" in:\n${this.heard(player).slice(-1500)}`);
  }

  buttons(player, since = 0) {
    return this.seenBy(player, since).flatMap(buttonRows).flat();
  }

  seenBy(player, since = 0) {
    return this.messages
      .slice(since)
      .filter(({ to }) => to === null || to === player)
      .map(({ html }) => html.replace(/<div style="display:none">[^<]*<\/div>/g, ""))
      .filter(Boolean);
  }

  /** The chat that a player has seen, as text. */
  heard(player, since = 0) {
    return this.seenBy(player, since).map(plain).join("\n");
  }

  /** What a player sees in chat while something is done. */
  async hears(player, doing) {
    const since = this.messages.length;
    await doing();
    await this.settle();
    return this.heard(player, since);
  }

  /** The tracker from the top, by name. */
  get turns() {
    return this.tracker.map((row) => (row.id === "-1" ? row.custom : this.read(row.id, "name")));
  }

  /** The tracker's own "next turn" arrow. */
  async arrow(how) {
    const [first, ...rest] = this.tracker;
    this.setTracker([...rest, first], how);
    await this.settle();
  }

  async backArrow() {
    await this.editTracker((rows) => [rows.at(-1), ...rows.slice(0, -1)]);
  }

  /** A roll with `&{tracker}` sets the number of the token's row, and adds the row if there is none. */
  async rollInitiative(token, total) {
    const place = this.tracker.findIndex(({ id }) => id === token);
    if (place < 0) return this.addTurn(token, total);
    await this.editTracker((rows) => rows.with(place, { ...rows[place], pr: total }));
  }

  /** "Add Turn" in a token's menu, which adds a row even if the token has one. */
  async addTurn(id, pr = "0") {
    await this.editTracker((rows) => [...rows, { id, pr, custom: "", _pageid: PAGE }]);
  }

  async editTracker(change) {
    this.setTracker(change(this.tracker));
    await this.settle();
  }

  get isTrackerOpen() {
    return Boolean(this.read(this.campaign, "initiativepage"));
  }

  async closeTracker() {
    await this.change(this.campaign, { initiativepage: false });
  }

  async change(token, changes, how) {
    this.edit(token, changes, how);
    await this.settle();
  }

  /** The last request that the service answered, and its answer. */
  get last() {
    const { call, outcome } = this.carried.findLast((each) => each.outcome.answer?.round?.order);
    return { request: call.request, gm: outcome.answer.round };
  }

  /** Lets the script and the relay run until neither has anything to do. */
  async settle() {
    await this.#runTimers();
    for (let count = 0; this.relayIsOn && this.outbox.length; count++) {
      assert.ok(count < 20, "The script keeps on calling");
      const lines = await this.answer(this.outbox.shift());
      for (let relay = 0; relay < this.relays; relay++) for (const line of lines) this.type(GM, line);
      await this.#runTimers();
    }
  }

  async #runTimers() {
    do await tick();
    while (this.wait(0));
  }

  /** The lines that the relay would type. */
  async answer({ frame, message }, command = "result") {
    const { outcome, frames } = await reply(() => this.client, frame, message, "");
    this.carried.push({ message, call: message.call, outcome, frames });
    return frames.map((each) => `!roundcall ${command} ${each}`);
  }

  #overhear({ to, html }) {
    if (to !== GM || !html.includes("display:none")) return;
    for (const frame of framesIn(html)) {
      const whole = this.#inbox.add(frame);
      if (whole) this.outbox.push({ frame, message: whole.value });
    }
  }
}

/** The buttons of each row of a message's cards. `around` is the row, with its card's title. */
function buttonRows(message) {
  return message.split(/(?=<div style="border:)/).flatMap((card) => {
    const [title, ...rows] = card.split(/(?=<div style="padding:4px 7px;border-top)/);
    return rows.map((row) =>
      [...row.matchAll(/<a href="([^"]*)"[^>]*>([^<]*)<\/a>/g)].map(([, href, label]) => ({
        href,
        label: decoded(label),
        around: title + row,
      })),
    );
  });
}

function plain(html) {
  return decoded(html.replace(/<\/?(div|a)\b[^>]*>/g, " ").replace(/<[^>]*>/g, ""))
    .replace(/ +/g, " ")
    .trim();
}

/** Two players, each with a hero, and two goblins with no sheet. */
export function crypt(context, service, settings) {
  const game = new Game(context, service, settings);
  const [archer, wizard] = [game.player("Player One"), game.player("Player Two")];
  const lia = game.hero("Lia", archer, {
    dexterity: "16",
    initiative_bonus: "3",
    "repeating_attack_-Ma1_atkname": "Shortbow",
    "repeating_attack_-Ma2_atkname": "Rapier",
  });
  const tor = game.hero("Tor", wizard, {
    dexterity: "12",
    constitution_save_bonus: "2",
    "repeating_attack_-Mb1_atkname": "Quarterstaff",
    "repeating_spell-3_-Mb2_spellname": "Fireball",
    "repeating_spell-cantrip_-Mb3_spellname": "Toll the Dead",
  });
  const goblins = [1, 2].map((n) => game.token(`Goblin ${n}`, { bar1_value: "7", bar1_max: "7" }));
  return { game, archer, wizard, lia, tor, goblins, everyone: [lia, tor, ...goblins] };
}

/**
 * The crypt under `phased`, where the order needs no die: Lia's bow, the goblins' blades, Tor's fireball.
 * Unless `banded`, the goblins' blades differ, so each has its own turn.
 */
export async function orderedCrypt(context, service, { resolve = true, banded = false } = {}) {
  const table = crypt(context, service);
  const { game, archer, wizard, goblins } = table;
  await game.start(table.everyone, "phased");
  await game.say(GM, `!roundcall set ${goblins[0]} initiative 20`);
  await game.say(GM, `!roundcall set ${goblins[1]} initiative 10`);
  if (!banded) await game.say(GM, `!roundcall declare ${goblins[1]} handaxe`);
  await game.click(archer, "Shortbow");
  await game.click(wizard, "Fireball");
  if (resolve) await game.click(GM, "Call the round");
  return table;
}
