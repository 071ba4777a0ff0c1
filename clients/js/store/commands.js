// Every command, as a pure function from a fight to a fight. The store runs them; so may any other caller.

/** @import * as Api from "../types.js" */
/** @import { Snapshot } from "./snapshots.js" */
/** @import { FightState } from "./state.js" */
import { CommandError } from "../api/errors.js";
import { entryOf } from "../objects.js";
import * as declaring from "./commands-declaring.js";
import * as playing from "./commands-playing.js";
import * as roster from "./commands-roster.js";
import { checkedFight } from "./state.js";

/**
 * What the service last said of the fight, and how the round before ended.
 * @typedef {{answer?: Api.Round, ruleset: Api.Ruleset, previous?: Snapshot}} Context
 * @typedef {typeof COMMANDS} Commands
 */

/**
 * @typedef {{[Type in keyof Commands]: {type: Type} & Fields<Commands[Type]>}[keyof Commands]} Command
 */

/**
 * @template Run
 * @typedef {Run extends (fight: any, command: infer Own, context: any) => any ? Own : never} Fields
 */

const COMMANDS = {
  add: roster.add,
  recruit: roster.recruit,
  edit: roster.edit,
  remove: roster.remove,
  rename: roster.rename,
  kindsOnly: roster.kindsOnly,
  sync: roster.sync,
  declare: declaring.declare,
  declareAhead: declaring.declareAhead,
  choose: declaring.choose,
  repeat: declaring.repeat,
  total: declaring.total,
  die: declaring.die,
  ruleset: declaring.ruleset,
  options: declaring.options,
  settings: declaring.settings,
  call: declaring.call,
  reopen: declaring.reopen,
  pass: playing.pass,
  finish: playing.finish,
  pick: playing.pick,
  nameOpener: playing.nameOpener,
  back: playing.back,
  passAll: playing.passAll,
  damage: playing.damage,
  heal: playing.heal,
  condition: playing.condition,
  effect: playing.effect,
  event: playing.event,
  nextRound: roster.nextRound,
  own,
  replace,
};

/**
 * The fight after a command. It makes no call, so the service may yet refuse the result.
 * @param {FightState} fight
 * @param {Command} command
 * @param {Context} context
 * @returns {FightState}
 */
export function applied(fight, command, context) {
  const run = entryOf(COMMANDS, command.type);
  if (!run) throw new CommandError(`There is no command called "${command.type}".`);
  return run(fight, /** @type {never} */ (command), context);
}

/**
 * @param {FightState} fight
 * @param {{set: Record<string, unknown>}} command
 * @returns {FightState}
 */
function own(fight, { set }) {
  return { ...fight, own: { ...fight.own, ...set } };
}

/**
 * @param {FightState} _fight
 * @param {{fight: FightState}} command
 */
function replace(_fight, { fight }) {
  return checkedFight(fight);
}
