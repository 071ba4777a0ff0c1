// Roundcall 1.2.0, MIT licence. Built by clients/roll20/build.mjs: edit the sources.
"use strict";
(() => {
  // ../js/objects.js
  function filtered(entry, wanted) {
    const kept = Object.entries(entry).filter(([field, value]) => wanted(field, value));
    return (
      /** @type {Entry} */
      Object.fromEntries(kept)
    );
  }
  function without(entry, fields) {
    return filtered(entry, (field) => !fields.includes(field));
  }
  function only(entry, fields) {
    return filtered(entry, (field) => fields.includes(field));
  }
  function plain(keyword) {
    return keyword.toLowerCase().replace(/[\s\-‐‑–_'’]/g, "");
  }
  function fits(value, shape) {
    if (typeof shape === "string") return typeof value === shape;
    if (Array.isArray(shape)) return Array.isArray(value) && value.every((each) => fits(each, shape[0]));
    if (typeof value !== "object" || value === null) return false;
    return Object.entries(shape).every(([field, part]) => {
      const inner = value[field.replace("?", "")];
      return field.endsWith("?") && inner === void 0 || fits(inner, part);
    });
  }

  // ../js/api/errors.js
  var RoundcallError = class extends Error {
    /** @override */
    name = "RoundcallError";
  };
  var ProblemError = class extends RoundcallError {
    /** @override */
    name = "ProblemError";
    /** @param {Problem} problem */
    constructor(problem) {
      super(problem.detail);
      this.status = problem.status;
      this.problem = problem;
      this.errors = problem.errors;
    }
  };
  var UnreachableError = class extends RoundcallError {
    /** @override */
    name = "UnreachableError";
  };
  var TimeoutError = class extends RoundcallError {
    /** @override */
    name = "TimeoutError";
  };

  // ../js/api/random.js
  function randomId() {
    return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(36)).join("");
  }

  // ../js/api/client.js
  var FIRST_PAUSE = 250;
  var LONGEST_PAUSE = 2e3;
  var PROBLEM = {
    status: "number",
    detail: "string",
    errors: [{ pointer: "string", code: "string", detail: "string" }]
  };
  var Client = class {
    #url;
    #headers;
    #timeout;
    #retries;
    #fetch;
    /**
     * @param {object} [settings]
     * @param {string} [settings.url] Where the service is.
     * @param {string} [settings.key] The API key, if the service wants one.
     * @param {number} [settings.timeout] Milliseconds to wait for one answer.
     * @param {number} [settings.retries] Further tries when the service is unreachable.
     * @param {Transport} [settings.fetch]
     */
    constructor(settings = {}) {
      if (typeof settings === "string")
        throw new RoundcallError("Give the address in an object, as in new Client({ url }).");
      const { url = "http://127.0.0.1:8000", key: key2, timeout = 1e4, retries = 3, fetch: fetch2 } = settings;
      this.#url = url.trim().replace(/\/+$/, "");
      this.#headers = authorization(key2?.trim());
      this.#timeout = timeout;
      this.#retries = retries;
      this.#fetch = fetch2 ?? /** @type {Transport} */
      ((address, call) => globalThis.fetch(address, call));
    }
    /** @returns {Promise<{status: string}>} */
    health() {
      return this.#call("/healthz", "status");
    }
    /** @returns {Promise<Api.Ruleset[]>} The first is the default. */
    async rulesets() {
      return (await this.#call("/v1/rulesets", "rulesets")).rulesets;
    }
    /**
     * One rule set's entry, with its definition. A table's own definition is checked.
     * @param {Api.RoundRequest["ruleset"]} ruleset An id or a definition.
     * @returns {Promise<Api.DefinedRuleset>}
     */
    ruleset(ruleset) {
      if (typeof ruleset !== "string") return this.#call("/v1/rulesets", "definition", ruleset);
      return this.#call(`/v1/rulesets/${encodeURIComponent(ruleset)}`, "definition");
    }
    /**
     * @param {string} [q]
     * @param {Edition} [edition]
     * @returns {Promise<Api.Weapons["weapons"]>}
     */
    weapons(q, edition) {
      return this.#search("weapons", q, edition);
    }
    /**
     * @param {string} [q]
     * @param {Edition} [edition]
     * @returns {Promise<Api.Spells["spells"]>}
     */
    spells(q, edition) {
      return this.#search("spells", q, edition);
    }
    /**
     * @param {string} [q]
     * @param {Edition} [edition]
     * @returns {Promise<Api.Monsters["monsters"]>}
     */
    monsters(q, edition) {
      return this.#search("monsters", q, edition);
    }
    /**
     * @param {string} name
     * @param {Edition} [edition]
     * @returns {Promise<Api.Monster>}
     */
    monster(name, edition) {
      return this.#call(`/v1/monsters/${encodeURIComponent(name)}${query({ srd: edition?.srd })}`, "combatant");
    }
    /**
     * @param {unknown} statblock As dnd5eapi or Open5e serve it.
     * @param {Edition} [edition]
     * @returns {Promise<Api.Monster>}
     */
    statblock(statblock, edition) {
      return this.#call(`/v1/statblocks${query({ srd: edition?.srd })}`, "combatant", statblock);
    }
    /**
     * Reads creatures from a file or a pasted text.
     * @param {unknown} content A text, a file or its bytes, or parsed JSON.
     * @param {Edition & {start?: number}} [which] `start` skips that many, to page through a large file.
     * @returns {Promise<Api.Imports>}
     */
    imports(content, { srd, start } = {}) {
      const isRaw = typeof content === "string" || content instanceof Blob || content instanceof ArrayBuffer || ArrayBuffer.isView(content);
      const body = isRaw ? (
        /** @type {Body} */
        content
      ) : JSON.stringify(content);
      return this.#send({ path: `/v1/imports${query({ srd, start })}`, field: "creatures", body, isRaw });
    }
    /**
     * @param {Api.MenusRequest} request
     * @returns {Promise<Api.Menus>}
     */
    menus(request) {
      return this.#call("/v1/menus", "menus", request);
    }
    /**
     * @param {Api.RestRequest} request
     * @returns {Promise<Api.Rest>}
     */
    rest(request) {
      return this.#call("/v1/rests", "combatants", request);
    }
    /**
     * @param {Api.RoundRequest} request
     * @returns {Promise<Api.Round>}
     */
    round(request) {
      return this.#call("/v1/rounds", "order", seeded(request));
    }
    /**
     * @param {Api.OddsRequest} request
     * @returns {Promise<Api.Odds>}
     */
    odds(request) {
      return this.#call("/v1/odds", "alternatives", request);
    }
    /**
     * @param {string} list
     * @param {string} [q]
     * @param {Edition} [edition]
     */
    async #search(list, q, edition) {
      return (await this.#call(`/v1/${list}${query({ q, srd: edition?.srd })}`, list))[list];
    }
    /**
     * @param {string} path
     * @param {string} field
     * @param {unknown} [content]
     */
    #call(path, field, content) {
      return this.#send({ path, field, body: JSON.stringify(content) });
    }
    /**
     * Tries again while the service is unreachable. No route changes anything, so that is always safe.
     * @param {Message} message
     * @returns {Promise<any>}
     */
    async #send(message) {
      for (let tries = 0; ; tries++) {
        try {
          const { status: status2, text } = await this.exchange(message.path, callFor(message));
          return read(status2, await text(), message.field, this.#url);
        } catch (error) {
          if (!(error instanceof UnreachableError) || tries >= this.#retries) throw error;
        }
        await new Promise((resume) => setTimeout(resume, Math.min(FIRST_PAUSE * 2 ** tries, LONGEST_PAUSE)));
      }
    }
    /**
     * One try at a call, with this client's address, key and timeout. Another client's `fetch` may use it.
     * @param {string} path
     * @param {Omit<Call, "signal">} call
     * @returns {ReturnType<Transport>}
     */
    exchange(path, call) {
      const abort = new AbortController();
      const headers = { ...call.headers, ...this.#headers };
      return new Promise((resolve, reject) => {
        const timer = setTimeout(() => {
          reject(new TimeoutError(`Roundcall at ${this.#url} did not answer in ${this.#timeout / 1e3} s.`));
          abort.abort();
        }, this.#timeout);
        this.#fetchWhole(path, { ...call, headers, signal: abort.signal }).then(resolve, reject).finally(() => clearTimeout(timer));
      });
    }
    /**
     * @param {string} path
     * @param {Call} call
     */
    async #fetchWhole(path, call) {
      try {
        const response = await this.#fetch(this.#url + path, call);
        const text = await response.text();
        return { status: response.status, text: async () => text };
      } catch (cause) {
        if (cause instanceof RoundcallError) throw cause;
        throw new UnreachableError(`Roundcall cannot be reached at ${this.#url}. Is it running?`, { cause });
      }
    }
  };
  function callFor({ body, isRaw }) {
    if (body === void 0) return { method: "GET", headers: {} };
    const headers = { "Content-Type": isRaw ? "application/octet-stream" : "application/json" };
    return { method: "POST", headers, body: (
      /** @type {string} */
      body
    ) };
  }
  function query(fields) {
    const pairs = Object.entries(fields).flatMap(
      ([name, value]) => value ? `${name}=${encodeURIComponent(value)}` : []
    );
    return pairs.length ? `?${pairs.join("&")}` : "";
  }
  function authorization(key2) {
    if (!key2) return {};
    if (/[^ -~]/.test(key2)) throw new RoundcallError("The API key has a character that no key can have.");
    return { Authorization: `Bearer ${key2}` };
  }
  function seeded(request) {
    if (request.seed != null || request.events?.length || plain(String(request.view)) === "players")
      return request;
    return { ...request, seed: randomId() };
  }
  function read(status2, text, field, url) {
    let answer;
    try {
      answer = JSON.parse(text);
    } catch {
    }
    if (status2 === 200 && fits(answer, { [field]: field === "status" ? "string" : {} })) return answer;
    if (fits(answer, PROBLEM) && answer.errors.length) throw new ProblemError(answer);
    const detail = PROXY_REFUSALS[status2];
    if (!detail) throw new UnreachableError(`What answered at ${url} is not Roundcall (HTTP ${status2}).`);
    const errors = [{ pointer: "", code: "refused_by_proxy", detail, combatant: null }];
    throw new ProblemError({ type: "about:blank", title: "Refused by the proxy", status: status2, detail, errors });
  }
  var PROXY_REFUSALS = {
    413: "The request is larger than the host allows.",
    429: "The host has had too many requests. Wait a moment and try again."
  };

  // compression.js
  var SHORTEST = 4;
  var LONGEST = SHORTEST + 127;
  var FARTHEST = 65535;
  var MOST_TRIES = 16;
  function compress(text, known) {
    const all = known + text;
    const places = /* @__PURE__ */ new Map();
    const bytes = [];
    for (let at = 0, next = known.length; at < all.length; at++) {
      const start = all.slice(at, at + SHORTEST);
      const earlier = places.get(start) ?? [];
      if (at === next) {
        const { length, back } = longestRepeat(all, at, earlier);
        bytes.push(...length ? [128 + length - SHORTEST, back >> 8, back & 255] : [all.charCodeAt(at)]);
        next += length || 1;
      }
      if (earlier.push(at) > MOST_TRIES) earlier.shift();
      places.set(start, earlier);
    }
    return bytes;
  }
  function expand(bytes, known) {
    const all = [...known];
    for (let at = 0; at < bytes.length; at++) {
      if (bytes[at] < 128) {
        all.push(String.fromCharCode(bytes[at]));
        continue;
      }
      const length = bytes[at] - 128 + SHORTEST;
      const back = bytes[++at] << 8 | bytes[++at];
      for (let count = 0; count < length; count++) all.push(all[all.length - back]);
    }
    return all.slice(known.length).join("");
  }
  function longestRepeat(all, at, earlier) {
    let best = { length: 0, back: 0 };
    for (const from of earlier) {
      if (at - from > FARTHEST) continue;
      let length = SHORTEST;
      while (length < LONGEST && all[from + length] === all[at + length]) length++;
      if (length > best.length) best = { length, back: at - from };
    }
    return best;
  }

  // frames.js
  var PROTOCOL = 3;
  var MISMATCH = "The Mod script and the relay are from different releases of Roundcall. Install both again, and reload the game.";
  var FRAME_SIZE = 4e3;
  var SMALL_FRAME_SIZE = 900;
  var ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  var FRAME = /ROUNDCALL2:([a-z0-9]{8,40}):([a-f0-9]{1,8}):(\d{1,3}):(\d{1,3}):([\w-]{1,4000}):END/g;
  var MOST_FRAMES = 999;
  var MOST_REMEMBERED = 100;
  function toFrames(nonce, value, { size = FRAME_SIZE, known = null } = {}) {
    const whole = regroup(compress(ascii(value), ascii(known)), 8, 6).map((digit) => ALPHABET[digit]).join("");
    const count = Math.ceil(whole.length / size);
    if (count > MOST_FRAMES) throw new RangeError("That is too much to send through Roll20's chat.");
    const sum = checksum(whole);
    return Array.from({ length: count }, (_, index) => {
      const payload = whole.slice(index * size, (index + 1) * size);
      return `ROUNDCALL2:${nonce}:${sum}:${index + 1}:${count}:${payload}:END`;
    });
  }
  function framesIn(text) {
    return [...text.matchAll(FRAME)].map(([, nonce, sum, number, count, payload]) => ({
      nonce,
      sum,
      number: +number,
      count: +count,
      payload
    })).filter(({ number, count }) => number >= 1 && number <= count);
  }
  function isForeignFrame(text) {
    return /^ROUNDCALL(?!2:)\d+:/.test(text);
  }
  var Inbox = class {
    /** @type {Map<string, Map<number, string> | "delivered">} */
    messages = /* @__PURE__ */ new Map();
    /**
     * @param {Frame} frame
     * @param {unknown} [known] As given to `toFrames`.
     * @returns {{value: any} | "damaged" | undefined} The value only once: with its last missing frame.
     */
    add({ nonce, sum, number, count, payload }, known = null) {
      const key2 = `${nonce}:${sum}:${count}`;
      const parts = this.messages.get(key2) ?? /* @__PURE__ */ new Map();
      if (parts === "delivered") return void 0;
      this.messages.set(key2, parts.set(number, payload));
      if (this.messages.size > MOST_REMEMBERED) this.messages.delete([...this.messages.keys()][0]);
      if (parts.size < count) return void 0;
      const whole = Array.from({ length: count }, (_, index) => parts.get(index + 1)).join("");
      this.messages.delete(key2);
      if (checksum(whole) !== sum) return "damaged";
      const digits = Array.from(whole, (digit) => ALPHABET.indexOf(digit));
      const bytes = regroup(digits, 6, 8).slice(0, Math.floor(digits.length * 6 / 8));
      try {
        const value = JSON.parse(expand(bytes, ascii(known)));
        this.messages.set(key2, "delivered");
        return { value };
      } catch {
        return "damaged";
      }
    }
  };
  function ascii(value) {
    return JSON.stringify(value).replace(
      /[^ -~]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`
    );
  }
  function regroup(groups, from, to) {
    const regrouped = [];
    let bits = 0;
    let held = 0;
    for (const group of groups) {
      bits = bits << from | group;
      for (held += from; held >= to; held -= to) regrouped.push(bits >> held - to & (1 << to) - 1);
    }
    if (held) regrouped.push(bits << to - held & (1 << to) - 1);
    return regrouped;
  }
  function checksum(text) {
    let hash = 2166136261;
    for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 16777619);
    return (hash >>> 0).toString(16);
  }

  // ../js/api/requests.js
  function withEvent(request, event) {
    return { ...request, events: [...request.events ?? [], event] };
  }

  // relay/service-calls.js
  var UNNAMED = "Unknown creature";
  var SHEET_LISTS = ["choices", "weapons", "spells", "features"];
  function answerCall(client, call) {
    switch (call.kind) {
      case "lookup":
        return lookUp(client, call);
      case "fight":
        return answerFight(client, call);
      case "round":
        return client.round(call.request);
    }
  }
  async function findMonster(client, name, srd) {
    try {
      return await client.monster(name, { srd });
    } catch (error) {
      if (error instanceof ProblemError && error.status === 404) return null;
      throw error;
    }
  }
  function withoutNames(request, ids) {
    const combatants = request.combatants.map(
      (each) => ids.includes(each.id) ? { ...each, name: UNNAMED } : each
    );
    return { ...request, combatants };
  }
  async function lookUp(client, { ruleset: wanted, srd, monsters: names, known }) {
    const [rulesets, weapons] = await Promise.all([client.rulesets(), client.weapons("", { srd })]);
    const entry = wanted instanceof Object ? await client.ruleset(wanted) : rulesets.find(({ id }) => id === wanted) ?? rulesets[0];
    const monsters = [];
    for (const asked of names) {
      const found = (await findMonster(client, asked, srd))?.combatant;
      const { monster: name = asked, size, abilities, at_zero } = found ?? {};
      const monster = found && { name, size, dex: abilities?.dex, at_zero };
      monsters.push({ asked, monster: monster ?? null });
    }
    const menu = (
      /** @type {Api.Ruleset["menu"]} */
      entry.menu.map((each) => only(each, ["id", "label"]))
    );
    const catalogue = {
      rulesets: rulesets.map(({ id, name }) => ({ id, name })),
      ruleset: { ...without(entry, ["definition"]), rules: [], menu },
      weapons: weapons.map(({ name }) => name)
    };
    return { catalogue: unlessKnown(catalogue, known), monsters };
  }
  async function answerFight(client, call) {
    const combatants = call.request.combatants.map((each) => ({ ...each, ...call.sheets[each.id] }));
    const gm = await client.round({ ...call.request, combatants, view: call.unnamed.length ? "gm" : "both" });
    const { refitted, events = call.request.events } = gm;
    const mended = (
      /** @type {Partial<Api.RoundRequest>} */
      { ...refitted, events }
    );
    const request = { ...without(call.request, ["refit", "done"]), combatants, ...mended };
    const round = await forChat(client, request, gm, call);
    if (!call.menus) return { round };
    const { known } = call.menus;
    const { general, fields, menus } = await client.menus(without(request, ["include"]));
    const own = menus.map(({ combatants: combatants2, ...menu }) => ({ combatants: combatants2, menu: unlessKnown(menu, known) }));
    return { round, menus: { general: unlessKnown(general, known), fields: unlessKnown(fields, known), own } };
  }
  async function forChat(client, request, gm, { unnamed, opening }) {
    const players = gm.players ?? await client.round({ ...withoutNames(request, unnamed), view: "players" });
    const last = gm.order.findLast(({ status: status2 }) => status2 === "pending");
    const { next } = last && gm.next ? await client.round(withEvent(request, { type: "advance", after: last.id })) : gm;
    return (
      /** @type {Answer} */
      {
        ...gm,
        order: gm.order.map((step) => without(step, ["reasons"])),
        next: next && { ...next, combatants: next.combatants.map((each) => without(each, SHEET_LISTS)) },
        opening: opening && next?.combatants.length ? (await client.round(next)).creatures : void 0,
        players: { ...players, order: players.order.map((step) => without(step, ["reasons"])) }
      }
    );
  }
  function unlessKnown(part, known) {
    const sum = checksum(JSON.stringify(part));
    return known.includes(sum) ? sum : part;
  }

  // relay/messages.js
  var REQUEST_AT_FAULT = [400, 413, 422];
  async function reply(connect2, { nonce }, message, keyAdvice) {
    let outcome;
    try {
      if (message?.protocol !== PROTOCOL) throw new Error(MISMATCH);
      outcome = { answer: await answerCall(connect2(), message.call) };
    } catch (error) {
      outcome = { failure: failureOf(error, keyAdvice) };
    }
    const size = message?.small ? SMALL_FRAME_SIZE : FRAME_SIZE;
    return {
      outcome,
      frames: toFrames(nonce, { protocol: PROTOCOL, ...outcome }, { size, known: message?.call })
    };
  }
  function failureOf(error, keyAdvice) {
    const message = error instanceof Error ? error.message : String(error);
    if (!(error instanceof ProblemError)) return { message };
    if (REQUEST_AT_FAULT.includes(error.status)) return { message, errors: error.errors };
    return { message: error.status === 401 ? `${message} ${keyAdvice}` : message };
  }

  // relay/page.js
  var KEY_NAME = "roundcall.roll20.key";
  var LARGEST_FILE = 1e5;
  var element = (id) => (
    /** @type {HTMLInputElement} */
    document.getElementById(id)
  );
  var [code, key, status, clipboard] = ["code", "key", "status", "clipboard"].map(element);
  var latest = 0;
  function offerCopy(id, text, where = "Roll20's chat") {
    const button = Object.assign(element(id), { hidden: false, disabled: false });
    button.onclick = () => {
      Object.assign(clipboard, { hidden: false, value: text }).select();
      clipboard.hidden = document.execCommand("copy");
      if (clipboard.hidden) button.focus();
      noteBeside(
        button,
        clipboard.hidden ? `Copied. Paste it into ${where}.` : "Copy the selected text below."
      );
    };
    return button;
  }
  function withdrawCopy(id) {
    element(id).hidden = true;
    noteBeside(element(id), "");
  }
  function noteBeside(button, text) {
    button.parentElement?.querySelector("span[role=status]")?.replaceChildren(text);
  }
  function connect() {
    return new Client({ url: new URL("../..", location.href).href, key: key.value });
  }
  async function readHouseRules() {
    const [file] = element("file").files ?? [];
    withdrawCopy("copy-rules");
    if (!file) return;
    const definition = file.size > LARGEST_FILE ? void 0 : parsed(await file.text());
    element("file").value = "";
    const notRules = `${file.name} is not a house-rules file. Export one from the GM's screen.`;
    const verdict = element("rules-status");
    verdict.textContent = notRules;
    if (definition?.constructor !== Object) return;
    verdict.textContent = "Asking the service\u2026";
    try {
      verdict.textContent = `The rules "${(await connect().ruleset(definition)).name}" are ready.`;
    } catch (error) {
      const { message } = (
        /** @type {Error} */
        error
      );
      const code2 = error instanceof ProblemError && error.status;
      if (code2 === 401) element("by-hand").setAttribute("open", "");
      const advice = code2 === 401 ? " Enter it below, and choose the file again." : "";
      verdict.textContent = code2 === 422 ? `${notRules} The service says: ${message}` : message + advice;
      return;
    }
    const frames = toFrames(Date.now().toString(36), definition, { size: SMALL_FRAME_SIZE });
    offerCopy("copy-rules", frames.map((frame) => `!roundcall house ${frame}`).join("\n")).focus();
  }
  function parsed(text) {
    try {
      return JSON.parse(text);
    } catch {
      return void 0;
    }
  }
  function messageIn(text) {
    const inbox = new Inbox();
    for (const frame of framesIn(text.replace(/\s/g, ""))) {
      const whole = inbox.add(frame);
      if (whole && whole !== "damaged") return { frame, message: whole.value };
    }
    return void 0;
  }
  async function carry() {
    const attempt = ++latest;
    const found = messageIn(code.value);
    withdrawCopy("copy-answer");
    if (!found) {
      status.textContent = isForeignFrame(code.value.trim()) ? MISMATCH : 'That code is not whole. Click "Show the code" in Roll20, and copy all of it here.';
      return;
    }
    status.textContent = "Asking the service\u2026";
    const { outcome, frames } = await reply(connect, found.frame, found.message, "Enter it above.");
    if (attempt !== latest) return;
    if (outcome.failure && !outcome.failure.errors) {
      status.textContent = outcome.failure.message;
      return;
    }
    status.textContent = "The answer is ready.";
    offerCopy("copy-answer", frames.map((frame) => `!roundcall paste ${frame}`).join("\n")).focus();
  }
  function followLink() {
    const fragment = location.hash.slice(1);
    element("install").hidden = element("house-rules").hidden = fragment.startsWith("ROUNDCALL");
    if (!fragment) return;
    element(fragment === "house-rules" ? fragment : "by-hand").setAttribute("open", "");
    if (!fragment.startsWith("ROUNDCALL")) return;
    code.value = fragment.replaceAll(/%3A/gi, ":");
    void carry();
  }
  element("request").addEventListener("submit", (event) => {
    event.preventDefault();
    localStorage.setItem(KEY_NAME, key.value);
    void carry();
  });
  element("file").addEventListener("change", readHouseRules);
  addEventListener("hashchange", followLink);
  key.value = localStorage.getItem(KEY_NAME) ?? "";
  followLink();
  offerCopy("copy-start", "!roundcall start");
  void fetch("Roundcall.js").then(async (response) => {
    offerCopy("copy-script", await response.text(), "the script editor");
  });
})();
