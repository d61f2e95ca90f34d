// The end of a round: the secret, the check of its commitment, and the rematch.

import { app } from "../app.js";
import { Icon } from "../art/icons.js";
import { Code } from "../games/answers.js";
import { act } from "../net/moves.js";
import { hasWon, isParty, opponent, ownSeat } from "../rules/round.js";
import { sha256 } from "../rules/sha256.js";
import { t } from "../text/language.js";
import { Button } from "../ui/controls.js";
import { classes, html } from "../ui/html.js";
import { cause, nameOf } from "./status.js";

/** @import { State } from "../protocol.js" */

/** @param {{ state: State }} props */
export function Result({ state }) {
  const { result, secret } = state;
  return html`<section class=${classes("card stack result", hasWon(state) && "won")}>
    ${result && !isParty(state) && html`<p>${cause(state, result)}</p>`}
    ${secret != null && html`<${Secret} state=${state} />`}
    <${Rematch} state=${state} />
    ${secret != null && html`<${Commitment} state=${state} />`}
  </section>`;
}

/** @param {{ state: State }} props */
export function Secret({ state: { game, secret } }) {
  return html`<p class="secret">
    <small>${t.secretWas}</small> ${game === "hangman" ? html`<b>${secret}</b>` : html`<${Code} code=${secret} />`}
  </p>`;
}

/** @param {{ state: State }} props */
function Rematch({ state }) {
  const seat = ownSeat(state);
  const other = opponent(state);
  if (!seat) return null;
  if (isParty(state) && seat.role !== "setter") return html`<p class="muted">${t.nextRoundSoon}</p>`;
  const swaps = other && !isParty(state);
  const note = seat.rematch
    ? t.rematchAsked(nameOf(other))
    : other?.rematch && !other.bot
      ? t.rematchWanted(nameOf(other))
      : t.nextRole[seat.role === "setter" ? "guesser" : "setter"];
  return html`
    <${Button}
      kind="primary big"
      icon="again"
      aria-disabled=${Boolean(swaps && seat.rematch)}
      onClick=${() => (swaps && seat.rematch) || act({ type: "rematch", round: state.round })}
      >${swaps ? t.rematch : t.nextRound}<//
    >
    ${swaps && html`<p class="muted" aria-live="polite">${note}</p>`}
  `;
}

/** @param {{ state: State }} props */
function Commitment({ state: { round, salt, secret, commitment } }) {
  const promised = app.sealed?.round === round ? app.sealed.commitment : commitment;
  const kept = sha256(`${salt}:${secret}`) === promised;
  return html`<details class=${classes("commitment", !kept && "broken")}>
    <summary><${Icon} name=${kept ? "check" : "close"} />${kept ? t.commitmentKept : t.commitmentBroken}</summary>
    <p>${t.commitmentHow}</p>
    <code>SHA-256(${salt}:${secret}) ${kept ? "=" : "≠"} ${promised}</code>
  </details>`;
}
