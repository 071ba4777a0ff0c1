// Controls for a thumb: buttons, sheets that rise from the bottom, and numbers without the keyboard.

/** @import { Child, Props } from "../../dom.js" */
/** @import { Me } from "./state.js" */
import { scoreText } from "../../../js/front-end.js";
import { h } from "../../dom.js";
import { page, show, stage } from "./state.js";

const MOST_FACES = 21;

/**
 * @param {string} look Its classes, such as `primary.wide`.
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Props} [props]
 */
export function tap(look, label, onclick, props) {
  return h(`button.${look}`, { type: "button", onclick: () => void onclick(), ...props }, label);
}

/**
 * @param {string} title
 * @param {(me: Me) => Child} body
 * @param {{anyTime?: boolean}} [how] Without `anyTime`, it closes when the round is called or ends.
 */
export function openSheet(title, body, { anyTime = false } = {}) {
  show({ sheet: { title, body, stage: anyTime ? undefined : stage() } });
}

export function closeSheet() {
  // Closed before it is removed, so that the browser gives the focus back.
  document.querySelector("dialog")?.close();
  show({ sheet: undefined });
}

/** @param {Me} me */
export function sheet(me) {
  if (!page.sheet) return undefined;
  const { title, body } = page.sheet;
  return h(
    "dialog",
    {
      "aria-labelledby": "sheet-title",
      onmount: (/** @type {HTMLDialogElement} */ element) => element.showModal(),
      oncancel: closeSheet,
      onclick: (/** @type {Event} */ { target, currentTarget }) => target === currentTarget && closeSheet(),
    },
    h(
      "div.sheet",
      {},
      h("h2", { id: "sheet-title", tabindex: -1, autofocus: true }, title),
      h("div.scroller", { key: title }, body(me)),
      tap("quiet", "Close", closeSheet),
    ),
  );
}

/**
 * One tap for a short range, and a keypad for a long one. Make it once for each question.
 * @param {number} least
 * @param {number} most
 * @param {(value: number) => unknown} onpick
 * @returns {(current?: number | null) => Child}
 */
export function numberPad(least, most, onpick) {
  if (most - least >= MOST_FACES) return keypad(least, most, onpick);
  const faces = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  const style = { "--across": String(faces.length % 5 === 0 ? 5 : faces.length % 4 === 0 ? 4 : 3) };
  return (current) =>
    h(
      "div.pad",
      { style },
      faces.map((face) => tap("key", face, () => onpick(face), { "aria-pressed": face === current })),
    );
}

/** @type {typeof numberPad} */
function keypad(least, most, onpick) {
  let text = "";
  /**
   * @param {Child} label
   * @param {() => string} next
   * @param {Props} [props]
   */
  function key(label, next, props) {
    const press = () => {
      text = next();
      show();
    };
    return tap("key", label, press, { "data-repeats": true, ...props });
  }
  /** @param {string} value */
  const digit = (value) => key(value, () => (text.length < 4 ? text + value : text));
  const flipped = () => (text.startsWith("-") ? text.slice(1) : `-${text}`);
  return () => {
    const value = Number.parseInt(text, 10);
    const fits = value >= least && value <= most;
    return [
      h("output", {}, text.replace("-", "−")),
      !fits && /\d/.test(text) && h("p.problem", {}, `From ${scoreText(least)} to ${most}.`),
      h(
        "div.pad",
        { style: { "--across": "3" } },
        [..."123456789"].map(digit),
        key("−", flipped, { "aria-label": "Minus", disabled: least >= 0 }),
        digit("0"),
        key("⌫", () => text.slice(0, -1), { "aria-label": "Delete" }),
      ),
      tap("primary", "Enter", () => onpick(value), { disabled: !fits }),
    ];
  };
}
