// Asking the service about the fight: what Roll20 adds to a request, and to its answer.

/** @import * as Api from "../../js/types.js" */
/** @import { Answer, FightAnswer, Menus } from "../service-calls.js" */
import { isSame, present } from "../../js/objects.js";
import { byChecksum, callService } from "./relay-calls.js";
import { participantWith, saved, theEncounter } from "./state.js";
import { isPlayer, isUnnamed, isUnseen, nameOf, secrecyOf, secretOf } from "./stats.js";
import { noteVisibility, playersOf } from "./tokens.js";

/** @typedef {Answer & {secrecy: Record<string, string>}} StampedAnswer With the secrets that it was made under. */

/**
 * Whether a token has been hidden, revealed or renamed since the players' view was made.
 * @param {StampedAnswer} answer
 */
export function hasOldSecrets(answer) {
  return !isSame(answer.secrecy, secrecyNow(Object.keys(answer.secrecy)));
}

/**
 * Asks about a request, with the sheets' lists and with names and secrets as they are now. Those move no
 * step, and must cover what has already happened.
 * @param {string} purpose Only for "fight" are menus fetched.
 * @param {string} title
 * @param {Api.RoundRequest} request
 * @returns {Promise<StampedAnswer>}
 */
export async function askService(purpose, title, request, called = false) {
  const encounter = theEncounter();
  const ids = request.combatants.map(({ id }) => id);
  const secrecy = secrecyNow(ids);
  const combatants = request.combatants.map((combatant) => {
    const participant = participantWith(combatant.id);
    if (!participant) return combatant;
    // The fight's own secrets are those of the round's call, and hiding or revealing since must move no step.
    const beganHidden = combatant.began_hidden ?? Boolean(combatant.secret?.includes("all"));
    const began_hidden = called && beganHidden !== isUnseen(participant) ? beganHidden : undefined;
    return present({ ...combatant, name: nameOf(participant), secret: secretOf(participant), began_hidden });
  });
  const wanted = purpose === "fight" ? encounter.menusWanted : 0;
  const listed = ids.flatMap((id) => participantWith(id) ?? []);
  // A monster's likely declaration comes from its lists. A player's are needed only for menus.
  const sheets = listed.filter((each) => (wanted || !isPlayer(each)) && Object.keys(each.sheet.lists).length);
  const { general, fields, own = [] } = encounter.menus ?? {};
  const known = byChecksum(wanted ? [general, fields, ...own.map(({ menu }) => menu)] : []);

  /** @type {FightAnswer} */
  const { round, menus } = await callService(purpose, title, {
    kind: "fight",
    request: { ...request, combatants },
    sheets: Object.fromEntries(sheets.map(({ id, sheet }) => [id, sheet.lists])),
    unnamed: listed.filter(isUnnamed).map(({ id }) => id),
    opening: (purpose === "fight" && saved().byHand) || undefined,
    menus: wanted ? { known: [...known.keys()] } : undefined,
  });
  if (menus) {
    encounter.menus = { ...filledIn(menus, known), madeDuring: called ? request.round : undefined };
    if (encounter.menusWanted === wanted) encounter.menusWanted = 0;
  }
  return { ...round, order: round.order.map(inOwnBand), secrecy };
}

/** @returns {Api.Menus | undefined} */
export function menusNow() {
  const { menus } = theEncounter();
  if (!menus) return undefined;
  const { general, fields, own } = menus;
  return {
    general,
    fields,
    menus: own.map(({ combatants, menu }) => ({ ...menu, combatants })),
    warnings: [],
  };
}

/**
 * Splits a band where players see or control its members differently, since it is one row in the tracker.
 * @param {Api.Step} step
 * @returns {Api.Step}
 */
function inOwnBand(step) {
  const participant = step.band ? participantWith(step.combatant) : undefined;
  if (!participant) return step;
  const seen = [secretOf(participant), participant.hidden, playersOf(participant)];
  return { ...step, band: `${step.band} ${seen.join("|")}` };
}

/** @param {string[]} ids */
function secrecyNow(ids) {
  const participants = ids.flatMap((id) => participantWith(id) ?? []);
  participants.forEach(noteVisibility);
  return Object.fromEntries(participants.map((each) => [each.id, secrecyOf(each)]));
}

/**
 * @param {Menus<string>} menus
 * @param {Map<string, any>} known
 * @returns {Menus}
 */
function filledIn({ general, fields, own }, known) {
  /** @param {unknown} part */
  const whole = (part) => (typeof part === "string" ? known.get(part) : part);
  return {
    general: whole(general),
    fields: whole(fields),
    own: own.map(({ combatants, menu }) => ({ combatants, menu: whole(menu) })),
  };
}
