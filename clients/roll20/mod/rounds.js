// A round's life: opened, declared, called, and handed on to the next.

/** @import { StoreCommand } from "../../js/front-end.js" */
/** @import { Answer } from "../service-calls.js" */
import { combatantOf, combatantsOf, newFight } from "../../js/front-end.js";
import { requestOf, withRequest } from "../../js/store/state.js";
import { reportMonsters, reportOpening, reportRefusal, sendMenus } from "./announcements.js";
import { declarationsCard, menuCard } from "./cards/declaring.js";
import { tellGM } from "./chat.js";
import { guarded } from "./error-guard.js";
import { askService, hasOldSecrets } from "./fight-calls.js";
import { awaited, roundOffer, subjectOf } from "./offers.js";
import { hangUp } from "./relay-calls.js";
import { alikeSets, idsOf, isInFight, onTable } from "./roster.js";
import {
  chosenOptions,
  chosenRuleset,
  refuse,
  saved,
  theCatalogue,
  theEdition,
  theEncounter,
} from "./state.js";
import { combatantFrom, fieldsFrom, isPlayer } from "./stats.js";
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
import { clearTracker } from "./tracker.js";

/** The SRD whose monsters, spells and weapons go with the edition. */
export function chosenSrd() {
  return theEdition() === "2024" ? "5.2" : "5.1";
}

export function openFight() {
  openStore({ fight: newFight({ ruleset: chosenRuleset(), seed: theEncounter().seed }) });
}

export function endFight() {
  if (isOpen()) clearTracker();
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
  const edition = theEdition();
  const hasEdition = theCatalogue().ruleset.options.some(({ name }) => name === "edition");
  // Leave out what something else already asks for: a sheet's death saves, or the Concentration script's.
  const track = /** @type {const} */ (["hp", "uses", "concentration", "death_saves"]).filter((kind) => {
    if (kind === "concentration") return typeof Concentration === "undefined";
    return kind !== "death_saves" || onTable().some((each) => isPlayer(each) && !each.character);
  });
  return [
    { type: "ruleset", ruleset: chosenRuleset() },
    { type: "options", options: { ...chosenOptions(), ...(hasEdition && { edition }) } },
    { type: "settings", track, srd: chosenSrd() },
  ];
}

/** @returns {StoreCommand[]} */
function rosterCommands() {
  const here = idsOf(onTable());
  const gone = idsOf(combatantsOf(now().fight)).filter((id) => !here.includes(id));
  /** @type {StoreCommand[]} */
  const edits = onTable().map((participant) => {
    const set = fieldsFrom(participant);
    if (!here.includes(set.acts_with)) set.acts_with = null;
    return { type: "edit", ids: [participant.id], set };
  });
  const wounds = onTable().flatMap((each) => (isInFight(each) ? corrections(each) : []));
  return [{ type: "remove", ids: gone }, ...joinCommands(), ...edits, ...wounds];
}

/**
 * Adds those whom the fight lacks. One that has left it this round gets its place back.
 * @returns {StoreCommand[]}
 */
function joinCommands() {
  const newcomers = onTable().filter((each) => !isInFight(each) && !each.lookups.length);
  return newcomers.flatMap((participant) => [
    { type: "add", combatants: [combatantFrom(participant)] },
    { type: "own", set: { [participant.id]: participant.vitals } },
  ]);
}

/** Brings newcomers into the fight, and fetches menus. They are invited to declare when those come. */
export async function bringInNewcomers() {
  if (!isCalled()) return catchUpWithSettings({ ask: true });
  wantMenus();
  await apply(joinCommands());
  refresh();
}

/** Once their menus have come, gives monsters their likely declarations and asks everyone else for theirs. */
export async function inviteNewcomers() {
  const { fight, answer } = now();
  const { opening, menusWanted } = theEncounter();
  const newcomers = onTable().filter(({ invited, lookups }) => !invited && !lookups.length);
  if (!newcomers.length || !(answer || opening) || menusWanted || isProposing()) return;
  for (const participant of newcomers) participant.invited = true;
  const monsters = newcomers.filter((each) => !playersOf(each).length);
  sendMenus(awaited().filter((each) => newcomers.includes(each)));
  if (fight.called) {
    const late = alikeSets(awaited().filter((each) => monsters.includes(each)));
    return tellGM(late.flatMap((alike) => menuCard(subjectOf(alike))));
  }
  await apply([{ type: "repeat", creatures: monsters.flatMap(({ id }) => creatureWith(id) ?? []) }]);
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
  await apply(changesTo(onTable()));
  await apply(rosterCommands());
  for (const participant of onTable()) participant.invited = true;
  await propose((front) => front.press({ offer: "call" })).catch(reportRefusal);
}

/** Asks for the order with only the monsters' declarations and none of the table's dice, and shows their steps. */
export async function announceMonsters() {
  insistDeclaring();
  const { fight } = now();
  const monsters = idsOf(onTable().filter((each) => !isPlayer(each)));
  const declarations = fight.request.declarations.filter(({ combatant }) => monsters.includes(combatant));
  const request = requestOf(withRequest({ ...fight, dice: {} }, { declarations }), theRules());
  const answer = await askService("announcement", "Announce the monsters", request).catch(reportRefusal);
  if (answer && hasOldSecrets(answer)) await announceMonsters();
  else if (answer) reportMonsters(answer, monsters);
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
  hangUp("fight");
  for (const participant of theEncounter().participants) {
    participant.invited = false;
    delete participant.draft;
    // A roll that the ended round used is spent. One that came too late for it counts in this one.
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
