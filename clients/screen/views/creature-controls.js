// A creature's offers in the side panel. A few have a drawing of their own, and all the others are buttons.

/** @import * as Api from "../../js/types.js" */
/** @import { Offer } from "../../js/front-end.js" */
/** @import { Typed } from "../controls/form.js" */
/** @import { Child } from "../dom.js" */
import { grouped } from "../../js/front-end.js";
import { button, group } from "../controls/controls.js";
import { submitButton } from "../controls/form.js";
import { lineForm } from "../controls/line-form.js";
import { h } from "../dom.js";
import { offerButton, offerList } from "../forms/offers.js";
import { press, send } from "../store/playing.js";

/**
 * By group: the offers that have a drawing of their own, and that drawing.
 * @type {Record<string, {ids: string[], draw: (offers: Offer[], members: Api.Creature[]) => Child} | undefined>}
 */
const DRAWINGS = {
  effects: { ids: ["endEffect"], draw: effectList },
  uses: { ids: ["spend", "giveBack"], draw: useCounters },
};

export const WOUNDS = ["damage", "heal", "temp"];

/**
 * @param {Offer[]} offers
 * @param {Api.Creature[]} members
 */
export function offerGroups(offers, members) {
  return grouped(offers).map(({ id, label, offers }) => {
    const { ids = [], draw } = DRAWINGS[id] ?? {};
    const own = offers.filter((offer) => ids.includes(offer.id));
    return group(
      label,
      own.length > 0 && draw?.(own, members),
      offerList(offers.filter((offer) => !own.includes(offer))),
    );
  });
}

/**
 * One number, and a button for each thing that it can be. Enter deals it as damage.
 * @param {Offer[]} offers
 */
export function woundForm(offers) {
  const [damage, heal, temp] = WOUNDS.map((id) => offers.find((offer) => offer.id === id));
  if (!damage) return undefined;
  /** @param {Typed} typed */
  function submit(typed) {
    const offer = /** @type {Offer} */ ({ heal, temp }[typed("as")] ?? damage);
    return press(offer, { values: { amount: typed("amount"), critical: typed("as") === "critical" } });
  }
  /**
   * @param {string} label
   * @param {string} value
   * @param {string} [title]
   */
  const other = (label, value, title) => submitButton(label, { name: "as", value, key: value, title });
  return lineForm(
    "wound",
    submit,
    (input) => [
      input("amount", "Damage or healing", { inputmode: "numeric", size: 4, "aria-keyshortcuts": "d" }),
      h(
        "div.buttons",
        {},
        submitButton(damage.label, { class: "danger" }),
        damage.fields.some(({ name }) => name === "critical") &&
          other("Critical", "critical", "Damage from a critical hit"),
        heal && other(heal.label, "heal"),
        temp && other("Temp", "temp", temp.label),
      ),
    ],
    { class: "line wounds" },
  );
}

/** @param {Offer[]} endings */
function effectList(endings) {
  const lines = endings.map((offer) =>
    h(
      "li",
      { key: offer.label },
      h("bdi", {}, offer.words.text),
      offerButton(offer, { label: "End", "aria-label": offer.label }),
    ),
  );
  return h("ul.ledger", {}, lines);
}

/**
 * @param {Offer[]} offers
 * @param {Api.Creature[]} members
 */
function useCounters(offers, [{ uses = [] }]) {
  const lines = uses.map(({ name, left, max }) => {
    /**
     * @param {string} id
     * @param {string} sign
     * @param {string} verb
     */
    const counter = (id, sign, verb) => {
      const offer = offers.find((each) => each.id === id && each.words.name === name);
      return button(sign, () => send(offer), {
        class: "small",
        "aria-label": `${verb} ${name}`,
        disabled: !offer,
      });
    };
    return h(
      "li",
      { key: name },
      h("bdi", {}, name),
      h("span.left", {}, `${left}/${max}`),
      counter("spend", "−", "Spend"),
      counter("giveBack", "+", "Give back"),
    );
  });
  return h("ul.ledger", {}, lines);
}
