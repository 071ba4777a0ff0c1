// A spell on its turn: saying which it is, picking whom it touches, and countering it.

/** @import * as Api from "../types.js" */
/** @import { Sight } from "../session/sight.js" */
/** @import { Action } from "../store/asked.js" */
/** @import { Field } from "../views/fields.js" */
/** @import { Draft, Maker, MaybeDraft } from "./offer.js" */
/** @import { Prompter } from "./prompts.js" */
import { present, without } from "../objects.js";
import { isBroad, slotOptions } from "../views/declaration.js";
import { creatureOptions } from "../views/fields.js";
import { HIGHEST_DC } from "./effects.js";
import { record } from "./offer.js";

/**
 * Asks which spell or weapon was meant, once a step that was declared only by its kind is in play.
 * @type {Prompter}
 */
export function whichPrompts(sight) {
  const step = sight.currentStep();
  if (!step || !sight.speaksFor(step.combatant)) return [];
  return (step.allows?.which ?? []).flatMap((index) => {
    const declared = sight.creature(step.combatant)?.actions?.[index];
    const offers = declared ? whichOffers(sight, step.combatant, index, declared) : [];
    if (!offers.some(Boolean)) return [];
    const title = declared?.type === "spell" ? "Which spell?" : "Which weapon?";
    const text = `${step.name} can say which now, without losing their place in the order.`;
    return {
      id: "which",
      key: `which ${step.id} ${index}`,
      ids: [step.combatant],
      title,
      text,
      urgent: false,
      offers,
    };
  });
}

/**
 * Asks whom a lasting spell touches, as it goes off.
 * @type {Prompter}
 */
export function touchPrompts(sight) {
  const current = sight.currentStep();
  const steps = [...sight.interjections(), ...(current ? [current] : [])];
  return steps
    .filter(({ combatant }) => sight.speaksFor(combatant) && sight.does("spell_effects"))
    .flatMap((step) =>
      (step.allows?.effects ?? [])
        .filter(({ touched }) => !touched.length)
        .map((spell) => ({
          id: "touches",
          key: `touches ${step.id} ${spell.name}`,
          ids: [step.combatant],
          title: spell.name,
          text: `Whom does ${step.name}'s spell affect? Roundcall keeps track of it from then on.`,
          urgent: false,
          offers: [touching(sight, step, spell, { label: "Pick them", main: true })],
        })),
    );
}

/** @type {Maker<Api.Step[]>} */
export function touches(sight, steps) {
  const spells = (steps.length === 1 && sight.does("spell_effects") && steps[0].allows?.effects) || [];
  return spells.map((spell) =>
    touching(sight, steps[0], spell, { label: `Put ${spell.name} on someone`, more: true }),
  );
}

/** @type {Maker<Api.Step[]>} */
export function counter(sight, steps) {
  const [{ combatant, allows }] = steps;
  return ((sight.isGm && steps.length === 1 && allows?.counter) || []).map(({ action, label }) => ({
    id: "counter",
    label: `Counter ${label}`,
    words: { name: label },
    key: String(action),
    commands: () => [record({ type: "counter", combatant, action: action ?? undefined })],
  }));
}

/**
 * @param {Sight} sight
 * @param {Api.Step} step
 * @param {Api.SpellEffect} spell
 * @param {Pick<Draft, "label" | "main" | "more">} look
 * @returns {MaybeDraft}
 */
function touching(sight, step, { name, event, touched, dc, dc_guessed }, look) {
  const options = creatureOptions(sight.living().filter(({ id }) => !touched.includes(id)));
  const label = dc === undefined ? "Whom it affects" : "Who failed the save";
  /** @type {Field[]} */
  const fields = [{ name: "targets", label, type: "several", required: true, options }];
  if (dc_guessed)
    fields.push({ name: "dc", label: "Spell save DC", type: "number", min: 1, max: HIGHEST_DC, value: dc });
  if (!options.length) return undefined;
  return {
    ...look,
    id: "touches",
    words: { name },
    key: name,
    title: name,
    verb: "Apply it",
    deed: `Apply ${name}`,
    fields,
    commands: ({ targets, dc: typed = dc }) => [
      // A guess that was corrected is not asked about again.
      ...(typed === dc ? [] : [{ type: "edit", ids: [step.combatant], set: { spell_save_dc: typed } }]),
      ...targets.map((/** @type {string} */ combatant) => record({ ...event, combatant })),
    ],
  };
}

/**
 * @param {Sight} sight
 * @param {string} combatant
 * @param {number} index Of the action that is still only a kind.
 * @param {Action} declared
 * @returns {MaybeDraft[]}
 */
function whichOffers(sight, combatant, index, declared) {
  const menu = sight.menu([combatant]);
  const choices = menu.choices.filter((choice) => mayReplace(choice, index, declared));
  const options = choices.map(({ label }) => ({ value: label, label }));
  const isSpell = declared.type === "spell";
  const what = isSpell ? "Spell" : "Weapon";
  /** @type {Field} */
  const field = { name: "choice", label: what, type: "choice", required: true, options };
  /** @type {(actions: Action[], level?: number) => ReturnType<Draft["commands"]>} */
  const said = ([first, ...rest], level = declared.level) => {
    // What was declared about it stands, such as the level that decided its place.
    const named = /** @type {Action} */ (
      present({ ...without(declared, ["follows"]), ...first, level: level ?? first.level })
    );
    return [record({ type: "change", combatant, actions: [named, ...rest], replaces: [index] })];
  };
  /** @type {Draft["commands"]} */
  const commands = ({ choice, level }) =>
    said(choices.find(({ label }) => label === choice)?.actions ?? [], level);
  const slots = isSpell && declared.level === undefined ? slotOptions(menu).slice(1) : [];
  const shared = {
    deed: `Say which: ${sight.names([combatant])}`,
    title: `Which ${what.toLowerCase()}?`,
    verb: "That one",
  };
  return [
    options.length && { ...shared, id: "which", label: "Say which", main: true, fields: [field], commands },
    options.length &&
      slots.length && {
        ...shared,
        id: "whichHigher",
        label: "With a higher slot",
        fields: [
          field,
          { name: "level", label: "Spell slot", type: "choice", required: true, options: slots },
        ],
        commands,
      },
    isSpell && {
      ...shared,
      id: "whichNamed",
      label: options.length ? "Another spell" : "Name it",
      fields: [{ name: "name", label: "Its name", type: "text", required: true, list: "spells" }],
      commands: ({ name }) => said([{ type: "spell", spell: name }]),
    },
  ];
}

/**
 * A menu that was made before the round was called cannot say, so then any choice of that kind is offered.
 * @param {Api.MenuChoice} choice
 * @param {number} index
 * @param {Action} declared
 */
function mayReplace(choice, index, declared) {
  const { actions, slot, used_up, replaces, levels } = choice;
  const isSameKind = actions[0].type === declared.type && (slot === "bonus") === Boolean(declared.bonus);
  if (used_up || isBroad(choice) || !isSameKind) return false;
  return replaces === undefined || Boolean(replaces?.includes(index) || levels?.includes(declared.level));
}
