// The adapter: the only file that knows how dnd5e lays out an actor. It reads prepared documents.

/** @import { Action, Combatant as Creature } from "../../js/types.js" */
/** @typedef {any} Sheet An actor, item or activity: dnd5e publishes no types. */
/** @typedef {{shelf: string, label: string, action: Action}} Choice */

/** @type {Record<string, string>} */
const SIZES = { tiny: "tiny", sm: "small", med: "medium", lg: "large", huge: "huge", grg: "gargantuan" };
/** @type {Record<string, string>} */
const PROPERTIES = {
  amm: "ammunition",
  fin: "finesse",
  hvy: "heavy",
  lgt: "light",
  lod: "loading",
  rch: "reach",
  thr: "thrown",
  two: "two_handed",
  ver: "versatile",
};
const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"];
const ITEM_KINDS = ["rod", "staff", "wand", "ring"];
// Reactions and legendary actions have no place in the order, and longer rituals none in a round.
const DECLARABLE = ["action", "bonus", "lair"];
const LONGEST_TEXT = 200;

/** @param {Combatant.Stored} combatant @returns {Creature} */
export function creatureOf(combatant) {
  /** @type {Sheet} */
  const actor = combatant.actor;
  const disposition = combatant.token?.disposition;
  return {
    id: combatant.id,
    name: clipped(combatant.name) || combatant.id,
    kind: isPlayer(combatant) ? "player" : "monster",
    side: isPlayer(combatant) || disposition === 1 ? "party" : disposition === 0 ? "neutrals" : "monsters",
    conditions: conditionsOf(combatant),
    ...(actor?.system.abilities && statisticsOf(actor)),
  };
}

/** At a table with no player accounts, the characters are still the players'. @param {Combatant.Stored} combatant */
export function isPlayer(combatant) {
  return combatant.hasPlayerOwner || String(combatant.actor?.type) === "character";
}

/** @param {Combatant.Stored} combatant @returns {string[]} */
export function conditionsOf(combatant) {
  /** @type {Sheet} */
  const actor = combatant.actor;
  const conditions = new Set(actor?.statuses);
  const hp = actor?.system.attributes?.hp;
  // dnd5e marks nobody by itself at 0 hit points.
  if (hp?.max > 0 && hp.value <= 0) conditions.add(actor.type === "character" ? "unconscious" : "dead");
  if (conditions.has("sleeping")) conditions.add("unconscious");
  if (combatant.isDefeated) conditions.add("dead");
  return [...conditions].sort();
}

/** @param {Sheet} actor @returns {Choice[]} What it can declare from its own sheet. */
export function choicesOf(actor) {
  /** @type {Choice[]} */
  const choices = [...(actor?.items ?? [])].flatMap((/** @type {Sheet} */ item) => {
    const { activity, level } = castOf(item, actor) ?? { activity: usableActivity(item) };
    const activation = activity && activationOf(activity, item);
    if (!DECLARABLE.includes(activation) || item.system.quantity === 0) return [];
    const actions = activation === "lair" ? [{ type: "lair" }] : actionsOf(item, activity, level);
    return actions.map((/** @type {any} */ { way, ...action }) => {
      const label = clipped(way ? game.i18n.format(`ROUNDCALL.Way.${way}`, { name: item.name }) : item.name);
      const shelf = { weapon: "Weapons", spell: "Spells", feat: "Features" }[String(item.type)] ?? "Items";
      return { shelf, label, action: { ...action, label, ...(activation === "bonus" && { bonus: true }) } };
    });
  });
  return choices.filter(({ label }, index) => choices.findIndex((each) => each.label === label) === index);
}

/**
 * @param {Sheet} actor @param {number} dc @param {boolean} inChat
 * @returns {Promise<number | undefined>} Its total, if rolled.
 */
export async function rollSave(actor, dc, inChat) {
  return (await actor?.rollSavingThrow({ ability: "con", target: dc }, {}, { create: inChat }))?.[0]?.total;
}

/** @param {Sheet} actor */
function statisticsOf(actor) {
  const { abilities, attributes, traits } = actor.system;
  /** @param {(ability: Sheet) => unknown} read */
  const table = (read) =>
    Object.fromEntries(
      ABILITIES.map((id) => [id, abilities[id] && read(abilities[id])]).filter(([, n]) =>
        Number.isInteger(n),
      ),
    );
  const mode = attributes.init?.roll?.mode || (actor.flags.dnd5e?.initiativeAdv ? 1 : 0);
  const effect = mode > 0 ? "advantage" : "disadvantage";
  const { hp } = attributes;
  return {
    size: SIZES[traits?.size],
    abilities: table((ability) => ability.value),
    saves: table((ability) => ability.save?.value),
    initiative_bonus: Math.floor(attributes.init?.total ?? 0),
    ...(ABILITIES.includes(attributes.spellcasting) && { spellcasting_ability: attributes.spellcasting }),
    ...(actor.flags.dnd5e?.initiativeAlert && { feats: ["alert"] }),
    ...(mode && { modifiers: [{ source: game.i18n.localize("ROUNDCALL.Sheet"), effect }] }),
    ...(hp?.max > 0 && { hp: { current: Math.min(Math.max(hp.value, 0), hp.max), max: hp.max } }),
  };
}

/** @param {Sheet} item */
function usableActivity(item) {
  const usable = [...(item.system.activities ?? [])].filter((each) =>
    DECLARABLE.includes(activationOf(each, item)),
  );
  return usable.find((activity) => activity.type === "attack") ?? usable[0];
}

/** A spell's own casting time counts, unless the activity overrides it. @param {Sheet} activity @param {Sheet} item */
function activationOf(activity, item) {
  const own = activity.activation;
  return item.type === "spell" && !own?.override ? item.system.activation?.type : own?.type;
}

/**
 * dnd5e keeps a copy of each spell that a feature or an item casts. The copy stands for a feature's
 * spell; an item is declared as itself.
 * @param {Sheet} spell @param {Sheet} actor @returns {{activity?: Sheet, level?: number} | undefined}
 */
function castOf(spell, actor) {
  const [, , itemId, , activityId] = spell.flags.dnd5e?.cachedFor?.split(".") ?? [];
  if (!itemId) return undefined;
  const source = actor.items.get(itemId);
  const activity = source?.type === "feat" ? source.system.activities.get(activityId) : undefined;
  return { activity, level: activity?.spell?.level ?? spell.system.level };
}

/** @param {Sheet} item @param {Sheet} activity @param {number} [level] @returns {object[]} */
function actionsOf(item, activity, level) {
  const { system } = item;
  if (item.type === "spell") {
    const isReady = level !== undefined || isPrepared(item);
    const innate = level !== undefined || ["innate", "atwill"].includes(system.method);
    return isReady ? [{ type: "spell", level: level ?? system.level, ...(innate && { innate }) }] : [];
  }
  if (item.type === "weapon" && activity.type === "attack") return attacksWith(item, activity);
  if (item.type === "weapon" && system.type.value === "natural") return [{ type: "ability" }];
  if (item.type === "feat") return featureActions(item, activity);
  const kind = system.type?.value;
  if (kind === "scroll") {
    const known = activity.spell?.level ?? item.flags.dnd5e?.spellLevel?.value;
    return [{ type: "spell", scroll: true, ...(Number.isInteger(known) && { level: known }) }];
  }
  // A flask of oil or acid is filed as a potion too.
  if (kind === "potion") return [{ type: ["attack", "save"].includes(activity.type) ? "grenade" : "potion" }];
  if (ITEM_KINDS.includes(kind)) return [{ type: "item", item_kind: kind }];
  return system.properties?.has("mgc") ? [{ type: "item" }] : [];
}

/** @param {Sheet} spell */
function isPrepared({ system, actor }) {
  /** @param {Sheet} spell Its `system`. */
  const needsTick = ({ method, level }) => method === "spell" && level > 0;
  if (system.method === "ritual") return false;
  if (!needsTick(system) || system.prepared > 0 || actor.type !== "character") return true;
  // Those who know their spells, as sorcerers do, often tick none. 2 is "always prepared".
  return !actor.items.some(
    (/** @type {Sheet} */ each) => needsTick(each.system) && each.system.prepared === 1,
  );
}

/** @param {Sheet} item @param {Sheet} activity */
function featureActions(item, activity) {
  // Multiattack is only prose here, so its attacks are declared one by one.
  if (item.identifier === "multiattack" || activity.type === "cast") return [];
  if (activity.type === "attack") {
    const ranged = activity.attack?.type?.value === "ranged";
    return [{ type: "attack", weapon: { name: clipped(item.name), natural: true, ranged } }];
  }
  // Nothing marks a breath weapon: it is a save that recharges, or that covers an area.
  const recharges = item.system.uses?.recovery?.some(
    (/** @type {Sheet} */ each) => each.period === "recharge",
  );
  const isSpecial = item.actor.type === "npc" || activity.target?.template?.type;
  return [{ type: recharges || (activity.type === "save" && isSpecial) ? "ability" : "feature" }];
}

/** @param {Sheet} item @param {Sheet} activity */
function attacksWith(item, activity) {
  if (item.identifier === "unarmed-strike")
    return [{ type: "attack", weapon: { name: "unarmed", natural: true } }];
  const { damage, identified, magicalBonus, properties, range, type } = item.system;
  const ranged =
    type.value.endsWith("R") || (activity.attack?.type?.value === "ranged" && !properties.has("thr"));
  // Metric sheets count 1.5 m to the 5-foot square.
  const reach = range.reach && Math.round(range.units === "m" ? range.reach / 0.3 : range.reach);
  const { number, denomination } = damage?.base ?? {};
  const weapon = {
    // The base item, since a rule may name a kind of weapon whatever its owner calls it.
    name: type.baseItem || clipped(item.name),
    properties: [...properties].flatMap((id) => PROPERTIES[id] ?? []),
    natural: type.value === "natural",
    ranged,
    ...(!ranged && { reach: reach || (properties.has("rch") ? 10 : 5) }),
    ...(number && denomination && { damage: `${number}d${denomination}` }),
  };
  const attack = {
    type: "attack",
    weapon,
    // The form and the reasons would show it.
    ...(identified !== false && Number(magicalBonus) > 0 && { magic_bonus: Number(magicalBonus) }),
  };
  return [
    attack,
    ...(properties.has("ver") && !ranged ? [{ ...attack, grip: "two_handed", way: "TwoHanded" }] : []),
    ...(properties.has("thr") && !ranged ? [{ ...attack, mode: "ranged", way: "Thrown" }] : []),
  ];
}

/** By whole characters, to the service's limit. @param {string | null | undefined} text */
function clipped(text) {
  return [...(text ?? "")].slice(0, LONGEST_TEXT).join("");
}
