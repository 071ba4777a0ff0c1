// Reads Foundry's combatants as the service's. The service reads dnd5e's sheets; of any other game system
// only hit points and conditions are known.

import { importAnswers } from "../../js/api/imports.js";
import { isRefusal, namesLabel } from "../../js/front-end.js";
import { present } from "../../js/objects.js";
import { dnd5eHitPoints, factsOf, isDnd5e, liveFactsOf } from "./dnd5e.mjs";
import { service } from "./service.mjs";
import { srd } from "./settings.mjs";
import { say } from "./text.mjs";

/** @import * as Api from "../../js/types.js" */
/** @typedef {{statistics: Partial<Api.Combatant>, warnings: string[]}} Reading */

/** @type {Record<string, string>} Foundry's and dnd5e's names for conditions that the service names otherwise. */
const CONDITIONS = { paralysis: "paralyzed", sleep: "unconscious", sleeping: "unconscious", stun: "stunned" };
const LONGEST_NAME = 200;
const MOST_HIT_POINTS = 100_000;
const MOST_READINGS = 500;
/** @type {Reading} */
const BLANK = { statistics: {}, warnings: [] };

/** @type {Map<string, Reading>} By the facts that were sent, so that a pack of goblins is read once. */
const readings = new Map();

/**
 * @param {Combatant.Stored[]} combatants
 * @returns {Promise<{sheets: Api.Combatant[], warnings: string[]}>} The warnings say what could not be read.
 */
export async function readSheets(combatants) {
  const sorted = combatants.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const actors = sorted.map(({ actor }) => actor);
  const read = (isDnd5e() ? await readDnd5e(actors) : actors.map(() => BLANK)).map((reading, index) => {
    const actor = actors[index];
    const hp = actor ? hitPointsOf(actor) : undefined;
    const missed = actor && !hp ? [say(isDnd5e() ? "Sheet.NoHitPoints" : "Sheet.WhereAreHitPoints")] : [];
    return { statistics: present({ ...reading.statistics, hp }), warnings: [...reading.warnings, ...missed] };
  });
  const warnings = [...new Set(read.flatMap((each) => each.warnings))].map((detail) => {
    const about = sorted.filter((_, index) => read[index].warnings.includes(detail));
    return say("About", { name: namesLabel(about.map(({ name }) => String(name))), detail });
  });
  return {
    sheets: sorted.map((each, index) => ({ ...read[index].statistics, ...identityOf(each) })),
    warnings,
  };
}

/**
 * At a table with no player accounts the characters are still the players', but a villain that is built as a
 * character is not.
 * @param {Combatant.Stored} combatant
 */
export function isPlayer({ hasPlayerOwner, actor, token, hidden }) {
  const isVillain = hidden || Number(token?.disposition) < 0;
  return hasPlayerOwner || (String(actor?.type) === "character" && !isVillain);
}

/**
 * Whole numbers within the service's limits, or undefined if the sheet has none.
 * @param {Actor.Implementation} actor
 */
export function hitPointsOf(actor) {
  const { value, max, temp } = isDnd5e() ? dnd5eHitPoints(actor) : hitPointsBySetting(actor);
  /** @param {unknown} figure */
  const whole = (figure) => Math.min(Math.max(Number.parseInt(String(figure), 10) || 0, 0), MOST_HIT_POINTS);
  // A blank sheet has 0 of 0, and is not dead.
  if (Number.isNaN(Number.parseInt(String(value), 10)) || (max === 0 && !whole(value))) return undefined;
  return {
    current: whole(value),
    max: Math.max(whole(max) || MOST_HIT_POINTS, whole(value)),
    temp: whole(temp),
  };
}

/**
 * Under a game system other than dnd5e they are where the setting says, else on the token's first bar.
 * @param {Actor.Implementation} actor
 * @returns {{value?: unknown, max?: unknown, temp?: unknown}}
 */
function hitPointsBySetting(actor) {
  const typed = game.settings.get("roundcall", "hitPoints") || game.system.primaryTokenAttribute || "";
  const path = typed.replace(/^(actor\.)?system\./, "").replace(/\.value$/, "");
  const found = /** @type {any} */ (foundry.utils.getProperty(actor.system, path));
  return typeof found === "object" ? { ...found } : { value: found };
}

/**
 * @param {Combatant.Stored} combatant
 * @returns {Api.Combatant}
 */
function identityOf(combatant) {
  const disposition = combatant.token?.disposition;
  const statuses = [...(combatant.actor?.statuses ?? []), ...(combatant.isDefeated ? ["dead"] : [])];
  return {
    id: combatant.id,
    name: [...(combatant.name ?? "")].slice(0, LONGEST_NAME).join("") || combatant.id,
    kind: isPlayer(combatant) ? "player" : "monster",
    side: isPlayer(combatant) || disposition === 1 ? "party" : disposition === 0 ? "neutrals" : "monsters",
    conditions: [...new Set(statuses.map((status) => CONDITIONS[status] ?? status))].sort(),
  };
}

/**
 * @param {(Actor.Implementation | null)[]} actors
 * @returns {Promise<Reading[]>}
 */
async function readDnd5e(actors) {
  const keys = actors.map((actor) => (actor ? JSON.stringify({ srd: srd(), ...factsOf(actor) }) : ""));
  const known = new Map(keys.map((key) => [key, readings.get(key)]));
  const unread = [...known.keys()].filter((key) => key && !known.get(key));
  if (readings.size > MOST_READINGS) readings.clear();
  for (const [index, reading] of (await imported(unread.map((key) => JSON.parse(key)))).entries()) {
    known.set(unread[index], reading);
    readings.set(unread[index], reading);
  }
  return actors.map((actor, index) => {
    if (!actor) return BLANK;
    const { statistics, warnings } = known.get(keys[index]) ?? BLANK;
    const live = liveFactsOf(actor);
    const modifiers = [...(statistics.modifiers ?? []), ...live.modifiers];
    return { statistics: { ...statistics, ...live, modifiers }, warnings };
  });
}

/**
 * Has the service read these actors. One that it cannot read still fights, with a warning.
 * @param {object[]} actors
 * @returns {Promise<Reading[]>}
 */
async function imported(actors) {
  if (!actors.length) return [];
  const numbered = actors.map((actor, index) => ({ ...actor, id: `actor${index}` }));
  /** @type {Api.Monster[]} */
  const creatures = [];
  try {
    for await (const answer of importAnswers(service(), numbered, srd())) creatures.push(...answer.creatures);
  } catch (error) {
    if (!isRefusal(error)) throw error;
  }
  return numbered.map(({ id }) => {
    const creature = creatures.find(({ combatant }) => combatant.id === id);
    if (!creature) return { statistics: {}, warnings: [say("Sheet.Unread")] };
    return { statistics: creature.combatant, warnings: creature.warnings.map(({ detail }) => detail) };
  });
}
