// A room: who plays, whose move it is, and the stage for the phase that the round is in.

import { app } from "../app.js";
import { Confetti } from "../art/icons.js";
import { Hangman, WordForm } from "../games/hangman.js";
import { OwnSecret } from "../games/secret.js";
import { Review } from "../games/review.js";
import { CodeForm, TorosVacas } from "../games/toros-vacas.js";
import { act } from "../net/moves.js";
import { hasFreeSeat, hasWon, isParty } from "../rules/round.js";
import { t } from "../text/language.js";
import { Button, Waiting } from "../ui/controls.js";
import { useHeading } from "../ui/hooks.js";
import { classes, html } from "../ui/html.js";
import { Chat } from "./chat.js";
import { Claim, Clock } from "./clock.js";
import { Invite } from "./invite.js";
import { PartyBrief, PartyStart, Standings } from "./party.js";
import { People, Scoreboard } from "./people.js";
import { Result } from "./result.js";
import { HowToPlay, summarize } from "./rules.js";
import { headline } from "./status.js";
import { Toolbar } from "./toolbar.js";

/** @import { State } from "../protocol.js" */
/** @typedef {{ state: State }} Props */

/** @param {Props} props */
export function Room({ state }) {
  const { phase, round } = state;
  const playing = phase === "guessing" || phase === "finished";
  const company = !state.players.some(({ bot }) => bot) || Boolean(state.spectators) || app.chat.length > 0;
  const heading = useHeading(`${round} ${phase}`);
  return html`<main class=${classes("room", phase === "finished" && "over")}>
    <div class="stack play">
      ${!isParty(state) && html`<${Scoreboard} state=${state} />`}
      <div class="headline">
        <h1 tabindex="-1" ref=${heading} aria-live="polite">${headline(state)}</h1>
        <${Clock} state=${state} />
      </div>
      <${Claim} state=${state} />
      <${playing ? Round : Preparation} key=${round} state=${state} />
      ${isParty(state) && playing && html`<section class="card"><${Standings} state=${state} /></section>`}
      <${Toolbar} state=${state} />
    </div>
    <div class="stack side">
      ${company && html`<${Chat} state=${state} />`}
      <${People} state=${state} />
      <section class="card stack tight">
        <h2>${t.games[state.game]}</h2>
        <ul class="tags">${summarize(state.game, state.rules).map((rule) => html`<li>${rule}</li>`)}</ul>
        <${HowToPlay} state=${state} />
      </section>
    </div>
    ${hasWon(state) && html`<${Confetti} key=${round} />`}
  </main>`;
}

/** @param {Props} props */
function Preparation({ state }) {
  const { phase, you, game, secret } = state;
  const choosing = you.role === "setter" && secret == null;
  const inviting = phase === "waiting" && (hasFreeSeat(state) || isParty(state));
  const alone = inviting && !isParty(state) && you.role !== "spectator";
  return html`
    ${alone && state.quick && html`<${Waiting}>${t.searching}<//><${BotOffer} />`}
    ${inviting && !state.quick && html`<section class="card"><${Invite} state=${state} /></section>`}
    ${choosing && html`<${game === "hangman" ? WordForm : CodeForm} state=${state} />`}
    ${secret != null && html`<${OwnSecret} secret=${secret} />`}
    ${isParty(state) && you.role === "setter" && html`<${PartyStart} state=${state} />`}
    ${alone && !state.quick && html`<${BotOffer} />`}
    ${(phase === "setting" || isParty(state)) && you.role !== "setter" && html`<${Waiting}>${t.getReady}<//>`}
  `;
}

function BotOffer() {
  const accept = () => act({ type: "add_bot" });
  return html`<${Button} kind="gold" icon="robot" onClick=${accept}>${t.playBotInstead}<//>`;
}

/** @param {Props} props */
function Round({ state }) {
  const result = state.phase === "finished" && html`<${Result} state=${state} />`;
  // A party's setter and spectators have no board, and neither has a round that ended unplayed.
  if (!state.board) return result || html`<${PartyBrief} state=${state} />`;
  if (state.game === "hangman") return html`<${Hangman} state=${state} />${result}`;
  return result ? html`${result}<${Review} state=${state} />` : html`<${TorosVacas} state=${state} />`;
}
