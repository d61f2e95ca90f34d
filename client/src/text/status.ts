// The words for whom a room is waiting for.

import { t } from ".";
import type { State } from "../protocol";
import { can, groupSetter, isMatchOver, leader, lineOf, othersAwaited, roundNumber } from "../rules/state";
import { nameOf } from "./names";
import { matchHeadline, roundHeadline } from "./verdicts";

/** "Round 2 of 4", or for a list, "Word 2 of 20". */
export function roundLabel(state: State) {
  const { match, round, game } = state;
  if (!match) return t.round(round);
  return (groupSetter(state) ? t.secretOf[game] : t.roundOf)(roundNumber(state), match.rounds);
}

/** Whose move it is, or who won. */
export function headline(state: State) {
  if (state.phase === "finished") return isMatchOver(state) ? matchHeadline(state) : roundHeadline(state);
  if (state.phase === "guessing") return whileGuessing(state);
  return state.led ? whileGathering(state) : whilePreparing(state);
}

function whileGathering(state: State) {
  const { you } = state;
  if (leader(state)?.player === you.player) return t.status.gather;
  return you.role === "spectator" ? t.status.soon : t.status.starting(nameOf(leader(state)));
}

function whilePreparing(state: State) {
  const { awaiting, game, you, quick } = state;
  if (awaiting === "player") {
    if (you.role === "spectator") return t.status.freeSeat;
    if (quick) return t.status.searching;
    return can(state, "set_secret") ? t.status.setAndInvite : t.status.invite;
  }
  if (can(state, "set_secret")) return t.status.set[game];
  const [setter, another] = othersAwaited(state);
  if (awaiting === "return") return t.awaitingReturn(nameOf(setter));
  return another ? t.status.bothSetting : t.status.setting(nameOf(setter));
}

function whileGuessing(state: State) {
  const { game, standings, you, led, to_beat } = state;
  if (can(state, "guess")) return to_beat ? t.beat(to_beat) : t.status.guess[game];
  const own = lineOf(standings, you.player)?.finished;
  const [guesser, another] = othersAwaited(state);
  if (own && led) return own === "solved" ? t.status.solvedEarly : t.status.outEarly;
  if (own) return (own === "solved" ? t.status.solvedFirst : t.status.outFirst)(nameOf(guesser));
  return led || another ? t.status.racing : t.status.guessing(nameOf(guesser));
}

export function minutesAndSeconds(seconds: number) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
