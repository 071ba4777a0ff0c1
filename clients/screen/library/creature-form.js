// The form for a player or a monster, whether it is new, in the fight or in the library.

/** @import * as Api from "../../js/types.js" */
/** @import { Input, Typed } from "../controls/form.js" */
/** @import { Statistics } from "./statistics.js" */
import { CommandError, FieldError, numberFrom, titled } from "../../js/front-end.js";
import { isSame, present } from "../../js/objects.js";
import { openDialog } from "../controls/dialogs.js";
import { form, submitButton } from "../controls/form.js";
import { h } from "../dom.js";
import { checkedCount } from "../forms/adding.js";
import { namesIn } from "../names.js";
import { catalogue } from "../store/catalogue.js";
import { worded } from "../store/errors.js";
import { tryOut } from "../store/menus.js";
import { merged } from "../store/merge.js";
import { unspent, withSpent } from "../store/uses.js";
import { Entries } from "./entries.js";
import { slotFields, typedSlots } from "./slots.js";
import { changedStatistics, labelAt, mainFields, rarerFields } from "./statistics.js";

/**
 * @typedef {object} Filled
 * @property {number} count
 * @property {boolean} keeping Whether the box for the library is ticked.
 * @property {(now: Statistics) => Statistics} changes What the GM changed, laid over a creature as it is now.
 * @property {(read: Api.Figure[]) => Api.Figure[]} figures A stat block's figures, after those changes.
 */

/** Play changes these while the form is open, and a number that the GM types is meant to replace them. */
const MOVED_BY_PLAY = ["hp/current", "hp/temp"];

/**
 * @param {object} settings
 * @param {string} settings.title
 * @param {string} settings.verb
 * @param {Api.Creature["kind"]} settings.kind
 * @param {Statistics} [settings.who] As the form opens it. Absent for a new one.
 * @param {() => Statistics} [settings.now] As it is when the form is saved.
 * @param {string[]} [settings.leftOut] The paths of fields that are not shown.
 * @param {boolean} [settings.counted] Whether to ask how many.
 * @param {{label: string, value: boolean}} [settings.keeping] A box to tick for the library.
 * @param {(filled: Filled) => unknown} settings.save
 */
export function openCreatureForm({ title, verb, kind, who, now, leftOut = [], counted, keeping, save }) {
  const isNewMonster = !who && kind === "monster";
  const shown = withNothingSpent(who ?? {});
  const entries = new Entries(shown, isNewMonster);
  const hidden = shown.hp ? leftOut : [...leftOut, "hp/current"];
  /** The question that the GM was last asked. Saving again answers it. */
  let asked = "";

  /** @param {Input} input */
  function fields(input) {
    // Made first, so that a row takes its own errors before the lists of names can.
    const rows = entries.fields(input);
    return [
      h(
        "div.fields",
        {},
        input("name", "Name", { value: who?.name, wide: true }),
        keeping && input("keeping", keeping.label, { type: "checkbox", value: keeping.value, wide: true }),
        counted && input("count", "How many", { inputmode: "numeric", value: 1 }),
        mainFields(input, who, hidden),
        nameLists(input, who),
      ),
      h("details", { open: isNewMonster }, h("summary", {}, "Its own attacks, abilities and spells"), rows),
      h("details", {}, h("summary", {}, "Spell slots"), slotFields(input, shown.uses)),
      !!who?.choices?.length &&
        h(
          "details",
          {},
          h("summary", {}, "Its other buttons"),
          who.choices.map(({ label }, index) =>
            input(`keep-${index}`, label, { type: "checkbox", value: true }),
          ),
        ),
      h("details", {}, h("summary", {}, "More statistics"), rarerFields(input, who, hidden)),
      submitButton(verb, { class: "primary" }),
    ];
  }

  /** @param {Typed} typed */
  async function submit(typed) {
    if (!typed("name")) throw new FieldError("name", "Give it a name.");
    const count = checkedCount("count", numberFrom(typed("count")));
    const { lists, figures } = changedLists(typed, entries, shown);
    const name = typed("name") === shown.name ? {} : { name: typed("name") };
    /** @param {Statistics} base */
    const typedOver = (base) => ({ ...name, ...changedStatistics(typed, shown, base, hidden), ...lists });
    const mine = present({ ...shown, ...typedOver(shown) });
    await check({ ...mine, kind }, { ...shown, kind }, lists);

    const question = now ? questionAbout(shown, mine, withNothingSpent(now()), verb) : "";
    const isAnswered = question === asked;
    asked = question;
    if (question && !isAnswered) throw new CommandError(question);

    /** @param {Statistics} base */
    const changes = (base) => withListsMerged(typedOver(base), shown, base);
    await save({ count, keeping: !!typed("keeping"), changes, figures });
  }

  openDialog("creature", title, () => form("creature", submit, fields));
}

/**
 * What to ask if the GM has changed something that was also changed elsewhere since the form opened.
 * @param {Statistics} opened
 * @param {Statistics} mine
 * @param {Statistics} theirs
 * @param {string} verb
 */
function questionAbout(opened, mine, theirs, verb) {
  /** @type {string[][]} */
  const clashes = [];
  merged(opened, mine, theirs, clashes);
  const labels = clashes
    .filter((path) => !MOVED_BY_PLAY.includes(path.join("/")))
    .map((path) => labelAt(path.join("/")) ?? titled(path[1] ?? path[0]));
  if (!labels.length) return "";
  const what = [...new Set(labels)].join(", ");
  return `This was changed elsewhere while the form was open: ${what}. Click ${verb} again to use yours, or close the form to leave it.`;
}

/**
 * Each changed list, with whatever has been added to it or changed in it since the form opened.
 * @param {Statistics} set
 * @param {Statistics} opened
 * @param {Statistics} now
 * @returns {Statistics}
 */
function withListsMerged(set, opened, now) {
  const theirs = withNothingSpent(now);
  const lists = Object.keys(set)
    .filter((field) => Array.isArray(set[field]))
    .map((field) => [field, merged(opened[field] ?? [], set[field], theirs[field] ?? [])]);
  const all = { ...set, ...Object.fromEntries(lists) };
  return all.uses ? { ...all, uses: withSpent(all.uses, now.uses) } : all;
}

/**
 * @param {Statistics} who
 * @returns {Statistics}
 */
function withNothingSpent(who) {
  return present({ ...who, uses: who.uses?.map(unspent) });
}

/**
 * @param {Input} input
 * @param {Statistics | undefined} who
 */
function nameLists(input, who) {
  return [
    input("weapons", "Weapons", {
      value: namesOn(who?.weapons).join(", "),
      list: "weapons",
      placeholder: "longsword, shortbow",
      wide: true,
    }),
    input("spells", "Spells", {
      value: namesOn(who?.spells).join(", "),
      list: "spells",
      placeholder: "fire bolt, cure wounds, Hex (1)",
      wide: true,
      help: "Each becomes a button. Separate them with commas. A spell beyond the SRD needs its level.",
    }),
  ];
}

/** @param {(string | object)[] | undefined} list */
function namesOn(list = []) {
  return list.filter((each) => typeof each === "string");
}

/**
 * @param {Typed} typed
 * @param {Entries} entries
 * @param {Statistics} who
 */
function changedLists(typed, entries, who) {
  const kept = who.choices?.filter((_, index) => typed(`keep-${index}`));
  const { weapons, spells, features, uses, choices, figures } = entries.read(typed, kept);
  /** @param {"weapons" | "spells"} list */
  const names = (list) => namesIn(typed(list), [...catalogue.names[list], ...namesOn(who[list])]);
  const all = {
    weapons: [...weapons, ...names("weapons")],
    spells: [...spells, ...names("spells")],
    features: [...features, ...namesOn(who.features)],
    uses: [...uses, ...typedSlots(typed)],
    choices: choices ?? [],
  };
  const changed = Object.entries(all).filter(([list, now]) => !hasSameItems(now, who[list] ?? []));
  return { lists: /** @type {Statistics} */ (Object.fromEntries(changed)), figures };
}

/**
 * The form sorts a list's items by kind, which is no change of the GM's.
 * @param {unknown[]} one
 * @param {unknown[]} other
 */
function hasSameItems(one, other) {
  const [first, second] = [one, other].map((list) => list.map((item) => JSON.stringify(item)).sort());
  return isSame(first, second);
}

/**
 * Throws what the service refuses, and what it cannot make of a list that has changed.
 * @param {Statistics} after
 * @param {Statistics} before
 * @param {Statistics} lists
 */
async function check(after, before, lists) {
  const [{ warnings }, known] = await Promise.all([tryOut(after), tryOut(before)]);
  // What the service only assumed, such as that an attack is a natural one, is no reason to refuse.
  const fresh = warnings.filter(
    ({ code, detail }) => code !== "assumed" && !known.warnings.some((old) => old.detail === detail),
  );
  for (const list of Object.keys(lists)) {
    const unread = fresh.filter(({ pointer }) => pointer.includes(`/${list}/`));
    if (unread.length) throw new FieldError(list === "features" ? "multiattack" : list, worded(unread));
  }
}
