// The Mod script's entry: Roll20's events, and the `Roundcall` global that other scripts use.

import { assumeTold, passOnNotice, sendPrompts, showFight } from "./announcements.js";
import { isCommand, runCommand } from "./commands/index.js";
import { guarded, later } from "./error-guard.js";
import { lookUp } from "./lookups.js";
import { migrate } from "./migration.js";
import { callRound, fetchMenusForSayingWhich, inviteNewcomers } from "./rounds.js";
import { isFromNewerRelease, saved, theEncounter } from "./state.js";
import { isCalled, isOpen, now, onChange, openStore, propose, refresh } from "./store.js";
import { followClosing, followPerson, followToken, noticeScripts } from "./tracker-changes.js";
import { showTracker } from "./turns.js";

export { ask, observe } from "./script-api.js";

const LOOK_EVERY = 1000;
/** The commands with which turn scripts pass a turn, or go back. */
const TURN_COMMANDS = new Map([
  ["!eot", 1],
  ["!pot", -1],
]);

/** Whether a look is on its way. One that throws stops them until the next event, so as not to flood chat. */
let isLooking = false;

/** @param {ChatMessage} message */
function onChat(message) {
  if (isCommand(message)) {
    guarded(runCommand, message.playerid)(message);
    keepLooking();
  } else if (message.type === "api") {
    // Look once every script has handled it.
    later(noticeScripts)(TURN_COMMANDS.get(message.content.trim()));
  }
}

function keepLooking() {
  if (isLooking) return;
  isLooking = true;
  later(lookAgain, LOOK_EVERY)();
}

/** If a look must wait for the service, its change to the fight starts the next one. */
async function lookAgain() {
  isLooking = false;
  await noticeScripts();
  if (isOpen()) keepLooking();
}

/**
 * @param {unknown} _campaign
 * @param {{turnorder: string}} before
 */
function onTrackerChange(_campaign, before) {
  if (!isOpen()) return undefined;
  // Other scripts answer the same event by skipping rows. That passes no turn.
  later(redraw)();
  keepLooking();
  return followPerson(before.turnorder);
}

function redraw() {
  if (isOpen() && theEncounter().tracker.length) showTracker();
}

/** Timers and calls died with the last sandbox, so what was waiting is asked again. */
function resume() {
  if (isFromNewerRelease()) return;
  migrate();
  const { encounter, lookup } = saved();
  if (lookup) guarded(lookUp)();
  if (!encounter?.fight) return;
  const cutOff = openStore(encounter.fight);
  assumeTold();
  keepLooking();
  if (cutOff.length) return isCalled() ? propose((front) => front.run(cutOff)) : callRound();
  if (encounter.menusWanted || (isCalled() && now().behind && !saved().byHand)) refresh();
  return noticeScripts();
}

onChange(showFight);
onChange(inviteNewcomers);
onChange(fetchMenusForSayingWhich);
onChange(sendPrompts);
onChange(passOnNotice);
onChange(keepLooking);

// Listen before "ready", when other scripts start to, so as to see the tracker before they change it.
on("change:campaign:turnorder", guarded(onTrackerChange));
on(
  "ready",
  guarded(() => {
    on("chat:message", guarded(onChat));
    on("change:campaign:initiativepage", guarded(followClosing));
    on("change:graphic", guarded(followToken));
    // Roll20 may still find a token while it tells of its deletion.
    on("destroy:graphic", later(followToken));
    // A script's writes fire no event, so these two offer their own.
    if (typeof TokenMod !== "undefined") TokenMod?.ObserveTokenChange?.(guarded(followToken));
    if (typeof GroupInitiative !== "undefined")
      GroupInitiative?.ObserveTurnOrderChange?.(guarded(() => noticeScripts()));
    return resume();
  }),
);
