// The band that says whose move it is. It also holds the clock and the wait for a claim, at one height.

import { act } from "../../net/requests";
import type { State } from "../../protocol";
import { type WithState, can, leader, opponent } from "../../rules/state";
import { t } from "../../text";
import { nameOf } from "../../text/names";
import { headline, minutesAndSeconds } from "../../text/status";
import { classes } from "../../ui/attributes";
import { Button } from "../../ui/buttons";
import { ConfirmButton } from "../../ui/dialogs";
import { useHeading } from "../../ui/focus";
import { useCountdown } from "../../ui/hooks";
import { Icon } from "../../ui/icon";

/** A setter who is present is left to think in peace until this little of their time is left. */
const WARNING_SECONDS = 30;
const URGENT_SECONDS = 5;

export function StatusLine({ state }: WithState) {
  const { round, phase } = state;
  const waited = useClaim(state);
  const claim = phase === "setting" || phase === "guessing" ? waited : null;
  const isExposed = useCountdown(state.exposed_in_ms) === 0;
  const warning = isExposed ? t.exposed(nameOf(opponent(state))) : claim?.words;
  return (
    <div class={classes("status", warning && "pressing")}>
      <div>
        <h1 aria-live="polite" {...useHeading(`${round} ${phase}`)}>
          {warning ?? headline(state)}
        </h1>
        {claim && claim.seconds > 0 && !can(state, "guess") && <small>{claim.wait}</small>}
      </div>
      {claim?.seconds === 0 && <Button kind="primary" text={t.claimRound} onClick={claim.send} />}
      <Clock state={state} />
    </div>
  );
}

/** Between rounds, the seat of someone who stays away can be freed. */
export function Absence({ state }: WithState) {
  const claim = useClaim(state);
  if (!claim) return null;
  return (
    <div class="absence">
      <p role="status">{claim.words}</p>
      {claim.seconds > 0 ? (
        <small>{claim.wait}</small>
      ) : (
        <ConfirmButton action={t.freeSeat} question={t.sureFree(claim.name)} onConfirm={claim.send} />
      )}
    </div>
  );
}

/** Who is keeping the viewer waiting, and the seconds until that can be acted on. */
function useClaim(state: State) {
  const seconds = useCountdown(state.claim_in_ms);
  const other = opponent(state) ?? leader(state);
  if (seconds === null || (other?.online && seconds > WARNING_SECONDS)) return null;
  const name = nameOf(other);
  return {
    seconds,
    name,
    words: other?.online ? t.isSlow(name) : t.isOffline(name),
    wait: t.claimIn(minutesAndSeconds(seconds)),
    send: () => act({ type: "claim", round: state.round }),
  };
}

/** A setter can lose on time with no clock too, to a claim. */
function Clock({ state: { clock_ms, exposed_in_ms } }: WithState) {
  const seconds = useCountdown(exposed_in_ms ?? clock_ms);
  if (seconds === null) return null;
  return (
    <span class={classes("clock", seconds <= URGENT_SECONDS && "urgent")} role="timer" aria-label={t.timeLeft}>
      <Icon name="clock" />
      {minutesAndSeconds(seconds)}
    </span>
  );
}
