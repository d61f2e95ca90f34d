// The rules of a room's game, with an example, one tap from the board.

import type { Next, State } from "../../protocol";
import { type WithState, countsGuesses, isAlone } from "../../rules/state";
import { t } from "../../text";
import { describeMatch } from "../../text/summary";
import type { ButtonProps } from "../../ui/buttons";
import { DialogButton } from "../../ui/dialogs";
import { AnswerRow, Code, Legend } from "./answers";

export function RulesButton({ state, ...button }: WithState & ButtonProps) {
  return (
    <DialogButton icon="help" {...button} heading={t.games[state.game]} content={() => <HowToPlay state={state} />} />
  );
}

export function RuleTags({ match }: { match: Next }) {
  return (
    <ul class="tags">
      {describeMatch(match).map((tag) => (
        <li>{tag}</li>
      ))}
    </ul>
  );
}

function HowToPlay({ state }: WithState) {
  const { game, rules } = state;
  return (
    <>
      <p>{t.howToPlay[game]}</p>
      {game === "toros_vacas" && <Legend rules={rules} />}
      {game === "toros_vacas" && <Example />}
      <p>{howToWin(state)}</p>
      {game === "toros_vacas" && <p class="muted">{t.aboutNotes}</p>}
      <RuleTags match={state} />
    </>
  );
}

function howToWin(state: State) {
  const { rules, led } = state;
  if (isAlone(state)) return rules.daily ? t.aboutDaily : t.howToWinAlone;
  if (countsGuesses(state)) return t.howToWin.guesses;
  const way = rules.format ?? (led ? "group" : "classic");
  const round = t.howToWin[way === "race" && rules.relaxed && !led ? "relaxedRace" : way];
  return rules.rounds ? `${round} ${t.howToWin.match}` : round;
}

function Example() {
  return (
    <div class="example">
      <div class="answer">
        <Code code="1234" />
        <small>{t.exampleSecret}</small>
      </div>
      <AnswerRow answer={{ guess: "1356", toros: 1, vacas: 1 }} />
      <small>{t.example}</small>
    </div>
  );
}
