// What the solver makes of a finished board of toros y vacas, as a small chart.

import { nameOf } from "../rules/names.js";
import { t } from "../text/language.js";
import { useAnswer } from "../ui/hooks.js";
import { h, html } from "../ui/html.js";
import { AnswerRow } from "./answers.js";

/** @import { Review as Analysis, State } from "../protocol.js" */

/** @param {{ state: State }} props */
export function Review({ state: { round, players, you } }) {
  const replay = useAnswer({ type: "replay", round });
  if (replay?.type !== "replay" || !replay.review?.guesses.length) return null;
  const other = replay.player !== you.player && players.find(({ player }) => player === replay.player);
  return html`<section class="card stack tight">
    <h2>${other ? t.reviewOf(nameOf(other)) : t.review}</h2>
    <p class="muted">${t.reviewExplained}</p>
    ${h(Chart, { review: replay.review })}
  </section>`;
}

/** @param {{ review: Analysis, upTo?: number }} props */
export function Chart({ review: { guesses, determined_at }, upTo = guesses.length }) {
  const all = guesses[0]?.before ?? 1;
  // On a linear scale, every bar after the first guess would be a sliver.
  const width = (/** @type {number} */ codes) => ({ width: `${(100 * Math.log(codes + 1)) / Math.log(all + 1)}%` });
  return html`<ol class="review">
    ${guesses.slice(0, upTo).map(
      (answer, index) => html`<li key=${answer.guess}>
        ${h(AnswerRow, { answer, number: index + 1 })}
        <div class="bar" aria-hidden="true"><i style=${width(answer.before)} /><i style=${width(answer.after)} /></div>
        <div class="spread">
          <small><b>${t.narrowed(answer.before, answer.after)}</b></small>
          <small>${answer.suggestion === answer.guess ? t.solverAgrees : t.solverAsks(answer.suggestion)}</small>
        </div>
        ${answer.contradicted && html`<p class="remark slip">${t.contradicted}</p>`}
        ${determined_at === index + 1 &&
        answer.toros < answer.guess.length &&
        html`<p class="remark">${t.determined}</p>`}
      </li>`,
    )}
  </ol>`;
}
