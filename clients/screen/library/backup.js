// One file for the library, the house rules and the fight in hand.

/** @import { Encounter, Entry, Library, SetAside } from "../store/library-format.js" */
import { isSame, present, without } from "../../js/objects.js";
import { closeDialog } from "../controls/dialogs.js";
import { backedUp, restore } from "../house-rules/kept.js";
import { resumeFight } from "../store/fights.js";
import {
  changeLibrary,
  keptLibrary,
  LIBRARY,
  library,
  MOST_DELETED,
  rereadLibrary,
} from "../store/library.js";
import {
  beside,
  fightInHandOf,
  SHELVES,
  unwrappedLibrary,
  withEntry,
  withId,
  wrappedLibrary,
} from "../store/library-format.js";
import { page, show } from "../store/page.js";
import { fightInHand, fightsSetAside } from "../store/shelf.js";
import { download, kept } from "../store/storage.js";

export function downloadBackup() {
  download("roundcall-library.json", backupText());
}

/** A library that cannot be opened is handed over as it is. */
export function backupText() {
  rereadLibrary();
  const backup = {
    ...wrappedLibrary({ ...library(), fights: fightsSetAside() }),
    inHand: fightInHand(),
    houseRules: backedUp(),
  };
  return keptLibrary().unreadable ? (kept.read(LIBRARY) ?? "") : JSON.stringify(backup);
}

/**
 * Adds what this browser lacks, and changes nothing that it has. The backup's fight holds its rules and its
 * party's wounds, so it is opened, unless the GM is in a fight here and has a party of their own.
 * @param {any} json
 */
export async function restoreBackup(json) {
  const backup = unwrappedLibrary(json);
  const [ours, theirs] = [fightInHand(), fightInHandOf(json, backup)];
  const fights = theirs && !theirs.empty ? withEntry(backup.fights, theirs) : backup.fights;
  const restored = new Restored({ ...backup, fights }, ours);
  const hadParty = library().party.length > 0;
  const rules = restore(json.houseRules);
  changeLibrary((here) => restored.into(here));
  closeDialog();
  const fight = theirs && restored.versionOf(theirs);
  const opens = fight && (ours.empty || (!hadParty && !fight.empty && fight.id !== ours.id));
  if (opens) await resumeFight(fight);
  const waiting = withId(fightsSetAside(), fight?.id);
  const added = restored.added + rules;
  const sentences = [
    added ? `The backup added ${added} to the library.` : "The library already had all of the backup.",
    restored.numbered.length > 0 &&
      `These differ from what you had under their names, and are beside them: ${restored.numbered.join(", ")}.`,
    opens && page.notice,
    waiting && `To carry on with its rules and its party's wounds, resume “${waiting.name}” in the library.`,
  ];
  show({ notice: sentences.filter(Boolean).join(" ") });
}

/** A backup's entries, as they find their places in this browser's library. */
class Restored {
  #backup;
  #inHand;
  /** @type {Map<string, Entry>} What each is here, by its id in the backup. */
  #places = new Map();
  added = 0;
  /** @type {string[]} The new names of those whose own were taken. */
  numbered = [];

  /**
   * @param {Library} backup
   * @param {SetAside} inHand
   */
  constructor(backup, inHand) {
    this.#backup = backup;
    this.#inHand = inHand;
  }

  /** @param {Library} here */
  into(here) {
    const after = { ...here };
    for (const shelf of SHELVES) {
      /** @type {Entry[]} */
      const entries = [...here[shelf]];
      const unlisted = shelf === "fights" && !this.#inHand.empty ? [this.#inHand] : [];
      for (const entry of this.#backup[shelf]) this.#place(this.#withOurMonsters(entry), entries, unlisted);
      Object.assign(after, { [shelf]: entries });
    }
    const unknown = this.#backup.deleted.filter(
      ({ shelf, entry }) =>
        !withId(/** @type {Entry[]} */ (after[shelf]), entry.id) &&
        !here.deleted.some((each) => each.entry.id === entry.id),
    );
    return { ...after, deleted: [...here.deleted, ...unknown].slice(0, MOST_DELETED) };
  }

  /** @param {SetAside} fight */
  versionOf(fight) {
    return /** @type {SetAside} */ (this.#places.get(fight.id) ?? fight);
  }

  /**
   * @param {Entry} entry
   * @param {Entry[]} entries It is added to these, unless they or `unlisted` have a copy of it.
   * @param {Entry[]} unlisted
   */
  #place(entry, entries, unlisted) {
    const all = [...entries, ...unlisted];
    const copy = all.find((each) => isCopyOf(each, entry));
    const placed = copy ?? beside(all, entry);
    this.#places.set(entry.id, placed);
    if (copy) return;
    entries.push(placed);
    this.added++;
    if (placed.name !== entry.name) this.numbered.push(placed.name);
  }

  /** @param {Entry & Partial<Encounter>} entry */
  #withOurMonsters(entry) {
    const monsters = entry.monsters?.map((band) =>
      present({ ...band, sheet: this.#places.get(band.sheet ?? "")?.id }),
    );
    return present({ ...entry, monsters });
  }
}

/**
 * Whether two entries are the same, but for a new name or a number after it.
 * @param {Entry} here
 * @param {Entry} arriving
 */
function isCopyOf(here, arriving) {
  const isKin =
    here.id === arriving.id || [here.name, here.name.replace(/ \d+$/, "")].includes(arriving.name);
  return isKin && isSame(substanceOf(here), substanceOf(arriving));
}

/** @param {any} entry */
function substanceOf({ combatant, figures, monsters, saved }) {
  return [
    combatant && without(combatant, ["name"]),
    figures,
    monsters,
    saved?.store?.fight?.request ?? saved,
  ];
}
