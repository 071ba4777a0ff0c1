// What awaits someone's answer: a save to roll, what a turn has brought, or a choice to make.

/** @import * as Api from "../types.js" */
/** @import { Sight } from "../session/sight.js" */
/** @import { Field } from "../views/fields.js" */
/** @import { MaybeDraft, Prompt, Runnable } from "./offer.js" */
import { checkTitle } from "../views/words.js";
import { conditions, HIT_POINTS, offTurn } from "./creatures.js";
import { completed, record } from "./offer.js";
import { touchPrompts, whichPrompts } from "./spells.js";
import { alertPrompts, pickPrompts } from "./turns.js";

/** @typedef {(sight: Sight) => Prompt<MaybeDraft>[]} Prompter */

/** @type {Prompter[]} */
export const PROMPTS = [saves, reminders, whichPrompts, touchPrompts, legendary, alertPrompts, pickPrompts];

/**
 * @param {Sight} sight
 * @returns {Prompt<Runnable>[]}
 */
export function prompts(sight) {
  return PROMPTS.flatMap((make) => make(sight)).map((prompt) => {
    const about = { sight, group: "prompt", name: sight.names(prompt.ids), subject: { prompt: prompt.key } };
    return { ...prompt, offers: completed(prompt.offers, about) };
  });
}

/** @type {Prompter} */
function saves(sight) {
  /** @param {Api.Check} check */
  const isAsked = ({ kind, outcome, combatant, waits }) =>
    outcome === "open" &&
    !waits &&
    sight.speaksFor(combatant) &&
    sight.does(kind === "death_save" ? "death_saves" : kind);
  return sight.view.checks.filter(isAsked).map((check) => ({
    id: "save",
    key: check.id,
    ids: [check.combatant],
    title: checkTitle(check),
    text: check.rationale,
    urgent: true,
    offers: saveOffers(sight, check),
  }));
}

/**
 * @param {Sight} sight
 * @param {Api.Check} check
 * @returns {MaybeDraft[]}
 */
function saveOffers(sight, check) {
  const bonus = check.bonus ?? 0;
  const title = `${checkTitle(check)}: ${sight.names([check.combatant])}`;
  /** @type {Field} */
  const field =
    check.kind === "death_save"
      ? { name: "face", label: "The d20", type: "number", min: 1, max: 20 }
      : {
          name: "total",
          label: "Save total",
          type: "number",
          min: -20,
          max: 99,
          hint: `d20 ${bonus < 0 ? "−" : "+"} ${Math.abs(bonus)}`,
        };
  /** @param {{face?: number, total?: number}} roll */
  const saved = ({ face, total = Number(face) + bonus }) => [
    record({ type: "save", check: check.id, total, face }),
  ];
  const shared = { title, deed: title, anyTime: true };
  return [
    {
      ...shared,
      id: "save",
      label: "Record",
      main: true,
      fields: [{ ...field, required: true }],
      commands: saved,
    },
    sight.does("rolling") && {
      ...shared,
      id: "rollSave",
      label: "Roll it",
      commands: (_, { roll }) => saved({ face: roll(20) }),
    },
  ];
}

/**
 * Damage or healing that a turn has brought.
 * @type {Prompter}
 */
function reminders(sight) {
  return sight.view.reminders.flatMap(({ kind, id, combatant, name = "", amount = 0, text, event }) => {
    if (!event || !sight.speaksFor(combatant) || !sight.does("reminders")) return [];
    const shared = {
      words: { name, amount, kind },
      anyTime: true,
      deed: `${name}: ${sight.names([combatant])}`,
    };
    /** @type {MaybeDraft[]} */
    const offers = [
      {
        ...shared,
        id: kind === "heal" ? "applyHealing" : "applyDamage",
        label: kind === "heal" ? `Heal ${amount}` : `Take ${amount}`,
        main: true,
        commands: () => [record(event)],
      },
      {
        ...shared,
        id: "applyAmount",
        label: "Another amount",
        title: name,
        verb: "Apply",
        fields: [{ ...HIT_POINTS, hint: String(amount) }],
        commands: ({ amount }) => [record({ ...event, amount })],
      },
      {
        ...shared,
        id: "skipReminder",
        label: "Skip",
        deed: `Skip ${shared.deed}`,
        commands: () => [record({ ...event, skip: true })],
      },
      // A troll that cannot regenerate at 0 hit points dies. Whether it can is the GM's to say.
      kind === "heal" &&
        sight.creature(combatant)?.hp?.current === 0 &&
        [conditions(sight, sight.creatures([combatant]))].flat().find((each) => each && each.key === "dead"),
    ];
    return {
      id: "reminder",
      key: `reminder ${id}`,
      ids: [combatant],
      title: name,
      text,
      urgent: false,
      offers,
    };
  });
}

/** @type {Prompter} */
function legendary(sight) {
  const reminders = sight.isGm && sight.view.called ? sight.view.reminders : [];
  return reminders
    .filter(({ kind }) => kind === "legendary")
    .map(({ combatant, text }) => ({
      id: "legendary",
      key: `legendary ${combatant} ${sight.view.current}`,
      ids: [combatant],
      title: "Legendary action",
      text,
      urgent: false,
      offers: [offTurn(sight, sight.creatures([combatant]))]
        .flat()
        .filter((draft) => draft && draft.words?.as === "legendary"),
    }));
}
