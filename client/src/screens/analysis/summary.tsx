// Skill and luck: of one board, with the computer's par, and of each player over a match.

import { useCostlyAnswer } from "../../net/queries";
import type { Analysis, Game } from "../../protocol";
import { luckBand, skillBand } from "../../rules/analysis";
import type { WithState } from "../../rules/state";
import { t } from "../../text";
import { nameOf } from "../../text/names";
import { Unanswered } from "../../ui/feedback";

export function Summary({ analysis, game }: { analysis: Analysis; game?: Game | null }) {
  // The par counts misses, and the guess that finds a code is none.
  const par = game === "toros_vacas" ? t.parOfCode(t.guesses(analysis.par + 1)) : t.parOfWord(analysis.par);
  return (
    <>
      <Meters {...analysis} />
      <p class="par">{par}</p>
    </>
  );
}

function Meters({ skill, luck }: Pick<Analysis, "skill" | "luck">) {
  return (
    <div class="meters">
      <Meter kind="skill" score={skill} words={t.skillBands[skillBand(skill)]} />
      <Meter kind="luck" score={luck} words={t.luckBands[luckBand(luck)]} />
    </div>
  );
}

function Meter({ kind, score, words }: { kind: "skill" | "luck"; score: number; words: string }) {
  return (
    <p class={`meter ${kind}`}>
      <span>
        {t[kind]} <b>{score}</b>
      </span>
      <span class="gauge" aria-hidden="true">
        <i style={{ width: `${score}%` }} />
      </span>{" "}
      <small>{words}</small>
    </p>
  );
}

/** For the end of a match of one or two. */
export function Comparison({ state: { round, match } }: WithState) {
  const [reply, askAgain] = useCostlyAnswer({ type: "compare", round });
  const comparison = reply?.type === "comparison" ? reply : null;
  if (comparison?.players.length === 0) return null;
  const counted = comparison && comparison.last - comparison.first + 1;
  return (
    <section class="card stack tight comparison">
      <h2>{t.comparison}</h2>
      {!comparison && <Unanswered reply={reply} onRetry={askAgain} />}
      {comparison?.players.map((player) => (
        <div key={player.player}>
          <h3>{nameOf(player)}</h3>
          <Meters {...player} />
        </div>
      ))}
      {counted && counted < (match?.played ?? 0) && <small>{t.lastRounds(counted)}</small>}
    </section>
  );
}
