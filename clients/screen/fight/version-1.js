// Opening a fight saved as version 1, when the screen kept hit points and buttons on sheets of its own.

/** @import * as Api from "../../js/types.js" */
import { fits } from "../../js/objects.js";
import { fightFrom } from "../../js/store/state.js";

/**
 * @typedef {object} Sheet
 * @property {string} id
 * @property {Api.Choice[]} choices
 * @property {Api.Action[]} figures Weapons and spells, with what the GM was asked about each.
 * @property {string} [band]
 * @property {number} [hp] Its hit points now, once they differ from the round's start.
 * @property {{actions: Api.Action[]}} [last] What it last declared.
 * @property {boolean} [readied] It ended last round holding an action.
 *
 * @typedef {object} Version1
 * @property {Api.RoundRequest & {round: number, events: Api.Event[]}} request
 * @property {Record<string, Record<string, any>>} options
 * @property {Sheet[]} sheets Those of removed creatures too.
 * @property {{owner: string, name: string, sides: number, face: number}[]} dice
 * @property {boolean} called
 * @property {boolean} announced
 */

const ACTIONS = [{ type: "string" }];
const SHAPE = {
  called: "boolean",
  options: {},
  dice: [{ owner: "string", name: "string", sides: "number" }],
  sheets: [
    {
      id: "string",
      choices: [{ label: "string", actions: ACTIONS }],
      figures: ACTIONS,
      "band?": "string",
      "hp?": "number",
      "last?": { "actions?": ACTIONS },
    },
  ],
  request: {
    ruleset: "string",
    seed: "string",
    round: "number",
    combatants: [
      {
        id: "string",
        name: "string",
        kind: "string",
        "conditions?": ["string"],
        "hp?": { current: "number", max: "number" },
      },
    ],
    declarations: [{ combatant: "string", "actions?": ACTIONS }],
    events: [{ type: "string", "add?": ["string"], "remove?": ["string"] }],
  },
};

/**
 * @param {any} json
 * @returns {json is Version1}
 */
export function isVersion1(json) {
  if (json.version !== 1 || !fits(json, SHAPE)) return false;
  const { request, sheets } = /** @type {Version1} */ (json);
  return request.combatants.every(({ id }) => sheets.some((sheet) => sheet.id === id));
}

/** @param {Version1} old */
export function fromVersion1({ request, sheets, options, dice, called, announced }) {
  const paired = request.combatants.map((combatant) => ({
    combatant,
    sheet: /** @type {Sheet} */ (sheets.find(({ id }) => id === combatant.id)),
  }));
  const own = paired.map(({ sheet }) => sheet);
  const ledgers = paired.map(({ combatant, sheet }) => hitPointsHandedOver(combatant, sheet, request.events));
  const combatants = paired.map(({ combatant, sheet }, index) => ({
    ...combatant,
    ...ledgers[index].atStart,
    choices: sheet.choices,
  }));
  const events = [...request.events, ...ledgers.flatMap((ledger) => ledger.events)];
  const bands = [...new Set(own.flatMap(({ band }) => band ?? []))].map((name) => ({
    name,
    ids: own.filter(({ band }) => band === name).map(({ id }) => id),
  }));
  const declarations = own.flatMap(({ id, last, readied }) =>
    last && !readied ? { combatant: id, ...last } : [],
  );
  return fightFrom(
    { ...request, combatants, events, track: true },
    {
      called,
      dice,
      options,
      bands,
      usedIds: sheets.flatMap(({ id, band }) => (band ? [id, band] : id)),
      own: {
        announced: announced ? request.round : null,
        asked: own
          .filter(({ figures }) => figures.length)
          .map(({ id, figures }) => ({ id, actions: figures })),
        lastDeclared: { round: request.round, declarations },
      },
    },
  );
}

/**
 * Version 1 recorded a fall as a condition, and healing not at all. So the service replays the round's
 * wounds without their consequences, and takes over from the sheet's hit points at this moment.
 * @param {Api.Combatant} combatant
 * @param {Sheet} sheet
 * @param {Api.Event[]} past
 * @returns {{atStart: Partial<Api.Combatant>, events: Api.Event[]}}
 */
function hitPointsHandedOver({ kind, hp }, { id, hp: current }, past) {
  if (!hp || (current === undefined && !past.length)) return { atStart: {}, events: [] };
  const at_zero = kind === "player" ? "unconscious" : "dead";
  return {
    atStart: { at_zero: "nothing" },
    events: [
      { type: "edit", combatant: id, set: { hp: { current: current ?? hp.current } } },
      { type: "edit", combatant: id, set: { at_zero } },
    ],
  };
}
