// Playing hangman: setting the secret, guessing it and watching.

import { app, notify } from "../app.js";
import { act, ask, guess } from "../net/moves.js";
import { flawInGuess, flawInSecret, glyphs, lettersIn, timesShown } from "../rules/letters.js";
import { canGuess, hangmanBoard } from "../rules/round.js";
import { t } from "../text/language.js";
import { Button, Field } from "../ui/controls.js";
import { useKeys } from "../ui/hooks.js";
import { classes, html, submitted, withValue } from "../ui/html.js";
import { useRef, useState } from "../vendor/hooks.js";
import { Scene, Word, narrate } from "./hangman-board.js";
import { Hint, PeekButton } from "./secret.js";

/** @import { HangmanBoard, Language, State } from "../protocol.js" */

const VERBATIM = { autocomplete: "off", autocapitalize: "none", autocorrect: false, spellcheck: false };
const KEY_ROWS = { es: ["qwertyuiop", "asdfghjklñ", "zxcvbnm"], en: ["qwertyuiop", "asdfghjkl", "zxcvbnm"] };

/** @param {{ state: State }} props */
export function WordForm({ state: { rules, round } }) {
  const [secret, setSecret] = useState("");
  const [hint, setHint] = useState("");
  const [shown, setShown] = useState(false);
  const [checked, setChecked] = useState(false);
  const flaw = flawInSecret(secret, rules.language ?? "es");

  async function draw() {
    const word = await ask({ type: "random_word" }, "word");
    if (!word) return;
    setSecret(word.secret);
    setHint(word.hint ?? "");
    setShown(true);
  }

  function submit() {
    setChecked(true);
    if (!flaw) act({ type: "set_secret", secret, hint: hint.trim() || null, round });
  }

  // Not a password field: those turn off dead keys on some systems, and offer to save the word.
  return html`<form class="card stack" onSubmit=${submitted(submit)}>
    <div class="row">
      <${Field}
        label=${t.secretWord}
        class=${classes(!shown && "masked")}
        value=${secret}
        onInput=${setSecret}
        aria-invalid=${checked && flaw !== null}
        ...${VERBATIM}
      />
      <${PeekButton} shown=${shown} onChange=${setShown} />
    </div>
    ${checked && flaw && html`<p class="problem" role="alert">${t.flaws[flaw.cause](flaw.glyph)}</p>`}
    <${Field} label=${t.optionalHint} value=${hint} onInput=${setHint} maxlength="120" />
    <div class="row even">
      <${Button} icon="dice" onClick=${draw}>${t.randomWord}<//>
      <${Button} type="submit" kind="primary" icon="lock">${t.setSecret}<//>
    </div>
  </form>`;
}

/** @param {{ state: State }} props */
export function Hangman({ state }) {
  const { rules, hint, secret, phase } = state;
  const [peeking, setPeeking] = useState(false);
  const board = hangmanBoard(state);
  const before = useBoardBefore(board);
  if (!board) return null;
  const language = rules.language ?? "es";
  const over = phase === "finished";
  const wrongTries = board.verdict === "SALVADO" ? [] : (board.tries ?? []);
  return html`<section class="stack hangman">
    <${Scene} board=${board} rules=${rules} />
    <${Hint} hint=${hint} />
    <${Word} mask=${board.mask} secret=${over || peeking ? secret : null} />
    <p class="narration" aria-live="polite" aria-atomic="true">
      ${narrate(before, board, rules)}
      <span class="unseen"> ${t.missesOf(board.misses, rules.max_misses ?? 7)}</span>
    </p>
    ${!over &&
    html`<${Keyboard} board=${board} language=${language} active=${canGuess(state)} />
      ${canGuess(state) && html`<${Typing} board=${board} language=${language} />`}
      ${secret != null && html`<${PeekButton} labelled shown=${peeking} onChange=${setPeeking} />`}
      ${wrongTries.length > 0 && html`<p class="muted centred">${t.wrongTries} <s>${wrongTries.join(", ")}</s></p>`}`}
  </section>`;
}

/**
 * The board as it was before its last change, if this page saw that.
 * @param {HangmanBoard | null} board
 */
function useBoardBefore(board) {
  const seen = useRef(/** @type {HangmanBoard[]} */ ([]));
  const [latest] = seen.current;
  if (board && JSON.stringify(board) !== JSON.stringify(latest))
    seen.current = latest ? [board, latest] : [board];
  return seen.current[1];
}

/**
 * Sends a letter or the whole secret, unless it would be refused. Says whether it did.
 * @param {string} typed
 * @param {HangmanBoard} board
 * @param {Language} language
 */
function attempt(typed, { guessed, tries = [] }, language) {
  const flaw = flawInGuess(typed, language);
  const letters = lettersIn(typed, language);
  const repeated = [...guessed, ...tries].includes(letters);
  if (flaw) notify(t.flaws[flaw.cause](flaw.glyph));
  else if (repeated) notify(t.repeated(letters.toUpperCase()));
  else guess(letters);
  return !flaw && !repeated;
}

/** @param {{ board: HangmanBoard, language: Language, active: boolean }} props */
function Keyboard({ board, language, active }) {
  /** @param {string} letter */
  const key = (letter) => {
    const mark = board.guessed.includes(letter) && (timesShown(letter, board, language) > 0 ? "hit" : "miss");
    return html`<button
      type="button"
      class=${classes("key", mark, app.pending.includes(letter) && "pending")}
      disabled=${!active}
      aria-disabled=${Boolean(mark)}
      aria-label=${mark ? `${letter}, ${t.marks[mark]}` : letter}
      onClick=${() => attempt(letter, board, language)}
    >
      ${letter}
    </button>`;
  };
  return html`<div class="keyboard" role="group" aria-label=${t.letters} translate=${false}>
    ${KEY_ROWS[language].map((row) => html`<div>${[...row].map(key)}</div>`)}
  </div>`;
}

/**
 * The physical keyboard, a phone's own, and tries at the whole secret.
 * @param {{ board: HangmanBoard, language: Language }} props
 */
function Typing({ board, language }) {
  const [whole, setWhole] = useState("");
  useKeys((key) => /^\S\p{M}*$/u.test(key) && attempt(key, board, language));

  /**
   * A phone's keyboard names no key in `keydown`, so its letter is read from the field.
   * @param {InputEvent & { currentTarget: HTMLInputElement }} event
   */
  function typeLetter({ currentTarget: field, isComposing, inputType }) {
    const glyph = glyphs(field.value).at(-1) ?? "";
    // A dead key's accent is waiting for its letter.
    if (isComposing && !lettersIn(glyph, language)) return;
    field.value = "";
    if (glyph.trim() && inputType !== "insertFromPaste") attempt(glyph, board, language);
  }

  return html`<div class="row typing">
    <input class="one-letter" aria-label=${t.typeLetter} placeholder=${t.letter} onInput=${typeLetter} ...${VERBATIM} />
    <form class="row" onSubmit=${submitted(() => attempt(whole, board, language) && setWhole(""))}>
      <input
        aria-label=${t.wholeSecret}
        placeholder=${t.wholeSecret}
        value=${whole}
        onInput=${withValue(setWhole)}
        ...${VERBATIM}
      />
      <${Button} type="submit" kind="teal">${t.solve}<//>
    </form>
  </div>`;
}
