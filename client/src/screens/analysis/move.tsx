// What the computer makes of one guess, in words.

import type { AnalysedMove, Grade, Replay } from "../../protocol";
import { savingOf, tenths } from "../../rules/analysis";
import { spacedLike } from "../../rules/letters";
import { t } from "../../text";
import { Icon, type IconName } from "../../ui/icon";
import { Code } from "../games/answers";

interface MoveProps {
  replay: Replay;
  /** Which guess, from 0. */
  index: number;
}

const SIGNS: Record<Grade, IconName> = { best: "star", good: "check", weak: "down", wasted: "close" };

export function GradeSign({ grade }: { grade: Grade }) {
  return (
    <span class={`grade ${grade}`} role="img" aria-label={t.grades[grade]}>
      <Icon name={SIGNS[grade]} />
    </span>
  );
}

/** A letter, or a try at the whole secret, as a board shows it. */
export function spelled(guess: string, { boards }: Replay) {
  return spacedLike(guess, boards?.[0]?.mask ?? "").toUpperCase();
}

/** Whether a guess at hangman hit. A good one can miss, and a weak one hit. */
export function outcomeOf(index: number, { boards = [] }: Replay) {
  const [before, after] = boards.slice(index);
  return after?.misses === before?.misses ? "hit" : "miss";
}

export function MoveInWords({ replay, index }: MoveProps) {
  const move = replay.analysis?.moves[index];
  if (!move) return null;
  const Details = replay.review ? CodeDetails : LetterDetails;
  return (
    <div class="move">
      <p aria-hidden="true">
        <GradeSign grade={move.grade} /> <b>{t.grades[move.grade]}</b>
      </p>
      <Details replay={replay} index={index} move={move} />
    </div>
  );
}

function CodeDetails({ replay: { analysis, review }, index, move }: MoveProps & { move: AnalysedMove }) {
  const { guess, best, grade, fitted } = move;
  const answer = review?.guesses[index];
  const isLuckyFind = answer?.toros === guess.length && fitted > 1;
  const isGoodProbe = answer?.contradicted && (grade === "best" || grade === "good");
  return (
    <>
      <p>
        {t.codesFitted(fitted)} {isGoodProbe && t.goodProbe} {isLuckyFind && t.luckyFind}{" "}
        {best === guess && fitted > 1 && (analysis?.exact ? t.provenBest : t.noneFound)}
      </p>
      {best !== guess && (
        <>
          <p class="better">
            {analysis?.exact ? t.provenBetter : t.better} <Code code={best} />
          </p>
          <p>{t.saving(savingOf(move), "toros_vacas")}</p>
        </>
      )}
    </>
  );
}

function LetterDetails({ replay, index, move }: MoveProps & { move: AnalysedMove }) {
  const { guess, best, fitted, examples = [] } = move;
  const [chance, bestChance] = [tenths(move.chance ?? 0), tenths(move.best_chance ?? 0)];
  const outcome = outcomeOf(index, replay);
  const likeliest = spelled(best, replay);
  return (
    <>
      <p class="mask" translate={false} aria-hidden="true">
        {replay.boards?.[index]?.mask}
      </p>
      <p>{fitted === 0 ? t.noWordFitted : t.wordsFitted(fitted, examples)}</p>
      <p>
        {t.odds(spelled(guess, replay), chance)} {t.outcomes[outcome]} {best === guess && t.noneLikelier}
      </p>
      {best !== guess && (
        <p>
          <b>{bestChance > chance ? t.likeliest(likeliest, bestChance) : t.slightlyLikelier(likeliest)}</b>{" "}
          {outcome === "miss" && t.saving(savingOf(move), "hangman")}
        </p>
      )}
    </>
  );
}
