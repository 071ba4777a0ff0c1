// The commands behind every offer's button: pressing it, and filling in its form.

/** @import { Field, Offer, Values } from "../../../js/front-end.js" */
/** @import { Invocation, Command } from "../state-types.js" */
import { declaredCard } from "../cards/declaring.js";
import { formCard, hasForm, SEVERAL } from "../cards/offers.js";
import { optionsCard } from "../cards/options.js";
import { tell } from "../chat.js";
import { choiceIn } from "../choices.js";
import { read } from "../fields.js";
import { messageCard, thisRound } from "../markup.js";
import { codeOf, offersFor, subjectOf, viewerOf } from "../offers.js";
import { press } from "../pressing.js";
import { namedIn } from "../roster.js";
import { refuse } from "../state.js";

/** @typedef {ReturnType<typeof clickOf>} Click */

/** @type {Map<string, {code: string, values: Values}>} The form that each player is filling in. */
const forms = new Map();

/**
 * Each takes `CODE [WHO] [--FIELD VALUE]...`. Anyone may send them, as a code names only the sender's own offers.
 * @type {Record<string, Command>}
 */
export const OFFER_COMMANDS = {
  do: { forPlayers: true, run: (asked) => begin(clickOf(asked)) },
  form: { forPlayers: true, run: (asked) => fillIn(clickOf(asked)) },
  submit: { forPlayers: true, run: (asked) => submit(clickOf(asked)) },
};

/**
 * The offer that a button names, and what was answered for each of its fields.
 * @param {Invocation} asked
 */
function clickOf({ player, selected, words: [code = "", ...rest] }) {
  const viewer = viewerOf(player);
  const alike = rest.length && !rest[0].startsWith("--") ? namedIn({ player, selected, words: rest }) : [];
  const subject = alike.length ? subjectOf(alike, player) : undefined;
  const offers = subject
    ? offersFor(subject)
    : [...viewer.roundOffers(), ...viewer.prompts().flatMap((prompt) => prompt.offers)];
  const offer = offers.find((each) => codeOf(each) === code);
  if (!offer) refuse("That is no longer possible. Play may have moved on.");
  /** @type {Map<Field, string>} */
  const typed = new Map();
  let field;
  for (const word of rest) {
    const next = offer.fields.find(({ name }) => word === `--${name}`);
    field = next ?? field;
    if (field) typed.set(field, next ? "" : `${typed.get(field)} ${word}`.trim());
  }
  return { player, viewer, offer, alike, who: subject?.who ?? [thisRound()], typed };
}

/** @param {Click} click */
function begin(click) {
  forms.delete(click.player);
  const needsForm = hasForm(click.offer) || [...click.typed.values()].includes(SEVERAL);
  return needsForm ? fillIn(click) : pressWith(click);
}

/** @param {Click} click */
function fillIn(click) {
  const { player, viewer, offer, who } = click;
  const values = valuesOf(click);
  forms.set(player, { code: codeOf(offer), values });
  tell(player, formCard(viewer, offer, who, values));
}

/** @param {Click} click */
async function submit(click) {
  if (forms.get(click.player)?.code !== codeOf(click.offer)) refuse("That form is closed. Open it again.");
  await pressWith(click);
  forms.delete(click.player);
}

/**
 * The open form's values, with what this click adds.
 * @param {Click} click
 * @returns {Values} Null stands for a blank, and an absent value for the field's default.
 */
function valuesOf({ player, viewer, offer, typed }) {
  const form = forms.get(player);
  const values = form?.code === codeOf(offer) ? { ...form.values } : {};
  for (const [field, text] of typed) {
    const { name, type, ids = [] } = field;
    if (type === "actions") values[name] = choiceIn(viewer.menu(ids), text).actions;
    else if (type !== "several") values[name] = read(field, text) ?? null;
    else if (text !== SEVERAL) values[name] = toggled(values[name] ?? [], read(field, text));
  }
  return values;
}

/**
 * @param {unknown[]} picked
 * @param {unknown} value
 */
function toggled(picked, value) {
  if (value === undefined) return picked;
  return picked.includes(value) ? picked.filter((each) => each !== value) : [...picked, value];
}

/**
 * Presses it, and shows what it did to its creatures. What it does to the round is announced anyway.
 * @param {Click} click
 */
async function pressWith(click) {
  const { player, offer, alike } = click;
  const changed = await press(offer, { player, values: valuesOf(click) });
  if (changed === false) return tell(player, messageCard("That changed nothing."));
  if (!offer.command.ids) return;
  const subject = subjectOf(alike, player);
  const { group, more: all } = offer;
  tell(player, group === "declaring" ? declaredCard(subject) : optionsCard(subject, { group, all }));
}
