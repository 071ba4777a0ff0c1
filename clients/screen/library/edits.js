// What follows from an edited attack, ability or limited use: its buttons, its count and its stat block's line.

/** @import * as Api from "../../js/types.js" */
import { isSame, present } from "../../js/objects.js";
import { useOf } from "../store/uses.js";

/**
 * @typedef {Record<string, any>} Entry
 * @typedef {{before: Entry, after: Entry | undefined}} Edit `before` is empty for a new row. `after` is undefined for a cleared one.
 */

const DICE = /\d*d\d+/i;
const RECHARGE = /(?<=\(Recharge )\d(?:[–-]6)?/i;
const TIMES = /(?<=\()\d+(?=\/day)/i;

/**
 * An edit whose name states its limit, as "Breath (Recharge 5–6)" does, with the name brought up to date.
 * @param {Edit} edit
 * @returns {Edit}
 */
export function withLimitInName({ before, after }) {
  if (!after || after.name !== before.name || isSame(before, after)) return { before, after };
  const { recharge, max } = after;
  const name = after.name
    .replace(RECHARGE, (/** @type {string} */ old) =>
      recharge ? `${recharge}${recharge < 6 ? "–6" : ""}` : old,
    )
    .replace(TIMES, (/** @type {string} */ old) => max ?? old);
  return { before, after: { ...after, name } };
}

/**
 * The uses as typed, and one for each ability that has a limit. A renamed ability takes its use along.
 * @param {Edit[]} uses
 * @param {Edit[]} features
 * @param {Api.Use[]} all The creature's uses before the edit.
 * @returns {Api.Use[]}
 */
export function usesAfter(uses, features, all) {
  const typed = uses.flatMap(({ after }) => after ?? []);
  const renamed = typed.map((use) => {
    const owner = features.find(({ before }) => !before.spends && before.name === use.name);
    return { ...use, name: owner?.after?.name ?? use.name, max: use.max ?? 1 };
  });
  const implied = features.flatMap(({ before, after }) => {
    const use = after && useOf(/** @type {Api.SheetFeature} */ (after));
    if (!use) return [];
    const old = useOf({ name: "", ...before });
    const kept = all.find(({ name }) => name === old?.name);
    return kept && use.max === old?.max ? present({ ...kept, ...use, max: kept.max }) : use;
  });
  return [...new Map([...renamed, ...implied].map((use) => [use.name, use])).values()];
}

/**
 * @param {Api.Choice} choice
 * @param {Edit[]} weapons Those that the ready-made choices hold.
 * @param {Edit[]} uses
 * @returns {Api.Choice | undefined} Nothing if it uses a weapon that was taken away.
 */
export function choiceAfter(choice, weapons, uses) {
  let { label } = choice;
  /** @type {any[]} */
  const actions = [];
  for (const action of /** @type {Entry[]} */ (choice.actions)) {
    const [weapon, use] = [editOf(weapons, action.weapon?.name), editOf(uses, action.spends)];
    if (weapon && !weapon.after) return undefined;
    for (const edit of [weapon, use])
      if (edit?.after) label = label.replace(edit.before.name, () => edit.after?.name);
    // Only the dice of a formula are a weapon's damage.
    const damage = weapon?.after?.damage?.match(DICE)?.[0] ?? weapon?.after?.damage;
    const armed = weapon ? { ...action, weapon: present({ ...weapon.after, damage }) } : action;
    actions.push(spending(armed, uses));
  }
  return { ...choice, label, actions };
}

/**
 * An action or an entry that spends a use, after that use was renamed or taken away.
 * @param {Entry} spender
 * @param {Edit[]} uses
 */
export function spending(spender, uses) {
  const use = editOf(uses, spender.spends);
  return use ? present({ ...spender, spends: use.after?.name, cost: use.after && spender.cost }) : spender;
}

/**
 * @param {Api.Figure[]} figures
 * @param {Edit[]} entries Attacks, abilities and spells. The line of one that was taken away goes too.
 * @param {Edit[]} uses
 * @returns {Api.Figure[]}
 */
export function figuresAfter(figures, entries, uses) {
  const edits = [...entries, ...uses.filter(({ after }) => after)].filter(
    ({ before, after }) => !isSame(before, after),
  );
  return figures.flatMap((figure) => {
    const edit = editOf(edits, figure.name) ?? editOf(edits, figure.name.replace(/ \(.*/, ""));
    if (!edit || figure.section === "statistics") return figure;
    const { before, after } = edit;
    if (!after) return [];
    const renamed = { name: figure.name.replace(before.name, () => after.name) };
    const { name } = withLimitInName({ before: renamed, after: { ...after, ...renamed } }).after ?? renamed;
    return { ...figure, name, text: withDamage(withReach(figure.text, before, after), before, after) };
  });
}

/**
 * @param {string} text
 * @param {Entry} before
 * @param {Entry} after
 */
function withReach(text, before, after) {
  if (after.reach === undefined || after.reach === before.reach) return text;
  return replacedOrAdded(text, /reach \d+ (?:ft\.?|feet)/i, `reach ${after.reach} ft.`);
}

/**
 * New dice keep the line's modifier, unless one was typed with them.
 * @param {string} text
 * @param {Entry} before
 * @param {Entry} after
 */
function withDamage(text, before, after) {
  if (!after.damage || after.damage === before.damage) return text;
  const formula = /\d+ \(\d*d\d+( ?[+−–-] ?\d+)?\)|\d*d\d+( ?[+−–-] ?\d+)?/i;
  const [, averaged, plain] = text.match(formula) ?? [];
  const modifier = after.damage.match(DICE)?.[0] === after.damage ? (averaged ?? plain ?? "") : "";
  return replacedOrAdded(text, formula, after.damage + modifier);
}

/**
 * @param {string} text
 * @param {RegExp} old
 * @param {string} fact
 */
function replacedOrAdded(text, old, fact) {
  return old.test(text) ? text.replace(old, () => fact) : [text, fact].filter(Boolean).join(", ");
}

/**
 * @param {Edit[]} edits
 * @param {string | undefined} name As it was.
 */
function editOf(edits, name) {
  return name ? edits.find(({ before }) => before.name === name) : undefined;
}
