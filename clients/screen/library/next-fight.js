// Bringing the library's encounters and sheets into play.

/** @import * as Api from "../../js/types.js" */
/** @import { Command } from "../../js/store/store.js" */
/** @import { Recruit } from "../forms/adding.js" */
/** @import { Encounter, Sheet } from "../store/library-format.js" */
import { CommandError } from "../../js/front-end.js";
import { present } from "../../js/objects.js";
import { closeDialog } from "../controls/dialogs.js";
import { addCreatures } from "../forms/adding.js";
import { startAfresh } from "../store/fights.js";
import { library } from "../store/library.js";
import { shelfOf, withId } from "../store/library-format.js";
import { afterRest, memberOf, wholeParty } from "../store/party.js";
import { srdMonster } from "./monster-search.js";

/**
 * @param {Encounter} encounter
 * @param {Api.RestRequest["rest"]} rest
 */
export async function startEncounter(encounter, rest) {
  /** @type {Command[]} */
  const recruits = (await recruitsOf(encounter)).map((recruit) => ({ type: "recruit", ...recruit }));
  await startAfresh({ party: wholeParty, rest, name: encounter.name, recruits });
  closeDialog();
}

/** @param {Encounter} encounter */
export async function reinforceWith(encounter) {
  await addCreatures(await recruitsOf(encounter));
}

/**
 * A player comes with the wounds that it last had.
 * @param {Sheet[]} sheets
 * @param {{count?: number, shareDice?: boolean}} [monsters]
 */
export async function addSheets(sheets, monsters) {
  const players = sheets.filter((sheet) => shelfOf(sheet) === "party");
  const others = sheets.filter((sheet) => !players.includes(sheet));
  await addCreatures([
    ...(await afterRest(players.map(memberOf), "none")),
    ...others.map(({ id, combatant }) => ({ combatant, origin: id, ...monsters })),
  ]);
}

/**
 * The hidden come last, so that the numbers of those in sight start at 1.
 * @param {Encounter} encounter
 * @returns {Promise<Recruit[]>}
 */
function recruitsOf({ name, monsters }) {
  if (!monsters.length) throw new CommandError(`“${name}” has no monsters yet. Edit it to add some.`);
  const bands = [...monsters.filter(({ hidden }) => !hidden), ...monsters.filter(({ hidden }) => hidden)];
  return Promise.all(
    bands.map(async ({ name, sheet, count, shareDice, hidden }) => {
      const combatant = sheet ? withId(library().monsters, sheet)?.combatant : await srdMonster(name);
      if (!combatant) throw new CommandError(`${name} has been deleted. Take it out of the encounter.`);
      /** @type {Api.Combatant["secret"]} */
      const secret = hidden ? ["all"] : undefined;
      return { combatant: present({ ...combatant, secret }), origin: sheet, count, shareDice };
    }),
  );
}
