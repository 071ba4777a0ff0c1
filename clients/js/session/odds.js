// Asking for a creature's chances with each of several declarations.

/** @import * as Api from "../types.js" */
import { withoutIgnored } from "../api/requests.js";
import { isRefusal } from "../store/asking.js";

/** @typedef {Api.Odds["alternatives"][number] | undefined} Chances Undefined if the declaration is refused. */

const MOST_AT_ONCE = 20;

/**
 * @param {Api.Action[][]} alternatives
 * @param {object} asking
 * @param {(request: Api.OddsRequest) => Promise<Api.Odds>} asking.send
 * @param {Api.RoundRequest} asking.request
 * @param {Api.Ruleset} asking.ruleset
 * @param {string} asking.id
 * @returns {Promise<Chances[]>}
 */
export async function oddsOf(alternatives, { send, request, ruleset, id }) {
  const declarations = alternatives.map((actions) => ({ combatant: id, actions }));
  const lean = withoutIgnored({ ...request, declarations }, ruleset).declarations;
  /** @type {Chances[]} */
  const chances = alternatives.map(() => undefined);
  for (let left = [...alternatives.keys()]; left.length; ) {
    const batch = left.slice(0, MOST_AT_ONCE);
    try {
      const answer = await send({
        ...request,
        combatant: id,
        alternatives: batch.map((at) => lean[at].actions),
      });
      for (const [place, at] of batch.entries()) chances[at] = answer.alternatives[place];
      left = left.slice(MOST_AT_ONCE);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      // Ask again without the choices that lack a number, or that the rule set forbids.
      const refused = error.errors.map(({ pointer }) => /^\/alternatives\/(\d+)/.exec(pointer)?.[1]);
      if (!refused.some(Boolean)) throw error;
      left = left.filter((_, place) => !refused.includes(String(place)));
    }
  }
  return chances;
}
