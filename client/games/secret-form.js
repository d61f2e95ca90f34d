// Choosing a secret for either game, and correcting it.

import { app } from "../app.js";
import { ask, inWords, send } from "../net/moves.js";
import { codeForm, randomCode } from "../rules/codes.js";
import { t } from "../text/language.js";
import { Button, Field, IconButton } from "../ui/controls.js";
import { classes, h, html, submitted } from "../ui/html.js";
import { useState } from "../vendor/hooks.js";
import { Keypad } from "./keypad.js";
import { PeekButton, SecretText, VERBATIM } from "./secret.js";

/** @import { RequestFrame, State } from "../protocol.js" */
/** @typedef {{ state: State, problem: unknown, onSet: (secret: string, hint?: string) => void }} FormProps */

/**
 * The server judges the secret, and its reason for a refusal shows under the form.
 * @param {{ state: State, request: (secret: string, hint?: string) => RequestFrame, onDone?: () => void }} props
 */
export function SecretForm({ state, request, onDone }) {
  const [refusal, setRefusal] = useState(/** @type {Parameters<typeof inWords>[0] | null} */ (null));
  /** @type {FormProps["onSet"]} */
  async function onSet(secret, hint) {
    const reply = await send(request(secret, hint));
    setRefusal(reply.type === "error" ? reply : null);
    if (reply.type === "ok") onDone?.();
  }
  const problem = refusal && html`<p class="problem" role="alert">${inWords(refusal)}</p>`;
  // A code that was begun under other rules may not fit these.
  return h(state.game === "hangman" ? WordForm : CodeForm, { key: JSON.stringify(state.rules), state, problem, onSet });
}

/**
 * The secret that the viewer has set, covered. It can be changed until guessing begins.
 * @param {{ state: State }} props
 */
export function OwnSecret({ state }) {
  const { game, secret, phase, round, list } = state;
  const [shown, setShown] = useState(false);
  const [changing, setChanging] = useState(false);
  if (secret == null) return null;
  const changeable = (phase === "waiting" || phase === "setting") && !list;
  if (changing && changeable) {
    const onDone = () => setChanging(false);
    /** @type {(secret: string, hint?: string) => RequestFrame} */
    const request = (secret, hint) => ({ type: "set_secret", secret, hint, round, replace: true });
    return [h(SecretForm, { state, request, onDone }), h(Button, { kind: "quiet", onClick: onDone }, t.keepSecret)];
  }
  return html`<div class="card own-secret">
    <p>${shown ? h(SecretText, { game, secret }) : t.secretReady}</p>
    ${h(PeekButton, { shown, onChange: setShown })}
    ${changeable && h(IconButton, { icon: "edit", label: t.changeSecret, onClick: () => setChanging(true) })}
  </div>`;
}

/** @param {FormProps} props */
function WordForm({ state, problem, onSet }) {
  const [secret, setSecret] = useState(state.secret ?? "");
  const [hint, setHint] = useState(state.hint ?? "");
  const [drawnHint, setDrawnHint] = useState("");
  const [shown, setShown] = useState(false);
  const { language } = state.rules;

  async function draw() {
    const word = await ask({ type: "random_word" }, "word");
    if (!word) return;
    setSecret(word.secret);
    setHint(word.hint ?? "");
    setDrawnHint(word.hint ?? "");
    setShown(true);
  }

  /** @param {string} text */
  function type(text) {
    setSecret(text);
    if (hint === drawnHint) setHint("");
  }

  const foreign = language && language !== app.preferences.language;
  // Not a password field: those turn off dead keys on some systems, and offer to save the word.
  return html`<form class="card stack tight" onSubmit=${submitted(() => onSet(secret, hint.trim() || undefined))}>
    <div class="row">
      ${h(Field, {
        label: t.secretWord,
        class: classes(!shown && "masked"),
        value: secret,
        placeholder: foreign ? t.inLanguage[language] : "",
        onInput: type,
        "aria-invalid": Boolean(problem),
        ...VERBATIM,
      })}
      ${h(PeekButton, { shown, onChange: setShown })}
    </div>
    ${h(Field, { label: t.optionalHint, value: hint, onInput: setHint })}
    <div class="row even secret-actions">
      ${h(Button, { icon: "dice", onClick: draw }, t.randomWord)}
      ${h(Button, { type: "submit", kind: "primary", icon: "lock" }, t.setSecret)}
    </div>
    ${problem}
  </form>`;
}

/** @param {FormProps} props */
function CodeForm({ state, problem, onSet }) {
  const form = codeForm(state.rules);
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
        ${h(IconButton, { icon: "dice", label: t.randomCode, onClick: draw })}
        ${h(PeekButton, { shown, onChange: setShown })}
      </div>
    </div>
    ${h(Keypad, { form, code, hidden: !shown, action: t.setSecret, onChange: setCode, onSubmit: () => onSet(code) })}
    ${problem}
  </section>`;
}
