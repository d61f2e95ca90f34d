// What the page keeps when a new state would take it away: a result that is being read, and a secret not yet played.

import type { State } from "../protocol";
import { hasFreeSeat, opponent, ownSeat, upcoming } from "./state";

/** Whether the game or the rules of the round to come are others, in a room of two. */
export function haveRulesChanged(before: State, state: State) {
  const terms = (each: State) => JSON.stringify([upcoming(each).game, upcoming(each).rules]);
  return before.room === state.room && !state.led && terms(before) !== terms(state);
}

/** The viewer's hidden secret, if a change of rules has just discarded it. */
export function discardedSecret(before: State, state: State) {
  return haveRulesChanged(before, state) && !unplayedSecret(state) ? unplayedSecret(before) : null;
}

function unplayedSecret({ phase, secret, hint, next_secret }: State) {
  if (phase === "finished") return next_secret;
  return phase !== "guessing" && secret != null ? { secret, hint } : null;
}

/** A newcomer opens the next round by sitting down. The result that was on show stays, unless that round ends too. */
export function resultToKeep(before: State, state: State) {
  const wasAlone = before.phase === "finished" && !before.led && ownSeat(before) && hasFreeSeat(before);
  return wasAlone && before.room === state.room && hasNewcomer(state) ? before : null;
}

export function hasNewcomer(state: State) {
  const other = opponent(state);
  return other !== undefined && !other.bot && state.phase !== "finished";
}
