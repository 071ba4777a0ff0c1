// A fight together with the service's last answer, which falls behind when commands are deferred.

/** @import * as Api from "../types.js" */
/** @import { Answered } from "./asking.js" */
/** @import { FightState, Request } from "./state.js" */
import { currentStep, withoutLastEvent } from "../api/requests.js";
import { isSame, without } from "../objects.js";
import { declarationOf, requestOf, withRequest } from "./state.js";

/**
 * Without `ruleset`, nothing is known yet, but perhaps which steps were `pending`.
 * @typedef {Partial<Answered> & {fight: FightState, unsent?: "passes" | "more", pending?: string[]}} Snapshot
 */

/**
 * The snapshot with a changed fight. Passes show in its answer at once.
 * @param {Snapshot} snapshot
 * @param {FightState} fight
 * @param {Api.Ruleset} ruleset
 * @returns {Snapshot}
 */
export function withFight(snapshot, fight, ruleset) {
  if (isSame(snapshot.fight, fight)) return snapshot;
  const [was, is] = [requestOf(snapshot.fight, ruleset), requestOf(fight, ruleset)];
  if (isSame(was, is)) return { ...snapshot, fight };
  const isPassing = snapshot.unsent !== "more" && isSame(withoutPasses(was), withoutPasses(is));
  const isSameRound = was.round === is.round && was.seed === is.seed;
  const answer = isSameRound ? snapshot.answer : undefined;
  const added = is.events.slice(was.events.length);
  return {
    ...snapshot,
    fight,
    answer: answer && withPasses(withoutLostPasses(answer, was, is), added),
    unsent: isPassing ? "passes" : "more",
  };
}

/**
 * As much as can be said of an earlier or later fight without a call.
 * @param {Snapshot} now
 * @param {Snapshot} other
 * @returns {Snapshot}
 */
export function guessedSnapshot(now, { fight, pending = [] }) {
  if (!now.ruleset) return { fight };
  const guess = withFight(now, fight, now.ruleset);
  if (!guess.answer || !guess.unsent) return guess;
  const answer = restated(guess.answer, "done", "pending", ({ id }) => pending.includes(id));
  const yetToDeclare = now.fight.request.declarations
    .map(({ combatant }) => combatant)
    .filter((id) => now.ruleset?.needs_declarations && !declarationOf(fight, id));
  return {
    ...guess,
    answer: { ...answer, undeclared: [...new Set([...answer.undeclared, ...yetToDeclare])] },
  };
}

/**
 * The snapshot without its answer, which is large.
 * @param {Snapshot} snapshot
 * @returns {Snapshot}
 */
export function withoutAnswer({ fight, answer, pending }) {
  const steps = fight.called ? answer?.order.filter(({ status }) => status === "pending") : undefined;
  return { fight, pending: steps?.map(({ id }) => id) ?? pending };
}

/**
 * Whether an answer about the earlier fight is still of use: nothing that it records has been taken back.
 * @param {FightState} earlier
 * @param {FightState} later
 */
export function leadsTo({ request: earlier }, { request: later }) {
  const isSameRound = earlier.round === later.round && earlier.seed === later.seed;
  const hasSameEvents = isSame(earlier.events, later.events.slice(0, earlier.events.length));
  return isSameRound && hasSameEvents && isSame(earlier.ruleset, later.ruleset);
}

/**
 * What the service has rolled between two answers, in words.
 * @param {Snapshot} earlier
 * @param {Snapshot} later
 */
export function rolledBetween({ answer: earlier }, { answer: later }) {
  if (!earlier || earlier.round !== later?.round || earlier.seed !== later.seed) return undefined;
  const added = later.rolled?.slice(earlier.rolled?.length ?? 0);
  return added?.map(({ text }) => text).join(" ") || undefined;
}

/**
 * The deferred event that a refusal is about.
 * @param {Snapshot} snapshot
 * @param {Api.Problem["errors"]} errors
 * @returns {Api.Event | undefined}
 */
export function refusedEvent({ fight, request }, [{ pointer, combatant }]) {
  const { events, round } = fight.request;
  const unsent = events.slice(request?.round === round ? request.events.length : 0);
  const [, list, index] = pointer.split("/");
  return unsent.find((event) =>
    list === "events"
      ? event === events[Number(index)]
      : event.type === "join" && event.combatant === combatant,
  );
}

/**
 * The fight without one event. A join takes with it what it brought.
 * @param {FightState} fight
 * @param {Api.Event} event
 */
export function withoutEvent(fight, event) {
  const others = fight.request.events.filter((each) => each !== event);
  return withRequest(fight, withoutLastEvent({ ...fight.request, events: [...others, event] }));
}

/**
 * Names the round, its stage and the current step.
 * @param {Snapshot} snapshot
 */
export function momentOf({ fight, answer }) {
  const stage = fight.called ? `at ${(answer && currentStep(answer)?.id) ?? "end"}` : "declaring";
  return `${fight.request.round} ${stage}`;
}

/**
 * @param {Api.Round} answer
 * @param {Api.Event[]} events Those that the answer does not reflect.
 */
function withPasses(answer, events) {
  const places = events.map(({ after }) => answer.order.findIndex(({ id }) => id === after));
  const reached = Math.max(-1, ...places);
  return reached < 0 ? answer : restated(answer, "pending", "done", (_, index) => index <= reached);
}

/**
 * Shows the steps of a pass that has been taken back as pending again.
 * @param {Api.Round} answer
 * @param {Request} was
 * @param {Request} is
 */
function withoutLostPasses(answer, was, is) {
  /** @param {Request} request */
  const reach = ({ events }) => {
    const passed = new Set(events.map(({ after }) => after));
    return answer.order.map(({ id }) => passed.has(id)).lastIndexOf(true);
  };
  const [from, to] = [reach(is), reach(was)];
  return from < to ? restated(answer, "done", "pending", (_, index) => index > from && index <= to) : answer;
}

/**
 * @param {Api.Round} answer
 * @param {Api.Step["status"]} from
 * @param {Api.Step["status"]} status
 * @param {(step: Api.Step, index: number) => boolean} isMeant
 * @returns {Api.Round}
 */
function restated(answer, from, status, isMeant) {
  const order = answer.order.map((step, index) =>
    step.status === from && isMeant(step, index) ? { ...step, status } : step,
  );
  // Whose pick it is now, only the service can say.
  return { ...without(answer, ["pick"]), order, current: currentStep({ order })?.id ?? null };
}

/** @param {Request} request */
function withoutPasses(request) {
  return { ...request, events: request.events.filter(({ type }) => type !== "advance") };
}
