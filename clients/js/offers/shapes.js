// Taking another form, and changing back.

/** @import { Creature } from "../session/view.js" */
/** @import { Field } from "../views/fields.js" */
/** @import { Maker } from "./offer.js" */
import { concentrationField } from "./effects.js";
import { record } from "./offer.js";

const HIGHEST_LEVEL = 20;
const WAYS = [
  { value: "wild_shape", label: "Wild Shape" },
  { value: "polymorph", label: "Polymorph" },
];

/** @type {Maker<Creature[]>} */
export function transform(sight, members) {
  const [{ id: combatant, name, hp, conditions }] = members;
  if (
    members.length > 1 ||
    conditions.includes("dead") ||
    !sight.hasEvent("transform") ||
    !sight.does("forms")
  )
    return undefined;
  /** @type {Field[]} */
  const fields = [
    { name: "into", label: "Into", type: "text", required: true, list: "monsters", hint: "Brown Bear" },
    { name: "by", label: "By", type: "choice", required: true, options: WAYS, value: "wild_shape" },
    { ...concentrationField(sight), when: { field: "by", values: ["polymorph"] } },
  ];
  if (sight.view.edition === "2024" && hp) {
    const when = { field: "by", values: ["wild_shape"] };
    fields.push({
      name: "temp",
      label: "Druid level",
      type: "number",
      required: true,
      min: 1,
      max: HIGHEST_LEVEL,
      when,
    });
  }
  return {
    id: "transform",
    label: "Change shape",
    title: `${name} changes shape`,
    group: "shape",
    anyTime: true,
    fields,
    commands: ({ into, by, temp, concentration }) => [
      record({ type: "transform", combatant, into: { monster: into }, by, temp, concentration }),
    ],
  };
}

/**
 * A player cannot simply leave a form that a spell has put them in.
 * @type {Maker<Creature[]>}
 */
export function changeBack(sight, members) {
  const changed = members.filter(({ form }) => form && (sight.isGm || form.by === "wild_shape"));
  if (!changed.length || !sight.does("forms")) return undefined;
  const name = changed[0].form?.name ?? "";
  return {
    id: "changeBack",
    label: `Change back from ${name}`,
    words: { name },
    group: "shape",
    anyTime: true,
    commands: () => changed.map(({ id }) => record({ type: "transform", combatant: id })),
  };
}
