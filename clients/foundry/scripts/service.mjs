// The only file that reaches the service. It is used in a GM's browser alone: players ask through the GM's.

import { Engine } from "../../js/api/engine.js";
import { Client } from "../../js/roundcall.js";
import { ModuleError } from "./text.mjs";

const PROBE_TIMEOUT = 3000;

const engine = new Engine(new URL("../../engine/worker.js", import.meta.url));

/**
 * The service that this copy of the module came from, and whether it carries the service's code itself.
 * @returns {{service?: string, engine?: boolean}}
 */
export function manifestFlags() {
  return /** @type {any} */ (game.modules.get("roundcall"))?.flags?.roundcall ?? {};
}

/**
 * @param {string} [url] Empty for the module's own engine.
 * @param {string} [key]
 */
export function service(
  url = game.settings.get("roundcall", "address"),
  key = game.settings.get("roundcall", "key"),
) {
  if (!url && manifestFlags().engine) return new Client(engine.settings);
  if (!url) throw new ModuleError("Error.NotConnected");
  // One quick second try covers a restart; past that, a waiting table would rather be told.
  return new Client({ url, key, retries: 1 });
}

/**
 * Whether anything is at this address. The call asks to read nothing, so CORS does not stop it.
 * @param {string} url
 */
export function isAnswering(url) {
  const call = { mode: /** @type {const} */ ("no-cors"), signal: AbortSignal.timeout(PROBE_TIMEOUT) };
  return fetch(`${url.replace(/\/+$/, "")}/healthz`, call).then(Boolean, () => false);
}
