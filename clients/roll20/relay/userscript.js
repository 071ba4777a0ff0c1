// Runs in the GM's Roll20 tab. Carries the Mod script's errands to the service, and types the answers back.

/** @import { Transport } from "../../js/client.js" */
import { Client } from "../../js/client.js";
import { ADDRESS } from "../address.js";
import { framesIn, Inbox, toFrames } from "../frames.js";
import { perform } from "./errands.js";

const KEY_COMMAND = "Set the Roundcall API key";
const KEY_ADVICE = `Choose "${KEY_COMMAND}" in your userscript manager's menu. Never type the key in chat.`;
const KEY_NAME = `key ${ADDRESS}`; // A key is never sent to a service that it was not entered for.
const TIMEOUT = 6000; // Under the Mod script's patience, so that the GM hears the real cause.

const inbox = new Inbox();

/** The page's own `fetch` is bound by Roll20's content security policy. @type {Transport} */
const transport = (url, { method, headers, body }) =>
  new Promise((resolve, reject) => {
    GM_xmlhttpRequest({
      url,
      method,
      headers,
      data: body,
      anonymous: true,
      onload: ({ status, responseText }) => resolve({ status, text: async () => responseText }),
      onerror: reject,
    });
  });

function connect() {
  return new Client({ url: ADDRESS, key: GM_getValue(KEY_NAME, ""), timeout: TIMEOUT, fetch: transport });
}

/**
 * Players can whisper a frame's text, but only a script can put it in a hidden element.
 * @param {Node} node
 */
function read(node) {
  if (!(node instanceof Element)) return;
  for (const element of [node, ...node.querySelectorAll("div")]) {
    if (!element.matches("div[style*='display:none' i], div[style*='display: none' i]")) continue;
    if (!element.textContent?.startsWith("ROUNDCALL")) continue;
    // The message around it would show as an empty whisper.
    element.closest(".message")?.setAttribute("style", "display:none");
    for (const frame of framesIn(element.textContent)) {
      const whole = inbox.add(frame);
      if (whole && whole !== "damaged") void relay(frame.nonce, whole.value?.errand);
    }
  }
}

/** @param {string} nonce @param {import("../errands.js").Errand} errand */
async function relay(nonce, errand) {
  const outcome = await perform(connect, errand, KEY_ADVICE);
  for (const frame of toFrames(nonce, outcome)) type(`!roundcall result ${frame}`);
}

/** Leaves whatever the GM was typing as it was. @param {string} message */
function type(message) {
  const box = /** @type {HTMLTextAreaElement} */ (document.querySelector("#textchat-input textarea"));
  const send = /** @type {HTMLElement} */ (
    document.querySelector("#chatSendBtn") ?? document.querySelector("#textchat-input button")
  );
  const { value, selectionStart, selectionEnd } = box;
  const focused = document.activeElement;
  box.value = message;
  send.click();
  box.value = value;
  box.setSelectionRange(selectionStart, selectionEnd);
  if (focused instanceof HTMLElement) focused.focus();
}

function watchChat() {
  const chat = document.querySelector("#textchat");
  if (!chat) return void setTimeout(watchChat, 500);
  const observer = new MutationObserver((changes) => {
    for (const change of changes) change.addedNodes.forEach(read);
  });
  observer.observe(chat, { childList: true, subtree: true });
}

GM_registerMenuCommand(KEY_COMMAND, () => {
  const key = prompt(`API key for ${ADDRESS} (empty for none)`);
  if (key !== null) GM_setValue(KEY_NAME, key.trim());
});
watchChat();
