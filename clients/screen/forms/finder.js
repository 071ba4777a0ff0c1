// Reaches any control on the page by a few letters of its name, and lists the keys.

import { button, field, withText } from "../controls/controls.js";
import { closeDialog, openDialog } from "../controls/dialogs.js";
import { h } from "../dom.js";
import { redraw } from "../store/page.js";

const MOST_SHOWN = 8;
const KEYS = [
  ["→", "The main button"],
  ["← or Ctrl+Z", "Undo"],
  ["Ctrl+Y", "Redo"],
  ["↑ ↓", "Pick the creature above or below"],
  ["A number", "Goes into the field that has the keyboard, and nowhere else"],
  ["Enter", "Record the number. In the damage field, it is dealt as damage"],
  ["D", "Go to the damage field"],
  ["S", "Go to the first open save"],
  ["Escape", "Take back what you are typing, or close the side panel"],
  ["/", "Find a control"],
];

export function openFinder() {
  const controls = controlsOnThePage();
  let query = "";
  /** @param {HTMLElement} element */
  function use(element) {
    closeDialog("finder");
    element.closest("details")?.setAttribute("open", "");
    element.focus();
    if (!(element instanceof HTMLButtonElement)) return;
    // Let go of it, so that the click can hand the keyboard to a field as a mouse's would.
    element.blur();
    element.click();
  }
  openDialog("finder", "Find a control", () => {
    const found = matching(controls, query).slice(0, MOST_SHOWN);
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      if (found.length) use(found[0].element);
    };
    const oninput = withText((text) => {
      query = text;
      redraw();
    });
    const help = "Type the start of a word or two, such as “li rap” for Lia's rapier. Enter uses the first.";
    return [
      h("form", { onsubmit }, field("finder-query", "Creature or control", { oninput, help })),
      query.trim()
        ? h(
            "div.stack.found",
            {},
            found.map(({ name, element }) => button(name, () => use(element))),
            !found.length && h("p", {}, "Nothing on the page is called that."),
          )
        : h(
            "dl.keys",
            {},
            KEYS.map(([key, does]) => [h("dt", {}, key), h("dd", {}, does)]),
          ),
    ];
  });
}

/** Each is named with the creature or step that it is about. */
function controlsOnThePage() {
  const all = /** @type {NodeListOf<HTMLInputElement>} */ (
    document.querySelectorAll("#screen :is(button, input, select):enabled")
  );
  return [...all].flatMap((element) => {
    if (element.closest("dialog, [aria-disabled=true]")) return [];
    const label = (
      element.getAttribute("aria-label") ??
      (element.labels?.[0] ?? element).textContent ??
      ""
    ).trim();
    const about = element.closest("[data-about]")?.getAttribute("data-about") ?? "";
    return { element, name: label.includes(about) ? label : `${about}: ${label}` };
  });
}

/**
 * Those in which each typed word starts a word, the shortest name first.
 * @template {{name: string}} Named
 * @param {Named[]} controls
 * @param {string} query
 */
function matching(controls, query) {
  /** @param {string} text */
  const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const wanted = wordsOf(query);
  return controls
    .filter(
      ({ name }) =>
        wanted.length && wanted.every((start) => wordsOf(name).some((word) => word.startsWith(start))),
    )
    .sort((one, other) => one.name.length - other.name.length);
}
