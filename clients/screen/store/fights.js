// Going from one fight to another: a new one, the sample, one from the shelf, or one from a file.

import { randomId } from "../../js/api/random.js";
import { present } from "../../js/objects.js";
import { ProblemError } from "../../js/roundcall.js";
/** @import * as Api from "../../js/types.js" */
/** @import { FightState } from "../../js/store/state.js" */
/** @import { Command } from "../../js/store/store.js" */
/** @import { SetAside } from "./library-format.js" */
/** @import { Member } from "./party.js" */
import { isRefusal } from "../../js/store/asking.js";
import { UnreadableFight } from "../../js/store/state.js";
import { FightStore } from "../../js/store/store.js";
import { SAMPLE_NAME, sampleCreatures } from "../fight/sample.js";
import { emptyFight, ownOf, Unreadable, unwrapped } from "../fight/saved.js";
import { worded } from "./errors.js";
import { keptLibrary } from "./library.js";
import { withId } from "./library-format.js";
import { page, show } from "./page.js";
import { afterRest, standings } from "./party.js";
import { client } from "./service.js";
import { fightInHand, fightsSetAside, savedFight, shelve } from "./shelf.js";
import { download } from "./storage.js";
import { fight, round, run, srd, store, WIRING } from "./store.js";

/** @type {FightState | undefined} The fight as it was last handed over as a file. */
let exported;

export function exportFight() {
  download(`roundcall-round-${round()}.json`, JSON.stringify(savedFight(), null, 2));
  exported = fight();
}

/**
 * A file is opened as a fight of its own, even if it is an earlier state of one that is here.
 * @param {unknown} json
 */
export function importFight(json) {
  return openSaved(json, randomId(), "Import a fight");
}

/** @param {SetAside} entry */
export function resumeFight({ id, name, saved }) {
  return openSaved(saved, id, `Resume ${name}`);
}

/**
 * A new fight under the same rules.
 * @param {object} how
 * @param {() => Member[]} [how.party]
 * @param {Api.RestRequest["rest"]} [how.rest]
 * @param {string} [how.name]
 * @param {Command[]} [how.recruits]
 * @param {boolean} [how.keep] The fight that is left stays on the shelf even if it is finished.
 */
export async function startAfresh({ party = () => [], rest = "none", name, recruits = [], keep }) {
  await store.resume();
  const members = await afterRest(party(), rest);
  const staying = /** @type {{combatant: Api.Combatant, origin?: string}[]} */ (
    members.filter(({ combatant }) => combatant.id)
  );
  const ids = staying.map(({ combatant }) => combatant.id);
  const { request, options, bands } = fight();
  const next = {
    ...emptyFight({ ruleset: request.ruleset, srd: request.srd, track: request.track }),
    options,
    bands: bands.filter((band) => band.ids.every((id) => ids.includes(id))),
    origins: Object.fromEntries(staying.map(({ combatant, origin }) => [combatant.id, origin])),
    own: present({ name, asked: ownOf(fight()).asked?.filter(({ id }) => ids.includes(id)) }),
  };
  const arriving = members.filter(({ combatant }) => !combatant.id);
  /** @type {Command[]} */
  const commands = [
    { type: "add", combatants: staying.map(({ combatant }) => combatant) },
    ...arriving.map((member) => /** @type {Command} */ ({ type: "recruit", ...member })),
    ...recruits,
    { type: "repeat", kind: "monster" },
  ];
  await leaveFor(next, commands, { label: name ? `Start ${name}` : "New fight", keep });
}

export async function startSample() {
  await startAfresh({ name: SAMPLE_NAME, recruits: await sampleCreatures(client, srd()) });
}

/**
 * Runs work that opens a saved fight, and gives any reason that it cannot as an `Unreadable`.
 * @param {() => Promise<unknown>} work
 */
export async function opening(work) {
  try {
    await work();
  } catch (error) {
    if (error instanceof UnreadableFight) throw new Unreadable(error.message);
    if (error instanceof ProblemError && error.status === 404)
      throw new Unreadable("That fight cannot be run. This Roundcall does not have its rule set.");
    if (isRefusal(error))
      throw new Unreadable(`That fight cannot be run. ${worded(error.errors.slice(0, 1))}`);
    throw error;
  }
}

/**
 * @param {unknown} json
 * @param {string} id
 * @param {string} label
 */
async function openSaved(json, id, label) {
  await store.resume();
  await opening(() => {
    const saved = new FightStore({ ...WIRING, saved: unwrapped(json) }).state.fight;
    return leaveFor({ ...saved, own: { ...saved.own, id } }, [], { label });
  });
}

/**
 * The one way to leave a fight. It is shelved first, and stays in hand unless the service can run the next.
 * @param {FightState} next
 * @param {Command[]} commands They are part of the same undo.
 * @param {{label: string, keep?: boolean}} how
 */
async function leaveFor(next, commands, { label, keep }) {
  const held = fightInHand();
  const left = keep ? { ...held, finished: false } : held;
  putAway(left);
  const own = { ...next.own, standings: { ...ownOf(next).standings, ...standings() } };
  await run([{ type: "replace", fight: { ...next, own } }, ...commands], { label });
  const entry = withId(fightsSetAside(), left.id);
  const notice = entry && !entry.finished ? `“${entry.name}” is set aside in the library.` : "";
  show({ notice });
}

/**
 * Throws if leaving would lose an unfinished fight that the browser now holds.
 * @param {SetAside} left
 */
function putAway(left) {
  // A browser that stores nothing still keeps the library until the page closes.
  const orNotAtAll = !page.unsaved || Boolean(keptLibrary().unreadable);
  if (shelve(left, { orNotAtAll }) || !orNotAtAll || left.finished || exported === fight()) return;
  const cause = keptLibrary().unreadable
    ? "The library cannot be opened, so this fight cannot be set aside. Export it first."
    : "This browser's storage is full, so this fight cannot be set aside. Export it first, or make room in the library.";
  throw new Unreadable(cause);
}
