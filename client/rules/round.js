// What a state means for its viewer.

/** @import { HangmanBoard, State, TorosVacasBoard } from "../protocol.js" */

/** @param {State} state */
export function isParty(state) {
  return (state.rules.guessers ?? 1) > 1;
}

/** @param {State} state */
export function ownSeat(state) {
  return state.players.find(({ player }) => player === state.you.player);
}

/**
 * The other player of a room for two.
 * @param {State} state
 */
export function opponent(state) {
  return state.players.find(({ player }) => player !== state.you.player);
}

/**
 * @param {State} state
 * @param {string} role
 */
export function playerAs(state, role) {
  return state.players.find((player) => player.role === role);
}

/** @param {State} state */
export function ownStanding(state) {
  return state.standings?.find(({ player }) => player === state.you.player);
}

/** @param {State} state */
export function canGuess(state) {
  return state.phase === "guessing" && state.you.role === "guesser" && !ownStanding(state)?.finished;
}

/** @param {State} state */
export function hasFreeSeat(state) {
  return state.players.length <= (state.rules.guessers ?? 1);
}

/** @param {State} state */
export function hasWon(state) {
  if (isParty(state) && state.you.role === "guesser") return ownStanding(state)?.finished === "solved";
  return state.result?.winner === state.you.role;
}

/**
 * @param {State} state
 * @returns {HangmanBoard | null}
 */
export function hangmanBoard({ board }) {
  return board && "mask" in board ? board : null;
}

/**
 * @param {State} state
 * @returns {TorosVacasBoard | null}
 */
export function torosVacasBoard({ board }) {
  return board && "history" in board ? board : null;
}
