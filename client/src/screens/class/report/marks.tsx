// The sign of each outcome, and the key to them.

import type { ComponentChildren } from "preact";
import type { BoardOutcome } from "../../../protocol";
import { choicesOf } from "../../../text";
import { Icon } from "../../../ui/icon";
import { c } from "../text";
import type { Mark } from "./findings";

const SIGNS: Record<BoardOutcome, () => ComponentChildren> = {
  solved: () => "",
  failed: () => "✗",
  gave_up: () => <Icon name="flag" />,
  timed_out: () => <Icon name="clock" />,
  unfinished: () => "■",
  playing: () => "…",
  absent: () => "–",
  not_reached: () => "·",
};

export function Sign({ outcome, misses, isLate }: Mark) {
  return (
    <>
      {isLate && "("}
      {SIGNS[outcome]()}
      {misses}
      {isLate && ")"}
    </>
  );
}

function Sample({ outcome }: { outcome: BoardOutcome }) {
  return (
    <span class={`cell ${outcome}`}>
      <Sign outcome={outcome} misses={outcome === "solved" ? 2 : undefined} />
    </span>
  );
}

/** Names the signs that are on show. */
export function Legend({ shown }: { shown: Set<BoardOutcome> }) {
  return (
    <ul class="signs" aria-hidden="true">
      {choicesOf(c.outcomes).map(
        ([outcome, name]) =>
          shown.has(outcome) && (
            <li>
              <Sample outcome={outcome} /> {name}
            </li>
          ),
      )}
    </ul>
  );
}

export function Key() {
  return (
    <>
      <dl class="marks">
        {choicesOf(c.outcomesExplained).map(([outcome, meaning]) => [
          <dt>
            <Sample outcome={outcome} />
          </dt>,
          <dd>{meaning}</dd>,
        ])}
        <dt>(2)</dt>
        <dd>{c.lateExplained}</dd>
      </dl>
      <p class="muted">{c.tapCell}</p>
    </>
  );
}
