// What the players are not told. The service leaves it out of their view, so it never reaches their browsers.

import { isSame } from "../../js/objects.js";
import { rollsOf } from "../../js/store/state.js";
import { isConcealed, isNameless } from "./other-modules.mjs";
import { service } from "./service.mjs";
import { say } from "./text.mjs";

/** @import { Seat } from "../../js/front-end.js" */
/** @import * as Api from "../../js/types.js" */
/** @import { Encounter, Host, Ledger, Message, Shown } from "./types.js" */

/** @type {Record<Shown, (called: boolean) => NonNullable<Api.Combatant["secret"]>>} */
export const SHOWN = {
  all: () => [],
  kind: () => ["details"],
  action: (called) => (called ? [] : ["initiative"]),
  none: () => ["actions", "initiative"],
};

/** @type {WeakMap<Api.Round, string[]>} */
const maskedIn = new WeakMap();

/**
 * What the GM has chosen to show of a monster, in this round or the last in which they said.
 * @param {Ledger} ledger
 * @param {string} id
 * @param {number} round
 */
export function shownOf({ shown }, id, round) {
  const said = shown.filter((each) => each.id === id && each.round <= round);
  return said.sort((a, b) => a.round - b.round).at(-1)?.shown;
}

/**
 * @param {Combatant.Stored} combatant
 * @param {Ledger} ledger
 * @param {{called: boolean, round: number}} stage
 * @returns {NonNullable<Api.Combatant["secret"]>}
 */
export function secretsOf(combatant, ledger, { called, round }) {
  const { id, hidden, token, hasPlayerOwner } = combatant;
  const when = { hasBegun: called, hasHadTurn: round > 1 || ledger.started.includes(id) };
  const isUnseen = hidden || (token?.hidden && !hasPlayerOwner) || isConcealed(combatant, when);
  const shown = ledger.revealed[id] === round ? "all" : (shownOf(ledger, id, round) ?? "all");
  return [...SHOWN[shown](called), ...(isUnseen ? /** @type {const} */ (["all"]) : [])];
}

/**
 * Where another module masks names, the players' half of the answer is asked for again without them.
 * @param {Api.Round} answer
 * @param {Api.RoundRequest} request
 * @param {Encounter} combat
 * @returns {Promise<Api.Round>}
 */
export async function withNamesMasked(answer, request, combat) {
  const nameless = namelessIn(request, combat);
  if (!answer.players || !nameless.length) return answer;
  const combatants = request.combatants.map((each) =>
    nameless.includes(each.id) ? { ...each, name: say("Unknown") } : each,
  );
  const masked = { ...answer, players: (await service().round({ ...request, combatants })).players };
  maskedIn.set(masked, nameless);
  return masked;
}

/**
 * Whether the names that are masked in an answer are those that are masked now.
 * @param {Api.Round} answer
 * @param {Api.RoundRequest} request
 * @param {Encounter} combat
 */
export function isMaskedAsNow(answer, request, combat) {
  return isSame(maskedIn.get(answer) ?? [], namelessIn(request, combat));
}

/**
 * One that has left the tracker is still in the round. Nothing says that its name may be shown.
 * @param {Api.RoundRequest} request
 * @param {Encounter} combat
 */
function namelessIn({ combatants }, combat) {
  return combatants.map(({ id }) => id).filter((id) => isNameless(combat.combatants.get(id) ?? {}));
}

/**
 * A player's chance of acting before each monster that has been announced.
 * @param {Host} host
 * @param {Extract<Message, {type: "odds"}>} question
 * @param {Seat} [seat]
 */
export async function oddsFor({ front }, { id, actions, inspiration }, seat) {
  const { fight, answer } = front.state;
  if (fight.called || !answer?.players || (seat && !seat.ids.includes(id)) || !Array.isArray(actions))
    return [];
  const rolls = rollsOf(
    answer.players.dice.filter(({ source, owner }) => source === "supplied" && owner !== id),
  );
  const [odds] = await front.odds(id, [actions], { seat: { ids: [id] }, inspiration, rolls });
  const announced = answer.players.order.map(({ combatant }) => combatant);
  return (answer.players.creatures ?? [])
    .filter((who) => who.kind !== "player" && announced.includes(who.id) && odds && who.id in odds.before)
    .map((who) => ({ id: who.id, name: who.name, chance: Number(odds?.before[who.id]) }));
}

/**
 * For the odds, a score that is only kept back until the call counts as not yet rolled.
 * @param {Api.OddsRequest} request
 * @param {Host} host
 * @returns {Api.OddsRequest}
 */
export function withScoresUnrolled(request, { ledger }) {
  const combatants = request.combatants.map((each) =>
    shownOf(ledger, each.id, Number(request.round)) === "action"
      ? { ...each, secret: each.secret?.filter((what) => what !== "initiative") }
      : each,
  );
  return { ...request, combatants };
}
