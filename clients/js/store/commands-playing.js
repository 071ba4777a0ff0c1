// Commands that record what happens, pass steps and end the round.

/** @import * as Api from "../types.js" */
/** @import { Context } from "./commands.js" */
/** @import { FightState } from "./state.js" */
import { CommandError } from "../api/errors.js";
import { countedOn, currentStep, ignoredBy, withEvent } from "../api/requests.js";
import { only, present, without } from "../objects.js";
import { orderRows } from "../views/rows.js";
import { aheadOf, combatantOf, withRequest } from "./state.js";

/**
 * An event's own fields, for several creatures at once.
 * @template {Api.Event} Event
 * @typedef {Omit<Event, "type" | "combatant"> & {ids: string[]}} ForEach
 */

/**
 * Appends events. While the table declares they are `early`: they happen before the round is planned.
 * @param {FightState} fight
 * @param {Api.Event[]} events
 */
export function recorded(fight, events) {
  const timed = fight.called ? events : events.map((event) => ({ ...event, early: true }));
  return withRequest(fight, timed.reduce(withEvent, /** @type {Api.RoundRequest} */ (fight.request)));
}

/**
 * @param {FightState} fight
 * @param {{event: Api.Event}} command
 */
export function event(fight, { event }) {
  const hasActions = event.type === "act" || event.type === "change";
  return recorded(fight, [hasActions ? countedOn(fight.request, event) : event]);
}

/**
 * Marks a step done, with all before it. By default that is the current row, which may be a whole band.
 * @param {FightState} fight
 * @param {{step?: string}} command
 * @param {Context} context
 */
export function pass(fight, { step }, { answer }) {
  if (!fight.called || !answer) return fight;
  const after = step ?? orderRows(answer).find((row) => row.current)?.last;
  const pending = answer.order.filter(({ status }) => status === "pending").map(({ id }) => id);
  let reached = pending.indexOf(after ?? "");
  if (reached < 0) return fight;
  // Steps whose players have already said Done go by as soon as they come up.
  while (fight.finished?.includes(pending[reached + 1])) reached++;
  const passed = recorded(fight, [{ type: "advance", after: pending[reached] }]);
  return fight.finished
    ? { ...passed, finished: fight.finished.filter((id) => pending.indexOf(id) > reached) }
    : passed;
}

/**
 * Passes neighbouring steps. If something that their owner cannot see comes first, they wait for it.
 * @param {FightState} fight
 * @param {{steps: string[]}} command
 * @param {Context} context
 * @returns {FightState}
 */
export function finish(fight, { steps }, context) {
  const current = context.answer && currentStep(context.answer)?.id;
  const waiting = { ...fight, finished: [...new Set([...(fight.finished ?? []), ...steps])] };
  return current && steps.includes(current) ? pass(waiting, { step: current }, context) : waiting;
}

/**
 * Gives the next slot to a creature. With `after`, that also ends the turn in play.
 * @param {FightState} fight
 * @param {{combatant: string, after?: string}} command
 * @param {Context} context
 */
export function pick(fight, { combatant, after }, { answer }) {
  // A player must not end the turn of a hidden creature that the GM has put before theirs.
  if (after && after !== answer?.pick?.after)
    throw new CommandError("That is not possible yet. Wait for the GM.");
  return recorded(fight, [present({ type: "pick", combatant, after })]);
}

/**
 * Notes who is to open the next round. It is picked as that round is called.
 * @param {FightState} fight
 * @param {{combatant: string}} command
 * @returns {FightState}
 */
export function nameOpener(fight, { combatant }) {
  return { ...fight, opener: combatant };
}

/**
 * Takes back the last pass, and keeps the wounds and effects since. While the table declares it goes back to
 * the round before, and keeps the declarations for when this one begins again.
 * @param {FightState} fight
 * @param {object} _command
 * @param {Context} context
 * @returns {FightState}
 */
export function back(fight, _command, { previous }) {
  if (fight.called) return withoutLastPass(fight);
  if (!previous) throw new CommandError("There is no earlier round to go back to.");
  const wasOver = previous.answer ? !currentStep(previous.answer) : previous.pending?.length === 0;
  const earlier = wasOver ? withoutLastPass(previous.fight) : previous.fight;
  const { events, declarations } = fight.request;
  const since = events.filter((event) => "combatant" in event && combatantOf(earlier, event.combatant));
  return recorded(
    { ...earlier, ahead: [...declarations, ...aheadOf(fight)] },
    since.map((event) => without(event, ["early"])),
  );
}

/** @param {FightState} fight */
function withoutLastPass(fight) {
  const { events } = fight.request;
  const last = events.filter(isPass).pop();
  if (!last) return fight;
  return withRequest(without(fight, ["opener"]), { events: events.filter((each) => each !== last) });
}

/**
 * Who has been triggered, or has acted out of turn, since the last pass: once for each time.
 * @param {FightState} fight
 */
export function interjecting({ request: { events } }) {
  const since = events.slice(events.map(isPass).lastIndexOf(true) + 1);
  return since.flatMap((event) => (event.type === "trigger" || event.type === "act" ? event.combatant : []));
}

/**
 * Whether an event moves play on.
 * @param {Api.Event} event
 */
export function isPass({ type }) {
  return type === "advance" || type === "pick";
}

/**
 * @param {FightState} fight
 * @param {object} _command
 * @param {Context} context
 */
export function passAll(fight, _command, context) {
  const last = context.answer?.order.filter(({ status }) => status === "pending").pop();
  return last ? pass(fight, { step: last.id }, context) : fight;
}

/**
 * @param {FightState} fight
 * @param {ForEach<Api.DamageEvent>} command
 * @param {Context} context
 */
export function damage(fight, command, context) {
  return struck(fight, eventsFor("damage", command), context);
}

/**
 * @param {FightState} fight
 * @param {ForEach<Api.ConditionEvent>} command
 * @param {Context} context
 */
export function condition(fight, command, context) {
  return struck(fight, eventsFor("condition", command), context);
}

/**
 * @param {FightState} fight
 * @param {ForEach<Api.HealEvent>} command
 */
export function heal(fight, command) {
  return recorded(fight, eventsFor("heal", command));
}

/**
 * Starts an effect during the step in play, so "until my next turn" does not mean this one, and concentration
 * belongs to the spell that is being cast.
 * @param {FightState} fight
 * @param {ForEach<Api.EffectEvent>} command
 * @param {Context} context
 */
export function effect(fight, command, { answer }) {
  const during =
    fight.called && answer && (command.until || command.concentration) ? currentStep(answer)?.id : undefined;
  return recorded(fight, eventsFor("effect", { during, ...command }));
}

/**
 * Takes the answer's `next`, which holds the round as it stands: pass what is left first.
 * @param {FightState} fight
 * @param {Context} context
 * @returns {FightState}
 */
export function intoNextRound(fight, { answer, ruleset }) {
  if (!answer?.next) throw new CommandError("The service did not give the next round. It may need updating.");
  // The service never saw the fields that this rule set ignores, and another may want them.
  const combatants = answer.next.combatants.map((each) => ({
    ...only(combatantOf(fight, each.id) ?? {}, ignoredBy(ruleset)),
    ...each,
  }));
  const carry = answer.next.carry ?? answer.carry;
  const round = answer.round + 1;
  const ahead = aheadOf(fight).filter(({ combatant }) => combatants.some(({ id }) => id === combatant));
  const declarations = ahead.filter((each) => each.round === round).map((each) => without(each, ["round"]));
  const later = ahead.filter((each) => each.round > round);
  const request = { round, carry, combatants, declarations, events: [] };
  return {
    ...without(withRequest(fight, request), ["finished", "totals", "ahead"]),
    ...(later.length > 0 && { ahead: later }),
    called: false,
    dice: {},
  };
}

/**
 * @param {Api.Event["type"]} type
 * @param {{ids: string[], during?: string}} command
 */
function eventsFor(type, command) {
  const fields = present(without(command, ["type", "ids", "at", "draft"]));
  const events = command.ids.map((combatant) => ({ type, combatant, ...fields }));
  return /** @type {(Api.Event & {combatant: string})[]} */ (/** @type {unknown} */ (events));
}

/**
 * Puts blows down to the step in play, so that they do not stop a step simultaneous with it. What befalls
 * that step's own creature came from the step before, which the service assumes.
 * @param {FightState} fight
 * @param {(Api.Event & {combatant: string})[]} events
 * @param {Context} context
 */
function struck(fight, events, { answer }) {
  const step = fight.called && answer ? currentStep(answer) : undefined;
  return recorded(
    fight,
    events.map((event) =>
      step?.simultaneous && step.combatant !== event.combatant ? { during: step.id, ...event } : event,
    ),
  );
}
