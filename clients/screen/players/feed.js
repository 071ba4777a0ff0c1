// What the players' window is told: plain JSON, made from the players' answer. The fight itself never goes.

/** @import * as Api from "../../js/types.js" */
/** @import { FrontEnd, State } from "../../js/front-end.js" */
import { declarationOf, effectEnding, namesLabel } from "../../js/front-end.js";
import { interjecting } from "../../js/store/commands-playing.js";
import { interjections } from "../../js/views/rows.js";

/**
 * @typedef {Pick<Api.Step, "id" | "combatant" | "name" | "label" | "phase" | "initiative" | "status" | "band" | "rationale">} Step
 * @typedef {{combatant: string, name: string, conditions: string[], ending: string}} Effect
 */

/**
 * As much of the players' answer as the pages show.
 * @typedef {object} Shown
 * @property {number} round
 * @property {Step[]} order
 * @property {string | null} current
 * @property {Api.Creature[]} creatures
 * @property {Pick<Api.Check, "outcome" | "rationale">[]} checks
 * @property {Effect[]} effects
 */

/**
 * @typedef {object} Feed
 * @property {"declaring" | "playing"} stage
 * @property {Shown} answer While declaring, it holds monsters only once they are announced.
 * @property {Api.Ruleset["phases"]} phases
 * @property {string[]} awaited Names of the players who have still to declare.
 * @property {{isOpen: boolean, text: string, names: string}} [pick] Who may go next. While it is open, nobody's turn has begun.
 * @property {string[]} interjections What was triggered, or done out of turn, since the last step was passed.
 */

/**
 * @param {Pick<FrontEnd, "state" | "playersAnswer">} front
 * @returns {Promise<Feed | undefined>} Undefined while nobody is in the fight.
 */
export async function feedOf(front) {
  const { state } = front;
  const answer = await front.playersAnswer();
  return answer && feedFrom(answer, state);
}

/**
 * @param {Api.PlayersRound} answer
 * @param {State} state
 * @returns {Feed}
 */
export function feedFrom(answer, state) {
  const { fight, ruleset } = state;
  const players = (answer.creatures ?? []).filter(({ kind }) => kind === "player");
  const awaited = players.filter(({ id }) => answer.undeclared.includes(id) && !declarationOf(fight, id));
  const party = new Set(players.map(({ id }) => id));
  return {
    stage: fight.called ? "playing" : "declaring",
    answer: shown(
      fight.called ? answer : beforeTheCall(answer, party, state),
      ruleset?.needs_declarations ?? true,
    ),
    phases: ruleset?.phases ?? [],
    awaited: awaited.map(({ name }) => name),
    pick: fight.called && !fight.opener ? pickShown(answer) : undefined,
    interjections: interjections(answer.order, interjecting(fight)).map(
      ({ name, label }) => `${name}: ${label}`,
    ),
  };
}

/**
 * @param {Api.PlayersRound} answer
 * @param {boolean} declares
 * @returns {Shown}
 */
function shown(answer, declares) {
  const { round, order, current, creatures = [], checks, effects } = answer;
  return {
    round,
    current,
    creatures,
    order: order.map(
      ({ id, combatant, name, label, phase, initiative, status, band, rationale, actions }) => ({
        id,
        combatant,
        name,
        // Where nobody declares, every step would say only "Turn".
        label: declares || actions.length ? label : "",
        phase,
        initiative,
        status,
        band,
        rationale,
      }),
    ),
    checks: checks.map(({ outcome, rationale }) => ({ outcome, rationale })),
    effects: effects.map((effect) => ({
      combatant: effect.combatant,
      name: effect.name,
      conditions: effect.conditions ?? [],
      ending: effectEnding(effect, answer),
    })),
  };
}

/**
 * @param {Api.PlayersRound} answer
 * @returns {Feed["pick"]}
 */
function pickShown({ pick, creatures = [] }) {
  const names = creatures
    .filter(({ id }) => pick?.eligible.includes(id))
    .map(({ name }) => name)
    .sort();
  return pick && { isOpen: pick.when === "now", text: pick.text, names: namesLabel(names) };
}

/**
 * Leaves out the players' own steps, and the monsters until the GM announces them. Effects stay in view.
 * @param {Api.PlayersRound} answer
 * @param {Set<string>} party
 * @param {State} state
 * @returns {Api.PlayersRound}
 */
function beforeTheCall(answer, party, { fight, ruleset }) {
  if (ruleset?.needs_declarations && fight.own.announced === answer.round) {
    return { ...answer, current: null, order: answer.order.filter(({ combatant }) => !party.has(combatant)) };
  }
  const known = new Set([...party, ...answer.effects.map(({ combatant }) => combatant)]);
  return {
    ...answer,
    current: null,
    order: [],
    checks: answer.checks.filter(({ combatant }) => party.has(combatant)),
    creatures: answer.creatures?.filter(({ id }) => known.has(id)),
  };
}
