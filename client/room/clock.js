// The two countdowns: the clock on a move, and the wait before a round can be claimed.

import { Icon } from "../art/icons.js";
import { act } from "../net/moves.js";
import { isParty, opponent } from "../rules/round.js";
import { t } from "../text/language.js";
import { Button } from "../ui/controls.js";
import { useCountdown } from "../ui/hooks.js";
import { classes, html } from "../ui/html.js";
import { nameOf } from "./status.js";

/** @import { State } from "../protocol.js" */

const URGENT_SECONDS = 5;
/** A setter who is present is left to think in peace until this little of their time is left. */
const WARNING_SECONDS = 30;

/** @param {number} seconds */
export function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {{ state: State }} props */
export function Clock({ state: { clock_ms } }) {
  const seconds = useCountdown(clock_ms);
  if (seconds === null) return null;
  const urgent = seconds <= URGENT_SECONDS;
  return html`<span class=${classes("clock", urgent && "urgent")} role="timer" aria-label=${t.timeLeft}>
    <${Icon} name="clock" />${minutesAndSeconds(seconds)}
  </span>`;
}

/** @param {{ state: State }} props */
export function Claim({ state }) {
  const seconds = useCountdown(state.claim_in_ms);
  const other = isParty(state) ? state.players.find(({ role }) => role === "setter") : opponent(state);
  if (seconds === null || (other?.online && seconds > WARNING_SECONDS)) return null;
  const live = state.phase === "setting" || state.phase === "guessing";
  return html`<div class="claim">
    <p role="status">${(other?.online ? t.isSlow : t.isOffline)(nameOf(other))}</p>
    ${seconds > 0
      ? html`<small>${t.claimIn(minutesAndSeconds(seconds))}</small>`
      : html`<${Button} kind="primary" onClick=${() => act({ type: "claim", round: state.round })}>
          ${live ? t.claimRound : t.freeSeat}
        <//>`}
  </div>`;
}
