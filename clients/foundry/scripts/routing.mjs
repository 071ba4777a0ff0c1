// One window of one GM, the host, runs each fight. Only it calls the service and writes to the Combat, and
// every other window's clicks are sent there.

import { Viewer } from "../../js/front-end.js";
import { boardOf, playsHidden, seatOf } from "./board.mjs";
import { withoutConcealed } from "./concealment.mjs";
import { flagOf, isOurs, writeFlag } from "./flags.mjs";
import { Host } from "./host.mjs";
import { newLedger, saveLedger, storedLedger } from "./ledgers.mjs";
import { sendTo } from "./socket.mjs";
import { isLeadingTab, takeTheLead } from "./tabs.mjs";
import { ModuleError, notify, say } from "./text.mjs";
import { endTurns } from "./turn-events.mjs";

/** @import { Board, Encounter, Message, Reply, Sight } from "./types.js" */

/** @type {WeakMap<object, Host>} By combat. A tab that does not lead has them only to draw from. */
const hosts = new WeakMap();
/** @type {WeakMap<Encounter, Board>} What the host has sent to a player whose own creature is hidden. */
const ownBoards = new WeakMap();
/** @type {Map<string, Promise<unknown>>} The writes that `once` is waiting for. */
const underWay = new Map();

/**
 * The fight, if this browser holds it.
 * @param {Encounter} combat
 */
export function hostOf(combat) {
  if (!isOurs(combat) || !game.user.isGM) return undefined;
  if (hosts.get(combat)?.isCurrent) return hosts.get(combat);
  const ledger = storedLedger(combat);
  return ledger && hosts.set(combat, new Host(combat, ledger)).get(combat);
}

/** Has each fight opened afresh from the browser's storage when it is next needed. */
export function dropHosts() {
  for (const combat of game.combats) hosts.get(combat)?.close();
}

/**
 * What this user sees of the fight and may do in it, once a host has taken it up.
 * @param {Encounter} combat
 * @returns {Sight | undefined}
 */
export function sightOf(combat) {
  const host = hostOf(combat);
  if (host) return { board: boardOf(host), viewer: host.front.viewer(), host };
  const flag = isOurs(combat) ? flagOf(combat) : undefined;
  if (!flag?.board) return undefined;
  const own = playsHidden(combat, game.user) && ownBoards.get(combat);
  const board = withoutConcealed(own || JSON.parse(flag.board), combat);
  const view = { menus: flag.menus ? JSON.parse(flag.menus) : undefined, ...board.view };
  return { board, viewer: new Viewer(view, seatOf(combat, game.user)) };
}

/**
 * Has the host deal with a message.
 * @param {Encounter} combat
 * @param {Message} message
 * @returns {Promise<Reply>}
 */
export async function ask(combat, message) {
  try {
    await takeTheLead();
    // The active GM decides, so that of two GMs who click at once only one gets the fight.
    const activeGM = /** @type {User.Stored | null} */ (game.users.activeGM);
    if (!flagOf(combat).host && activeGM)
      await (activeGM.isSelf ? appoint(combat, activeGM) : sendTo(activeGM, combat, { type: "claim" }));
    if (isHeldHere(combat)) return await (await openHost(combat)).answer(message);
    const host = game.users.get(flagOf(combat).host ?? "");
    if (!host?.active) throw new ModuleError("Error.NoHost");
    return await sendTo(host, combat, message);
  } catch (error) {
    if (error instanceof ModuleError) return { error: error.message };
    throw error;
  }
}

/**
 * Sends a message, and tells this user if it failed.
 * @param {Encounter} combat
 * @param {Message} message
 */
export async function request(combat, message) {
  const { error } = await ask(combat, message);
  if (error) notify("warn", error);
  return !error;
}

/**
 * Takes up what has come over the socket, if it is for this window.
 * @param {Encounter} combat
 * @param {Message} message
 * @param {User.Stored} sender
 * @returns {Promise<Reply> | undefined}
 */
export function receive(combat, message, sender) {
  if (!isOurs(combat)) return Promise.resolve({ error: say("Error.NotRunning") });
  const isFromHost = sender.id === flagOf(combat).host;
  if (message.type === "board" && isFromHost) {
    ownBoards.set(combat, message.board);
    Hooks.callAll("roundcall.fightChanged", combat);
    return undefined;
  }
  if (!game.user.isGM || !isLeadingTab()) return undefined;
  if (message.type === "claim") return appoint(combat, sender.isGM ? sender : game.user);
  if (message.type === "endTurns" && isFromHost) return endTurns(combat, message.ids).then(() => ({}));
  if (!isHeldHere(combat)) return undefined;
  return openHost(combat).then((host) => host.answer(message, seatOf(combat, sender)));
}

/**
 * Runs the fight from this browser. What another one knew is lost, so play goes on with the next round.
 * @param {Encounter} combat
 */
export async function takeOver(combat) {
  const ledger = newLedger(combat);
  await takeTheLead();
  await saveLedger(combat, ledger);
  await writeFlag(combat, { host: game.user.id, ledger: ledger.id, off: false, board: null, menus: null });
}

/**
 * Whether this user is the host, and no other browser of theirs holds the fight.
 * @param {Encounter} combat
 */
function isHeldHere(combat) {
  const { host, ledger } = flagOf(combat);
  return host === game.user.id && (!ledger || Boolean(hostOf(combat)));
}

/**
 * @param {Encounter} combat
 * @param {User.Stored} user
 */
async function appoint(combat, user) {
  await once(combat, "appoint", () => flagOf(combat).host || writeFlag(combat, { host: user.id }));
  return {};
}

/** @param {Encounter} combat */
async function openHost(combat) {
  await once(combat, "open", () => flagOf(combat).ledger || takeOver(combat));
  const host = hostOf(combat);
  if (!host) throw new ModuleError("Error.OtherBrowser");
  return host;
}

/**
 * Of two that ask for the same write at once, the second waits for the first's.
 * @param {Encounter} combat
 * @param {string} name
 * @param {() => unknown} write
 */
function once({ id }, name, write) {
  const key = `${id} ${name}`;
  const written = underWay.get(key) ?? Promise.resolve(write()).finally(() => underWay.delete(key));
  underWay.set(key, written);
  return written;
}
