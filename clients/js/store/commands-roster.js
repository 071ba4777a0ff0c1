// Commands that change who is in the fight, before the round is called or in the middle of it.

/** @import * as Api from "../types.js" */
/** @import { Context } from "./commands.js" */
/** @import { Declaration, FightState } from "./state.js" */
import { withJoin } from "../api/requests.js";
import { filtered, isSame, only, present, without } from "../objects.js";
import { condition, intoNextRound, recorded } from "./commands-playing.js";
import { combatantOf, combatantsOf, withRequest } from "./state.js";

/** @typedef {{[Field in keyof Api.EditEvent["set"]]?: Api.EditEvent["set"][Field] | null}} Edit */

// These change no step, and a secret must cover what has already happened.
const FOR_THE_WHOLE_ROUND = ["name", "secret"];
// The service works these out from events, so even while declaring a change to one is an event.
const KEPT_BY_THE_SERVICE = ["hp", "conditions", "uses"];
// A sheet that leaves these out leaves them to the fight.
const NOT_ON_EVERY_SHEET = ["hp", "uses", "exhaustion", "turns", "seat", "began_hidden"];
// A name has at most 200 characters. This leaves room for a number.
const LONGEST_STEM = 180;

/**
 * One that has left this round comes back as it was.
 * @param {FightState} before
 * @param {{combatants: Api.Combatant[], declaration?: Declaration, band?: string}} command
 * @returns {FightState}
 */
export function add(before, { combatants: added, declaration, band }) {
  const leaves = before.request.events.filter(
    (event) => event.type === "leave" && added.some(({ id }) => id === event.combatant),
  );
  const fight = withRequest(before, {
    events: before.request.events.filter((event) => !leaves.includes(event)),
  });
  const combatants = added
    .filter(({ id }) => !leaves.some((event) => "combatant" in event && event.combatant === id))
    .map((each) => (fight.own.kindsOnly && each.kind !== "player" ? showingKindsOnly(each, true) : each));
  const ids = combatants.map(({ id }) => id);
  const earlier = fight.bands.find(({ name }) => name === band)?.ids ?? [];
  const others = fight.bands.filter(({ name }) => name !== band);
  const listed = {
    ...fight,
    bands: band === undefined ? fight.bands : [...others, { name: band, ids: [...earlier, ...ids] }],
    usedIds: [...new Set([...fight.usedIds, ...ids])],
  };
  if (fight.called) {
    /** @type {Api.RoundRequest} */
    let request = fight.request;
    for (const combatant of combatants) request = withJoin(request, { combatant, declaration });
    return withRequest(listed, request);
  }
  const declared = declaration ? ids.map((combatant) => ({ combatant, ...declaration })) : [];
  return withRequest(listed, {
    combatants: [...fight.request.combatants, ...combatants],
    declarations: [...fight.request.declarations, ...declared],
  });
}

/**
 * Shows the players only the kind of each monster's action, or stops doing so. It holds for newcomers too.
 * @param {FightState} fight
 * @param {{on: boolean}} command
 * @returns {FightState}
 */
export function kindsOnly(fight, { on }) {
  const combatants = fight.request.combatants.map((each) =>
    each.kind === "player" ? each : showingKindsOnly(each, on),
  );
  return withRequest({ ...fight, own: { ...fight.own, kindsOnly: on } }, { combatants });
}

/**
 * @param {Api.Combatant} combatant
 * @param {boolean} on
 * @returns {Api.Combatant}
 */
function showingKindsOnly(combatant, on) {
  const others = (combatant.secret ?? []).filter((each) => each !== "details");
  return { ...combatant, secret: on ? [...others, "details"] : others };
}

/**
 * Adds copies of a creature, numbered on from their namesakes in the fight.
 * @param {FightState} fight
 * @param {{combatant: Partial<Api.Combatant>, count?: number, shareDice?: boolean, declaration?: Declaration, origin?: string}} command
 */
export function recruit(fight, { combatant, count = 1, shareDice = true, declaration, origin }) {
  const here = combatantsOf(fight);
  const stem = (combatant.name ?? combatant.monster ?? "Creature").slice(0, LONGEST_STEM);
  const names = here.map(({ id, name }) => name ?? id);
  const highest = Math.max(0, ...names.map((name) => numberAfter(stem, name)));
  // Sides and groups own dice too, so no id may be one of theirs.
  const owners = [...fight.request.combatants, combatant].flatMap(({ side, group }) => [side, group]);
  const bands = fight.bands.map(({ name }) => name);
  const taken = new Set(["party", "monsters", ...owners, ...fight.usedIds, ...bands]);
  /** @param {string} wanted */
  const unused = (wanted) => {
    let id = wanted;
    for (let number = 2; taken.has(id); number++) id = `${wanted} (${number})`;
    taken.add(id);
    return id;
  };
  const band = count > 1 ? unused(`${stem} group`) : undefined;
  const group = band && shareDice ? band : combatant.group;
  const combatants = Array.from({ length: count }, (_, index) => {
    const name = count > 1 || highest ? `${stem} ${highest + index + 1}` : stem;
    return present({ ...combatant, id: unused(name), name, group });
  });
  const origins = { ...fight.origins, ...Object.fromEntries(combatants.map(({ id }) => [id, origin])) };
  return add(origin ? { ...fight, origins } : fight, { combatants, declaration, band });
}

/**
 * @param {FightState} fight
 * @param {{ids: string[], set: Edit}} command A null clears its field.
 */
export function edit(fight, { ids, set }) {
  const byEvent = filtered(set, (field, value) => {
    if (value === undefined || FOR_THE_WHOLE_ROUND.includes(field)) return false;
    return fight.called || (value !== null && KEPT_BY_THE_SERVICE.includes(field));
  });
  const direct = filtered(set, (field, value) => value !== undefined && !(field in byEvent));
  // Hiding or revealing a creature in mid-round must not reorder the round.
  /** @param {Api.Combatant} combatant */
  const asItBegan = ({ secret }) =>
    fight.called && "secret" in direct && { began_hidden: Boolean(secret?.includes("all")) };
  const combatants = fight.request.combatants.map((combatant) =>
    ids.includes(combatant.id)
      ? /** @type {Api.Combatant} */ (present({ ...asItBegan(combatant), ...combatant, ...direct }))
      : combatant,
  );
  const events = ids.flatMap((id) => {
    /** @type {Record<string, unknown>} */
    const before = combatantOf(fight, id) ?? {};
    const fields = Object.entries(byEvent).map(([field, value]) => [field, value ?? blank(before[field])]);
    const changes = present(Object.fromEntries(fields));
    return Object.keys(changes).length ? [{ type: "edit", combatant: id, set: changes }] : [];
  });
  return recorded(withRequest(fight, { combatants }), /** @type {Api.Event[]} */ (events));
}

/**
 * @param {FightState} fight
 * @param {{ids: string[]}} command
 */
export function remove(fight, { ids }) {
  const going = ids.filter((id) => combatantOf(fight, id));
  // Whoever an event names must stay in the request, and leaves by an event.
  const events = JSON.stringify(fight.request.events);
  const named = going.filter((id) => fight.called || events.includes(JSON.stringify(id)));
  const { combatants, declarations } = fight.request;
  const fewer = withRequest(fight, {
    combatants: combatants.filter(({ id }) => !going.includes(id) || named.includes(id)),
    declarations: declarations.filter(({ combatant }) => fight.called || !going.includes(combatant)),
  });
  const bands = fight.bands
    .map((band) => ({ ...band, ids: band.ids.filter((id) => !going.includes(id)) }))
    .filter((band) => band.ids.length);
  return recorded(
    { ...fewer, bands },
    named.map((combatant) => ({ type: "leave", combatant })),
  );
}

/**
 * Names a band's members "Name 1", "Name 2" and so on.
 * @param {FightState} fight
 * @param {{band: string, name: string}} command
 */
export function rename(fight, { band, name }) {
  const ids = fight.bands.find((each) => each.name === band)?.ids ?? [];
  const stem = name.slice(0, LONGEST_STEM);
  const others = combatantsOf(fight).filter(({ id }) => !ids.includes(id));
  const highest = Math.max(0, ...others.map((other) => numberAfter(stem, other.name ?? other.id)));
  return ids.reduce(
    (renamed, id, index) => edit(renamed, { ids: [id], set: { name: `${stem} ${highest + index + 1}` } }),
    fight,
  );
}

/**
 * Takes the combatants as a tabletop's sheets now have them.
 * @param {FightState} fight
 * @param {{combatants: Api.Combatant[], keep?: string[]}} command `keep` lists fields that a sheet may leave to the fight.
 * @param {Context} context
 */
export function sync(fight, { combatants, keep = [] }, context) {
  const gone = combatantsOf(fight).filter(({ id }) => !combatants.some((sheet) => sheet.id === id));
  let synced = remove(fight, { ids: gone.map(({ id }) => id) });
  for (const sheet of combatants) {
    const known = combatantOf(synced, sheet.id);
    const hasLeft = !known && synced.request.combatants.some(({ id }) => id === sheet.id);
    const mustDeclareFirst = fight.called && context.ruleset.needs_declarations;
    if (known) synced = caughtUp(synced, known, { ...only(known, keep), ...sheet }, context);
    else if (!hasLeft && !mustDeclareFirst) synced = add(synced, { combatants: [sheet] });
  }
  return synced;
}

/**
 * The next round, with a tabletop's sheets laid over it if they are given.
 * @param {FightState} fight
 * @param {{combatants?: Api.Combatant[]}} command
 * @param {Context} context
 */
export function nextRound(fight, { combatants }, context) {
  if (!fight.called) return fight;
  const next = intoNextRound(fight, context);
  if (!combatants) return next;
  const synced = combatantsOf(fight).map(
    ({ id, conditions = [] }) => fight.synced.find((each) => each.id === id) ?? { id, conditions },
  );
  return sync({ ...next, synced }, { combatants }, context);
}

/**
 * @param {FightState} fight
 * @param {Api.Combatant} known
 * @param {Api.Combatant} sheet
 * @param {Context} context
 * @returns {FightState}
 */
function caughtUp(fight, known, sheet, context) {
  const { id, conditions = [] } = sheet;
  const whole = { ...only(known, NOT_ON_EVERY_SHEET), ...sheet };
  // Only what changed on the sheet counts, so a surprise that has ended stays over while its marker is left on.
  const before = fight.synced.find((each) => each.id === id)?.conditions ?? known.conditions ?? [];
  const add = conditions.filter((name) => !before.includes(name));
  const remove = before.filter((name) => !conditions.includes(name));
  const isAltered = add.length + remove.length > 0;
  const synced = [...fight.synced.filter((each) => each.id !== id), { id, conditions }];
  const noted = isAltered ? { ...fight, synced } : fight;

  // New hit points may end a condition, and only an event has the service work that out.
  const mayRecover = Boolean(known.conditions?.length) && known.hp?.current !== whole.hp?.current;
  if (
    fight.called ||
    mayRecover ||
    fight.request.events.some((event) => "combatant" in event && event.combatant === id)
  ) {
    const set = without(differences(known, whole), ["conditions", ...(fight.called ? ["initiative"] : [])]);
    const edited = edit(noted, { ids: [id], set });
    return isAltered ? condition(edited, { ids: [id], add, remove }, context) : edited;
  }
  const lasting = (known.conditions ?? []).filter((name) => !remove.includes(name) && !add.includes(name));
  if (sheet.conditions || lasting.length) whole.conditions = [...lasting, ...add];
  if (!Object.keys(differences(known, whole)).length) return noted;
  return withRequest(noted, {
    combatants: fight.request.combatants.map((each) => (each.id === id ? whole : each)),
  });
}

/**
 * The edit that turns one combatant into another.
 * @param {Record<string, unknown>} before
 * @param {Record<string, unknown>} after
 * @returns {Edit}
 */
function differences(before, after) {
  const fields = Object.keys({ ...before, ...after }).filter(
    (field) => !isSame(before[field] ?? blank(after[field]), after[field] ?? blank(before[field])),
  );
  return { ...Object.fromEntries(fields.map((field) => [field, null])), ...only(present(after), fields) };
}

/**
 * What an `edit` event sends to clear a value like this one. A number cannot be cleared.
 * @param {unknown} value
 */
function blank(value) {
  if (Array.isArray(value)) return [];
  if (typeof value === "string") return "";
  return typeof value === "boolean" ? false : undefined;
}

/**
 * 3 for "Goblin 3", 1 for "Goblin", and 0 for any other creature.
 * @param {string} stem
 * @param {string} name
 */
function numberAfter(stem, name) {
  if (name === stem) return 1;
  return name.startsWith(stem) ? Number(/^ (\d{1,6})$/.exec(name.slice(stem.length))?.[1] ?? 0) : 0;
}
