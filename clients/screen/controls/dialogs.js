// Modal dialogs, which are drawn with the rest of the page.

/** @import { Child } from "../dom.js" */
import { h } from "../dom.js";
import { page, redraw, show } from "../store/page.js";
import { button } from "./controls.js";

/** @typedef {{id: string, serial: number, title: string, body: () => Child, wide?: boolean, warned?: boolean}} Dialog */

/** @type {Dialog[]} */
let open = [];
let opened = 0;

/**
 * It takes the place of any open dialog with the same id.
 * @param {string} id
 * @param {string} title
 * @param {() => Child} body
 * @param {{wide?: boolean}} [looks]
 */
export function openDialog(id, title, body, { wide } = {}) {
  closeDialog(id);
  open = [...open, { id, serial: ++opened, title, body, wide }];
  redraw();
}

/** @param {string} [id] Absent, all of them. */
export function closeDialog(id) {
  for (const dialog of open.filter((each) => each.id === (id ?? each.id)).reverse()) {
    // Closed before it is removed, so that the browser gives the focus back.
    /** @type {HTMLDialogElement | null} */ (document.getElementById(`dialog-${dialog.serial}`))?.close();
    forget(dialog);
  }
}

/** @param {string} id */
export function isDialogOpen(id) {
  return open.some((each) => each.id === id);
}

/** The id of the dialog that is in front, if any is open. */
export function topDialog() {
  return open.at(-1)?.id;
}

export function dialogs() {
  return open.map((dialog) => {
    const { id, serial, title, body, wide, warned } = dialog;
    return h(
      "dialog",
      {
        id: `dialog-${serial}`,
        class: wide && "wide",
        "data-dialog": id,
        "aria-labelledby": `${id}-title`,
        onmount: (/** @type {HTMLDialogElement} */ element) => element.showModal(),
        onclose: () => forget(dialog),
        onkeydown: (/** @type {KeyboardEvent} */ event) => guardTyping(event, dialog),
      },
      h("h2", { id: `${id}-title` }, title),
      warned && h("p.warning.discarding", { role: "alert" }, "Press Escape again to discard what you typed."),
      body(),
      button("✕", () => closeDialog(id), { class: "quiet close", "aria-label": "Close" }),
    );
  });
}

/**
 * Holds back the first Escape if a form has been typed in.
 * @param {KeyboardEvent} event
 * @param {Dialog} dialog
 */
function guardTyping(event, dialog) {
  const fields = /** @type {Element} */ (event.currentTarget).querySelectorAll(
    "form :is(input, textarea)[name]",
  );
  const typedIn = [.../** @type {NodeListOf<HTMLInputElement>} */ (fields)].some(
    ({ value, defaultValue, type }) => type !== "checkbox" && type !== "radio" && value !== defaultValue,
  );
  const warned = event.key === "Escape" && typedIn && (!dialog.warned || event.repeat);
  if (warned) event.preventDefault();
  if (warned === Boolean(dialog.warned)) return;
  dialog.warned = warned;
  redraw();
}

/** @param {Dialog} dialog */
function forget(dialog) {
  if (!open.includes(dialog)) return;
  open = open.filter((each) => each !== dialog);
  show({ refusal: page.refusal?.by === dialog.id ? undefined : page.refusal });
}
