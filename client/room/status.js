// The words for how a round stands.

import { canGuess, hasWon, isParty, playerAs } from "../rules/round.js";
import { t } from "../text/language.js";

/** @import { Outcome, Person, Player, State } from "../protocol.js" */

/**
 * A bot's name comes in English.
 * @param {Person & Partial<Player> | undefined} person
 */
export function nameOf(person) {
  return person?.bot ? t.computer : (person?.name ?? t.someone);
}

/**
 * Whose move it is, or who won.
 * @param {State} state
 */
export function headline(state) {
  const { phase, you, game, result } = state;
  const setter = playerAs(state, "setter");
  if (result) return verdict(state, result);
  if (canGuess(state)) return t.status.guess[game];
  if (phase === "setting")
    return you.role === "setter" ? t.status.set[game] : t.status.setting(nameOf(setter));
  if (!isParty(state)) {
    if (phase === "guessing") return t.status.guessing(nameOf(playerAs(state, "guesser")));
    return state.quick ? t.status.searching : you.role === "spectator" ? t.status.freeSeat : t.status.invite;
  }
  if (phase === "waiting") {
    if (!setter) return t.status.noSetter;
    return you.role === "setter" ? t.status.gather : t.status.starting(nameOf(setter));
  }
  if (you.role !== "guesser") return t.status.racing;
  return hasWon(state) ? t.status.solvedEarly : t.status.outEarly;
}

/**
 * @param {State} state
 * @param {Outcome} result
 */
function verdict(state, { winner, ranking }) {
  if (isParty(state)) {
    const first = ranking?.[0];
    if (!first?.solved) return winner === "guesser" ? t.status.over : t.status.unsolved;
    return first.player === state.you.player ? t.status.won : t.status.wins(first.name);
  }
  if (state.you.role !== "spectator") return hasWon(state) ? t.status.won : t.status.lost;
  const player = playerAs(state, winner);
  return player ? t.status.wins(nameOf(player)) : t.status.over;
}

/**
 * Why a round for two ended, told to its viewer.
 * @param {State} state
 * @param {Outcome} result
 */
export function cause(state, { winner, reason }) {
  const aboutGuesser = reason === "solved" || winner === "setter";
  const role = aboutGuesser ? "guesser" : "setter";
  const [toThem, toOthers] = t.reasons[reason] ?? t.reasons.ended;
  return state.you.role === role ? toThem : `${nameOf(playerAs(state, role))} ${toOthers}`;
}
