// What in a list should be looked at twice. A warning about an entry is kept with it until it is corrected or passed.

import type { List, Read } from "../../../net/lists";
import type { ListEntry, Warning } from "../../../saved";

/** It depends on what is ticked and added, so the page works it out each time. */
export const DUPLICATE: Warning = { cause: "duplicate", message: "" };
/** The server names no more of one cause. */
const MAX_OF_A_CAUSE = 20;

export interface Doubt extends Warning {
  /** The words that it is about, if any. */
  entries: ListEntry[];
  line?: number;
  mayBeMore?: boolean;
}

/** Hands each warning to the entry of its line. Those about the whole list, or about a heading, stay in the reading. */
export function withWarnings({ entries, reading }: Read): Read {
  const owned = new Map<ListEntry, Warning[]>();
  const warnings = reading.warnings.filter(({ line, cause, message }) => {
    if (cause === DUPLICATE.cause) return false;
    const onLine = line === undefined ? [] : entries.filter((entry) => entry.line === line);
    const owner = onLine.find(({ secret }) => message.includes(`\`${secret}\``)) ?? onLine[0];
    if (owner) owned.set(owner, [...(owned.get(owner) ?? []), { cause, message }]);
    return !owner;
  });
  return {
    entries: entries.map((entry) => (owned.has(entry) ? { ...entry, warnings: owned.get(entry) } : entry)),
    reading: { ...reading, warnings },
  };
}

/** The entries that have warnings now. Unticking one settles them, unless the list is still to be picked from. */
export function warningsIn({ entries }: List, limit: number) {
  const seen = new Set<string>();
  const found = new Map<ListEntry, Warning[]>();
  for (const entry of entries) {
    const warnings = entry.off && entries.length <= limit ? [] : (entry.warnings ?? []);
    const word = entry.off ? "" : entry.secret.toLowerCase();
    const all = word && seen.has(word) ? [...warnings, DUPLICATE] : warnings;
    seen.add(word);
    if (all.length > 0) found.set(entry, all);
  }
  return found;
}

/** All that there is to check: first about the list, and then about its entries, cause by cause. */
export function doubtsIn({ reading }: List, warned: Map<ListEntry, Warning[]>): Doubt[] {
  const byCause = new Map<string, Doubt>();
  for (const [entry, warnings] of warned) {
    for (const warning of warnings) {
      const entries = [...(byCause.get(warning.cause)?.entries ?? []), entry];
      const mayBeMore = warning !== DUPLICATE && entries.length >= MAX_OF_A_CAUSE;
      byCause.set(warning.cause, { ...warning, entries, mayBeMore });
    }
  }
  return [...(reading?.warnings ?? []).map((warning) => ({ ...warning, entries: [] })), ...byCause.values()];
}
