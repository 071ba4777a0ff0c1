// The phone page: draws its table after every exchange with the relay and every tap.

import { patch } from "../dom.js";
import { linkedTable } from "./code-form.js";
import { frame, scene } from "./page/frame.js";
import { phone, wire } from "./page/state.js";
import { poll } from "./polling.js";

// Long enough to miss a second tap, or one that was aimed at the scene before.
const REST = 300;

const root = /** @type {Element} */ (document.getElementById("screen"));
let drawn = "";
let resting = 0;

function draw() {
  const now = scene();
  if (now !== drawn) {
    rest();
    if (now.endsWith("your turn") && navigator.userActivation?.hasBeenActive)
      navigator.vibrate?.([120, 80, 120]);
  }
  drawn = now;
  patch(root, frame());
}

function rest() {
  document.body.classList.add("resting");
  clearTimeout(resting);
  resting = window.setTimeout(() => document.body.classList.remove("resting"), REST);
}

addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("button:not([data-repeats])")) rest();
});

wire(draw, linkedTable ? poll(phone, draw) : draw);
draw();
