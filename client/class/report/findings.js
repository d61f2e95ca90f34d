// What is worked out from a report: who needs help, what to practise, and the sheets of its file.

import { c } from "../text/phrases.js";

/** @typedef {Extract<import("../../protocol.js").MessageFrame, { type: "report" }>} ReportFrame */
/** @typedef {NonNullable<ReportFrame["words"]>[number] & { column: number }} Word `column` is its place in a pupil's boards. */
/** @typedef {NonNullable<ReportFrame["players"]>[number]} Pupil */
/** @typedef {NonNullable<Pupil["boards"]>[number]} Cell */

/**
 * The words, hardest first. Those that nobody has played yet come last.
 * @param {ReportFrame} report
 * @returns {Word[]}
 */
export function hardestFirst({ words = [], hardest = [] }) {
  /** @param {Word} word */
  const rank = ({ round }) => (hardest.includes(round) ? hardest.indexOf(round) : hardest.length);
  return words.map((word, column) => ({ ...word, column })).sort((a, b) => rank(a) - rank(b));
}

/**
 * The harder half of the words that gave any trouble, and any other that a quarter or more failed.
 * @param {Word[]} words Hardest first.
 */
export function toPractise(words) {
  const troubling = words.filter(({ played, solved, misses }) => misses > 0 || solved < played);
  return troubling.filter(({ played, solved }, index) => index < troubling.length / 2 || solved <= 0.75 * played);
}

/**
 * Each goes by shares of what was played, since having come late is no sign of struggling.
 * @satisfies {Record<string, (a: Pupil, b: Pupil) => number>}
 */
export const ORDERS = {
  struggling: (a, b) => failedShare(b) - failedShare(a) || missesEach(b) - missesEach(a),
  best: (a, b) => a.place - b.place,
  name: (a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }),
};

/** @param {Pupil} pupil */
function failedShare({ played, solved }) {
  return played > 0 ? 1 - solved / played : -1;
}

/** @param {Pupil} pupil */
function missesEach({ misses, solved }) {
  return misses / (solved || 1);
}

/**
 * A solved board is its misses and a failed one is text, so that a row adds up to its total.
 * @param {ReportFrame} report
 */
export function sheetsOf(report) {
  const words = hardestFirst(report);
  /** @param {Cell | undefined} cell */
  const mark = (cell) => (!cell || cell.open ? null : cell.solved ? cell.misses : `✗ ${cell.misses}`);
  const pupils = [...(report.players ?? [])].sort(ORDERS.name).map(({ name, place, played, solved, misses, boards }) => [
    ...[name, place, played, solved, misses],
    ...words.map(({ column }) => mark(boards?.[column])),
  ]);
  const totals = words.map(({ secret, hint, played, solved, misses }) => [secret, hint ?? null, played, solved, misses]);
  return [
    { name: c.pupils, rows: [[...c.sheet.pupils, ...words.map(({ secret }) => secret)], ...pupils] },
    { name: c.sheet.name, rows: [c.sheet.words, ...totals] },
  ];
}
