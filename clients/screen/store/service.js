// What answers the screen: the service that served this page, or on a static host the engine.
// The key is kept apart from the fight, so that no export holds it.

/** @typedef {NonNullable<ConstructorParameters<typeof Client>[0]>} Settings */
import { Client } from "../../js/roundcall.js";
import { kept } from "./storage.js";

const KEY = "roundcall.key";
const ADDRESS = "roundcall.service";

let address = new URL(".", location.href).href;
let key = kept.read(KEY);

/** The service that served this page, or that the GM has named. */
export let service = clientOf(address, key);
export let client = service;
/** Whether a service gave this page. If not, the GM names one for phones. */
export let isServed = true;

export function apiKey() {
  return key;
}

/** The service's address, which ends in a slash. It is empty on a static host until the GM names one. */
export function serviceUrl() {
  return isServed ? address : (kept.read(ADDRESS) ?? address);
}

/**
 * For a page on a static host, before its first call.
 * @param {Settings} settings
 * @param {string} usualService
 */
export function useEngine(settings, usualService = "") {
  address = usualService;
  isServed = false;
  client = new Client(settings);
}

/**
 * Keeps the address and the key only if the service takes them.
 * @param {string} url
 * @param {string} typedKey
 */
export async function useService(url, typedKey) {
  const named = clientOf(url, typedKey);
  await named.rulesets();
  [address, key, service] = [url, typedKey, named];
  kept.write(KEY, key);
  if (isServed) client = named;
  else kept.write(ADDRESS, url);
}

/**
 * @param {string} url
 * @param {string | undefined} key
 */
function clientOf(url, key) {
  return new Client({ url, key, retries: 1 });
}
