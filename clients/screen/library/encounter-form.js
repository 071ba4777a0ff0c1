// Preparing an encounter. Each change is kept at once.

import { randomId } from "../../js/api/random.js";
/** @import { Typed } from "../controls/form.js" */
/** @import { Band, Encounter } from "../store/library-format.js" */
import { FieldError } from "../../js/front-end.js";
import { isSame, present } from "../../js/objects.js";
import { button, chip, errorsOf, errorText, field, withText } from "../controls/controls.js";
import { closeDialog, openDialog } from "../controls/dialogs.js";
import { submitButton } from "../controls/form.js";
import { h } from "../dom.js";
import { changeLibrary, library } from "../store/library.js";
import { freeName, named, withEntry, withId, withoutEntry } from "../store/library-format.js";
import { attempt } from "../store/page.js";
import { monsterSearch, typedMonsters } from "./monster-search.js";

const DIALOG = "encounter";
const FORM = "encounter-form";

/** @param {Encounter} [opened] Absent, a new one, which is kept once it has a name or a monster. */
export function openEncounter(opened) {
  const id = opened?.id ?? randomId();
  /** A name that was refused. Done tries it again, so that the dialog never closes on it. */
  let refusedName = "";

  /**
   * @param {Encounter[]} encounters
   * @returns {Encounter}
   */
  const now = (encounters) =>
    withId(encounters, id) ?? {
      id,
      monsters: [],
      ...opened,
      name: freeName(encounters, opened?.name ?? "Encounter"),
    };

  /** @param {(encounter: Encounter) => Partial<Encounter>} change */
  function keep(change) {
    changeLibrary(({ encounters }) => {
      const before = now(encounters);
      return { encounters: withEntry(encounters, { ...before, ...change(before) }) };
    });
  }

  /** @param {string} name */
  function rename(name) {
    refusedName = named(withoutEntry(library().encounters, id), name) ? name : "";
    if (refusedName) throw new FieldError("title", "Another encounter has that name.");
    if (name) keep(() => ({ name }));
  }

  /** @param {Typed} typed */
  async function submit(typed) {
    if (typed("done")) rename(refusedName);
    if (typed("name") || !typed("done")) {
      const { combatant, origin, count, shareDice } = await typedMonsters(typed);
      const band = present({ name: combatant.name ?? "", count, shareDice, sheet: origin });
      keep(({ monsters }) => ({ monsters: [...monsters, band] }));
    }
    if (typed("done")) closeDialog(DIALOG);
  }

  /**
   * @param {Band} band
   * @param {number} index
   */
  function row(band, index) {
    /** @param {Band[]} instead */
    const replace = (...instead) =>
      attempt(DIALOG, () => keep(({ monsters }) => ({ monsters: replaced(monsters, band, index, instead) })));
    const hide = () => replace(present({ ...band, hidden: !band.hidden || undefined }));
    return h(
      "li.monster",
      {},
      h("span.title", {}, bandLabel(band)),
      chip("Unseen", !!band.hidden, hide, {
        class: "small",
        title: "The players see nothing of it until you show it",
        "aria-label": `Unseen: ${bandLabel(band)}`,
      }),
      button("Remove", () => replace(), { class: "quiet small", "aria-label": `Remove ${bandLabel(band)}` }),
    );
  }

  openDialog(DIALOG, opened ? "Edit the encounter" : "A new encounter", () => {
    const { name, monsters } = now(library().encounters);
    return [
      field("encounter-name", "Name", {
        value: opened?.name,
        placeholder: name,
        maxlength: 80,
        onchange: withText((text) => attempt(DIALOG, () => rename(text.trim()))),
      }),
      errorText(errorsOf(DIALOG).rest()),
      monsterSearch(FORM, submit),
      h("ul.shelf", {}, monsters.map(row)),
      submitButton("Done", { form: FORM, name: "done", value: "yes", class: "primary" }),
    ];
  });
}

/** @param {Band[]} monsters */
export function monstersLabel(monsters) {
  return monsters.map((band) => `${bandLabel(band)}${band.hidden ? " (unseen)" : ""}`).join(", ");
}

/** @param {Band} band */
function bandLabel({ name, sheet, count }) {
  const called = withId(library().monsters, sheet)?.name ?? name;
  return count > 1 ? `${called} × ${count}` : called;
}

/**
 * Replaces the band that the GM saw at `index`, even if another tab has moved it since.
 * @param {Band[]} bands
 * @param {Band} band
 * @param {number} index
 * @param {Band[]} instead
 */
function replaced(bands, band, index, instead) {
  const at = isSame(bands[index], band) ? index : bands.findIndex((each) => isSame(each, band));
  return at < 0 ? bands : bands.toSpliced(at, 1, ...instead);
}
