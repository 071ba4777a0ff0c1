// The one store that holds the fight, and short ways of reading it.

/** @import * as Api from "../../js/types.js" */
/** @import { StoreCommand } from "../../js/front-end.js" */
/** @import { StoreSettings } from "../../js/store/store.js" */
import { combatantsOf, currentStep, FrontEnd, RoundcallError, rosterRows } from "../../js/front-end.js";
import { emptyFight } from "../fight/saved.js";
import { catalogue } from "./catalogue.js";
import { redraw, tellWatchers } from "./page.js";
import { client } from "./service.js";

const SLOW_AFTER = 1000;

/** @type {StoreSettings} */
export const WIRING = {
  send: (request) => client.round(request),
  describe: (ruleset) => catalogue.rulesets.find(({ id }) => id === ruleset) ?? client.ruleset(ruleset),
  ask: { view: "both" },
  // It stands in until the service has named its rule sets.
  saved: { fight: emptyFight({ ruleset: /** @type {any} */ ("") }) },
};

export const store = new FrontEnd({
  ...WIRING,
  // The client is replaced when the GM gives a key, so each call looks it up.
  client: { menus: (request) => client.menus(request), odds: (request) => client.odds(request) },
});

/** @type {ReturnType<typeof setTimeout> | undefined} */
let slowTimer;
let slow = false;

let last = store.state;

store.subscribe((state) => {
  if (state.waiting && state.fight === last.fight && state.answer === last.answer) tellWatchers();
  else redraw();
  last = state;
  if (state.waiting) {
    slowTimer ??= setTimeout(() => {
      slow = true;
      redraw();
    }, SLOW_AFTER);
    return;
  }
  clearTimeout(slowTimer);
  slowTimer = undefined;
  slow = false;
});

/** Whether a change has gone unanswered for long enough to say so. */
export const isSlow = () => slow;

/** While the service is slow the GM's clicks are refused, so that none is played later. */
export function insistNotSlow() {
  if (slow) throw new RoundcallError("Roundcall has not answered the change before this one.");
}

/**
 * Runs what is no offer, such as adding a creature or changing the rules.
 * @param {StoreCommand | StoreCommand[]} commands
 * @param {Parameters<FrontEnd["run"]>[1]} [options]
 */
export async function run(commands, options) {
  insistNotSlow();
  return store.run(commands, options);
}

let viewed = { state: store.state, viewer: store.viewer() };

/** What the GM may do now. */
export function viewer() {
  if (viewed.state !== store.state) viewed = { state: store.state, viewer: store.viewer() };
  return viewed.viewer;
}

export const fight = () => store.state.fight;
export const answer = () => store.state.answer;
export const ruleset = () => /** @type {Api.Ruleset} */ (store.state.ruleset);
export const srd = () => fight().request.srd ?? "5.1";
export const round = () => fight().request.round;
export const creatures = () => answer()?.creatures ?? [];

/** The step in play, once the round is called. */
export function stepInPlay() {
  const now = answer();
  return now && fight().called ? currentStep(now) : undefined;
}

/** The bands and the lone creatures. */
export const roster = () => rosterRows(fight(), answer());

/**
 * How a creature stands now. Undefined once it has left.
 * @param {string} id
 */
export function creature(id) {
  return creatures().find((each) => each.id === id);
}

/** Every row of the page reads these, so the round's edits are applied once for each fight. */
let edited = { from: fight(), combatants: combatantsOf(fight()) };

/**
 * A creature's statistics, with this round's edits.
 * @param {string} id
 */
export function combatant(id) {
  if (edited.from !== fight()) edited = { from: fight(), combatants: combatantsOf(fight()) };
  return edited.combatants.find((each) => each.id === id);
}

/** @param {string} id */
export function nameOf(id) {
  return creature(id)?.name ?? combatant(id)?.name ?? id;
}

/**
 * A dead monster, which the page puts out of the way.
 * @param {Api.Creature} who
 */
export function isFallen({ kind, conditions }) {
  return kind !== "player" && conditions.includes("dead");
}

/**
 * The band that these creatures are, its dead apart.
 * @param {string[]} ids
 */
export function bandOf(ids) {
  if (ids.length < 2) return undefined;
  return roster().find(
    (row) =>
      ids.every((id) => row.ids.includes(id)) &&
      row.creatures.every((who) => ids.includes(who.id) || isFallen(who)),
  );
}

/**
 * Whether the rule set reads a field.
 * @param {string} field
 */
export function reads(field) {
  return !ruleset().ignores.includes(field);
}
