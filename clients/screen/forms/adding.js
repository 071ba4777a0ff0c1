// The last step of every way of adding creatures.

/** @import * as Api from "../../js/types.js" */
/** @import { Field } from "../../js/front-end.js" */
/** @import { Command } from "../../js/store/store.js" */
import { FieldError } from "../../js/front-end.js";
import { closeDialog } from "../controls/dialogs.js";
import { readyMonsters, UNANNOUNCE } from "../store/declaring.js";
import { likelyActions, tryOut } from "../store/menus.js";
import { creatures, fight, ruleset, run } from "../store/store.js";
import { askFor } from "./offers.js";

/** @typedef {{combatant: Partial<Api.Combatant>, count?: number, shareDice?: boolean, origin?: string}} Recruit */

const MOST_AT_ONCE = 100;

/**
 * @param {string} field
 * @param {number | undefined} count
 */
export function checkedCount(field, count = 1) {
  if (Number.isInteger(count) && count >= 1 && count <= MOST_AT_ONCE) return count;
  throw new FieldError(field, `Add from 1 to ${MOST_AT_ONCE} at a time.`);
}

/**
 * Monsters come with their likely declarations. In mid-round the GM is first asked what newcomers do.
 * @param {Recruit[]} recruits
 * @param {Command[]} [more] Further commands for the same undo.
 */
export async function addCreatures(recruits, more = []) {
  if (fight().called) return askHowTheyArrive(recruits, more);
  const before = creatures().map(({ id }) => id);
  /** @type {Command[]} */
  const commands = recruits.map((recruit) => ({ type: "recruit", ...recruit }));
  // Take back the announcement, or the players would see a new monster before the GM could hide it.
  if (recruits.some(({ combatant }) => combatant.kind !== "player")) commands.push(UNANNOUNCE);
  await run([...commands, ...more]);
  closeDialog();
  await readyMonsters(creatures().flatMap(({ id }) => (before.includes(id) ? [] : id)));
}

/**
 * Asks about each in turn, and adds them all after the last. An ambusher is hidden before it joins.
 * @param {Recruit[]} recruits
 * @param {Command[]} more
 * @param {Command[]} [settled] The commands for those already asked about.
 */
async function askHowTheyArrive([recruit, ...others], more, settled = []) {
  const { combatant, count = 1 } = recruit;
  const { needs_declarations } = ruleset();
  const [{ menu }, actions] = await Promise.all([
    tryOut(combatant),
    needs_declarations ? likelyActions(combatant) : [],
  ]);
  const name = count > 1 ? `${combatant.name} × ${count}` : (combatant.name ?? "");
  closeDialog();
  /** @type {Field[]} */
  const fields = [
    { name: "actions", label: "Actions", type: "actions", value: actions },
    { name: "unseen", label: "Unseen by players", type: "switch", value: combatant.secret?.includes("all") },
  ];
  /** @param {{actions?: Api.Action[], unseen?: boolean}} values */
  function join({ actions = [], unseen }) {
    const kept = combatant.secret?.filter((secret) => secret !== "all");
    /** @type {Command} */
    const joining = {
      type: "recruit",
      ...recruit,
      combatant: { ...combatant, secret: unseen ? [...(kept ?? []), "all"] : kept },
      declaration: actions.length || needs_declarations ? { actions } : undefined,
    };
    const all = [...settled, joining];
    return others.length ? askHowTheyArrive(others, more, all) : run([...all, ...more]);
  }
  askFor({ id: "join", title: `Joining the fight: ${name}`, verb: "Join", fields }, join, menu);
}
