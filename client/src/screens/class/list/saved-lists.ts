// The lists that this browser keeps for another day, the last used first.

import { type SavedList, load, save } from "../../../saved";
import { picked, unpicked } from "./list";

/** A year's vocabulary. Of a longer list, the picked entries are kept first. */
const MAX_KEPT_ENTRIES = 1000;
/** Well under half of what a browser stores for a site, so that there is always room for the seats. */
const MAX_KEPT_CHARACTERS = 1_000_000;

export function keptLists() {
  return load("lists") ?? [];
}

/** Keeps a list in place of its older self, or of the same list brought again. */
export function keep(list: SavedList) {
  const { id, name, game, language } = list;
  if (!id || list.entries.length === 0) return;
  const isLong = list.entries.length > MAX_KEPT_ENTRIES;
  const entries = isLong ? [...picked(list), ...unpicked(list)].slice(0, MAX_KEPT_ENTRIES) : list.entries;
  const kept = { id, name, game, language, entries };
  const words = contentOf(kept);
  const others = keptLists().filter((other) => other.id !== id && (other.name !== name || contentOf(other) !== words));
  let size = 0;
  const fitting = [kept, ...others].filter((each) => (size += JSON.stringify(each).length) <= MAX_KEPT_CHARACTERS);
  save("lists", fitting);
}

export function discard({ id }: SavedList) {
  const others = keptLists().filter((list) => list.id !== id);
  save("lists", others);
}

function contentOf({ entries }: SavedList) {
  const lines = entries.map(({ secret, hint }) => `${secret}\t${hint ?? ""}`);
  return lines.sort().join("\n");
}
