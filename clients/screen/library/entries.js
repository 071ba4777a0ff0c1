// A creature's own attacks, abilities, spells and limited uses as rows of form fields, and back.

import { FieldError, numberFrom, titled } from "../../js/front-end.js";
/** @import * as Api from "../../js/types.js" */
/** @import { Option } from "../controls/controls.js" */
/** @import { Input, Typed } from "../controls/form.js" */
/** @import { Edit, Entry } from "./edits.js" */
import { present } from "../../js/objects.js";
import { button } from "../controls/controls.js";
import { h } from "../dom.js";
import { forceFocus } from "../store/focus.js";
import { useOf } from "../store/uses.js";
import { choiceAfter, figuresAfter, spending, usesAfter, withLimitInName } from "./edits.js";
import { isSlots } from "./slots.js";

/**
 * @typedef {"weapons" | "features" | "spells" | "uses"} List
 * @typedef {{field: string, label: string, options?: Option[], isNumber?: boolean, placeholder?: string}} Column
 */

const MULTIATTACK = "Multiattack";
/** @param {[Option["value"], string][]} pairs */
const options = (...pairs) =>
  [["", "–"], ...pairs].map(([value, label]) => ({ value, label: String(label) }));

/** @type {Column} */
const TAKES = {
  field: "activation",
  label: "Takes",
  options: options(["action", "Action"], ["bonus", "Bonus action"], ["reaction", "Reaction"]),
};
/** @type {Column} */
const RECHARGE = {
  field: "recharge",
  label: "Recharge",
  options: options([6, "6"], [5, "5–6"], [4, "4–6"], [3, "3–6"]),
};
/** @type {Record<List, {title: string, adds: string, columns: Column[]}>} */
const LISTS = {
  weapons: {
    title: "Attacks",
    adds: "Add an attack",
    columns: [
      { field: "name", label: "Attack", placeholder: "Claw" },
      { field: "natural", label: "Made or natural", options: options([true, "Natural"], [false, "Made"]) },
      {
        field: "mode",
        label: "Used",
        options: options(["melee", "Melee"], ["ranged", "Ranged"], ["both", "Both"]),
      },
      { field: "reach", label: "Reach, feet", isNumber: true },
      { field: "damage", label: "Damage", placeholder: "2d6 + 3" },
    ],
  },
  features: {
    title: "Abilities",
    adds: "Add an ability",
    columns: [{ field: "name", label: "Ability", placeholder: "Frost Breath" }, TAKES, RECHARGE],
  },
  spells: {
    title: "Spells beyond the SRD",
    adds: "Add a spell",
    columns: [{ field: "name", label: "Spell" }, { field: "level", label: "Level", isNumber: true }, TAKES],
  },
  uses: {
    title: "Limited uses",
    adds: "Add a limited use",
    columns: [
      { field: "name", label: "Use", placeholder: "Second Wind" },
      { field: "max", label: "Times", isNumber: true },
      RECHARGE,
    ],
  },
};

/** The rows of one form. A row keeps whatever its entry has besides the columns. */
export class Entries {
  #who;
  /** @type {Record<List, Entry[]>} */
  #rows;
  /** The weapons in an imported monster's ready-made choices. */
  #built;

  /**
   * @param {Partial<Api.Combatant>} who
   * @param {boolean} startOpen Whether a new creature's form shows an empty attack and ability.
   */
  constructor(who, startOpen) {
    this.#who = who;
    this.#built = [...new Map(weaponsIn(who.choices).map((weapon) => [weapon.name, weapon])).values()];
    const blank = () => (startOpen ? [{}] : []);
    // An ability's own row says how often it can be used.
    const implied = (who.features ?? []).map((feature) => useOf(feature)?.name);
    this.#rows = {
      weapons: [...objectsIn(who.weapons), ...this.#built, ...blank()],
      features: [...objectsIn(who.features).filter(({ name }) => name !== MULTIATTACK), ...blank()],
      spells: objectsIn(who.spells),
      uses: (who.uses ?? []).filter((use) => !isSlots(use) && !implied.includes(use.name)),
    };
  }

  /** @param {Input} input */
  fields(input) {
    // An imported monster has its Multiattack among its buttons.
    const multiattack =
      !this.#built.length &&
      input("multiattack", MULTIATTACK, {
        value: this.#multiattack()?.text,
        placeholder: "one Bite and two Claws",
      });
    return [
      this.#table("weapons", input),
      multiattack,
      this.#table("features", input),
      this.#table("spells", input),
      this.#table("uses", input),
    ];
  }

  /**
   * The lists as typed. The ready-made choices and the stat block's figures follow them.
   * @param {Typed} typed
   * @param {Api.Choice[] | undefined} choices
   */
  read(typed, choices) {
    /**
     * @param {List} list
     * @returns {Edit[]}
     */
    const editsTo = (list) =>
      this.#rows[list].map((before, index) => ({ before, after: typedEntry(typed, list, index, before) }));
    const [weapons, spells] = [editsTo("weapons"), editsTo("spells")];
    const features = editsTo("features").map(withLimitInName);
    const uses = editsTo("uses").map((edit) => (this.#isTheSrds(edit.before) ? edit : withLimitInName(edit)));
    const built = weapons.filter(({ before }) => this.#built.includes(before));
    /** @param {Edit[]} edits */
    const entries = (edits) => edits.flatMap(({ after }) => (after ? spending(after, uses) : []));
    const text = typed("multiattack");
    const multiattack = text ? [{ ...this.#multiattack(), name: MULTIATTACK, text }] : [];
    return {
      weapons: entries(weapons.filter((edit) => !built.includes(edit))),
      features: [...multiattack, ...entries(features)],
      spells: entries(spells),
      uses: usesAfter(uses, features, this.#who.uses ?? []),
      choices: choices?.flatMap((choice) => choiceAfter(choice, built, uses) ?? []),
      /** @param {Api.Figure[]} read */
      figures: (read) => figuresAfter(read, [...weapons, ...features, ...spells], uses),
    };
  }

  /**
   * An SRD monster's buttons spend its uses by the names that the SRD gives them.
   * @param {Entry} use
   */
  #isTheSrds(use) {
    return Boolean(this.#who.monster && use.name);
  }

  #multiattack() {
    return objectsIn(this.#who.features).find(({ name }) => name === MULTIATTACK);
  }

  /**
   * @param {List} list
   * @param {Input} input
   */
  #table(list, input) {
    const { title, adds, columns } = LISTS[list];
    const rows = this.#rows[list];
    const lines = rows.map((entry, index) =>
      h(
        "div.entry",
        { key: index, class: list, role: "group", "aria-label": `${columns[0].label} ${index + 1}` },
        columns.map(({ field, label, options, placeholder }) => {
          const value = entry[field];
          const isListed = value === undefined || options?.some((option) => option.value === value);
          const all = isListed ? options : options && [...options, { value, label: titled(String(value)) }];
          const disabled = field === "mode" && this.#built.includes(entry);
          const readonly = list === "uses" && field === "name" && this.#isTheSrds(entry);
          return input(`${list}/${index}/${field}`, label, {
            value,
            options: all,
            placeholder,
            disabled,
            readonly,
          });
        }),
      ),
    );
    const add = () => {
      rows.push({});
      forceFocus(`creature-${list}/${rows.length - 1}/name`);
    };
    return h(
      "section.group",
      { key: list },
      h("h3", {}, title),
      lines,
      button(adds, add, { class: "small adds" }),
    );
  }
}

/**
 * @param {Typed} typed
 * @param {List} list
 * @param {number} index
 * @param {Entry} entry
 * @returns {Entry | undefined} Nothing if its name was cleared.
 */
function typedEntry(typed, list, index, entry) {
  const cells = LISTS[list].columns.map(({ field, options, isNumber }) => {
    const text = typed(`${list}/${index}/${field}`);
    if (text === String(entry[field] ?? "")) return [field, entry[field]];
    const picked = options?.find(({ value }) => String(value) === text)?.value;
    return [field, text ? (picked ?? (isNumber ? numberFrom(text) : text)) : undefined];
  });
  const after = present({ ...entry, ...Object.fromEntries(cells) });
  // What the GM adds by hand gets a button, and pushes no other off the row.
  if (after.name) return entry.name || list === "uses" ? after : { ...after, featured: true };
  if (!entry.name && Object.keys(after).length)
    throw new FieldError(`${list}/${index}/name`, "Give it a name.");
  return undefined;
}

/**
 * @param {Api.Choice[] | undefined} choices
 * @returns {Entry[]}
 */
function weaponsIn(choices = []) {
  const actions = choices.flatMap((choice) => choice.actions);
  return objectsIn(actions.map((action) => ("weapon" in action ? action.weapon : ""))).filter(
    ({ name }) => name,
  );
}

/**
 * @param {unknown[] | undefined} list
 * @returns {Entry[]}
 */
function objectsIn(list = []) {
  return /** @type {Entry[]} */ (list.filter((each) => each instanceof Object));
}
