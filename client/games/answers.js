// Codes, and their toros and vacas, which differ in shape and words as well as colour.

import { Toro, Vaca } from "../art/icons.js";
import { t } from "../text/language.js";
import { classes, html } from "../ui/html.js";

/** @import { Answer } from "../protocol.js" */

/** @param {{ code: string, length?: number, hidden?: boolean }} props */
export function Code({ code, length = code.length, hidden }) {
  const digits = Array.from({ length }, (_, index) => code[index] && (hidden ? "•" : code[index]));
  const spoken = digits.map((digit) => digit ?? t.blank).join(" ");
  return html`<span class="code" role="img" aria-label=${spoken} style=${{ "--length": length }}>
    ${digits.map((digit) => {
      const kind = classes("digit", digit && "filled", digit && !hidden && `hue-${digit}`);
      return html`<span class=${kind}>${digit}</span>`;
    })}
  </span>`;
}

/** @param {{ answer: Answer, index: number }} props */
export function AnswerRow({ answer: { guess, toros, vacas }, index }) {
  const herd = [...Array(toros).fill(Toro), ...Array(vacas).fill(Vaca)];
  return html`<div class="answer">
    <small>${index + 1}</small>
    <${Code} code=${guess} />
    <span class="herd-score">
      <span>${herd.map((Beast) => html`<${Beast} />`)}</span>
      <small>${t.toros(toros)} · ${t.vacas(vacas)}</small>
    </span>
  </div>`;
}

export function Legend() {
  return html`<ul class="legend">
    <li><${Toro} /><span><b>Toro</b> <small>${t.toroMeans}</small></span></li>
    <li><${Vaca} /><span><b>Vaca</b> <small>${t.vacaMeans}</small></span></li>
  </ul>`;
}
