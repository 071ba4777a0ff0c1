// What the table is told as a round goes by. Anything public comes from the players' view alone.

/** @import { Check, Step } from "../../js/types.js" */
/** @import { Answer } from "../service-calls.js" */
/** @import { Participant } from "./state-types.js" */
import { isRefusal, orderRows } from "../../js/front-end.js";
import { without } from "../../js/objects.js";
import { menuCard, missingButtons } from "./cards/declaring.js";
import { promptRow, roundButton } from "./cards/offers.js";
import {
  effectsRow,
  endCard,
  fullRows,
  isAsked,
  isPublic,
  latecomerRows,
  promptsOf,
  turnCard,
  turnRow,
  updateButton,
  warningsRow,
} from "./cards/order.js";
import { announce, mention, tell, tellGM } from "./chat.js";
import { hasOldSecrets } from "./fight-calls.js";
import { bold, button, card, line, messageCard, text } from "./markup.js";
import { awaited, subjectOf, viewerOf } from "./offers.js";
import { alikeSets, onTable } from "./roster.js";
import { notifyObservers } from "./script-api.js";
import { saved, theEncounter } from "./state.js";
import { isAnswered, now } from "./store.js";
import { unsentDepartures } from "./token-changes.js";
import { playersOf } from "./tokens.js";
import { openTracker, tickCounters } from "./tracker.js";
import { showTracker, turnAsSeen, turnNow } from "./turns.js";

/** @type {Answer | undefined} The last one whose news has been told. */
let reported;
/** @type {{fight?: unknown, answer?: unknown}} */
let drawn = {};
/** @type {string | undefined} */
let toldNotice;

/** After a restart, what was saved has been told already. */
export function assumeTold() {
  const { fight, answer } = now();
  drawn = { fight, answer };
  reported = answer;
}

/** Brings the tracker, chat and other scripts up to date with the fight. */
export function showFight() {
  const { fight, answer, behind } = now();
  if (drawn.fight === fight && drawn.answer === answer) return;
  drawn = { fight, answer };
  const { told } = theEncounter();
  const { round } = fight.request;
  if (told.round && told.round !== round) {
    saved().stamp++;
    tickCounters(round - told.round);
  }
  // While the first round is declared, the tracker is left as it was found.
  if (fight.called || theEncounter().tracker.length) showTracker();
  // An undo may lead back into a round whose order was told long ago.
  if (told.round !== round || !fight.called) Object.assign(told, { round, order: fight.called, turn: "" });
  if (!fight.called || !answer) {
    reported = undefined;
    return;
  }
  notifyObservers(without(answer, ["players", "secrecy", "next", "opening"]), !told.order);
  // An answer that still has a deleted or removed creature in play is about to be replaced, so it is no news.
  // Nor is the order that a Redo brings back, if somebody has declared afresh since.
  const gone = unsentDepartures();
  if (!hasOldSecrets(answer) && !(told.order ? gone.length : behind)) {
    if (!told.order) reportOrder(answer);
    else if (reported) reportChanges(reported, answer);
    told.order = true;
    reported = answer;
  }
  const turn = turnNow(answer);
  const key = turn ? `${turn.steps[0].id} ${turn.step.label} ${answer.pick?.when === "now"}` : "end";
  if (!told.order || key === told.turn) return;
  if (turn?.steps.every(({ combatant, status }) => status !== "pending" || gone.includes(combatant))) {
    if (saved().byHand) tellGM(messageCard("This turn belongs to a creature that is gone.", updateButton()));
    return;
  }
  told.turn = key;
  reportTurn(answer);
}

/** Whispers each prompt, once, to the GM and to the players who can answer it. */
export function sendPrompts() {
  const { answer } = now();
  const { told, menusWanted } = theEncounter();
  if (!answer || !isAnswered() || hasOldSecrets(answer) || (menusWanted && !saved().byHand)) return;
  const before = told.prompts;
  told.prompts = [];
  for (const player of new Set([undefined, ...onTable().flatMap(playersOf)])) {
    const viewer = viewerOf(player);
    const rows = promptsOf(viewer).flatMap((prompt) => {
      const key = `${player ?? "gm"} ${answer.round} ${prompt.key}`;
      told.prompts.push(key);
      return before.includes(key) ? [] : promptRow(viewer, prompt);
    });
    if (rows.length) tell(player, card("", rows));
  }
}

export function passOnNotice() {
  const { notice } = now();
  if (notice && notice !== toldNotice) tellGM(messageCard(notice));
  toldNotice = notice;
}

/**
 * Whispers these creatures' menus, or another card, to their players.
 * @param {Participant[]} participants
 */
export function sendMenus(participants = awaited(), cardFor = menuCard) {
  for (const alike of alikeSets(participants)) {
    for (const player of playersOf(alike[0])) tell(player, cardFor(subjectOf(alike, player)));
  }
}

/** @param {Answer} answer */
export function reportOpening(answer) {
  const rows = [...outcomeRows(answer.checks), effectsRow(answer)];
  if (rows.some(Boolean)) tellGM(card(`As round ${answer.round} opens`, rows));
}

/**
 * @param {Answer} answer
 * @param {string[]} monsters
 */
export function reportMonsters(answer, monsters) {
  /** @param {Step[]} steps */
  const rowsOf = (steps) => {
    const order = steps.filter(({ combatant }) => monsters.includes(combatant));
    return orderRows({ order }).map((turn) => turnRow(turn, { numbered: false }));
  };
  const rows = rowsOf(answer.players.order);
  if (rows.length) announce(card(`Round ${answer.round}: the monsters`, rows));
  const secrets = rowsOf(answer.order.filter((step) => !isPublic(answer, step)));
  if (secrets.length) tellGM(card("Kept from the players", secrets));
}

/**
 * Says whose declaration or stats the service refused. Any other error is thrown again.
 * @param {unknown} error
 */
export function reportRefusal(error) {
  if (!isRefusal(error)) throw error;
  const { message, errors } = error;
  /** @param {Participant} participant */
  const errorFor = ({ id }) => errors.find(({ combatant }) => combatant === id);
  const rows = alikeSets(onTable().filter(errorFor)).map((alike) => {
    const { detail = "", pointer = "" } = errorFor(alike[0]) ?? {};
    const isStats = pointer.startsWith("/combatants");
    const subject = subjectOf(alike);
    const fix = isStats
      ? button("Edit", "edit", ...subject.who)
      : button("Change", "declare", ...subject.who);
    const row = `${bold(subject.name)}: ${text(detail)}${line(missingButtons(subject), fix)}`;
    for (const player of isStats ? [] : playersOf(alike[0])) tell(player, card("", [row]));
    return row;
  });
  const general = rows.length ? errors.find(({ combatant }) => !combatant)?.detail : message;
  const again = roundButton("call");
  tellGM(card("The round was not called", [general ? text(general) : "", ...rows, again]));
}

/** @param {Answer} answer */
function reportOrder(answer) {
  const { round, players, checks } = answer;
  openTracker();
  const rows = [...orderRows(players).map((turn) => turnRow(turn)), effectsRow(players)];
  if (players.order.length) announce(card(`Round ${round}`, rows));
  const extras = [...outcomeRows(checks), ...latecomerRows(), warningsRow(answer)];
  // The GM has just read the players' card, so needs the order again only if it keeps something from them.
  const own = answer.order.every((step) => isPublic(answer, step)) ? [] : fullRows(answer, orderRows(answer));
  if (own.length || extras.some(Boolean)) tellGM(card(`Round ${round}, for the GM`, [...own, ...extras]));
}

/**
 * Says only what differs.
 * @param {Answer} before
 * @param {Answer} answer
 */
function reportChanges(before, answer) {
  const { players } = answer;
  const seenChecks = newIn(players.checks, before.players.checks);
  const rows = [
    ...orderRows({ order: movedSteps(before.players.order, players.order) }).map((turn) => turnRow(turn)),
    ...outcomeRows(seenChecks),
    effectsRow(
      players,
      newIn(players.effects, before.players.effects),
      endedEffects(before.players, players),
    ),
  ];
  if (rows.some(Boolean)) announce(card("", rows));
  const order = movedSteps(before.order, answer.order).filter((step) => !isPublic(answer, step));
  const secrets = [
    ...fullRows(answer, orderRows({ order })),
    ...outcomeRows(
      newIn(answer.checks, before.checks).filter(({ id }) => !seenChecks.some((seen) => seen.id === id)),
    ),
    effectsRow(
      answer,
      newIn(answer.effects, before.effects).filter((effect) => !bears(players, effect)),
      endedEffects(before, answer).filter((effect) => !bears(before.players, effect)),
    ),
    warningsRow(answer, newIn(answer.warnings ?? [], before.warnings ?? [])),
  ];
  if (secrets.some(Boolean)) tellGM(card("", secrets));
}

/** @param {Check[]} checks Those that are open are prompts, and have no row here. */
function outcomeRows(checks) {
  return checks
    .filter((check) => check.outcome !== "open" && isAsked(check))
    .map(({ rationale }) => text(rationale));
}

/** @param {Answer} answer */
function reportTurn(answer) {
  const turn = turnNow(answer);
  if (!turn) return tellGM(endCard());
  if (answer.pick?.when === "now")
    return mention(messageCard(answer.players.pick?.text ?? "The GM picks who goes next."));
  const seen = turnAsSeen(answer, turn);
  if (seen) mention(turnCard(seen));
  if (seen?.step.label !== turn.step.label) tellGM(turnCard(turn, true));
}

/**
 * @param {Pick<Answer, "effects">} view
 * @param {Answer["effects"][number]} effect
 */
function bears({ effects }, { combatant, name }) {
  return effects.some((each) => each.combatant === combatant && each.name === name);
}

/**
 * @param {Pick<Answer, "effects">} before
 * @param {Pick<Answer, "effects" | "order">} after
 */
function endedEffects(before, after) {
  // A bearer who has just been hidden leaves the players' view with its effects, which have not ended.
  return before.effects.filter(
    (effect) => !bears(after, effect) && after.order.some(({ combatant }) => combatant === effect.combatant),
  );
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {Item[]} earlier
 */
function newIn(items, earlier) {
  const known = new Set(earlier.map((item) => JSON.stringify(item)));
  return items.filter((item) => !known.has(JSON.stringify(item)));
}

/**
 * The steps that are new, or have changed in some other way than by being taken.
 * @param {Step[]} before
 * @param {Step[]} after
 */
function movedSteps(before, after) {
  /** @param {Step} step */
  const gist = ({ id, name, label, phase, rationale, status }) =>
    JSON.stringify([id, name, label, phase, rationale, status === "done" ? "pending" : status]);
  const known = new Set(before.map(gist));
  const done = new Set(before.filter(({ status }) => status === "done").map(({ id, name }) => id + name));
  return after.filter(
    (step) => !known.has(gist(step)) && !(step.status === "done" && done.has(step.id + step.name)),
  );
}
