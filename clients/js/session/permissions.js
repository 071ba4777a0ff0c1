// A command only names an offer. Someone may do a thing if, and only if, it is offered to them now.

/** @import { Command, Runnable } from "../offers/offer.js" */
/** @import { Sight } from "./sight.js" */
import { CommandError } from "../api/errors.js";
import { fits } from "../objects.js";
import { creatureOffers } from "../offers/creatures.js";
import { prompts } from "../offers/prompts.js";
import { roundOffers } from "../offers/rounds.js";
import { stepOffers } from "../offers/steps.js";

const COMMAND = {
  offer: "string",
  "ids?": ["string"],
  "steps?": ["string"],
  "prompt?": "string",
  "key?": "string",
  "at?": "string",
};
// Two people may press these for the same thing at once. The second press is no mistake, and does nothing.
const SHARED = ["done", "skipTo", "pick"];

/**
 * The offer that a command names. Throws if it is not this person's to press.
 * @param {Sight} sight
 * @param {Command} command Nothing in it is trusted.
 * @returns {Runnable | undefined} Undefined if it has been done already.
 */
export function offerNamed(sight, command) {
  checkCommand(command);
  const { offer: id, ids, steps, prompt, key, at = sight.stage } = command;
  const isOfTheRound = !ids && !steps && prompt === undefined;
  if (isOfTheRound && !sight.leads) throw new CommandError("Only the GM can do that.");
  const owners =
    ids ?? sight.view.order.filter((step) => steps?.includes(step.id)).map((step) => step.combatant);
  if (!owners.every((owner) => sight.speaksFor(owner))) throw new CommandError("That is not your character.");

  const offers = at === sight.stage ? offersBeside(sight, command).filter((offer) => offer.id === id) : [];
  const named = key === undefined ? offers : offers.filter((offer) => offer.command.key === key);
  if (named.length === 1) return named[0];
  if (isOfTheRound || SHARED.includes(id)) return undefined;
  throw new CommandError(whyNot(sight, at));
}

/** @param {unknown} command */
export function checkCommand(command) {
  if (!fits(command, COMMAND)) throw new CommandError("That cannot be read. Reload the page.");
}

/**
 * @param {Sight} sight
 * @param {Command} command
 */
export function offersBeside(sight, { ids, steps, prompt }) {
  if (prompt !== undefined) return prompts(sight).find(({ key }) => key === prompt)?.offers ?? [];
  if (steps) return stepOffers(sight, steps);
  return ids ? creatureOffers(sight, ids) : roundOffers(sight);
}

/**
 * @param {Sight} sight
 * @param {string} at
 */
function whyNot({ stage, view }, at) {
  if (at === stage) return "That is no longer possible. Play may have moved on.";
  if (!at.startsWith(`${view.round} `)) return "That was for another round, so it was not used.";
  return view.called ? "The round was called before that arrived." : "The GM went back to declaring.";
}
