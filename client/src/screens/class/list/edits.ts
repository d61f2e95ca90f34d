// What a person has done to a list, and carrying it over when its file is read with other columns.

import type { List, Read, Skipped } from "../../../net/lists";
import type { ListEntry } from "../../../saved";

const PARTS = ["secret", "hint"] as const;

/** An entry with the texts that were typed for it. */
export function edited(entry: ListEntry, typed: ListEntry): ListEntry {
  const changed = PARTS.filter((part) => textOf(typed, part) !== textOf(entry, part));
  const was = { ...Object.fromEntries(changed.map((part) => [part, textOf(entry, part)])), ...entry.was };
  return { ...entry, secret: typed.secret, hint: typed.hint, warnings: typed.warnings, was };
}

export function entryOf({ line, secret = "", hint }: Skipped, sheet?: number): ListEntry {
  return { line, sheet, secret, hint };
}

/** A new reading of a list's file, with the list's corrections, added words, ticks and order. */
export function withEditsOf(list: List, { entries: fresh, reading }: Read): Read {
  const earlier = [...list.entries, ...(list.reading?.setAside ?? [])];
  const unmatched = new Set(earlier);
  const earlierOf = matcher(earlier, fresh);
  // A list too long for a room starts with no ticks, which was nobody's choice.
  const hasTicks = list.entries.some(({ off }) => !off);
  const origins = new Map<ListEntry, ListEntry>();

  function inherit(entry: ListEntry, old: ListEntry) {
    const heir = { ...entry, off: hasTicks ? old.off : entry.off };
    unmatched.delete(old);
    origins.set(heir, old);
    return heir;
  }

  const entries = fresh.map((entry) => {
    const old = earlierOf(entry);
    return old && unmatched.has(old) ? inherit(corrected(entry, old), old) : entry;
  });
  const skipped = reading.skipped.filter((row) => {
    const entry = entryOf(row, reading.layout.sheet);
    const old = earlierOf(entry);
    if (!old?.was || !unmatched.has(old)) return true;
    const mended = corrected(entry, old);
    const isMended = mended.was?.[row.cause === "hint_too_long" ? "hint" : "secret"] !== undefined;
    entries.push(inherit(isMended ? mended : old, old));
    return false;
  });
  for (const old of unmatched) if (old.was) entries.push(inherit(old, old));

  const places = new Map(earlier.map((entry, index) => [entry, index]));
  const placeOf = (entry: ListEntry) => places.get(origins.get(entry) ?? entry) ?? earlier.length;
  entries.sort(isInFileOrder(list) ? byLine : (a, b) => placeOf(a) - placeOf(b));
  return { entries, reading: { ...reading, skipped, setAside: [...unmatched] } };
}

/** Finds the earlier entry of a line. Where a line has several, its text tells them apart. */
function matcher(earlier: ListEntry[], fresh: ListEntry[]) {
  const [before, after] = [byRow(earlier), byRow(fresh)];
  const byText = new Map(earlier.map((old) => [`${rowOf(old)} ${old.was?.secret ?? old.secret}`, old]));
  return (entry: ListEntry) => {
    const row = rowOf(entry);
    const isAlone = before.get(row)?.length === 1 && (after.get(row)?.length ?? 1) === 1;
    return isAlone ? before.get(row)?.[0] : byText.get(`${row} ${entry.secret}`);
  };
}

/** A correction follows its cell, from word to hint or back. If that cell is no longer read, it stays where it was typed. */
function corrected(fresh: ListEntry, old: ListEntry): ListEntry {
  const { was } = old;
  const isSame = (entry: ListEntry) => PARTS.every((part) => textOf(entry, part) === textOf(old, part));
  if (!was) return isSame(fresh) && old.warnings?.length === 0 ? old : fresh;
  const next = { ...fresh, warnings: undefined, was: {} as typeof was };
  for (const part of PARTS) {
    const original = was[part];
    if (original === undefined) continue;
    const place = [part, ...PARTS].find((each) => original && fresh[each] === original) ?? part;
    if (place in next.was) return old;
    next[place] = textOf(old, part);
    next.was[place] = original;
  }
  return next.secret && !isSame(next) ? next : old;
}

function textOf(entry: ListEntry, part: (typeof PARTS)[number]) {
  return entry[part] ?? "";
}

function rowOf({ sheet = 0, line }: ListEntry) {
  return `${sheet}:${line}`;
}

function byRow(entries: ListEntry[]) {
  const rows = new Map<string, ListEntry[]>();
  for (const entry of entries) {
    const row = rows.get(rowOf(entry)) ?? [];
    row.push(entry);
    rows.set(rowOf(entry), row);
  }
  return rows;
}

/** Added words have no line, and go last. */
function byLine({ line: a = Number.MAX_VALUE }: ListEntry, { line: b = Number.MAX_VALUE }: ListEntry) {
  return a - b;
}

function isInFileOrder({ entries }: List) {
  return entries.every((entry, index) => byLine(entries[index - 1] ?? entry, entry) <= 0);
}
