// A board of hangman in a room, with its keys for whoever is guessing.

import { app } from "../app.js";
import { guess } from "../net/moves.js";
import { fold, glyphs, lettersIn, timesShown } from "../rules/letters.js";
import { t } from "../text/language.js";
import { Button } from "../ui/controls.js";
import { classes, h, html, submitted, withValue } from "../ui/html.js";
import { useKeys } from "../ui/keys.js";
import { useRef, useState } from "../vendor/hooks.js";
import { Missed, Scene, Word, narrate, spellings } from "./hangman-board.js";
import { Hint, PeekButton, VERBATIM } from "./secret.js";

/** @import { HangmanBoard, Language, State } from "../protocol.js" */
/** @typedef {{ state: State, board: HangmanBoard, language: Language }} Props */

const KEY_ROWS = { es: ["qwertyuiop", "asdfghjklñ", "zxcvbnm"], en: ["qwertyuiop", "asdfghjkl", "zxcvbnm"] };

/** @param {import("./board.js").BoardProps<HangmanBoard>} props */
export function Hangman({ state, board, hint, secret, stance }) {
  const { rules } = state;
  const [peeking, setPeeking] = useState(false);
  const before = useBoardBefore(board);
  const props = { state, board, language: rules.language ?? "es" };
  return html`<div class="stack hangman ${stance}">
    ${h(Scene, { board, rules })} ${h(Hint, { hint })}
    ${h(Word, { mask: board.mask, secret: stance === "over" || peeking ? secret : null })}
    ${stance !== "over" &&
    html`<p class="narration" aria-live="polite" aria-atomic="true">
      <span>${narrate(before, board, rules)}</span>
      <span class="unseen"> ${t.missesOf(board.misses, rules.max_misses ?? board.misses)}</span>
    </p>`}
    ${stance === "playing" && [h(Keyboard, props), h(Typing, props)]}
    ${stance === "watching" && secret != null && h(PeekButton, { labelled: true, shown: peeking, onChange: setPeeking })}
  </div>
  ${stance !== "over" && h(Missed, { board, rules })}`;
}

/**
 * The board as it was before its last change, if this page saw that.
 * @param {HangmanBoard} board
 */
function useBoardBefore(board) {
  const seen = useRef([board]);
  const [latest = board] = seen.current;
  if (JSON.stringify(board) !== JSON.stringify(latest)) seen.current = [board, latest];
  return seen.current[1];
}

/** @param {Props} props */
function Keyboard({ state, board, language }) {
  /** @param {string} letter */
  const key = (letter) => {
    const played = board.guessed.includes(letter) && (timesShown(letter, board, language) > 0 ? "hit" : "miss");
    const mark = played || (app.pending.includes(letter) && "pending");
    return html`<button
      type="button"
      class=${classes("key", mark)}
      data-rapid
      aria-disabled=${Boolean(mark)}
      aria-label=${mark ? `${letter}, ${t.marks[mark]}` : letter}
      onClick=${() => mark || guess(letter, state)}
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
 * @param {Props} props
 */
function Typing({ state, language }) {
  const [whole, setWhole] = useState("");
  /** @param {string} glyph */
  const play = (glyph) => guess(fold(glyph, language) || glyph, state);
  useKeys((key) => /^\S\p{M}*$/u.test(key) && play(key));

  /**
   * A phone's keyboard names no key in `keydown`, so its letter is read from the field.
   * @param {InputEvent & { currentTarget: HTMLInputElement }} event
   */
  function typeLetter({ currentTarget: field, isComposing, inputType }) {
    const glyph = glyphs(field.value).at(-1) ?? "";
    // A dead key's accent is waiting for its letter.
    if (isComposing && !fold(glyph, language)) return;
    field.value = "";
    if (glyph.trim() && inputType !== "insertFromPaste") play(glyph);
  }

  async function solve() {
    const text = whole.trim();
    if (!text) return;
    spellings.set(lettersIn(text, language), text);
    setWhole("");
    if (!(await guess(text, state))) setWhole((typed) => typed || text);
  }

  return html`<div class="row typing">
    <input class="one-letter" aria-label=${t.typeLetter} placeholder=${t.letter} onInput=${typeLetter} ...${VERBATIM} />
    <form class="row" onSubmit=${submitted(solve)}>
      <input
        aria-label=${t.wholeSecret}
        placeholder=${t.wholeShort}
        value=${whole}
        onInput=${withValue(setWhole)}
        ...${VERBATIM}
      />
      ${h(Button, { type: "submit", kind: "teal" }, t.solve)}
    </form>
  </div>`;
}
