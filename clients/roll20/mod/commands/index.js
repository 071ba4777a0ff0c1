// Reads a chat message, checks who sent it, and runs its command.

import { entryOf } from "../../../js/objects.js";
/** @import { Invocation, Command } from "../state-types.js" */
import { declarationsCard, menuCard } from "../cards/declaring.js";
import { promptRow } from "../cards/offers.js";
import { optionsCard } from "../cards/options.js";
import { playCard, promptsOf } from "../cards/order.js";
import { welcomeCard } from "../cards/settings.js";
import { tell } from "../chat.js";
import { guarded } from "../error-guard.js";
import { aside, bold, card, messageCard } from "../markup.js";
import { subjectOf, viewerOf } from "../offers.js";
import { tidy } from "../parsing.js";
import { alikeSets, onTable, seatOf } from "../roster.js";
import { refuse, saved } from "../state.js";
import { isCalled, isOpen, whenApplied } from "../store.js";
import { noticeScripts } from "../tracker-changes.js";
import { DECLARING_COMMANDS } from "./declaring.js";
import { OFFER_COMMANDS } from "./offers.js";
import { PLAYING_COMMANDS } from "./playing.js";
import { RELAY_COMMANDS } from "./relay.js";
import { ROSTER_COMMANDS } from "./roster.js";
import { SETTINGS_COMMANDS } from "./settings.js";

/** @type {Record<string, Command>} */
const COMMANDS = {
  "": { forPlayers: true, help: ["", "Show where the fight stands, with its buttons."], run: showState },
  ...DECLARING_COMMANDS,
  ...OFFER_COMMANDS,
  ...PLAYING_COMMANDS,
  ...ROSTER_COMMANDS,
  ...SETTINGS_COMMANDS,
  ...RELAY_COMMANDS,
  help: { forPlayers: true, help: ["", "Show this list."], run: help },
};

/**
 * Other scripts' messages have no player, and so no rank.
 * @param {ChatMessage} message
 */
export function isCommand({ type, content, playerid }) {
  return type === "api" && /^!roundcall(\s|$)/i.test(content) && Boolean(getObj("player", playerid));
}

/** @param {ChatMessage} message */
export async function runCommand({ content, playerid: player, selected = [], inlinerolls = [] }) {
  const rolled = content.replace(/\$\[\[(\d+)\]\]/g, (_, index) =>
    String(inlinerolls[index]?.results?.total ?? ""),
  );
  const [, typed = "", ...words] = rolled.trim().split(/\s+/);
  const name = typed.toLowerCase();
  const command =
    entryOf(COMMANDS, name) ?? refuse(`There is no command "${tidy(typed)}". Type !roundcall help.`);
  if (!command.forPlayers && !playerIsGM(player)) refuse("Only the GM can do that.");

  const stamp = words[0]?.startsWith("--at=") ? words.shift() : undefined;
  const tokens = selected.filter(({ _type }) => _type === "graphic").map(({ _id }) => _id);
  const asked = { player, words, selected: [...new Set(tokens)] };
  if (stamp && stamp !== `--at=${saved().stamp}`) {
    tell(player, messageCard("That button is out of date."));
    return showState(asked);
  }
  if (isOpen() && !(name in RELAY_COMMANDS) && name !== "end") {
    guarded(noticeScripts)();
    await whenApplied();
  }
  return command.run(asked);
}

/** @param {Invocation} asked */
function showState({ player }) {
  if (playerIsGM(player) && !saved().encounter) return tell(player, welcomeCard());
  const [seat, viewer] = [seatOf(player), viewerOf(player)];
  const own = onTable().filter(({ id }) => seat?.ids.includes(id));
  if (!seat) tell(player, isCalled() ? playCard() : declarationsCard());
  else if (!own.length) refuse("You control no token in this fight.");
  else if (isCalled()) for (const each of own) tell(player, optionsCard(subjectOf([each], player)));
  else for (const alike of alikeSets(own)) tell(player, menuCard(subjectOf(alike, player)));
  for (const prompt of promptsOf(viewer)) tell(player, card("", [promptRow(viewer, prompt)]));
}

/** @param {Invocation} asked */
function help({ player }) {
  const rows = Object.entries(COMMANDS).flatMap(([name, command]) =>
    command.help && (command.forPlayers || playerIsGM(player))
      ? bold(`!roundcall ${name} ${command.help[0]}`.trim()) + aside(command.help[1])
      : [],
  );
  tell(player, card("Roundcall", [...rows, aside('WHO is the word "selected" or a token\'s id.')]));
}
