// The phrases of the language that the player has chosen. No other language is loaded.

/** @import { Failure } from "../net/socket.js" */
/** @import { Language } from "../protocol.js" */

/** @type {Awaited<ReturnType<typeof loadPhrases>>} */
export let t;

/**
 * Each fetches its phrases, and resolves to the step that puts them in use.
 * @type {((language: Language) => Promise<() => void>)[]}
 */
const books = [];

/**
 * Has a set of phrases follow the language, from the next `setLanguage` on.
 * @template T
 * @param {(language: Language) => Promise<T>} load
 * @param {(phrases: T) => void} use
 */
export function addPhrases(load, use) {
  books.push((language) => load(language).then((phrases) => () => use(phrases)));
}

/**
 * Changes all the phrases at once, or none if some cannot be fetched.
 * @param {Language} language
 */
export async function setLanguage(language) {
  for (const use of await Promise.all(books.map((book) => book(language)))) use();
}

/** @param {Language} language */
export async function loadPhrases(language) {
  const [{ home }, { room }] = await (language === "es"
    ? Promise.all([import("./es/home.js"), import("./es/room.js")])
    : Promise.all([import("./en/home.js"), import("./en/room.js")]));
  return { ...home, ...room };
}

addPhrases(loadPhrases, (phrases) => (t = phrases));

/**
 * A later server may send a code that this client does not know.
 * @param {Failure} code
 * @param {number | null} [retryInMs]
 */
export function explain(code, retryInMs) {
  if (retryInMs) return t.retryIn(Math.ceil(retryInMs / 1000));
  return t.errors[code] ?? t.errors.bad_request;
}
