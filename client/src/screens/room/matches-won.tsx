// The matches that each of two has won against the other.

import { type WithState, contenders } from "../../rules/state";
import { t } from "../../text";
import { nameOf } from "../../text/names";

export function MatchesWon({ state }: WithState) {
  const [first, second] = contenders(state);
  if (!first?.role || !second?.role || !(first.matches || second.matches)) return null;
  return (
    <p class="matches-won">
      <small>{t.matchesWon}</small>{" "}
      <b>{`${nameOf(first)} ${first.matches ?? 0} – ${second.matches ?? 0} ${nameOf(second)}`}</b>
    </p>
  );
}
