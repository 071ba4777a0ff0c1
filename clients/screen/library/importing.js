// Whatever is pasted, dropped or picked: creatures, a saved fight, a backup or house rules.

/** @import { Reading } from "./preview.js" */
import { importAnswers } from "../../js/api/imports.js";
import { ProblemError } from "../../js/front-end.js";
import { errorsOf, errorText, field, withFiles } from "../controls/controls.js";
import { closeDialog, openDialog } from "../controls/dialogs.js";
import { form, submitButton } from "../controls/form.js";
import { h } from "../dom.js";
import { claimsToBeAFight, parsed, Unreadable } from "../fight/saved.js";
import { openHouseRules } from "../house-rules/editor.js";
import { isHouseRules } from "../house-rules/files.js";
import { importFight } from "../store/fights.js";
import { claimsToBeALibrary } from "../store/library-format.js";
import { attempt } from "../store/page.js";
import { client } from "../store/service.js";
import { srd } from "../store/store.js";
import { restoreBackup } from "./backup.js";
import { openPreview } from "./preview.js";

const LARGEST_FILE = 20_000_000;
const MOST_CREATURES = 2000;

export function openImport() {
  const help =
    "Copy a stat block from a book, a PDF or a site. Files can be D&D Beyond characters, Foundry actors, Improved Initiative's exports, 5etools' monsters, Obsidian's statblocks, or markdown. Pasting or dropping anywhere on the screen does the same.";
  openDialog("import", "Bring in creatures", () => [
    form(
      "statblock",
      (typed) => take([typed("text")]),
      () => [
        h(
          "div.field",
          {},
          h("label", { for: "statblock-text" }, "Stat block"),
          h("textarea", { id: "statblock-text", name: "text", rows: 10, spellcheck: "false" }),
          h("p.help", {}, help),
        ),
        submitButton("Read it", { class: "primary" }),
      ],
    ),
    filePicker("import", "Or choose files"),
    errorText(errorsOf("import").rest()),
  ]);
}

/**
 * @param {string} dialog The one that shows its errors.
 * @param {string} label
 */
export function filePicker(dialog, label) {
  const onchange = withFiles((files) => attempt(dialog, () => take(files)));
  return field(`${dialog}-files`, label, { type: "file", multiple: true, onchange });
}

/**
 * Of several files, one that cannot be read is listed beside those that can.
 * @param {(File | string)[]} given
 */
export async function take(given) {
  /** @type {Reading[]} */
  const readings = [];
  for (const each of given) {
    const source = typeof each === "string" ? "What you pasted" : each.name;
    try {
      if (!(await takeOwnFile(each))) readings.push({ source, ...(await creaturesIn(each)) });
    } catch (error) {
      const isRefused = error instanceof ProblemError && [400, 413, 422].includes(error.status);
      if (!isRefused && !(error instanceof Unreadable)) throw error;
      const reason = (error instanceof ProblemError && error.errors[0]?.detail) || error.message;
      if (given.length === 1) throw new Unreadable(reason);
      readings.push({ source, creatures: [], problems: [reason] });
    }
  }
  if (!readings.length) return;
  closeDialog("import");
  openPreview(readings);
}

/**
 * @param {File | string} given
 * @returns {Promise<boolean>} Whether it was one that Roundcall wrote.
 */
async function takeOwnFile(given) {
  if (typeof given !== "string" && given.size > LARGEST_FILE)
    throw new Unreadable("That file is over 20 MB.");
  const json = /** @type {any} */ (parsed((typeof given === "string" ? given : await given.text()).trim()));
  if (claimsToBeAFight(json)) await importFight(json).then(() => closeDialog());
  else if (claimsToBeALibrary(json)) await restoreBackup(json);
  else if (isHouseRules(json)) await openHouseRules(json);
  else return false;
  return true;
}

/** @param {File | string} given */
async function creaturesIn(given) {
  const creatures = [];
  const problems = [];
  for await (const answer of importAnswers(client, given, srd())) {
    creatures.push(...answer.creatures);
    problems.push(...answer.warnings.filter(({ code }) => code !== "more").map(({ detail }) => detail));
    if (answer.rest !== null && creatures.length >= MOST_CREATURES) {
      problems.push(`Only the first ${creatures.length} were read. Split the file for the rest.`);
      break;
    }
  }
  return { creatures, problems };
}
