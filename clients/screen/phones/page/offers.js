// Drawing any offer: its button, and a sheet for its fields that needs as few taps as they allow.

/** @import { Offer, Prompt, Values } from "../../../js/front-end.js" */
/** @import { Child } from "../../dom.js" */
/** @import { Me } from "./state.js" */
import { grouped, soleChoice } from "../../../js/front-end.js";
import { h } from "../../dom.js";
import { closeSheet, numberPad, openSheet, tap } from "./controls.js";
import { openForm } from "./form.js";
import { phone, press, show } from "./state.js";

const MOST_INLINE = 8;

/**
 * @param {Me} me
 * @param {Offer} offer
 * @param {Child} [label]
 */
export function offerButton(me, offer, label = offer.label) {
  const look = offer.pressed !== undefined ? "toggle" : offer.main ? "primary" : "plain";
  return tap(look, label, () => (offer.fields.length ? askForFields(me, offer) : submit(me, offer)), {
    key: `${offer.id} ${offer.command.key}`,
    "data-offer": offer.id,
    "aria-pressed": offer.pressed,
    disabled: phone.isWaiting(offer.command),
  });
}

/**
 * A button for a sheet that lists these offers, if there are any.
 * @param {Me} me
 * @param {(me: Me) => Offer[]} offersOf
 */
export function moreButton(me, offersOf) {
  /** @param {Me} now */
  const groups = (now) =>
    grouped(offersOf(now)).map(({ id, label, offers }) =>
      h(
        "section.choices",
        { key: id },
        h("h3", {}, label),
        offers.map((offer) => offerButton(now, offer, withDetail(offer))),
      ),
    );
  return offersOf(me).length > 0 && tap("plain", "More", () => openSheet("More", groups), { key: "more" });
}

/**
 * A question and its answers. A short list of options is shown at once, to be answered in one tap.
 * @param {Me} me
 * @param {Prompt} prompt
 */
export function promptCard(me, { key, title, text, urgent, offers }) {
  const inline = offers.find(
    (offer) => offer.main && (soleChoice(offer.fields)?.options?.length ?? Infinity) <= MOST_INLINE,
  );
  const others = offers
    .filter((offer) => offer !== inline)
    .toSorted((one, other) => Number(Boolean(one.main)) - Number(Boolean(other.main)));
  return h(
    "section.prompt",
    { key, class: urgent && "urgent" },
    h("p", { role: urgent ? "alert" : "status" }, h("strong.question", {}, title), " ", text),
    inline && h("div.buttons.options", { "data-offer": inline.id }, optionButtons(me, inline)),
    others.length > 0 &&
      h(
        "div.buttons",
        {},
        others.map((offer) => offerButton(me, offer)),
      ),
  );
}

/**
 * @param {Me} me
 * @param {Offer} offer
 */
function askForFields(me, offer) {
  const choice = soleChoice(offer.fields);
  if (choice) openSheet(offer.title, () => [h("p.hint", {}, choice.label), optionButtons(me, offer)]);
  else if (offer.fields.every(({ type }) => type === "number")) openNumbers(me, offer);
  else openForm(offer);
}

/**
 * Asks for each number in turn, on a pad. Each is sent as it is given, so the player may stop early.
 * @param {Me} me
 * @param {Offer} offer
 */
function openNumbers(me, offer) {
  const { title, fields } = offer;
  /** @type {Values} */
  const values = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
  let at = 0;
  const pads = fields.map(({ name, min = 0, max = 99 }, index) =>
    numberPad(min, max, (number) => {
      values[name] = number;
      if (index === fields.length - 1) return submit(me, offer, { ...values });
      if (!fields.some(({ required }) => required)) press(me, offer, { ...values });
      return turnTo(index + 1);
    }),
  );
  /** @param {number} index */
  function turnTo(index) {
    at = index;
    show();
  }
  openSheet(title, (now) => {
    const tabs = fields.map(({ name, label }, index) =>
      tap("toggle", [h("small", {}, label), " ", values[name] ?? "–"], () => turnTo(index), {
        "aria-pressed": index === at,
      }),
    );
    const { name, label, hint } = fields[at];
    const otherWays = now.play.offers.filter(
      ({ id, group }) => offer.group === "dice" && group === "dice" && id !== offer.id,
    );
    return [
      fields.length > 1 ? h("div.buttons.dice", {}, tabs) : h("p.hint", {}, label, hint && `: ${hint}`),
      pads[at](values[name]),
      otherWays.length > 0 &&
        h(
          "div.buttons",
          {},
          otherWays.map((each) => offerButton(now, each)),
        ),
    ];
  });
}

/**
 * @param {Me} me
 * @param {Offer} offer
 */
function optionButtons(me, offer) {
  const [{ name, options = [] }] = offer.fields;
  const disabled = phone.isWaiting(offer.command);
  return options.map(({ value, label }) =>
    tap("plain", label, () => submit(me, offer, { [name]: value }), { disabled }),
  );
}

/** @param {Offer} offer */
function withDetail({ label, words: { left, max } }) {
  return [label, left !== undefined && [" ", h("small", {}, `${left}/${max}`)]];
}

/** @type {typeof press} */
function submit(me, offer, values) {
  press(me, offer, values);
  closeSheet();
}
