// Who hears what. Every message beeps, so what is said to one audience at one moment goes as one message.

import { LONGEST_MESSAGE, messageCard } from "./markup.js";

const SPEAKER = "Roundcall";

/** @type {{prefix: string, archived: boolean, alone: boolean, html: string}[]} */
let unsent = [];

/**
 * Everyone sees it, and it stays in the chat archive.
 * @param {string[]} messages
 */
export function announce(messages) {
  say("", true, messages);
}

/**
 * Everyone sees it until they reload.
 * @param {string[]} messages
 */
export function mention(messages) {
  say("", false, messages);
}

/**
 * @param {string[]} messages
 * @param {{alone?: boolean}} [how] Whether each must be a message of its own.
 */
export function tellGM(messages, { alone = false } = {}) {
  say("/w gm ", false, messages, alone);
}

/**
 * @param {string | undefined} player Undefined for the GM.
 * @param {string[]} messages
 */
export function tell(player, messages) {
  if (player === undefined || playerIsGM(player)) return tellGM(messages);
  const name = getObj("player", player)?.get("_displayname");
  if (!name) return;
  // A whisper's addressee cannot be escaped.
  if (/["<>\r\n]|\[\[|[@%?&]\{/.test(name)) {
    return tellGM(messageCard(`Roll20 cannot whisper to ${name}. Ask them to use a plainer display name.`));
  }
  say(`/w "${name}" `, false, messages);
}

/**
 * @param {string} prefix
 * @param {boolean} archived
 * @param {string[]} messages
 */
function say(prefix, archived, messages, alone = false) {
  for (const html of messages) {
    if (!unsent.length) setTimeout(flush, 0);
    // Join the last message that this audience will see, so that nobody reads them out of order.
    const last = unsent.filter((each) => !prefix || !each.prefix || each.prefix === prefix).pop();
    const joins = last?.prefix === prefix && last.archived === archived && !alone && !last.alone;
    if (joins && last.html.length + html.length <= LONGEST_MESSAGE) last.html += html;
    else unsent.push({ prefix, archived, alone, html });
  }
}

function flush() {
  const messages = unsent;
  unsent = [];
  try {
    for (const { prefix, archived, html } of messages) {
      sendChat(SPEAKER, prefix + html, null, { noarchive: !archived });
    }
  } catch (error) {
    log(`Roundcall could not write to chat: ${error}`);
  }
}
