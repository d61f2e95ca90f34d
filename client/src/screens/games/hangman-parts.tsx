// What a board of hangman shows around its word, in play and in a replay.

import type { HangmanBoard, Rules } from "../../protocol";
import { isMissed, spacedLike, timesShown, wrongTries } from "../../rules/letters";
import { prefer, store } from "../../store";
import { t } from "../../text";
import { classes } from "../../ui/attributes";
import { IconButton } from "../../ui/buttons";
import { Figure, NAMED_LIMIT } from "../../ui/figure";

/** The host's choice for the room comes before the viewer's own. */
function figureIn(rules: Rules) {
  return rules.figure ?? store.preferences.figure;
}

export function Scene({ board: { misses, verdict }, rules }: { board: HangmanBoard; rules: Rules }) {
  const { language } = rules;
  const figure = figureIn(rules);
  const other = figure === "tree" ? "gallows" : "tree";
  const limit = rules.max_misses ?? misses;
  const moods = { SALVADO: "saved", AHORCADO: "lost", COLGANDO: misses * 2 > limit ? "worried" : "calm" } as const;
  return (
    <div class="scene">
      <Figure figure={figure} misses={misses} limit={limit} mood={moods[verdict]} label={t.figures[figure]} />
      <p key={misses} class={classes("tally", misses > 0 && "jolt")}>
        {t.missesOf(misses, limit)}
      </p>
      {language && language !== store.preferences.language && <p class="tally tongue">{t.inLanguage[language]}</p>}
      {!rules.figure && (
        <IconButton icon={other} label={t.showFigure[other]} onClick={() => prefer({ figure: other })} />
      )}
    </div>
  );
}

/** The tries at the whole secret that failed, as they were typed if that was on this page. */
function spelledTries(board: HangmanBoard) {
  return wrongTries(board).map((letters) =>
    (store.spellings.get(letters) ?? spacedLike(letters, board.mask)).toUpperCase(),
  );
}

/** What has been tried in vain. */
export function Missed({ board }: { board: HangmanBoard }) {
  const letters = board.missed ?? [];
  const missed = [...letters.map((letter) => letter.toUpperCase()), ...spelledTries(board)];
  return (
    <p class="missed" translate={false}>
      {missed.length > 0 && <small>{t.missed}</small>}{" "}
      {missed.map((text) => (
        <s>{text}</s>
      ))}
    </p>
  );
}

/** What the last guess did. Letters and tries are listed apart, so it takes an earlier board to tell. */
export function narrate(before: HangmanBoard | undefined, board: HangmanBoard, rules: Rules) {
  const { tries = [], guessed, misses, verdict } = board;
  const isNamed = rules.max_misses === NAMED_LIMIT && figureIn(rules) === "gallows";
  const loss = isNamed ? ` ${t.loses(t.bodyParts[misses - 1] ?? "")}` : "";
  if (tries.length > (before?.tries?.length ?? 0)) {
    if (!before) return "";
    return verdict === "SALVADO" ? t.rightTry : t.wrongTry(spelledTries(board).at(-1) ?? "") + loss;
  }
  const letter = guessed.at(-1);
  if (!letter) return "";
  if (isMissed(letter, board)) return t.miss(letter.toUpperCase()) + loss;
  const times = timesShown(letter, board);
  return times > 0 ? t.hit(letter.toUpperCase(), times) : t.isThere(letter.toUpperCase());
}
