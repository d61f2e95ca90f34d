// Takes a code from taps or from the physical keyboard, and only one that fits the form.

import { notify } from "../app.js";
import { t } from "../text/language.js";
import { Button } from "../ui/controls.js";
import { h, html, submitted } from "../ui/html.js";
import { useKeys } from "../ui/keys.js";
import { useRef } from "../vendor/hooks.js";
import { Code } from "./answers.js";

/** The most keys that are still wide enough for a finger on the smallest phone. */
const ONE_ROW = 6;

/**
 * @param {object} props
 * @param {import("../rules/codes.js").Form} props.form
 * @param {string} props.code
 * @param {boolean} [props.hidden]
 * @param {string} props.action
 * @param {(code: string) => void} props.onChange
 * @param {() => void} props.onSubmit
 */
export function Keypad({ form: { length, digits, distinct }, code, hidden, action, onChange, onSubmit }) {
  const submitButton = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const erase = () => onChange(code.slice(0, -1));
  const submit = () => (code.length === length ? onSubmit() : code && notify(t.needsDigits(length)));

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

  const columns = digits.length > ONE_ROW ? Math.ceil(digits.length / 2) : digits.length;
  return html`<form class="keypad" onSubmit=${submitted(submit)}>
    <div class="draft">
      <span aria-live="polite">${h(Code, { code, length, hidden })}</span>
      ${h(Button, { kind: "round", icon: "erase", "aria-label": t.erase, rapid: true, onClick: erase })}
      <button class="button primary" ref=${submitButton}>${action}</button>
    </div>
    <div class="digits" style=${{ "--columns": columns }}>
      ${digits.map(
        (digit) => html`<button
          type="button"
          class="key hue-${digit}"
          data-rapid
          aria-disabled=${distinct && !hidden && code.includes(digit)}
          onClick=${() => add(digit)}
        >
          ${digit}
        </button>`,
      )}
    </div>
  </form>`;
}
