// The few offers and fields that only Foundry has. They have the shared shape, and are drawn like any other.

import { combatantOf, readValue } from "../../js/front-end.js";
import { fieldFrom } from "../../js/views/fields.js";
import { actionsFieldOf, boardOf, offerFor } from "./board.mjs";
import { slotFor, spendSlot } from "./dnd5e.mjs";
import { SHOWN, shownOf } from "./secrets.mjs";
import { ModuleError, say } from "./text.mjs";
import { ownersOf } from "./turn-order.mjs";

/** @import { Command, Field, Offer, Seat, StoreCommand, Values } from "../../js/front-end.js" */
/** @import { Step } from "../../js/types.js" */
/** @import { Board, Encounter, Host, Sight } from "./types.js" */

/** @type {Record<string, (host: Host, command: Command, seat?: Seat) => unknown>} What pressing each does. */
export const OWN_OFFERS = {
  reveal({ front, ledger }, { ids = [] }, seat) {
    if (seat) throw new ModuleError("Error.NotOffered");
    for (const id of ids) ledger.revealed[id] = front.state.fight.request.round;
  },

  async spendSlot(host, { key }, seat) {
    const board = boardOf(host, seat);
    const { actor, slot, combatant } = lostSlot(board, host.combat, String(key));
    if (!slot || (seat && !seat.ids.includes(String(combatant)))) throw new ModuleError("Error.NotOffered");
    host.ledger.spentSlots.push(`${board.view.round} ${key}`);
    await spendSlot(actor, slot);
  },
};

/**
 * @param {Step[]} steps One, or a band's.
 * @param {Sight} sight
 * @param {Encounter} combat
 * @returns {Offer[]}
 */
export function ownStepOffers(steps, { board, host }, combat) {
  const ids = ownersOf(steps);
  const secrets = board.view.creatures.flatMap(({ id, secret = [] }) => (ids.includes(id) ? secret : []));
  const { actor, slot } = lostSlot(board, combat, steps[0].id);
  /** @type {Command[]} */
  const commands = [];
  if (host && secrets.some((what) => what !== "all")) commands.push({ offer: "reveal", ids });
  if (slot && steps.length === 1 && (host || actor?.isOwner))
    commands.push({ offer: "spendSlot", key: steps[0].id });
  return commands.map((command) => {
    const id = command.offer;
    const label = say(`Offer.${id}`);
    return { id, label, title: label, verb: label, words: {}, group: "step", fields: [], command };
  });
}

/**
 * What a form with actions also asks: how much the players are told, and figures that no sheet has.
 * @param {Host} host
 * @param {Offer} offer
 * @param {Seat} [seat]
 * @returns {Field[]}
 */
export function ownFields({ front, ledger }, offer, seat) {
  const { fight, ruleset } = front.state;
  const ids = actionsFieldOf(offer)?.ids ?? [];
  /** @type {Record<string, any>[]} */
  const [first, ...others] = ids.flatMap((id) => combatantOf(fight, id) ?? []);
  if (!first) return [];
  const isMonster = first.kind !== "player";
  /** @type {Field[]} */
  const fields = [];
  if (isMonster) {
    const options = Object.keys(SHOWN).map((value) => ({ value, label: say(`Shown.${value}`) }));
    const value = shownOf(ledger, ids[0], fight.request.round) ?? ledger.shown.at(-1)?.shown ?? "all";
    fields.push({ name: "shown", label: say("Form.Shown"), type: "choice", required: true, options, value });
  }
  if (offer.id !== "declare") return fields;
  if (isMonster && !ruleset?.ignores.includes("group"))
    fields.push({ name: "group", label: say("Form.Group"), type: "switch", value: Boolean(first.group) });
  const figures = front
    .viewer(seat)
    .menu(ids)
    .fields.combatant.filter(({ kinds }) => kinds.includes(first.kind));
  /** @param {string} name */
  const shared = (name) => (others.every((each) => each[name] === first[name]) ? first[name] : undefined);
  return [
    ...fields,
    ...figures.map((each) => ({ ...fieldFrom(each), more: true, value: shared(each.name) })),
  ];
}

/**
 * Reads what was given for those fields. They also go with the form's other buttons, such as a repeat.
 * @param {Host} host
 * @param {Command} command
 * @param {Values} values
 * @param {Seat} [seat]
 * @returns {{edits: StoreCommand[], keep: () => void}} `keep` is for when the press has been accepted.
 */
export function ownValues(host, command, values, seat) {
  const { front, ledger } = host;
  const isRepeat = ["repeat", "hold"].includes(command.offer);
  const offer = offerFor(
    front.viewer(seat),
    isRepeat ? { ...command, offer: "declare", key: undefined } : command,
  );
  const ids = actionsFieldOf(offer)?.ids ?? [];
  // A figure that was left as it stood may differ from one creature to the next.
  const given = (offer ? ownFields(host, offer, seat) : []).filter(
    ({ name, value, more }) => Object.hasOwn(values, name) && !(more && values[name] === value),
  );
  const { shown, ...set } = Object.fromEntries(
    given.map((field) => [field.name, readValue(field, values[field.name]) ?? null]),
  );
  if ("group" in set) set.group = set.group ? `Group of ${ids[0]}` : null;
  const { round } = front.state.fight.request;
  return {
    edits: Object.keys(set).length ? [{ type: "edit", ids, set }] : [],
    keep: () => void ledger.shown.push(...(shown ? ids : []).map((id) => ({ id, round, shown }))),
  };
}

/**
 * The slot that a lost spell has cost, if its sheet still has one. dnd5e never saw the spell cast.
 * @param {Board} board
 * @param {Encounter} combat
 * @param {string} step
 */
function lostSlot({ lostSlots }, combat, step) {
  const { combatant, level } = lostSlots.find((each) => each.step === step) ?? {};
  const actor = combat.combatants.get(String(combatant))?.actor;
  return { combatant, actor, slot: level ? slotFor(actor, level) : undefined };
}
