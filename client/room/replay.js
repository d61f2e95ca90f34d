// One finished board, move by move. It opens on the last.

import { Missed, Scene, Word, narrate } from "../games/hangman-board.js";
import { Chart } from "../games/review.js";
import { Hint, SecretText } from "../games/secret.js";
import { inWords } from "../net/moves.js";
import { t } from "../text/language.js";
import { IconButton, Waiting } from "../ui/controls.js";
import { useAnswer, useScrollToEnd } from "../ui/hooks.js";
import { h, html, withValue } from "../ui/html.js";
import { useState } from "../vendor/hooks.js";

/** @import { Replay } from "../protocol.js" */

/** @param {{ reply: import("../net/socket.js").Reply | null }} props */
export function Unanswered({ reply }) {
  return reply?.type === "error" ? html`<p class="problem" role="alert">${inWords(reply)}</p>` : h(Waiting, {});
}

/** @param {{ round: number, player?: string }} props */
export function BoardReplay({ round, player }) {
  const replay = useAnswer({ type: "replay", round, player });
  if (replay?.type !== "replay") return h(Unanswered, { reply: replay });
  return h(Moves, { key: `${replay.round} ${replay.player}`, replay });
}

/** @param {{ replay: Replay }} props */
function Moves({ replay: { game, rules, boards = [], review, hint, secret } }) {
  const last = Math.max(0, review?.guesses.length ?? boards.length - 1);
  const [step, setStep] = useState(last);
  const moves = useScrollToEnd(step);
  const board = boards[step];
  /** @param {number} to */
  const stepTo = (to) => ({
    rapid: true,
    "aria-disabled": to < 0 || to > last,
    onClick: () => to < 0 || to > last || setStep(to),
  });
  return html`<div class="stack tight replay">
    ${secret != null && html`<p class="secret"><small>${t.secretWas}</small> ${h(SecretText, { game, secret })}</p>`}
    ${last === 0
      ? html`<p class="muted centred">${t.noMoves}</p>`
      : html`<div class="row stepper">
          ${h(IconButton, { icon: "back", label: t.previousMove, ...stepTo(step - 1) })}
          <label class="field">
            <span>${t.moveOf(step, last)}</span>
            <input type="range" max=${last} value=${step} onInput=${withValue((to) => setStep(Number(to)))} />
          </label>
          ${h(IconButton, { icon: "next", label: t.nextMove, ...stepTo(step + 1) })}
        </div>`}
    ${board &&
    rules &&
    html`<p class="narration" aria-live="polite"><span>${narrate(boards[step - 1], board, rules)}</span></p>
      ${h(Word, { mask: board.mask })} ${h(Missed, { board, rules })} ${h(Scene, { board, rules })} ${h(Hint, { hint })}`}
    ${review &&
    last > 0 &&
    html`<div class="replayed scrolls" role="log" tabindex="0" aria-label=${t.answers} ref=${moves}>
      ${h(Chart, { review, upTo: step })}
    </div>`}
  </div>`;
}
