// A creature's offers to declare, and to give the dice that were rolled at the table.

/** @import { Sight } from "../session/sight.js" */
/** @import { Creature } from "../session/view.js" */
/** @import { Command } from "../store/store.js" */
/** @import { Field, Values } from "../views/fields.js" */
/** @import { Maker } from "./offer.js" */
import { isSame, only, present } from "../objects.js";
import { mayRepeat } from "../store/commands-declaring.js";
import { describeActions } from "../views/declaration.js";
import { fieldFrom } from "../views/fields.js";
import { dieLabel, titled } from "../views/words.js";
import { actionsField, pressedFor } from "./offer.js";

const DECLARING = { group: "declaring", lasting: true };
const DICE = { group: "dice", lasting: true };

/** @type {Maker<Creature[]>} */
export function declare(sight, members) {
  const able = members.filter(({ can_act }) => can_act);
  const { called } = sight.view;
  if (!able.length || (called && !able.every((who) => isLate(sight, who)))) return undefined;
  const ids = able.map(({ id }) => id);
  const isShared = !called && able.every(({ declaration }) => isSame(declaration, able[0].declaration));
  const { actions = [], inspiration } = (isShared && able[0].declaration) || {};
  const die = sight.menu(ids).fields.declaration.find(({ name }) => name === "inspiration");
  const fields = [actionsField(ids, actions)];
  if (die?.kinds.includes(able[0].kind) && !called)
    fields.push(present({ ...fieldFrom(die), value: inspiration, more: true }));
  return {
    ...DECLARING,
    id: "declare",
    label: "Declare",
    title: `Declare for ${sight.names(ids)}`,
    main: called || (sight.view.rules.needs_declarations && !able.some(({ declaration }) => declaration)),
    // The action of one who is back on its feet goes with whatever brought it back.
    lasting: !called || ids.every((id) => sight.view.undeclared.includes(id)),
    fields,
    commands: ({ actions = [], inspiration }) =>
      able.map(({ id, declaration: before = {} }) => {
        const declaration = present({ actions, inspiration });
        // A total stands for as long as its dice do.
        const isKept = isSame([before.actions, before.inspiration], [actions, inspiration]);
        return {
          type: "declare",
          ids: [id],
          declaration: { ...declaration, ...(isKept && only(before, ["total"])) },
        };
      }),
  };
}

/** @type {Maker<Creature[]>} */
export function withdraw({ view }, members) {
  const ids = members.filter(({ declaration }) => declaration).map(({ id }) => id);
  if (view.called || !ids.length) return undefined;
  return {
    ...DECLARING,
    id: "withdraw",
    label: "Withdraw",
    more: true,
    commands: () => [{ type: "declare", ids, declaration: null }],
  };
}

/** @type {Maker<Creature[]>} */
export function repeat(sight, members) {
  const repeaters = members.filter((who) => mayRepeat(who, sight.view) && !who.repeat?.hold);
  if (!repeaters.length) return undefined;
  const [first] = repeaters;
  return {
    ...DECLARING,
    id: "repeat",
    label: "Same as last round",
    words: { actions: describeActions(sight.menu([first.id]), first.repeat?.actions ?? []) },
    commands: () =>
      repeaters.map(({ id, repeat }) => ({ type: "declare", ids: [id], declaration: repeat ?? null })),
  };
}

/** @type {Maker<Creature[]>} */
export function hold({ view }, members) {
  const holders = members.filter(
    ({ can_act, repeat, declaration }) => can_act && (repeat?.hold || declaration?.hold),
  );
  if (view.called || !holders.length) return undefined;
  const pressed = pressedFor(holders.map(({ declaration }) => Boolean(declaration?.hold)));
  const action = holders[0].holding?.label ?? "";
  return {
    ...DECLARING,
    id: "hold",
    label: `Keep holding ${action}`.trim(),
    words: { action },
    key: pressed === true ? "off" : "on",
    pressed,
    commands: () => [
      {
        type: "declare",
        ids: holders.map(({ id }) => id),
        declaration: pressed === true ? null : { hold: true },
      },
    ],
  };
}

/** @type {Maker<Creature[]>} */
export function dice(sight, members) {
  if (members.length > 1 || sight.view.called || !sight.does("dice")) return undefined;
  const [{ id, dice = [], declaration }] = members;
  const total = declaration?.total;
  // The key keeps a face that was rolled for a d4 from landing on a d8.
  const key = dice.map(({ sides }) => `d${sides}`).join("");
  /** @type {(faces: Values, total?: number) => Command[]} */
  const rolled = (faces, total) => [
    ...dice.map(({ owner, name, sides }) => ({
      type: /** @type {const} */ ("die"),
      owner,
      name,
      sides,
      face: faces[name] ?? null,
    })),
    { type: "total", ids: [id], total: total ?? null },
  ];
  /** @type {Field[]} */
  const faces = dice.map(({ name, sides, face }) =>
    present({
      name,
      label: `${titled(dieLabel(name))} d${sides}`,
      type: "number",
      min: 1,
      max: sides,
      value: face,
    }),
  );
  const takesTotal =
    !sight.view.rules.ignores.includes("total") &&
    (dice.some(({ owner }) => owner === id) || total !== undefined);
  return [
    dice.length && {
      ...DICE,
      id: "dice",
      label: "Real dice",
      verb: "Use these",
      key,
      fields: faces,
      commands: (faces) => rolled(faces),
    },
    takesTotal && {
      ...DICE,
      id: "total",
      label: "Give a total",
      key,
      fields: [
        present({
          name: "total",
          label: "Dice and modifiers, added up",
          type: "number",
          required: true,
          min: -99,
          max: 999,
          value: total,
        }),
      ],
      commands: ({ total }) => rolled({}, total),
    },
    (total !== undefined || dice.some(({ face }) => face !== null)) && {
      ...DICE,
      id: "clearDice",
      label: "Roll for me",
      commands: () => rolled({}),
    },
  ];
}

/**
 * It had not declared when the round was called, or is back on its feet with nothing left to do.
 * @param {Sight} sight
 * @param {Creature} who
 */
function isLate(sight, { id, can_change }) {
  return sight.view.undeclared.includes(id) || (Boolean(can_change) && !sight.pendingSteps(id).length);
}
