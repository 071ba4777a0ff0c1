// The sandbox has no network. A call is whispered to the GM's browser, where the relay picks it up.

/** @import { Frame } from "../frames.js" */
/** @import { Outcome, ServiceCall } from "../service-calls.js" */
import { ProblemError, RoundcallError } from "../../js/front-end.js";
import { copy } from "../../js/objects.js";
import { ADDRESS } from "../address.js";
import { checksum, FRAME_SIZE, Inbox, MISMATCH, PROTOCOL, SMALL_FRAME_SIZE, toFrames } from "../frames.js";
import { tellGM } from "./chat.js";
import { later } from "./error-guard.js";
import { aside, button, card, line, link, text } from "./markup.js";
import { saved } from "./state.js";

/**
 * A call stays until it is answered, so that Retry or the page can answer one that failed.
 * @typedef {object} Waiting
 * @property {string} purpose
 * @property {string} title
 * @property {ServiceCall} call
 * @property {string} nonce
 * @property {number} tries
 * @property {boolean} small Whether it asks for small frames.
 * @property {boolean} failed
 * @property {boolean} told Whether the GM knows that calls are failing.
 * @property {(answer: any) => void} resolve
 * @property {(error: Error) => void} reject
 */

export const PAGE = `${ADDRESS}clients/roll20/`;

const PATIENCE = 8000;
const LONGEST_LINK = 8000;
const SILENT =
  "The relay userscript has not answered. Install it, or carry this by hand. After an update, install both again.";

const inbox = new Inbox();
/** @type {Waiting[]} */
let waiting = [];

/** For nonces and seeds. */
export function randomText() {
  return Array.from({ length: 20 }, () => (randomInteger(36) - 1).toString(36)).join("");
}

/**
 * Replaces any earlier call with this purpose, whose promise then never settles.
 * @param {string} purpose
 * @param {string} title
 * @param {ServiceCall} call
 * @returns {Promise<any>} Rejects with a ProblemError if the service refuses.
 */
export function callService(purpose, title, call) {
  return new Promise((resolve, reject) => {
    const { byHand, encounter } = saved();
    const told = !byHand && Boolean(waitingFor(purpose)?.told);
    const small = Boolean(encounter?.smallFrames);
    const progress = { nonce: randomText(), tries: 0, small, failed: false, told };
    const pending = { purpose, title, call: copy(call), ...progress, resolve, reject };
    send(pending);
    hangUp(purpose);
    waiting.push(pending);
  });
}

export function waitingCalls() {
  return waiting;
}

/** @param {string} purpose */
export function waitingFor(purpose) {
  return waiting.find((each) => each.purpose === purpose);
}

/**
 * Its answer will be ignored.
 * @param {string} purpose
 */
export function hangUp(purpose) {
  waiting = waiting.filter((each) => each.purpose !== purpose);
}

/** Drops every call but other scripts'. */
export function hangUpOnFight() {
  waiting = waiting.filter(({ call }) => call.kind === "round");
}

/** Drops every call. Only other scripts are told, since they are owed a callback. */
export function cancelCalls() {
  for (const { call, reject } of waiting.splice(0)) {
    if (call.kind === "round") reject(new RoundcallError("The GM cancelled the request."));
  }
}

/** Sends each waiting call again. A request holds its seed, so nothing is rerolled. */
export function retryCalls() {
  for (const pending of waiting) send(Object.assign(pending, { told: false }));
}

/**
 * @param {Frame} frame
 * @param {boolean} byHand
 * @returns {boolean} Whether its call is waiting.
 */
export function receiveFrame(frame, byHand) {
  const pending = waiting.find(({ nonce }) => nonce === frame.nonce);
  if (!pending) return false;
  // Count each try apart, or a retry that fails in the same words would be taken for a repeat.
  const whole = inbox.add({ ...frame, nonce: `${pending.nonce}-${pending.tries}` }, pending.call);
  if (whole === "damaged") fail(pending, "The answer was damaged on its way.");
  else if (whole?.value?.protocol === PROTOCOL) settle(pending, whole.value, byHand);
  else if (whole) fail(pending, MISMATCH, link("Install both", PAGE));
  return true;
}

/**
 * Sends a call again in small frames, and so the rest of this fight's, if chat has cut its answer short.
 * @param {string} line
 * @returns {boolean} Whether it was sent.
 */
export function receiveFragment(line) {
  const pending = waiting.find(({ nonce, small }) => !small && line.includes(nonce));
  if (!pending) return false;
  const { encounter } = saved();
  if (encounter) encounter.smallFrames = true;
  send(Object.assign(pending, { small: true }));
  return true;
}

/**
 * The parts that the script has, by checksum. The relay sends the checksum in place of such a part.
 * @param {unknown[]} parts
 * @returns {Map<string, any>}
 */
export function byChecksum(parts) {
  return new Map(parts.filter(Boolean).map((part) => [checksum(JSON.stringify(part)), part]));
}

/**
 * For when a link is too long, or does not survive chat.
 * @param {Waiting} pending
 */
export function showCode(pending) {
  const box = "max-height:60px;overflow:auto;word-break:break-all;font-size:9px";
  const rows = framesOf(pending).map((frame) => `<div style="${box}">${frame}</div>`);
  tellGM(card("Copy all of this into the page", [...rows, link("Open the empty page", `${PAGE}#by-hand`)]));
}

/** @param {Waiting} pending */
function send(pending) {
  const tries = ++pending.tries;
  pending.failed = false;
  for (const frame of framesOf(pending))
    tellGM([`<div style="display:none">${frame}</div>`], { alone: pending.small });
  if (saved().byHand) return offerPage(pending, "");
  const whenSilent = () => {
    if (!waiting.includes(pending) || pending.tries !== tries || pending.failed) return;
    // Chat may have dropped a long message, so try small ones while the GM reads this.
    if (!pending.small) send(Object.assign(pending, { small: true }));
    fail(pending, SILENT, link("Install", PAGE));
  };
  later(whenSilent, PATIENCE)();
}

/**
 * @param {Waiting} pending
 * @param {Outcome} outcome
 * @param {boolean} byHand
 */
function settle(pending, outcome, byHand) {
  const { failure } = outcome;
  if (failure && !failure.errors && pending.call.kind !== "round")
    return fail(pending, `${failure.message} Nothing has changed.`);
  if (!failure && !isAnswerTo(pending.call, outcome.answer))
    return fail(pending, "The answer does not fit the request.");
  hangUp(pending.purpose);
  saved().byHand = byHand;
  if (!failure) return pending.resolve(outcome.answer);
  const { message: detail, errors } = failure;
  const problem = errors && { type: "about:blank", title: "Refused", status: 422, detail, errors };
  pending.reject(problem ? new ProblemError(problem) : new RoundcallError(detail));
}

/**
 * @param {ServiceCall} call
 * @param {any} answer
 */
function isAnswerTo(call, answer) {
  if (call.kind === "lookup") return Boolean(answer?.catalogue) && Array.isArray(answer.monsters);
  if (call.kind === "round") return Array.isArray(answer?.order);
  const tokens = call.request.combatants.map(({ id }) => id);
  return [answer?.round?.order, answer?.round?.players?.order].every(
    (order) => Array.isArray(order) && order.every((step) => tokens.includes(step?.combatant)),
  );
}

/**
 * @param {Waiting} pending
 * @param {string} why
 * @param {string} [html] A way to mend it.
 */
function fail(pending, why, html) {
  if (!pending.told) offerPage(pending, why, html);
  pending.failed = pending.told = true;
}

/**
 * @param {Waiting} pending
 * @param {string} why
 */
function offerPage(pending, why, html = "") {
  const address = `${PAGE}#${framesOf(pending).join("")}`;
  const page = address.length > LONGEST_LINK ? "" : link("Open the page", address);
  const others = [
    button("Retry", "retry"),
    button("Show the code", "code", pending.nonce),
    button("Cancel", "cancel"),
  ];
  const how = aside("The page gives an answer to paste into chat.");
  tellGM(card(pending.title, [text(why) + line(html, page, how, ...others)]));
}

/**
 * `tries` makes a retry a new message to the relay, which ignores repeats.
 * @param {Waiting} pending
 */
function framesOf({ nonce, tries, small, call }) {
  return toFrames(
    nonce,
    { protocol: PROTOCOL, tries, small, call },
    { size: small ? SMALL_FRAME_SIZE : FRAME_SIZE },
  );
}
