// What the fight must be told of the settings, the sheets and the tracker.

import { combatantOf } from "../../js/front-end.js";
import { isSame, present } from "../../js/objects.js";
import { secretsOf } from "./secrets.mjs";
import { rulesCommands } from "./settings.mjs";
import { readSheets } from "./sheets.mjs";
import { say } from "./text.mjs";

/** @import { StoreCommand } from "../../js/front-end.js" */
/** @import * as Api from "../../js/types.js" */
/** @import { Host, Wound } from "./types.js" */

// The GM or a player enters these in a form. No sheet has them.
const ENTERED = ["group", "morale", "leader", "reach_bonus", "acts_with"];

/**
 * @param {Host} host
 * @returns {Promise<{commands: StoreCommand[], wounds: Wound[], label?: string}>} `wounds` are those that the
 *   commands account for. `label` names them for Undo, if they hold a blow or a condition.
 */
export async function catchingUp(host) {
  const { combat, front, ledger } = host;
  for (const combatant of front.state.fight.called ? combat.combatants : []) {
    const score = ownInitiative(combatant);
    if (score !== undefined) ledger.scores[combatant.id] = score;
  }
  const combatants = await combatantsNow(host);
  const { fight, answer } = front.state;
  const wounds = [...ledger.wounds];
  /** @type {StoreCommand} */
  const sync = { type: "sync", combatants, keep: ENTERED, draft: true };
  if (!fight.called) return { commands: [...rulesCommands(), sync], wounds };

  const newcomers = combatants.filter(({ id }) => !combatantOf(fight, id));
  const blows = [
    ...wounds.filter(({ combatant }) => combatantOf(fight, combatant)),
    ...falls(answer, combatants, wounds),
  ];
  // The sheets have the last word on what the blows have left.
  const struck = combatants.filter(({ id, hp }) => hp && blows.some(({ combatant }) => combatant === id));
  const isAltered = combatants.some(({ id, conditions }) => {
    const before = fight.synced.find((each) => each.id === id) ?? combatantOf(fight, id);
    return before && !isSame(conditions, before.conditions?.toSorted() ?? []);
  });
  return {
    commands: /** @type {StoreCommand[]} */ ([
      ...blows.map(({ combatant, amount }) => ({ type: "damage", ids: [combatant], amount })),
      ...struck.map(({ id, hp }) => ({ type: "edit", ids: [id], set: { hp } })),
      ...(newcomers.length ? [{ type: "add", combatants: newcomers }] : []),
      sync,
    ]),
    wounds,
    label: blows.length || isAltered ? say(blows.length ? "Undo.Damage" : "Undo.Condition") : undefined,
  };
}

/**
 * The combatants as their sheets have them, with what is secret about each.
 * @param {Host} host
 * @param {{called: boolean, round: number}} [stage] By default, the fight's.
 * @returns {Promise<Api.Combatant[]>}
 */
export async function combatantsNow(host, stage) {
  const { combat, front, ledger } = host;
  const { sheets, warnings } = await readSheets(combat.combatants.contents);
  const { fight } = front.state;
  const { called, round } = stage ?? { called: fight.called, round: fight.request.round };
  host.sheetWarnings = warnings;
  return sheets.flatMap((sheet) => {
    const combatant = combat.combatants.get(sheet.id);
    if (!combatant) return [];
    // A creature changes sides between rounds only.
    const { kind = sheet.kind, side = sheet.side } = (called && combatantOf(fight, sheet.id)) || {};
    const initiative = ownInitiative(combatant) ?? ledger.scores[sheet.id];
    const secret = secretsOf(combatant, ledger, { called, round });
    return present({ ...sheet, kind, side, initiative, secret });
  });
}

/**
 * Wounds for those who have dropped to 0 with none noted.
 * A fall that counts as a blow lets a simultaneous step happen.
 * @param {Api.Round | undefined} answer
 * @param {Api.Combatant[]} combatants
 * @param {Wound[]} wounds
 * @returns {Wound[]}
 */
function falls(answer, combatants, wounds) {
  return (answer?.creatures ?? []).flatMap(({ id, hp }) => {
    const isDown = combatants.some((each) => each.id === id && each.hp?.current === 0);
    const isExplained = wounds.some(({ combatant }) => combatant === id);
    return isDown && hp?.current && !isExplained ? { combatant: id, amount: hp.current + hp.temp } : [];
  });
}

/**
 * A score that someone rolled or typed in Foundry, as opposed to our rank.
 * @param {Combatant.Stored} combatant
 */
function ownInitiative(combatant) {
  const { initiative } = combatant;
  if (initiative == null || initiative === combatant.getFlag("roundcall", "rank")) return undefined;
  return Math.floor(initiative); // dnd5e may add Dexterity as hundredths.
}
