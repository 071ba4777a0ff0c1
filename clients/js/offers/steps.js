// What can be done to a step, or to a band's steps. Only what the service allows is offered.

/** @import * as Api from "../types.js" */
/** @import { Sight } from "../session/sight.js" */
/** @import { Field } from "../views/fields.js" */
/** @import { Maker } from "./offer.js" */
import { isSame } from "../objects.js";
import { orderRows } from "../views/rows.js";
import { actionsField, completed, record } from "./offer.js";
import { counter, touches } from "./spells.js";
import { dropBack, lastsFields, swap } from "./turns.js";

/** @type {Maker<Api.Step[]>[]} */
export const STEP_OFFERS = [
  done,
  trigger,
  change,
  delay,
  ready,
  touches,
  counter,
  goNext,
  place,
  swap,
  dropBack,
  skipTo,
  rulings,
];

/**
 * @param {Sight} sight
 * @param {string[]} ids
 */
export function stepOffers(sight, ids) {
  const steps = sight.view.called ? sight.view.order.filter(({ id }) => ids.includes(id)) : [];
  const isTheirs = steps.every(
    ({ id, combatant }) => sight.speaksFor(combatant) && (sight.isGm || !sight.view.finished.includes(id)),
  );
  if (!steps.length || !isTheirs) return [];
  const drafts = STEP_OFFERS.map((make) => make(sight, steps));
  return completed(drafts, {
    sight,
    group: "step",
    name: sight.names(ownersOf(steps)),
    subject: { steps: ids },
  });
}

/** @type {Maker<Api.Step[]>} */
function done(sight, steps) {
  if (sight.isGm || steps[0].id !== sight.view.current || steps[0].eligible || !arePending(steps))
    return undefined;
  // Steps that are not neighbours would pass the others' steps between them.
  const coming = sight.pendingSteps().slice(0, steps.length);
  if (!coming.every((step) => steps.includes(step))) return undefined;
  return {
    id: "done",
    label: "Done",
    main: true,
    commands: () => [{ type: "finish", steps: steps.map(({ id }) => id) }],
  };
}

/** @type {Maker<Api.Step[]>} */
function trigger(_, steps) {
  if (!steps.every(({ allows }) => allows?.trigger)) return undefined;
  return {
    id: "trigger",
    label: "Trigger now",
    main: true,
    commands: () => ownersOf(steps).map((combatant) => record({ type: "trigger", combatant })),
  };
}

/** @type {Maker<Api.Step[]>} */
function change(sight, steps) {
  if (!steps.every(({ allows }) => allows?.change)) return undefined;
  const ids = ownersOf(steps);
  const declared = sight.pendingActions(ids[0]);
  return {
    ...(steps[0].actions.length
      ? { id: "change", label: "Change action" }
      : { id: "declareStep", label: "Declare an action" }),
    fields: [actionsField(ids, declared)],
    commands: ({ actions = [] }) =>
      isSame(actions, declared) ? [] : [{ type: "declare", ids, declaration: { actions } }],
  };
}

/** @type {Maker<Api.Step[]>} */
function delay(sight, steps) {
  const options = sight.view.rules.delays
    .filter(({ id }) => steps.every(({ allows }) => allows?.delays.includes(id)))
    .map(({ id, label }) => ({ value: id, label }));
  if (!options.length) return undefined;
  const others = ownersOf(steps)
    .flatMap((id) => sight.pendingSteps(id))
    .filter((step) => !steps.includes(step) && step.allows?.delays.length);
  /** @type {Field[]} */
  const fields = [
    {
      name: "to",
      label: "Until",
      type: "choice",
      required: true,
      options,
      value: options[options.length - 1].value,
    },
  ];
  if (others.length) fields.push({ name: "all", label: "Its other steps before then too", type: "switch" });
  return {
    id: "delay",
    label: "Delay",
    title: `Delay ${described(sight, steps)}`,
    fields,
    commands: ({ to, all }) =>
      [...steps, ...others.filter(({ allows }) => all && allows?.delays.includes(to))].map(
        ({ combatant, actions }) => record({ type: "delay", combatant, action: actions[0], to }),
      ),
  };
}

/** @type {Maker<Api.Step[]>} */
function ready(sight, steps) {
  if (!steps.every(({ allows }) => allows?.ready)) return undefined;
  return {
    id: "ready",
    label: "Ready",
    title: `Ready ${described(sight, steps)}`,
    verb: "Ready it",
    fields: [{ name: "trigger", label: "Waiting for", type: "text", hint: "the door opens" }],
    commands: ({ trigger }) =>
      steps.map(({ id, combatant }) => record({ type: "ready", combatant, step: id, trigger })),
  };
}

/** @type {Maker<Api.Step[]>} */
function goNext(sight, steps) {
  const before = sight.view.current;
  if (!mayPlace(sight, steps) || !before || steps.some(({ id }) => id === before)) return undefined;
  return {
    id: "goNext",
    label: "Go now",
    more: true,
    commands: () => steps.map(({ id }) => record({ type: "place", step: id, before })),
  };
}

/** @type {Maker<Api.Step[]>} */
function place(sight, steps) {
  if (!mayPlace(sight, steps)) return undefined;
  const others = sight.pendingSteps().filter((step) => !steps.includes(step));
  if (!others.length) return undefined;
  const places = orderRows({ order: others }).map(({ name, step }) => ({
    value: step.id,
    label: `Before ${name}: ${step.label}`,
  }));
  const options = [...places, { value: "last", label: "Last" }];
  return {
    id: "place",
    label: "Reorder",
    title: `Reorder ${described(sight, steps)}`,
    verb: "Put it there",
    fields: [
      { name: "before", label: "New place", type: "choice", required: true, options },
      ...lastsFields(sight, false),
    ],
    commands: ({ before, lasts }) =>
      steps.map(({ id }) =>
        record({
          type: "place",
          step: id,
          before: before === "last" ? undefined : before,
          lasts: lasts || undefined,
        }),
      ),
  };
}

/** @type {Maker<Api.Step[]>} */
function skipTo(sight, steps) {
  const pending = sight.pendingSteps();
  const before = pending[pending.indexOf(steps[0]) - 1];
  if (!sight.isGm || !before) return undefined;
  return {
    id: "skipTo",
    label: "Skip to here",
    more: true,
    commands: () => [{ type: "pass", step: before.id }],
  };
}

/**
 * The GM's overrides of what the rules no longer allow.
 * @type {Maker<Api.Step[]>}
 */
function rulings(sight, steps) {
  const [{ combatant, status, allows }] = steps;
  if (!sight.isGm || steps.length > 1 || !sight.creature(combatant)?.can_act) return undefined;
  const isBarred = status === "lost" || (status === "pending" && !allows?.change);
  return [
    status === "holding" &&
      !allows?.trigger && {
        id: "triggerAnyway",
        label: "Trigger anyway",
        more: true,
        commands: () => [record({ type: "trigger", combatant, ruling: true })],
      },
    isBarred &&
      sight.hasEvent("change") && {
        id: "changeAnyway",
        label: "Change anyway",
        more: true,
        fields: [actionsField([combatant], sight.pendingActions(combatant))],
        commands: ({ actions = [] }) => [record({ type: "change", combatant, actions, ruling: true })],
      },
  ];
}

/**
 * @param {Sight} sight
 * @param {Api.Step[]} steps
 */
function mayPlace(sight, steps) {
  return sight.isGm && sight.hasEvent("place") && arePending(steps);
}

/** @param {Api.Step[]} steps */
function arePending(steps) {
  return steps.every(({ status }) => status === "pending");
}

/** @param {Api.Step[]} steps */
function ownersOf(steps) {
  return [...new Set(steps.map(({ combatant }) => combatant))];
}

/**
 * "Lia: Shortbow", or only the name if the step has no action.
 * @param {Sight} sight
 * @param {Api.Step[]} steps
 */
function described(sight, steps) {
  const names = sight.names(ownersOf(steps));
  return steps[0].actions.length ? `${names}: ${steps[0].label}` : names;
}
