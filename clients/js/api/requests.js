// A fight is a plain round request. Each function returns a new one and leaves its arguments alone.
// No I/O and nothing newer than ES2020, so that this file also runs in Roll20's sandbox.

/** @import { Action, Combatant, Declaration, Event, JoinEvent, Round, RoundRequest, Ruleset, Step } from "../types.js" */
import { copy, only, plain, without } from "../objects.js";
import { renumbered } from "../store/actions.js";
import { RoundcallError } from "./errors.js";

/**
 * The next round's request, before anyone declares.
 * @param {RoundRequest} request It must have `include: ["next"]`.
 * @param {Round} answer The GM's view of it.
 * @returns {RoundRequest}
 */
export function nextRound(request, { next }) {
  if (!next) throw new RoundcallError('Add `include: ["next"]` to the request, to get the next round.');
  return { ...copy(next), events: [], ...only(request, ["view"]) };
}

/**
 * @param {RoundRequest} request
 * @param {Event} event
 * @returns {RoundRequest}
 */
export function withEvent(request, event) {
  return { ...request, events: [...(request.events ?? []), event] };
}

/**
 * Sets one creature's declaration, and keeps the others'.
 * @param {RoundRequest} request
 * @param {string} combatant
 * @param {Omit<Declaration, "combatant"> | null} declaration Null withdraws it.
 * @returns {RoundRequest}
 */
export function withDeclaration(request, combatant, declaration) {
  const declarations = [...(request.declarations ?? [])];
  const found = declarations.findIndex((each) => String(each.combatant) === String(combatant));
  const own = declaration ? [{ combatant, ...without(declaration, ["combatant"]) }] : [];
  declarations.splice(found < 0 ? declarations.length : found, 1, ...own);
  return { ...request, declarations };
}

/**
 * A change of mind. Here `follows` counts within `actions`.
 * @param {RoundRequest} request
 * @param {string} combatant
 * @param {Action[]} actions
 * @returns {RoundRequest}
 */
export function withChange(request, combatant, actions) {
  return withEvent(request, countedOn(request, { type: "change", combatant, actions }));
}

/**
 * The event with each `follows` counted among all of its creature's actions this round, as the service counts.
 * @template {Event & {combatant: string, actions: Action[]}} WithActions
 * @param {RoundRequest} request
 * @param {WithActions} event
 * @returns {WithActions}
 */
export function countedOn(request, event) {
  return { ...event, actions: renumbered(event.actions, actionsSoFar(request, event.combatant).length) };
}

/**
 * All of a creature's actions this round, as a step's `actions` count them.
 * @param {RoundRequest} request
 * @param {string} combatant
 * @returns {Action[]}
 */
export function actionsSoFar(request, combatant) {
  return [...(request.declarations ?? []), ...(request.events ?? [])].flatMap((entry) =>
    "actions" in entry && String(entry.combatant) === String(combatant) ? (entry.actions ?? []) : [],
  );
}

/**
 * A reinforcement, or someone already in the fight (or just their id) who declares late.
 * @param {RoundRequest} request
 * @param {{combatant: Combatant | string, declaration?: Omit<Declaration, "combatant">}} joiner
 * @returns {RoundRequest}
 */
export function withJoin(request, { combatant, declaration }) {
  const id = typeof combatant === "object" ? combatant.id : combatant;
  const joined = { ...request };
  if (declaration) joined.declarations = [...(request.declarations ?? []), { ...declaration, combatant: id }];
  if (typeof combatant !== "object" || request.combatants.some((other) => String(other.id) === String(id))) {
    return withEvent(joined, { type: "join", combatant: id, late: true });
  }
  joined.combatants = [...request.combatants, combatant];
  return withEvent(joined, { type: "join", combatant: id });
}

/**
 * Undo. A join takes with it what it brought.
 * @param {RoundRequest} request
 * @returns {RoundRequest}
 */
export function withoutLastEvent(request) {
  const events = request.events ?? [];
  const last = events[events.length - 1];
  const undone = { ...request, events: events.slice(0, -1) };
  if (!last || plain(last.type) !== "join") return undone;
  const { combatant: joiner, late } = /** @type {JoinEvent} */ (last);
  const id = String(joiner);
  undone.declarations = (request.declarations ?? []).filter(({ combatant }) => String(combatant) !== id);
  if (late) return undone;
  undone.combatants = request.combatants.filter((combatant) => String(combatant.id) !== id);
  if (request.rolls) undone.rolls = without(request.rolls, [id]);
  return undone;
}

/**
 * @param {Pick<Round, "order"> & {current?: string | null}} answer
 * @returns {Step | undefined} Undefined once the round is over.
 */
export function currentStep({ order, current }) {
  return order.find((step) => (current === undefined ? step.status === "pending" : step.id === current));
}

/**
 * The fields that a rule set has no use for.
 * @param {Ruleset} ruleset
 */
export function ignoredBy({ ignores, several_turns }) {
  return several_turns ? ignores : [...ignores, "turns"];
}

/**
 * Leaves out the fields and options that the rule set does not use, as each would draw a warning.
 * @template {RoundRequest} Request
 * @param {Request} request
 * @param {Ruleset} ruleset
 * @returns {Request}
 */
export function withoutIgnored(request, ruleset) {
  const ignored = ignoredBy(ruleset);
  /** @type {<Entry extends object>(entry: Entry) => Entry} */
  const used = (entry) => without(entry, ignored);
  /** @type {<Entry extends object>(entry: Entry) => Entry} */
  const withUsedActions = (entry) =>
    "actions" in entry && Array.isArray(entry.actions)
      ? { ...entry, actions: entry.actions.map(used) }
      : entry;

  const lean = { ...request, combatants: request.combatants.map(used) };
  if (request.declarations) lean.declarations = request.declarations.map(used).map(withUsedActions);
  if (request.events) {
    lean.events = request.events
      .map(withUsedActions)
      .map((event) => ("set" in event ? { ...event, set: used(event.set) } : event));
  }
  if (request.options) {
    const foreign = Object.keys(request.options).filter(
      (name) => !ruleset.options.some((o) => o.name === name),
    );
    lean.options = without(request.options, foreign);
  }
  return lean;
}
