// What is worked out from a report: who needs help, what to practise, and the sheets of its file.

import type { Sheet } from "../../../net/lists";
import type { Report, ReportCell, ReportLine, ReportWord } from "../../../protocol";
import { c } from "../text";

export interface Word extends ReportWord {
  /** Its place among a player's boards. */
  column: number;
}

/** A word that this share of a class failed is worth practising, however many others were harder. */
const OFTEN_FAILED = 0.25;

export const ORDERS = {
  struggling(a, b) {
    const [first, second] = [troubleIn(a.boards), troubleIn(b.boards)];
    return second.failed - first.failed || second.misses - first.misses;
  },
  best: (a, b) => a.place - b.place,
  name: (a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }),
} satisfies Record<string, (a: ReportLine, b: ReportLine) => number>;

/** Those that nobody has played yet come last. */
export function hardestFirst({ words, hardest }: Report): Word[] {
  const rank = ({ round }: Word) => (hardest.includes(round) ? hardest.indexOf(round) : hardest.length);
  return words.map((word, column) => ({ ...word, column })).sort((a, b) => rank(a) - rank(b));
}

/** A board that ended untouched belongs to someone who was away, and says nothing of them or of the word. */
export function outcomeOf({ open, solved, guesses }: ReportCell) {
  if (open) return "open";
  if (solved) return "solved";
  return guesses > 0 ? "failed" : "untouched";
}

/** A cell in a few characters. A board that its player came late to is in no total, and goes in brackets. */
export function markOf(cell: ReportCell) {
  const mark = { open: "…", solved: cell.misses, failed: `✗${cell.misses}`, untouched: "–" }[outcomeOf(cell)];
  return cell.unranked && !cell.open ? `(${mark})` : mark;
}

/** The share of failures and the misses a board, over the boards that were tried. Both are -1 if none was. */
function troubleIn(cells: (ReportCell | null | undefined)[]) {
  const tried = cells.flatMap((cell) => (cell && !cell.open && cell.guesses > 0 ? [cell] : []));
  const mean = (measure: (cell: ReportCell) => number) =>
    tried.length > 0 ? tried.reduce((sum, cell) => sum + measure(cell), 0) / tried.length : -1;
  return { failed: mean(({ solved }) => Number(!solved)), misses: mean(({ misses }) => misses) };
}

/** The harder half of the words that gave any trouble, and any other that was often failed. */
export function toPractise(report: Report) {
  return hardestFirst(report)
    .map((word) => ({ word, ...troubleIn(report.players.map(({ boards }) => boards[word.column])) }))
    .filter(({ failed, misses }) => failed > 0 || misses > 0)
    .filter(({ failed }, index, { length }) => index < length / 2 || failed >= OFTEN_FAILED)
    .map(({ word: { secret, hint } }) => ({ secret, hint }));
}

/** Only a solved board that counts is a number, so a player's row adds up to their misses. */
export function sheetsOf(report: Report): Sheet[] {
  const words = hardestFirst(report);
  const players = [...report.players].sort(ORDERS.name).map(({ name, place, played, solved, misses, boards }) => {
    const cells = words.map(({ column }) => boards[column]).map((cell) => (cell ? markOf(cell) : null));
    return [name, place, played, solved, misses, ...cells];
  });
  const totals = words.map((word) => [word.secret, word.hint ?? null, word.played, word.solved, word.misses]);
  return [
    { name: c.players, rows: [[...c.sheet.players, ...words.map(({ secret }) => secret)], ...players] },
    { name: c.hardestFirst, rows: [c.sheet.words, ...totals] },
    { name: c.key, rows: [c.sheet.key, ...c.marks] },
  ];
}
