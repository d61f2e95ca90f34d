// The ways to guess at hangman: the keys on the screen, a physical keyboard, a phone's own, and the whole secret.

import type { TargetedInputEvent } from "preact";
import { useState } from "preact/hooks";
import { guess } from "../../net/moves";
import type { HangmanBoard } from "../../protocol";
import { glyphs, isMissed, keyRows, lettersIn } from "../../rules/letters";
import type { WithState } from "../../rules/state";
import { store, update } from "../../store";
import { t } from "../../text";
import { VERBATIM, classes, instead, withValue } from "../../ui/attributes";
import { Button } from "../../ui/buttons";
import { useKeys } from "../../ui/keys";

export function Keyboard({ state, board }: WithState & { board: HangmanBoard }) {
  function key(letter: string) {
    const played = board.guessed.includes(letter) && (isMissed(letter, board) ? "miss" : "hit");
    const mark = played || (store.pending.includes(letter) && "pending");
    return (
      <button
        type="button"
        class={classes("key", mark)}
        data-rapid
        aria-disabled={Boolean(mark)}
        aria-label={mark ? `${letter}, ${t.marks[mark]}` : letter}
        onClick={() => mark || guess(letter, state)}
      >
        {letter}
      </button>
    );
  }
  return (
    <div class="keyboard" role="group" aria-label={t.letters} translate={false}>
      {keyRows(state.alphabet ?? "").map((row) => (
        <div>{row.map(key)}</div>
      ))}
    </div>
  );
}

export function Typing({ state }: WithState) {
  const { alphabet = "" } = state;
  const [whole, setWhole] = useState("");
  const play = (glyph: string) => guess(lettersIn(glyph, alphabet) || glyph, state);
  useKeys((key) => /^\S\p{M}*$/u.test(key) && play(key));

  /** A phone's keyboard names no key in `keydown`, so its letter is read from the field. */
  function typeLetter({ currentTarget: field, isComposing, inputType }: TargetedInputEvent<HTMLInputElement>) {
    const glyph = glyphs(field.value).at(-1) ?? "";
    // A dead key's accent is waiting for its letter.
    if (isComposing && !lettersIn(glyph, alphabet)) return;
    field.value = "";
    if (glyph.trim() && inputType !== "insertFromPaste") play(glyph);
  }

  async function solve() {
    const text = whole.trim();
    if (!text) return;
    update({ spellings: new Map(store.spellings).set(lettersIn(text, alphabet), text) });
    setWhole("");
    if (!(await guess(text, state))) setWhole((typed) => typed || text);
  }

  return (
    <div class="row typing">
      <input class="one-letter" aria-label={t.typeLetter} placeholder={t.letter} onInput={typeLetter} {...VERBATIM} />
      <form class="row" onSubmit={instead(solve)}>
        <input
          aria-label={t.wholeSecret}
          placeholder={t.wholeShort}
          value={whole}
          onInput={withValue(setWhole)}
          {...VERBATIM}
        />
        <Button type="submit" kind="teal" text={t.solve} />
      </form>
    </div>
  );
}
