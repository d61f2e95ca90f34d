// The analysis on a round's result: a summary, and the details of the guess that is picked.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useCostlyAnswer } from "../../net/queries";
import type { Analysis, Replay } from "../../protocol";
import { mostTelling } from "../../rules/analysis";
import { type WithState, isOneOrTwo, ownSeat, personIn } from "../../rules/state";
import { t } from "../../text";
import { nameOf } from "../../text/names";
import { classes } from "../../ui/attributes";
import { Unanswered } from "../../ui/feedback";
import { AnswerRow } from "../games/answers";
import { GradeSign, MoveInWords, outcomeOf, spelled } from "./move";
import { Summary } from "./summary";

interface RoundAnalysisProps extends WithState {
  /** How often the viewer has asked to see it. */
  asked: number;
}

/** An analysis is costly, so it comes unasked only to the guesser of a room of one or two, and never to a class. */
export function RoundAnalysis({ state, asked }: RoundAnalysisProps) {
  const isOwn = isOneOrTwo(state) && ownSeat(state)?.role === "guesser";
  return asked > 0 || isOwn ? <Card state={state} asked={asked} /> : null;
}

function Card({ state, asked }: RoundAnalysisProps) {
  const [reply, askAgain] = useCostlyAnswer({ type: "replay", round: state.round });
  const heading = useRef<HTMLHeadingElement>(null);
  const replay = reply?.type === "replay" ? reply : null;
  const isOthers = replay && replay.player !== state.you.player;
  useLayoutEffect(() => {
    if (asked === 0) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, [asked, reply]);
  return (
    <section class="card stack tight analysis">
      <h2 ref={heading} tabIndex={-1}>
        {isOthers ? t.analysisOf(nameOf(personIn(state, replay.player))) : t.analysis}
      </h2>
      {!replay && <Unanswered reply={reply} onRetry={askAgain} />}
      {replay?.analysis && (
        <>
          <Summary analysis={replay.analysis} game={replay.game} />
          <Guesses replay={replay} analysis={replay.analysis} />
          <small>{t.aboutAnalysis}</small>
        </>
      )}
    </section>
  );
}

/** A code's details open under its row. Letters are tiles, side by side, and share a place for theirs. */
function Guesses({ replay, analysis: { moves } }: { replay: Replay; analysis: Analysis }) {
  const [picked, setPicked] = useState(mostTelling(moves));
  const answers = replay.review?.guesses;
  const details = <MoveInWords replay={replay} index={picked} />;
  return (
    <>
      <h3 class="caption">{t.pickGuess}</h3>
      <ol class={classes("graded", !answers && "letters")}>
        {moves.map(({ guess, grade }, index) => (
          <li key={guess}>
            <button type="button" data-rapid aria-expanded={index === picked} onClick={() => setPicked(index)}>
              {answers?.[index] ? (
                <AnswerRow answer={answers[index]} />
              ) : (
                <b class={outcomeOf(index, replay)} translate={false}>
                  {spelled(guess, replay)}
                </b>
              )}
              <GradeSign grade={grade} />
            </button>
            {answers && index === picked && details}
          </li>
        ))}
      </ol>
      {!answers && <div aria-live="polite">{details}</div>}
    </>
  );
}
