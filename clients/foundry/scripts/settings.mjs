import { isSame } from "../../js/objects.js";
import { worldEdition } from "./dnd5e.mjs";
import { manifestFlags, service } from "./service.mjs";
import { ModuleError } from "./text.mjs";

/** @import { StoreCommand } from "../../js/front-end.js" */
/** @import * as Api from "../../js/types.js" */

/** The `ruleset` setting's value for the table's own file. No rule set's id has a space. */
export const HOUSE_RULES = "house rules";

/** @param {() => void} onDiceChange Which offers a fight has depends on how dice are rolled. */
export function registerSettings(onDiceChange) {
  const text = /** @type {const} */ ({ scope: "world", config: false, type: String, default: "" });
  const data = /** @type {any} */ ({ scope: "world", config: false, type: Object, default: {} });
  const onChange = () => void ui.combat?.render();
  game.settings.register("roundcall", "address", { ...text, default: manifestFlags().service ?? "" });
  game.settings.register("roundcall", "ruleset", { ...text, onChange });
  game.settings.register("roundcall", "options", data);
  game.settings.register("roundcall", "edition", text);
  game.settings.register("roundcall", "hitPoints", text);
  game.settings.register("roundcall", "dice", { ...text, default: "rolled", onChange: onDiceChange });
  // Players never call the service, so they read what it says of each rule set from these copies.
  game.settings.register("roundcall", "rulesets", { ...data, default: { list: [] }, onChange });
  game.settings.register("roundcall", "houseRules", { ...data, onChange });
  // Players can read every world setting. These stay in this browser.
  game.settings.register("roundcall", "key", { ...text, scope: "client" });
  game.settings.register("roundcall", "leadingTab", { ...text, scope: "client" });
  game.settings.register("roundcall", "ledgers", { ...data, scope: "client" });
}

/** @param {Api.Ruleset[]} list */
export async function keepRulesets(list) {
  if (isSame(list, game.settings.get("roundcall", "rulesets").list)) return;
  await game.settings.set("roundcall", "rulesets", { list });
}

export async function refreshRulesets() {
  await keepRulesets(await service().rulesets());
}

/**
 * What the service has said of a rule set, if anything.
 * @param {string} [id] By default, the table's choice, else the service's.
 */
export function findRuleset(id = game.settings.get("roundcall", "ruleset")) {
  if (id === HOUSE_RULES) return game.settings.get("roundcall", "houseRules").entry;
  return game.settings.get("roundcall", "rulesets").list.find((each) => !id || each.id === id);
}

/** @param {string} [id] As for `findRuleset`. */
export function rulesetNamed(id = game.settings.get("roundcall", "ruleset")) {
  const ruleset = findRuleset(id);
  if (!ruleset)
    throw new ModuleError(findRuleset("") ? "Error.UnknownRuleset" : "Error.NotConnected", { id });
  return ruleset;
}

/**
 * The commands that put the table's rules in force.
 * @returns {StoreCommand[]}
 */
export function rulesCommands() {
  const { id } = rulesetNamed();
  const isFile = game.settings.get("roundcall", "ruleset") === HOUSE_RULES;
  const definition = isFile ? game.settings.get("roundcall", "houseRules").definition : undefined;
  const options = game.settings.get("roundcall", "options")[isFile ? HOUSE_RULES : id];
  const chosen = edition() || worldEdition();
  return [
    { type: "ruleset", ruleset: definition ?? /** @type {any} */ (id) },
    { type: "options", options: { ...options, ...(chosen && { edition: chosen }) } },
    { type: "settings", srd: srd() },
  ];
}

/** The GM's choice of "2014" or "2024", or "" to follow the world. It may be stored among a rule set's options. */
export function edition() {
  const id = game.settings.get("roundcall", "ruleset") || String(findRuleset()?.id);
  const asOption = game.settings.get("roundcall", "options")[id]?.edition;
  return game.settings.get("roundcall", "edition") || String(asOption ?? "");
}

/** @returns {"5.1" | "5.2"} */
export function srd() {
  return (edition() || worldEdition()) === "2024" ? "5.2" : "5.1";
}

/** Whether dice are rolled at a real table, so that a player may give a total. */
export function takesTotals() {
  return game.settings.get("roundcall", "dice") !== "rolled";
}
