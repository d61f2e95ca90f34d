// Codes, and their toros and vacas, which differ in shape and words as well as colour.

import { Toro, Vaca } from "../art/icons.js";
import { t } from "../text/language.js";
import { html } from "../ui/html.js";

/** @import { Answer } from "../protocol.js" */

/** @param {{ code: string, length?: number, hidden?: boolean }} props */
export function Code({ code, length = code.length, hidden }) {
  const digits = Array.from({ length }, (_, index) => code[index] && (hidden ? "•" : code[index]));
  const spoken = digits.map((digit) => digit ?? t.blank).join(" ");
  return html`<span class="code" role="img" aria-label=${spoken}>
    ${digits.map((digit) => html`<span class="digit ${digit ? `filled hue-${hidden ? "none" : digit}` : ""}">${digit}</span>`)}
  </span>`;
}

/** @param {{ answer: Answer }} props */
export function Score({ answer: { toros, vacas } }) {
  return html`<span class="herd-score">
    <span>${[...Array(toros).fill(Toro), ...Array(vacas).fill(Vaca)].map((Beast) => html`<${Beast} />`)}</span>
    <small>${t.toros(toros)} · ${t.vacas(vacas)}</small>
  </span>`;
}

export function Legend() {
  return html`<ul class="legend">
    <li><${Toro} /><span><b>Toro</b> <small>${t.toroMeans}</small></span></li>
    <li><${Vaca} /><span><b>Vaca</b> <small>${t.vacaMeans}</small></span></li>
  </ul>`;
}
