// The band that says whose move it is. It also holds the clock and the wait for a claim, at one height.

import type { State } from "../../protocol";
import { type WithState, can } from "../../rules/state";
import { t } from "../../text";
import { headline, minutesAndSeconds } from "../../text/status";
import { classes } from "../../ui/attributes";
import { Button } from "../../ui/buttons";
import { useHeading } from "../../ui/focus";
import { useCountdown } from "../../ui/hooks";
import { Icon } from "../../ui/icon";
import { useClaim, useRisk } from "./claims";

const URGENT_SECONDS = 5;

/** `shown` is the state that is on show, which may be an earlier one. Clocks and warnings are always the present's. */
export function StatusLine({ state, shown }: WithState & { shown: State }) {
  const { at_risk, exposed_in_ms, clock_ms } = state;
  const waited = useClaim(state);
  const claim = waited?.stake === "round" ? waited : null;
  const risk = useRisk(state);
  const warning = risk ?? claim?.words;
  return (
    <div class={classes("status", warning && "pressing")}>
      <div>
        <h1 aria-live="polite" {...useHeading(`${shown.round} ${shown.phase}`)}>
          {warning ?? headline(shown)}
        </h1>
        {claim && claim.seconds > 0 && !can(state, "guess") && <small>{claim.wait}</small>}
      </div>
      {claim?.seconds === 0 && <Button kind="primary" text={t.claim.round} onClick={claim.send} />}
      <Clock ms={risk ? at_risk?.in_ms : (exposed_in_ms ?? clock_ms)} />
    </div>
  );
}

function Clock({ ms }: { ms?: number | null }) {
  const seconds = useCountdown(ms);
  if (seconds === null) return null;
  return (
    <span class={classes("clock", seconds <= URGENT_SECONDS && "urgent")} role="timer" aria-label={t.timeLeft}>
      <Icon name="clock" />
      {minutesAndSeconds(seconds)}
    </span>
  );
}
