// Codes, and their toros and vacas, which differ in shape and words as well as colour.

import type { Answer, Rules } from "../../protocol";
import { dotted, t } from "../../text";
import { classes, scrolling } from "../../ui/attributes";
import { Toro, Vaca } from "../../ui/drawings";
import { useScrollToEnd } from "../../ui/hooks";
import { Labelled } from "../../ui/labelled";

export function Code({ code, length = code.length, hidden }: { code: string; length?: number; hidden?: boolean }) {
  const digits = Array.from({ length }, (_, index) => code[index] && (hidden ? "•" : code[index]));
  const spoken = digits.map((digit) => digit ?? t.blank).join(" ");
  return (
    <span class="code" role="img" aria-label={spoken} style={{ "--length": length }}>
      {digits.map((digit) => (
        <span class={classes("digit", digit && "filled", digit && !hidden && `hue-${digit}`)}>{digit}</span>
      ))}
    </span>
  );
}

export function AnswerRow({ answer: { guess, toros, vacas }, number }: { answer: Answer; number?: number }) {
  const herd = Array.from({ length: toros + vacas }, (_, index) => (index < toros ? <Toro /> : <Vaca />));
  return (
    <div class="answer">
      {number && <small>{number}</small>} <Code code={guess} />
      <span class="herd-score">
        <span class="beasts">{herd}</span>
        <small>{dotted(t.toros(toros), t.vacas(vacas))}</small>
      </span>
    </div>
  );
}

/** The guesses of a board, with the newest in view. */
export function Answers({ history, rules, pending }: { history: Answer[]; rules: Rules; pending: string[] }) {
  const unanswered = pending.filter((code) => !history.some(({ guess }) => guess === code));
  const rows = history.length + unanswered.length;
  return (
    <div role="log" ref={useScrollToEnd(rows)} {...scrolling("answers", t.answers)}>
      {rows === 0 && <Legend rules={rules} />}
      {history.map((answer, index) => (
        <AnswerRow key={answer.guess} answer={answer} number={index + 1} />
      ))}
      {unanswered.map((code) => (
        <div class="answer pending">
          <small>…</small>
          <Code code={code} />
          <em>{t.sending}</em>
        </div>
      ))}
    </div>
  );
}

export function Legend({ rules }: { rules: Rules }) {
  return (
    <ul class="legend">
      <li>
        <Toro />
        <Labelled title="Toro" detail={t.toroMeans} />
      </li>
      <li>
        <Vaca />
        <Labelled title="Vaca" detail={t.vacaMeans} />
      </li>
      <li>
        <small>{rules.distinct ? t.distinctOnly : t.mayRepeat}</small>
      </li>
    </ul>
  );
}
