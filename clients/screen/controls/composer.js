// Builds any list of actions, each with its details, from the whole menu or by name.

/** @import * as Api from "../../js/types.js" */
/** @import { Field, Menu } from "../../js/front-end.js" */
/** @import { FieldErrors } from "../store/errors.js" */
import {
  actionFields,
  actionLabel,
  FieldError,
  isBroad,
  withActions,
  withoutActions,
  withValue,
} from "../../js/front-end.js";
import { h } from "../dom.js";
import { worded } from "../store/errors.js";
import { tryOut } from "../store/menus.js";
import { attempt } from "../store/page.js";
import { wholeMenu } from "./choices.js";
import { button, errorsOf, errorText, field, tickProps, withText } from "./controls.js";
import { inputProps } from "./fields.js";
import { submitButton } from "./form.js";
import { lineForm } from "./line-form.js";

/**
 * @typedef {object} Editing
 * @property {string} id
 * @property {Menu} menu
 * @property {Api.Action[]} actions
 * @property {FieldErrors} errors
 * @property {(actions: Api.Action[]) => unknown} onchange
 */

/**
 * @param {Editing} editing
 * @param {{open: boolean, ontoggle: (open: boolean) => void}} fold Whether the menu shows.
 */
export function composer(editing, { open, ontoggle }) {
  const { id, menu, actions, errors, onchange } = editing;
  /** @param {Api.MenuChoice} choice */
  const add = (choice) => onchange(withActions(actions, choice.actions));
  /**
   * @param {"weapon" | "spell"} what
   * @param {string} label
   */
  const byName = (what, label) =>
    lineForm(
      `${id}-${what}`,
      async (typed) => add(await choiceNamed(menu.kind, what, typed(what))),
      (input) => [
        input(what, label, { list: `${what}s` }),
        submitButton("Add", { "aria-label": `Add the ${what}` }),
      ],
      { class: "line" },
    );
  return [
    h(
      "ul.actions",
      { "aria-label": "Actions" },
      actions.map((_, index) => listed(editing, index)),
    ),
    errorText(errors.rest()),
    h(
      "details.more",
      { open, ontoggle: (/** @type {{target: HTMLDetailsElement}} */ { target }) => ontoggle(target.open) },
      h("summary", {}, "Add an action"),
      open && [byName("weapon", "Weapon by name"), byName("spell", "Spell by name"), wholeMenu(menu, add)],
    ),
  ];
}

/**
 * The fields that the order cannot do without, for each action that has an error.
 * @param {Editing} editing
 */
export function fieldsToMend(editing) {
  const { menu, actions, errors } = editing;
  return actions.map(
    (action, index) =>
      errors.has(`actions/${index}`) &&
      actionFields(menu, actions, index)
        .filter(({ required }) => required)
        .map((each) =>
          actionField(editing, index, { ...each, label: `${actionLabel(action)}: ${each.label}` }),
        ),
  );
}

/**
 * @param {Editing} editing
 * @param {number} index
 */
function listed(editing, index) {
  const { menu, actions, errors, onchange } = editing;
  const label = actionLabel(actions[index]);
  const remove = () => onchange(withoutActions(actions, (_, at) => at === index));
  const fields = actionFields(menu, actions, index);
  /** @param {Field} each */
  const drawn = (each) => actionField(editing, index, each);
  const required = fields.filter(({ more }) => !more).map(drawn);
  const open = errors.has(`actions/${index}`) || undefined;
  return h(
    "li",
    { key: `${index} ${actions[index].type}` },
    h(
      "details",
      { open },
      h("summary", {}, h("bdi", {}, label)),
      h("div.fields", {}, fields.filter(({ more }) => more).map(drawn)),
    ),
    button("✕", remove, { class: "quiet small", "aria-label": `Remove ${label}` }),
    required.length > 0 && h("div.fields", {}, required),
  );
}

/**
 * It takes effect as soon as it is changed.
 * @param {Editing} editing
 * @param {number} index
 * @param {Field} described
 */
function actionField({ id, actions, errors, onchange }, index, described) {
  const { name, label, type, value, min, max } = described;
  const own = `${id}-${index}-${name}`;
  const wrong = errors.take(`actions/${index}/${name}`);
  const range = min !== undefined && max !== undefined ? `${min} to ${max}` : undefined;
  const isMissing = range && wrong.some(({ code }) => code === "required");
  /** @param {unknown} typed */
  const set = (typed) => attempt(own, () => onchange(withValue(actions, index, described, typed)));
  return field(own, label, {
    ...inputProps(described),
    error: errorsOf(own).rest() || (isMissing ? `Type a whole number from ${range}.` : worded(wrong)),
    placeholder: range,
    ...(type === "switch"
      ? tickProps(value === true, set)
      : { current: String(value ?? ""), onchange: withText(set) }),
  });
}

/**
 * Throws what the service says of a name that it does not know.
 * @param {Api.Creature["kind"]} kind
 * @param {"weapon" | "spell"} what
 * @param {string} name
 */
async function choiceNamed(kind, what, name) {
  if (!name) throw new FieldError(what, `Type the ${what}'s name.`);
  const { menu, warnings } = await tryOut({ kind, [`${what}s`]: [name] });
  const unknown = warnings.filter(({ pointer }) => pointer.includes(`/${what}s/`));
  if (unknown.length) throw new FieldError(what, worded(unknown));
  const named = menu.choices.filter((choice) => !isBroad(choice));
  return menu.off_turn.find(({ actions }) => actions[0].type === "spell") ?? named[0];
}
