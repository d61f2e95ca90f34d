// The two halves of a duel, each under its player's name.

import type { Rival } from "../../protocol";
import { type WithState, lineOf, personIn } from "../../rules/state";
import { t } from "../../text";
import { nameOf } from "../../text/names";
import { Board } from "../games/board";

export function RivalBoard({ state }: WithState) {
  return state.rival ? <NamedBoard state={state} {...state.rival} /> : null;
}

export function BothBoards({ state }: WithState) {
  const { board, hint, secret, unlisted, rival, standings } = state;
  const player = standings?.find(({ player }) => player !== rival?.player)?.player;
  return (
    <div class="both-boards">
      {board && player && <NamedBoard state={state} {...{ player, board, hint, secret, unlisted }} />}
      <RivalBoard state={state} />
    </div>
  );
}

function NamedBoard({
  state,
  player,
  board,
  hint,
  secret,
  unlisted,
}: WithState & Pick<Rival, "player" | "board" | "hint" | "secret" | "unlisted">) {
  const isOver = state.phase === "finished" || lineOf(state.standings, player)?.finished;
  const title = player === state.you.player ? t.yourBoard : t.boardBy(nameOf(personIn(state, player)));
  return (
    <section class="stack tight named-board" aria-label={title}>
      <h2 class="caption">{title}</h2>
      <Board
        state={state}
        board={board}
        hint={hint}
        secret={secret}
        unlisted={unlisted}
        stance={isOver ? "over" : "watching"}
      />
    </section>
  );
}
