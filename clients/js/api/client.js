/** @import * as Api from "../types.js" */

import { fits, plain } from "../objects.js";
import { ProblemError, RoundcallError, TimeoutError, UnreachableError } from "./errors.js";
import { randomId } from "./random.js";

/**
 * As much of `fetch` as the client uses, so that a userscript can bring its own.
 * @typedef {{method: string, headers: Record<string, string>, body?: string, signal: AbortSignal}} Call
 * @typedef {(url: string, call: Call) => Promise<{status: number, text(): Promise<string>}>} Transport
 */

/**
 * @typedef {{srd?: Api.RoundRequest["srd"]}} Edition
 * @typedef {string | Blob | ArrayBuffer | ArrayBufferView} Body
 * @typedef {{path: string, field: string, body?: Body, isRaw?: boolean}} Message Every answer to it has `field`.
 */

const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 2000;
const PROBLEM = {
  status: "number",
  detail: "string",
  errors: [{ pointer: "string", code: "string", detail: "string" }],
};

export class Client {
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
    // An address alone has none of these fields, so every call would go to the default one.
    if (typeof settings === "string")
      throw new RoundcallError("Give the address in an object, as in new Client({ url }).");
    const { url = "http://127.0.0.1:8000", key, timeout = 10_000, retries = 3, fetch } = settings;
    this.#url = url.trim().replace(/\/+$/, "");
    this.#headers = authorization(key?.trim());
    this.#timeout = timeout;
    this.#retries = retries;
    this.#fetch = fetch ?? /** @type {Transport} */ ((address, call) => globalThis.fetch(address, call));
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
    const isRaw =
      typeof content === "string" ||
      content instanceof Blob ||
      content instanceof ArrayBuffer ||
      ArrayBuffer.isView(content);
    const body = isRaw ? /** @type {Body} */ (content) : JSON.stringify(content);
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
        const { status, text } = await this.exchange(message.path, callFor(message));
        return read(status, await text(), message.field, this.#url);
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
    // The timer rejects by itself, as a borrowed transport may ignore the signal.
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new TimeoutError(`Roundcall at ${this.#url} did not answer in ${this.#timeout / 1000} s.`));
        abort.abort();
      }, this.#timeout);
      this.#fetchWhole(path, { ...call, headers, signal: abort.signal })
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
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
}

/**
 * @param {Message} message
 * @returns {Omit<Call, "signal">}
 */
function callFor({ body, isRaw }) {
  if (body === undefined) return { method: "GET", headers: {} };
  const headers = { "Content-Type": isRaw ? "application/octet-stream" : "application/json" };
  // The body is a text, unless `imports` was given a file or bytes.
  return { method: "POST", headers, body: /** @type {string} */ (body) };
}

/** @param {Record<string, string | number | undefined>} fields */
function query(fields) {
  const pairs = Object.entries(fields).flatMap(([name, value]) =>
    value ? `${name}=${encodeURIComponent(value)}` : [],
  );
  return pairs.length ? `?${pairs.join("&")}` : "";
}

/**
 * @param {string | undefined} key
 * @returns {Record<string, string>}
 */
function authorization(key) {
  if (!key) return {};
  // `fetch` would refuse the header with an error that looks like a network failure.
  if (/[^ -~]/.test(key)) throw new RoundcallError("The API key has a character that no key can have.");
  return { Authorization: `Bearer ${key}` };
}

/**
 * Draws the seed here, so that a retry is the same round. A round already under way, or the players'
 * view of one, needs the seed it began with: the service says so if that is missing.
 * @param {Api.RoundRequest} request
 * @returns {Api.RoundRequest}
 */
function seeded(request) {
  if (request.seed != null || request.events?.length || plain(String(request.view)) === "players")
    return request;
  return { ...request, seed: randomId() };
}

/**
 * @param {number} status
 * @param {string} text
 * @param {string} field
 * @param {string} url
 */
function read(status, text, field, url) {
  let answer;
  try {
    answer = JSON.parse(text);
  } catch {
    // A proxy's error page, or another site: reported below.
  }
  if (status === 200 && fits(answer, { [field]: field === "status" ? "string" : {} })) return answer;
  if (fits(answer, PROBLEM) && answer.errors.length) throw new ProblemError(answer);
  const detail = PROXY_REFUSALS[status];
  if (!detail) throw new UnreachableError(`What answered at ${url} is not Roundcall (HTTP ${status}).`);
  const errors = [{ pointer: "", code: "refused_by_proxy", detail, combatant: null }];
  throw new ProblemError({ type: "about:blank", title: "Refused by the proxy", status, detail, errors });
}

/** @type {Record<number, string>} What a proxy in front of the service refuses in its own words. */
const PROXY_REFUSALS = {
  413: "The request is larger than the host allows.",
  429: "The host has had too many requests. Wait a moment and try again.",
};
