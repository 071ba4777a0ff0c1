// Two rule sets on the same fight: the service's exact odds for each.

/** @import * as Api from "../../js/types.js" */
/** @import { Action } from "../../js/store/asked.js" */
/** @import { Rules } from "./in-play.js" */
/** @import { Member } from "./lineup.js" */
import { combatantsOf, isRefusal, RoundcallError, rulesetKey } from "../../js/front-end.js";
import { withoutIgnored } from "../../js/roundcall.js";
import { FightStore } from "../../js/store/store.js";
import { sampleCreatures } from "../fight/sample.js";
import { emptyFight } from "../fight/saved.js";
import { catalogue } from "../store/catalogue.js";
import { worded } from "../store/errors.js";
import { keptFresh } from "../store/menus.js";
import { redraw, watch } from "../store/page.js";
import { edition } from "../store/rules.js";
import { client } from "../store/service.js";
import { creatures, srd, store, WIRING } from "../store/store.js";
import { definitionOf, editor, isOpen, tryAgain } from "./editing.js";
import { builtIn, listedIdInPlay, optionsUnder, rulesInPlay } from "./in-play.js";
import { keptRules } from "./kept.js";
import { asRequest, lineup } from "./lineup.js";

/**
 * @typedef {NonNullable<Api.Odds["overview"]>} Overview
 * @typedef {{member: Member, under: string, reason: string}} LeftOut
 * @typedef {{member: Member, index: number, ask: Api.Ask}} Question A number that one of its actions needs.
 */

/**
 * @typedef {object} Compared
 * @property {string[]} names Of the two rule sets.
 * @property {Member[]} members Everyone, with those left out.
 * @property {Overview[]} overviews Empty if everyone is left out, or there are no odds.
 * @property {string} noOdds Why one of the two has none, if that is so.
 * @property {Api.Round[]} rounds One round under each, from the same seed.
 * @property {LeftOut[]} leftOut Those whose actions either rule set refuses. They are left out of both.
 * @property {Question[]} questions
 */

/** Stands for the draft in the two lists. No id has a space. */
const THE_DRAFT = "the draft";
const IN_PLAY = "in play";
/** Not the fight's own seed, which would give away its next rolls. */
const SEED = "comparison";

export const comparison = {
  /** The GM's picks, as values of `comparable`. */
  picked: /** @type {(string | undefined)[]} */ ([]),
  tried: /** @type {Map<string, Action[]>} */ (new Map()),
  result: /** @type {Compared | undefined} */ (undefined),
  failure: "",
};

/** @type {FightStore | undefined} */
let sample;

export function resetComparison() {
  Object.assign(comparison, { picked: [], tried: new Map() });
  tryAgain();
}

/** Whether the fight lacks two creatures to compare, so that the sample fight stands in. */
export function isOnSample() {
  return creatures().filter(({ can_act }) => can_act).length < 2;
}

/** The store of the fight that is compared. Undefined until the sample has been fetched. */
export function comparedStore() {
  return isOnSample() ? sample : store;
}

/**
 * The rule sets that can be picked. The draft has no `rules`.
 * @returns {{value: string, label: string, rules?: Rules}[]}
 */
export function comparable() {
  return [
    { value: THE_DRAFT, label: "These rules, as edited" },
    ...(listedIdInPlay() ? [] : [{ value: IN_PLAY, label: "The rules in play", rules: rulesInPlay() }]),
    ...keptRules().map((rules) => ({ value: rules.id, label: rules.name, rules })),
    ...catalogue.rulesets.map(({ id, name }) => ({ value: id, label: name, rules: builtIn(id) })),
  ];
}

/** The two rule sets that are compared: at first, the draft against what it started from. */
export function sides() {
  const all = comparable();
  const usual = [editor.draft.extends ?? rulesetKey(rulesInPlay()), THE_DRAFT];
  return usual.map(
    (value, index) =>
      all.find((each) => each.value === comparison.picked[index]) ??
      all.find((each) => each.value === value) ??
      all[1],
  );
}

/**
 * @param {string[]} ids
 * @param {Action[]} actions
 */
export function tryActions(ids, actions) {
  for (const id of ids) comparison.tried.set(id, actions);
  redraw();
}

/** The two sides' rules. Undefined while one of them is a draft that the service has not accepted. */
function pair() {
  const { checked } = editor;
  const both = sides().map(({ rules }) => rules ?? (checked?.entry && definitionOf(checked.draft)));
  return both.includes(undefined) ? undefined : /** @type {Rules[]} */ (both);
}

/**
 * @param {Rules[]} both
 * @returns {Promise<Compared>}
 */
async function compare(both) {
  const { fight, answer } = (isOnSample() ? await sampleStore() : store).state;
  const { ruleset, round, srd } = fight.request;
  const [menus, ...entries] = await Promise.all([
    client.menus({ ruleset, srd, combatants: combatantsOf(fight).map(({ acts_with, ...each }) => each) }),
    ...both.map(WIRING.describe),
  ]);
  const everyone = lineup(fight, answer, menus, comparison.tried);
  /** @type {Compared} */
  const result = {
    names: entries.map(({ name }) => name),
    members: everyone,
    overviews: [],
    noOdds: entries.find(({ no_odds }) => no_odds)?.no_odds ?? "",
    rounds: [],
    leftOut: [],
    questions: [],
  };
  for (let members = everyone; members.length; ) {
    const requests = both.map((rules, side) => {
      const options = { ...(sides()[side].rules && optionsUnder(rules)), edition: edition() };
      const request = { ruleset: rules, round, srd, options, ...asRequest(members) };
      return withoutIgnored(/** @type {Api.RoundRequest} */ (request), entries[side]);
    });
    const played = await Promise.all(
      requests.map((request, side) =>
        client
          .round({ ...request, seed: SEED })
          .catch((error) => setAside(error, members, entries[side], result)),
      ),
    );
    if (!played.includes(undefined)) {
      const overviews = result.noOdds ? [] : await Promise.all(requests.map(overviewOf));
      return { ...result, rounds: /** @type {Api.Round[]} */ (played), overviews };
    }
    members = members.filter((member) => !result.leftOut.some((each) => each.member === member));
  }
  return result;
}

/** @param {Api.RoundRequest} request */
async function overviewOf(request) {
  const { overview } = await client.odds(/** @type {Api.OddsRequest} */ ({ ...request, overview: true }));
  return /** @type {Overview} */ (overview);
}

/**
 * Notes whose actions a rule set refused, and what it would need to know. Any other error is thrown.
 * @param {unknown} error
 * @param {Member[]} members
 * @param {Api.Ruleset} entry
 * @param {Compared} result
 * @returns {undefined}
 */
function setAside(error, members, entry, { leftOut, questions }) {
  if (!isRefusal(error)) throw error;
  for (const fault of error.errors) {
    const [, list, at, , position] = fault.pointer.split("/");
    if (list !== "declarations") throw error;
    const [member, index] = [members[Number(at)], Number(position)];
    const action = member.actions[index];
    const ask = entry.asks.find(
      (each) => each.required && each.action === action?.type && action[each.field] === undefined,
    );
    const isAsked = ask && fault.code === "required";
    if (isAsked) questions.push({ member, index, ask });
    leftOut.push({ member, under: entry.name, reason: isAsked ? "" : worded([fault]) });
  }
}

async function sampleStore() {
  if (sample?.state.fight.request.srd === srd()) return sample;
  const fight = emptyFight({ ruleset: builtIn(catalogue.rulesets[0].id), srd: srd() });
  const fresh = new FightStore({ ...WIRING, saved: { fight } });
  await fresh.run(await sampleCreatures(client, srd()));
  fresh.subscribe(redraw);
  sample = fresh;
  return fresh;
}

watch(
  keptFresh(
    () => {
      const both = isOpen() && !store.state.waiting && pair();
      return both ? [both, comparedStore()?.state.fight, [...comparison.tried], editor.tries] : undefined;
    },
    () =>
      compare(pair() ?? []).then(
        (result) => ({ result, failure: "" }),
        (error) => {
          if (!(error instanceof RoundcallError)) throw error;
          return { result: undefined, failure: isRefusal(error) ? worded(error.errors) : error.message };
        },
      ),
    (outcome) => {
      Object.assign(comparison, outcome);
      redraw();
    },
  ),
);
