// What was read and what was not, for the GM to pick from before anything is kept.

/** @import * as Api from "../../js/types.js" */
/** @import { Input, Typed } from "../controls/form.js" */
/** @import { Sheet } from "../store/library-format.js" */
import { CommandError, numberFrom } from "../../js/front-end.js";
import { button, field, tickProps, withText } from "../controls/controls.js";
import { isDialogOpen, openDialog } from "../controls/dialogs.js";
import { form, submitButton } from "../controls/form.js";
import { h } from "../dom.js";
import { checkedCount } from "../forms/adding.js";
import { worded } from "../store/errors.js";
import { library } from "../store/library.js";
import { named, sheetFrom, shelfOf } from "../store/library-format.js";
import { redraw, show } from "../store/page.js";
import { idInTheFight } from "../store/party.js";
import { keepImported } from "./imported.js";
import { addSheets } from "./next-fight.js";
import { statBlock, summaryOf } from "./stat-block.js";

/**
 * @typedef {{source: string, creatures: Api.Monster[], problems: string[]}} Reading
 * @typedef {{read: Api.Monster, sheet: Sheet, picked: boolean}} Found
 */

const MOST_PICKED_UNASKED = 12;
const MOST_SHOWN = 60;

const preview = { found: /** @type {Found[]} */ ([]), problems: /** @type {string[]} */ ([]), query: "" };

/** @param {Reading[]} readings They are added to any that are showing. */
export function openPreview(readings) {
  if (!isDialogOpen("preview")) Object.assign(preview, { found: [], problems: [] });
  preview.query = "";
  for (const { source, creatures, problems } of readings) {
    const picked = creatures.length <= MOST_PICKED_UNASKED;
    preview.found.push(...creatures.map((read) => ({ read, sheet: sheetFrom(read), picked })));
    preview.problems.push(...problems.map((problem) => `${source}: ${problem}`));
  }
  openDialog("preview", "What was read", () => form("preview", submit, fields));
}

/** @param {Input} input */
function fields(input) {
  const { found, problems, query } = preview;
  const matching = found.filter(({ sheet }) => sheet.name.toLowerCase().includes(query.toLowerCase()));
  const picked = found.filter((each) => each.picked);
  const isOneMonster = picked.length === 1 && shelfOf(picked[0].sheet) === "monsters";
  return [
    problems.map((problem) => h("p.warning", {}, problem)),
    found.length > MOST_PICKED_UNASKED && searchLine(matching, picked.length),
    h("ul.shelf", {}, matching.slice(0, MOST_SHOWN).map(row)),
    matching.length > MOST_SHOWN &&
      h("p.help", {}, `And ${matching.length - MOST_SHOWN} more. Type a name to find one.`),
    isOneMonster &&
      h(
        "div.fields",
        {},
        input("count", "How many", { inputmode: "numeric", value: 1 }),
        input("share", "Roll as one", { type: "checkbox", value: true }),
      ),
    found.length > 0 &&
      h(
        "div.line.ending",
        {},
        submitButton("Keep in the library", { key: "keep" }),
        submitButton("Keep and add to the fight", { name: "adding", value: "yes", class: "primary" }),
      ),
  ];
}

/**
 * @param {Found[]} matching
 * @param {number} picked
 */
function searchLine(matching, picked) {
  const oninput = withText((query) => {
    preview.query = query.trim();
    redraw();
  });
  return h(
    "div.line",
    {},
    field("preview-query", `Find among ${preview.found.length}`, { oninput }),
    button("Pick all", () => pick(matching, true)),
    button("Pick none", () => pick(matching, false)),
    h("p.help", { role: "status" }, `${picked} picked`),
  );
}

/**
 * @param {Found[]} some
 * @param {boolean} picked
 */
function pick(some, picked) {
  for (const each of some) each.picked = picked;
  redraw();
}

/** @param {Found} found */
function row(found) {
  const { read, sheet, picked } = found;
  const index = preview.found.indexOf(found);
  return h(
    "li",
    { key: index, class: sheet.combatant.kind },
    field(
      `preview-${index}`,
      sheet.name,
      tickProps(picked, (isOn) => pick([found], isOn)),
    ),
    named(library()[shelfOf(sheet)], sheet.name) && h("span.tag", {}, "Updates the one you have"),
    h(
      "details",
      { open: preview.found.length === 1 },
      h("summary", {}, summaryOf(sheet.combatant) || "Stat block"),
      statBlock(sheet.combatant, sheet.figures),
      h(
        "p.tags",
        {},
        read.choices.map(({ label }) => h("span.tag", {}, label)),
      ),
    ),
    [...new Set(read.warnings.map((warning) => worded([warning])))].map((text) => h("p.warning", {}, text)),
  );
}

/** @param {Typed} typed */
async function submit(typed) {
  const picked = preview.found.filter((each) => each.picked).map(({ sheet }) => sheet);
  if (!picked.length) throw new CommandError("Tick those that you want first.");
  const count = checkedCount("count", numberFrom(typed("count")));
  const sheets = await keepImported(picked);
  const absent = sheets.filter((sheet) => !idInTheFight(sheet));
  if (typed("adding") && absent.length) await addSheets(absent, { count, shareDice: !!typed("share") });
  else if (!isDialogOpen("library"))
    show({ notice: `The library has ${sheets.length > 1 ? `these ${sheets.length}` : sheets[0].name} now.` });
}
