// Round control: calling a round, moving it on, going back, and beginning the next.

/** @import { Sight } from "../session/sight.js" */
/** @import { Draft, Maker, Running } from "./offer.js" */
import { mayRepeat } from "../store/commands-declaring.js";
import { orderRows } from "../views/rows.js";
import { completed, pressedFor } from "./offer.js";

/** @type {Maker<void>[]} */
export const ROUND_OFFERS = [call, repeatAll, announce, kindsOnly, next, nextRound, back, reopen, history];

/** @param {Sight} sight */
export function roundOffers(sight) {
  const drafts = sight.leads ? ROUND_OFFERS.map((make) => make(sight)) : [];
  return completed(drafts, { sight, group: "round" });
}

/** @type {Maker<void>} */
function call(sight) {
  const { called, creatures, control } = sight.view;
  if (called || (sight.isGm && !creatures.length)) return undefined;
  const main = !control.hasErrors && !hasNotBegun(sight);
  return { id: "call", label: "Call the round", main, commands: () => [{ type: "call" }] };
}

/** @type {Maker<void>} */
function repeatAll(sight) {
  const repeaters = sight.isGm ? sight.view.creatures.filter((who) => mayRepeat(who, sight.view)) : [];
  if (sight.view.called || !repeaters.length) return undefined;
  return {
    id: "repeatAll",
    label: "Repeat last round",
    main: hasNotBegun(sight),
    commands: () => [{ type: "repeat", creatures: repeaters }],
  };
}

/** @type {Maker<void>} */
function announce(sight) {
  const { called, announced, round, rules, creatures } = sight.view;
  const isOfUse = announced || (rules.needs_declarations && creatures.some(({ kind }) => kind !== "player"));
  if (!sight.isGm || called || !isOfUse || !sight.does("announcing")) return undefined;
  return {
    id: "announce",
    label: "Announce monsters",
    pressed: announced,
    commands: () => [{ type: "own", set: { announced: announced ? null : round } }],
  };
}

/** @type {Maker<void>} */
function kindsOnly(sight) {
  const monsters = sight.view.creatures.filter(({ kind }) => kind !== "player");
  if (
    !sight.isGm ||
    sight.view.called ||
    !sight.view.rules.needs_declarations ||
    !monsters.length ||
    !sight.does("secrets")
  )
    return undefined;
  const pressed = pressedFor(monsters.map(({ secret = [] }) => secret.includes("details")));
  return {
    id: "kindsOnly",
    label: "Show only the kind of monsters' actions",
    pressed,
    more: true,
    commands: () => [{ type: "kindsOnly", on: pressed !== true }],
  };
}

/** @type {Maker<void>} */
function next(sight) {
  const step = sight.currentStep();
  const row = step && orderRows(sight.view).find(({ current }) => current);
  if (!step || !row) return undefined;
  // Nobody's turn has begun in an open slot, so moving on gives it to the one who stands in.
  if (step.eligible) {
    const { name } = row;
    return {
      id: "next",
      label: `${name} next`,
      words: { name },
      key: `${step.id} open`,
      main: true,
      deed: "Pick who goes next",
      commands: () => [{ type: "pick", combatant: step.combatant }],
    };
  }
  const pending = row.steps.filter(({ status }) => status === "pending").map(({ id }) => id);
  /** @type {(id: string, label: string, name: string, steps: string[]) => Draft} */
  const passing = (id, label, name, steps) => ({
    id,
    label,
    words: { name },
    key: step.id,
    deed: `Next step, after ${name}`,
    commands: () => [{ type: "finish", steps }],
  });
  return [
    { ...passing("next", "Next step", row.name, pending), main: true },
    pending.length > 1 && { ...passing("nextOne", `Only ${step.name}`, step.name, [step.id]), more: true },
  ];
}

/** @type {Maker<void>} */
function nextRound(sight) {
  if (!sight.view.called) return undefined;
  /** @type {Running["commands"]} */
  const commands = (_, { sheets, monstersRepeat }) => [
    { type: "nextRound", combatants: sheets, repeat: monstersRepeat ? "monsters" : undefined },
  ];
  if (sight.currentStep()) return { id: "endRound", label: "End round", commands };
  return { id: "nextRound", label: "Next round", main: true, commands };
}

/** @type {Maker<void>} */
function back({ view }) {
  if (!view.control.canGoBack) return undefined;
  return {
    id: "back",
    label: view.called ? "Previous step" : "Previous round",
    key: view.current ?? "end",
    more: true,
    commands: () => [{ type: "back" }],
  };
}

/** @type {Maker<void>} */
function reopen({ isGm, view }) {
  if (!isGm || !view.control.canReopen) return undefined;
  return { id: "reopen", label: "Back to declaring", commands: () => [{ type: "reopen" }] };
}

/** @type {Maker<void>} */
function history({ isGm, view: { control } }) {
  /** @type {(type: "undo" | "redo", label: string) => Draft | undefined} */
  const travel = (type, label) => {
    const what = control[type];
    if (!isGm || what === undefined) return undefined;
    const title = `${label}: ${what}`;
    return {
      id: type,
      label,
      title,
      words: { what },
      key: what,
      group: "history",
      anyTime: true,
      commands: () => [{ type }],
    };
  };
  return [travel("undo", "Undo"), travel("redo", "Redo")];
}

/**
 * Monsters come declared, so a round in which no player has declared is as good as empty.
 * @param {Sight} sight
 */
function hasNotBegun(sight) {
  const awaited = sight.awaited();
  const awaitsPlayers = awaited.some(({ kind }) => kind === "player");
  const hasBegun = sight.view.creatures.some(
    ({ declaration, kind }) => declaration && (kind === "player" || !awaitsPlayers),
  );
  return awaited.length > 0 && !hasBegun;
}
