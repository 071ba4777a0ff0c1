// A stand-in for Roll20's Mod sandbox, strict where the real one is unforgiving. The script gets Roll20's
// globals and ES2020's, and nothing of Node's. Whatever would harm a real game is put in `faults`.

import { createHash } from "node:crypto";
import { EventEmitter } from "node:events";
import vm from "node:vm";

const NEWER_THAN_ES2020 = `
  for (const name of ["console", "WeakRef", "AggregateError"]) delete globalThis[name];
  for (const name of ["at", "findLast", "findLastIndex", "toSorted", "toReversed", "with"]) delete Array.prototype[name];
  for (const name of ["at", "replaceAll", "toWellFormed"]) delete String.prototype[name];
  delete Object.hasOwn;
  delete Promise.any;`;
// Node looks a context's globals up slowly, and these constants fast.
const BUILT_INS = "const { Array, Boolean, JSON, Map, Math, Number, Object, Set, String } = globalThis;";
const TAGS = /<\/?(div|b|i|a)( (style|href)="[^"<>]*")*>/g;
const LONGEST_MESSAGE = 12_000;

/** @type {Map<string, vm.Script>} By source. Every game runs the same few scripts. */
const compiled = new Map();

export const GM = "-gm";
export const PAGE = "-page";

export class Sandbox extends EventEmitter {
  faults = [];
  logs = [];
  /** Everything that the script has said: `{to, html, archived}`. `to` is a player's id, or null for all. */
  messages = [];
  state = {};
  /** Roll20 states no limit to what can be typed, so a test may suppose one. */
  longestCommand = Infinity;
  #objects = new Map();
  #destroyed = 0;
  /** Counts rolls, which are the same on every run. */
  #rolled = 0;
  #handlers;
  #timers;
  #context;

  /** `sheetItem` stands in for `getSheetItem`, which a sandbox need not have. */
  constructor(source, { sheetItem, state = {}, sandboxVersion = "1.5" } = {}) {
    super();
    Object.assign(this, { source, sheetItem, state });
    const tracker = { turnorder: "", initiativepage: false, playerpageid: PAGE };
    this.campaign = this.create("campaign", tracker);
    // It is a plain property, which `get` does not know.
    this.#objects.get(this.campaign).sandboxVersion = sandboxVersion;
    this.create("player", { _id: GM, _displayname: "GM" });
    this.restart();
  }

  /** Timers and closures die, and `state` comes back from JSON. */
  restart() {
    this.#handlers = new EventEmitter();
    this.#timers = [];
    this.state = JSON.parse(JSON.stringify(this.state));
    this.#context = vm.createContext(this.#globals(), { codeGeneration: { strings: false } });
    this.run(BUILT_INS + NEWER_THAN_ES2020);
    this.run(this.source);
    this.#fire("ready");
  }

  /** Runs another script of the same game. */
  run(source) {
    if (!compiled.has(source)) compiled.set(source, new vm.Script(source));
    return compiled.get(source).runInContext(this.#context);
  }

  get globalNames() {
    return Object.keys(this.#context);
  }

  create(type, properties) {
    const id =
      properties._id ??
      `-M${String(this.#objects.size + this.#destroyed).padStart(3, "0")}_${type}`.padEnd(20, "x");
    const values = { ...properties, _id: id, _type: type };
    const set = (changes) => this.#write(type, values, changes);
    this.#objects.set(id, { id, values, get: (name) => values[name] ?? values[`_${name}`] ?? "", set });
    return id;
  }

  /** A person's edit. With `byScript`, another script's, which fires no event. */
  edit(id, changes, { byScript = false } = {}) {
    const object = this.#objects.get(id);
    const before = { ...object.values };
    Object.assign(object.values, changes);
    if (byScript) return;
    for (const name of Object.keys(changes)) this.#fire(`change:${before._type}:${name}`, object, before);
    this.#fire(`change:${before._type}`, object, before);
  }

  destroy(id) {
    const object = this.#objects.get(id);
    this.#objects.delete(id);
    this.#destroyed++;
    this.#fire(`destroy:${object.values._type}`, object);
  }

  read(id, name) {
    return this.#objects.get(id)?.values[name];
  }

  get tracker() {
    return JSON.parse(this.read(this.campaign, "turnorder") || "[]");
  }

  setTracker(rows, how) {
    this.edit(this.campaign, { turnorder: JSON.stringify(rows) }, how);
  }

  /** Each typed line is a message of its own. */
  type(playerid, text, { selected, inlinerolls } = {}) {
    const layers = new Set(selected?.flatMap((id) => this.read(id, "layer") ?? []));
    if (layers.size > 1) this.faults.push("Nobody can select tokens on two layers at once");
    for (const line of text.split("\n")) {
      const content = line.slice(0, this.longestCommand);
      const message = {
        who: "Someone",
        playerid,
        type: content.startsWith("!") ? "api" : "general",
        content,
      };
      if (selected)
        message.selected = selected.map((_id) => ({ _id, _type: this.read(_id, "_type") ?? "graphic" }));
      this.#fire("chat:message", { ...message, ...(inlinerolls && { inlinerolls }) });
    }
  }

  /** Lets this much time pass. Returns whether any timer ran. */
  wait(milliseconds) {
    for (const timer of this.#timers) timer.left -= milliseconds;
    const due = this.#timers.filter(({ left }) => left <= 0);
    this.#timers = this.#timers.filter(({ left }) => left > 0);
    for (const { run } of due) this.#uncaught(run);
    return due.length > 0;
  }

  #globals() {
    const all = () => [...this.#objects.values()];
    return {
      state: this.state,
      on: (event, handler) => void this.#handlers.on(event, handler),
      Campaign: () => this.#objects.get(this.campaign),
      getObj: (type, id) => (this.read(id, "_type") === type ? this.#objects.get(id) : undefined),
      findObjs: (wanted) =>
        all().filter(({ values }) => Object.keys(wanted).every((key) => values[key] === wanted[key])),
      playerIsGM: (id) => id === GM,
      randomInteger: (most) =>
        (createHash("sha256")
          .update(String(this.#rolled++))
          .digest()
          .readUInt32BE() %
          most) +
        1,
      sendChat: (_speaker, text, _callback, options) => this.#send(text, options),
      log: (text) => void this.logs.push(text),
      setTimeout: (run, left) => void this.#timers.push({ run, left }),
      ...(this.sheetItem && { getSheetItem: this.sheetItem }),
    };
  }

  #send(text, options) {
    if (this.chatIsBroken) throw new Error("sendChat failed");
    const [, name, html] = /^(?:\/w (gm|"[^"]+") )?(.*)$/s.exec(text);
    const player = [...this.#objects.values()].find(({ values }) => `"${values._displayname}"` === name);
    const prose = html.replace(TAGS, "");
    if (/\[\[|[@%&]\{|\n/.test(text)) this.faults.push(`Roll20 would evaluate this: ${text}`);
    if (/[<>*`]|\]\(|\?\{/.test(prose)) this.faults.push(`Unescaped markup: ${prose}`);
    if (!html.startsWith("<div") || (name && name !== "gm" && !player))
      this.faults.push(`Misaddressed: ${text}`);
    if (prose.length > LONGEST_MESSAGE || (text.length > LONGEST_MESSAGE && !text.includes("roll20/#"))) {
      this.faults.push(`A message of ${text.length} characters`);
    }
    const message = { to: name ? (player?.id ?? GM) : null, html, archived: !options?.noarchive };
    this.messages.push(message);
    this.emit("message", message);
    // A script hears its own messages.
    queueMicrotask(() => this.#fire("chat:message", { playerid: "API", type: "general", content: html }));
  }

  #write(type, values, changes) {
    const isBar = type === "graphic" && Object.keys(changes).every((name) => /^bar\d_value$/.test(name));
    if (type !== "campaign" && !isBar) this.faults.push(`The script may not write that to a ${type}`);
    if (Object.values(changes).some((value) => value == null || Number.isNaN(value))) {
      this.faults.push(`Wrote undefined or NaN: ${Object.keys(changes)}`);
    }
    const known = this.tracker.map((row) => row.id + row.custom);
    for (const row of JSON.parse(changes.turnorder ?? "[]")) {
      const sound = typeof row.id === "string" && row._pageid && row.pr != null;
      if (!sound && !known.includes(row.id + row.custom)) this.faults.push(`Bad row: ${JSON.stringify(row)}`);
    }
    Object.assign(values, changes);
  }

  #fire(event, ...values) {
    for (const handler of this.#handlers.listeners(event)) this.#uncaught(() => handler(...values));
  }

  #uncaught(run) {
    const disable = (error) => this.faults.push(`Every script is disabled: ${error?.stack}`);
    try {
      Promise.resolve(run()).catch(disable);
    } catch (error) {
      disable(error);
    }
  }
}
