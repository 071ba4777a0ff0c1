// The commands that can be typed in a round under way. Each presses an offer.

/** @import { Invocation, Command } from "../state-types.js" */
import { orderRows } from "../../../js/front-end.js";
import { optionsCard } from "../cards/options.js";
import { tell } from "../chat.js";
import { subjectOf, viewerOf } from "../offers.js";
import { passTurns, press, redo, undo } from "../pressing.js";
import { alikeSets, idsOf, namedIn, seatOf } from "../roster.js";
import { startNextRound } from "../rounds.js";
import { refuse } from "../state.js";
import { refresh, theOrder } from "../store.js";
import { asSeen, turnNow } from "../turns.js";

/** @type {Record<string, Command>} */
export const PLAYING_COMMANDS = {
  next: {
    forPlayers: true,
    help: ["", "Finish the current turn. The tracker's arrow does the same."],
    run: next,
  },
  options: {
    forPlayers: true,
    help: ["[WHO]", "Show all that a creature can do now, such as delay, ready or react."],
    run: options,
  },
  update: { run: refresh },
  undo: { help: ["", "Take back the last thing that happened."], run: undo },
  redo: { help: ["", "Bring back what undo took back."], run: redo },
  round: {
    help: ["[declare]", "Go on to the next round."],
    run: ({ words }) => startNextRound(words[0] === "declare"),
  },
};

/**
 * A turn's card is for everyone, so its button names the step, and not one person's offer.
 * @param {Invocation} asked
 */
function next({ player, words: [id] }) {
  const answer = theOrder();
  const done = seatOf(player) && (doneOffer(player) ?? refuse("It is not your turn."));
  const steps = turnNow(answer)?.steps ?? [];
  if (id && !steps.some((step) => [step.id, asSeen(answer, step)?.id].includes(id)))
    refuse("That turn is over.");
  return done ? press(done, { player }) : passTurns();
}

/** @param {string} player */
function doneOffer(player) {
  const viewer = viewerOf(player);
  const steps = orderRows(viewer.view).find(({ current }) => current)?.steps ?? [];
  const own = steps.filter(
    ({ status, combatant }) => status === "pending" && seatOf(player)?.ids.includes(combatant),
  );
  return viewer.stepOffers(idsOf(own)).find(({ id }) => id === "done");
}

/** @param {Invocation} asked */
function options(asked) {
  const viewer = viewerOf(asked.player);
  const sets = alikeSets(namedIn(asked), ({ id }) =>
    viewer.view.order
      .filter(({ combatant }) => combatant === id)
      .map(({ label, status, allows }) => [label, status, allows]),
  );
  for (const alike of sets)
    tell(asked.player, optionsCard(subjectOf(alike, asked.player), { all: asked.words[1] === "all" }));
}
