// The GM's page on a static host. It runs before gm.js, and has the engine answer the screen's calls.

/** @import { Transport } from "../../js/api/client.js" */
/** @import { Child } from "../dom.js" */
import { Engine } from "../../js/api/engine.js";
import { UnreachableError } from "../../js/api/errors.js";
import { button } from "../controls/controls.js";
import { h, patch } from "../dom.js";
import { redraw, watch } from "../store/page.js";
import { service, useEngine } from "../store/service.js";
import { askForService } from "./address.js";
import { keepForOffline, updateOffer } from "./releases.js";

const place = /** @type {HTMLElement} */ (document.getElementById("serverless"));
const engine = new Engine(new URL("../../engine/worker.js", import.meta.url), showProgress);

/** @type {Child} */
let banner;
/** @type {Promise<Transport> | undefined} */
let chosen;

useEngine({ ...engine.settings, fetch: send }, place.dataset.service);
watch(draw);

/** @type {Transport} */
async function send(url, call) {
  chosen ??= new Promise(choose);
  const transport = chosen;
  try {
    return await (await transport)(url, call);
  } catch (error) {
    if (chosen === transport) chosen = undefined;
    throw error;
  }
}

/**
 * Starts the engine. If that fails, calls wait until it starts after all or the GM names a service.
 * @param {(transport: Transport) => void} use
 */
async function choose(use) {
  /** @param {Transport} transport */
  const finish = (transport) => {
    showBanner(undefined);
    use(transport);
    keepForOffline(place.dataset.release ?? "", draw);
  };
  redraw();
  showProgress(0);
  try {
    await engine.start();
    finish(engine.fetch);
  } catch (error) {
    if (!(error instanceof UnreachableError)) throw error;
    const why = "A Roundcall service can work out the rounds in place of this browser.";
    showBanner(
      h(
        "div.alert",
        {},
        h("p", { role: "alert" }, `${error.message} Your fights and your library are safe.`),
        button("Try again", () => choose(use)),
        button("Use a service…", () => askForService(why, () => finish(toService))),
      ),
    );
  }
}

/** @type {Transport} */
function toService(url, call) {
  return service.exchange(url.slice(engine.settings.url.length), call);
}

/** @param {number | undefined} fraction */
function showProgress(fraction) {
  const words = fraction === 1 ? "Starting Roundcall…" : "Loading Roundcall…";
  const value = fraction === 1 ? undefined : fraction;
  showBanner(
    h("div.alert.mild", {}, h("p", { role: "status" }, words), h("progress", { value, "aria-label": words })),
  );
}

/** @param {Child} content */
function showBanner(content) {
  banner = content;
  draw();
}

function draw() {
  patch(place, banner ?? updateOffer());
}
