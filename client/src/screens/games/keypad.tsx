// Takes a code from taps or from the physical keyboard, in any order of its slots, and only one that fits the form.

import { useRef, useState } from "preact/hooks";
import { type CodeForm, digitIn, slotsOf, withDigit } from "../../rules/codes";
import { certainIn } from "../../rules/notes";
import { notify } from "../../store";
import { t } from "../../text";
import { classes, instead } from "../../ui/attributes";
import { Button } from "../../ui/buttons";
import { useKeys } from "../../ui/keys";
import { type Notebook, NotesBand, NotesKey, markClasses, noteInWords, spokenDigit } from "./notes";

interface KeypadProps {
  form: CodeForm;
  code: string;
  hidden?: boolean;
  action: string;
  notebook?: Notebook;
  onChange: (code: string) => void;
  onSubmit: () => void;
}

/** The most digits whose keys are still wide enough for a finger on the smallest phone. */
export const ONE_ROW = 6;

export function Keypad({ form, code, hidden, action, notebook, onChange, onSubmit }: KeypadProps) {
  const { length, digits, distinct } = form;
  const submitButton = useRef<HTMLButtonElement>(null);
  const [chosen, setChosen] = useState<number | null>(null);
  const slots = slotsOf(form);
  const gapIn = (code: string) => slots.find((slot) => !digitIn(code, slot));
  /** Where the next digit goes: to the slot that was picked, or else to the first gap. */
  const cursor = chosen ?? gapIn(code);
  const isTaken = (digit: string) => distinct && slots.some((slot) => slot !== cursor && code[slot] === digit);
  const noting = notebook?.isOpen && notebook;

  function put(slot: number, digit?: string) {
    const changed = withDigit(code, slot, digit);
    onChange(changed);
    setChosen(null);
    // Enter then sends the code, whichever key had the focus.
    if (gapIn(changed) === undefined) submitButton.current?.focus({ preventScroll: true });
  }

  function press(digit: string) {
    if (!noting && cursor === undefined) return;
    if (!digits.includes(digit)) return notify(t.onlyDigits(`${digits[0]}–${digits.at(-1)}`));
    if (noting) noting.mark({ digit });
    else if (isTaken(digit)) notify(t.distinctOnly);
    else if (cursor !== undefined) put(cursor, digit);
  }

  /** Takes the digit at the cursor or the nearest before it, and if there is none, the last. */
  function erase() {
    const filled = slots.filter((slot) => digitIn(code, slot));
    const slot = filled.filter((slot) => slot <= (cursor ?? length)).at(-1) ?? filled.at(-1);
    if (slot !== undefined) put(slot);
  }

  function submit() {
    if (gapIn(code) !== undefined) return code && notify(t.needsDigits(length));
    setChosen(null);
    onSubmit();
  }

  useKeys((key) => {
    if (/^\d$/.test(key)) return press(key);
    if (key.toLowerCase() === "n") return notebook?.toggle();
    if (noting) return;
    if (key === "Backspace") erase();
    if (key === "ArrowLeft") setChosen(Math.max(0, (cursor ?? length) - 1));
    if (key === "ArrowRight") setChosen(Math.min(length - 1, (cursor ?? length) + 1));
    // After a reload or a note, the focus is on no control that would take it.
    if (key === "Enter" && !document.activeElement?.matches("button, a, summary, input")) submit();
  });

  const shownIn = (slot: number) => digitIn(code, slot) && (hidden ? "•" : code[slot]);
  const spokenIn = (slot: number) => shownIn(slot) ?? t.blank;
  const spoken = chosen === null ? slots.map(spokenIn).join(" ") : t.inSlot(chosen + 1, spokenIn(chosen));

  function slotButton(slot: number) {
    const shown = shownIn(slot);
    return (
      <button
        type="button"
        data-rapid
        // The arrows move between them, so Tab has no more stops than the keys.
        tabIndex={-1}
        aria-label={t.inSlot(slot + 1, spokenIn(slot))}
        aria-pressed={slot === cursor}
        onClick={() => setChosen(slot)}
      >
        <span class={classes("digit", shown && "filled", shown && !hidden && `hue-${shown}`)}>
          {shown ?? (notebook && certainIn(slot, digits, notebook.marks))}
        </span>
      </button>
    );
  }

  const rows = digits.length > ONE_ROW ? 2 : 1;
  return (
    <form class={classes("keypad", noting && "marking")} onSubmit={instead(submit)}>
      <p class="unseen" aria-live="polite" aria-atomic="true">
        {noting ? noteInWords(noting) : spoken}
      </p>
      {noting ? (
        <NotesBand notebook={noting} />
      ) : (
        <div class="draft">
          <span class="slots" style={{ "--length": length }}>
            {slots.map(slotButton)}
          </span>
          <Button kind="round" icon="erase" aria-label={t.erase} rapid onClick={erase} />
          <button ref={submitButton} class="button primary" data-next-step>
            {action}
          </button>
        </div>
      )}
      <div class="pad">
        <div class="digits" style={{ "--columns": Math.ceil(digits.length / rows) }}>
          {digits.map((digit) => (
            <button
              type="button"
              class={classes(`key hue-${digit}`, markClasses({ digit }, notebook?.marks))}
              data-rapid
              aria-label={spokenDigit({ digit }, notebook?.marks)}
              aria-disabled={!noting && !hidden && isTaken(digit)}
              onClick={() => press(digit)}
            >
              {digit}
            </button>
          ))}
        </div>
        {notebook && <NotesKey notebook={notebook} />}
      </div>
    </form>
  );
}
