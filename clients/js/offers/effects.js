// Starting and ending timed effects.

/** @import { Sight } from "../session/sight.js" */
/** @import { Creature } from "../session/view.js" */
/** @import { Field, Values } from "../views/fields.js" */
/** @import { Draft, Maker } from "./offer.js" */
import { FieldError } from "../api/errors.js";
import { present } from "../objects.js";
import { creatureOptions, numberFrom } from "../views/fields.js";
import { ABILITIES, CONDITIONS, effectText, titled } from "../views/words.js";
import { record } from "./offer.js";

export const HIGHEST_DC = 50;
const MOST_ROUNDS = 100_000;
const LASTING = [
  { value: "rounds", label: "A number of rounds" },
  { value: "start", label: "Until a turn starts" },
  { value: "end", label: "Until a turn ends" },
];

const ON_A_TURN = { more: true, when: { field: "each_turn", values: ["start", "end"] } };
/** @type {Field[]} */
const EACH_TURN = [
  {
    name: "each_turn",
    label: "On each of its turns",
    type: "choice",
    more: true,
    options: [
      { value: "start", label: "As the turn starts" },
      { value: "end", label: "As the turn ends" },
    ],
  },
  {
    ...ON_A_TURN,
    name: "ability",
    label: "A save ends it",
    type: "choice",
    options: Object.entries(ABILITIES).map(([value, label]) => ({ value, label })),
  },
  {
    name: "dc",
    label: "DC",
    type: "number",
    required: true,
    min: 1,
    max: HIGHEST_DC,
    more: true,
    when: { field: "ability", values: Object.keys(ABILITIES) },
  },
  { ...ON_A_TURN, name: "damage", label: "It takes damage", type: "text", hint: "1d6" },
  { ...ON_A_TURN, name: "heal", label: "It regains hit points", type: "text", hint: "5" },
];

/** @type {Maker<Creature[]>} */
export function effect(sight, members) {
  if (!sight.hasEvent("effect")) return undefined;
  const ids = members.map(({ id }) => id);
  return {
    id: "effect",
    label: "Start an effect",
    title: `An effect on ${sight.names(ids)}`,
    verb: "Start",
    group: "effects",
    anyTime: true,
    fields: [
      { name: "name", label: "Effect", type: "text", required: true, list: "spells", hint: "Hold Person" },
      ...durationFields(sight, ids[0]),
      ...(sight.isGm ? [...consequenceFields(sight), ...EACH_TURN] : []),
    ],
    commands: ({ name, lasts, rounds, of, conditions, concentration, secret, ...rest }) => [
      {
        type: "effect",
        ids,
        name,
        ...(lasts === "rounds" ? { rounds } : { until: { turn: lasts, of } }),
        conditions,
        concentration,
        each_turn: eachTurn(rest),
        secret: secret || undefined,
      },
    ],
  };
}

/** @type {Maker<Creature[]>} */
export function endEffect(sight, members) {
  const ids = members.map(({ id }) => id);
  // A player cannot shake off what holds them: that takes a save, or the GM.
  const effects = sight.view.effects.filter(
    ({ combatant, conditions, concentration }) =>
      ids.includes(combatant) &&
      (sight.isGm || (concentration ? sight.speaksFor(concentration) : !conditions?.length)),
  );
  /** @type {(name: string, text: string, whose: string[]) => Draft} */
  const ending = (name, text, whose) => ({
    id: "endEffect",
    label: `End ${name}`,
    words: { name, text },
    key: name,
    group: "effects",
    anyTime: true,
    commands: () => whose.map((combatant) => record({ type: "end_effect", combatant, name })),
  });
  const named = new Map(effects.map((each) => [each.name, each]));
  const endings = [...named].map(([name, each]) => {
    const bearers = effects.filter((other) => other.name === name).map(({ combatant }) => combatant);
    return ending(name, effectText(each, sight.view), bearers);
  });
  const [{ id, concentration: spell }] = members;
  const isListed = members.length > 1 || !spell || named.has(spell);
  return isListed ? endings : [...endings, ending(spell, `Concentrating on ${spell}`, [id])];
}

/**
 * @param {Sight} sight
 * @returns {Field}
 */
export function concentrationField({ view }) {
  const options = creatureOptions(view.creatures.filter(({ can_act }) => can_act));
  return { name: "concentration", label: "Who concentrates on it", type: "choice", options };
}

/** @param {Values} values */
function eachTurn({ each_turn: at, ability, dc, damage = "", heal = "" }) {
  if (!at) return undefined;
  if (!ability && !damage && !heal)
    throw new FieldError("each_turn", "Say what happens on each turn: a save, damage or healing.");
  return present({
    at,
    save: ability && { ability, dc },
    damage: amountFrom(damage),
    heal: amountFrom(heal),
  });
}

/**
 * A number or dice. The kind of damage that people add, as in "1d6 fire", is left off.
 * @param {string} typed
 */
function amountFrom(typed) {
  return numberFrom(typed.replace(/(\d)( [a-z]{2,})+ ?$/i, "$1"));
}

/**
 * @param {Sight} sight
 * @param {string} bearer
 * @returns {Field[]}
 */
function durationFields(sight, bearer) {
  return [
    { name: "lasts", label: "Lasts", type: "choice", required: true, options: LASTING, value: "rounds" },
    {
      name: "rounds",
      label: "Rounds",
      type: "number",
      required: true,
      min: 0,
      max: MOST_ROUNDS,
      value: 1,
      when: { field: "lasts", values: ["rounds"] },
    },
    {
      name: "of",
      label: "Whose turn",
      type: "choice",
      required: true,
      options: creatureOptions(sight.view.creatures),
      value: sight.currentStep()?.combatant ?? bearer,
      when: { field: "lasts", values: ["start", "end"] },
    },
  ];
}

/**
 * @param {Sight} sight
 * @returns {Field[]}
 */
function consequenceFields(sight) {
  const conditions = CONDITIONS.ofEffects.map((value) => ({ value, label: titled(value) }));
  return [
    concentrationField(sight),
    { name: "conditions", label: "Conditions that end with it", type: "several", options: conditions },
    { name: "secret", label: "Hide it from the players", type: "switch", more: true },
  ];
}
