// What the creature form does when it is saved: to the fight, to the library, or to both.

import { randomId } from "../../js/api/random.js";
/** @import * as Api from "../../js/types.js" */
/** @import { Command } from "../../js/store/store.js" */
/** @import { Sheet } from "../store/library-format.js" */
/** @import { Filled } from "./creature-form.js" */
import { CommandError, FieldError, originOf } from "../../js/front-end.js";
import { entryOf, isSame, only, present, without } from "../../js/objects.js";
import { button } from "../controls/controls.js";
import { editedIn, ownOf } from "../fight/saved.js";
import { addCreatures } from "../forms/adding.js";
import { keptLibrary, library, rereadLibrary } from "../store/library.js";
import { named, shelfOf, withId, withoutEntry } from "../store/library-format.js";
import { idInTheFight, standings } from "../store/party.js";
import { editedSheet, keepSheets, keepSheetsWith, sheetOf } from "../store/sheets.js";
import { bandOf, combatant, creature, fight, run } from "../store/store.js";
import { unspent } from "../store/uses.js";
import { openCreatureForm } from "./creature-form.js";
import { ownFigures } from "./stat-block.js";

/** @typedef {Api.Creature["kind"]} Kind */

/** The form's fields that only a creature in a fight has. */
const OF_THE_FIGHT = ["hp/current", "initiative", "exhaustion"];

export function partyAdder() {
  return button("Add a player", () => addToTheFight("player"));
}

/** @param {Kind} kind */
export function addToTheFight(kind) {
  /** @param {Filled} filled */
  function save({ changes, count, keeping }) {
    const made = present({ ...changes({}), kind });
    const sheet = newSheet(made);
    const recruits = [{ combatant: made, count, origin: sheet.id }];
    if (!keeping) return addCreatures(recruits);
    return keepSheetsWith([withFreeName(sheet)], (mark) => addCreatures(recruits, [mark]));
  }
  openCreatureForm({
    title: `Add a ${kind}`,
    verb: "Add to the fight",
    kind,
    counted: kind === "monster",
    keeping: { label: "Keep in the library too", value: !keptLibrary().unreadable },
    save,
  });
}

/** @param {Kind} kind */
export function addToTheLibrary(kind) {
  /** @param {Filled} filled */
  const save = ({ changes }) => keepSheets([withFreeName(newSheet({ ...changes({}), kind }))]);
  openCreatureForm({
    title: `A new ${kind}`,
    verb: "Keep in the library",
    kind,
    leftOut: OF_THE_FIGHT,
    save,
  });
}

/**
 * A player who is in the fight changes there too.
 * @param {Sheet} opened
 */
export function editInTheLibrary(opened) {
  const shelf = shelfOf(opened);
  function now() {
    rereadLibrary();
    return withId(library()[shelf], opened.id) ?? opened;
  }
  /** @param {Filled} filled */
  function save({ changes, figures }) {
    const before = now();
    const sheet = withFreeName({
      ...editedSheet(before, changes(before.combatant)),
      figures: figures(before.figures),
    });
    const id = idInTheFight(sheet);
    if (!id) return keepSheets([sheet]);
    const set = changes(statisticsNow(id));
    return keepSheetsWith([sheet], (mark) => run([{ type: "edit", ids: [id], set }, mark]));
  }
  const { hp } = opened.combatant;
  // A creature that was imported with wounds has them until it first fights.
  const hasOwnWounds = hp && hp.current < hp.max && !entryOf(standings(), opened.id);
  openCreatureForm({
    title: `Edit ${opened.name}`,
    verb: "Save",
    kind: shelf === "party" ? "player" : "monster",
    who: opened.combatant,
    now: () => now().combatant,
    leftOut: OF_THE_FIGHT.filter((path) => !(hasOwnWounds && path === "hp/current")),
    save,
  });
}

/**
 * Only this fight changes, unless the GM ticks the box for the library. The sheet then gets this fight's
 * earlier edits too, since the form shows them.
 * @param {Kind} kind
 * @param {string[]} ids A creature or a band.
 */
export function editInTheFight(kind, ids) {
  const [id] = ids;
  const band = bandOf(ids);
  function now() {
    if (!creature(id)) throw new CommandError("It is no longer in the fight.");
    const first = statisticsNow(id);
    return { ...first, name: band ? first.name?.replace(/ \d+$/, "") : first.name };
  }
  const who = now();

  /** @param {Filled} filled */
  function save({ changes, figures, keeping }) {
    const members = (band?.ids ?? ids).filter(creature);
    const { name } = changes(who);
    /** @type {Command[]} */
    const commands = members.map((each) => ({
      type: "edit",
      ids: [each],
      set: without(changes(statisticsNow(each)), ["name"]),
    }));
    if (name)
      commands.push(
        band?.band ? { type: "rename", band: band.band, name } : { type: "edit", ids, set: { name } },
      );
    const earlier = editedIn(fight(), id)?.fields ?? [];
    const [sheet, block] = [sheetOf(id), figures(ownFigures(id))];
    if (!keeping) {
      const fields = [...new Set([...earlier, ...Object.keys(changes(who))])];
      const own = isSame(block, sheet?.figures ?? []) ? undefined : block;
      return run([...commands, notingEdits(members, fields, own)]);
    }
    const shown = { ...Object.fromEntries(earlier.map((field) => [field, null])), ...only(now(), earlier) };
    const before = sheet ? editedSheet(sheet, shown) : newSheet(now(), originOf(fight(), id));
    const kept = unwounded({ ...editedSheet(before, changes(before.combatant)), figures: block });
    return keepSheetsWith([withFreeName(kept)], (mark) => run([...commands, notingEdits(members, []), mark]));
  }

  const label = sheetOf(id) ? "Change it in the library too" : "Keep in the library too";
  const title = `Edit ${band?.name ?? who.name}`;
  openCreatureForm({ title, verb: "Save", kind, who, now, keeping: { label, value: false }, save });
}

/**
 * @param {Partial<Api.Combatant>} statistics
 * @param {string} [id]
 */
function newSheet(statistics, id = randomId()) {
  return unwounded(editedSheet({ id, name: "", combatant: {}, figures: [] }, statistics));
}

/**
 * @param {Sheet} sheet
 * @returns {Sheet}
 */
function unwounded(sheet) {
  const { hp, uses } = sheet.combatant;
  return editedSheet(sheet, {
    hp: hp && { current: hp.max, max: hp.max },
    uses: uses?.map(unspent),
    exhaustion: null,
  });
}

/**
 * Throws if another on its shelf has its name.
 * @param {Sheet} sheet
 */
function withFreeName(sheet) {
  rereadLibrary();
  if (!named(withoutEntry(library()[shelfOf(sheet)], sheet.id), sheet.name)) return sheet;
  throw new FieldError("name", "The library already has one of that name.");
}

/**
 * Notes in the fight what these creatures now have that their sheet does not.
 * @param {string[]} ids
 * @param {string[]} fields
 * @param {Api.Figure[]} [figures]
 * @returns {Command}
 */
function notingEdits(ids, fields, figures) {
  const others = (ownOf(fight()).edited ?? [])
    .map((each) => ({ ...each, ids: each.ids.filter((id) => !ids.includes(id)) }))
    .filter((each) => each.ids.length);
  const edited = fields.length ? [...others, { ids, fields, figures }] : others;
  return { type: "own", set: isSame(edited, ownOf(fight()).edited ?? []) ? {} : { edited } };
}

/**
 * @param {string} id
 * @returns {Partial<Api.Combatant>}
 */
function statisticsNow(id) {
  const { hp, uses } = creature(id) ?? {};
  return present({
    ...combatant(id),
    hp: hp ?? undefined,
    uses: /** @type {Api.Use[] | undefined} */ (uses),
  });
}
