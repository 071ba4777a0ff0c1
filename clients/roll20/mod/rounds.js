// A round's life: opened, declared, ordered, and handed on to the next.

/** @import { StoreCommand } from "../../js/front-end.js" */
/** @import { Answer } from "../service-calls.js" */
/** @import { Participant } from "./state-types.js" */
import { combatantOf, combatantsOf, newFight, ProblemError, rulesetKey } from "../../js/front-end.js";
import { requestOf, withRequest } from "../../js/store/state.js";
import { reportMonsters, reportOpening, reportRefusal, sendMenus } from "./announcements.js";
import { declarationsCard, menuCard } from "./cards/declaring.js";
import { tellGM } from "./chat.js";
import { guarded } from "./error-guard.js";
import { askService, hasOldSecrets } from "./fight-calls.js";
import { roundOffer, viewerOf } from "./offers.js";
import { hangUp } from "./relay-calls.js";
import { alikeSets, canAct, declaredBy, isInFight, onTable } from "./roster.js";
import {
  chosenRuleset,
  participantWith,
  refuse,
  saved,
  theCatalogue,
  theEdition,
  theEncounter,
} from "./state.js";
import { combatantFrom, fieldsFrom, isPlayer, secretOf } from "./stats.js";
import {
  apply,
  assumeOpening,
  closeStore,
  creatureWith,
  dropProposal,
  insistDeclaring,
  isCalled,
  isOpen,
  isProposing,
  now,
  openStore,
  pressDeferred,
  propose,
  refresh,
  theOrder,
  theRules,
  wantMenus,
} from "./store.js";
import { changesTo, corrections } from "./token-changes.js";
import { playersOf } from "./tokens.js";
import { clearTracker, tickCounters } from "./tracker.js";
import { tokenIds } from "./turns.js";

/** The SRD whose monsters, spells and weapons go with the edition. */
export function chosenSrd() {
  return theEdition() === "2024" ? "5.2" : "5.1";
}

export function openFight() {
  openStore({ fight: newFight({ ruleset: chosenRuleset(), seed: theEncounter().seed }) });
}

export function endFight() {
  if (isOpen()) clearTracker(tokenIds());
  closeStore();
  Object.assign(saved(), { encounter: null, lookup: null, stamp: saved().stamp + 1 });
}

/**
 * Makes a change before the round is called. An order that was on its way is asked for again.
 * @param {() => Promise<boolean>} change
 * @param {{ask?: boolean}} [how] Whether the service should hear of it now.
 */
export async function whileDeclaring(change, { ask = false } = {}) {
  const wasCalling = isProposing();
  if (wasCalling) dropProposal();
  try {
    return await change();
  } finally {
    if (wasCalling) guarded(callRound)();
    else if (ask) refresh();
  }
}

/**
 * Gives the fight the game's settings and roster as they are now, while the table declares.
 * @param {{ask?: boolean}} [how] With `ask`, menus are fetched too.
 */
export function catchUpWithSettings(how = {}) {
  if (how.ask) wantMenus();
  return whileDeclaring(() => apply([...settingsCommands(), ...rosterCommands()]), how);
}

/** @returns {StoreCommand[]} */
function settingsCommands() {
  const { options } = saved();
  const edition = theEdition();
  const ruleset = chosenRuleset();
  const hasEdition = theCatalogue().ruleset.options.some(({ name }) => name === "edition");
  const own = options[rulesetKey(ruleset)];
  // Leave out what something else already asks for: a sheet's death saves, or the Concentration script's.
  const track = /** @type {const} */ (["hp", "uses", "concentration", "death_saves"]).filter((kind) => {
    if (kind === "concentration") return typeof Concentration === "undefined";
    return kind !== "death_saves" || onTable().some((each) => isPlayer(each) && !each.character);
  });
  return [
    { type: "ruleset", ruleset },
    { type: "options", options: { ...own, ...(hasEdition && { edition }) } },
    { type: "settings", track, srd: chosenSrd() },
  ];
}

/** @returns {StoreCommand[]} */
function rosterCommands() {
  const { dropAtZero } = saved();
  const here = onTable();
  const { fight } = now();
  const listed = combatantsOf(fight).map(({ id }) => id);
  const gone = listed.filter((id) => !here.some((each) => each.id === id));
  return [
    { type: "remove", ids: gone },
    ...here.flatMap((participant) => {
      const { id } = participant;
      const fields = fieldsFrom(participant, dropAtZero);
      if (!here.some((each) => each.id === fields.acts_with)) fields.acts_with = null;
      /** @type {StoreCommand} */
      const edit = { type: "edit", ids: [id], set: fields };
      if (listed.includes(id)) return [edit, ...corrections(participant)];
      return [...joinCommands(participant), edit];
    }),
  ];
}

/** In mid-round, adds those whom the fight lacks. One that has left it this round gets its place back. */
export function admitNewcomers() {
  const newcomers = onTable().filter((each) => !isInFight(each) && !each.lookups.length);
  return apply(newcomers.flatMap(joinCommands));
}

/**
 * @param {Participant} participant
 * @returns {StoreCommand[]}
 */
function joinCommands(participant) {
  return [
    { type: "add", combatants: [combatantFrom(participant, saved().dropAtZero)] },
    { type: "own", set: { [participant.id]: participant.vitals } },
  ];
}

/** Once their menus have come, gives monsters their likely declarations and asks everyone else for theirs. */
export async function inviteNewcomers() {
  const { fight, answer } = now();
  const { opening, menusWanted } = theEncounter();
  const newcomers = onTable().filter(({ invited, lookups }) => !invited && !lookups.length);
  if (!newcomers.length || !(answer || opening) || menusWanted || isProposing()) return;
  for (const participant of newcomers) participant.invited = true;
  const monsters = newcomers.filter((each) => !playersOf(each).length);
  if (fight.called) {
    const late = newcomers.filter((each) => viewerOf().awaited().includes(each.id));
    sendMenus(late);
    const ofGM = alikeSets(late.filter((each) => monsters.includes(each)));
    return tellGM(ofGM.flatMap((alike) => menuCard(viewerOf(), alike)));
  }
  await apply([{ type: "repeat", creatures: monsters.flatMap(({ id }) => creatureWith(id) ?? []) }]);
  if (theRules().needs_declarations) sendMenus(newcomers.filter((each) => canAct(each) && !declaredBy(each)));
  if (answer && newcomers.length === onTable().length) reportOpening(answer);
  tellGM(declarationsCard());
}

/** Only menus that are made in mid-round say which spell or weapon would keep a creature's place. */
export function fetchMenusForSayingWhich() {
  const { fight, answer } = now();
  const { menus, menusWanted } = theEncounter();
  if (!fight.called || menusWanted || menus?.madeDuring === fight.request.round || saved().byHand) return;
  if (!answer?.order.some(({ allows }) => allows?.which?.length)) return;
  wantMenus();
  refresh();
}

export async function callRound() {
  insistDeclaring();
  if (!onTable().length) refuse("No token is left in the fight. Add some, or type !roundcall end.");
  dropProposal();
  hangUp("announcement");
  await apply([
    ...changesTo(onTable()),
    ...onTable().map(secretCommand),
    { type: "remove", ids: tokenIds().filter((id) => !onTable().some((each) => each.id === id)) },
  ]);
  for (const participant of onTable()) participant.invited = true;
  try {
    await propose((front) => front.press({ offer: "call" }));
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    reportRefusal(error);
  }
}

/**
 * @param {Participant} participant
 * @returns {StoreCommand}
 */
function secretCommand(participant) {
  return { type: "edit", ids: [participant.id], set: { secret: secretOf(participant) ?? null } };
}

export async function announceMonsters() {
  insistDeclaring();
  /** @param {Participant | undefined} participant */
  const isMonster = (participant) => participant !== undefined && !isPlayer(participant);
  const { fight } = now();
  const declarations = fight.request.declarations.filter(({ combatant }) =>
    isMonster(participantWith(combatant)),
  );
  const request = requestOf(withRequest({ ...fight, dice: {} }, { declarations }), theRules());
  try {
    const answer = await askService("announcement", "Announce the monsters", {
      ...request,
      include: ["creatures"],
    });
    if (hasOldSecrets(answer)) await announceMonsters();
    else reportMonsters(answer, (step) => isMonster(participantWith(step.combatant)));
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    reportRefusal(error);
  }
}

/** @param {boolean} declareFirst Even where the rule set needs no declarations. */
export async function startNextRound(declareFirst) {
  const { round } = theOrder();
  if (now().behind) await propose((front) => front.run({ type: "refresh" }));
  if (!isCalled() || now().behind || theOrder().round !== round) return;
  const [{ opening }, ended] = [theOrder(), now().fight];
  const mustDeclare = declareFirst || theRules().needs_declarations;
  const offer = roundOffer("nextRound", "endRound");
  if (!offer || !(await pressDeferred(offer.command))) return;
  tickCounters();
  hangUp("fight");
  for (const participant of theEncounter().participants) {
    participant.invited = false;
    delete participant.draft;
    // Keep a score that was set in mid-round for this new one.
    if (combatantOf(ended, participant.id)?.initiative === participant.overrides.initiative)
      delete participant.overrides.initiative;
  }
  assumeOpening(opening);
  if (mustDeclare) return catchUpWithSettings({ ask: !opening || mayChangeMenus(opening) });
  wantMenus();
  await catchUpWithSettings();
  return callRound();
}

/**
 * Whether the menus may be out of date for a round that opens with these creatures.
 * @param {NonNullable<Answer["opening"]>} creatures
 */
function mayChangeMenus(creatures) {
  const { menus, menusWanted } = theEncounter();
  return (
    menusWanted > 0 ||
    onTable().some(({ id }) => !creatures.some((each) => each.id === id)) ||
    creatures.some(({ uses = [] }) => uses.some(({ left, max, refresh }) => left < max && !refresh)) ||
    Boolean(menus?.own.some(({ menu }) => menu.choices.some(({ used_up }) => used_up)))
  );
}
