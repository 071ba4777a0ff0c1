// Who is in the fight, and who may speak for them.

/** @import { Invocation, Participant } from "./state-types.js" */
/** @import { Seat } from "../../js/front-end.js" */
import { combatantOf, declarationOf, namesLabel } from "../../js/front-end.js";
import { copy, groupedBy } from "../../js/objects.js";
import { slug, unnumbered } from "./parsing.js";
import { editionOfSheets, readSheet } from "./sheets.js";
import { participantWith, refuse, saved, theEncounter } from "./state.js";
import { isPlayer, nameOf, secretOf, statsOf } from "./stats.js";
import { creatureWith, now, unsentEvents } from "./store.js";
import {
  characterOf,
  controllersOf,
  namesOf,
  noteVisibility,
  playersOf,
  tokenOf,
  vitalsOf,
} from "./tokens.js";
import { strayRows } from "./tracker.js";

export const MOST_TOKENS = 100;

/**
 * @param {string[]} ids Tokens.
 * @returns {Promise<Participant[]>}
 */
export function participantsFrom(ids) {
  const tokens = [...new Set(ids)].flatMap((id) => tokenOf(id) ?? []);
  if (!tokens.length) refuse("Select the tokens first.");
  if (tokens.length > MOST_TOKENS) refuse(`A fight has at most ${MOST_TOKENS} tokens.`);
  return Promise.all(tokens.map(participantFrom));
}

/**
 * @param {Roll20Object} token
 * @returns {Promise<Participant>}
 */
async function participantFrom(token) {
  const character = characterOf(token);
  const names = namesOf(token);
  const kind = controllersOf(token).length ? "player" : "monster";
  const sheet = await readSheet(character);
  sheet.stats = { ...sheet.stats, name: names[0] ?? "Unnamed", kind };
  const overrides = copy(saved().characters[character?.id ?? ""] ?? {});
  const roll = strayRows([]).find((row) => row.token === token.id)?.roll;
  if (roll !== undefined) overrides.initiative = roll;
  // A hero called Scout is not the SRD's scout.
  const mayBeMonster = (overrides.kind ?? kind) === "monster" || sheet.npc || !character;
  const participant = {
    id: token.id,
    character: character?.id ?? "",
    sheet,
    overrides,
    lookups: mayBeMonster ? [...new Set(names.reverse().map(unnumbered))] : [],
    vitals: vitalsOf(token),
    hidden: true,
    nameHidden: true,
    left: false,
    invited: false,
  };
  noteVisibility(participant);
  return participant;
}

/**
 * Reads a token afresh once it stands for another character, as in a Wild Shape. Its place and its wounds stay.
 * @param {Participant} participant
 * @param {Roll20Object} token
 */
export async function readAgain(participant, token) {
  participant.character = characterOf(token)?.id ?? "";
  const { sheet, lookups } = await participantFrom(token);
  Object.assign(participant, { sheet, lookups, srd: undefined });
}

/**
 * The GM's choice, or else that of the sheets.
 * @param {Participant[]} participants
 */
export function editionFor(participants) {
  return saved().edition ?? editionOfSheets(participants.filter(isPlayer).map(({ character }) => character));
}

/** Those whose tokens are still on the table. */
export function onTable() {
  return theEncounter().participants.filter(({ id, left }) => !left && tokenOf(id));
}

/** Those who are in the fight although their tokens have been deleted. */
export function deletedTokens() {
  return theEncounter().participants.filter((each) => !tokenOf(each.id) && isInFight(each));
}

/**
 * Whether it is in the fight that the service is sent. A newcomer is not until it has been looked up.
 * @param {Participant} participant
 */
export function isInFight({ id }) {
  return combatantOf(now().fight, id) !== undefined;
}

/**
 * The creatures that someone speaks for. The GM has no seat, and speaks for all.
 * @param {string} [player]
 * @returns {Seat | undefined}
 */
export function seatOf(player) {
  if (player === undefined || playerIsGM(player)) return undefined;
  return { ids: idsOf(onTable().filter((each) => playersOf(each).includes(player))) };
}

/** @param {{id: string}[]} items */
export function idsOf(items) {
  return items.map(({ id }) => id);
}

/**
 * The answer's conditions, and those that the service has yet to hear of.
 * @param {Participant} participant
 */
export function conditionsOf({ id }) {
  const conditions = new Set(creatureWith(id)?.conditions.map(slug));
  for (const event of unsentEvents()) {
    if (event.type !== "condition" || event.combatant !== id) continue;
    for (const name of event.remove ?? []) conditions.delete(name);
    for (const name of event.add ?? []) conditions.add(name);
  }
  return [...conditions];
}

/**
 * What it has declared; once the round is ordered, what it has yet to confirm.
 * @param {Participant} participant
 */
export function declaredBy({ id, draft }) {
  const { fight } = now();
  return fight.called ? draft : declarationOf(fight, id);
}

/**
 * Like creatures share one line and one menu, for as long as they are alike in `respect`.
 * @param {Participant[]} participants
 * @param {(participant: Participant) => unknown} respect
 */
export function alikeSets(participants, respect = (each) => [declaredBy(each), creatureWith(each.id)?.uses]) {
  const sets = groupedBy(participants, (each) => {
    const { kind, group, monster, name } = statsOf(each);
    const kin = [kind, group, monster, each.character, unnumbered(name), playersOf(each)];
    return JSON.stringify([kin, secretOf(each), respect(each)]);
  });
  return [...sets.values()];
}

/** @param {Participant[]} participants */
export function labelOf(participants) {
  return namesLabel(participants.map(nameOf));
}

/**
 * The word for them in a button. The GM's creatures go by their places in the roster, which keeps a horde's
 * menu small. A player's go by their tokens' ids, since places would let the player count the hidden.
 * @param {Participant[]} alike
 */
export function handleOf(alike) {
  const { participants } = theEncounter();
  return alike.map((each) => (playersOf(each).length ? each.id : participants.indexOf(each) + 1)).join("+");
}

/**
 * Those whom a command's first word names: a handle, a token's id, or `selected`.
 * @param {Invocation} asked
 * @returns {Participant[]}
 */
export function namedIn({ player, words: [who = "selected"], selected }) {
  const { participants } = theEncounter();
  const parts = who.toLowerCase() === "selected" ? selected : who.split("+");
  if (!parts.length) refuse("Select a token first.");
  const seat = seatOf(player);
  const numbered = seat ? [] : participants;
  return [...new Set(parts.map((part) => participantWith(part) ?? numbered[Number(part) - 1]))].map(
    (each) => {
      // Use the same words whether or not it exists, so that nobody can probe for hidden creatures.
      if (seat && !seat.ids.includes(each?.id))
        refuse("You can do that only for tokens in the fight that you control.");
      if (!each && parts !== selected && !parts.every((part) => part.startsWith("-")))
        refuse('Select the token, and type "selected" in place of its name.');
      return onTable().includes(each) ? each : refuse("That token is not in the fight.");
    },
  );
}
