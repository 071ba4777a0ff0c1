// Asks the service about the rule set, and which tokens are SRD monsters.

/** @import { Catalogue, Lookup, LookupCall, Ruleset } from "../service-calls.js" */
/** @import { Participant } from "./state-types.js" */
import { ProblemError } from "../../js/front-end.js";
import { isSame } from "../../js/objects.js";
import { rosterCard } from "./cards/roster.js";
import { rulesCard } from "./cards/settings.js";
import { tellGM } from "./chat.js";
import { aside, card, messageCard, text } from "./markup.js";
import { byChecksum, callService } from "./relay-calls.js";
import { idsOf, onTable, readAgain } from "./roster.js";
import { bringInNewcomers, chosenSrd, openFight, whileDeclaring } from "./rounds.js";
import { saved } from "./state.js";
import { apply, isCalled, isOpen, wantMenus } from "./store.js";
import { characterOf, tokenOf } from "./tokens.js";

const MOST_ERRORS = 5;

/**
 * Takes over whatever an earlier lookup still wanted.
 * @param {Ruleset} [switchTo]
 */
export async function lookUp(switchTo) {
  const game = saved();
  const ruleset = switchTo ?? game.lookup?.ruleset ?? game.ruleset;
  const names = [...new Set(game.encounter?.participants.flatMap(({ lookups }) => lookups))];
  const known = byChecksum([game.catalogue]);
  game.lookup = { ruleset };
  /** @type {Lookup} */
  let answer;
  try {
    /** @type {LookupCall} */
    const call = { kind: "lookup", ruleset, srd: chosenSrd(), monsters: names, known: [...known.keys()] };
    answer = await callService("lookup", "Look up the rules and monsters", call);
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    game.lookup = null;
    const rows = error.errors
      .slice(0, MOST_ERRORS)
      .map(({ detail, pointer }) => text(detail) + aside(pointer));
    return tellGM(card("Those rules were refused", [...rows, "Nothing has changed."]));
  }
  game.lookup = null;
  const { catalogue, monsters } = answer;
  const switched = adopt(ruleset, typeof catalogue === "string" ? known.get(catalogue) : catalogue);
  if (!game.encounter) return tellGM(rulesCard());

  wantMenus(); // First, so that nobody is invited with the old ones.
  const identified = game.encounter.participants.filter((each) => identify(each, monsters));
  const isNew = !isOpen();
  if (isNew) openFight();
  if (isNew || identified.length) tellGM(rosterCard(isNew ? onTable() : identified));
  if (switched && !isNew) {
    tellGM(rulesCard());
    for (const participant of onTable()) participant.invited = false;
  }
  // A declaration may name the attacks of the monster that it was taken for before.
  if (!isCalled())
    await whileDeclaring(() => apply([{ type: "declare", ids: idsOf(identified), declaration: null }]));
  return bringInNewcomers();
}

/**
 * Takes up another character that a token has been made to stand for.
 * @param {Participant} participant
 */
export async function followSheet(participant) {
  const token = tokenOf(participant.id);
  if (!token || participant.left || (characterOf(token)?.id ?? "") === participant.character) return;
  await readAgain(participant, token);
  if (participant.lookups.length) return lookUp();
  tellGM(rosterCard([participant]));
  return bringInNewcomers();
}

/**
 * @param {Ruleset | null} wanted
 * @param {Catalogue} catalogue
 * @returns {boolean} Whether the rules have changed.
 */
function adopt(wanted, catalogue) {
  const game = saved();
  const isHouse = wanted !== null && typeof wanted === "object";
  const ruleset = isHouse ? wanted : /** @type {Ruleset} */ (catalogue.ruleset.id);
  const switched = !isSame(ruleset, game.ruleset);
  if (isHouse) game.house = { name: catalogue.ruleset.name, definition: ruleset };
  if (switched && isCalled()) {
    tellGM(messageCard("The round was called meanwhile, so the rules stay as they were."));
    return false;
  }
  Object.assign(game, { ruleset, catalogue });
  return switched;
}

/**
 * @param {Participant} participant
 * @param {Lookup["monsters"]} answers
 * @returns {boolean} Whether it was asked about.
 */
function identify(participant, answers) {
  const asked = participant.lookups.flatMap((name) => answers.filter((answer) => answer.asked === name));
  if (!asked.length) return false;
  const monster = asked.find((answer) => answer.monster)?.monster;
  const isOverride = participant.lookups[0] === participant.overrides.monster;
  Object.assign(participant, { lookups: [], invited: false });
  if (isOverride) delete participant.overrides.monster;
  if (monster) {
    participant.sheet.stats.monster = monster.name;
    participant.srd = monster;
  } else if (isOverride) tellGM(messageCard(`The SRD has no monster called "${asked[0].asked}".`));
  return true;
}
