// The lists that this browser keeps for another day, the last used first.

import { load, save } from "../../saved.js";
import { picked } from "./list.js";

/** @import { List } from "./list.js" */

/** A year's vocabulary. Of a longer list, the picked entries are kept first. */
const MAX_KEPT_ENTRIES = 1000;
/** Well under half of what a browser stores for a site, so that there is always room for the seats. */
const MAX_KEPT_CHARACTERS = 1_000_000;

export function keptLists() {
  return load("lists") ?? [];
}

/**
 * Keeps a list in place of its older self, or of the same list brought again.
 * @param {List} list
 */
export function keep(list) {
  const { id, name, game, language } = list;
  if (!id || list.entries.length === 0) return;
  const entries =
    list.entries.length > MAX_KEPT_ENTRIES
      ? [...picked(list), ...list.entries.filter(({ off }) => off)].slice(0, MAX_KEPT_ENTRIES)
      : list.entries;
  const kept = { id, name, game, language, entries };
  const words = contentOf(kept);
  const others = keptLists().filter((other) => other.id !== id && (other.name !== name || contentOf(other) !== words));
  let size = 0;
  save(
    "lists",
    [kept, ...others].filter((each) => (size += JSON.stringify(each).length) <= MAX_KEPT_CHARACTERS),
  );
}

/** @param {List} list */
export function discard({ id }) {
  save(
    "lists",
    keptLists().filter((list) => list.id !== id),
  );
}

/** @param {List} list */
function contentOf({ entries }) {
  return entries
    .map(({ secret, hint }) => `${secret}\t${hint ?? ""}`)
    .sort()
    .join("\n");
}
