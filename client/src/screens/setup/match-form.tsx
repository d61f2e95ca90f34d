// Choosing a match: the way to play it, and its rules and length.

import type { Next, Rules } from "../../protocol";
import type { MatchFormat } from "../../saved";
import { t } from "../../text";
import { Choices, Select, numbers } from "../../ui/fields";
import { FORMATS, LENGTHS, SEATS, formatOf, hasSeats } from "./formats";
import { lastShape } from "./last-choice";
import { RulesForm } from "./rules-form";

interface MatchProps {
  match: Next;
  onChange: (match: Next) => void;
}

export function FormatChoice({ match: { game, rules }, onChange }: MatchProps) {
  const format = formatOf(rules);
  const choose = (next: MatchFormat) => onChange({ game, rules: { ...rules, ...lastShape(next) } });
  // All the explanations lie on one spot, so that choosing moves nothing.
  return (
    <div class="formats">
      <Choices
        kind="segments"
        label={t.options.format}
        value={format}
        choices={FORMATS.map((each) => [each, t.formats[each]])}
        onChange={choose}
      />
      {FORMATS.map((each) => (
        <p class="muted" aria-hidden={each !== format}>
          {t.formatsExplained[each]}
        </p>
      ))}
    </div>
  );
}

/** `withSeats` offers a place to more than two, where the way to play allows it. */
export function MatchRules({ match: { game, rules }, withSeats, onChange }: MatchProps & { withSeats?: boolean }) {
  const format = formatOf(rules);
  const change = (changed: Rules) => onChange({ game, rules: { ...rules, ...changed } });
  const lengths: [number | null, string][] = [...numbers(LENGTHS[format], rules.rounds), [null, t.noEnd]];
  return (
    <RulesForm game={game} rules={rules} onChange={change} withWords>
      <Select
        label={t.options.rounds}
        value={rules.rounds ?? null}
        choices={lengths}
        onChange={(rounds) => change({ rounds })}
      />
      {withSeats && hasSeats(format) && (
        <Select
          label={t.options.guessers}
          value={rules.guessers ?? 2}
          choices={numbers(SEATS, rules.guessers)}
          onChange={(guessers) => change({ guessers })}
        />
      )}
    </RulesForm>
  );
}
