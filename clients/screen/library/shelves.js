// The library's dialog: encounters, the party, the GM's monsters, fights that are set aside, and what was deleted.

/** @import { Child } from "../dom.js" */
/** @import { Deleted, Encounter, Entry, SetAside, Sheet, Shelf } from "../store/library-format.js" */
import { present } from "../../js/objects.js";
import { button, chip, errorsOf, errorText, field, withText } from "../controls/controls.js";
import { closeDialog, openDialog } from "../controls/dialogs.js";
import { h } from "../dom.js";
import { resumeFight } from "../store/fights.js";
import { bringBack, changeLibrary, deleteEntry, keptLibrary } from "../store/library.js";
import { attempt, redraw } from "../store/page.js";
import { asItStands, idInTheFight, partyToAdd, wholeParty } from "../store/party.js";
import { keepSheets } from "../store/sheets.js";
import { fightsSetAside } from "../store/shelf.js";
import { creatures } from "../store/store.js";
import { downloadBackup } from "./backup.js";
import { addToTheLibrary, editInTheLibrary } from "./by-hand.js";
import { monstersLabel, openEncounter } from "./encounter-form.js";
import { filePicker, openImport } from "./importing.js";
import { addSheets, reinforceWith, startEncounter } from "./next-fight.js";
import { summaryOf } from "./stat-block.js";

const MOST_MONSTERS_SHOWN = 12;
const KINDS = { party: "Player", monsters: "Monster", encounters: "Encounter", fights: "Fight" };

const view = {
  query: "",
  /** What was last deleted while the dialog was open. */
  deletedId: "",
};

export function openLibrary() {
  Object.assign(view, { query: "", deletedId: "" });
  openDialog("library", "Library", body, { wide: true });
}

/** Under the party on the desk, while some of it is not in the fight. */
export function keptPartyAdder() {
  const absent = partyToAdd();
  const add = () => attempt("", () => addSheets(absent));
  return (
    absent.length > 0 &&
    button(absent.length > 1 ? "Add the party" : `Add ${absent[0].name}`, add, { key: "kept" })
  );
}

function body() {
  const { library, unreadable, unsaved } = keptLibrary();
  const last = library.deleted.find(({ entry }) => entry.id === view.deletedId);
  return [
    errorText(unreadable || errorsOf("library").rest()),
    unsaved && errorText("This browser is not saving the library. Back it up before you close the page."),
    h(
      "div.shelves",
      {},
      encountersShelf(library.encounters),
      partyShelf(library.party),
      monstersShelf(library.monsters),
      fightsShelf(fightsSetAside()),
    ),
    library.deleted.length > 0 && deletedList(library.deleted),
    h(
      "div.line.ending",
      {},
      last && justDeleted(last),
      filePicker("library", "Import files, or a backup"),
      button("Back up", downloadBackup),
    ),
  ];
}

/** @param {Encounter[]} encounters */
function encountersShelf(encounters) {
  const hasParty = wholeParty().length > 0;
  const rows = encounters.map((encounter) =>
    row("encounters", encounter, monstersLabel(encounter.monsters), [
      action(hasParty ? "Start rested" : "Start", () => startEncounter(encounter, "long")),
      hasParty && action("Start wounded", () => startEncounter(encounter, "none")),
      creatures().length > 0 && action("Join this fight", () => reinforceWith(encounter)),
      action("Edit", () => openEncounter(encounter), "quiet"),
    ]),
  );
  return section(
    "Encounters",
    [action("New encounter", () => openEncounter())],
    list(rows, "Prepare them ahead, and start one with a click."),
  );
}

/** @param {Sheet[]} party */
function partyShelf(party) {
  const rows = party.map((sheet) => {
    const toggle = () =>
      attempt("library", () => keepSheets([present({ ...sheet, away: !sheet.away || undefined })]));
    return row("party", sheet, summaryOf(asItStands(sheet)), [
      !idInTheFight(sheet) && action("Add", () => addSheets([sheet])),
      chip("Away", !!sheet.away, toggle, { class: "small", title: "Left out of new fights" }),
      action("Edit", () => editInTheLibrary(sheet), "quiet"),
    ]);
  });
  return section(
    "Party",
    [action("New player", () => addToTheLibrary("player"))],
    list(rows, "Drop your players' character files here."),
  );
}

/**
 * Of a long shelf, the latest are listed and the rest are found by name.
 * @param {Sheet[]} monsters
 */
function monstersShelf(monsters) {
  const isLong = monsters.length > MOST_MONSTERS_SHOWN || view.query !== "";
  const matching = monsters.filter(({ name }) => name.toLowerCase().includes(view.query));
  const rows = matching
    .slice(-MOST_MONSTERS_SHOWN)
    .map((sheet) =>
      row("monsters", sheet, summaryOf(sheet.combatant), [
        action("Add", () => addSheets([sheet])),
        action("Edit", () => editInTheLibrary(sheet), "quiet"),
      ]),
    );
  const oninput = withText((query) => {
    view.query = query.trim().toLowerCase();
    redraw();
  });
  const unlisted = matching.length - rows.length;
  return section(
    "Your monsters",
    [action("Stat block…", openImport), action("New monster", () => addToTheLibrary("monster"))],
    isLong && field("library-query", `Find among ${monsters.length}`, { oninput }),
    list(rows, isLong ? "None is called that." : "Paste a stat block here. SRD monsters are built in."),
    unlisted > 0 && h("p.help", {}, `And ${unlisted} more. Type a name to find one.`),
  );
}

/** @param {SetAside[]} fights */
function fightsShelf(fights) {
  /** @param {SetAside} fight */
  const fightRow = (fight) =>
    row("fights", fight, fight.summary, [
      action("Resume", () => resumeFight(fight).then(() => closeDialog())),
    ]);
  const latestFirst = fights.toReversed();
  const unfinished = latestFirst.filter(({ finished }) => !finished).map(fightRow);
  const finished = latestFirst.filter(({ finished }) => finished).map(fightRow);
  return (
    fights.length > 0 &&
    section(
      "Fights set aside",
      [],
      list(unfinished, "None is unfinished."),
      finished.length > 0 && folded("Finished fights", finished),
    )
  );
}

/** @param {Deleted} last */
function justDeleted(last) {
  return h(
    "div.just-deleted",
    {},
    h("p", { role: "status" }, "Deleted."),
    action(`Bring back ${last.entry.name}`, () => bringBack(last)),
  );
}

/** @param {Deleted[]} deleted */
function deletedList(deleted) {
  const rows = deleted.map((each) =>
    h(
      "li",
      { key: each.entry.id },
      title(each.entry, KINDS[each.shelf]),
      action("Bring back", () => bringBack(each)),
    ),
  );
  const empty = () => changeLibrary(() => ({ deleted: [] }));
  return folded("Deleted", rows, action("Delete these for good", empty, "danger"));
}

/**
 * @param {string} title
 * @param {Child[]} buttons
 * @param {Child[]} content
 */
function section(title, buttons, ...content) {
  return h(
    "section.group",
    { key: title, role: "group", "aria-label": title },
    h("div.heading", {}, h("h3", {}, title), h("span.buttons", {}, buttons)),
    content,
  );
}

/**
 * @param {Child[]} rows
 * @param {string} hint Shown while there are none.
 */
function list(rows, hint) {
  return rows.length ? h("ul.shelf", {}, rows) : h("p.help", {}, hint);
}

/**
 * @param {string} title
 * @param {Child[]} rows
 * @param {Child} [more]
 */
function folded(title, rows, more) {
  const summary = h("summary", {}, `${title} (${rows.length})`);
  return h("details.folded", { key: title }, summary, h("ul.shelf", {}, rows), more);
}

/**
 * @param {Shelf} shelf
 * @param {Entry} entry
 * @param {string} summary
 * @param {Child[]} buttons
 */
function row(shelf, entry, summary, buttons) {
  function remove() {
    view.deletedId = entry.id;
    deleteEntry(shelf, entry.id);
  }
  return h(
    "li",
    { key: entry.id, class: { party: "player", monsters: "monster" }[String(shelf)] },
    title(entry, summary),
    h("span.buttons", {}, buttons, action("Delete", remove, "quiet")),
  );
}

/**
 * @param {Entry} entry
 * @param {string} summary
 */
function title({ name }, summary) {
  return h("span.title", {}, h("bdi", {}, name), h("small", {}, summary));
}

/**
 * @param {string} label
 * @param {() => unknown} work
 * @param {string} [looks]
 */
function action(label, work, looks) {
  return button(label, () => attempt("library", work), { key: label, class: ["small", looks] });
}
