// Turns what has changed on tokens into commands. The service works out what follows.

/** @import { StoreCommand } from "../../js/front-end.js" */
/** @import { Participant, Vitals } from "./state-types.js" */
import { isSame } from "../../js/objects.js";
import { tellGM } from "./chat.js";
import { button, messageCard } from "./markup.js";
import { deletedTokens, idsOf, isInFight, onTable } from "./roster.js";
import { saved } from "./state.js";
import { hitPointsFrom, isPlayer, nameOf, zeroRule } from "./stats.js";
import { now, unsentEvents } from "./store.js";
import { noteVisibility, tokenOf, vitalsOf } from "./tokens.js";

/** @type {Vitals} */
const UNKNOWN = { hp: null, max: null, conditions: [] };

/**
 * Reads these tokens. A bar that has gone down is damage; any other change is a correction.
 * @param {Participant[]} participants
 * @returns {StoreCommand[]}
 */
export function changesTo(participants) {
  return participants.flatMap((participant) => {
    noteVisibility(participant);
    const token = tokenOf(participant.id);
    const was = participant.vitals;
    const is = token ? readVitals(participant, token) : { ...was, conditions: ["dead"] };
    participant.vitals = is;
    if ((token && isSame(was, is)) || !isInFight(participant)) return [];
    const amount = was.hp === null || is.hp === null || was.max !== is.max ? 0 : was.hp - is.hp;
    return corrections(participant, amount);
  });
}

/** The ids of those who were deleted or removed, if the answer does not know of it. */
export function unsentDepartures() {
  const unsent = unsentEvents().flatMap((event) => ("combatant" in event ? event.combatant : []));
  const untold = deletedTokens().filter((each) => corrections(each).length);
  const here = idsOf(onTable());
  return [...idsOf(untold), ...unsent.filter((id) => !here.includes(id))];
}

/**
 * What a token shows. Tables put the red cross on heroes who are only down, so the GM is asked about those.
 * @param {Participant} participant
 * @param {Roll20Object} token
 * @returns {Vitals}
 */
export function readVitals(participant, token) {
  const vitals = vitalsOf(token);
  const { crossedWhileDown } = participant.vitals;
  const isDown = hitPointsFrom(vitals)?.current === 0 && isPlayer(participant) && saved().dropAtZero;
  if (!vitals.conditions.includes("dead") || !(isDown || crossedWhileDown)) return vitals;
  if (!crossedWhileDown) {
    const name = nameOf(participant);
    const dead = button(`${name} is dead`, "condition", participant.id, "dead");
    tellGM(
      messageCard(`${name} is at 0 hit points, so the red cross is taken to mean down, not dead.`, dead),
    );
  }
  return {
    ...vitals,
    conditions: vitals.conditions.filter((name) => name !== "dead"),
    crossedWhileDown: true,
  };
}

/**
 * Brings the service to what the token last showed. After an undo, that is more than its latest change.
 * @param {Participant} participant
 * @param {number} [damage] How much of the change was a blow.
 * @returns {StoreCommand[]}
 */
export function corrections(participant, damage = 0) {
  const { id, vitals } = participant;
  /** @type {Vitals} */
  const told = now().fight.own[id] ?? UNKNOWN;
  const ids = [id];
  const hp = hitPointsFrom({ ...vitals, hp: vitals.hp === null ? null : vitals.hp + Math.max(0, damage) });
  const add = vitals.conditions.filter((name) => !told.conditions.includes(name));
  const remove = told.conditions.filter((name) => !vitals.conditions.includes(name));
  /** @type {StoreCommand[]} */
  const commands = [];
  if (!isSame(hp, hitPointsFrom(told)))
    commands.push({ type: "edit", ids, set: { hp, at_zero: zeroRule(participant) } });
  if (damage > 0) commands.push({ type: "damage", ids, amount: damage });
  if (add.length || remove.length) commands.push({ type: "condition", ids, add, remove });
  return commands.length ? [...commands, { type: "own", set: { [id]: vitals } }] : [];
}
