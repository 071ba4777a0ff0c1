// What a sheet prefills and the GM may override, and the combatant that it all adds up to.

/** @import { Combatant } from "../../js/types.js" */
/** @import { Question } from "./fields.js" */
/** @import { Participant, Stats, Vitals } from "./state-types.js" */
import { titled } from "../../js/front-end.js";
import { copy, present } from "../../js/objects.js";
import { ABILITIES } from "../../js/views/words.js";
import { choiceField, numberField, switchField, textField } from "./fields.js";
import { saved } from "./state.js";

const [LOWEST_SCORE, HIGHEST_SCORE] = [-20, 99];

export const SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"];

/**
 * `sets` names the combatant's field, for a statistic that is not simply copied there.
 * @type {Record<string, Question & {sets?: string}>}
 */
export const STATS = {
  name: textField("Name"),
  kind: choiceField("Kind", ["player", "monster"]),
  monster: textField("SRD monster"),
  secret: choiceField("Secret", ["nothing", "details", "actions", "initiative", "both", "all"]),
  group: textField("Group"),
  side: textField("Side"),
  size: choiceField("Size", SIZES),
  ...Object.fromEntries(
    Object.keys(ABILITIES).map((name) => [name, { ...numberField(titled(name), 1, 50), sets: "abilities" }]),
  ),
  con_save: { ...numberField("Con save", -20, 50), sets: "saves" },
  initiative_bonus: numberField("Initiative bonus", -20, 50),
  initiative: numberField("Rolled initiative", LOWEST_SCORE, HIGHEST_SCORE),
  roll: { ...choiceField("Roll", ["normal", "advantage", "disadvantage"]), sets: "modifiers" },
  modifier: { ...numberField("Modifier", -20, 20), sets: "modifiers" },
  alert: { ...switchField("Alert"), sets: "feats" },
  spellcasting_ability: choiceField("Casts with", Object.keys(ABILITIES)),
  reach_bonus: numberField("Extra reach", 0, 100),
  morale: numberField("Morale", 2, 12),
  leader: switchField("Leader"),
  exhaustion: numberField("Exhaustion", 0, 6),
  acts_with: textField("Rider or summoner"),
  tags: { ...textField("Tags"), sets: "tags" },
};

/**
 * Whether it can be a rolled initiative.
 * @param {number} number
 */
export function isScore(number) {
  return number >= LOWEST_SCORE && number <= HIGHEST_SCORE;
}

/** @type {Record<string, Combatant["secret"]>} */
const SECRETS = {
  details: ["details"],
  actions: ["actions"],
  initiative: ["initiative"],
  both: ["actions", "initiative"],
  all: ["all"],
};

/**
 * @param {Participant} participant
 * @returns {Stats}
 */
export function statsOf(participant) {
  return { ...participant.sheet.stats, ...participant.overrides };
}

/**
 * @param {Participant} participant
 * @returns {string}
 */
export function nameOf(participant) {
  return statsOf(participant).name;
}

/** @param {Participant} participant */
export function isPlayer(participant) {
  return statsOf(participant).kind === "player";
}

/** @param {Participant} participant */
export function secretOf(participant) {
  return participant.hidden ? SECRETS.all : SECRETS[statsOf(participant).secret];
}

/**
 * Whether players must not know that it is in the fight.
 * @param {Participant} participant
 */
export function isUnseen(participant) {
  return secretOf(participant) === SECRETS.all;
}

/**
 * Whether players must not know its name.
 * @param {Participant} participant
 */
export function isUnnamed({ nameHidden, overrides }) {
  return nameHidden && !saved().tellNames && !overrides.name;
}

/**
 * A text that changes whenever what players may know of it does.
 * @param {Participant} participant
 */
export function secrecyOf(participant) {
  return [nameOf(participant), secretOf(participant), isUnnamed(participant)].join("|");
}

/**
 * The combatant's fields that the stats decide. Null is for one that is not set.
 * @param {Participant} participant
 * @returns {Record<string, any>}
 */
export function fieldsFrom(participant) {
  const stats = statsOf(participant);
  const { con_save, roll = "normal", modifier, alert, tags } = stats;
  /** @param {string[]} names */
  const picked = (names) => Object.fromEntries(names.map((name) => [name, stats[name] ?? null]));
  const modifiers = [
    roll !== "normal" && { source: `Initiative ${roll}`, effect: roll },
    modifier && {
      source: "GM's modifier",
      effect: modifier > 0 ? "bonus" : "penalty",
      value: Math.abs(modifier),
      on_top: true,
    },
  ].filter(Boolean);
  return {
    ...picked(Object.keys(STATS).filter((name) => !STATS[name].sets)),
    // An unchecked name waits for its lookup.
    monster: participant.sheet.stats.monster ?? null,
    secret: secretOf(participant) ?? null,
    abilities: present(picked(Object.keys(ABILITIES))),
    saves: con_save === undefined ? null : { con: con_save },
    modifiers: modifiers.length ? modifiers : null,
    feats: alert ? ["alert"] : null,
    tags: tags?.match(/[^, ][^,]*/g) ?? null,
    at_zero: zeroRule(participant),
  };
}

/**
 * @param {Participant} participant
 * @returns {Combatant}
 */
export function combatantFrom(participant) {
  const { id, vitals } = participant;
  const max = statsOf(participant).legendary_actions;
  const combatant = {
    id,
    ...fieldsFrom(participant),
    hp: hitPointsFrom(vitals),
    conditions: vitals.conditions,
    uses: max ? [{ name: "Legendary actions", max, refresh: "turn" }] : null,
  };
  return /** @type {Combatant} */ (copy(present(combatant)));
}

/**
 * A bar above its maximum holds temporary hit points.
 * @param {Vitals} vitals
 */
export function hitPointsFrom({ hp, max }) {
  if (!max || hp === null) return undefined;
  return { current: Math.max(0, Math.min(hp, max)), max, temp: Math.max(0, hp - max) };
}

/**
 * Only a bar with a maximum is taken for hit points that can run out.
 * @param {Participant} participant
 * @returns {NonNullable<Combatant["at_zero"]>}
 */
export function zeroRule(participant) {
  if (!saved().dropAtZero || !hitPointsFrom(participant.vitals)) return "nothing";
  return isPlayer(participant) ? "unconscious" : (participant.srd?.at_zero ?? "dead");
}
