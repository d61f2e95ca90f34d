// What the link of a puzzle opens: today's board or, if its room has moved on, its result.

import { useEffect } from "preact/hooks";
import { isSpent, openPuzzle } from "../../net/daily";
import { type Daily, PUZZLES, type Puzzle, today } from "../../rules/daily";
import { recordOf } from "../../saved";
import { store } from "../../store";
import { t } from "../../text";
import { dayInWords, puzzleName, resultInWords } from "../../text/daily";
import { Button } from "../../ui/buttons";
import { Waiting } from "../../ui/feedback";
import { useHeading } from "../../ui/focus";
import { Labelled } from "../../ui/labelled";
import { RecordCard, ShareDayButton } from "./record";
import { playAlone } from "./start";

export function PuzzlePage({ puzzle }: { puzzle: Puzzle }) {
  const daily = { puzzle, date: today() };
  useEffect(() => {
    if (!isSpent(daily)) openPuzzle(puzzle);
  }, []);
  // The button is for when the room did not open.
  const waiting = store.entering ? (
    <Waiting text={t.entering} />
  ) : (
    <Button kind="primary big" text={t.play} onClick={() => openPuzzle(puzzle)} />
  );
  return (
    <main class="home puzzle-page">
      <h1 class="centred" {...useHeading()}>
        <Labelled title={puzzleName(puzzle)} detail={dayInWords(daily.date)} />
      </h1>
      {isSpent(daily) ? <Played {...daily} /> : waiting}
    </main>
  );
}

function Played(daily: Daily) {
  const { game, language } = PUZZLES[daily.puzzle];
  const { results } = recordOf(daily.puzzle);
  return (
    <>
      <section class="card outcome">
        <p class="why">{resultInWords(game, results[daily.date])}</p>
        <Button kind="primary big" icon="again" text={t.anotherOne[game]} onClick={() => playAlone(game, language)} />
        <ShareDayButton {...daily} />
      </section>
      <RecordCard {...daily} />
    </>
  );
}
