// When the GM's page is drawn. One click brings several changes, as its answer, menus and odds come in, so they
// wait for the next frame and are drawn together.

import { patch } from "./dom.js";
import { afterDrawing, page, watch } from "./store/page.js";
import { store } from "./store/store.js";
import { frame } from "./views/frame.js";
import { followPlay } from "./views/scrolling.js";

/** What these change is drawn at once, so that the next key finds the focus where it belongs. */
const INPUTS = ["click", "keydown", "input", "change", "submit"];

const root = /** @type {Element} */ (document.getElementById("screen"));

export function keepDrawn() {
  watch(() => {
    if (page.stale) requestAnimationFrame(draw);
    markBusy();
  });
  for (const type of INPUTS) window.addEventListener(type, draw);
}

function draw() {
  if (!page.stale) return;
  page.stale = false;
  // Another tab's fight has no answer at first. The old drawing stays until it has.
  if (!page.open || store.state.ruleset) {
    patch(root, frame());
    followPlay();
    for (const work of afterDrawing.splice(0)) work();
  }
  markBusy();
}

function markBusy() {
  root.setAttribute("aria-busy", String(page.stale || page.busy + store.state.waiting > 0));
}
