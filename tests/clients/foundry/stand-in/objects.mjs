const isPlain = (value) => value !== null && typeof value === "object" && !Array.isArray(value);
export const overTheWire = (value) => (value === undefined ? value : JSON.parse(JSON.stringify(value)));

/** As Foundry stores an update: objects merge, and arrays replace. */
export function merge(target, changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (key.includes(".")) throw new Error(`Foundry would read the key "${key}" as a path.`);
    target[key] = isPlain(value) ? merge(isPlain(target[key]) ? target[key] : {}, value) : value;
  }
  return target;
}

/** Using anything that the stand-in lacks is an error, not `undefined`. */
export function strict(name, object) {
  return new Proxy(object, {
    get(target, key, receiver) {
      const isProbe = typeof key === "symbol" || ["then", "toJSON"].includes(key);
      if (!(key in target) && !isProbe) throw new Error(`The stand-in has no ${name}.${key}.`);
      return Reflect.get(target, key, receiver);
    },
  });
}

/** Foundry's Map, which iterates over its values. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }
  get contents() {
    return [...this.values()];
  }
  filter(test) {
    return this.contents.filter((value) => test(value));
  }
  find(test) {
    return this.contents.find((value) => test(value));
  }
  some(test) {
    return this.contents.some((value) => test(value));
  }
  map(change) {
    return this.contents.map((value) => change(value));
  }
}
