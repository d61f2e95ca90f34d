// The room's finished rounds, and the replay of one, move by move.

import { Icon } from "../art/icons.js";
import { Code } from "../games/answers.js";
import { Scene, Word, narrate } from "../games/hangman-board.js";
import { Chart } from "../games/review.js";
import { Hint } from "../games/secret.js";
import { isParty } from "../rules/round.js";
import { explain, t } from "../text/language.js";
import { Button, IconButton, Select, Waiting } from "../ui/controls.js";
import { useAnswer, useHeading } from "../ui/hooks.js";
import { html, withValue } from "../ui/html.js";
import { useState } from "../vendor/hooks.js";
import { nameOf } from "./status.js";

/** @import { PastRound, Replay, State } from "../protocol.js" */

/** @param {{ state: State }} props */
export function History({ state }) {
  const [chosen, setChosen] = useState(/** @type {PastRound | null} */ (null));
  const [before, setBefore] = useState(/** @type {number | null} */ (null));
  const page = useAnswer({ type: "history", before });
  const heading = useHeading(chosen);
  if (chosen) {
    return html`<div class="spread">
        <${Button} kind="quiet" icon="back" onClick=${() => setChosen(null)}>${t.allRounds}<//>
        <h3 tabindex="-1" ref=${heading}>${t.round(chosen.round)}</h3>
      </div>
      <${PastBoards} state=${state} past=${chosen} />`;
  }
  if (page?.type !== "history") return html`<${Unanswered} reply=${page} />`;
  return html`
    ${page.rounds.map(
      (past) => html`<${Button} key=${past.round} kind="line" onClick=${() => setChosen(past)}>
        <span>
          <small>${t.round(past.round)} · ${winnerOf(past, state)}</small>
          ${state.game === "toros_vacas" && past.secret
            ? html`<${Code} code=${past.secret} />`
            : html`<b>${past.secret ?? t.noSecret}</b>`}
        </span>
        <${Icon} name="next" />
      <//>`,
    )}
    ${page.next && html`<${Button} onClick=${() => setBefore(page.next ?? null)}>${t.more}<//>`}
    ${before && html`<${Button} kind="quiet" onClick=${() => setBefore(null)}>${t.firstPage}<//>`}
  `;
}

/** @param {{ reply: import("../net/socket.js").Reply | null }} props */
function Unanswered({ reply }) {
  return reply?.type === "error"
    ? html`<p class="problem" role="alert">${explain(reply.code)}</p>`
    : html`<${Waiting} />`;
}

/**
 * @param {PastRound} past
 * @param {State} state
 */
function winnerOf({ result, setter, guessers }, { players }) {
  const winner = result.winner === "setter" ? setter : (result.ranking ?? guessers)[0];
  if (!winner) return t.status.over;
  return t.wonBy(nameOf(players.find(({ player }) => player === winner.player) ?? winner));
}

/** @param {{ state: State, past: PastRound }} props */
function PastBoards({ state, past: { round, guessers } }) {
  const [player, setPlayer] = useState(/** @type {string | null} */ (null));
  const replay = useAnswer({ type: "replay", round, player });
  if (replay?.type !== "replay") return html`<${Unanswered} reply=${replay} />`;
  const choices = guessers.map((guesser) => [guesser.player, guesser.name]);
  return html`
    ${isParty(state) &&
    html`<${Select} label=${t.boardOf} value=${replay.player} choices=${choices} onChange=${setPlayer} />`}
    <${Moves} key=${replay.player} state=${state} replay=${replay} />
  `;
}

/** @param {{ state: State, replay: Replay }} props */
function Moves({ state: { rules }, replay: { boards = [], review, hint } }) {
  const [step, setStep] = useState(0);
  const last = review?.guesses.length ?? boards.length - 1;
  if (last < 1) return html`<p class="muted">${t.noMoves}</p>`;
  const board = boards[step];
  /** @param {number} to */
  const stepTo = (to) => (to < 0 || to > last ? { "aria-disabled": true } : { onClick: () => setStep(to) });
  return html`
    <div class="row stepper">
      <${IconButton} icon="back" label=${t.previousMove} ...${stepTo(step - 1)} />
      <label class="field">
        <span>${t.moveOf(step, last)}</span>
        <input type="range" max=${last} value=${step} onInput=${withValue((to) => setStep(Number(to)))} />
      </label>
      <${IconButton} kind="round teal" icon="next" label=${t.nextMove} ...${stepTo(step + 1)} />
    </div>
    ${board &&
    html`<${Scene} board=${board} rules=${rules} />
      <${Hint} hint=${hint} />
      <${Word} mask=${board.mask} />
      <p class="narration" aria-live="polite">${narrate(boards[step - 1], board, rules)}</p>`}
    ${review && html`<div class="replayed" aria-live="polite"><${Chart} review=${review} upTo=${step} /></div>`}
  `;
}
