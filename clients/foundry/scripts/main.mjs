import { RoundcallError } from "../../js/front-end.js";
import { playsHidden } from "./board.mjs";
import { concealInCard } from "./chat.mjs";
import { withRoundcall } from "./combat.mjs";
import { forgetEndedFights } from "./ledgers.mjs";
import { explainArrival, explainCombatantWrite, explainCombatWrite, guardTurn } from "./native-controls.mjs";
import { freeToMove } from "./other-modules.mjs";
import { ask, dropHosts, hostOf, receive, sightOf } from "./routing.mjs";
import { refreshRulesets, registerSettings } from "./settings.mjs";
import { listen } from "./socket.mjs";
import { isLeadingTab, takeTheLead, watchOtherTabs } from "./tabs.mjs";
import { notify, say } from "./text.mjs";
import { promptFor } from "./ui/prompts.mjs";
import { SettingsForm } from "./ui/settings-form.mjs";
import { drawPanel } from "./ui/tracker.mjs";
import { noteHitPoints, noteWound } from "./wounds.mjs";

/** @import { Encounter } from "./types.js" */

Hooks.once("init", () => {
  registerSettings(reopenFights);
  game.settings.registerMenu("roundcall", "table", {
    name: "ROUNDCALL.Settings.Name",
    label: "ROUNDCALL.Settings.Open",
    hint: "ROUNDCALL.Settings.Hint",
    icon: "fa-solid fa-list-ol",
    type: SettingsForm,
    restricted: true,
  });
  CONFIG.Combat.documentClass = /** @type {any} */ (withRoundcall(CONFIG.Combat.documentClass));
});

Hooks.once("ready", async () => {
  listen(receive);
  for (const combat of combats()) {
    promptFor(combat);
    if (playsHidden(combat, game.user) && sightOf(combat)) ask(combat, { type: "look" });
  }
  if (!game.user.isGM) return;
  await takeTheLead();
  watchOtherTabs(reopenFights);
  await forgetEndedFights();
  settleFights();
  if (!game.user.isActiveGM) return;
  try {
    await refreshRulesets();
  } catch (error) {
    if (!(error instanceof RoundcallError)) throw error;
    notify("warn", say("Error.NotConnected"));
  }
});

Hooks.on("renderCombatTracker", (tracker, html) =>
  drawPanel(tracker.viewed && asEncounter(tracker.viewed), html),
);
Hooks.on("renderChatMessageHTML", concealInCard);
Hooks.on("roundcall.fightChanged", (combat) => {
  ui.combat?.render();
  promptFor(combat);
});

Hooks.on("preUpdateCombat", (combat, changes, options) => guardTurn(asEncounter(combat), changes, options));
Hooks.on("updateCombat", (combat, changes, options, userId) => {
  promptFor(asEncounter(combat));
  const author = game.users.get(userId);
  explainCombatWrite(asEncounter(combat), changes, options, author);
  const isMove = ["round", "turn", "combatants"].some((field) => field in changes);
  if (isMove && !(author?.isGM && "roundcall" in options)) settleSoon();
});
Hooks.on("deleteCombat", (combat) => {
  promptFor(asEncounter(combat));
  if (game.user.isActiveGM) freeToMove(asEncounter(combat));
  if (game.user.isGM) forgetEndedFights();
});
Hooks.on("createCombatant", (combatant, _options, userId) => {
  if (combatant.parent && userId === game.user.id)
    explainArrival(asEncounter(combatant.parent), /** @type {Combatant.Stored} */ (combatant));
});
Hooks.on("updateCombatant", ({ parent }, changes, options, userId) => {
  if (parent && userId === game.user.id) explainCombatantWrite(asEncounter(parent), changes, options);
  if (!(game.users.get(userId)?.isGM && "roundcall" in options)) settleSoon();
});

Hooks.on("preUpdateActor", (actor, _changes, options) => noteHitPoints(actor, options));
Hooks.on("updateActor", (actor, _changes, options) => noteWound(actor, options, runningHere()));
// A token that only moves changes nothing in the round.
Hooks.on("updateToken", (_token, changes) => {
  if (["hidden", "disposition", "displayName", "name"].some((field) => field in changes)) settleSoon();
});

for (const hook of /** @type {const} */ ([
  "createCombatant",
  "deleteCombatant",
  "updateActor",
  "createItem",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
  "createSetting",
  "updateSetting",
])) {
  Hooks.on(hook, settleSoon);
}

let isSettleDue = false;

/** One fireball changes many documents, and one look afterwards sees them all. */
function settleSoon() {
  if (isSettleDue || !game.user.isGM) return;
  isSettleDue = true;
  setTimeout(() => {
    isSettleDue = false;
    settleFights();
  });
}

function settleFights() {
  for (const host of runningHere()) host.settle();
}

function reopenFights() {
  dropHosts();
  ui.combat?.render();
  settleFights();
}

function runningHere() {
  return isLeadingTab() ? combats().flatMap((combat) => hostOf(combat) ?? []) : [];
}

function combats() {
  return game.combats.map(asEncounter);
}

/** @param {Combat.Implementation} combat */
function asEncounter(combat) {
  return /** @type {Encounter} */ (combat);
}
