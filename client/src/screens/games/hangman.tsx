// A board of hangman in a room, with its keys for whoever is guessing.

import { useRef, useState } from "preact/hooks";
import type { HangmanBoard } from "../../protocol";
import { t } from "../../text";
import type { BoardProps } from "./board";
import { Keyboard, Typing } from "./hangman-keys";
import { Missed, Scene, narrate } from "./hangman-parts";
import { Hint, PeekButton } from "./secret";
import { Unlisted } from "./unknown-word";
import { Word } from "./word";

export function Hangman({ state, board, hint, secret, unlisted, stance }: BoardProps<HangmanBoard>) {
  const { rules } = state;
  const [peeking, setPeeking] = useState(false);
  const before = useBoardBefore(board);
  const isOver = stance === "over";
  return (
    <>
      <div class={`stack hangman ${stance}`}>
        <Scene board={board} rules={rules} />
        {unlisted && !isOver && <Unlisted />}
        <Hint hint={hint} />
        <Word mask={board.mask} secret={isOver || peeking ? secret : null} />
        {!isOver && (
          <p class="narration" aria-live="polite" aria-atomic="true">
            <span>{narrate(before, board, rules)}</span>
            <span class="unseen"> {t.missesOf(board.misses, rules.max_misses ?? board.misses)}</span>
          </p>
        )}
        {stance === "playing" && <Keyboard state={state} board={board} />}
        {stance === "playing" && <Typing state={state} />}
        {stance === "watching" && secret != null && <PeekButton labelled shown={peeking} onChange={setPeeking} />}
      </div>
      {!isOver && <Missed board={board} />}
    </>
  );
}

/** The board as it was before its last change, if this page saw that. */
function useBoardBefore(board: HangmanBoard) {
  const seen = useRef([board]);
  const [latest = board] = seen.current;
  if (JSON.stringify(board) !== JSON.stringify(latest)) seen.current = [board, latest];
  return seen.current[1];
}
