// The puzzles of the day: which there are, the player's own date, and what their results add up to.

import type { Board, Game, Language, Next, State } from "../protocol";
import { isMissed, wrongTries } from "./letters";
import { triedOn } from "./state";

export type Puzzle = `word-${Language}` | "code";

/** One day's puzzle. The date is as the protocol writes it, so dates sort as text. */
export interface Daily {
  puzzle: Puzzle;
  date: string;
}

/** What a solved board cost, in misses or guesses. One that was begun and never ended stays `open`. */
export type DayResult = number | "missed" | "open";

export type Results = Record<string, DayResult | undefined>;

export interface PuzzleRecord {
  results: Results;
  /** The last board to end, as it is shared. */
  last?: { date: string; squares: string };
}

export const PUZZLES: Record<Puzzle, { game: Game; language?: Language }> = {
  "word-es": { game: "hangman", language: "es" },
  "word-en": { game: "hangman", language: "en" },
  code: { game: "toros_vacas" },
};

const MAX_DAYS = 1000;
const DAY_MS = 24 * 60 * 60 * 1000;

export function puzzleNamed(name: string | null) {
  return (Object.keys(PUZZLES) as Puzzle[]).find((puzzle) => puzzle === name);
}

/** The puzzle that a room has on show, if it has one. */
export function dailyIn({ rules: { daily, language } }: Pick<Next, "rules">): Daily | undefined {
  return daily ? { puzzle: language ? `word-${language}` : "code", date: daily } : undefined;
}

/** The date on the device's own calendar. */
export function today(now = new Date()) {
  return written(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** Dates are counted in UTC, where no day is longer or shorter for summer time. */
function dayBefore(date: string) {
  return written(Date.parse(date) - DAY_MS);
}

function written(time: number) {
  return new Date(time).toISOString().slice(0, 10);
}

export function hasEnded(result: DayResult | undefined) {
  return result !== undefined && result !== "open";
}

/** A record with the news of a day's board. It counts from its first guess, and only its first ending does. */
export function recorded(record: PuzzleRecord, date: string, state: State): PuzzleRecord {
  const result = resultOf(state);
  const before = record.results[date];
  if (result === undefined || result === before || hasEnded(before)) return record;
  const days = Object.entries({ ...record.results, [date]: result }).sort(([a], [b]) => (a < b ? -1 : 1));
  const isLast = hasEnded(result) && date >= (record.last?.date ?? "");
  return {
    results: Object.fromEntries(days.slice(-MAX_DAYS)),
    last: isLast && state.board ? { date, squares: squaresOf(state.board) } : record.last,
  };
}

function resultOf({ phase, board, result }: State): DayResult | undefined {
  const guesses = triedOn(board).length;
  if (phase !== "finished") return guesses > 0 ? "open" : undefined;
  if (result?.verdict?.kind !== "solved") return "missed";
  return board && "mask" in board ? board.misses : guesses;
}

/** A board with no letter or digit: at hangman a row of hits and misses, and otherwise a row for each answer. */
function squaresOf(board: Board) {
  if ("mask" in board) {
    const letters = board.guessed.map((letter) => !isMissed(letter, board));
    const tries = (board.tries ?? []).map((letters) => !wrongTries(board).includes(letters));
    return [...letters, ...tries].map((isHit) => (isHit ? "🟩" : "🟥")).join("");
  }
  const rows = board.history.map(
    ({ guess, toros, vacas }) => "🟩".repeat(toros) + "🟨".repeat(vacas) + "⬜".repeat(guess.length - toros - vacas),
  );
  return rows.join("\n");
}

function solvedUpTo(date: string, results: Results) {
  let days = 0;
  for (; typeof results[date] === "number"; date = dayBefore(date)) days++;
  return days;
}

/** The days in a row that were solved. Until a day's puzzle has ended, yesterday's streak stands. */
export function streakOn(date: string, results: Results) {
  return solvedUpTo(hasEnded(results[date]) ? date : dayBefore(date), results);
}

export function longestStreak(results: Results) {
  const runs = new Map<string, number>();
  for (const date of Object.keys(results).sort()) {
    if (typeof results[date] === "number") runs.set(date, (runs.get(dayBefore(date)) ?? 0) + 1);
  }
  return Math.max(0, ...runs.values());
}
