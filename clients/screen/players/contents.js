// What the players' window lists, worked out from a feed. No DOM.

/** @import * as Api from "../../js/types.js" */
/** @import { Effect, Feed } from "./feed.js" */
import { namesLabel, orderRows, reasonOf, scoreOf, titled } from "../../js/front-end.js";
import { groupedBy } from "../../js/objects.js";

/**
 * @typedef {object} Entry One creature or band, and what it does.
 * @property {string} key The id of its first step.
 * @property {string} combatant Whose step that is.
 * @property {string} name
 * @property {string} label
 * @property {string} score
 * @property {string} kind
 * @property {string} [phase]
 * @property {string} [rationale]
 */

/** @typedef {{title: string, text: string, urgent?: boolean}} Note */

const CLOSED_CHECKS_SHOWN = 2;

/**
 * The monsters' declarations, with all of a creature's steps in one entry, and a band's creatures too.
 * @param {Feed} feed
 * @returns {Entry[]}
 */
export function announcements({ answer }) {
  const creatures = grouped(answer.order, ({ combatant }) => combatant).map((steps) => ({
    key: steps[0].id,
    combatant: steps[0].combatant,
    name: steps[0].name,
    label: steps.map(({ label }) => label).join(", "),
    score: [...new Set(steps.map((step) => scoreOf([step])))].filter(Boolean).join(", "),
    kind: "monster",
    bands: steps.map(({ id, band }) => band ?? id).join(),
  }));
  return grouped(creatures, ({ bands, score }) => `${bands} ${score}`).map((alike) => ({
    ...alike[0],
    name: namesLabel(alike.map(({ name }) => name)),
  }));
}

/**
 * The step in play, and those still to come.
 * @param {Feed} feed
 * @returns {Entry[]}
 */
export function stepsAhead({ answer, phases }) {
  const rows = orderRows(answer);
  const first = rows.findIndex(({ current }) => current);
  const ahead =
    first < 0 ? [] : rows.slice(first).filter(({ status, current }) => current || status === "pending");
  return ahead.map(({ name, step, steps, alike }) => ({
    key: step.id,
    combatant: step.combatant,
    name,
    label: step.label,
    score: steps.every(({ initiative }) => initiative === step.initiative) ? scoreOf([step]) : "",
    kind: answer.creatures.find(({ id }) => id === step.combatant)?.kind ?? "monster",
    phase: phases.find(({ id }) => id === step.phase)?.label,
    rationale: reasonOf(alike),
  }));
}

/**
 * Saves, readied actions, effects and conditions: what stays in view while the order moves on.
 * @param {Feed} feed
 * @returns {Note[]}
 */
export function notes({ answer, interjections }) {
  const { creatures } = answer;
  /** @param {{combatant: string}[]} bearers */
  const names = (bearers) =>
    namesLabel(bearers.flatMap(({ combatant }) => creatures.find(({ id }) => id === combatant)?.name ?? []));
  const open = answer.checks.filter(({ outcome }) => outcome === "open");
  const closed = answer.checks.filter(({ outcome }) => outcome !== "open").slice(-CLOSED_CHECKS_SHOWN);
  const conditions = creatures.flatMap((creature) =>
    ownConditions(creature, answer.effects).map((name) => ({ name, combatant: creature.id })),
  );
  return [
    ...interjections.map((text) => ({ title: "Just now", text, urgent: true })),
    ...open.map(({ rationale }) => ({ title: "Save", text: rationale, urgent: true })),
    ...creatures.flatMap(({ name, death_saves: saves }) =>
      saves
        ? {
            title: "Death saves",
            text: `${name}: ${saves.successes} passed, ${saves.failures} failed`,
            urgent: true,
          }
        : [],
    ),
    ...answer.order
      .filter(({ status }) => status === "holding")
      .map(({ name, label }) => ({ title: "Readied", text: label ? `${name}: ${label}` : name })),
    ...grouped(answer.effects, (effect) => `${effect.name} ${ending(effect)}`).map((alike) => ({
      title: alike[0].name,
      text: `${names(alike)}, ${ending(alike[0])}`,
    })),
    ...grouped(conditions, ({ name }) => name).map((alike) => ({
      title: titled(alike[0].name),
      text: names(alike),
    })),
    ...closed.map(({ outcome, rationale }) => ({ title: titled(outcome), text: rationale })),
  ];
}

/**
 * Its conditions but those that a listed effect gives. Being bloodied counts, until it is down.
 * @param {Api.Creature} creature
 * @param {Effect[]} effects
 */
function ownConditions({ id, conditions, bloodied, hp }, effects) {
  const given = effects.flatMap((effect) => (effect.combatant === id && effect.conditions) || []);
  const own = conditions.filter((name) => !given.includes(name));
  if (own.includes("dead")) return ["dead"];
  const isDown = hp ? hp.current <= 0 : conditions.includes("unconscious");
  return bloodied && !isDown ? [...own, "bloodied"] : own;
}

/** @param {Effect} effect */
function ending({ conditions, ending }) {
  return conditions.map((name) => `${name} `).join("and ") + ending;
}

/**
 * In the order of each group's first item.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => string} keyOf
 */
function grouped(items, keyOf) {
  return [...groupedBy(items, keyOf).values()];
}
