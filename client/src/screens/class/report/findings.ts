// How a report is read: its orders, each board's outcome, and what to practise.

import type { BoardOutcome, Report, ReportLine, ReportWord } from "../../../protocol";

export interface Word extends ReportWord {
  /** Its place among a player's boards. */
  column: number;
}

/** A word that this share of a class failed is worth practising, however many others were harder. */
const OFTEN_FAILED = 0.25;

export type Order = "struggling" | "best" | "name";

export function inOrder({ players, trouble = [] }: Report, order: Order) {
  const orders: Record<Order, (a: ReportLine, b: ReportLine) => number> = {
    struggling: (a, b) => trouble.indexOf(a.player) - trouble.indexOf(b.player),
    best: (a, b) => a.place - b.place,
    name: (a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }),
  };
  return [...players].sort(orders[order]);
}

/** Those that nobody has played yet come last. */
export function hardestFirst({ words, hardest }: Report): Word[] {
  const rank = ({ round }: Word) => (hardest.includes(round) ? hardest.indexOf(round) : hardest.length);
  return words.map((word, column) => ({ ...word, column })).sort((a, b) => rank(a) - rank(b));
}

/** What became of a word for one player. `misses` is missing where they say nothing. */
export interface Mark {
  outcome: BoardOutcome;
  misses?: number;
  /** A board that its player came late to is in no total. */
  isLate?: boolean;
}

export function markOf({ boards, outcomes }: ReportLine, { column }: Word): Mark {
  const outcome = outcomes?.[column] ?? "absent";
  const board = boards[column];
  if (!board || ["playing", "absent", "not_reached"].includes(outcome)) return { outcome };
  return { outcome, misses: board.misses, isLate: board.unranked };
}

/** The harder half of the words that gave any trouble, and any other that was often failed. */
export function toPractise(report: Report) {
  return hardestFirst(report)
    .filter(({ played, solved, misses }) => solved < played || misses > 0)
    .filter(({ played, solved }, index, { length }) => index < length / 2 || 1 - solved / played >= OFTEN_FAILED)
    .map(({ secret, hint }) => ({ secret, hint }));
}
