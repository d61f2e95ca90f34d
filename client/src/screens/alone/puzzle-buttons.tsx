// The two puzzles of the day, on the first screen.

import { useState } from "preact/hooks";
import { isSpent, openPuzzle } from "../../net/daily";
import { usePolling } from "../../net/queries";
import { PUZZLES, type Puzzle, hasEnded, streakOn, today } from "../../rules/daily";
import { recordOf } from "../../saved";
import { store } from "../../store";
import { t } from "../../text";
import { Button } from "../../ui/buttons";
import { Icon } from "../../ui/icon";

/** How soon a page that was left open learns that midnight has passed. */
const REFRESH_MS = 20000;

export function PuzzleButtons() {
  const [, redraw] = useState({});
  usePolling(async () => redraw({}), REFRESH_MS, []);
  return (
    <div class="puzzles">
      <PuzzleButton puzzle={`word-${store.preferences.language}`} />
      <PuzzleButton puzzle="code" />
    </div>
  );
}

function PuzzleButton({ puzzle }: { puzzle: Puzzle }) {
  const date = today();
  const { results } = recordOf(puzzle);
  const isDone = hasEnded(results[date]) || isSpent({ puzzle, date });
  const stage = isDone ? "done" : results[date] ? "open" : "new";
  const streak = streakOn(date, results);
  return (
    <Button kind={isDone ? "puzzle done" : "puzzle"} onClick={() => openPuzzle(puzzle)}>
      <b>{t.todays[PUZZLES[puzzle].game]}</b>{" "}
      <small>
        <span>
          <Icon name={isDone ? "check" : "calendar"} /> {t.puzzleStages[stage]}
        </span>{" "}
        {streak > 0 && (
          <span class="streak" role="img" aria-label={t.streakOf(streak)}>
            <Icon name="flame" />
            {streak}
          </span>
        )}
      </small>
    </Button>
  );
}
