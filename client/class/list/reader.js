// Has the server read a file or a text as a list, and says in the page's language what it could not.

import { call, failureOf, jsonOf } from "../http.js";
import { c } from "../text/phrases.js";
import { pickIfFew } from "./list.js";

/** @import { Language } from "../../protocol.js" */
/** @import { Entry, List } from "./list.js" */
/** @typedef {{ line: number, text: string, cause: string }} Skipped */
/** @typedef {Record<string, string>} Query The parts of a layout that the person chose. The server guesses the rest. */
/**
 * @typedef {object} Reading
 * @property {Blob} source
 * @property {Query} query
 * @property {{ separator?: string, header: number, secret: number, hint?: number, across?: boolean, sheet?: number }} layout
 * @property {{ name?: string, samples: string[] }[]} columns
 * @property {string[]} [sheets]
 * @property {Skipped[]} skipped
 * @property {number} [more_skipped]
 */
/** @typedef {{ problem: string, choices?: { query: string, entries: Entry[] }[] }} Refusal */

/** The server's limit. It may hang up on a larger body before the browser has read why. */
const MAX_BYTES = 4 << 20;

/**
 * A source in which no line is a word is still a reading, since another layout may find some.
 * @param {Blob} source
 * @param {Language} language
 * @param {Query} query
 * @returns {Promise<Pick<List, "entries"> & { reading: Reading } | Refusal>}
 */
export async function read(source, language, query = {}) {
  if (source.size > MAX_BYTES) return { problem: c.unreadable.too_large };
  const answer = await call(`word-list?${new URLSearchParams({ ...query, language })}`, {
    method: "POST",
    body: source,
  });
  const { entries = [], cause, choices, ...rest } = (await jsonOf(answer)) ?? {};
  if (rest.layout)
    return { entries: pickIfFew(entries), reading: { skipped: [], columns: [], ...rest, source, query } };
  return { problem: phraseFor(c.unreadable, cause) ?? failureOf(answer), choices };
}

/**
 * One entry as the server would take it, or why it would not.
 * @param {Entry} entry
 * @param {Language} language
 * @returns {Promise<Entry | Refusal>}
 */
export async function check({ secret, hint }, language) {
  const result = await read(new Blob([JSON.stringify([{ secret, hint }])]), language);
  if ("problem" in result) return result;
  return result.entries[0] ?? { problem: whySkipped(result.reading.skipped[0]?.cause) };
}

/** @param {string | null | undefined} cause */
export function whySkipped(cause) {
  return phraseFor(c.skips, cause) ?? c.skips.other;
}

/**
 * A later server may name a cause that this page does not know.
 * @param {Record<string, string>} phrases
 * @param {string | null | undefined} cause
 */
function phraseFor(phrases, cause) {
  return cause ? phrases[cause] : undefined;
}
