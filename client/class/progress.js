// How far a group has got, in numbers that name nobody.

/** @import { State } from "../protocol.js" */

/**
 * The number in its match of the word that is in play, about to be, or just over.
 * @param {State} state
 */
export function wordNumber({ match, phase, round }) {
  if (!match) return round;
  return phase === "finished" ? match.played : match.played + 1;
}

/**
 * The boards of the word in play or just over.
 * @param {State} state
 */
export function boardCounts({ standings = [] }) {
  return {
    all: standings.length,
    ended: standings.filter(({ finished }) => finished).length,
    solved: standings.filter(({ finished }) => finished === "solved").length,
  };
}

/** @param {State} state */
export function guessersOf({ players }) {
  return players.filter(({ role }) => role === "guesser");
}

/**
 * Who has come to a challenge, and how many of them have played all of it.
 * @param {State} state
 */
export function challengeCounts(state) {
  const { table = [], match } = state;
  const all = new Set([...table, ...guessersOf(state)].map(({ player }) => player)).size;
  return { all, ended: table.filter(({ played }) => played === match?.rounds).length };
}
