// House rules in the fight. The fight holds its own copy, so editing or deleting kept rules never breaks it.

/** @import * as Api from "../../js/types.js" */
/** @import { FightState } from "../../js/store/state.js" */
/** @import { Command } from "../../js/store/store.js" */
/** @import { Definition } from "./draft.js" */
import { rulesetKey } from "../../js/front-end.js";
import { entryOf, isSame } from "../../js/objects.js";
import { ownOf } from "../fight/saved.js";
import { attempt, page, show, watch } from "../store/page.js";
import { canChangeRules, useRuleset } from "../store/rules.js";
import { fight, round, run, store } from "../store/store.js";
import { keptRules } from "./kept.js";

/** @typedef {Extract<Api.RoundRequest["ruleset"], string> | Definition} Rules A built-in rule set's id, or a definition. */

/** @param {string} id One that the service lists. */
export function builtIn(id) {
  return /** @type {Rules} */ (id);
}

/** @returns {Rules} */
export function rulesInPlay() {
  return fight().request.ruleset;
}

/** The id under which the rules in play are built in or kept. Undefined if only the fight holds them. */
export function listedIdInPlay() {
  const playing = rulesInPlay();
  return typeof playing === "string" ? playing : keptRules().find((each) => isSame(each, playing))?.id;
}

/**
 * The rules that were chosen in mid-round, and take over at the next.
 * @returns {Definition | undefined}
 */
export function rulesToCome() {
  return ownOf(fight()).nextRules ?? undefined;
}

/**
 * Whether the fight plays, or is about to play, some version of them.
 * @param {string | undefined} id
 */
export function isInPlay(id) {
  const rules = rulesToCome() ?? rulesInPlay();
  return typeof rules !== "string" && id !== undefined && rules.id === id;
}

/**
 * Plays a rule set from the list, with what the GM last set for it under Options.
 * @param {Rules} rules
 */
export function playListed(rules) {
  return useRuleset(rules, withNothingToCome());
}

/**
 * Plays rules exactly as the editor shows them: nothing set under Options is left to overrule them.
 * @param {Definition} definition
 * @returns {Promise<string>} What happened, for the GM.
 */
export async function playEdited(definition) {
  if (canChangeRules()) {
    await useEdited(definition);
    return "The fight now plays them.";
  }
  const nextRules = isSame(definition, rulesInPlay()) ? null : definition;
  await run({ type: "own", set: { nextRules } }, { label: "Change the rules" });
  return nextRules
    ? `This round goes on as it was called, and they take over in round ${round() + 1}.`
    : "The fight plays them.";
}

/**
 * What the GM has set under Options for these rules.
 * @param {Rules} rules
 */
export function optionsUnder(rules) {
  return entryOf(fight().options, rulesetKey(rules)) ?? {};
}

/**
 * @param {Definition} definition
 * @param {{undoable?: boolean}} [how]
 */
function useEdited(definition, how) {
  return useRuleset(definition, [{ type: "options", options: {} }, ...withNothingToCome()], how);
}

/** @returns {Command[]} */
function withNothingToCome() {
  return rulesToCome() ? [{ type: "own", set: { nextRules: null } }] : [];
}

/** @type {FightState | undefined} The fight that the rules to come were last tried on. If it refused them, once is enough. */
let triedFor;

watch(() => {
  const definition = page.open && !store.state.waiting && !fight().called && rulesToCome();
  if (!definition || triedFor === fight()) return;
  triedFor = fight();
  attempt("", async () => {
    // It is part of ending the round, so one undo takes back both.
    await useEdited(definition, { undoable: false });
    show({ notice: page.notice || `The fight now plays “${definition.name}”.` });
  });
});
