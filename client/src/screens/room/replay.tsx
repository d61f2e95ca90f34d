// One finished board, move by move. It opens on the last.

import { useState } from "preact/hooks";
import { useAnswer } from "../../net/queries";
import type { Reply } from "../../net/socket";
import type { Replay } from "../../protocol";
import { explain, t } from "../../text";
import { scrolling, withValue } from "../../ui/attributes";
import { IconButton } from "../../ui/buttons";
import { Problem, Waiting } from "../../ui/feedback";
import { useScrollToEnd } from "../../ui/hooks";
import { Missed, Scene, narrate } from "../games/hangman-parts";
import { Chart } from "../games/review";
import { Hint, SecretWas } from "../games/secret";
import { Word } from "../games/word";

export function Unanswered({ reply }: { reply: Reply | null }) {
  return reply?.type === "error" ? <Problem text={explain(reply)} /> : <Waiting />;
}

export function BoardReplay({ round, player }: { round: number; player?: string }) {
  const replay = useAnswer({ type: "replay", round, player });
  if (replay?.type !== "replay") return <Unanswered reply={replay} />;
  return <Moves key={`${replay.round} ${replay.player}`} replay={replay} />;
}

function Moves({ replay: { game, rules, boards = [], review, hint, secret } }: { replay: Replay }) {
  const last = Math.max(0, review?.guesses.length ?? boards.length - 1);
  const [step, setStep] = useState(last);
  const log = useScrollToEnd(step);
  const board = boards[step];
  return (
    <div class="stack tight replay">
      <SecretWas game={game} secret={secret} />
      {last === 0 ? <p class="muted centred">{t.noMoves}</p> : <Stepper step={step} last={last} onChange={setStep} />}
      {board && rules && (
        <>
          <p class="narration" aria-live="polite">
            <span>{narrate(boards[step - 1], board, rules)}</span>
          </p>
          <Word mask={board.mask} />
          <Missed board={board} />
          <Scene board={board} rules={rules} />
          <Hint hint={hint} />
        </>
      )}
      {review && last > 0 && (
        <div role="log" ref={log} {...scrolling("replayed", t.answers)}>
          <Chart review={review} upTo={step} />
        </div>
      )}
    </div>
  );
}

function Stepper({ step, last, onChange }: { step: number; last: number; onChange: (step: number) => void }) {
  function stepTo(to: number) {
    const exists = to >= 0 && to <= last;
    return { rapid: true, "aria-disabled": !exists, onClick: () => exists && onChange(to) };
  }
  return (
    <div class="row stepper">
      <IconButton icon="back" label={t.previousMove} {...stepTo(step - 1)} />
      <label class="field">
        <span>{t.moveOf(step, last)}</span>
        <input type="range" max={last} value={step} onInput={withValue((to) => onChange(Number(to)))} />
      </label>
      <IconButton icon="next" label={t.nextMove} {...stepTo(step + 1)} />
    </div>
  );
}
