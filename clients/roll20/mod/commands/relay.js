// Answers arriving from the relay or the service's page. Only a GM can send these commands.

/** @import { Invocation, Command } from "../state-types.js" */
import { framesIn } from "../../frames.js";
import { tellGM } from "../chat.js";
import { lookUp } from "../lookups.js";
import { messageCard } from "../markup.js";
import {
  cancelCalls,
  receiveFragment,
  receiveFrame,
  retryCalls,
  showCode,
  waitingCalls,
} from "../relay-calls.js";
import { refuse, saved } from "../state.js";
import { dropProposal, isOpen, refresh } from "../store.js";

/** @type {Record<string, Command>} */
export const RELAY_COMMANDS = {
  result: { run: result },
  paste: { run: paste },
  retry: { help: ["", "Send again what the service has not answered."], run: retry },
  cancel: { help: ["", "Stop waiting for the service."], run: cancel },
  code: { run: code },
};

/**
 * A frame that nobody waits for is only a repeat, or comes from a second GM's tab.
 * @param {Invocation} asked
 */
function result({ words }) {
  const line = words.join(" ");
  const frames = framesIn(line);
  if (!frames.length) receiveFragment(line);
  for (const frame of frames) receiveFrame(frame, false);
}

/** @param {Invocation} asked */
function paste({ words }) {
  const line = words.join(" ");
  const frames = framesIn(line);
  if (!frames.length && !receiveFragment(line))
    refuse("That paste is not whole. Copy the page's answer again.");
  for (const frame of frames) {
    if (!receiveFrame(frame, true) && frame.number === 1)
      refuse("That answer is used or out of date. Use the newest link.");
  }
}

function retry() {
  if (waitingCalls().length) return retryCalls();
  const { encounter } = saved();
  if (!encounter) refuse("Nothing is waiting for the service.");
  return isOpen() && !encounter.participants.some(({ lookups }) => lookups.length) ? refresh() : lookUp();
}

function cancel() {
  cancelCalls();
  dropProposal();
  saved().lookup = null;
  tellGM(messageCard("No longer waiting. What the service did not answer has not happened."));
}

/** @param {Invocation} asked */
function code({ words }) {
  showCode(
    waitingCalls().find(({ nonce }) => nonce === words[0]) ?? refuse("That request is no longer waiting."),
  );
}
