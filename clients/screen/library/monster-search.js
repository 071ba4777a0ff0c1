// Finding a monster by name, the GM's own before the SRD's.

/** @import * as Api from "../../js/types.js" */
/** @import { Child } from "../dom.js" */
/** @import { Typed } from "../controls/form.js" */
import { FieldError, ProblemError } from "../../js/front-end.js";
import { form, submitButton } from "../controls/form.js";
import { lineForm } from "../controls/line-form.js";
import { checkedCount } from "../forms/adding.js";
import { counted } from "../names.js";
import { catalogue } from "../store/catalogue.js";
import { library } from "../store/library.js";
import { named } from "../store/library-format.js";
import { client } from "../store/service.js";
import { srd } from "../store/store.js";

/** @typedef {{combatant: Partial<Api.Combatant>, origin?: string, count: number, shareDice: boolean}} Found */

/**
 * A field for "goblin ×4".
 * @param {string} id
 * @param {(typed: Typed) => unknown} submit
 * @param {{more?: Child, once?: boolean}} [how] With `once`, the field goes when one line has been accepted.
 */
export function monsterSearch(id, submit, { more, once } = {}) {
  return (once ? form : lineForm)(
    id,
    submit,
    (input) => [
      input("name", "Add monsters", { list: "monsters", placeholder: "goblin ×4" }),
      submitButton("Add"),
      input("share", "Roll as one", { type: "checkbox", value: true }),
      more,
    ],
    { class: "line adder" },
  );
}

/**
 * What was typed into that field.
 * @param {Typed} typed
 * @returns {Promise<Found>}
 */
export async function typedMonsters(typed) {
  const isOneName = named(library().monsters, typed("name"));
  const { name, count } = isOneName ? { name: typed("name"), count: 1 } : counted(typed("name"));
  if (!name) throw new FieldError("name", "Type a monster's name, such as goblin ×4.");
  checkedCount("name", count);
  const listed = listedName(name);
  const own = named(library().monsters, listed);
  const combatant = own?.combatant ?? (await srdMonster(listed ?? name));
  return { combatant, origin: own?.id, count, shareDice: !!typed("share") };
}

export function monsterNames() {
  return [...new Set([...library().monsters.map(({ name }) => name), ...catalogue.names.monsters])];
}

/**
 * @param {string} name
 * @returns {Promise<Partial<Api.Combatant>>}
 */
export async function srdMonster(name) {
  // A browser would take "." or ".." for a step along the address.
  if (/^\.+$/.test(name)) throw new FieldError("name", "That is not a monster's name.");
  try {
    return (await client.monster(name, { srd: srd() })).combatant;
  } catch (error) {
    throw error instanceof ProblemError && error.status === 404
      ? new FieldError("name", error.message)
      : error;
  }
}

/**
 * "4 goblins" is as natural as "goblin ×4", and "werewolf" is the first of its forms.
 * @param {string} name
 */
function listedName(name) {
  const lower = name.toLowerCase();
  const singulars = [
    lower,
    lower.replace(/s$/, ""),
    lower.replace(/es$/, ""),
    lower.replace(/ves$/, "f"),
    lower.replace(/ies$/, "y"),
  ];
  const names = monsterNames();
  return (
    names.find((each) => each.toLowerCase() === lower) ??
    names.find((each) => singulars.includes(each.toLowerCase())) ??
    names.find((each) => singulars.includes(each.toLowerCase().replace(/,.*| \(.*/, "")))
  );
}
