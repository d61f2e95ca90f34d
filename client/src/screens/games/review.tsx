// What the solver makes of a finished board of toros y vacas, as a small chart.

import { useAnswer } from "../../net/queries";
import type { Review as Analysis } from "../../protocol";
import { type WithState, lineOf } from "../../rules/state";
import { t } from "../../text";
import { nameOf } from "../../text/names";
import { AnswerRow } from "./answers";

export function Review({ state: { round, players, you } }: WithState) {
  const replay = useAnswer({ type: "replay", round });
  if (replay?.type !== "replay" || !replay.review?.guesses.length) return null;
  const other = replay.player !== you.player && lineOf(players, replay.player);
  return (
    <section class="card stack tight">
      <h2>{other ? t.reviewOf(nameOf(other)) : t.review}</h2>
      <p class="muted">{t.reviewExplained}</p>
      <Chart review={replay.review} />
    </section>
  );
}

export function Chart({
  review: { guesses, determined_at },
  upTo = guesses.length,
}: {
  review: Analysis;
  upTo?: number;
}) {
  const all = guesses[0]?.before ?? 1;
  // On a linear scale, every bar after the first guess would be a sliver.
  const bar = (codes: number) => <i style={{ width: `${(100 * Math.log(codes + 1)) / Math.log(all + 1)}%` }} />;
  return (
    <ol class="review">
      {guesses.slice(0, upTo).map((answer, index) => (
        <li key={answer.guess}>
          <AnswerRow answer={answer} number={index + 1} />
          <div class="bar" aria-hidden="true">
            {bar(answer.before)}
            {bar(answer.after)}
          </div>
          <div class="spread">
            <small>
              <b>{t.narrowed(answer.before, answer.after)}</b>
            </small>
            <small>{answer.suggestion === answer.guess ? t.solverAgrees : t.solverAsks(answer.suggestion)}</small>
          </div>
          {answer.contradicted && <p class="remark slip">{t.contradicted}</p>}
          {determined_at === index + 1 && answer.toros < answer.guess.length && <p class="remark">{t.determined}</p>}
        </li>
      ))}
    </ol>
  );
}
