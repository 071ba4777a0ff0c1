// Opening a saved fight. The service mends whatever today's rules would refuse, and the fight takes that in.

/** @import * as Api from "../types.js" */
/** @import { Snapshot } from "./snapshots.js" */
/** @import { FightState, Request } from "./state.js" */
import { isSame, only } from "../objects.js";
import { faultsText } from "../views/words.js";
import { optionsOf, withOptions, withRequest } from "./state.js";

const CHECK_THE_TURN = "This round was saved by an earlier version of Roundcall. Check whose turn it is.";

/**
 * Whether a fight must be refitted before anything is added to it. One without `done` never has been.
 * @param {Snapshot} snapshot
 */
export function needsRefit({ fight, ruleset }) {
  const { combatants, events } = fight.request;
  return combatants.length > 0 && (!fight.done || (!ruleset && (fight.called || events.length > 0)));
}

/**
 * Whether a refusal is about an event that the service once accepted, as after it has been upgraded.
 * @param {Api.Problem["errors"]} errors
 * @param {Snapshot} snapshot
 */
export function isAboutThePast(errors, { request }) {
  return errors.some(
    ({ pointer }) => Number(/^\/events\/(\d+)/.exec(pointer)?.[1]) < (request?.events.length ?? 0),
  );
}

/**
 * The fight with what a `refit` mended.
 * @param {FightState} fight
 * @param {Request} sent
 * @param {Api.Round} answer
 * @returns {FightState}
 */
export function withMendings(fight, sent, { events = sent.events, refitted = {} }) {
  const { options, declarations = sent.declarations } = refitted;
  // What was not sent, or came back as it went, keeps the fields that this rule set ignores.
  const unsent = fight.request.declarations.filter(
    ({ combatant }) => !sent.declarations.some((each) => each.combatant === combatant),
  );
  const mended = withRequest(fight, {
    ...only(/** @type {Partial<Api.RoundRequest>} */ (refitted), ["srd", "track"]),
    ...(!isSame(events, sent.events) && { events }),
    ...(!isSame(declarations, sent.declarations) && { declarations: [...declarations, ...unsent] }),
  });
  const marked = fight.done ? mended : { ...mended, done: {} };
  return options ? withOptions(marked, { ...optionsOf(fight), ...options }) : marked;
}

/**
 * What the GM should be told of a fight that has just been opened.
 * @param {FightState} saved
 * @param {Api.Round | undefined} answer
 */
export function openingNotice(saved, answer) {
  const changes = answer?.warnings?.filter(({ code }) => code === "refitted") ?? [];
  const parts = [!saved.done && saved.called && CHECK_THE_TURN, faultsText(changes, answer?.creatures ?? [])];
  return parts.filter(Boolean).join(" ") || undefined;
}
