// What can be done to a creature, or to several at once.

/** @import * as Api from "../types.js" */
/** @import { Sight } from "../session/sight.js" */
/** @import { Creature } from "../session/view.js" */
/** @import { Field } from "../views/fields.js" */
/** @import { Draft, Maker } from "./offer.js" */
import { withAsked } from "../store/asked.js";
import { creatureOptions } from "../views/fields.js";
import { CONDITIONS, titled } from "../views/words.js";
import { declare, dice, hold, repeat, withdraw } from "./declaring.js";
import { effect, endEffect } from "./effects.js";
import { actionsField, completed, pressedFor, record } from "./offer.js";
import { changeBack, transform } from "./shapes.js";
import { turnsAndSeat } from "./turns.js";

/** @type {Field} */
export const HIT_POINTS = {
  name: "amount",
  label: "Hit points",
  type: "number",
  required: true,
  min: 0,
  max: 10_000,
};
const SECRETS = /** @type {const} */ ([
  ["details", "All but the kind of action"],
  ["actions", "Actions"],
  ["initiative", "Initiative"],
  ["all", "Everything"],
]);

/** @type {Maker<Creature[]>[]} */
export const CREATURE_OFFERS = [
  declare,
  repeat,
  hold,
  withdraw,
  dice,
  wounds,
  conditions,
  endEffect,
  effect,
  uses,
  offTurn,
  act,
  changeBack,
  transform,
  turnsAndSeat,
  secrets,
  actsWith,
];

/**
 * @param {Sight} sight
 * @param {string[]} ids
 */
export function creatureOffers(sight, ids) {
  const members = sight.creatures([...new Set(ids)]);
  if (!members.length || !members.every(({ id }) => sight.speaksFor(id))) return [];
  const drafts = CREATURE_OFFERS.map((make) => make(sight, members));
  return completed(drafts, { sight, group: "other", name: sight.names(ids), subject: { ids } });
}

/** @type {Maker<Creature[]>} */
function wounds(sight, members) {
  if (!sight.isGm || !sight.does("hp")) return undefined;
  const ids = members.map(({ id }) => id);
  /** @type {Field[]} */
  const critical = members.some(({ death_saves }) => death_saves)
    ? [{ name: "critical", label: "A critical hit", type: "switch" }]
    : [];
  const shared = { group: "hp", anyTime: true, fields: [HIT_POINTS] };
  return [
    {
      ...shared,
      id: "damage",
      label: "Damage",
      fields: [HIT_POINTS, ...critical],
      commands: ({ amount, critical }) => [{ type: "damage", ids, amount, critical: critical || undefined }],
    },
    { ...shared, id: "heal", label: "Heal", commands: ({ amount }) => [{ type: "heal", ids, amount }] },
    {
      ...shared,
      id: "temp",
      label: "Temporary hit points",
      commands: ({ amount }) => [{ type: "heal", ids, amount, temp: true }],
    },
  ];
}

/** @type {Maker<Creature[]>} */
export function conditions(sight, members) {
  if (!sight.isGm || !sight.does("conditions")) return undefined;
  const ids = members.map(({ id }) => id);
  const dying = members.some(({ death_saves }) => death_saves) ? ["stable"] : [];
  const likely = [...CONDITIONS.common, ...dying, ...members.flatMap((who) => who.conditions)];
  const given = sight.view.effects.flatMap((each) => (ids.includes(each.combatant) && each.conditions) || []);
  const shared = { group: "conditions", anyTime: true };
  /** @type {(Draft | false)[]} */
  const toggles = [...new Set([...likely, ...CONDITIONS.ofEffects])].map((name) => {
    const pressed = pressedFor(members.map((who) => who.conditions.includes(name)));
    // One that an effect gives ends with that effect.
    if (pressed === true && given.includes(name)) return false;
    return {
      ...shared,
      id: "condition",
      label: titled(name),
      words: { name },
      key: name,
      pressed,
      more: !likely.includes(name),
      commands: () => [{ type: "condition", ids, [pressed === true ? "remove" : "add"]: [name] }],
    };
  });
  return [
    ...toggles,
    {
      ...shared,
      id: "otherCondition",
      label: "Another condition",
      verb: "Give",
      more: true,
      fields: [{ name: "name", label: "Condition", type: "text", required: true }],
      commands: ({ name }) => [{ type: "condition", ids, add: [name] }],
    },
  ];
}

/** @type {Maker<Creature[]>} */
function uses(sight, members) {
  if (members.length > 1 || !sight.does("uses")) return undefined;
  const [{ id: combatant, uses = [] }] = members;
  return uses.flatMap(({ name, left, max }) => {
    /** @type {(id: string, verb: string, amount: number) => Draft} */
    const counting = (id, verb, amount) => ({
      id,
      label: `${verb} ${name}`,
      words: { name, left, max },
      key: name,
      group: "uses",
      anyTime: true,
      commands: () => [record({ type: "use", combatant, name, amount })],
    });
    return [left > 0 && counting("spend", "Spend", 1), left < max && counting("giveBack", "Give back", -1)];
  });
}

/**
 * Its own reactions, legendary actions and extra actions, each taken at once.
 * @type {Maker<Creature[]>}
 */
export function offTurn(sight, members) {
  if (!mayAct(sight, members)) return undefined;
  const [{ id: combatant, reaction }] = members;
  return sight
    .menu([combatant])
    .off_turn.filter(({ slot, used_up }) => !used_up && (slot !== "reaction" || reaction))
    .map(({ label, slot, actions }) => ({
      id: "offTurn",
      label,
      words: { name: label, as: slot },
      key: `${slot} ${label}`,
      group: "outOfTurn",
      commands: () => [
        record({ type: "act", combatant, actions, as: /** @type {Api.ActEvent["as"]} */ (slot) }),
      ],
    }));
}

/** @type {Maker<Creature[]>} */
function act(sight, members) {
  if (!mayAct(sight, members)) return undefined;
  const [{ id: combatant, name, reaction, asked = [] }] = members;
  const options = [
    { value: "extra", label: "An extra action" },
    ...(reaction ? [{ value: "reaction", label: "A reaction" }] : []),
  ];
  return {
    id: "act",
    label: "Act now",
    title: `${name} acts now`,
    group: "outOfTurn",
    fields: [
      { ...actionsField([combatant], []), required: true },
      { name: "as", label: "As", type: "choice", required: true, options, value: "extra" },
    ],
    commands: ({ actions, as }) => [
      record({ type: "act", combatant, actions: withAsked(actions, asked), as }),
    ],
  };
}

/**
 * A secret changes nobody's place, so it may be kept or let out at any moment.
 * @type {Maker<Creature[]>}
 */
function secrets(sight, members) {
  if (!sight.isGm || !sight.does("secrets")) return undefined;
  return SECRETS.map(([key, label]) => {
    const pressed = pressedFor(members.map(({ secret = [] }) => secret.includes(key)));
    return {
      id: "secret",
      label,
      words: { name: key },
      key,
      deed: `${pressed === true ? "Show" : "Hide"} ${label.toLowerCase()}: ${sight.names(members.map(({ id }) => id))}`,
      group: "secrets",
      anyTime: true,
      pressed,
      commands: () =>
        members.map(({ id, secret = [] }) => {
          const others = secret.filter((each) => each !== key);
          return { type: "edit", ids: [id], set: { secret: pressed === true ? others : [...others, key] } };
        }),
    };
  });
}

/** @type {Maker<Creature[]>} */
function actsWith(sight, members) {
  if (!sight.isGm || !sight.does("mounts")) return undefined;
  const ids = members.map(({ id }) => id);
  const [{ acts_with: current }] = members;
  // Whoever has a mount of its own is not offered a rider, so that no two wait on each other.
  if (sight.view.creatures.some((who) => ids.includes(who.acts_with ?? ""))) return undefined;
  const free = sight.living().filter((who) => !ids.includes(who.id) && !who.acts_with && who.id !== current);
  const options = creatureOptions([...sight.creatures(current ? [current] : []), ...free]);
  if (!options.length) return undefined;
  return {
    id: "actsWith",
    label: "Acts with",
    verb: "Save",
    group: "mount",
    anyTime: true,
    more: true,
    fields: [
      { name: "rider", label: "Its rider or summoner", type: "choice", options, value: current ?? undefined },
    ],
    commands: ({ rider }) => [{ type: "edit", ids, set: { acts_with: rider ?? null } }],
  };
}

/**
 * @param {Sight} sight
 * @param {Creature[]} members
 */
function mayAct(sight, members) {
  return members.length === 1 && members[0].can_act && sight.view.called && sight.hasEvent("act");
}
