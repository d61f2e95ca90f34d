// One finished board, move by move, with its analysis. It opens on the last.

import { useState } from "preact/hooks";
import { useCostlyAnswer } from "../../net/queries";
import type { Replay } from "../../protocol";
import { t } from "../../text";
import { scrolling, withValue } from "../../ui/attributes";
import { IconButton } from "../../ui/buttons";
import { Unanswered } from "../../ui/feedback";
import { useScrollToEnd } from "../../ui/hooks";
import { GradeSign, MoveInWords } from "../analysis/move";
import { Summary } from "../analysis/summary";
import { AnswerRow } from "../games/answers";
import { Missed, Scene, narrate } from "../games/hangman-parts";
import { Hint, SecretWas } from "../games/secret";
import { Word } from "../games/word";

export function BoardReplay({ round, player }: { round: number; player?: string }) {
  const [reply, askAgain] = useCostlyAnswer({ type: "replay", round, player });
  return reply?.type === "replay" ? <Moves replay={reply} /> : <Unanswered reply={reply} onRetry={askAgain} />;
}

function Moves({ replay }: { replay: Replay }) {
  const { game, rules, boards = [], review, analysis, hint, secret } = replay;
  const last = Math.max(0, review?.guesses.length ?? boards.length - 1);
  const [step, setStep] = useState(last);
  const log = useScrollToEnd(step);
  const board = boards[step];
  const details = (
    <div aria-live="polite">
      <MoveInWords replay={replay} index={step - 1} />
    </div>
  );
  return (
    <div class="stack tight replay">
      <SecretWas game={game} secret={secret} />
      {analysis && <Summary analysis={analysis} game={game} />}
      {last === 0 ? <p class="muted centred">{t.noMoves}</p> : <Stepper step={step} last={last} onChange={setStep} />}
      {board && rules && (
        <>
          <p class="narration" aria-live="polite">
            <span>{narrate(boards[step - 1], board, rules)}</span>
          </p>
          <Word mask={board.mask} />
          <Missed board={board} />
          {details}
          <Scene board={board} rules={rules} />
          <Hint hint={hint} />
        </>
      )}
      {review && last > 0 && (
        <>
          <div role="log" ref={log} {...scrolling("replayed", t.answers)}>
            <ol class="graded">
              {review.guesses.slice(0, step).map((answer, index) => (
                <li key={answer.guess} class="graded-row">
                  <AnswerRow answer={answer} />
                  {analysis?.moves[index] && <GradeSign grade={analysis.moves[index].grade} />}
                </li>
              ))}
            </ol>
          </div>
          {details}
        </>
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
