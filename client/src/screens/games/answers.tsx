// Codes, and their toros and vacas, which differ in shape and words as well as colour.

import type { Answer, Rules } from "../../protocol";
import { dotted, t } from "../../text";
import { classes, scrolling } from "../../ui/attributes";
import { Toro, Vaca } from "../../ui/drawings";
import { useScrollToEnd } from "../../ui/hooks";
import { Labelled } from "../../ui/labelled";
import { MarkableCode, type Notebook, markClasses, spokenDigit } from "./notes";

interface CodeProps {
  code: string;
  hidden?: boolean;
  /** The viewer's notes, on their own board. */
  notebook?: Notebook;
}

export function Code({ code, hidden, notebook }: CodeProps) {
  if (notebook?.isOpen) return <MarkableCode code={code} notebook={notebook} />;
  const digits = [...code].map((digit, slot) => ({ digit: hidden ? "•" : digit, slot }));
  const spoken = digits.map((each) => spokenDigit(each, notebook?.marks)).join(" ");
  return (
    <span class="code" role="img" aria-label={spoken} style={{ "--length": code.length }}>
      {digits.map((each) => (
        <span class={classes("digit filled", !hidden && `hue-${each.digit}`, markClasses(each, notebook?.marks))}>
          {each.digit}
        </span>
      ))}
    </span>
  );
}

interface AnswerRowProps {
  answer: Answer;
  number?: number;
  notebook?: Notebook;
}

export function AnswerRow({ answer: { guess, toros, vacas }, number, notebook }: AnswerRowProps) {
  const herd = Array.from({ length: toros + vacas }, (_, index) => (index < toros ? <Toro /> : <Vaca />));
  return (
    <div class="answer">
      {number && <small>{number}</small>} <Code code={guess} notebook={notebook} />
      <span class="herd-score">
        <span class="beasts">{herd}</span>
        <small>{dotted(t.toros(toros), t.vacas(vacas))}</small>
      </span>
    </div>
  );
}

interface AnswersProps {
  history: Answer[];
  rules: Rules;
  pending: string[];
  notebook?: Notebook;
}

/** The guesses of a board, with the newest in view. */
export function Answers({ history, rules, pending, notebook }: AnswersProps) {
  const unanswered = pending.filter((code) => !history.some(({ guess }) => guess === code));
  const rows = history.length + unanswered.length;
  return (
    <div
      role="log"
      aria-live={notebook?.isOpen ? "off" : undefined}
      ref={useScrollToEnd(rows)}
      {...scrolling("answers", t.answers)}
    >
      {rows === 0 && <Legend rules={rules} />}
      {history.map((answer, index) => (
        <AnswerRow key={answer.guess} answer={answer} number={index + 1} notebook={notebook} />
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
