// The round's order as a chat card. Foundry draws no rolls in a message that has content, so the card
// prints each score with its reason.

import { namesLabel, orderRows, reasonOf, scoreOf } from "../../js/front-end.js";
import { Concealment } from "./concealment.mjs";
import { takeRolls } from "./dice.mjs";
import { fill, say, unenriched } from "./text.mjs";
import { ownersOf } from "./turn-order.mjs";

/** @import { Round } from "../../js/types.js" */
/** @import { Encounter, Host } from "./types.js" */

/**
 * Posts the players' view when a round has been called, and again when dice are rolled in mid-round.
 * @param {Host} host
 * @param {Round} whole
 */
export async function postOrder({ combat, ledger }, whole) {
  const answer = whole.players;
  const { open: rolls, secret } = takeRolls(whole, ledger);
  // Even a whisper reaches every browser, so secret dice are only ever animated in this one.
  for (const roll of secret) /** @type {any} */ (game).dice3d?.showForRoll(roll, game.user, false);
  const isNew = ledger.posted < whole.round;
  if (!answer || !(isNew || rolls.length)) return;
  ledger.posted = whole.round;
  const rows = orderRows(answer)
    .filter(({ status }) => status !== "done")
    .map(({ name, step, alike }) => {
      const ids = ownersOf(alike).join(" ");
      return { ...step, name, ids, score: scoreOf(alike), rationale: reasonOf(alike) };
    });
  const title = say(isNew ? "Chat.Round" : "Chat.Amended", { round: answer.round });
  const creatures = (answer.creatures ?? []).map(({ id, name }) => ({ id, name }));
  await ChatMessage.create({
    content: unenriched(await fill("chat", { title, rows })),
    rolls,
    whisper: [],
    speaker: { alias: say("Title") },
    flags: { roundcall: { combat: combat.id, creatures } },
  });
}

/**
 * Takes from a card, as this browser draws it, what another module conceals or masks here.
 * @param {ChatMessage.Implementation} message
 * @param {HTMLElement} html
 */
export function concealInCard(message, html) {
  const combat = game.combats.get(message.getFlag("roundcall", "combat") ?? "");
  if (!combat) return;
  const told = message.getFlag("roundcall", "creatures") ?? [];
  const here = new Concealment(/** @type {Encounter} */ (combat), told);
  for (const row of html.querySelectorAll("[data-combatants]")) {
    const ids = row.getAttribute("data-combatants")?.split(" ") ?? [];
    const members = ids.flatMap((id) => told.filter((who) => who.id === id));
    const shown = here.creatures(members);
    if (!ids.some((id) => here.shows(id))) row.remove();
    const why = row.querySelector(".roundcall-why");
    why?.replaceChildren(here.reason(why.textContent));
    if (members.every((who) => here.nameOf(who) === who.name)) continue;
    row.querySelector("strong")?.replaceChildren(namesLabel(shown.map(({ name }) => name)));
    // A band's reasons are led by its members' names, run together.
    if (members.length > 1) why?.remove();
    if (shown.length < members.length) row.querySelector(".roundcall-score")?.remove();
  }
}
