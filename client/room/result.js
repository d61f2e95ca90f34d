// The end of a round, and of a match.

import { Confetti } from "../art/icons.js";
import { Board } from "../games/board.js";
import { Review } from "../games/review.js";
import { Revealed } from "../games/secret.js";
import { lineOf, ownSeat } from "../rules/round.js";
import { t } from "../text/language.js";
import { h, html } from "../ui/html.js";
import { Next } from "./next.js";
import { BothBoards, RivalBoard } from "./playing.js";
import { Standings } from "./standings.js";
import { Absence } from "./status-line.js";
import { isMatchOver, isTriumph, roundLabel, roundVerdict, why } from "./status.js";
import { Podium, Table } from "./table.js";

/** @import { State } from "../protocol.js" */

/** @param {{ state: State }} props */
export function Finished({ state }) {
  const { game, board, secret, rival, standings, led } = state;
  const over = isMatchOver(state);
  const both = rival && !ownSeat(state);
  const reason = why(state);
  // The figure's last scene is the reward of a round. At the end of a match, the table is.
  const scene = game === "hangman" && board && !both && h(Board, { state, board, secret, stance: "over" });
  const round = html`${reason && html`<p class="why">${reason}</p>`} ${!both && h(Revealed, { state })}`;
  return html`
    ${over
      ? html`<section class="card outcome final">
            ${h(Podium, { state })} ${h(Table, { state })} ${h(Decider, { state })} ${h(Next, { state })}
          </section>
          ${(reason || secret) &&
          html`<section class="card outcome">
          <h2 class="caption">${roundLabel(state)} · ${roundVerdict(state)}</h2>
          ${round}
        </section>`}
          ${scene}`
      : html`${scene}<section class="card outcome">${round}${h(Next, { state })}</section>`}
    ${h(Absence, { state })}
    ${led && !over && standings && h(Standings, { state })}
    ${led && !over && h(Table, { state, kind: "card" })}
    ${game === "toros_vacas" && board && !both && h(Review, { state })}
    ${both ? h(BothBoards, { state }) : h(RivalBoard, { state })} ${isTriumph(state) && h(Confetti, {})}
  `;
}

/**
 * What decided a match between two who are level on points, or in a group, how the viewer did.
 * @param {{ state: State }} props
 */
function Decider({ state: { table = [], led, you } }) {
  const own = lineOf(table, you.player);
  if (led) return own && html`<p class="why">${t.youSolved(own.solved, own.played)}</p>`;
  const [first, second] = table;
  if (!first || first.score !== second?.score || first.place === second.place) return null;
  return html`<p class="muted">${first.solved > second.solved ? t.bySolved : t.byMisses}</p>`;
}
