// The ways to play that can be chosen for a match, and their lengths. How a room plays is for its state to say.

import type { Rules } from "../../protocol";
import type { MatchFormat } from "../../saved";

/** The first is the usual one. By turns a match has an even length, so that both set as often. */
export const LENGTHS = {
  classic: [4, 2, 6, 10, 20],
  duel: [3, 1, 5, 10, 20],
  race: [3, 1, 5, 10, 20],
} as const;

export const SEATS = [2, 3, 4, 5, 6, 10, 20, 50, 100];

export const FORMATS = Object.keys(LENGTHS) as MatchFormat[];

export function formatOf({ format }: Rules) {
  return FORMATS.find((each) => each === format) ?? "classic";
}

export function usualRounds(format: MatchFormat) {
  return LENGTHS[format][0];
}

/** Whether more than two can play it as equals. */
export function hasSeats(format: MatchFormat) {
  return format === "race";
}
