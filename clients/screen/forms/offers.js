// Any offer, as a button and the dialog that it opens.

/** @import * as Api from "../../js/types.js" */
/** @import { Field, Menu, Offer, Values } from "../../js/front-end.js" */
/** @import { Child, Props } from "../dom.js" */
/** @import { FieldErrors } from "../store/errors.js" */
import { choose } from "../../js/front-end.js";
import { choiceChips } from "../controls/choices.js";
import { composer } from "../controls/composer.js";
import { button, chip, errorsOf } from "../controls/controls.js";
import { openDialog } from "../controls/dialogs.js";
import { fieldsForm } from "../controls/fields.js";
import { submitButton } from "../controls/form.js";
import { h } from "../dom.js";
import { redraw, show } from "../store/page.js";
import { press, send } from "../store/playing.js";
import { ruleset, viewer } from "../store/store.js";
import { spellSuggester } from "./effect.js";

/**
 * A toggle is a chip. One with fields opens its form, and any other is done at once.
 * @param {Offer} offer
 * @param {Props & {label?: Child}} [props]
 */
export function offerButton(offer, { label = offer.label, ...props } = {}) {
  const use = () => (offer.fields.length ? openOffer(offer) : send(offer));
  const shared = { key: `${offer.id} ${offer.words.name ?? offer.label}`, class: "small", ...props };
  return offer.pressed === undefined ? button(label, use, shared) : chip(label, offer.pressed, use, shared);
}

/**
 * A row of buttons, with those that are seldom wanted folded away under it.
 * @param {Offer[]} offers
 */
export function offerList(offers) {
  /** @param {Offer[]} some */
  const row = (some) =>
    some.length > 0 &&
    h(
      "div.menu",
      {},
      some.map((offer) => offerButton(offer, { label: buttonLabel(offer) })),
    );
  const usual = offers.filter(({ more }) => !more);
  const rare = offers.filter(({ more }) => more);
  if (!usual.length || rare.length < 3) return row([...usual, ...rare]);
  return [row(usual), h("details", {}, h("summary", {}, "More"), row(rare))];
}

/**
 * Dots say that it opens a form.
 * @param {Offer} offer
 */
export function buttonLabel({ label, fields }) {
  return fields.length ? `${label}…` : label;
}

/** @param {Offer} offer */
function openOffer(offer) {
  askFor(offer, (values) => press(offer, { values }));
}

/**
 * Opens a form for some fields.
 * @param {Pick<Offer, "id" | "title" | "verb" | "fields">} question
 * @param {(values: Values) => unknown} submit
 * @param {Menu} [menu] For a creature that is not yet in the fight.
 */
export function askFor({ id: offerId, title, verb, fields }, submit, menu) {
  const acting = fields.find(({ type }) => type === "actions");
  const id = acting ? "actions" : offerId;
  /** @type {Values} */
  const entered = acting ? { [acting.name]: acting.value ?? [] } : {};
  const editor = acting && actionsEditor(acting, entered, title, menu);
  const oninput = id === "effect" ? spellSuggester(entered) : undefined;
  openDialog(id, title, () => {
    const errors = errorsOf(id);
    const isIdle = acting && !entered[acting.name].length;
    // Where nobody has to declare, a creature with no actions still takes its turn.
    const doesNothing = isIdle && !acting.required && ruleset().needs_declarations;
    const buttons = submitButton(doesNothing ? `${verb}, doing nothing` : verb, {
      class: "primary",
      disabled: isIdle && acting.required,
    });
    const looks = { class: acting ? "line ending" : "offer", oninput };
    return [editor?.(errors), fieldsForm({ id, fields, entered, submit, buttons }, looks, errors)];
  });
}

/**
 * @param {Field} field
 * @param {Values} entered
 * @param {string} name
 * @param {Menu} [given]
 * @returns {(errors: FieldErrors) => Child}
 */
function actionsEditor(field, entered, name, given) {
  let open = false;
  /** @param {Api.Action[]} actions */
  const onchange = (actions) => {
    entered[field.name] = actions;
    show({ refusal: undefined });
  };
  /** @param {boolean} shown */
  const ontoggle = (shown) => {
    open = shown;
    redraw();
  };
  return (errors) => {
    const menu = given ?? viewer().menu(field.ids ?? []);
    const actions = entered[field.name];
    const chips = choiceChips({
      name,
      menu,
      declared: [actions],
      onchoose: (choice, on) => onchange(choose(menu, actions, choice, on)),
      oncompose: () => ontoggle(true),
    });
    return [
      h("div.choices", { class: menu.kind }, chips),
      composer({ id: "actions", menu, actions, errors, onchange }, { open, ontoggle }),
    ];
  };
}
