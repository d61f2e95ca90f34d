// Playing toros y vacas: setting the code, guessing it and watching.

import { app, notify, prefer } from "../app.js";
import { act, guess } from "../net/moves.js";
import { codeForm, randomCode } from "../rules/codes.js";
import { canGuess, torosVacasBoard } from "../rules/round.js";
import { t } from "../text/language.js";
import { Button, IconButton, Switch } from "../ui/controls.js";
import { useKeys, useScrollToEnd } from "../ui/hooks.js";
import { html, submitted } from "../ui/html.js";
import { useRef, useState } from "../vendor/hooks.js";
import { AnswerRow, Code, Legend } from "./answers.js";
import { Hint, PeekButton } from "./secret.js";

/** @import { State } from "../protocol.js" */
/** @import { Form } from "../rules/codes.js" */

/** @param {{ state: State }} props */
export function CodeForm({ state: { rules, round } }) {
  const form = codeForm(rules);
  const [code, setCode] = useState("");
  const [shown, setShown] = useState(false);

  function draw() {
    setCode(randomCode(form));
    setShown(true);
  }

  return html`<section class="card stack">
    <div class="spread">
      <h2>${t.secretCode}</h2>
      <div class="row">
        <${IconButton} icon="dice" label=${t.randomCode} onClick=${draw} />
        <${PeekButton} shown=${shown} onChange=${setShown} />
      </div>
    </div>
    <${Keypad}
      form=${form}
      code=${code}
      hidden=${!shown}
      action=${t.setSecret}
      onChange=${setCode}
      onSubmit=${() => act({ type: "set_secret", secret: code, round })}
    />
  </section>`;
}

/** @param {{ state: State }} props */
export function TorosVacas({ state }) {
  const { rules, secret, hint } = state;
  const [code, setCode] = useState("");
  const [peeking, setPeeking] = useState(false);
  const { history = [], candidates = 0 } = torosVacasBoard(state) ?? {};
  const unanswered = app.pending.filter((pending) => !history.some((answer) => answer.guess === pending));
  const list = useScrollToEnd(history.length + unanswered.length);
  const form = codeForm(rules);
  const { showCandidates } = app.preferences;

  function submit() {
    if (history.some((answer) => answer.guess === code)) return notify(t.repeated(code));
    guess(code);
    setCode("");
  }

  return html`<section class="card stack">
    <div class="spread">
      <b>${rules.max_guesses ? t.guessesLeft(rules.max_guesses - history.length) : t.guesses(history.length)}</b>
      <${Switch}
        label=${showCandidates ? t.codesFit(candidates) : t.countCodes}
        checked=${showCandidates}
        onChange=${() => prefer({ showCandidates: !showCandidates })}
      />
    </div>
    <${Hint} hint=${hint} />
    <div class="answers" role="log" tabindex="0" aria-label=${t.answers} ref=${list}>
      ${history.length + unanswered.length === 0 && html`<${Legend} />`}
      ${history.map((answer, index) => html`<${AnswerRow} key=${answer.guess} answer=${answer} index=${index} />`)}
      ${unanswered.map(
        (code) => html`<div class="answer pending" aria-hidden="true"><small>…</small><${Code} code=${code} /></div>`,
      )}
    </div>
    ${canGuess(state) &&
    html`<${Keypad} form=${form} code=${code} action=${t.tryCode} onChange=${setCode} onSubmit=${submit} />`}
    ${secret != null &&
    html`<div class="spread">
      <${Code} code=${secret} hidden=${!peeking} /><${PeekButton} labelled shown=${peeking} onChange=${setPeeking} />
    </div>`}
  </section>`;
}

/**
 * Takes a code from taps or from the physical keyboard, and only one that fits the form.
 * @param {object} props
 * @param {Form} props.form
 * @param {string} props.code
 * @param {boolean} [props.hidden]
 * @param {string} props.action
 * @param {(code: string) => void} props.onChange
 * @param {() => void} props.onSubmit
 */
function Keypad({ form: { length, digits, distinct }, code, hidden, action, onChange, onSubmit }) {
  const submitButton = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const erase = () => onChange(code.slice(0, -1));
  const submit = () => (code.length === length ? onSubmit() : notify(t.needsDigits(length)));

  /** @param {string} digit */
  function add(digit) {
    if (code.length === length) return;
    if (!digits.includes(digit)) return notify(t.onlyDigits(`${digits[0]}–${digits.at(-1)}`));
    if (distinct && code.includes(digit)) return notify(t.distinctOnly);
    onChange(code + digit);
    // Enter then sends the code, whichever key had the focus.
    if (code.length + 1 === length) submitButton.current?.focus({ preventScroll: true });
  }

  useKeys((key) => (key === "Backspace" ? erase() : /^\d$/.test(key) && add(key)));

  return html`<form class="keypad" onSubmit=${submitted(submit)}>
    <div class="draft" aria-live="polite"><${Code} code=${code} length=${length} hidden=${hidden} /></div>
    <div class="digits" style=${{ "--columns": digits.length > 6 ? 5 : digits.length }}>
      ${digits.map(
        (digit) => html`<button
          type="button"
          class="key hue-${digit}"
          aria-disabled=${distinct && !hidden && code.includes(digit)}
          onClick=${() => add(digit)}
        >
          ${digit}
        </button>`,
      )}
    </div>
    <div class="row even">
      <${Button} icon="erase" onClick=${erase}>${t.erase}<//>
      <button class="button primary" ref=${submitButton}>${action}</button>
    </div>
  </form>`;
}
