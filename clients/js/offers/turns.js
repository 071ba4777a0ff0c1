// Who goes next: picking the next to act, trading places, several turns, and seats round the table.

/** @import * as Api from "../types.js" */
/** @import { Sight } from "../session/sight.js" */
/** @import { Creature } from "../session/view.js" */
/** @import { Field } from "../views/fields.js" */
/** @import { Draft, Maker } from "./offer.js" */
/** @import { Prompter } from "./prompts.js" */
import { groupedBy } from "../objects.js";
import { creatureOptions } from "../views/fields.js";
import { record } from "./offer.js";

const MOST_TURNS = 5;
const LAST_SEAT = 500;

/**
 * Asks who goes next. While a turn is in play, the answer also ends it.
 * @type {Prompter}
 */
export function pickPrompts(sight) {
  const { pick, order, called, round, finished } = sight.view;
  const pickers = pick?.by.filter((id) => sight.speaksFor(id)) ?? [];
  if (!called || !pick || !(sight.leads || pickers.length)) return [];
  const options = pickOptions(sight, pick);
  if (!options.length) return [];
  const { when, after, text } = pick;
  /** @type {Draft} */
  const offer = {
    id: "pick",
    label: after && !finished.includes(after) ? "Done, and pick" : "Pick",
    title: when === "next_round" ? "Who opens the next round?" : "Who goes next?",
    deed: "Pick who goes next",
    main: true,
    fields: [{ name: "who", label: "Who goes next", type: "choice", required: true, options }],
    commands({ who: combatant }) {
      if (when !== "next_round")
        return [{ type: "pick", combatant, after: pick.hidden?.includes(combatant) ? undefined : after }];
      const pending = sight.pendingSteps();
      const turn = pending.slice(0, pending.findIndex(({ id }) => id === after) + 1);
      const steps = turn.filter((step) => sight.leads || pickers.includes(step.combatant));
      return [
        { type: "nameOpener", combatant },
        { type: "finish", steps: steps.map(({ id }) => id) },
      ];
    },
  };
  // The key changes with each pick, so that of two picks for one slot the second does nothing.
  const key = `pick ${round} ${order.filter(({ status }) => status === "done").length} ${when}`;
  return [
    {
      id: "pick",
      key,
      ids: pickers,
      title: offer.title ?? "",
      text,
      urgent: when === "now",
      offers: [offer],
    },
  ];
}

/**
 * The 2024 Alert feat's trade, which is open until play begins.
 * @type {Prompter}
 */
export function alertPrompts(sight) {
  const { moves, called } = sight.view;
  return ((called && moves?.alert) || [])
    .filter(({ combatant }) => sight.speaksFor(combatant))
    .map(({ combatant, with: allies }) => ({
      id: "alert",
      key: `alert ${combatant}`,
      ids: [combatant],
      title: "Alert",
      text: `${sight.names([combatant])} may swap initiative with a willing ally.`,
      urgent: false,
      offers: [
        {
          id: "alertSwap",
          label: "Swap",
          main: true,
          fields: [partnerField(sight, allies)],
          commands: ({ partner }) => [
            record({ type: "swap", combatant, with: partner, lasts: moves?.lasts || undefined }),
          ],
        },
      ],
    }));
}

/** @type {Maker<Api.Step[]>} */
export function swap(sight, steps) {
  const [{ combatant, status }] = steps;
  const able = sight.view.moves?.swap ?? [];
  if (!sight.isGm || steps.length > 1 || status !== "pending" || able.length < 2 || !able.includes(combatant))
    return undefined;
  return {
    id: "swap",
    label: "Swap places",
    more: true,
    fields: [
      partnerField(
        sight,
        able.filter((id) => id !== combatant),
      ),
      ...lastsFields(sight, true),
    ],
    commands: ({ partner, lasts }) => [
      record({ type: "swap", combatant, with: partner, lasts: lasts || undefined }),
    ],
  };
}

/**
 * A player's own lasting move, which can only be to a later place. The GM has Reorder.
 * @type {Maker<Api.Step[]>}
 */
export function dropBack(sight, steps) {
  const [{ id: step }] = steps;
  const [current, ...later] = sight.pendingSteps();
  if (sight.isGm || steps.length > 1 || current?.id !== step || !later.length) return undefined;
  if (!sight.view.moves?.lasts || sight.view.pick || !sight.hasEvent("place")) return undefined;
  const owners = later.map(({ combatant }) => combatant);
  const options = creatureOptions(sight.creatures([...new Set(owners)]));
  return {
    id: "dropBack",
    label: "Go later from now on",
    more: true,
    fields: [{ name: "after", label: "After", type: "choice", required: true, options }],
    commands: ({ after }) => [
      record({ type: "place", step, before: later[owners.indexOf(after) + 1]?.id, lasts: true }),
    ],
  };
}

/** @type {Maker<Creature[]>} */
export function turnsAndSeat(sight, members) {
  if (!sight.isGm) return undefined;
  const { several_turns, ignores } = sight.view.rules;
  const [{ turns = 1, seat, kind }] = members;
  const ids = members.map(({ id }) => id);
  const shared = { group: "order", verb: "Save", anyTime: true };
  return [
    several_turns && {
      ...shared,
      id: "turns",
      label: "Turns each round",
      more: true,
      fields: [
        {
          name: "turns",
          label: "Turns",
          type: "number",
          required: true,
          min: 1,
          max: MOST_TURNS,
          value: turns,
        },
      ],
      commands: ({ turns }) => [{ type: "edit", ids, set: { turns } }],
    },
    members.length === 1 &&
      kind === "player" &&
      !ignores.includes("seat") && {
        ...shared,
        id: "seat",
        label: "Seat at the table",
        fields: [
          {
            name: "seat",
            label: "Seat, clockwise from the GM",
            type: "number",
            required: true,
            min: 1,
            max: LAST_SEAT,
            value: seat,
          },
        ],
        commands: ({ seat }) => [{ type: "edit", ids, set: { seat } }],
      },
  ];
}

/**
 * The switch that makes a move in the order last, where the order does.
 * @param {Sight} sight
 * @param {boolean} value
 * @returns {Field[]}
 */
export function lastsFields({ view }, value) {
  return view.moves?.lasts
    ? [{ name: "lasts", label: "For the rest of the fight", type: "switch", value }]
    : [];
}

/**
 * A band takes one slot, so it is one option. A hidden creature holds none, so it cannot be named to open a round.
 * @param {Sight} sight
 * @param {NonNullable<Api.Round["pick"]>} pick
 */
function pickOptions(sight, { when, eligible, hidden = [] }) {
  const bands = new Map(sight.view.order.map(({ combatant, band }) => [combatant, band]));
  const slots = groupedBy(sight.creatures(eligible), ({ id }) => bands.get(id) ?? id);
  return creatureOptions([
    ...[...slots.values()].map((members) => ({
      id: members[0].id,
      name: sight.names(members.map(({ id }) => id)),
    })),
    ...sight
      .creatures(when === "next_round" ? [] : hidden)
      .map(({ id, name }) => ({ id, name: `${name} (hidden)` })),
  ]);
}

/**
 * @param {Sight} sight
 * @param {string[]} ids
 * @returns {Field}
 */
function partnerField(sight, ids) {
  return {
    name: "partner",
    label: "With",
    type: "choice",
    required: true,
    options: creatureOptions(sight.creatures(ids)),
  };
}
