// A board of toros y vacas in a room, with its keypad for whoever is guessing.

import { app, prefer } from "../app.js";
import { guess } from "../net/moves.js";
import { codeForm } from "../rules/codes.js";
import { t } from "../text/language.js";
import { Switch } from "../ui/controls.js";
import { h, html } from "../ui/html.js";
import { useState } from "../vendor/hooks.js";
import { Answers, Code } from "./answers.js";
import { RulesButton } from "./how-to-play.js";
import { Keypad } from "./keypad.js";
import { Hint, PeekButton } from "./secret.js";

/** @import { TorosVacasBoard } from "../protocol.js" */

/** @param {import("./board.js").BoardProps<TorosVacasBoard>} props */
export function TorosVacas({ state, board: { history, candidates }, hint, secret, stance }) {
  const { rules } = state;
  const [code, setCode] = useState("");
  const [peeking, setPeeking] = useState(false);
  const { showCandidates } = app.preferences;
  const playing = stance === "playing";
  const form = codeForm(rules);
  const left = rules.max_guesses && stance !== "over" && rules.max_guesses - history.length;

  function submit() {
    guess(code, state);
    setCode("");
  }

  return html`<div class="card stack tight toros ${stance} ${form.digits.length > 6 ? "wide-pad" : ""}">
    <div class="tallies">
      <b>${left ? t.guessesLeft(left) : t.guesses(history.length)}</b>
      ${stance !== "over" &&
      h(Switch, {
        label: showCandidates ? t.codesFit(candidates) : t.countCodes,
        checked: showCandidates,
        onChange: (showCandidates) => prefer({ showCandidates }),
      })}
      ${playing && h(RulesButton, { state, kind: "round quiet", "aria-label": t.howTo })}
    </div>
    ${h(Hint, { hint })} ${h(Answers, { history, rules, pending: playing ? app.pending : [] })}
    ${playing && h(Keypad, { form, code, action: t.tryCode, onChange: setCode, onSubmit: submit })}
    ${secret != null &&
    html`<div class="spread">
      ${h(Code, { code: secret, hidden: stance !== "over" && !peeking })}
      ${stance !== "over" && h(PeekButton, { shown: peeking, onChange: setPeeking })}
    </div>`}
  </div>`;
}
