// Opens what earlier versions stored, in mid-round too. The samples in the tests show those formats.

/** @import * as Api from "../../js/types.js" */
/** @import { Edition, Encounter, Participant, Saved, Vitals } from "./state-types.js" */
import { withChange, withEvent, withJoin } from "../../js/api/requests.js";
import { copy, only, without } from "../../js/objects.js";
import { fightFrom, withRequest } from "../../js/store/state.js";
import { combatantFrom, hitPointsFrom, secrecyOf, zeroRule } from "./stats.js";

/** @type {Api.RoundRequest["track"]} */
const TRACK = ["hp"];
const SETTINGS = ["bar", "dropAtZero", "tellNames", "markers", "options", "characters", "byHand", "stamp"];

export function migrate() {
  if (state.Roundcall?.version === 1) state.Roundcall = fromVersion1(state.Roundcall);
  if (state.Roundcall?.version === 2) state.Roundcall = fromVersion2(state.Roundcall);
}

/**
 * Its "2014" cannot be told from the default, so it lasts no longer than the fight that is on. If the sheets
 * then choose 2024, the roster says so and offers 2014.
 * @param {any} old
 * @returns {Saved}
 */
function fromVersion2({ smallFrames: _smallFrames, edition, encounter, ...rest }) {
  return {
    ...rest,
    version: 3,
    edition: edition === "2014" ? null : edition,
    encounter: encounter && encounterFromVersion2(encounter, edition),
  };
}

/**
 * Its menus are fetched again, and with them an answer under today's rules.
 * @param {any} old
 * @param {Edition} edition
 * @returns {Encounter}
 */
function encounterFromVersion2(old, edition) {
  /** @type {any[]} */
  const participants = old.participants;
  const declarations = participants.flatMap(({ id, earlier }) =>
    earlier ? { combatant: id, ...earlier } : [],
  );
  const fight = old.fight?.fight;
  const own = fight && { ...fight.own, lastDeclared: { round: fight.request.round, declarations } };
  return {
    ...old,
    edition,
    fight: fight ? { ...old.fight, fight: { ...fight, own } } : null,
    participants: participants.map((each) => without(each, ["earlier", "dice"])),
    menus: null,
    menusWanted: 1,
    answeredRows: [],
    told: { ...old.told, prompts: [] },
  };
}

/**
 * @param {any} old
 * @returns {object} As version 2 stored it.
 */
function fromVersion1(old) {
  const ruleset = old.catalogue?.ruleset.id ?? null;
  const lookup = old.calls.find((/** @type {any} */ call) => call.purpose === "lookup")?.errand;
  return copy({
    .../** @type {Saved} */ (only(old, SETTINGS)),
    version: 2,
    edition: old.options[ruleset]?.edition ?? "2014",
    ruleset,
    house: null,
    catalogue: old.catalogue && only(old.catalogue, ["rulesets", "ruleset", "weapons"]),
    lookup: lookup || old.fight?.round === 0 ? { ruleset: lookup?.ruleset ?? ruleset } : null,
    encounter: old.fight && encounterFrom(old),
  });
}

/** @param {any} old */
function encounterFrom(old) {
  const { seed, round, creatures, play } = old.fight;
  const participants = creatures.map((/** @type {any} */ each) => participantFrom(each, old));
  const isOrdering = old.calls.some((/** @type {any} */ call) => call.purpose === "order");
  const declaring = () => ({
    fight: declaringFight(old, participants),
    queue: isOrdering ? [{ commands: [{ type: "call" }] }] : [],
  });
  return {
    seed,
    fight: /** @type {any} */ (play ? playedFight(old, participants) : round ? declaring() : null),
    participants,
    menus: null,
    menusWanted: 1,
    tracker: play?.rows ?? [],
    told: { round, order: Boolean(play), turn: "" },
  };
}

/**
 * @param {any} creature
 * @param {any} old
 * @returns {Participant & {earlier: unknown}}
 */
function participantFrom(creature, { fight, dropAtZero }) {
  const { source, npc, figures: stats, attacks, choices } = creature.sheet;
  const weapons = attacks.map((/** @type {any} */ { name, properties, ranged, bonus, reach }) => ({
    name,
    reach,
    properties: properties ? [properties] : undefined,
    mode: ranged && npc ? "ranged" : undefined,
    activation: bonus ? "bonus" : undefined,
  }));
  // Version 1 mixed the token's markers with conditions from commands and from 0 hit points.
  const { hp, max, conditions } = creature.vitals;
  const unmarked = [
    ...creature.conditions,
    ...(dropAtZero && max && hp === 0 ? ["dead", "unconscious"] : []),
  ];
  const monster = fight.monsters.find((/** @type {any} */ each) => each.name === stats.monster);
  return {
    .../** @type {Participant} */ (
      only(creature, ["id", "character", "overrides", "lookups", "hidden", "nameHidden", "left"])
    ),
    sheet: { source, npc, stats, lists: { weapons, choices } },
    srd: monster && { name: monster.name, size: monster.size, dex: monster.dex },
    vitals: {
      hp,
      max,
      conditions: conditions.filter((/** @type {string} */ name) => !unmarked.includes(name)),
    },
    invited: fight.round > 0,
    draft: (fight.play && creature.plan) || undefined,
    earlier: creature.lastPlan ?? undefined,
  };
}

/**
 * @param {any} old
 * @param {Participant[]} participants
 */
function declaringFight({ fight, catalogue, options }, participants) {
  /** @type {any[]} */
  const creatures = fight.creatures.filter((/** @type {any} */ each) => !each.left);
  const combatants = participants
    .filter(({ left }) => !left)
    .map((participant, index) => {
      const combatant = combatantFrom(participant);
      return { ...combatant, conditions: [...participant.vitals.conditions, ...creatures[index].conditions] };
    });
  const declarations = creatures.flatMap(({ id, plan }) => (plan ? { combatant: id, ...plan } : []));
  const { seed, round, carry } = fight;
  const request = {
    ruleset: catalogue.ruleset.id,
    seed,
    round,
    carry,
    track: TRACK,
    combatants,
    declarations,
  };
  return fightFrom(request, { options, own: vitalsById(participants) });
}

/**
 * Replays the round's entries, each as an undo. Version 1 told the service of no healing, so 0 hit points
 * start to count only after each creature's have been put right.
 * @param {any} old
 * @param {Participant[]} participants
 */
function playedFight({ fight: { play }, catalogue, options }, participants) {
  /** @type {Api.RoundRequest[]} */
  const requests = [play.request];
  for (const entry of play.entries) requests.push(withEntry(requests[requests.length - 1], entry));
  const fights = requests.map((request) => {
    const combatants = request.combatants.map((each) => ({
      ...each,
      at_zero: /** @type {const} */ ("nothing"),
    }));
    return fightFrom({ ...request, combatants, track: TRACK }, { options, called: true });
  });
  const [first, last] = [fights[0], /** @type {typeof fights[0]} */ (fights.pop())];
  const inPlay = participants.filter(({ id }) => last.request.combatants.some((each) => each.id === id));
  /** @type {Api.Event[]} */
  const corrections = inPlay
    .filter(({ vitals }) => hitPointsFrom(vitals))
    .map((each) => ({
      type: "edit",
      combatant: each.id,
      set: { hp: hitPointsFrom(each.vitals), at_zero: zeroRule(each) },
    }));
  const fight = withRequest(
    { ...last, own: vitalsById(inPlay) },
    { events: [...last.request.events, ...corrections] },
  );

  const passed = last.request.events
    .slice(play.answered)
    .flatMap(({ after }) => after ?? [])
    .pop();
  const reached = play.gm.order.findIndex((/** @type {Api.Step} */ step) => step.id === passed);
  const order = play.gm.order.map((/** @type {Api.Step} */ step, /** @type {number} */ index) =>
    index <= reached && step.status === "pending" ? { ...step, status: "done" } : step,
  );
  const secrecy = Object.fromEntries(inPlay.map((each) => [each.id, secrecyOf(each)]));
  return {
    fight,
    past: [{ ...first, called: false }, ...fights].map((each) => ({ fight: each })),
    known: {
      ruleset: catalogue.ruleset,
      request: { events: [], ...requests[play.answered] },
      answer: { ...play.gm, order, players: play.players, secrecy },
      unsent: "more",
    },
  };
}

/**
 * @param {Api.RoundRequest} request
 * @param {any} entry
 */
function withEntry(request, entry) {
  if (entry.event) return withEvent(request, entry.event);
  if (entry.change) return withChange(request, entry.change, entry.actions);
  return withJoin(request, { combatant: entry.join, declaration: entry.declaration });
}

/**
 * @param {Participant[]} participants
 * @returns {Record<string, Vitals>}
 */
function vitalsById(participants) {
  return Object.fromEntries(participants.map(({ id, vitals }) => [id, vitals]));
}
