// Everything that must outlive a sandbox restart is plain data under one key of `state`.

/** @import { Saved } from "./state-types.js" */
import { CommandError, rulesetKey } from "../../js/front-end.js";

const VERSION = 3;
const NO_ANSWER = "The service has not answered yet. The GM can type !roundcall retry.";

export function isFromNewerRelease() {
  return state.Roundcall?.version > VERSION;
}

/** @returns {Saved} */
export function saved() {
  if (isFromNewerRelease())
    refuse("A newer Roundcall script saved this game's data. Install that one: nothing is lost.");
  state.Roundcall ??= {
    version: VERSION,
    bar: 1,
    dropAtZero: true,
    tellNames: false,
    markers: {},
    edition: null,
    ruleset: null,
    house: null,
    options: {},
    characters: {},
    catalogue: null,
    lookup: null,
    byHand: false,
    stamp: 0,
    encounter: null,
  };
  return state.Roundcall;
}

export function theCatalogue() {
  return saved().catalogue ?? refuse(NO_ANSWER);
}

export function chosenRuleset() {
  return saved().ruleset ?? refuse(NO_ANSWER);
}

/** Those that the GM has set for the chosen rule set. */
export function chosenOptions() {
  return saved().options[rulesetKey(chosenRuleset())] ?? {};
}

export function theEdition() {
  const { encounter, edition } = saved();
  return encounter?.edition ?? edition ?? "2014";
}

export function theEncounter() {
  return saved().encounter ?? refuse("No fight is on. The GM selects tokens and types !roundcall start.");
}

/** @param {unknown} id */
export function participantWith(id) {
  return saved().encounter?.participants.find((participant) => participant.id === id);
}

/**
 * Stops a command. Whoever sent it is told why.
 * @param {string} message
 * @returns {never}
 */
export function refuse(message) {
  throw new CommandError(message);
}
