// The lists that this browser keeps for another day, the last used first.

import { type SavedList, load, save } from "../../../saved";

/** A year's vocabulary. Of a longer list, the entries that were picked or corrected are kept first. */
const MAX_KEPT_ENTRIES = 1000;
/** Well under half of what a browser stores for a site, so that there is always room for the seats. */
const MAX_KEPT_CHARACTERS = 1_000_000;

export function keptLists() {
  return load("lists") ?? [];
}

/** Keeps a list in place of its older self, or of the same list brought again. */
export function keep(list: SavedList) {
  const { id, name, game, language, rules = twinOf(list)?.rules } = list;
  if (!id || list.entries.length === 0) return;
  const kept = { id, name, game, language, rules, entries: worthKeeping(list) };
  const others = keptLists().filter((other) => other.id !== id && !areTwins(other, kept));
  save("lists", fitting([kept, ...others]));
}

/** The first of these lists, as many as there is room for. */
export function fitting(lists: SavedList[]) {
  let size = 0;
  return lists.filter((each) => (size += JSON.stringify(each).length) <= MAX_KEPT_CHARACTERS);
}

/** The kept list with this one's name and words. */
export function twinOf(list: SavedList) {
  return keptLists().find((other) => areTwins(other, list));
}

function areTwins(a: SavedList, b: SavedList) {
  return a.name === b.name && a.entries.length === b.entries.length && contentOf(a) === contentOf(b);
}

function worthKeeping({ entries }: SavedList) {
  if (entries.length <= MAX_KEPT_ENTRIES) return entries;
  const first = entries.filter(({ off, was }) => !off || was);
  return [...first, ...entries.filter(({ off, was }) => off && !was)].slice(0, MAX_KEPT_ENTRIES);
}

export function discard({ id }: SavedList) {
  const others = keptLists().filter((list) => list.id !== id);
  save("lists", others);
}

function contentOf({ entries }: SavedList) {
  const lines = entries.map(({ secret, hint }) => `${secret}\t${hint ?? ""}`);
  return lines.sort().join("\n");
}
