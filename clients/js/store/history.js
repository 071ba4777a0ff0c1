// What Undo and Redo go back to. Each entry is a whole earlier fight, with the lasting runs that came after
// it: those are played again on top, so a player's declaration outlives the GM's Undo.

/** @import { Command } from "./commands.js" */
/** @import { Snapshot } from "./snapshots.js" */
/** @import { FightState } from "./state.js" */
import { present } from "../objects.js";
import { namesLabel } from "../views/rows.js";
import { withoutAnswer } from "./snapshots.js";
import { combatantsOf, isUntouched } from "./state.js";

/**
 * `stage` is set on a run that belongs to a round, and says when in it the run was made.
 * @typedef {{commands: Command[], label: string, stage?: string}} LastingRun
 * @typedef {Snapshot & {label?: string, since?: LastingRun[]}} Entry
 * @typedef {{now: Snapshot, past: Entry[], future: Entry[], notice?: string}} History
 */

const MOST_UNDONE = 200;
const MOST_ANSWERS_KEPT = 40;

/** @type {Record<string, string>} What a run is called, if nobody has named it. */
const DEEDS = {
  add: "Add",
  recruit: "Add",
  edit: "Edit",
  remove: "Remove",
  rename: "Rename",
  declare: "Declare",
  choose: "Declare",
  repeat: "Repeat last round",
  total: "Type a total",
  die: "Type a die",
  ruleset: "Change the rules",
  options: "Change an option",
  settings: "Change an option",
  call: "Call the round",
  pass: "Next step",
  damage: "Damage",
  heal: "Heal",
  condition: "Condition",
  effect: "Start an effect",
  nextRound: "Next round",
  replace: "Change fights",
};

/**
 * The history after a step that can be undone. Old answers are let go, as they are large.
 * @param {History} history
 * @param {Snapshot} now
 * @param {string} label
 * @returns {History}
 */
export function withStep(history, now, label) {
  const kept = [...history.past, { ...history.now, label }].slice(-MOST_UNDONE);
  const past = kept.map((each, index) => (index < kept.length - MOST_ANSWERS_KEPT ? lean(each) : each));
  return { now, past, future: [] };
}

/**
 * Entries whose latest knows of these runs.
 * @param {Entry[]} entries
 * @param {LastingRun[]} runs
 */
export function withLasting(entries, runs) {
  const latest = latestOf(entries);
  if (!latest || !runs.length) return entries;
  return [...entries.slice(0, -1), { ...latest, since: [...(latest.since ?? []), ...runs] }];
}

/**
 * The commands that play a lasting run again on another fight. Declarations for a round that has not
 * begun there are kept for it.
 * @param {LastingRun} run
 * @param {FightState} fight
 * @returns {Command[] | undefined} Undefined if it no longer fits.
 */
export function replayOf({ commands, stage }, fight) {
  if (!stage || stage === stageOf(fight)) return commands;
  const round = Number.parseInt(stage, 10);
  if (round > fight.request.round)
    return commands.flatMap((each) =>
      each.type === "declare" ? { ...each, type: "declareAhead", round } : [],
    );
  if (round < fight.request.round) return undefined;
  // What was declared late is now in time, and what was declared in time slips in ahead of the call.
  if (!fight.called) return commands;
  return isUntouched(fight) ? [{ type: "reopen" }, ...commands, { type: "call" }] : undefined;
}

/**
 * Whether going to an entry would skip past the time for something that a player has declared since.
 * @param {Entry} entry
 * @param {FightState} from
 */
export function losesDeclarations({ fight, since = [] }, from) {
  return fight.request.seed === from.request.seed && since.some((run) => !replayOf(run, fight));
}

/**
 * Names the round and its stage, as in "2 declaring".
 * @param {FightState} fight
 */
export function stageOf({ request, called }) {
  return `${request.round} ${called ? "playing" : "declaring"}`;
}

/**
 * @param {Entry} entry
 * @returns {Entry}
 */
export function lean(entry) {
  return present({ ...withoutAnswer(entry), label: entry.label, since: entry.since });
}

/**
 * @param {Entry[]} entries
 * @returns {Entry | undefined}
 */
export function latestOf(entries) {
  return entries[entries.length - 1];
}

/**
 * What a run of commands is called, as in "Damage: Goblin 2".
 * @param {Record<string, any>[]} commands
 * @param {FightState} fight Before them.
 */
export function labelOf(commands, fight) {
  const command = commands.find(({ type }) => DEEDS[type]);
  if (!command) return "The last change";
  const { type, ids = [], combatant, combatants = combatant ? [combatant] : [] } = command;
  /** @type {Record<string, any>[]} */
  const whom = ["add", "recruit"].includes(type)
    ? combatants
    : combatantsOf(fight).filter(({ id }) => ids.includes(id));
  const names = namesLabel(whom.flatMap(({ name, monster, id }) => name ?? monster ?? id ?? []));
  return names ? `${DEEDS[type]}: ${names}` : DEEDS[type];
}
