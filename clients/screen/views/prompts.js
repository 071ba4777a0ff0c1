// What awaits the GM's answer, each with its offers in place, so that most take one click.

/** @import { Offer, Prompt, Values } from "../../js/front-end.js" */
import { soleChoice } from "../../js/front-end.js";
import { button } from "../controls/controls.js";
import { fieldsForm } from "../controls/fields.js";
import { submitButton } from "../controls/form.js";
import { h } from "../dom.js";
import { buttonLabel, offerButton } from "../forms/offers.js";
import { ASKED_FIELD, focusSoon } from "../store/focus.js";
import { goOnward, press, send } from "../store/playing.js";
import { creature, nameOf, viewer } from "../store/store.js";
import { freshChecks } from "./checks.js";

/** @type {Map<string, Values>} What has been entered in each prompt's form, by the prompt's key. */
const drafts = new Map();

/** It stays above the order, so that it neither scrolls away nor scrolls the step in play away. */
export function tray() {
  const prompts = viewer().prompts();
  for (const key of drafts.keys()) if (!prompts.some((each) => each.key === key)) drafts.delete(key);
  return h("div.tray", { "aria-live": "polite" }, prompts.map(prompt), freshChecks());
}

/** The main button. Names that were tapped in a prompt, and not yet confirmed, are applied first. */
export async function answerAndGoOnward() {
  for (const { key, offers } of viewer().prompts()) {
    const values = drafts.get(key) ?? {};
    if (!Object.values(values).some((value) => Array.isArray(value) && value.length)) continue;
    drafts.delete(key);
    if (!(await send(offers.find(isInPlace), { values }))) return;
  }
  await goOnward();
}

/** @param {Prompt} asked */
function prompt({ id, key, ids, title, text, urgent, offers }) {
  const typed = offers.find(isInPlace);
  return h(
    "div.prompt",
    {
      key,
      class: [id, urgent && "urgent", creature(ids[0])?.kind],
      role: "group",
      "aria-label": title,
      "data-about": ids.length ? nameOf(ids[0]) : title,
    },
    h("p", {}, h("strong", {}, `${title}${/[.?]$/.test(title) ? "" : "."} `), text),
    h(
      "div.answers",
      {},
      typed && formInPlace(typed, key),
      offers.filter((offer) => offer !== typed).map(buttonsFor),
    ),
  );
}

/**
 * An offer that only asks for one choice is a button for each option.
 * @param {Offer} offer
 */
function buttonsFor(offer) {
  const choice = offer.main && soleChoice(offer.fields);
  if (!choice)
    return offerButton(offer, { label: buttonLabel(offer), class: ["small", offer.main && "likely"] });
  const options = choice.options?.map(({ value, label }) =>
    button(label, () => send(offer, { values: { [choice.name]: value } }), {
      key: value,
      class: "chip small",
    }),
  );
  return h("div.menu", { key: offer.id }, h("span.help", {}, `${offer.label}:`), options);
}

/**
 * @param {Offer} offer
 * @param {string} key
 */
function formInPlace(offer, key) {
  const entered = drafts.get(key) ?? {};
  drafts.set(key, entered);
  /** @param {Values} values */
  function submit(values) {
    // Move the keyboard on at once, for a GM who types two totals in a row.
    focusSoon(ASKED_FIELD);
    return press(offer, { values });
  }
  const buttons = submitButton(offer.verb, { class: "small likely" });
  const id = key.replace(/\s/g, "-");
  return fieldsForm({ id, fields: offer.fields, entered, submit, buttons }, { class: "line" });
}

/**
 * Whether its form is drawn in the prompt itself.
 * @param {Offer} offer
 */
function isInPlace({ main, fields }) {
  return main && fields.length > 0 && !soleChoice(fields) && fields.every(({ type }) => type !== "actions");
}
