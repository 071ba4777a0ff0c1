/** A text that nobody else will draw, for a seed or an id. */
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(36)).join("");
}
