// What someone who is kept waiting may claim, and the warning for whoever keeps them waiting.

import { act } from "../../net/requests";
import type { State } from "../../protocol";
import { type WithState, leader, opponent } from "../../rules/state";
import { t } from "../../text";
import { nameOf } from "../../text/names";
import { minutesAndSeconds } from "../../text/status";
import { ConfirmButton } from "../../ui/dialogs";
import { useCountdown } from "../../ui/hooks";

/** Someone who is present is left to think in peace until this little of their time is left. */
const WARNING_SECONDS = 30;

/** Outside a round, the match or the seat of someone who stays away can be claimed. */
export function Absence({ state }: WithState) {
  const claim = useClaim(state);
  if (!claim || claim.stake === "round") return null;
  const { words, seconds, wait, stake, name, send } = claim;
  return (
    <div class="absence">
      <p role="status">{words}</p>
      {seconds > 0 ? (
        <small>{wait}</small>
      ) : (
        <ConfirmButton action={t.claim[stake]} question={t.sureClaim[stake](name)} onConfirm={send} />
      )}
    </div>
  );
}

/** Who is keeping the viewer waiting, what a claim would win, and the seconds until it can be made. */
export function useClaim(state: State) {
  const { claim_in_ms, claim_for: stake, awaiting, round } = state;
  const seconds = useCountdown(claim_in_ms);
  const other = opponent(state) ?? leader(state);
  if (seconds === null || !stake || (other?.online && seconds > WARNING_SECONDS)) return null;
  const name = nameOf(other);
  const owed = awaiting === "secret" || awaiting === "guess" ? awaiting : "rematch";
  return {
    stake,
    seconds,
    name,
    words: other?.online ? t.isSlow[owed](name) : t.isOffline(name),
    wait: t.claimIn[stake](minutesAndSeconds(seconds)),
    send: () => act({ type: "claim", round }),
  };
}

/** The warning for a viewer who is about to be claimed from. */
export function useRisk(state: State) {
  const seconds = useCountdown(state.at_risk?.in_ms);
  if (seconds === null || seconds > WARNING_SECONDS) return null;
  const stake = state.at_risk?.stake === "match" ? "match" : "round";
  return seconds > 0 ? t.atRisk[stake] : t.exposed[stake](nameOf(opponent(state)));
}
