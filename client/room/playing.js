// While the guessing runs: one's own board, the rival's, and how the others are doing.

import { Toro, Vaca } from "../art/icons.js";
import { Code } from "../games/answers.js";
import { Board } from "../games/board.js";
import { Word } from "../games/hangman-board.js";
import { Hint, Revealed } from "../games/secret.js";
import { act } from "../net/moves.js";
import { nameOf } from "../rules/names.js";
import { can, lineOf, opponent, ownSeat } from "../rules/round.js";
import { t } from "../text/language.js";
import { ConfirmButton, Waiting } from "../ui/controls.js";
import { classes, h, html } from "../ui/html.js";
import { Pips, Standings } from "./standings.js";
import { cost } from "./status.js";

/** @import { State } from "../protocol.js" */

/** @param {{ state: State }} props */
export function Playing({ state }) {
  const { board, hint, secret, rival, standings, outline, you, led, round } = state;
  const own = lineOf(standings, you.player);
  const guessing = can(state, "guess");
  const end = () => act({ type: "end", round });
  if (rival && !ownSeat(state)) return h(BothBoards, { state });
  if (rival && own?.finished) {
    return html`<div class="card outcome">
        ${h(Revealed, { state })}
        <p>${t.endings[own.finished]} · ${cost(state.game, own).words}</p>
      </div>
      ${h(RivalBoard, { state })}`;
  }
  return html`
    ${!led && own && h(Glance, { state })}
    ${board
      ? h(Board, { state, board, hint, secret, stance: guessing ? "playing" : own ? "over" : "watching" })
      : [h(Hint, { hint }), outline && h(Word, { mask: outline })]}
    ${standings && (led || !own) && h(Standings, { state })}
    ${!board && !standings && h(Waiting, {})}
    ${can(state, "end") && h(ConfirmButton, { icon: "flag", action: t.endRound, question: t.sureEnd, onConfirm: end })}
  `;
}

/**
 * The opponent's progress in one band. A duel shows their board; a race, where it would give the secret away, counts.
 * @param {{ state: State }} props
 */
function Glance({ state }) {
  const other = opponent(state);
  const standing = lineOf(state.standings, other?.player);
  const board = state.rival?.board;
  const last = board && "history" in board ? board.history.at(-1) : undefined;
  const progress = () => {
    if (board && "mask" in board)
      return html`<span class="mask" translate=${false} aria-hidden="true">${board.mask}</span>`;
    if (last) {
      const { guess, toros, vacas } = last;
      return html`${h(Code, { code: guess })}
        <span class="tally-of-beasts" role="img" aria-label="${t.toros(toros)}, ${t.vacas(vacas)}">
          ${toros}${h(Toro, {})}${vacas}${h(Vaca, {})}
        </span>`;
    }
    return standing && h(Pips, { state, standing });
  };
  return html`<div class=${classes("glance", board && "beside")} role="group" aria-label=${t.progressOf(nameOf(other))}>
    <b>${nameOf(other)}</b>
    <div>${progress()}</div>
    <small>${standing && cost(state.game, standing).words}</small>
  </div>`;
}

/**
 * The other half of a duel, whole.
 * @param {{ state: State }} props
 */
export function RivalBoard({ state }) {
  return state.rival && h(NamedBoard, { state, ...state.rival });
}

/** @param {{ state: State }} props */
export function BothBoards({ state }) {
  const { board, hint, secret, rival, standings } = state;
  const player = standings?.find(({ player }) => player !== rival?.player)?.player;
  return html`<div class="both-boards">
    ${board && player && h(NamedBoard, { state, player, board, hint, secret })} ${h(RivalBoard, { state })}
  </div>`;
}

/** @param {{ state: State } & Pick<NonNullable<State["rival"]>, "player" | "board" | "hint" | "secret">} props */
function NamedBoard({ state, player, board, hint, secret }) {
  const name = nameOf(lineOf(state.players, player) ?? lineOf(state.result?.ranking, player));
  const over = state.phase === "finished" || lineOf(state.standings, player)?.finished;
  const title = player === state.you.player ? t.yourBoard : t.boardBy(name);
  return html`<section class="stack tight named-board" aria-label=${title}>
    <h2 class="caption">${title}</h2>
    ${h(Board, { state, board, hint, secret, stance: over ? "over" : "watching" })}
  </section>`;
}
