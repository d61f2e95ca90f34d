// What a state means for its viewer. Who may do what is the server's to say, in `can`.

/** @import { Board, State } from "../protocol.js" */

const TWO_SEATS = 2;

/**
 * @param {State} state
 * @param {NonNullable<State["can"]>[number]} request
 */
export function can(state, request) {
  return state.can?.includes(request) ?? false;
}

/**
 * The line about one person in a list of players, standings, ranks or the table.
 * @template {{ player: string }} Line
 * @param {Line[] | null | undefined} lines
 * @param {string | null | undefined} player
 */
export function lineOf(lines, player) {
  return lines?.find((line) => line.player === player);
}

/** @param {State} state */
export function ownSeat({ players, you }) {
  return lineOf(players, you.player);
}

/**
 * The other player of a room for two.
 * @param {State} state
 */
export function opponent({ players, you, led }) {
  return led ? undefined : players.find(({ player }) => player !== you.player);
}

/**
 * Whoever sets the secrets for a group.
 * @param {State} state
 */
export function quizmaster({ players, led }) {
  return led ? players.find(({ role }) => role === "setter") : undefined;
}

/** @param {State} state */
export function hasFreeSeat({ players, seats }) {
  return players.length < (seats ?? TWO_SEATS);
}

/** @param {State} state */
export function hasScored({ result, you }) {
  return result?.winners?.includes(you.player) ?? false;
}

/**
 * Everything that has been tried on a board, folded.
 * @param {Board | null | undefined} board
 */
export function triedOn(board) {
  if (!board) return [];
  return "mask" in board ? [...board.guessed, ...(board.tries ?? [])] : board.history.map(({ guess }) => guess);
}
