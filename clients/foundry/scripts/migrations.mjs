// Opens what versions 1 and 2 stored. Version 1's ledger held the requests and answers of two rounds, `played`
// and `draft`. In both, a player's declaration waited in a flag on their combatant until the round was called.

import { currentStep, fightFrom } from "../../js/front-end.js";
import { only, present, without } from "../../js/objects.js";
import { takesTotals } from "./settings.mjs";

/** @import { FightState } from "../../js/front-end.js" */
/** @import { CombatFlag, Encounter, Ledger } from "./types.js" */

/**
 * The board has the order and no offers, until the host has opened the fight.
 * @param {any} flag
 * @returns {CombatFlag}
 */
export function migratedFlag({ keeper, ledger, off, board }) {
  const flag = { version: 3, host: keeper, ledger, off, board: null, menus: null };
  if (!board) return flag;
  const { list } = game.settings.get("roundcall", "rulesets");
  const { name = board.ruleset, phases = [] } = list.find(({ id }) => id === board.ruleset) ?? board.ruleset;
  const view = {
    ...only(board, ["round", "order", "current", "checks", "effects"]),
    called: board.stage === "playing",
    rules: { needs_declarations: false, events: [], delays: [], ignores: [] },
    ...{ creatures: [], finished: [], undeclared: [], reminders: [], sheetsDo: [], control: {} },
  };
  const shown = { view, isOpen: true, ruleset: { name, phases }, monsters: [], announced: [], lostSlots: [] };
  return { ...flag, board: JSON.stringify(shown) };
}

/**
 * @param {any} stored
 * @param {Encounter} combat
 * @returns {Ledger}
 */
export function migratedLedger(stored, combat) {
  const { saved, previous, shelved, mustOpenNext, ...ledger } =
    stored.version === 1 ? asVersion2(stored, combat.round) : stored;
  const { fight } = saved;
  const { round } = fight.request;
  const coming = fight.called ? round + 1 : round;
  const briefings = [
    ...briefingsIn(previous?.fight.own, round - 1),
    ...briefingsIn(fight.own, round),
    ...briefingsIn(shelved?.own, coming),
  ];
  // The figures that the GM entered for the coming round were kept with its declarations.
  const combatants = fight.request.combatants.map((/** @type {any} */ each) => ({
    ...each,
    ...(!fight.called && without(shelved?.own.briefings?.[each.id] ?? {}, ["shown", "revealed"])),
  }));
  const bare = { ...fight, own: {}, request: { ...fight.request, combatants } };
  const opened = withFlaggedDeclarations(withComing(bare, shelved?.declarations ?? []), combat);
  // A round that ended on a pass is gone back into at its last step.
  const isOver = previous?.fight.request.events.at(-1)?.type === "advance";
  return {
    .../** @type {Ledger} */ (
      only(ledger, ["world", "id", "isOpen", "dice", "rolls", "scores", "wounds", "started"])
    ),
    version: 3,
    saved: {
      ...saved,
      version: 1,
      fight: opened,
      // The answer never heard of the players' declarations.
      known: opened.called ? saved.known : { answer: saved.known?.answer },
      past: previous ? [{ fight: previous.fight, pending: isOver ? [] : undefined }] : saved.past,
    },
    mustOpenNext,
    round: combat.round,
    ended: ledger.started.slice(0, -1),
    posted: combat.round,
    shown: briefings.filter(({ shown }) => shown).map(({ id, round, shown }) => ({ id, round, shown })),
    revealed: Object.fromEntries(briefings.flatMap(({ id, revealed }) => (revealed ? [[id, revealed]] : []))),
    spentSlots: [],
  };
}

/**
 * Takes in the players' declarations for the coming round. Their owners could write anything there.
 * @param {FightState} fight
 * @param {Encounter} combat
 */
export function withFlaggedDeclarations(fight, combat) {
  const declarations = combat.combatants.contents.flatMap((combatant) => {
    const { version, round, actions, inspiration, hold, total } =
      combatant.getFlag("roundcall", "declared") ?? {};
    const isWhole = Array.isArray(actions) && actions.every((action) => typeof action?.type === "string");
    if (!(version <= 2 && round === combat.round + 1 && isWhole)) return [];
    const declaration = { actions, inspiration: inspiration || null, total: takesTotals() ? total : null };
    return { combatant: combatant.id, ...(hold ? { hold } : present(declaration)) };
  });
  return withComing(fight, declarations);
}

/**
 * @param {FightState} fight
 * @param {any[]} declarations For the next round to be called.
 * @returns {FightState}
 */
function withComing(fight, declarations) {
  if (!declarations.length) return fight;
  if (fight.called) return { ...fight, ahead: [...(fight.ahead ?? []), ...declarations] };
  const others = fight.request.declarations.filter(
    (each) => !declarations.some(({ combatant }) => combatant === each.combatant),
  );
  return { ...fight, request: { ...fight.request, declarations: [...others, ...declarations] } };
}

/**
 * @param {any} own
 * @param {number} round
 * @returns {any[]}
 */
function briefingsIn(own, round) {
  return Object.entries(own?.briefings ?? {}).map(([id, briefing]) => ({ ...briefing, id, round }));
}

/**
 * The fight opens on the round last played, and the service works out the draft again from there. Until it
 * has answered, the old answers are shown.
 * @param {any} ledger
 * @param {number} round The combat's.
 */
function asVersion2({ played, draft, monsters, ...ledger }, round) {
  const briefings = Object.entries(monsters).map(([id, each]) => [id, without(each, ["declared"])]);
  const own = { briefings: Object.fromEntries(briefings) };
  const declarations = Object.entries(monsters)
    .filter(([, { declared }]) => declared?.round === round + 1)
    .map(([combatant, { declared }]) => ({ combatant, ...without(declared, ["round"]) }));
  // A monster that has declared for the next round keeps, in this one, the secrets that it had.
  const briefingsThen = briefings.map(([id, briefing]) => {
    const isWithheld = played?.request.combatants.some(
      (/** @type {any} */ each) => each.id === id && each.secret?.includes("actions"),
    );
    return [
      id,
      played ? { ...briefing, shown: isWithheld || briefing.revealed === round ? "none" : "all" } : briefing,
    ];
  });
  const request = played?.request ?? {
    ruleset: draft?.request.ruleset ?? "",
    seed: ledger.seed,
    combatants: [],
  };
  const fight = fightFrom(
    { ...request, round: played ? played.answer.round : round + 1, track: ["hp"] },
    {
      called: Boolean(played),
      own: { briefings: Object.fromEntries(briefingsThen) },
      synced: syncedIn(request),
    },
  );
  const answer = played && { ...withCurrent(played.answer), players: withCurrent(played.view) };
  return {
    ...ledger,
    saved: { fight, known: { answer } },
    isOpen: Boolean(played || draft),
    mustOpenNext: Boolean(played && draft),
    rolls: played ? [{ round: played.answer.round, faces: played.request.rolls ?? {} }] : [],
    shelved: { declarations, own },
  };
}

/** @param {any} answer */
function withCurrent(answer) {
  return { ...answer, current: currentStep(answer)?.id ?? null };
}

/**
 * What the sheets last said of conditions, which version 1 kept only as events.
 * @param {any} request
 */
function syncedIn({ combatants, events = [] }) {
  return combatants.map((/** @type {any} */ { id, conditions = [] }) => {
    const names = new Set(conditions);
    for (const { type, combatant, add = [], remove = [] } of events) {
      if (type !== "condition" || combatant !== id) continue;
      for (const name of remove) names.delete(name);
      for (const name of add) names.add(name);
    }
    return { id, conditions: [...names] };
  });
}
