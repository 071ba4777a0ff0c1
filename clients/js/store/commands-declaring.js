// Commands that set what creatures mean to do, the table's own dice, and the rules in force.

/** @import * as Api from "../types.js" */
/** @import { Context } from "./commands.js" */
/** @import { Choice } from "./actions.js" */
/** @import { Declaration, FightState, TypedDie } from "./state.js" */
import { CommandError } from "../api/errors.js";
import { withChange, withDeclaration, withEvent, withJoin } from "../api/requests.js";
import { entryOf, isSame, only, present, without } from "../objects.js";
import { isChosen, withChoice } from "./actions.js";
import { askedOf, withAsked, withAskedNoted } from "./asked.js";
import {
  aheadOf,
  combatantOf,
  declarationOf,
  isUntouched,
  optionsOf,
  rulesetKey,
  typedDice,
  withOptions,
  withRequest,
  withTypedDice,
} from "./state.js";

// The parts of a carry that only its own rule set reads. The rest, such as effects, holds under any.
const RULESETS_OWN = ["ruleset", "scores", "dice", "sides", "morale"];

/**
 * Declares for these creatures and leaves the others' declarations alone. Once the round is called, it is
 * a late declaration or a change of mind.
 * @param {FightState} fight
 * @param {{ids: string[], declaration: Declaration | null}} command
 * @param {Context} context
 */
export function declare(fight, { ids, declaration }, { answer, ruleset }) {
  /** @type {Api.RoundRequest} */
  let request = fight.request;
  for (const combatant of ids) {
    if (!fight.called) request = withDeclaration(request, combatant, declaration);
    else if (!declaration) throw new CommandError("The round is called, so it is too late to withdraw.");
    else if (answer?.undeclared.includes(combatant) && !declarationOf(fight, combatant)) {
      request = withLateDeclaration(request, combatant, declaration);
    } else request = withChange(request, combatant, declaration.actions ?? []);
  }
  const actions = declaration?.actions ?? [];
  return ids.reduce((noted, id) => withAskedNoted(noted, id, actions, ruleset), withRequest(fight, request));
}

/**
 * A reinforcement that came with no declaration joins only now, and what has befallen it since follows.
 * @param {Api.RoundRequest} request
 * @param {string} combatant
 * @param {Declaration} declaration
 * @returns {Api.RoundRequest}
 */
function withLateDeclaration(request, combatant, declaration) {
  const { events = [] } = request;
  const own = events.filter((event) => "combatant" in event && event.combatant === combatant);
  const joined = withJoin(request, { combatant, declaration });
  if (!own.some(({ type }) => type === "join")) return joined;
  return {
    ...joined,
    events: [
      ...events.filter((event) => !own.includes(event)),
      ...own.map((event) => without(event, ["during"])),
    ],
  };
}

/**
 * Keeps a declaration until its round begins, which by default is the next.
 * @param {FightState} fight
 * @param {{ids: string[], declaration: Declaration | null, round?: number}} command
 * @returns {FightState}
 */
export function declareAhead(fight, { ids, declaration, round = fight.request.round + 1 }) {
  const others = aheadOf(fight).filter((each) => each.round !== round || !ids.includes(each.combatant));
  const theirs = declaration ? ids.map((combatant) => ({ combatant, ...declaration, round })) : [];
  return { ...fight, ahead: [...others, ...theirs] };
}

/**
 * A click on a menu's choice. Each creature keeps what it has in the other slots.
 * @param {FightState} fight
 * @param {{ids: string[], choice: Choice, menu: Choice[], on?: boolean}} command
 * @param {Context} context
 */
export function choose(fight, { ids, choice, menu, on }, context) {
  if (fight.called) throw new CommandError("The round is called. Change the action from its step.");
  /** @param {string} id */
  const actionsOf = (id) => declarationOf(fight, id)?.actions ?? [];
  const wanted = on ?? !ids.every((id) => isChosen(actionsOf(id), choice, menu));
  return ids.reduce((chosen, id) => {
    const before = actionsOf(id);
    const actions = withChoice(before, choice, menu, wanted);
    if (actions === before) return chosen;
    const isWithdrawn = !actions.length && !wanted;
    // A total was rolled for the old actions' dice.
    const kept = without(declarationOf(fight, id) ?? {}, ["hold", "total"]);
    return declare(chosen, { ids: [id], declaration: isWithdrawn ? null : { ...kept, actions } }, context);
  }, fight);
}

/**
 * Gives those who have not declared the declaration that the answer offers as `repeat`.
 * @param {FightState} fight
 * @param {{ids?: string[], kind?: "player" | "monster", creatures?: Api.Creature[]}} command `creatures` stand in for the answer's.
 * @param {Context} context
 */
export function repeat(fight, { ids, kind, creatures }, context) {
  const { answer, ruleset: rules } = context;
  const round = { called: fight.called, undeclared: answer?.undeclared ?? [], rules };
  return (creatures ?? answer?.creatures ?? [])
    .filter((who) => (!ids || ids.includes(who.id)) && (!kind || who.kind === kind))
    .map((who) => ({ ...who, repeat: repeatOf(fight, who), declaration: declarationOf(fight, who.id) }))
    .filter((who) => mayRepeat(who, round))
    .reduce((more, { id, repeat }) => declare(more, { ids: [id], declaration: repeat }, context), fight);
}

/**
 * Whether a creature has yet to declare, and has something to repeat. Where nobody need declare, only a held
 * action is worth repeating.
 * @param {Api.Creature & {declaration?: Declaration}} who
 * @param {{called: boolean, undeclared: string[], rules: {needs_declarations: boolean}}} round
 */
export function mayRepeat({ id, can_act, repeat, declaration }, { called, undeclared, rules }) {
  if (!repeat || !can_act || declaration) return false;
  return called ? undeclared.includes(id) : rules.needs_declarations || Boolean(repeat.hold);
}

/**
 * A creature's last declaration, with the numbers that were asked for. `lastDeclared` holds those that are
 * in no `carry`, as a migrated fight's are.
 * @param {FightState} fight
 * @param {Api.Creature} who
 * @returns {Declaration | null}
 */
export function repeatOf(fight, { id, repeat }) {
  /** @type {{round?: number, declarations?: Api.Declaration[]}} */
  const { round, declarations = [] } = fight.own.lastDeclared ?? {};
  const last =
    (round === fight.request.round && declarations.find(({ combatant }) => combatant === id)) || repeat;
  if (!last) return null;
  return last.actions && !last.hold
    ? { actions: withAsked(last.actions, askedOf(fight, id)) }
    : { hold: true };
}

/**
 * @param {FightState} fight
 * @param {{ids: string[], total: number | null}} command
 */
export function total(fight, { ids, total }) {
  insistUntouched(fight, "A total");
  /** @type {Api.RoundRequest} */
  let request = fight.request;
  for (const id of ids) {
    const declaration = declarationOf(fight, id) ?? (total === null ? null : { actions: [] });
    request = withDeclaration(
      request,
      id,
      declaration && present({ ...declaration, total: total ?? undefined }),
    );
  }
  return withRequest(fight, request);
}

/**
 * @param {FightState} fight
 * @param {Omit<TypedDie, "face"> & {face: number | null}} command
 */
export function die(fight, { owner, name, sides, face }) {
  const others = typedDice(fight).filter((each) => each.owner !== owner || each.name !== name);
  return withTypedDice(fight, face == null ? others : [...others, { owner, name, sides, face }]);
}

/**
 * Changes the rule set, and takes up again the scores that it last had.
 * @param {FightState} before
 * @param {{ruleset: Api.RoundRequest["ruleset"]}} command
 * @param {Context} context
 * @returns {FightState}
 */
export function ruleset(before, { ruleset }, context) {
  insistUntouched(before, "The rule set");
  const key = rulesetKey(ruleset);
  const fight = withTotalsOf(before, key, context.ruleset);
  const { carry, declarations } = fight.request;
  if (!carry) return withRequest(fight, { ruleset });
  const carries = { ...fight.carries, [carry.ruleset]: carry };
  const last = entryOf(carries, key);
  const switched = withRequest({ ...fight, carries }, { ruleset });
  if (key === rulesetKey(fight.request.ruleset)) return switched;
  // An action readied under this rule set is still held only if no round has been played since.
  const readied = last?.round === carry.round ? last.readied : [];
  return withRequest(switched, {
    carry: last ? { ...carry, ...only(last, RULESETS_OWN), readied } : carry,
    declarations: declarations.filter(({ hold }) => !hold),
  });
}

/**
 * Puts the typed totals by, as they add up this rule set's dice, and takes up those of another.
 * @param {FightState} fight
 * @param {string} key The other rule set's.
 * @param {Api.Ruleset} ruleset This one.
 * @returns {FightState}
 */
function withTotalsOf(fight, key, ruleset) {
  const from = rulesetKey(fight.request.ruleset);
  const totalled = fight.request.declarations.filter(({ total }) => total != null);
  const kept = entryOf(fight.totals ?? {}, key) ?? [];
  if (key === from || totalled.length + kept.length === 0) return fight;
  // Where nobody declares, a declaration with no actions is there only to hold a total.
  const declarations = fight.request.declarations
    .filter((each) => !totalled.includes(each) || ruleset.needs_declarations || each.actions?.length)
    .map((each) => without(each, ["total"]));
  const bare = withRequest(
    { ...fight, totals: { ...fight.totals, [from]: totalled, [key]: [] } },
    { declarations },
  );
  const standing = kept.filter(
    ({ combatant, actions }) =>
      combatantOf(bare, combatant) && isSame(actions, declarationOf(bare, combatant)?.actions ?? []),
  );
  return standing.reduce(
    (more, each) => total(more, { ids: [each.combatant], total: each.total ?? null }),
    bare,
  );
}

/**
 * The edition stays unless it is named.
 * @param {FightState} fight
 * @param {{options: Record<string, any>}} command
 * @returns {FightState}
 */
export function options(fight, { options }) {
  insistUntouched(fight, "An option");
  return withOptions(fight, { ...options, ...only({ ...optionsOf(fight), ...options }, ["edition"]) });
}

/**
 * @param {FightState} fight
 * @param {Pick<Api.RoundRequest, "track" | "srd">} command
 */
export function settings(fight, command) {
  return withRequest(fight, only(command, ["track", "srd"]));
}

/**
 * Ends the declaring. It notes who is hidden now, so that revealing them later does not reorder the round.
 * @param {FightState} fight
 * @param {object} _command
 * @param {Context} context
 * @returns {FightState}
 */
export function call(fight, _command, { answer }) {
  const combatants = fight.request.combatants.map((each) =>
    each.secret?.includes("all") ? { began_hidden: true, ...each } : each,
  );
  const called = withRequest({ ...without(fight, ["opener"]), called: true }, { combatants });
  const opener = combatantOf(fight, fight.opener ?? "");
  // With no answer to say whether it may still open, one that is unharmed is taken to.
  const mayOpen =
    opener &&
    (answer
      ? answer.pick?.when === "now" && answer.pick.eligible.includes(opener.id)
      : !opener.conditions?.length);
  return mayOpen
    ? withRequest(called, withEvent(called.request, { type: "pick", combatant: opener.id }))
    : called;
}

/**
 * @param {FightState} fight
 * @returns {FightState}
 */
export function reopen(fight) {
  insistUntouched(fight, "A declaration");
  const combatants = fight.request.combatants.map((each) => without(each, ["began_hidden"]));
  return withRequest({ ...fight, called: false }, { combatants });
}

/**
 * @param {FightState} fight
 * @param {string} what
 */
function insistUntouched(fight, what) {
  if (isUntouched(fight)) return;
  throw new CommandError(`${what} cannot be changed once the round is under way. Undo, or end the round.`);
}
