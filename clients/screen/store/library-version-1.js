// The library's version 1 found everything by its name. This gives each entry an id.

/** @import { Library, Sheet } from "./library-format.js" */
import { fits, present } from "../../js/objects.js";
import { numbered } from "../names.js";
import { useOf } from "./uses.js";

/**
 * The ids are made from the names, so two tabs that read one library agree on them.
 * @param {Omit<Library, "deleted">} old
 * @returns {Library}
 */
export function fromVersion1(old) {
  const monsters = withIds("monster", old.monsters).map(withUses);
  const byName = new Map(monsters.map(({ id, name }) => [name.toLowerCase(), id]));
  return {
    party: withIds("player", old.party).map(withUses),
    monsters,
    encounters: withIds("encounter", old.encounters).map((encounter) => ({
      ...encounter,
      monsters: encounter.monsters.map((each) =>
        present({ ...each, sheet: byName.get(each.name.toLowerCase()) }),
      ),
    })),
    fights: withIds("fight", old.fights),
    deleted: [],
  };
}

/**
 * @template {{name: string}} Entry
 * @param {string} kind
 * @param {Entry[]} shelf
 */
function withIds(kind, shelf) {
  const taken = new Set();
  return shelf.map((entry) => {
    const id = numbered(`${kind}:${entry.name.toLowerCase()}`, (each) => taken.has(each));
    taken.add(id);
    return { ...entry, id };
  });
}

/**
 * Gives an ability that was typed with a recharge the use that counts it.
 * @param {Sheet} sheet
 * @returns {Sheet}
 */
function withUses(sheet) {
  const { features = [], uses = [] } = sheet.combatant;
  const missing = [features]
    .flat()
    .filter((feature) => fits(feature, { name: "string" }))
    .flatMap((feature) => useOf(feature) ?? [])
    .filter(({ name }) => !uses.some((use) => use.name.toLowerCase() === name.toLowerCase()));
  return missing.length
    ? { ...sheet, combatant: { ...sheet.combatant, uses: [...uses, ...missing] } }
    : sheet;
}
