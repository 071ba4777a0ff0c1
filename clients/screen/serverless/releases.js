// Keeps the whole release in the browser's cache, for play offline. offline.js serves the oldest that is kept,
// so a newer one comes into use only when the older is deleted.

/** @typedef {{release: string, files: Record<string, string>}} Listing Each file's name, with its digest. */
import { button } from "../controls/controls.js";
import { h } from "../dom.js";
import { page } from "../store/page.js";
import { fight, round } from "../store/store.js";

const FOLDER = new URL(".", location.href).href;

/** The caches of the release in use, and of a newer one that is whole. */
const kept = { own: "", newer: "" };

/**
 * Looks for the latest release now, and whenever the page is shown again.
 * @param {string} release This page's own.
 * @param {() => void} onChecked
 */
export function keepForOffline(release, onChecked) {
  if (kept.own || !navigator.serviceWorker) return;
  kept.own = cacheName(release);
  const check = () => keepLatest().then(onChecked);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  check();
}

/** The offer to update, which is made only between fights. */
export function updateOffer() {
  const isBetweenFights = page.unreadable || (page.open && !fight().called && round() === 1);
  return (
    kept.newer &&
    isBetweenFights &&
    h(
      "div.alert.mild",
      {},
      h("p", { role: "status" }, "A new release of Roundcall is ready. Your fights and your library stay."),
      button("Update now", update),
    )
  );
}

/** A browser that allows no cache, or is offline, goes on with what it has. */
async function keepLatest() {
  try {
    await navigator.serviceWorker.register("offline.js");
    await navigator.locks.request(FOLDER, downloadLatest);
  } catch (error) {
    console.warn("Roundcall could not check for its latest release.", error);
  }
  await navigator.serviceWorker.ready;
  const whole = await wholeCaches();
  kept.newer = whole.slice(whole.indexOf(kept.own) + 1).at(-1) ?? "";
  if (whole.length) document.documentElement.dataset.offline = "ready";
}

async function downloadLatest() {
  /** @type {Listing} */
  const { release, files } = await (await fetch("release.json", { cache: "no-store" })).json();
  const latest = cacheName(release);
  const cache = await caches.open(latest);
  if (!(await cache.keys()).length) {
    // addAll keeps every file or none. The digests refuse a folder that is half uploaded.
    const wanted = Object.entries(files);
    await cache.addAll(
      wanted.map(([name, integrity]) => new Request(name, { integrity, cache: "no-cache" })),
    );
  }
  await deleteAllBut(kept.own, latest);
}

/** Every window of this page reloads, so that none runs half of each release. */
async function update() {
  await deleteAllBut(kept.newer);
  (await navigator.serviceWorker.ready).active?.postMessage("reload");
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(cacheName("")));
}

async function wholeCaches() {
  const names = await ownCaches();
  const pages = await Promise.all(
    names.map((cacheName) => caches.match("index.html", { cacheName, ignoreVary: true })),
  );
  return names.filter((_, index) => pages[index]);
}

/** @param {string[]} wanted */
async function deleteAllBut(...wanted) {
  for (const name of await ownCaches()) if (!wanted.includes(name)) await caches.delete(name);
}

/** @param {string} release */
function cacheName(release) {
  return `roundcall ${FOLDER} ${release}`;
}
