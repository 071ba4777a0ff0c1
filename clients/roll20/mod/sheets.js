// Prefills from Roll20's two D&D sheets. Any attribute may be missing, a number, or formula text.

import { copy, filtered, present } from "../../js/objects.js";
/** @import { SheetLists } from "../service-calls.js" */
/** @import { Edition, Sheet, Stats } from "./state-types.js" */
import { ABILITIES } from "../../js/views/words.js";
import { numberIn, tidy, wordsOf } from "./parsing.js";
import { SIZES, STATS } from "./stats.js";

const PATIENCE = 3000;
const MOST_LISTED = 80;
const SHEET_2024 = "dnd2024byroll20";
const BEACON_SANDBOX = "1.5";
const LONGEST_TEXT = 2000;
const ABILITY_NAMES = Object.entries(ABILITIES).map(([short, name]) => [short, name.toLowerCase()]);
const ACTIVATIONS = {
  npcaction: undefined,
  npcbonusaction: "bonus",
  npcreaction: "reaction",
  "npcaction-l": "legendary",
};

/**
 * @param {Roll20Object | undefined} character
 * @returns {Promise<Sheet>}
 */
export async function readSheet(character) {
  if (!character) return blank("no sheet");
  return is2024(character) ? read2024(character.id) : read2014(character.id);
}

/**
 * The edition of most of the heroes' sheets, since monsters often keep older ones. A fight with no hero's
 * sheet follows the game's.
 * @param {string[]} heroes Their characters' ids.
 * @returns {Edition}
 */
export function editionOfSheets(heroes) {
  const own = heroes.flatMap((id) => getObj("character", id) ?? []);
  const characters = own.length ? own : findObjs({ _type: "character" });
  const newer = characters.filter(is2024).length;
  return newer && newer * 2 >= own.length ? "2024" : "2014";
}

/** @param {Roll20Object} character */
function is2024(character) {
  return character.get("charactersheetname") === SHEET_2024;
}

/**
 * @param {string} source
 * @returns {Sheet}
 */
function blank(source) {
  return { source, npc: false, stats: {}, lists: {} };
}

/**
 * @param {string} id
 * @returns {Promise<Sheet>}
 */
async function read2024(id) {
  const tooLate = new Promise((resolve) => setTimeout(() => resolve(null), PATIENCE));
  /** @param {string} name */
  const item = async (name) => {
    try {
      return typeof getSheetItem === "function"
        ? await Promise.race([getSheetItem(id, name), tooLate])
        : null;
    } catch {
      return null;
    }
  };
  const abilities = ABILITY_NAMES.map(([, name]) => name);
  const names = ["npc", "size", "initiative_bonus", "constitution_save_bonus", ...abilities];
  const [npc, size, ...values] = await Promise.all(names.map(item));
  const numbers = values.map(numberIn);
  // Sandbox 1.0 answers 0 to everything.
  if (!numbers.some(Boolean)) {
    const advice =
      Campaign().sandboxVersion === BEACON_SANDBOX
        ? "enter its statistics with Edit"
        : `choose sandbox ${BEACON_SANDBOX} on the game's Mod Scripts page`;
    return blank(`2024 sheet unreadable: ${advice}`);
  }
  const keys = ["initiative_bonus", "con_save", ...Object.keys(ABILITIES)];
  const stats = plausible(Object.fromEntries(keys.map((key, index) => [key, numbers[index]])));
  return { ...blank("2024 sheet"), npc: isOn(npc), stats: { ...stats, ...present({ size: sizeIn(size) }) } };
}

/**
 * Reads attribute objects only: the sheet's defaults would overrule an SRD monster's own.
 * @param {string} id
 */
function read2014(id) {
  /** @type {Map<string, string>} */
  const attributes = new Map(
    findObjs({ _type: "attribute", _characterid: id }).map((attribute) => [
      String(attribute.get("name")).toLowerCase(),
      tidy(attribute.get("current"), LONGEST_TEXT),
    ]),
  );
  if (!attributes.size) return blank("empty sheet");
  const npc = isOn(attributes.get("npc"));
  const { weapons, features } = npc
    ? npcActions(attributes)
    : { weapons: weaponsOf(attributes), features: [] };
  const all = Object.entries({ weapons, features, spells: spellsOf(attributes, npc) });
  const lists = all
    .filter(([, list]) => list.length)
    .map(([name, list]) => [name, list.slice(0, MOST_LISTED)]);
  const cut = all.filter(([, list]) => list.length > MOST_LISTED).map(([name]) => name);
  return {
    source: cut.length ? `2014 sheet, only the first ${MOST_LISTED} ${cut.join(" and ")}` : "2014 sheet",
    npc,
    stats: stats2014(attributes, npc),
    lists: copy(Object.fromEntries(lists)),
  };
}

/**
 * @param {Map<string, string>} attributes
 * @param {boolean} npc
 * @returns {Stats}
 */
function stats2014(attributes, npc) {
  /** @param {string} name */
  const number = (name) => numberIn(attributes.get(name));
  const castsWith = wordsOf(attributes.get("spellcasting_ability") ?? "");
  const scores = ABILITY_NAMES.map(([short, name]) => {
    const modifier = number(`${name}_mod`);
    return [short, number(name) ?? number(`${name}_base`) ?? (modifier === null ? null : 10 + 2 * modifier)];
  });
  const kept = /k([hl])1$/.exec(attributes.get("initiative_style") ?? "")?.[1];
  const others = {
    size: sizeIn(attributes.get(npc ? "npc_type" : "size")),
    tags: !npc && tidy(attributes.get("class")),
    legendary_actions: npc && Math.max(0, Math.min(Math.floor(number("npc_legendary_actions") ?? 0), 20)),
    roll: kept && (kept === "h" ? "advantage" : "disadvantage"),
    alert: rows(attributes, "traits").some((trait) => /^alert\b/i.test(trait("name"))),
    spellcasting_ability: ABILITY_NAMES.find(([, name]) => castsWith.includes(name))?.[0],
  };
  return {
    ...plausible({
      ...Object.fromEntries(scores),
      initiative_bonus: number("initiative_bonus"),
      con_save: number(npc ? "npc_con_save" : "constitution_save_bonus"),
    }),
    ...filtered(others, (_, value) => Boolean(value)),
  };
}

/** @param {Map<string, string>} attributes */
function weaponsOf(attributes) {
  return rows(attributes, "attack")
    .filter((attack) => attack("atkname") && !attack("spellid") && !attack("spelllevel"))
    .map((attack) => {
      const listed = tidy(
        attributes.get(`repeating_inventory_${attack("itemid").toLowerCase()}_itemproperties`),
      );
      return {
        name: attack("atkname"),
        properties: listed ? [listed] : undefined,
        mode: attack("atkrange").includes("/") ? "ranged" : undefined,
        damage: attack("dmgbase") || undefined,
      };
    });
}

/**
 * @param {Map<string, string>} attributes
 * @returns {Required<Pick<SheetLists, "weapons" | "features">>}
 */
function npcActions(attributes) {
  const actions = Object.entries(ACTIVATIONS).flatMap(([section, activation]) =>
    rows(attributes, section)
      .filter((field) => field("name"))
      .map((field) => ({ field, name: field("name"), activation })),
  );
  const attacks = actions.filter(({ field }) => isOn(field("attack_flag")));
  const weapons = attacks.map(({ field, ...common }) => {
    const isRanged = /ranged/i.test(field("attack_type"));
    const feet = /\b\d\d?\b/.exec(field("attack_range"))?.[0];
    return {
      ...common,
      mode: /** @type {"ranged" | "melee"} */ (isRanged ? "ranged" : "melee"),
      reach: isRanged || !feet ? undefined : Number(feet),
      damage: field("attack_damage") || undefined,
    };
  });
  // The service reads the prose of these two only, and every word sent costs room in chat.
  const features = actions
    .filter((action) => !attacks.includes(action))
    .map(({ field, ...common }) => ({
      ...common,
      text:
        (/^(multiattack|spellcasting)/i.test(common.name) && field("description", LONGEST_TEXT)) || undefined,
    }));
  return { weapons, features };
}

/**
 * Its cantrips, and its prepared and innate spells. Monsters, and casters who know their spells, tick none.
 * @param {Map<string, string>} attributes
 * @param {boolean} npc
 */
function spellsOf(attributes, npc) {
  const listed = ["cantrip", 1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((section, level) =>
    rows(attributes, `spell-${section}`)
      .filter((field) => field("spellname"))
      .map((field) => ({ field, level })),
  );
  const prepares = !npc && listed.some(({ field, level }) => level && isOn(field("spellprepared")));
  return listed
    .filter(({ field, level }) => !prepares || !level || isOn(field("spellprepared")) || field("innate"))
    .map(({ field, level }) => ({
      name: field("spellname"),
      level,
      activation: field("spellcastingtime") || undefined,
    }));
}

/** @param {unknown} text Such as "Huge aberration, unaligned". */
function sizeIn(text) {
  return SIZES.find((size) => wordsOf(String(text))[0] === size);
}

/**
 * A reader of fields for each row of a repeating section.
 * @param {Map<string, string>} attributes
 * @param {string} section
 */
function rows(attributes, section) {
  const prefix = `repeating_${section}_`;
  const ids = [...attributes.keys()]
    .filter((name) => name.startsWith(prefix))
    .map((name) => name.slice(prefix.length).split("_")[0]);
  return [...new Set(ids)].map(
    (id) =>
      (/** @type {string} */ field, /** @type {number=} */ longest = undefined) =>
        tidy(attributes.get(`${prefix}${id}_${field}`), longest),
  );
}

/**
 * Drops what is out of range, and the hundredths that break ties.
 * @param {Record<string, number | null>} numbers
 */
function plausible(numbers) {
  return Object.fromEntries(
    Object.entries(numbers).flatMap(([name, number]) => {
      const { min, max } = STATS[name];
      return number !== null && number >= Number(min) && number <= Number(max)
        ? [[name, Math.floor(number)]]
        : [];
    }),
  );
}

/** @param {unknown} flag */
function isOn(flag) {
  return ["1", "on", "true"].includes(String(flag));
}
