// Turning the service's ids and numbers into words.

/** @import * as Api from "../types.js" */

/** @typedef {{pointer: string, code: string, detail: string, combatant?: string | null}} Fault */

/** The conditions that are offered by name. What each does is for the service to say. */
export const CONDITIONS = {
  common: ["dead", "unconscious", "stunned", "prone", "surprised"],
  ofEffects: [
    "blinded",
    "charmed",
    "deafened",
    "frightened",
    "grappled",
    "hasted",
    "incapacitated",
    "invisible",
    "paralyzed",
    "petrified",
    "poisoned",
    "prone",
    "restrained",
    "slowed",
    "stunned",
    "unconscious",
  ],
};

/** @type {Record<string, string>} */
export const ABILITIES = {
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
};

/** @type {Record<string, string>} */
const CHECK_TITLES = {
  morale: "Morale",
  concentration: "Concentration save",
  death_save: "Death save",
};

/**
 * Where the service tells a program what to send, a person is told what to press.
 * @type {Record<string, (detail: string) => string>}
 */
const IN_PLAY_WORDS = {
  nothing_to_hold: () => "A readied action does not carry over to other rules. Declare something else.",
  action_spent: (detail) => detail.replace(/An extra one .*$/, "For an extra one, use Act now."),
  no_slot: (detail) => detail.replace(/ If it needs none.*$/, ""),
};

/**
 * "use_object" becomes "Use object".
 * @param {string} id
 */
export function titled(id) {
  return capitalised(id).replace(/_/g, " ");
}

/**
 * Only a certainty is shown as one.
 * @param {number} chance
 */
export function percent(chance) {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  return rounded === 100 && chance < 1 ? ">99%" : `${rounded}%`;
}

/** @param {number} score */
export function scoreText(score) {
  return String(score).replace("-", "−");
}

/**
 * "action.2.d8" becomes "action 2", and "initiative.reroll1" "tie-break".
 * @param {string} name
 */
export function dieLabel(name) {
  return name
    .replace(/(\.player)?\.d\d+$/, "")
    .replace(/^.*\.reroll(\d+)/, (_, nth) => (nth === "1" ? "tie-break" : `tie-break ${nth}`))
    .replace(/\.([b-z])$/, (_, letter) => `, die ${letter.charCodeAt(0) - 96}`)
    .replace(/[._]/g, " ");
}

/**
 * The weapon's or spell's name.
 * @param {Record<string, any>} action
 * @returns {string | undefined}
 */
export function subjectOf({ spell, weapon }) {
  return spell ?? (typeof weapon === "string" ? weapon : weapon?.name);
}

/**
 * What an action is called before the service has labelled it.
 * @param {Api.Action & Record<string, any>} action
 */
export function actionLabel(action) {
  const name = capitalised(action.label ?? subjectOf(action) ?? titled(action.type));
  return action.count > 1 ? `${action.count} × ${name}` : name;
}

/** @param {Api.Action[]} actions */
export function actionsLabel(actions) {
  return actions.map(actionLabel).join(", ") || "No action";
}

/** @param {Pick<Api.Check, "kind" | "ability">} check */
export function checkTitle({ kind, ability }) {
  return CHECK_TITLES[kind] ?? (kind === "ends_effect" && ability ? `${ABILITIES[ability]} save` : "Save");
}

/**
 * "until the end of Lia's turn", or "through round 3".
 * @param {Api.Effect} effect
 * @param {Pick<Api.Round, "round" | "creatures">} answer
 */
export function effectEnding({ until, ends_on, ends_after_round: last }, { round, creatures }) {
  const whose = creatures?.find(({ id }) => id === (until?.of ?? ends_on))?.name;
  if (until && whose) return `until the ${until.turn} of ${whose}'s turn`;
  if (whose) return `until ${whose}'s turn${last === round ? "" : ` in round ${last}`}`;
  return last === round ? "until this round ends" : `through round ${last}`;
}

/**
 * @param {Api.Effect} effect
 * @param {Pick<Api.Round, "round" | "creatures">} answer
 */
export function effectText(effect, answer) {
  return `${effect.name}, ${effectEnding(effect, answer)}`;
}

/**
 * Says each error or warning once, with names for ids and plain words for `field_names`.
 * @param {Fault[]} faults
 * @param {{id: string, name?: string}[]} creatures
 */
export function faultsText(faults, creatures) {
  const details = faults.map(({ code, detail }) => IN_PLAY_WORDS[code]?.(detail) ?? detail);
  return [...new Set(details)]
    .join(" ")
    .replace(/"([^"]+)"/g, (quoted, id) => creatures.find((who) => who.id === id)?.name ?? quoted)
    .replace(/`([a-z_]+)`/g, (_, name) => name.replace(/_/g, " "));
}

/** @param {string} text */
function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
