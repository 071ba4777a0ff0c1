// A field of actions: a list to pick from for each one, an empty list, and a tick box for Move.

import {
  actionFields,
  actionLabel,
  allChoices,
  chosen,
  sections,
  withActions,
  withoutActions,
  withValue,
} from "../../../js/front-end.js";
import { say, translated } from "../text.mjs";
import { drawnField, enteredIn, folded } from "./fields.mjs";

/** @import { Menu } from "../../../js/front-end.js" */
/** @import { Action, MenuChoice } from "../../../js/types.js" */

export class ActionsField {
  #menu;
  /** @type {{label: string, size: number}[]} What was picked, and how many of the actions each stands for. */
  #rows;

  /**
   * @param {Menu} menu
   * @param {Action[]} actions
   */
  constructor(menu, actions) {
    this.#menu = menu;
    this.actions = actions;
    this.#rows = actions.map((action) => ({
      label: chosen(menu, [action]).choices[0]?.label ?? actionLabel(action),
      size: 1,
    }));
  }

  /** @param {HTMLInputElement} input Named "pick.ROW", "moves" or "action.INDEX.FIELD". */
  enter(input) {
    const [what, place, name] = input.name.split(".");
    if (what === "action") {
      const field = actionFields(this.#menu, this.actions, Number(place)).find((each) => each.name === name);
      if (field) this.actions = withValue(this.actions, Number(place), field, enteredIn(input, field));
    } else if (what === "moves") {
      this.#replace(this.#listed.length, input.checked ? 0 : 1, input.checked ? this.#move : undefined);
    } else {
      const choice = allChoices(this.#menu).find(({ label }) => label === input.value);
      this.#replace(Number(place), Number(place) < this.#listed.length ? 1 : 0, choice);
    }
  }

  drawn() {
    const rows = [...this.#listed, undefined].map((row, place) => ({
      isPicked: Boolean(row),
      sections: this.#sections(row?.label),
      actions: row && this.#fieldsOf(place),
    }));
    const moves = this.#listed.length < this.#rows.length;
    const move = this.#move && {
      ...this.#move,
      moves,
      actions: moves && this.#fieldsOf(this.#listed.length),
    };
    return { rows, move };
  }

  get #move() {
    return allChoices(this.#menu).find(({ slot }) => slot === "move");
  }

  /** The rows but for a last Move, which has the tick box. */
  get #listed() {
    return this.#rows.at(-1)?.label === this.#move?.label ? this.#rows.slice(0, -1) : this.#rows;
  }

  /** @param {number} place A row's. */
  #firstAction(place) {
    return this.#rows.slice(0, place).reduce((sum, { size }) => sum + size, 0);
  }

  /**
   * @param {number} place
   * @param {number} count How many rows go.
   * @param {MenuChoice} [choice]
   */
  #replace(place, count, choice) {
    const [start, end] = [this.#firstAction(place), this.#firstAction(place + count)];
    const before = withoutActions(this.actions, (_, index) => index >= start);
    const after = withoutActions(this.actions, (_, index) => index < end);
    this.actions = withActions(withActions(before, choice?.actions ?? []), after);
    const added = choice ? [{ label: choice.label, size: choice.actions.length }] : [];
    this.#rows.splice(place, count, ...added);
  }

  /** @param {string} [picked] */
  #sections(picked) {
    const all = allChoices(this.#menu);
    const general = all.filter((choice) => !this.#menu.choices.includes(choice) && choice.slot !== "move");
    const isListed = !picked || all.some(({ label, slot }) => label === picked && slot !== "move");
    /** @type {{id: string, label: string, choices: Partial<MenuChoice>[]}[]} */
    const listed = [
      ...(isListed ? [] : [{ id: "declared", label: "", choices: [{ label: picked }] }]),
      ...sections(this.#menu.choices),
      { id: "general", label: "", choices: general },
    ];
    return listed.map(({ id, label, choices }) => ({
      label: translated(`Section.${id}`, label),
      choices: choices.map(({ label, price, used_up }) => ({
        label,
        hint: used_up ? say("Form.UsedUp") : price,
        selected: label === picked,
      })),
    }));
  }

  /** @param {number} place A row's. */
  #fieldsOf(place) {
    const [start, end] = [this.#firstAction(place), this.#firstAction(place + 1)];
    return this.actions.slice(start, end).map((action, offset, own) => {
      const index = start + offset;
      // Sheets count their own uses.
      const fields = actionFields(this.#menu, this.actions, index).filter(({ name }) => name !== "spends");
      const drawn = fields.map((field) =>
        drawnField(field, { name: `action.${index}.${field.name}`, owner: "action", value: field.value }),
      );
      return { name: own.length > 1 && actionLabel(action), ...folded(drawn) };
    });
  }
}
