// A fight's state: plain JSON that is never changed in place, and the request that it stands for.

/** @import * as Api from "../types.js" */
import { RoundcallError } from "../api/errors.js";
import { withoutIgnored } from "../api/requests.js";
import { entryOf, fits, present, without } from "../objects.js";

/**
 * @typedef {Api.RoundRequest & {round: number, declarations: Api.Declaration[], events: Api.Event[]}} Request
 * @typedef {Omit<Api.Declaration, "combatant">} Declaration
 * @typedef {{owner: string, name: string, sides: number, face: number}} TypedDie
 * @typedef {{name: string, ids: string[]}} Band
 */

/**
 * @typedef {object} FightState
 * @property {Request} request Without `options` and `rolls`, which `requestOf` adds.
 * @property {boolean} called Declaring is over.
 * @property {Record<string, Record<string, any>>} options By rule set, as two may read one name differently.
 * @property {Record<string, TypedDie[]>} dice Rolled at the table this round, by rule set.
 * @property {Record<string, Api.Carry>} carries The last carry of each rule set that was switched from.
 * @property {Band[]} bands Those who were added together.
 * @property {string[]} usedIds No id is used twice, so a newcomer never inherits a score from `carry`.
 * @property {{id: string, conditions: string[]}[]} synced What a tabletop's sheets last said.
 * @property {Record<string, string | undefined>} [origins] By creature, the lasting id that it was recruited with.
 * @property {Api.Done} [done] Which steps were done, in the service's own form. A fight without it has yet to be refitted.
 * @property {string} [opener] Whom the last to act has named to open the next round.
 * @property {string[]} [finished] Steps whose players have said Done while a hidden creature is still before them.
 * @property {Record<string, Api.Declaration[]>} [totals] This round's declarations with a total, by the rule set that was switched from.
 * @property {(Api.Declaration & {round?: number})[]} [ahead] Declarations for later rounds, made before play went back to this one.
 * @property {Record<string, any>} own The front end's own data.
 */

/** Something that cannot be opened as a fight. */
export class UnreadableFight extends RoundcallError {
  /** @override */
  name = "UnreadableFight";

  /** @param {boolean} newer A later release saved it. */
  constructor(newer) {
    super(
      newer
        ? "That fight was saved by a newer Roundcall. Update this one to open it."
        : "That saved fight is damaged: part of it is missing or of the wrong kind.",
    );
    this.newer = newer;
  }
}

/** @param {Partial<Api.RoundRequest> & Pick<Api.RoundRequest, "ruleset">} request */
export function newFight(request) {
  return fightFrom({ combatants: [], ...request }, { done: {} });
}

/**
 * A fight made from a request.
 * @param {Api.RoundRequest} request Its `options` become the rule set's. Give typed faces as `dice`, not `rolls`.
 * @param {Partial<Omit<FightState, "request" | "dice">> & {dice?: TypedDie[]}} [rest]
 * @returns {FightState}
 */
export function fightFrom(request, { dice = [], options = {}, usedIds = [], ...rest } = {}) {
  const key = rulesetKey(request.ruleset);
  return {
    request: {
      round: (request.carry?.round ?? 0) + 1,
      declarations: [],
      events: [],
      ...present(without(request, ["options", "rolls", "view", "include"])),
    },
    called: Boolean(request.events?.some((event) => !isEarly(event))),
    options: request.options ? { ...options, [key]: request.options } : options,
    dice: dice.length ? { [key]: dice } : {},
    carries: {},
    bands: [],
    usedIds: [...new Set([...usedIds, ...request.combatants.map(({ id }) => id)])],
    synced: [],
    own: {},
    ...present(rest),
  };
}

/**
 * Checks what the commands lean on. The service checks the rest.
 * @param {any} json
 * @returns {FightState}
 */
export function checkedFight(json) {
  const isWhole =
    fits(json, SHAPE) &&
    json.request.ruleset != null &&
    Object.values(json.dice).every((dice) => fits(dice, [{ owner: "string", name: "string" }]));
  if (!isWhole) throw new UnreadableFight(false);
  return json;
}

/**
 * The name that an answer gives a rule set.
 * @param {string | {id?: string, extends?: string}} ruleset An id or a definition.
 */
export function rulesetKey(ruleset) {
  return typeof ruleset === "string" ? ruleset : (ruleset.id ?? ruleset.extends ?? "custom");
}

/** @param {FightState} fight */
export function optionsOf(fight) {
  return entryOf(fight.options, rulesetKey(fight.request.ruleset)) ?? {};
}

/**
 * @param {FightState} fight
 * @param {Record<string, any>} options Those of its rule set.
 * @returns {FightState}
 */
export function withOptions(fight, options) {
  return { ...fight, options: { ...fight.options, [rulesetKey(fight.request.ruleset)]: options } };
}

/** @param {FightState} fight */
export function typedDice(fight) {
  return entryOf(fight.dice, rulesetKey(fight.request.ruleset)) ?? [];
}

/**
 * @param {FightState} fight
 * @param {TypedDie[]} dice
 * @returns {FightState}
 */
export function withTypedDice(fight, dice) {
  return { ...fight, dice: { ...fight.dice, [rulesetKey(fight.request.ruleset)]: dice } };
}

/**
 * @param {FightState} fight
 * @param {Partial<Api.RoundRequest>} fields
 * @returns {FightState}
 */
export function withRequest(fight, fields) {
  return { ...fight, request: { ...fight.request, ...fields } };
}

/**
 * @param {FightState} fight
 * @param {string} id
 * @returns {Declaration | undefined}
 */
export function declarationOf(fight, id) {
  const found = fight.request.declarations.find(({ combatant }) => combatant === id);
  return found && without(found, ["combatant"]);
}

/**
 * The declarations that wait for later rounds. One that names no round is for the next.
 * @param {FightState} fight
 */
export function aheadOf({ ahead = [], request }) {
  return ahead.map((each) => ({ round: request.round + 1, ...each }));
}

/**
 * Those who have not left, with this round's edits. Their hit points and conditions now are in the answer.
 * @param {FightState} fight
 * @returns {Api.Combatant[]}
 */
export function combatantsOf({ request }) {
  const byId = new Map(request.combatants.map((combatant) => [combatant.id, combatant]));
  for (const event of request.events) {
    if (event.type === "leave") byId.delete(event.combatant);
    if (event.type !== "edit") continue;
    const before = byId.get(event.combatant);
    if (!before) continue;
    const hp = event.set.hp ? { ...before.hp, ...event.set.hp } : before.hp;
    byId.set(before.id, /** @type {Api.Combatant} */ (present({ ...before, ...event.set, hp })));
  }
  return [...byId.values()];
}

/**
 * @param {FightState} fight
 * @param {string} id
 */
export function combatantOf(fight, id) {
  return combatantsOf(fight).find((combatant) => combatant.id === id);
}

/**
 * What a creature was made from, such as a sheet. Unlike its id, this lasts from one fight to the next.
 * @param {FightState} fight
 * @param {string} id
 */
export function originOf(fight, id) {
  return entryOf(fight.origins ?? {}, id);
}

/**
 * Whether the round can go back to declaring and lose nothing.
 * @param {FightState} fight
 */
export function isUntouched(fight) {
  return fight.request.events.every(isEarly);
}

/**
 * The request to send.
 * @param {FightState} fight
 * @param {Api.Ruleset} ruleset
 * @returns {Request}
 */
export function requestOf(fight, ruleset) {
  const rolls = rollsOf(typedDice(fight));
  return withoutIgnored({ ...fight.request, options: optionsOf(fight), rolls }, ruleset);
}

/**
 * Faces as a request's `rolls`.
 * @param {{owner: string, name: string, face: number}[]} dice
 * @returns {Record<string, Record<string, number>>}
 */
export function rollsOf(dice) {
  /** @param {string} owner */
  const faces = (owner) => dice.filter((die) => die.owner === owner).map((die) => [die.name, die.face]);
  // `fromEntries`, because an owner may be called __proto__.
  return Object.fromEntries(dice.map(({ owner }) => [owner, Object.fromEntries(faces(owner))]));
}

/** @param {Api.Event} event */
function isEarly(event) {
  return "early" in event && event.early === true;
}

const ACTIONS = [{ type: "string" }];
const SHAPE = {
  request: {
    round: "number",
    combatants: [{ id: "string" }],
    declarations: [{ combatant: "string", "actions?": ACTIONS }],
    events: [{ type: "string", "actions?": ACTIONS }],
  },
  called: "boolean",
  options: {},
  dice: {},
  carries: {},
  bands: [{ name: "string", ids: ["string"] }],
  usedIds: ["string"],
  synced: [{ id: "string", conditions: ["string"] }],
  own: {},
};
