// A creature's statistics as form fields, and back. A field that the rule set ignores is not shown, and
// what it held is kept.

/** @import * as Api from "../../js/types.js" */
/** @import { Input, Typed } from "../controls/form.js" */
import { FieldError, numberFrom, titled } from "../../js/front-end.js";
import { isSame } from "../../js/objects.js";
import { h } from "../dom.js";
import { namesIn } from "../names.js";
import { withMaximum } from "../store/party.js";
import { reads, round } from "../store/store.js";

/**
 * @typedef {Partial<Api.Combatant> & Record<string, any>} Statistics
 * @typedef {{path: string, label: string, kind?: "text" | "tick" | "list", values?: string[], hints?: object}} Statistic
 */

/** @type {Statistic[]} */
const MAIN = [
  { path: "hp/current", label: "Hit points now" },
  { path: "hp/max", label: "Maximum hit points" },
  { path: "ac", label: "Armour class" },
  { path: "abilities/dex", label: "Dexterity score" },
  { path: "size", label: "Size", values: ["tiny", "small", "medium", "large", "huge", "gargantuan"] },
  {
    path: "tags",
    label: "Class and armour",
    kind: "list",
    hints: {
      placeholder: "fighter, heavy armour",
      help: "House rules can name these, and any other trait that you add. Separate them with commas.",
      wide: true,
    },
  },
];
/** @type {Statistic[]} */
const RARER = [
  { path: "abilities/str", label: "Strength score" },
  { path: "abilities/con", label: "Constitution score" },
  { path: "abilities/int", label: "Intelligence score" },
  { path: "abilities/wis", label: "Wisdom score" },
  { path: "abilities/cha", label: "Charisma score" },
  { path: "saves/con", label: "Constitution save" },
  { path: "saves/wis", label: "Wisdom save" },
  { path: "initiative_bonus", label: "Initiative bonus" },
  { path: "initiative", label: "Initiative, if known" },
  { path: "proficiency_bonus", label: "Proficiency bonus" },
  { path: "spellcasting_ability", label: "Casts with", values: ["int", "wis", "cha"] },
  { path: "spell_save_dc", label: "Spell save DC" },
  { path: "exhaustion", label: "Exhaustion level" },
  { path: "at_zero", label: "At 0 hit points", values: ["dead", "unconscious", "nothing"] },
  { path: "reach_bonus", label: "Extra reach, feet" },
  { path: "movement", label: "Movement, feet" },
  { path: "morale", label: "Morale score" },
  { path: "side", label: "Side", kind: "text" },
  { path: "leader", label: "Leads its side", kind: "tick" },
];
const EFFECTS = ["bonus", "penalty", "advantage", "disadvantage"];
const MODIFIER_PARTS = /** @type {const} */ (["source", "effect", "value"]);
const SCORE_STAYS =
  "Initiative that was rolled for the whole fight stays as it is. To correct it, fill in “Initiative, if known” under More statistics.";

/**
 * @param {Input} input
 * @param {Statistics | undefined} who
 * @param {string[]} leftOut The paths of fields that are not shown.
 */
export function mainFields(input, who, leftOut) {
  return [
    fieldsFor(shownOf(MAIN, leftOut), input, who),
    reads("feats") && input("feats", "Alert feat", { type: "checkbox", value: hasAlert(who) }),
    who &&
      round() > 1 &&
      reads("initiative") &&
      !leftOut.includes("initiative") &&
      h("p.help.wide", {}, SCORE_STAYS),
  ];
}

/**
 * @param {Input} input
 * @param {Statistics | undefined} who
 * @param {string[]} leftOut
 */
export function rarerFields(input, who, leftOut) {
  const modifiers = modifierRows(who).map((modifier, index) => [
    input(`modifiers/${index}/source`, "Item or effect", {
      value: modifier?.source,
      placeholder: "Sentinel shield",
    }),
    input(`modifiers/${index}/effect`, "Gives initiative", {
      options: EFFECTS.map(optionOf),
      value: modifier?.effect,
    }),
    input(`modifiers/${index}/value`, "Of", { value: modifier?.value }),
  ]);
  return [
    h("div.fields", {}, fieldsFor(shownOf(RARER, leftOut), input, who)),
    reads("modifiers") && modifiers.map((row) => h("div.fields", {}, row)),
  ];
}

/**
 * The fields that the GM changed. A null clears one.
 * @param {Typed} typed
 * @param {Statistics} shown As the form showed it.
 * @param {Statistics} now
 * @param {string[]} leftOut
 * @returns {Statistics}
 */
export function changedStatistics(typed, shown, now, leftOut) {
  /** @type {Record<string, any>} */
  const set = {};
  for (const statistic of shownOf([...MAIN, ...RARER], leftOut)) {
    const value = typedValue(typed, statistic);
    if (isSame(value, valueIn(shown, statistic) ?? (statistic.kind === "tick" ? false : undefined))) continue;
    const [field, part] = statistic.path.split("/");
    set[field] = part
      ? { ...(field === "hp" ? {} : now[field]), ...set[field], [part]: value }
      : (value ?? null);
  }
  if (set.hp) set.hp = hitPoints(set.hp, now.hp);
  if (reads("feats") && !!typed("feats") !== hasAlert(shown)) {
    set.feats = [
      ...(now.feats ?? []).filter((feat) => feat !== "alert"),
      ...(typed("feats") ? ["alert"] : []),
    ];
  }
  const modifiers = modifiersFrom(typed, shown);
  if (reads("modifiers") && !isSame(modifiers, shown.modifiers ?? [])) set.modifiers = modifiers;
  return set;
}

/** @param {string} path */
export function labelAt(path) {
  return [...MAIN, ...RARER].find((each) => each.path === path)?.label;
}

/**
 * A new maximum keeps the wounds.
 * @param {{current?: number, max?: number}} typed
 * @param {Statistics["hp"]} now
 */
function hitPoints(typed, now) {
  const blank = Object.entries(typed).find(([, value]) => value === undefined)?.[0];
  if (blank) throw new FieldError(`hp/${blank}`, "Type a number.");
  const max = typed.max ?? now?.max ?? 0;
  const { current } = withMaximum(now ?? { current: 1, max: 1 }, Math.trunc(max) || 1);
  return { max, current: typed.current ?? current };
}

/**
 * @param {Typed} typed
 * @param {Statistic} statistic
 */
function typedValue(typed, { path, kind, values }) {
  const text = typed(path);
  if (kind === "tick") return text !== "";
  if (kind === "list") return text ? namesIn(text, []) : undefined;
  if (kind === "text" || values) return text || undefined;
  if (path.startsWith("abilities/") && /^[-+−]/.test(text)) {
    throw new FieldError(path, "Type the score, such as 16, and not its modifier.");
  }
  return numberFrom(text);
}

/**
 * What the GM types counts on top of a sheet's initiative bonus, which would otherwise be taken to include it.
 * @param {Typed} typed
 * @param {Statistics} who
 */
function modifiersFrom(typed, who) {
  return modifierRows(who).flatMap((before, index) => {
    const texts = MODIFIER_PARTS.map((part) => typed(`modifiers/${index}/${part}`));
    const shown = before && MODIFIER_PARTS.map((part) => String(before[part] ?? ""));
    if (before && isSame(texts, shown)) return before;
    const [source, effect, value] = texts;
    const isFilledIn = source || value || (!before && effect.endsWith("advantage"));
    if (!isFilledIn) return [];
    return { source: source || titled(effect), effect, value: numberFrom(value), on_top: true };
  });
}

/**
 * Those that it has, and room for one more.
 * @param {Statistics | undefined} who
 */
function modifierRows(who) {
  return [...(who?.modifiers ?? []), undefined];
}

/**
 * @param {Statistic[]} statistics
 * @param {Input} input
 * @param {Statistics | undefined} who
 */
function fieldsFor(statistics, input, who) {
  return statistics.map((statistic) => {
    const { path, label, kind, values, hints } = statistic;
    const value = valueIn(who, statistic);
    if (kind === "tick") return input(path, label, { type: "checkbox", value });
    if (kind === "list") return input(path, label, { value: value?.join(", "), ...hints });
    return input(path, label, {
      value,
      options: values && [{ value: "", label: "–" }, ...values.map(optionOf)],
    });
  });
}

/**
 * @param {any} who
 * @param {Statistic} statistic
 */
function valueIn(who, { path }) {
  return path.split("/").reduce((inner, part) => inner?.[part], who);
}

/** @param {Statistics | undefined} who */
function hasAlert(who) {
  return !!who?.feats?.includes("alert");
}

/**
 * @param {Statistic[]} statistics
 * @param {string[]} leftOut
 */
function shownOf(statistics, leftOut) {
  // A sheet gets its class and armour before there are house rules to read them.
  const isRead = (/** @type {string} */ path) => path === "tags" || reads(path.split("/")[0]);
  return statistics.filter(({ path }) => isRead(path) && !leftOut.includes(path));
}

/** @param {string} value */
function optionOf(value) {
  return { value, label: titled(value) };
}
