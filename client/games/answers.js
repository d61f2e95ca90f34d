// Codes, and their toros and vacas, which differ in shape and words as well as colour.

import { Toro, Vaca } from "../art/icons.js";
import { t } from "../text/language.js";
import { useScrollToEnd } from "../ui/hooks.js";
import { classes, h, html } from "../ui/html.js";

/** @import { Answer, Rules } from "../protocol.js" */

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

/** @param {{ answer: Answer, number?: number }} props */
export function AnswerRow({ answer: { guess, toros, vacas }, number }) {
  const herd = Array.from({ length: toros + vacas }, (_, index) => h(index < toros ? Toro : Vaca, {}));
  return html`<div class="answer">
    ${number && html`<small>${number}</small>`} ${h(Code, { code: guess })}
    <span class="herd-score">
      <span class="beasts">${herd}</span><small>${t.toros(toros)} · ${t.vacas(vacas)}</small>
    </span>
  </div>`;
}

/**
 * A board of toros y vacas, with the newest guess in view.
 * @param {{ history: Answer[], rules: Rules, pending?: string[] }} props
 */
export function Answers({ history, rules, pending = [] }) {
  const unanswered = pending.filter((code) => !history.some(({ guess }) => guess === code));
  const rows = history.length + unanswered.length;
  return html`<div class="answers scrolls" role="log" tabindex="0" aria-label=${t.answers} ref=${useScrollToEnd(rows)}>
    ${rows === 0 && h(Legend, { rules })}
    ${history.map((answer, index) => h(AnswerRow, { key: answer.guess, answer, number: index + 1 }))}
    ${unanswered.map(
      (code) => html`<div class="answer pending"><small>…</small>${h(Code, { code })}<em>${t.sending}</em></div>`,
    )}
  </div>`;
}

/** @param {{ rules: Rules }} props */
export function Legend({ rules }) {
  return html`<ul class="legend">
    <li>${h(Toro, {})}<span><b>Toro</b> <small>${t.toroMeans}</small></span></li>
    <li>${h(Vaca, {})}<span><b>Vaca</b> <small>${t.vacaMeans}</small></span></li>
    <li><small>${rules.distinct ? t.distinctOnly : t.mayRepeat}</small></li>
  </ul>`;
}
