// An offer: a button, the fields of its form, and the store's commands that it stands for.

/** @import * as Api from "../types.js" */
/** @import { Sight } from "../session/sight.js" */
/** @import { Command as StoreCommand } from "../store/store.js" */
/** @import { Field, Values } from "../views/fields.js" */
import { present } from "../objects.js";

/**
 * Names an offer. `key` tells offers of one id apart, and `at` is the stage that it was offered in.
 * @typedef {{offer: string, ids?: string[], steps?: string[], prompt?: string, key?: string, at?: string}} Command
 */

/**
 * @typedef {object} Offer
 * @property {string} id
 * @property {string} label The button's.
 * @property {Record<string, string | number>} words The names and numbers in the label, for translating it.
 * @property {string} title The form's heading.
 * @property {string} verb The button that confirms the form.
 * @property {string} group
 * @property {Field[]} fields
 * @property {Command} command
 * @property {boolean} [main] It is what is most likely wanted.
 * @property {boolean} [more] It is seldom wanted, and may be folded away.
 * @property {boolean | "mixed"} [pressed] It is a toggle, in this state.
 */

/**
 * @typedef {object} Means What the front end lends to an offer as it runs.
 * @property {(sides: number) => number} roll
 * @property {boolean} monstersRepeat
 * @property {Api.Combatant[]} [sheets]
 */

/**
 * @typedef {object} Running
 * @property {(values: Values, means: Means) => StoreCommand[]} commands
 * @property {boolean} [lasting] A player's press outlives the GM's Undo.
 * @property {string} [deed] What Undo calls it, if not its label and whom it is about.
 */

/**
 * @typedef {Offer & Running} Runnable
 * @typedef {Pick<Offer, "id" | "label"> & Partial<Offer> & Running & {key?: string, anyTime?: boolean}} Draft
 * @typedef {Draft | false | null | undefined | 0 | ""} MaybeDraft
 */

/**
 * Gives the offers of one kind that a subject has now.
 * @template Subject
 * @typedef {(sight: Sight, subject: Subject) => MaybeDraft | MaybeDraft[]} Maker
 */

/**
 * @template [Each=Offer]
 * @typedef {{id: string, key: string, ids: string[], title: string, text: string, urgent: boolean, offers: Each[]}} Prompt
 */

/** @type {Record<string, string>} Each group's heading. */
const GROUPS = {
  round: "The round",
  history: "Undo",
  step: "This step",
  prompt: "To answer",
  declaring: "Declaring",
  dice: "Real dice",
  hp: "Hit points",
  conditions: "Conditions",
  effects: "Effects",
  uses: "Uses",
  outOfTurn: "Out of turn",
  shape: "Shape",
  order: "Place in the order",
  secrets: "Hide from players",
  mount: "Mounts and summons",
};

/**
 * Offers under their headings.
 * @param {Offer[]} offers
 */
export function grouped(offers) {
  return [...new Set(offers.map(({ group }) => group))].map((id) => ({
    id,
    label: GROUPS[id] ?? id,
    offers: offers.filter(({ group }) => group === id),
  }));
}

/**
 * Completes drafts.
 * @param {(MaybeDraft | MaybeDraft[])[]} drafts
 * @param {{sight: Sight, group: string, name?: string, subject?: Partial<Command>}} about
 * @returns {Runnable[]}
 */
export function completed(drafts, { sight, group, name, subject }) {
  return drafts.flat().flatMap((draft) => {
    if (!draft) return [];
    const { key, anyTime, ...offer } = draft;
    const title = name ? `${offer.label}: ${name}` : offer.label;
    const command = present({ offer: offer.id, ...subject, key, at: anyTime ? undefined : sight.stage });
    return { words: {}, title, deed: title, verb: offer.label, group, fields: [], ...offer, command };
  });
}

/**
 * An offer as a front end gets it.
 * @param {Runnable} runnable
 * @returns {Offer}
 */
export function drawable({ commands, lasting, deed, ...offer }) {
  return present(offer);
}

/**
 * @param {Api.Event} event
 * @returns {StoreCommand}
 */
export function record(event) {
  return { type: "event", event: present(event) };
}

/**
 * The field that asks what these creatures do.
 * @param {string[]} ids
 * @param {Api.Action[]} value
 * @returns {Field}
 */
export function actionsField(ids, value) {
  return { name: "actions", label: "Actions", type: "actions", ids, value };
}

/**
 * A toggle's state for several creatures.
 * @param {boolean[]} states
 */
export function pressedFor(states) {
  return states.every(Boolean) || (states.some(Boolean) && "mixed");
}
