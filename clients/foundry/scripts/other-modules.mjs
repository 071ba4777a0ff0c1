// What other popular modules do to a combat, as their source has it. A module that is not running has
// registered no settings.

import { say } from "./text.mjs";

/** @import { Encounter } from "./types.js" */

// These reroll initiative each round, over the ranks that this module writes.
const REROLLS = [
  { name: "Monk's Combat Details", module: "monks-combat-details", key: "reroll-initiative" },
  { name: "Custom D&D 5e", module: "custom-dnd5e", key: "reroll-initiative-each-round" },
  { name: "Custom D&D 5e", module: "custom-dnd5e", key: "enable-speed-factor-initiative" },
  { name: "Midi-QOL", module: "midi-qol", key: "ConfigSettings", path: "optionalRules.autoRerollInitiative" },
];
// These take whoever has Foundry's turn to be the one who is acting.
const TURN_AUTOMATION = ["midi-qol", "chris-premades"];
// A token's name is shown to anyone who hovers over it, or always.
const PUBLIC_NAMEPLATES = [30, 50];
const FRIENDLY = 1;

/** What the GM should know of other modules' settings. */
export function conflicts() {
  const rerolls = REROLLS.filter(({ module, key, path }) => {
    const stored = settingOf(module, key);
    const value = path ? foundry.utils.getProperty(stored || {}, path) : stored;
    return value && value !== "off";
  });
  return rerolls.map(({ name }) => say("Note.Conflict", { name }));
}

/** Whether a band must take Foundry's turn one by one. */
export function automatesTurns() {
  return TURN_AUTOMATION.some(isActive);
}

/**
 * Whether Monk's Combat Details or Carousel Combat Tracker keeps this enemy off the players' trackers.
 * They decide that in each player's browser, so the GM's must work it out from their settings.
 * @param {Combatant.Stored} combatant
 * @param {{hasBegun: boolean, hasHadTurn: boolean}} when
 */
export function isConcealed(combatant, { hasBegun, hasHadTurn }) {
  if (combatant.hasPlayerOwner || hasHadTurn) return false;
  const isRevealed = flagsOf(combatant)["monks-combat-details"]?.reveal;
  return Boolean(
    (settingOf("monks-combat-details", "hide-enemies") && !hasBegun) ||
      (settingOf("monks-combat-details", "hide-until-turn") && !isRevealed) ||
      (settingOf("combat-tracker-dock", "hideFirstRound") && combatant.token?.disposition !== FRIENDLY),
  );
}

/**
 * Whether Anonymous or Carousel Combat Tracker shows the players this creature without its name.
 * @param {Partial<Combatant.Stored>} combatant
 */
export function isNameless(combatant) {
  if (combatant.hasPlayerOwner) return false;
  if (isActive("anonymous") && !flagsOf(combatant.actor ?? combatant).anonymous?.showName) return true;
  const shown = settingOf("combat-tracker-dock", "displayName");
  return (
    shown === "owner" ||
    (shown === "token" && !PUBLIC_NAMEPLATES.includes(Number(combatant.token?.displayName)))
  );
}

/**
 * Monk's TokenBar lets only the creature with Foundry's turn move. This frees one other's token, and takes
 * back what it gave before. A movement that the GM has set on a token is left alone.
 * @param {Encounter} combat
 * @param {string} [id] Whose step is in play.
 */
export async function freeToMove(combat, id) {
  const isHeld = settingOf("monks-tokenbar", "movement") === "combat" && combat.combatant?.id !== id;
  for (const combatant of combat.combatants) {
    const flags = flagsOf(combatant.token);
    const isFree = isHeld && combatant.id === id && combatant.hasPlayerOwner;
    if (isFree === wasFreed(combatant) || (isFree && flags["monks-tokenbar"]?.movement)) continue;
    const changes = { "monks-tokenbar": { movement: isFree ? "free" : null }, roundcall: { freed: isFree } };
    await combatant.token?.update(/** @type {any} */ ({ flags: changes }));
  }
}

/** @param {Combatant.Stored} combatant */
export function wasFreed(combatant) {
  return Boolean(flagsOf(combatant.token).roundcall?.freed);
}

/** @param {string} module */
function isActive(module) {
  return Boolean(game.modules.get(module)?.active);
}

/**
 * @param {string} module
 * @param {string} key
 */
function settingOf(module, key) {
  const settings = /** @type {any} */ (game.settings);
  return settings.settings.has(`${module}.${key}`) ? settings.get(module, key) : undefined;
}

/**
 * `getFlag` throws for a module that is not running.
 * @param {any} document
 * @returns {Record<string, any>}
 */
function flagsOf(document) {
  return document?.flags ?? {};
}
