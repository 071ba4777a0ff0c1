// The GM's side of each fight, kept in this browser: the seed, the monsters' declarations and the whole answer.

import { newFight } from "../../js/front-end.js";
import { flagOf, refuseNewer, VERSION } from "./flags.mjs";
import { migratedLedger, withFlaggedDeclarations } from "./migrations.mjs";
import { say } from "./text.mjs";

/** @import { Encounter, Ledger } from "./types.js" */

/**
 * @param {Encounter} combat
 * @returns {Ledger}
 */
export function newLedger(combat) {
  // An empty id is the service's default, until the settings' rules are put in force.
  const ruleset = /** @type {any} */ ("");
  const seed = foundry.utils.randomID(32);
  // Sheets keep hit points, concentration, death saves and uses. The service only says what 0 hit points do.
  const fight = newFight({ ruleset, seed, round: combat.round + 1, track: ["hp"] });
  return {
    version: VERSION,
    world: game.world.id,
    id: foundry.utils.randomID(),
    saved: { fight: withFlaggedDeclarations(fight, combat) },
    isOpen: false,
    ...turnsSoFar(combat),
    posted: 0,
    dice: [],
    rolls: [],
    scores: {},
    wounds: [],
    shown: [],
    revealed: {},
    spentSlots: [],
  };
}

/**
 * Where Foundry's own order has got to.
 * @param {Encounter} combat
 */
export function turnsSoFar({ round, turn, turns }) {
  const started = round ? turns.slice(0, (turn ?? 0) + 1).map(({ id }) => id) : [];
  return { round, started, ended: started.slice(0, -1) };
}

/**
 * The combat's ledger, if this user is its host and this browser has it.
 * @param {Encounter} combat
 * @returns {Ledger | undefined}
 */
export function storedLedger(combat) {
  const { host, ledger: id } = flagOf(combat);
  const ledger = host === game.user.id ? game.settings.get("roundcall", "ledgers")[combat.id] : undefined;
  if (ledger?.id !== id || ledger.version > VERSION) return undefined;
  return ledger.version < VERSION ? migratedLedger(ledger, combat) : ledger;
}

/** @param {Encounter} combat One that this user is the host of. */
export function whyNoLedger(combat) {
  const isNewer = game.settings.get("roundcall", "ledgers")[combat.id]?.version > VERSION;
  return say(isNewer ? "Error.Newer" : "Error.OtherBrowser");
}

/**
 * @param {Encounter} combat
 * @param {Ledger} ledger
 */
export async function saveLedger(combat, ledger) {
  const stored = game.settings.get("roundcall", "ledgers");
  refuseNewer(stored[combat.id]);
  await game.settings.set("roundcall", "ledgers", { ...stored, [combat.id]: ledger });
}

/** The browser's storage is small, and is shared by every world at this address. */
export async function forgetEndedFights() {
  const entries = Object.entries(game.settings.get("roundcall", "ledgers"));
  const kept = entries.filter(([id, { world }]) => world !== game.world.id || game.combats.has(id));
  if (kept.length < entries.length) await game.settings.set("roundcall", "ledgers", Object.fromEntries(kept));
}
