// Rows for showing a fight, in which a band is one row: "Goblins 1–4".

/** @import * as Api from "../types.js" */
/** @import { FightState } from "../store/state.js" */
import { groupedBy } from "../objects.js";
import { combatantsOf } from "../store/state.js";
import { scoreText } from "./words.js";

/** @typedef {Pick<Api.Step, "id" | "name" | "status" | "band">} RowStep */

/**
 * @template {RowStep} [Step=Api.Step]
 * @typedef {object} OrderRow
 * @property {string} name Of those who have the row's status.
 * @property {Step[]} steps
 * @property {Step[]} alike Those of its steps that have the row's status.
 * @property {Step} step The first that is pending, else the first.
 * @property {string} last The id of the step that passes the whole row.
 * @property {Step["status"]} status
 * @property {boolean} current
 */

const MOST_REASONS = 3;

/**
 * The order, with each band's neighbouring steps in one row. It reads the players' answer too.
 * @template {RowStep} Step
 * @param {{order: Step[], current?: string | null}} answer
 * @returns {OrderRow<Step>[]}
 */
export function orderRows({ order, current = order.find(isPending)?.id }) {
  /** @type {Step[][]} */
  const runs = [];
  for (const step of order) {
    const run = runs[runs.length - 1];
    if (step.band && run?.[0].band === step.band) run.push(step);
    else runs.push([step]);
  }
  return runs.map((steps) => {
    const step = steps.find(isPending) ?? steps.find(({ status }) => status === "done") ?? steps[0];
    const alike = steps.filter(({ status }) => status === step.status);
    return {
      name: namesLabel(alike.map(({ name }) => name)),
      steps,
      alike,
      step,
      last: alike[alike.length - 1].id,
      status: step.status,
      current: steps.some(({ id }) => id === current),
    };
  });
}

/**
 * A row's score. A band's members may have rolled apart: "3, 4", or "3…7" for more than two scores.
 * @param {Pick<Api.Step, "initiative">[]} steps
 */
export function scoreOf(steps) {
  const scores = [...new Set(steps.flatMap(({ initiative }) => initiative ?? []))].map(scoreText);
  return scores.length > 2 ? `${scores[0]}…${scores[scores.length - 1]}` : scores.join(", ");
}

/**
 * A row's reason. If its members' reasons differ, it gives the first few, each led by whose it is.
 * A reason that all the others only add to, as with a tie-break, is given once.
 * @param {Pick<Api.Step, "name" | "rationale">[]} steps
 */
export function reasonOf(steps) {
  const byReason = groupedBy(steps, ({ rationale }) => rationale);
  const reasons = [...byReason.keys()];
  const shared = reasons.find((reason) => reasons.every((other) => other.startsWith(reason))) ?? "";
  byReason.delete(shared);
  const groups = [...byReason.values()];
  const told = groups.slice(0, MOST_REASONS).map((alike) => {
    const own = alike[0].rationale.slice(shared.length).trim();
    return `${namesLabel(alike.map(({ name }) => name))}: ${own}`;
  });
  const untold = groups.slice(MOST_REASONS).flat().length;
  return [shared, ...told].join(" ").trim() + (untold ? ` And ${untold} more.` : "");
}

/**
 * The steps that these creatures have just taken out of turn. They are done as soon as they appear, so they
 * are never the step in play.
 * @template {Pick<Api.Step, "combatant" | "status">} Step
 * @param {Step[]} order
 * @param {string[]} actors Each once for every such step.
 */
export function interjections(order, actors) {
  return [...new Set(actors)].flatMap((id) =>
    order
      .filter(({ combatant, status }) => combatant === id && status === "done")
      .slice(-actors.filter((each) => each === id).length),
  );
}

/**
 * Everyone in the fight, with those who were added together, or who share dice, in one row.
 * @param {FightState} fight
 * @param {Api.Round} [answer]
 * @returns {{name: string, band?: string, ids: string[], creatures: NonNullable<Api.Round["creatures"]>}[]}
 */
export function rosterRows(fight, answer) {
  const creatures = new Map((answer?.creatures ?? []).map((creature) => [creature.id, creature]));
  /** @type {{band?: string, members: Api.Combatant[]}[]} */
  const rows = [];
  for (const member of combatantsOf(fight)) {
    const band = fight.bands.find(({ ids }) => ids.includes(member.id))?.name ?? (member.group || undefined);
    const row = band === undefined ? undefined : rows.find((each) => each.band === band);
    if (row) row.members.push(member);
    else rows.push({ band, members: [member] });
  }
  return rows.map(({ band, members }) => ({
    name: namesLabel(members.map(({ id, name }) => creatures.get(id)?.name ?? name ?? id)),
    band,
    ids: members.map(({ id }) => id),
    creatures: members.flatMap(({ id }) => creatures.get(id) ?? []),
  }));
}

/**
 * Several names as one: "Goblins 1–3, 5", "Wolves × 3", or "Goblins 1, 2, Boss".
 * @param {string[]} names
 */
export function namesLabel(names) {
  const parsed = names.map((name) => {
    const [, stem = name, digits] = /^(.+) ([1-9]\d{0,5})$/.exec(name) ?? [];
    return { name, stem, number: digits ? Number(digits) : undefined };
  });
  const labels = [...groupedBy(parsed, ({ stem }) => stem)].map(([stem, members]) => {
    if (members.length === 1) return members[0].name;
    const numbers = [...new Set(members.flatMap(({ number }) => number ?? []))];
    return `${plural(stem)} ${numbers.length === members.length ? ranges(numbers) : `× ${members.length}`}`;
  });
  return labels.join(", ");
}

/** @param {number[]} numbers */
function ranges(numbers) {
  const sorted = [...numbers].sort((one, other) => one - other);
  const firsts = sorted.filter((number) => !sorted.includes(number - 1));
  const lasts = sorted.filter((number) => !sorted.includes(number + 1));
  return firsts
    .map((first, index) => (first === lasts[index] ? first : `${first}–${lasts[index]}`))
    .join(", ");
}

/** @type {[RegExp, string][]} The first that matches is used. */
const PLURALS = [
  [/(folk|fish|sheep|deer|elk|drow|duergar|sahuagin|[^su]s|[^a-z])$/i, "$1"],
  [/(wol|el|dwar|thie)f$/i, "$1ves"],
  [/([^aeiou])y$/i, "$1ies"],
  [/(s|x|sh|ch)$/i, "$&es"],
  [/$/, "s"],
];

/**
 * An English plural that suits monsters' names: "Swarms of Bats", "Werewolves, Human Form".
 * @param {string} name
 */
function plural(name) {
  const [, head = name, rest = ""] = /^(.+?)( of .+| \(.+\)|, .+)$/.exec(name) ?? [];
  const [pattern, ending] = /** @type {[RegExp, string]} */ (PLURALS.find(([each]) => each.test(head)));
  return head.replace(pattern, ending) + rest;
}

/** @param {RowStep} step */
function isPending({ status }) {
  return status === "pending";
}
