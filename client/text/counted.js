// Phrases that take a number or a name.

/** @typedef {(count: number) => string} Counted */
/** @typedef {(text: string) => string} Named */

/**
 * Makes phrases such as "1 point" and "1,200 points".
 * @param {import("../protocol.js").Language} language
 * @returns {(one: string, many: string) => Counted}
 */
export function counting(language) {
  return (one, many) => (count) => `${count.toLocaleString(language)} ${count === 1 ? one : many}`;
}
