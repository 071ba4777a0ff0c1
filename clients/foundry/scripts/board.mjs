// What the tracker is drawn from: the shared view of the fight, and the little that only Foundry shows.

import { isPlayer } from "./sheets.mjs";

/** @import { Command, Offer, Seat, Viewer } from "../../js/front-end.js" */
/** @import { Board, Encounter, Host } from "./types.js" */

/**
 * A user's seat. A GM who is not the host may move the round on, and speaks only for the players' creatures.
 * @param {Encounter} combat
 * @param {User.Stored} user
 * @returns {Seat}
 */
export function seatOf(combat, user) {
  const own = combat.combatants.filter((each) => isPlayer(each) && each.testUserPermission(user, "OWNER"));
  return { ids: own.map(({ id }) => id), assists: user.isGM };
}

/**
 * Whether a player's own creature is hidden. No flag tells of it, so the host sends them a board of their own.
 * @param {Encounter} combat
 * @param {User.Stored} user
 */
export function playsHidden(combat, user) {
  return !user.isGM && seatOf(combat, user).ids.some((id) => combat.combatants.get(id)?.hidden);
}

/**
 * @param {Host} host
 * @param {Seat} [seat] Absent for the host's own.
 * @returns {Board}
 */
export function boardOf({ front, ledger }, seat) {
  const { view } = front.viewer(seat);
  const { answer, ruleset } = front.state;
  const { order = [], creatures = [] } = (seat ? answer?.players : answer) ?? {};
  const isMonster = (/** @type {string} */ id) =>
    creatures.some((who) => who.id === id && who.kind !== "player");
  // Reasons are left out, as they may tell of dice that the players have yet to roll. The list is sorted by id,
  // as its order would give away a score that is being kept back.
  const announced = order
    .filter(({ combatant }) => !view.called && view.rules.needs_declarations && isMonster(combatant))
    .map(({ combatant, label, initiative }) => ({ combatant, label, initiative }))
    .sort((a, b) => a.combatant.localeCompare(b.combatant));
  const monsters = creatures.filter(({ id, conditions }) => isMonster(id) && !conditions.includes("dead"));
  const lostSlots = (answer?.spent ?? []).filter(
    ({ kind, step, combatant }) =>
      kind === "slot" &&
      view.order.some(({ id, status }) => id === step && status !== "done") &&
      (!seat || view.creatures.some((who) => who.id === combatant && who.kind === "player" && who.actions)) &&
      !ledger.spentSlots.includes(`${view.round} ${step}`),
  );
  return {
    view,
    isOpen: ledger.isOpen,
    ruleset: { name: ruleset?.name ?? "", phases: ruleset?.phases ?? [] },
    monsters: view.called ? [] : monsters.map(({ id, name }) => ({ id, name })),
    announced,
    lostSlots,
  };
}

/**
 * The offer that a command names, as it now stands, if it is still made.
 * @param {Viewer} viewer
 * @param {Command} command
 */
export function offerFor(viewer, command) {
  const offers = viewer.offersBeside(command);
  return offers.find(
    ({ id, command: { key, at } }) => id === command.offer && key === command.key && at === command.at,
  );
}

/** @param {Offer | undefined} offer */
export function actionsFieldOf(offer) {
  return offer?.fields.find(({ type }) => type === "actions");
}
