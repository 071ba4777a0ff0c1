// Tells the service of wounds and conditions: at once, with the next call, or when the GM asks.

/** @import { StoreCommand } from "../../js/front-end.js" */
/** @import { Participant } from "./state-types.js" */
import { updateButton } from "./cards/order.js";
import { tellGM } from "./chat.js";
import { hasOldSecrets } from "./fight-calls.js";
import { messageCard } from "./markup.js";
import { whileDeclaring } from "./rounds.js";
import { saved } from "./state.js";
import { apply, creatureWith, isCalled, isProposing, isRefreshInVain, now, refresh } from "./store.js";
import { changesTo } from "./token-changes.js";
import { showTracker } from "./turns.js";

/** @type {unknown} The carry of the last answer after which the GM was offered an update. Passes keep it. */
let offeredFor;

/**
 * Tells the service what has changed on these tokens.
 * @param {Participant[]} participants
 */
export async function watchTokens(participants) {
  // While a command waits, changes stay on the tokens until the next look.
  if (isProposing()) return;
  const commands = changesTo(participants);
  if (commands.length) return record(commands, { urgent: commands.some(mayChangeOrder) });
  const { fight, answer } = now();
  if (!fight.called || !answer || !hasOldSecrets(answer)) return;
  showTracker();
  if (!isRefreshInVain()) refresh();
}

/**
 * Notes wounds, conditions and the like, which count before the service has accepted them.
 * @param {StoreCommand[]} commands
 * @param {{undoable?: boolean, urgent?: boolean}} [how] What is not urgent goes with the next call.
 */
export async function record(commands, { undoable = true, urgent = true } = {}) {
  if (!isCalled())
    return whileDeclaring(() => apply(commands, { undoable }), { ask: urgent && !saved().byHand });
  await apply(commands, { undoable });
  if (!urgent) return;
  if (!saved().byHand) return refresh();
  // Each call would cost the GM a paste, so these wait to be sent together.
  if (offeredFor !== now().answer?.carry)
    tellGM(messageCard("Wounds and conditions are noted, but not yet in the order.", updateButton()));
  offeredFor = now().answer?.carry;
}

/**
 * A correction of hit points changes the order only if it drops a creature, or may wake one.
 * @param {StoreCommand} command
 */
function mayChangeOrder(command) {
  if (command.type !== "edit") return command.type !== "own";
  return command.set.hp?.current === 0 || command.ids.some((id) => !creatureWith(id)?.can_act);
}
