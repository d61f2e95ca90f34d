// What is worked out from a report: who needs help, what to practise, and the sheets of its file.

import { c } from "../text/phrases.js";

/** @import { Report, ReportCell, ReportLine, ReportWord } from "../../protocol.js" */
/** @typedef {ReportWord & { column: number }} Word `column` is its place in a pupil's boards. */

/** A word that this share of a class failed is worth practising, however many others were harder. */
const OFTEN_FAILED = 0.25;

/**
 * The words, hardest first. Those that nobody has played yet come last.
 * @param {Report} report
 * @returns {Word[]}
 */
export function hardestFirst({ words, hardest }) {
  /** @param {Word} word */
  const rank = ({ round }) => (hardest.includes(round) ? hardest.indexOf(round) : hardest.length);
  return words.map((word, column) => ({ ...word, column })).sort((a, b) => rank(a) - rank(b));
}

/**
 * A board that ended untouched belongs to someone who was away, and says nothing of them or of the word.
 * @param {ReportCell} cell
 */
export function outcomeOf({ open, solved, guesses }) {
  return open ? "open" : solved ? "solved" : guesses > 0 ? "failed" : "untouched";
}

/**
 * A cell in a few characters. A board that its pupil came late to is in no total, and goes in brackets.
 * @param {ReportCell} cell
 */
export function markOf(cell) {
  const mark = { open: "…", solved: cell.misses, failed: `✗${cell.misses}`, untouched: "–" }[outcomeOf(cell)];
  return cell.unranked && !cell.open ? `(${mark})` : mark;
}

/**
 * The share of failures and the misses a board, over the boards that were tried. Both are -1 if none was.
 * @param {(ReportCell | null | undefined)[]} cells
 */
function troubleIn(cells) {
  const tried = cells.flatMap((cell) => (cell && !cell.open && cell.guesses > 0 ? [cell] : []));
  /** @param {(cell: ReportCell) => number} measure */
  const mean = (measure) =>
    tried.length > 0 ? tried.reduce((sum, cell) => sum + measure(cell), 0) / tried.length : -1;
  return { failed: mean(({ solved }) => Number(!solved)), misses: mean(({ misses }) => misses) };
}

/**
 * The harder half of the words that gave any trouble, and any other that was often failed.
 * @param {Report} report
 */
export function toPractise(report) {
  return hardestFirst(report)
    .map((word) => ({ word, ...troubleIn(report.players.map(({ boards }) => boards[word.column])) }))
    .filter(({ failed, misses }) => failed > 0 || misses > 0)
    .filter(({ failed }, index, { length }) => index < length / 2 || failed >= OFTEN_FAILED)
    .map(({ word: { secret, hint } }) => ({ secret, hint }));
}

/** @satisfies {Record<string, (a: ReportLine, b: ReportLine) => number>} */
export const ORDERS = {
  struggling(a, b) {
    const [first, second] = [troubleIn(a.boards), troubleIn(b.boards)];
    return second.failed - first.failed || second.misses - first.misses;
  },
  best: (a, b) => a.place - b.place,
  name: (a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }),
};

/**
 * Only a solved board that counts is a number, so a pupil's row adds up to their misses.
 * @param {Report} report
 */
export function sheetsOf(report) {
  const words = hardestFirst(report);
  const pupils = [...report.players].sort(ORDERS.name).map(({ name, place, played, solved, misses, boards }) => {
    const cells = words.map(({ column }) => boards[column]).map((cell) => (cell ? markOf(cell) : null));
    return [name, place, played, solved, misses, ...cells];
  });
  const totals = words.map(({ secret, hint, played, solved, misses }) => [
    secret,
    hint ?? null,
    played,
    solved,
    misses,
  ]);
  return [
    { name: c.pupils, rows: [[...c.sheet.pupils, ...words.map(({ secret }) => secret)], ...pupils] },
    { name: c.hardestFirst, rows: [c.sheet.words, ...totals] },
    { name: c.key, rows: [c.sheet.key, ...c.marks] },
  ];
}
