// The lines of a file that are not used, each with its cause and a way to correct it.

import { useState } from "preact/hooks";
import type { Reading, Skipped } from "../../../net/lists";
import { t } from "../../../text";
import { classes } from "../../../ui/attributes";
import { Button, IconButton } from "../../../ui/buttons";
import { c, whySkipped } from "../text";

const AT_FIRST = 3;
const AT_A_TIME = 100;
const HARMLESS = ["title", "comment"];

export function SkippedLines({
  reading: { skipped, more_skipped = 0 },
  onMend,
}: {
  reading: Reading;
  onMend: (line: Skipped) => void;
}) {
  const [shown, setShown] = useState(AT_FIRST);
  if (skipped.length === 0) return null;
  return (
    <section class={classes("skipped", skipped.some(({ cause }) => !HARMLESS.includes(cause)) && "faulty")}>
      <h2>{c.skipped(skipped.length + more_skipped)}</h2>
      <ul>
        {skipped.slice(0, shown).map((each) => (
          <li key={each}>
            <span>
              <span class="quoted">{each.text}</span> <small>{`${c.line(each.line)}: ${whySkipped(each.cause)}`}</small>
            </span>
            <IconButton kind="round quiet" icon="edit" label={c.correctLine(each.line)} onClick={() => onMend(each)} />
          </li>
        ))}
      </ul>
      {skipped.length > shown && <Button kind="quiet" text={t.more} onClick={() => setShown(shown + AT_A_TIME)} />}
    </section>
  );
}
