// English, for playing alone and the puzzles of the day.

import { counting } from "../counted";
import type { alone as spanish } from "../es/alone";

const days = counting("en")("day", "days");

export const alone: typeof spanish = {
  alone: "On your own",
  playAlone: "Or play alone, with no opponent",
  play: "Play",
  anotherOne: { hangman: "Another one", toros_vacas: "Another one" },
  howToWinAlone: "The server picks the secret, and you hunt it with no opponent, in as few misses as you can.",
  aboutDaily: "The day’s secret is the same for everyone, and only your first go at it counts.",
  sureResignAlone: "If you give up, you’ll see the secret, and it counts as not solved.",
  solvedSoFar: (count) => `${count} solved`,

  todays: { hangman: "Today’s word", toros_vacas: "Today’s code" },
  puzzles: { hangman: "Word of the day", toros_vacas: "Code of the day" },
  puzzleStages: { new: "New", open: "Begun", done: "Done" },
  solvedWith: (cost) => `Solved with ${cost}`,
  yourRecord: "Your results",
  streak: "Streak",
  longestStreak: "Best streak",
  daysPlayed: "Played",
  days,
  streakOf: (count) => `A streak of ${days(count)}`,
  chartOf: { hangman: "How many misses it takes you", toros_vacas: "How many guesses it takes you" },
  comeBackTomorrow: "There’s a new one tomorrow.",
  newOneIsOut: "Today’s is waiting on the first screen.",
};
