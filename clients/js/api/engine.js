// The service in a worker, behind the Client's `fetch` setting. `make dist` builds the worker.

/** @import { Transport } from "./client.js" */
import { UnreachableError } from "./errors.js";

/**
 * @typedef {keyof typeof CAUSES} Cause
 * @typedef {{id: number, method: string, target: string, body?: BodyInit}} Call
 * @typedef {{type: "progress", fraction?: number} | {type: "ready"} | {type: "failed", cause: Cause}
 *   | {type: "answer", id: number, status: number, text: string}} Report
 * @typedef {{resolve: (answer: Awaited<ReturnType<Transport>>) => void, reject: (error: Error) => void}} Waiting
 */

const CAUSES = {
  blocked: "This browser has WebAssembly switched off, and Roundcall needs it to work without a service.",
  download:
    "Roundcall's rules could not be downloaded. Either your connection failed, or the site lacks a file.",
  crashed: "Roundcall's rules stopped working in this browser.",
};

const LONGEST_SILENCE = 60_000;
const ADDRESS = "engine:";

/** It starts on first use, and again on the first use after a failure. */
export class Engine {
  #script;
  #onProgress;
  /** @type {Promise<Worker> | undefined} */
  #started;
  /** @type {Map<number, Waiting>} */
  #waiting = new Map();
  #calls = 0;

  /**
   * @param {URL} script The worker's.
   * @param {(fraction: number | undefined) => void} [onProgress] How much is downloaded, if that is known.
   */
  constructor(script, onProgress) {
    this.#script = script;
    this.#onProgress = onProgress;
  }

  /** For a Client. A call may wait for a slow download; the engine itself gives up on one that stalls. */
  get settings() {
    return { url: ADDRESS, fetch: this.fetch, timeout: 3_600_000, retries: 0 };
  }

  /** Resolves once it answers. It rejects with an error whose message is fit to show a GM. */
  start() {
    this.#started ??= this.#launch();
    return this.#started;
  }

  /** @type {Transport} */
  fetch = async (url, { method, body }) => {
    const worker = await this.start();
    const id = this.#calls++;
    worker.postMessage(/** @satisfies {Call} */ ({ id, method, target: url.slice(ADDRESS.length), body }));
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  };

  /** @returns {Promise<Worker>} */
  #launch() {
    return new Promise((resolve, reject) => {
      const worker = new Worker(onThisOrigin(this.#script), { type: "module" });
      /** @param {Cause} cause */
      const fail = (cause) => {
        const error = new UnreachableError(CAUSES[cause]);
        clearTimeout(silence);
        worker.terminate();
        this.#started = undefined;
        for (const call of this.#waiting.values()) call.reject(error);
        this.#waiting.clear();
        reject(error);
      };
      let silence = setTimeout(fail, LONGEST_SILENCE, "download");
      worker.onerror = () => fail("download");
      worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
        clearTimeout(silence);
        if (data.type === "progress") {
          silence = setTimeout(fail, LONGEST_SILENCE, data.fraction === 1 ? "crashed" : "download");
          this.#onProgress?.(data.fraction);
        } else if (data.type === "ready") resolve(worker);
        else if (data.type === "failed") fail(data.cause);
        else {
          this.#waiting.get(data.id)?.resolve({ status: data.status, text: async () => data.text });
          this.#waiting.delete(data.id);
        }
      };
    });
  }
}

/**
 * A worker must start from the page's own origin, and a Foundry host may keep modules on another.
 * @param {URL} script
 */
function onThisOrigin(script) {
  if (script.origin === location.origin) return script;
  return URL.createObjectURL(new Blob([`import ${JSON.stringify(script)};`], { type: "text/javascript" }));
}
