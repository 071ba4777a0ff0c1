// Reading the counts and lists of names that the GM types.

/**
 * Reads "goblin ×4", "goblin x4", "4 goblin" and "goblin 4".
 * @param {string} text
 */
export function counted(text) {
  const plain = text.trim();
  const [, first, rest] = plain.match(/^(\d+)\s*(?:[×*]|x\s|\s)\s*(.+)$/i) ?? [];
  if (rest) return { name: rest, count: Number(first) };
  const [, name, last] = plain.match(/^(.+?)\s*(?:[×*]|\sx|\s)\s*(\d+)$/i) ?? [];
  return name ? { name, count: Number(last) } : { name: plain, count: 1 };
}

/**
 * Splits a list at its commas, but not inside brackets or a known name: "Crossbow, light" is one weapon.
 * A known name gets its capitals.
 * @param {string} text
 * @param {string[]} known
 */
export function namesIn(text, known) {
  /** @param {string} name */
  const wordsOf = (name) =>
    String(
      name
        .toLowerCase()
        .match(/\p{L}+/gu)
        ?.sort(),
    );
  const whole = new Set(known.map(wordsOf));
  const spellings = new Map(known.map((name) => [name.toLowerCase(), name]));
  /** @type {string[]} */
  const names = [];
  for (const part of text.match(/(?:\([^()]*\)|[^,;])+/g) ?? []) {
    const joined = `${names.at(-1)}, ${part.trim()}`;
    if (!/\p{L}/u.test(part)) continue;
    if (names.length && whole.has(wordsOf(joined))) names[names.length - 1] = joined;
    else names.push(part.trim());
  }
  return names.map((name) => spellings.get(name.toLowerCase()) ?? name);
}

/**
 * The name, or else the name with the lowest number from 2 that makes it free.
 * @param {string} wanted
 * @param {(name: string) => unknown} isTaken
 * @param {string} [joint] What goes between it and the number.
 */
export function numbered(wanted, isTaken, joint = " ") {
  let name = wanted;
  for (let number = 2; isTaken(name); number++) name = `${wanted}${joint}${number}`;
  return name;
}
