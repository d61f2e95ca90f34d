// Takes a code from taps or from the physical keyboard, and only one that fits the form.

import { useRef } from "preact/hooks";
import type { CodeForm } from "../../rules/codes";
import { notify } from "../../store";
import { t } from "../../text";
import { instead } from "../../ui/attributes";
import { Button } from "../../ui/buttons";
import { useKeys } from "../../ui/keys";
import { Code } from "./answers";

interface KeypadProps {
  form: CodeForm;
  code: string;
  hidden?: boolean;
  action: string;
  onChange: (code: string) => void;
  onSubmit: () => void;
}

/** The most keys that are still wide enough for a finger on the smallest phone. */
export const ONE_ROW = 6;

export function Keypad({ form: { length, digits, distinct }, code, hidden, action, onChange, onSubmit }: KeypadProps) {
  const submitButton = useRef<HTMLButtonElement>(null);
  const erase = () => onChange(code.slice(0, -1));
  const submit = () => (code.length === length ? onSubmit() : code && notify(t.needsDigits(length)));

  function add(digit: string) {
    if (code.length === length) return;
    if (!digits.includes(digit)) return notify(t.onlyDigits(`${digits[0]}–${digits.at(-1)}`));
    if (distinct && code.includes(digit)) return notify(t.distinctOnly);
    onChange(code + digit);
    // Enter then sends the code, whichever key had the focus.
    if (code.length + 1 === length) submitButton.current?.focus({ preventScroll: true });
  }

  useKeys((key) => (key === "Backspace" ? erase() : /^\d$/.test(key) && add(key)));

  const columns = digits.length > ONE_ROW ? Math.ceil(digits.length / 2) : digits.length;
  return (
    <form class="keypad" onSubmit={instead(submit)}>
      <div class="draft">
        <span aria-live="polite">
          <Code code={code} length={length} hidden={hidden} />
        </span>
        <Button kind="round" icon="erase" aria-label={t.erase} rapid onClick={erase} />
        <button ref={submitButton} class="button primary" data-next-step>
          {action}
        </button>
      </div>
      <div class="digits" style={{ "--columns": columns }}>
        {digits.map((digit) => (
          <button
            type="button"
            class={`key hue-${digit}`}
            data-rapid
            aria-disabled={distinct && !hidden && code.includes(digit)}
            onClick={() => add(digit)}
          >
            {digit}
          </button>
        ))}
      </div>
    </form>
  );
}
