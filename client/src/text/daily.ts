// A puzzle of the day and its result, in words.

import { t } from ".";
import type { Game } from "../protocol";
import { type DayResult, PUZZLES, type Puzzle } from "../rules/daily";
import { store } from "../store";
import { cost } from "./verdicts";

/** A word's language is named if it is not the page's. */
export function puzzleName(puzzle: Puzzle) {
  const { game, language = store.preferences.language } = PUZZLES[puzzle];
  const name = t.puzzles[game];
  return language === store.preferences.language ? name : `${name} (${t.languages[language]})`;
}

export function dayInWords(date: string) {
  const format = { dateStyle: "medium", timeZone: "UTC" } as const;
  return new Date(date).toLocaleDateString(store.preferences.language, format);
}

export function resultInWords(game: Game, result: DayResult | undefined) {
  if (typeof result !== "number") return t.notSolved;
  return t.solvedWith(cost(game, { misses: result, guesses: result }).words);
}
