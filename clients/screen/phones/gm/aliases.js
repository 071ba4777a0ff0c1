// Keeps monsters' ids from phones. An id is made from the name that a creature was added under, so it would
// give away a doppelganger that has been renamed "Innkeeper".

/** @import { Field, Offer } from "../../../js/front-end.js" */
/** @import { Feed } from "../../players/feed.js" */

/**
 * @param {string[]} party Their ids stay, as phones name them.
 * @returns {(id: string) => string} Gives the others numbers, in the order of asking.
 */
export function aliases(party) {
  const given = new Map(party.map((id) => [id, id]));
  let count = 0;
  return (id) => {
    while (!given.has(id)) if (!party.includes(`#${++count}`)) given.set(id, `#${count}`);
    return /** @type {string} */ (given.get(id));
  };
}

/**
 * The feed with numbers for ids. Bands get numbers too, as their ids may be made from a group's name.
 * @param {Feed} feed
 * @param {(id: string) => string} alias
 * @returns {Feed}
 */
export function withAliases(feed, alias) {
  const { order, effects, current } = feed.answer;
  // The service lists creatures by id, and makes a step's id from its creature's. Neither may reach a phone.
  const creatures = feed.answer.creatures.toSorted((one, other) =>
    one.name.localeCompare(other.name, "en", { numeric: true }),
  );
  for (const { id } of creatures) alias(id);
  const stepIds = new Map(
    order.map(({ id, combatant }, index) => [id, alias(combatant) === combatant ? id : `#${index}`]),
  );
  const answer = {
    ...feed.answer,
    creatures: creatures.map((who) => ({ ...who, id: alias(who.id), acts_with: undefined })),
    order: order.map((step) => ({
      ...step,
      id: /** @type {string} */ (stepIds.get(step.id)),
      combatant: alias(step.combatant),
      band: step.band && `#${order.findIndex(({ band }) => band === step.band)}`,
    })),
    effects: effects.map((effect) => ({ ...effect, combatant: alias(effect.combatant) })),
    current: stepIds.get(current ?? "") ?? null,
  };
  return { ...feed, answer };
}

/**
 * An offer whose options name other creatures by their labels alone, which `press` also takes.
 * @param {Offer} offer
 * @param {Set<unknown>} unnamed The ids that must not be sent.
 * @returns {Offer}
 */
export function withoutIds(offer, unnamed) {
  /** @param {Field} field */
  function masked(field) {
    const { options } = field;
    if (!options) return field;
    /** @type {(value: any) => any} */
    const mask = (value) =>
      unnamed.has(value) ? { label: options.find((each) => each.value === value)?.label } : value;
    return {
      ...field,
      options: options.map(({ value, label }) => ({ value: mask(value), label })),
      value: Array.isArray(field.value) ? field.value.map(mask) : mask(field.value),
    };
  }
  return { ...offer, fields: offer.fields.map(masked) };
}
