// Draws any offer, form or prompt from its fields, so that a new one needs no code here.

/** @import { Field, Offer, Prompt, Values, Viewer } from "../../../js/front-end.js" */
/** @import { Word } from "../markup.js" */
/** @import { Subject } from "../offers.js" */
import { allChoices, describeActions, shownFields } from "../../../js/front-end.js";
import { dropDown } from "../choices.js";
import { queryFor, shown } from "../fields.js";
import { bold, button, card, line, mainButton, text, thisRound } from "../markup.js";
import { codeOf, roundOffer, viewerOf } from "../offers.js";

/** A drop-down takes one answer. This one opens the form, where several can be picked. */
export const SEVERAL = "=";

/**
 * Roll20's queries cannot depend on one another, so fields that do need a form.
 * @param {Offer} offer
 */
export function hasForm({ fields }) {
  return fields.some(({ when }) => when);
}

/**
 * A click asks for the offer's fields, and then presses it or opens its form.
 * @param {Viewer} viewer
 * @param {Offer} offer
 * @param {string[]} [who] A subject's, unless the offer is the round's or a prompt's.
 */
export function offerButton(viewer, offer, who = [thisRound()]) {
  const asked = offer.fields.filter(({ more, when, required, value }) =>
    hasForm(offer) ? required && !when && value === undefined : !more,
  );
  const label = [offer.pressed === true && "✓ ", offer.label, offer.fields.length > 0 && "…"];
  return (offer.main ? mainButton : button)(
    label.filter(Boolean).join(""),
    "do",
    ...addressOf(offer, who),
    ...asked.flatMap((field) => questionFor(viewer, field)),
  );
}

/** The GM's buttons for the round, the main one first. */
export function roundButtons() {
  const viewer = viewerOf();
  const offers = viewer.roundOffers();
  const mainFirst = new Set([...offers.filter(({ main }) => main), ...offers]);
  return [...mainFirst].map((offer) => offerButton(viewer, offer)).join("");
}

/**
 * The GM's button for one of the round's offers, if it is made now.
 * @param {string} id
 */
export function roundButton(id) {
  const offer = roundOffer(id);
  return offer ? offerButton(viewerOf(), { ...offer, main: true }) : "";
}

/**
 * A button that presses an offer with one field changed.
 * @param {Subject} subject
 * @param {Offer} offer
 * @param {Field} field
 */
export function fieldButton({ viewer, who }, offer, field) {
  return button(`${field.label}…`, "do", ...addressOf(offer, who), ...questionFor(viewer, field));
}

/**
 * An offer's form as it is filled in so far. Each click changes one field, and shows it again.
 * @param {Viewer} viewer
 * @param {Offer} offer
 * @param {string[]} who
 * @param {Values} values
 */
export function formCard(viewer, offer, who, values) {
  const address = addressOf(offer, who);
  const rows = shownFields(offer.fields, values).map((field) => {
    const value = values[field.name] ?? field.value;
    if (field.type !== "several") {
      const label = value == null ? `${field.label}…` : `${field.label}: ${valueText(viewer, field, value)}`;
      return button(label, "form", ...address, ...questionFor(viewer, { ...field, value }));
    }
    const toggles = (field.options ?? []).map((option) =>
      button(
        `${value?.includes(option.value) ? "✓ " : ""}${option.label}`,
        "form",
        ...address,
        `--${field.name}`,
        option.value,
      ),
    );
    return text(field.label) + line(...toggles);
  });
  return card(offer.title, [...rows, mainButton(offer.verb, "submit", ...address)]);
}

/**
 * @param {Viewer} viewer
 * @param {Prompt} prompt
 */
export function promptRow(viewer, prompt) {
  const { title, offers } = prompt;
  const said = prompt.text.startsWith(`${title}: `) ? prompt.text.slice(title.length + 2) : prompt.text;
  return bold(title) + line(text(said)) + line(...offers.map((offer) => offerButton(viewer, offer)));
}

/**
 * @param {Offer} offer
 * @param {string[]} who
 */
function addressOf(offer, [round, ...handle]) {
  return [round, codeOf(offer), ...handle];
}

/**
 * @param {Viewer} viewer
 * @param {Field} field
 * @returns {Word[]}
 */
function questionFor(viewer, field) {
  const { name, label, type, ids = [], options = [], required = false } = field;
  if (type === "actions") return [`--${name}`, dropDown(label, allChoices(viewer.menu(ids)))];
  const many = type === "several" && options.length > 1 ? [{ value: SEVERAL, label: "More than one" }] : [];
  return [`--${name}`, queryFor({ ...field, required, options: field.options && [...options, ...many] })];
}

/**
 * @param {Viewer} viewer
 * @param {Field} field
 * @param {any} value
 */
function valueText(viewer, field, value) {
  return field.type === "actions"
    ? describeActions(viewer.menu(field.ids ?? []), value)
    : shown(field, value);
}
