// A few choices side by side, of which one is picked.

import { html } from "../ui/html.js";

/**
 * Call it, as `Choices({ … })`: through `h` the type of its value would be lost.
 * @template T
 * @param {{ legend: string, kind: string, value: T, choices: [T, unknown][], onChange: (value: T) => void }} props
 */
export function Choices({ legend, kind, value, choices, onChange }) {
  return html`<fieldset class="choices ${kind}">
    <legend class="unseen">${legend}</legend>
    ${choices.map(
      ([each, face]) => html`<label>
        <input type="radio" name=${legend} checked=${each === value} onChange=${() => onChange(each)} />
        <span class="face">${face}</span>
      </label>`,
    )}
  </fieldset>`;
}
