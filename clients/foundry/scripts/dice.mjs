// The service says which dice a round needs. They are rolled here, or typed in, and sent back as `rolls`.

import { rollsOf } from "../../js/store/state.js";
import { service } from "./service.mjs";
import { HOUSE_RULES, rulesetNamed } from "./settings.mjs";
import { askForFaces } from "./ui/dialogs.mjs";

/** @import { FightState } from "../../js/front-end.js" */
/** @import { Die, Round, RoundRequest } from "../../js/types.js" */
/** @import { Host, Ledger, ThrownDie } from "./types.js" */
/** @typedef {Pick<Die, "owner" | "name" | "sides">} DieId */

/**
 * Calls the service until every die is the table's own. Dice are kept whatever happens, so that neither
 * Retry nor declaring again rolls one twice.
 * @param {RoundRequest} request
 * @param {FightState} fight
 * @param {Host} host
 * @returns {Promise<{answer: Round, asked: RoundRequest}>}
 */
export async function answerWithDice(request, { called }, { ledger }) {
  // Before the call only monsters that declare are rolled for, so that no player sees a die and thinks again.
  const isAnnounced = !called && needsDeclarations(request);
  /** @param {Die} die */
  const isDue = (die) => called || (isAnnounced && !isPlayers(die, request) && !rerollNumber(die));
  let { rolls } = withKeptFaces(request, ledger);
  for (;;) {
    const asked = { ...request, rolls };
    const answer = await service().round(asked);
    const wanted = answer.dice.filter((die) => die.source === "rolled" && isDue(die));
    // After Undo a face may be left over, which is nothing to warn of.
    const warnings = answer.warnings?.filter(({ code }) => code !== "unused_roll");
    if (!wanted.length) return { answer: { ...answer, warnings }, asked };
    // Tie-breaks are rolled last, as a tie among the service's faces need not be one among ours.
    const earliest = Math.min(...wanted.map(rerollNumber));
    const due = wanted.filter((die) => rerollNumber(die) === earliest);
    const supplied = answer.dice.filter((die) => die.source === "supplied");
    rolls = rollsOf([...supplied, ...(await throwDice(due, request, ledger))]);
  }
}

/**
 * Adds the round's faces to a request that is in play. Its events name steps, which
 * must be where those dice put them.
 * @template {RoundRequest} Request
 * @param {Request} request
 * @param {Ledger} ledger
 * @returns {Request}
 */
export function withKeptFaces(request, ledger) {
  const isInPlay = request.events?.some((event) => !("early" in event));
  const kept = isInPlay && ledger.rolls.find(({ round }) => round === request.round);
  return kept ? { ...request, rolls: kept.faces } : request;
}

/**
 * Notes the faces that this round's answer uses. The last round's stay, for going back.
 * @param {Round} answer
 * @param {Ledger} ledger
 */
export function keepFaces({ round, dice }, ledger) {
  const faces = rollsOf(dice.filter(({ source }) => source === "supplied"));
  ledger.rolls = [...ledger.rolls.filter((each) => each.round === round - 1), { round, faces }];
  ledger.dice = ledger.dice.filter((die) => die.round >= round - 1);
}

/**
 * The round's Rolls that nobody has been shown, split by who may see them. Each is handed out once.
 * @param {Round} answer
 * @param {Ledger} ledger
 */
export function takeRolls(answer, ledger) {
  /** @type {{open: Roll<any>[], secret: Roll<any>[]}} */
  const rolls = { open: [], secret: [] };
  for (const die of ledger.dice) {
    if (!die.roll || die.round !== answer.round || !answer.dice.some(isSameDie(die))) continue;
    rolls[answer.players?.dice.some(isSameDie(die)) ? "open" : "secret"].push(Roll.fromJSON(die.roll));
    delete die.roll;
  }
  return rolls;
}

/**
 * @param {Die[]} dice
 * @param {RoundRequest} request
 * @param {Ledger} ledger
 * @returns {Promise<ThrownDie[]>}
 */
async function throwDice(dice, request, ledger) {
  const round = Number(request.round);
  /** @param {Die} die */
  const kept = (die) => ledger.dice.find((each) => each.round === round && isSameDie(die)(each));
  const fresh = dice.filter((die) => !kept(die));
  const mode = game.settings.get("roundcall", "dice");
  const typed = fresh.filter((die) => mode === "typed" || (mode === "players" && isPlayers(die, request)));
  const faces = typed.length ? await askForFaces(typed, request) : [];
  for (const die of fresh) {
    const { owner, name, sides } = die;
    const face = faces[typed.indexOf(die)];
    ledger.dice.push({ round, owner, name, sides, ...(face ? { face } : await rollInFoundry(sides)) });
  }
  return dice.flatMap((die) => kept(die) ?? []);
}

/** @param {RoundRequest} request */
function needsDeclarations({ ruleset }) {
  return rulesetNamed(typeof ruleset === "string" ? ruleset : HOUSE_RULES).needs_declarations;
}

/** @param {number} sides */
async function rollInFoundry(sides) {
  const roll = await new Roll(`1d${sides}`).evaluate({ allowInteractive: false });
  return { face: roll.total, roll: JSON.stringify(roll) };
}

/**
 * @param {Die} die
 * @param {RoundRequest} request
 */
function isPlayers({ owner }, request) {
  return request.combatants.some(({ id, kind, side }) => kind === "player" && [id, side].includes(owner));
}

/** @param {Die} die */
function rerollNumber(die) {
  return Number(/\.reroll(\d+)/.exec(die.name)?.[1] ?? 0);
}

/**
 * @param {DieId} die
 * @returns {(other: DieId) => boolean}
 */
function isSameDie(die) {
  return (other) => other.owner === die.owner && other.name === die.name && other.sides === die.sides;
}
