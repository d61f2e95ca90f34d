// The band that says whose move it is. It also holds the clock and the wait for a claim, at one height.

import { act } from "../net/moves.js";
import { nameOf } from "../rules/names.js";
import { can, opponent, quizmaster } from "../rules/round.js";
import { t } from "../text/language.js";
import { Button, ConfirmButton } from "../ui/controls.js";
import { useCountdown, useHeading } from "../ui/hooks.js";
import { classes, h, html } from "../ui/html.js";
import { Clock, minutesAndSeconds } from "./clock.js";
import { headline } from "./status.js";

/** @import { State } from "../protocol.js" */

/** A setter who is present is left to think in peace until this little of their time is left. */
const WARNING_SECONDS = 30;

/**
 * Who is keeping the viewer waiting, and the seconds until that can be acted on.
 * @param {State} state
 */
function useClaim(state) {
  const seconds = useCountdown(state.claim_in_ms);
  const other = opponent(state) ?? quizmaster(state) ?? state.players.find(({ host }) => host);
  if (seconds === null || (other?.online && seconds > WARNING_SECONDS)) return null;
  return {
    seconds,
    name: nameOf(other),
    words: (other?.online ? t.isSlow : t.isOffline)(nameOf(other)),
    send: () => act({ type: "claim", round: state.round }),
  };
}

/** @param {{ state: State }} props */
export function StatusLine({ state }) {
  const { round, phase } = state;
  const waited = useClaim(state);
  const claim = phase === "setting" || phase === "guessing" ? waited : null;
  const exposed = useCountdown(state.exposed_in_ms) === 0;
  const warning = exposed ? t.exposed(nameOf(opponent(state))) : claim?.words;
  const counting = claim && claim.seconds > 0 && !can(state, "guess");
  return html`<div class=${classes("status", warning && "pressing")}>
    <div>
      <h1 tabindex="-1" ref=${useHeading(`${round} ${phase}`)} aria-live="polite">${warning ?? headline(state)}</h1>
      ${counting && html`<small>${t.claimIn(minutesAndSeconds(claim.seconds))}</small>`}
    </div>
    ${claim?.seconds === 0 && h(Button, { kind: "primary", onClick: claim.send }, t.claimRound)} ${h(Clock, { state })}
  </div>`;
}

/**
 * Between rounds, the seat of someone who stays away can be freed.
 * @param {{ state: State }} props
 */
export function Absence({ state }) {
  const claim = useClaim(state);
  if (!claim) return null;
  const { seconds, words, name, send } = claim;
  return html`<div class="absence">
    <p role="status">${words}</p>
    ${seconds > 0
      ? html`<small>${t.claimIn(minutesAndSeconds(seconds))}</small>`
      : h(ConfirmButton, { action: t.freeSeat, question: t.sureFree(name), onConfirm: send })}
  </div>`;
}
