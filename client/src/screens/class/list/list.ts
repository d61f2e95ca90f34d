// A list that is being got ready: picking its entries, drawing them by lot and shuffling them.

import { type List, readList } from "../../../net/lists";
import type { Rules } from "../../../protocol";
import { codeForm, randomCode } from "../../../rules/codes";
import type { ListEntry } from "../../../saved";
import { c } from "../text";
import { withWarnings } from "./warnings";

/** What a room's list holds. */
export const MAX_LIST = 100;
/** About a quarter of an hour of play. */
export const SHORT_LIST = 10;

export function picked({ entries }: List) {
  return entries.filter(({ off }) => !off);
}

function unpicked({ entries }: List) {
  return entries.filter(({ off }) => off);
}

/** Has the server read a file or a text. If a room cannot hold it all, nothing is picked, for the person to choose. */
export async function read(...request: Parameters<typeof readList>) {
  const result = await readList(...request);
  if ("failure" in result) return result;
  const { sheet } = result.reading.layout;
  const off = result.entries.length > MAX_LIST || undefined;
  const { entries, reading } = withWarnings(result);
  return { entries: entries.map((entry) => ({ ...entry, sheet, off })), reading };
}

/** The first word to be played that needs the Ñ key, which only a room in Spanish has. */
export function wordWithEnye(list: List) {
  return picked(list).find(({ secret }) => /ñ/i.test(secret.normalize()))?.secret;
}

/** Picks some at random, and puts them first. */
export function draw(entries: ListEntry[], count: number) {
  return shuffled(entries).map((entry, index) => ({ ...entry, off: index >= count }));
}

/** Puts the picked entries first, in a new order. */
export function shuffle(list: List) {
  return [...shuffled(picked(list)), ...unpicked(list)];
}

/** Different codes, or all that there are if the rules allow few. `count` of them are picked. */
export function randomCodes(rules: Rules, count: number) {
  const codes = new Set(Array.from({ length: MAX_LIST * 20 }, () => randomCode(codeForm(rules))));
  const entries = [...codes].slice(0, MAX_LIST).map((secret) => ({ secret }));
  return draw(entries, count);
}

export function codeList(rules: Rules): List {
  return { name: c.randomCodes, game: "toros_vacas", entries: randomCodes(rules, SHORT_LIST) };
}

function shuffled(entries: ListEntry[]) {
  const keyed = entries.map((entry) => ({ entry, key: Math.random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ entry }) => entry);
}
