/** @import * as Api from "./types.js" */
import { ProblemError, RoundcallError, TimeoutError, UnreachableError } from "./errors.js";

/**
 * As much of `fetch` as the client uses, so that a userscript can bring its own.
 * @typedef {{method: string, headers: Record<string, string>, body?: string, signal: AbortSignal}} Call
 * @typedef {(url: string, call: Call) => Promise<{status: number, text(): Promise<string>}>} Transport
 */

const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 2000;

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
  constructor({ url = "http://127.0.0.1:8000", key, timeout = 10_000, retries = 3, fetch } = {}) {
    this.#url = url.trim().replace(/\/+$/, "");
    this.#headers = authorization(key?.trim());
    this.#timeout = timeout;
    this.#retries = retries;
    this.#fetch = fetch ?? /** @type {Transport} */ ((address, call) => globalThis.fetch(address, call));
  }

  /** @returns {Promise<{status: string}>} */
  health() {
    return this.#call("/healthz");
  }

  /** @returns {Promise<Api.Ruleset[]>} The first is the default. */
  async rulesets() {
    return (await this.#call("/v1/rulesets")).rulesets;
  }

  /** @param {string} [q] @returns {Promise<Api.Weapons["weapons"]>} */
  weapons(q) {
    return this.#search("weapons", q);
  }

  /** @param {string} [q] @returns {Promise<Api.Spells["spells"]>} */
  spells(q) {
    return this.#search("spells", q);
  }

  /** @param {string} [q] @returns {Promise<Api.Monsters["monsters"]>} */
  monsters(q) {
    return this.#search("monsters", q);
  }

  /** @param {string} name @returns {Promise<Api.Monster>} */
  monster(name) {
    return this.#call(`/v1/monsters/${encodeURIComponent(name)}`);
  }

  /** @param {unknown} statblock As dnd5eapi or Open5e serve it. @returns {Promise<Api.Monster>} */
  statblock(statblock) {
    return this.#call("/v1/statblocks", statblock);
  }

  /** @param {Api.RoundRequest} request @returns {Promise<Api.Round>} */
  round(request) {
    return this.#call("/v1/rounds", seeded(request));
  }

  /** @param {Api.OddsRequest} request @returns {Promise<Api.Odds>} */
  odds(request) {
    return this.#call("/v1/odds", request);
  }

  /** @param {string} list @param {string} [q] */
  async #search(list, q) {
    return (await this.#call(`/v1/${list}${q ? `?q=${encodeURIComponent(q)}` : ""}`))[list];
  }

  /**
   * No route changes anything in the service, so every call is safe to repeat.
   * @param {string} path @param {unknown} [content] @returns {Promise<any>}
   */
  async #call(path, content) {
    const body = JSON.stringify(content);
    for (let tries = 0; ; tries++) {
      try {
        return await this.#callInTime(path, body);
      } catch (error) {
        if (!(error instanceof UnreachableError) || tries >= this.#retries) throw error;
      }
      await new Promise((resume) => setTimeout(resume, Math.min(FIRST_PAUSE * 2 ** tries, LONGEST_PAUSE)));
    }
  }

  /** @param {string} path @param {string | undefined} body */
  #callInTime(path, body) {
    const abort = new AbortController();
    // The timer rejects by itself, as a borrowed transport may ignore the signal.
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new TimeoutError(`Roundcall at ${this.#url} did not answer in ${this.#timeout / 1000} s.`));
        abort.abort();
      }, this.#timeout);
      this.#exchange(path, body, abort.signal)
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  /** @param {string} path @param {string | undefined} body @param {AbortSignal} signal */
  async #exchange(path, body, signal) {
    const call = body
      ? { method: "POST", headers: { ...this.#headers, "Content-Type": "application/json" }, body, signal }
      : { method: "GET", headers: this.#headers, signal };
    let status;
    let text;
    try {
      const response = await this.#fetch(this.#url + path, call);
      status = response.status;
      text = await response.text();
    } catch (cause) {
      throw new UnreachableError(`Roundcall cannot be reached at ${this.#url}. Is it running?`, { cause });
    }
    return read(status, text, this.#url);
  }
}

/** @param {string | undefined} key @returns {Record<string, string>} */
function authorization(key) {
  if (!key) return {};
  // `fetch` would refuse the header with an error that looks like a network failure.
  if (/[^ -~]/.test(key)) throw new RoundcallError("The API key has a character that no key can have.");
  return { Authorization: `Bearer ${key}` };
}

/**
 * Draws the seed here, so that a retry is the same round. A round already under way, or the players'
 * view of one, needs the seed it began with: the service says so if that is missing.
 * @param {Api.RoundRequest} request @returns {Api.RoundRequest}
 */
function seeded(request) {
  if (request.seed != null || request.events?.length || (request.view ?? "gm") !== "gm") return request;
  const words = crypto.getRandomValues(new Uint32Array(4));
  return { ...request, seed: Array.from(words, (word) => word.toString(36)).join("") };
}

/** @param {number} status @param {string} text @param {string} url */
function read(status, text, url) {
  let answer;
  try {
    answer = JSON.parse(text);
  } catch {
    // A proxy's error page, or another site: reported below.
  }
  if (status === 200 && answer instanceof Object) return answer;
  if (Array.isArray(answer?.errors) && typeof answer.detail === "string") throw new ProblemError(answer);
  const detail = PROXY_REFUSALS[status];
  if (!detail) throw new UnreachableError(`What answered at ${url} is not Roundcall (HTTP ${status}).`);
  const errors = [{ pointer: "", code: "refused_by_proxy", detail }];
  throw new ProblemError({ type: "about:blank", title: "Refused by the proxy", status, detail, errors });
}

/** @type {Record<number, string>} What a proxy in front of the service refuses in its own words. */
const PROXY_REFUSALS = {
  413: "The request is larger than the host allows.",
  429: "The host has had too many requests. Wait a moment and try again.",
};
