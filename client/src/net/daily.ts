// Opening the puzzle of the day, so that there is never a second try at it.

import { type Daily, PUZZLES, type Puzzle, today } from "../rules/daily";
import { recordOf, seats } from "../saved";
import { create, visit } from "./session";

/** The seat whose room has a day's puzzle on show. */
function seatAt({ puzzle, date }: Daily) {
  return seats().find(({ daily }) => daily?.puzzle === puzzle && daily.date === date);
}

/** Whether a puzzle was played in a room that has since moved on or gone, so that only its record is left. */
export function isSpent(daily: Daily) {
  return !seatAt(daily) && recordOf(daily.puzzle).results[daily.date] !== undefined;
}

export function openPuzzle(puzzle: Puzzle) {
  const date = today();
  const seat = seatAt({ puzzle, date });
  const { game, language } = PUZZLES[puzzle];
  if (seat) visit({ room: seat.room, mode: "play" });
  else if (isSpent({ puzzle, date })) visit({ mode: "daily", puzzle });
  else create({ game, rules: { format: "race", guessers: 1, daily: date, language }, chat: false });
}
