// A board of toros y vacas in a room, with its keypad for whoever is guessing.

import { useState } from "preact/hooks";
import { guess } from "../../net/moves";
import type { TorosVacasBoard } from "../../protocol";
import { codeForm } from "../../rules/codes";
import { prefer, store } from "../../store";
import { t } from "../../text";
import { classes } from "../../ui/attributes";
import { Switch } from "../../ui/fields";
import { Answers, Code } from "./answers";
import type { BoardProps } from "./board";
import { RulesButton } from "./how-to-play";
import { Keypad, ONE_ROW } from "./keypad";
import { useNotebook } from "./notes";
import { Hint, PeekButton } from "./secret";

export function TorosVacas({
  state,
  board: { history, candidates },
  hint,
  secret,
  stance,
}: BoardProps<TorosVacasBoard>) {
  const { rules, alphabet = "" } = state;
  const { showCandidates } = store.preferences;
  const notebook = useNotebook(state);
  const [peeking, setPeeking] = useState(false);
  const isPlaying = stance === "playing";
  const isOver = stance === "over";
  const left = rules.max_guesses && !isOver && rules.max_guesses - history.length;

  function submit() {
    guess(notebook.draft, state);
    notebook.setDraft("");
  }

  return (
    <div class={classes("card stack tight toros", stance, alphabet.length > ONE_ROW && "wide-pad")}>
      <div class="tallies">
        <b>{left ? t.guessesLeft(left) : t.guesses(history.length)}</b>
        {!isOver && (
          <Switch
            label={showCandidates ? t.codesFit(candidates) : t.countCodes}
            value={showCandidates}
            onChange={(showCandidates) => prefer({ showCandidates })}
          />
        )}
        {isPlaying && <RulesButton state={state} kind="round quiet" aria-label={t.howTo} />}
      </div>
      <Hint hint={hint} />
      <Answers
        history={history}
        rules={rules}
        pending={isPlaying ? store.pending : []}
        notebook={isPlaying ? notebook : undefined}
      />
      {isPlaying && (
        <Keypad
          form={codeForm(rules, alphabet)}
          code={notebook.draft}
          action={t.tryCode}
          notebook={notebook}
          onChange={notebook.setDraft}
          onSubmit={submit}
        />
      )}
      {secret != null && (
        <div class="spread">
          <Code code={secret} hidden={!isOver && !peeking} />
          {!isOver && <PeekButton shown={peeking} onChange={setPeeking} />}
        </div>
      )}
    </div>
  );
}
