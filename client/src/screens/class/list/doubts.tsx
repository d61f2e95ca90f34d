// A list's warnings in words: summed up above it with what to do, and named beside each entry.

import type { Reading } from "../../../net/lists";
import type { Warning } from "../../../saved";
import { Button } from "../../../ui/buttons";
import { Icon } from "../../../ui/icon";
import { c } from "../text";
import { DUPLICATE, type Doubt } from "./warnings";

const WORDS_NAMED = 3;

export function Doubts({ doubts, reading }: { doubts: Doubt[]; reading?: Reading }) {
  if (doubts.length === 0) return null;
  const count = doubts.reduce((sum, { entries }) => sum + Math.max(1, entries.length), 0);

  function item(doubt: Doubt) {
    const { entries, line, mayBeMore } = doubt;
    // A heading that has no entry was left out, which is the opposite doubt.
    const isLeftOut = doubt.cause === "maybe_heading" && entries.length === 0;
    const { what, advice } = isLeftOut ? c.maybeEntry : wordsFor(doubt);
    const named = entries.slice(0, WORDS_NAMED).map(({ secret }) => c.quoted(secret));
    const rest = entries.length - named.length;
    const where = line ? [c.line(line), reading && textOf(line, reading)].filter(Boolean).join(": ") : named.join(", ");
    return (
      <li>
        <b>{what}</b>
        {where && (
          <span class="where">
            <span class="quoted">{where}</span> {rest > 0 && <span>{c.andMore(rest)}</span>}
          </span>
        )}
        {advice && <small>{mayBeMore ? `${advice} ${c.mayBeMore}` : advice}</small>}
      </li>
    );
  }

  return (
    <section class="doubts">
      <h2>
        <Icon name="warning" />
        {c.toCheck(count)}
      </h2>
      <ul>{doubts.map(item)}</ul>
    </section>
  );
}

export function Flags({ secret, warnings, onPass }: { secret: string; warnings: Warning[]; onPass: () => void }) {
  return (
    <p class="flags">
      <Icon name="warning" />
      <span>{warnings.map((warning) => wordsFor(warning).what).join(". ")}</span>
      {warnings.some((warning) => warning !== DUPLICATE) && (
        <Button kind="quiet" text={c.isFine} aria-label={`${c.isFine}: ${secret}`} onClick={onPass} />
      )}
    </p>
  );
}

function wordsFor({ cause, message }: Warning): { what: string; advice?: string } {
  return Object.entries(c.warnings).find(([known]) => known === cause)?.[1] ?? { what: message };
}

/** A line with no entry was skipped, or else names the columns. */
function textOf(line: number, { skipped, columns }: Reading) {
  const names = columns.map(({ name }) => name).filter(Boolean);
  const text = skipped.find((row) => row.line === line)?.text ?? names.join("; ");
  return text && c.quoted(text);
}
