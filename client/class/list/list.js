// A list that is being got ready. No entry is ever deleted: one that will not be played is `off`.

import { codeForm, randomCode } from "../../rules/codes.js";

/** @import { Game, Language, Rules } from "../../protocol.js" */
/** @typedef {{ secret: string, hint?: string | null, line?: number, off?: boolean }} Entry */
/**
 * @typedef {object} List
 * @property {string} [id] Its key among the kept lists. One without is not kept.
 * @property {string} name
 * @property {Game} game
 * @property {Language} [language]
 * @property {Entry[]} entries
 * @property {import("./reader.js").Reading} [reading] How it was read, for as long as its file is at hand.
 */

/** What a room's list holds. */
export const MAX_LIST = 100;
/** About a quarter of an hour of play. */
export const SHORT_LIST = 10;

/** @param {List} list */
export function picked({ entries }) {
  return entries.filter(({ off }) => !off);
}

/**
 * All the entries if a room holds them, and otherwise none, for the person to pick or draw.
 * @param {Entry[]} entries
 */
export function pickIfFew(entries) {
  return entries.length > MAX_LIST ? entries.map((entry) => ({ ...entry, off: true })) : entries;
}

/**
 * Picks some at random, and puts them first.
 * @param {Entry[]} entries
 * @param {number} count
 */
export function draw(entries, count) {
  return shuffled(entries).map((entry, index) => ({ ...entry, off: index >= count }));
}

/**
 * Puts the picked entries first, in a new order.
 * @param {List} list
 */
export function shuffle(list) {
  return [...shuffled(picked(list)), ...list.entries.filter(({ off }) => off)];
}

/**
 * Different codes, or all that there are if the rules allow few.
 * @param {Rules} rules
 * @param {number} count How many are picked.
 */
export function randomCodes(rules, count) {
  const codes = new Set(Array.from({ length: MAX_LIST * 20 }, () => randomCode(codeForm(rules))));
  return draw(
    [...codes].slice(0, MAX_LIST).map((secret) => ({ secret })),
    count,
  );
}

/** @param {Entry[]} entries */
function shuffled(entries) {
  const keyed = entries.map((entry) => ({ entry, key: Math.random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ entry }) => entry);
}
