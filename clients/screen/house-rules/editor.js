// The house rules dialog: which rules are open, the form, the comparison, and the buttons that end an edit.

/** @import { Definition } from "./draft.js" */
import { button, chip, control, errorsOf, errorText, withFiles } from "../controls/controls.js";
import { closeDialog, openDialog } from "../controls/dialogs.js";
import { showFirstError } from "../controls/form.js";
import { h } from "../dom.js";
import { catalogue } from "../store/catalogue.js";
import { forceFocus } from "../store/focus.js";
import { attempt, page, redraw, show, watch } from "../store/page.js";
import { canChangeRules } from "../store/rules.js";
import { resetComparison } from "./comparing.js";
import {
  DIALOG,
  deleteKept,
  editor,
  exportDraft,
  hasUnkeptChanges,
  isOpen,
  keepDraft,
  openDefinition,
  resumeOr,
  startFrom,
  tryAgain,
  undo,
} from "./editing.js";
import { readFile } from "./files.js";
import { rulesInPlay, rulesToCome } from "./in-play.js";
import { deletedRules, keptAs, keptRules } from "./kept.js";
import { Marks } from "./marks.js";
import { menuProps, remarks } from "./views/cells.js";
import { comparisonPane } from "./views/comparison.js";
import { rulesForm } from "./views/form.js";
import { closeRows } from "./views/rows.js";

const dialog = {
  /** Which half a narrow screen shows. */
  pane: "form",
  /** What would replace the draft, while the GM is asked about its unkept changes. */
  pending: /** @type {(() => Promise<void>) | undefined} */ (undefined),
  wasOpen: false,
};

export async function openEditor() {
  await resumeOr(rulesToCome() ?? rulesInPlay());
  Object.assign(dialog, { pane: "form", pending: undefined });
  resetComparison();
  openDialog(DIALOG, "House rules", body);
}

/**
 * Opens a file that was dropped or pasted on the page.
 * @param {Definition} definition
 */
export async function openHouseRules(definition) {
  if (!isOpen()) await openEditor();
  await replaceDraft(() => openDefinition(definition));
}

watch(() => {
  const closed = dialog.wasOpen && !isOpen();
  dialog.wasOpen = isOpen();
  if (!closed || !hasUnkeptChanges()) return;
  const until = editor.stored ? "" : ", until this page is closed";
  show({
    notice: `Your changes to the house rules are not kept yet. They wait under “House rules”${until}.`,
  });
});

function body() {
  const refused = errorsOf(DIALOG);
  const marks = new Marks(editor.checked, refused.take("name"));
  const form = rulesForm(marks);
  return [
    toolbar(),
    h("div.panes", { "data-pane": dialog.pane }, h("div.rules-form", {}, form), comparisonPane()),
    h("div.ending-bar", {}, dialog.pending ? discarding(dialog.pending) : ending(marks, refused.rest())),
  ];
}

function toolbar() {
  const onfile = withFiles(([file]) => attempt(DIALOG, async () => openHouseRules(await readFile(file))));
  const origin = editor.draft.extends ? `Based on ${editor.base.name}` : "A system of its own";
  return h(
    "div.toolbar",
    {},
    h("p.help", {}, origin),
    opener(),
    h(
      "label.file-button",
      {},
      "Import",
      h("input.unseen", { type: "file", accept: ".json,application/json", onchange: onfile }),
    ),
    h("div.pane-picker", {}, paneChip("form", "Rules"), paneChip("comparison", "Effect")),
  );
}

/** The sign before each value says which list it is from, since the same id may be in two of them. */
function opener() {
  const options = [
    {
      label: "Kept in this browser",
      options: keptRules().map(({ id, name }) => ({ value: `=${id}`, label: name })),
    },
    {
      label: "New, starting from",
      options: [
        ...catalogue.rulesets.map(({ id, name }) => ({ value: `+${id}`, label: name })),
        { value: "+", label: "A blank page" },
      ],
    },
    {
      label: "Deleted",
      options: deletedRules().map(({ name }, index) => ({ value: `-${index}`, label: name })),
    },
  ];
  /** @param {string} value */
  function onpick(value) {
    const [sign, id] = [value[0], value.slice(1)];
    const definition = sign === "-" ? deletedRules()[Number(id)] : sign === "=" && keptAs(id);
    const open = () => (definition ? openDefinition(definition) : startFrom(id || undefined));
    if (definition || sign === "+") attempt(DIALOG, () => replaceDraft(open));
  }
  return control({
    "aria-label": "Open or start from",
    ...menuProps("Open or start from…", options, onpick),
  });
}

/**
 * @param {string} pane
 * @param {string} label
 */
function paneChip(pane, label) {
  return chip(label, dialog.pane === pane, () => showPane(pane));
}

/** @param {string} pane */
function showPane(pane) {
  dialog.pane = pane;
  redraw();
}

/**
 * @param {Marks} marks
 * @param {string} failure Why the last button did nothing.
 */
function ending(marks, failure) {
  const { checked, status, past, draft } = editor;
  const unreached = !failure && checked?.failure;
  const { error, warning } = marks.take();
  const state = hasUnkeptChanges() ? "Not kept yet." : "";
  const play = async () => {
    const isAtOnce = canChangeRules();
    if (!(await finish(() => keepDraft({ playing: true })))) return;
    closeDialog(DIALOG);
    show({ notice: [editor.status, isAtOnce && page.notice].filter(Boolean).join(" ") });
  };
  return [
    h(
      "div.said",
      {},
      unreached && [errorText(unreached), button("Try again", tryAgain, { class: "small" })],
      remarks({ error: error || failure, warning }),
      h("p.help", { role: "status" }, !failure && (status || state)),
    ),
    h(
      "div.buttons",
      {},
      button("Undo", undo, { class: "quiet", "aria-disabled": !past.length, "data-repeats": 1 }),
      keptAs(draft.id) &&
        button("Delete", () => attempt(DIALOG, deleteKept), { key: "delete", class: "quiet" }),
      button("Export", () => finish(exportDraft), { key: "export" }),
      button("Keep", () => finish(keepDraft), { key: "keep" }),
      button(canChangeRules() ? "Keep and play" : "Keep for next round", play, {
        key: "play",
        class: "primary",
      }),
    ),
  ];
}

/**
 * Runs work that needs rules with no error. If there is one, the GM is taken to it.
 * @param {() => Promise<void>} work
 */
async function finish(work) {
  if (await attempt(DIALOG, work)) return true;
  showPane("form");
  showFirstError(document.querySelector(".rules-form"));
  return false;
}

/** @param {() => Promise<void>} open */
async function replaceDraft(open) {
  const pending = async () => {
    await open();
    closeRows();
    resetComparison();
  };
  if (!hasUnkeptChanges()) return pending();
  dialog.pending = pending;
  forceFocus("rules-go-back");
}

/** @param {() => Promise<void>} pending */
function discarding(pending) {
  /** @param {() => unknown} work */
  const answer = (work) => {
    dialog.pending = undefined;
    attempt(DIALOG, work);
    forceFocus("rules-name");
  };
  return [
    h("p.said.warning", { role: "alert" }, `“${editor.draft.name}” has changes that are not kept.`),
    h(
      "div.buttons",
      {},
      button("Go back", () => answer(redraw), { id: "rules-go-back" }),
      button("Discard them", () => answer(pending), { key: "discard", class: "danger" }),
      button("Keep them", () => answer(() => keepDraft().then(pending)), { key: "both", class: "primary" }),
    ),
  ];
}
