// How one has done at a puzzle over the days, and a day's result to share.

import { linkTo } from "../../net/route";
import { type Daily, type DayResult, PUZZLES, longestStreak, streakOn, today } from "../../rules/daily";
import { recordOf } from "../../saved";
import { store } from "../../store";
import { dotted, t } from "../../text";
import { dayInWords, puzzleName, resultInWords } from "../../text/daily";
import { classes } from "../../ui/attributes";
import { DialogButton } from "../../ui/dialogs";
import { Copyable } from "../../ui/sharing";

/** The chart's columns: a daily word allows 7 misses, and a daily code 10 guesses. */
const COSTS = { hangman: [0, 1, 2, 3, 4, 5, 6], toros_vacas: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] };

export function RecordCard({ puzzle, date }: Daily) {
  const { game } = PUZZLES[puzzle];
  const { results } = recordOf(puzzle);
  const columnOf = (result?: DayResult) => (typeof result === "number" ? result : "missed");
  const played = Object.values(results).map(columnOf);
  const columns = [...COSTS[game], "missed" as const].map((result) => ({
    result,
    days: played.filter((each) => each === result).length,
  }));
  const most = Math.max(1, ...columns.map(({ days }) => days));
  const figures: [number, string][] = [
    [streakOn(today(), results), t.streak],
    [longestStreak(results), t.longestStreak],
    [played.length, t.daysPlayed],
  ];
  return (
    <section class="card stack tight record" aria-label={t.yourRecord}>
      <div class="figures">
        {figures.map(([count, label]) => (
          <p>
            <b>{count}</b> <small>{label}</small>
          </p>
        ))}
      </div>
      <h2 class="caption">{t.chartOf[game]}</h2>
      <ol class="chart">
        {columns.map(({ result, days }) => (
          <li class={classes(result === columnOf(results[date]) && "own")}>
            <span class="unseen">{`${resultInWords(game, result)}: ${t.days(days)}`}</span>
            <small aria-hidden="true">{days || ""}</small>
            <i style={{ "--share": days / most }} />
            <b aria-hidden="true">{result === "missed" ? "✕" : result}</b>
          </li>
        ))}
      </ol>
      <p class="muted centred">{date < today() ? t.newOneIsOut : t.comeBackTomorrow}</p>
    </section>
  );
}

export function ShareDayButton(daily: Daily) {
  return (
    <DialogButton
      kind="teal"
      icon="share"
      text={t.share}
      heading={t.shareResult}
      content={() => <Share {...daily} />}
    />
  );
}

function Share({ puzzle, date }: Daily) {
  const { results, last } = recordOf(puzzle);
  const streak = streakOn(date, results);
  const lines = [
    dotted("Adivina", puzzleName(puzzle), dayInWords(date)),
    resultInWords(PUZZLES[puzzle].game, results[date]),
    last?.date === date && last.squares,
    streak > 1 && t.streakOf(streak),
    linkTo({ mode: "daily", puzzle }, store.invite || undefined),
  ];
  const text = lines.filter(Boolean).join("\n");
  return (
    <>
      <p class="muted">{t.noSpoilers}</p>
      <Copyable text={text} label={t.shareResult} action={t.copy} shared={{ text }} />
    </>
  );
}
