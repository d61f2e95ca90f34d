// A list as it was understood, to be checked, corrected, picked from and shuffled before it is played.

import { useState } from "preact/hooks";
import type { List, Reading, Skipped } from "../../../net/lists";
import type { Language } from "../../../protocol";
import type { ListEntry } from "../../../saved";
import { instead, withValue } from "../../../ui/attributes";
import { Button } from "../../../ui/buttons";
import { DialogButton } from "../../../ui/dialogs";
import { Problem } from "../../../ui/feedback";
import { c } from "../text";
import { Columns } from "./columns";
import { Doubts } from "./doubts";
import { entryOf } from "./edits";
import { Entries } from "./entries";
import { type Edit, EntryForm } from "./entry-form";
import { SHORT_LIST, draw, picked, shuffle, wordWithEnye } from "./list";
import { SkippedLines } from "./skipped-lines";
import { doubtsIn, warningsIn } from "./warnings";

interface PreviewProps {
  list: List;
  /** The one that it will be played in. */
  language: Language;
  /** How many entries may be picked. */
  limit: number;
  onChange: (list: List) => void;
}

export function Preview({ list, language, limit, onChange }: PreviewProps) {
  const [editing, setEditing] = useState<Edit | null>(null);
  const { game, entries, reading } = list;
  const isFull = picked(list).length >= limit;
  const warned = warningsIn(list, limit);
  const keyless = language !== "es" && wordWithEnye(list);
  const setEntries = (entries: ListEntry[]) => onChange({ ...list, entries });

  /** The entries with one more, in the place of its line if it has one. */
  function withEntry(entry: ListEntry) {
    const after = entries.findIndex(({ line = 0 }) => line > (entry.line ?? Infinity));
    const at = after < 0 ? entries.length : after;
    return [...entries.slice(0, at), { ...entry, off: isFull }, ...entries.slice(at)];
  }

  function add() {
    setEditing({ entry: { secret: "" }, onSave: (entry) => setEntries(withEntry(entry)) });
  }

  function mend(from: Reading, line: Skipped) {
    const skipped = from.skipped.filter((each) => each !== line);
    const reading = { ...from, skipped, warnings: from.warnings.filter((each) => each.line !== line.line) };
    setEditing({
      entry: entryOf(line, from.layout.sheet),
      onSave: (entry) => onChange({ ...list, entries: withEntry(entry), reading }),
    });
  }

  return (
    <>
      <Problem text={entries.length === 0 && c.unreadable.no_words} />
      <Problem text={keyless && c.noEnyeKey(keyless)} />
      {entries.length > limit && <p class="muted">{c.tooMany[game](entries.length, limit)}</p>}
      <div class="list-tools">
        {reading && (
          <DialogButton
            icon="table"
            text={c.columns}
            heading={c.columns}
            content={() => <Columns list={list} reading={reading} onChange={onChange} />}
          />
        )}
        {entries.length > 1 && <Button icon="shuffle" text={c.shuffle} onClick={() => setEntries(shuffle(list))} />}
        {game === "hangman" && <Button icon="plus" text={c.add} onClick={add} />}
        {entries.length > SHORT_LIST && (
          <Draw most={Math.min(limit, entries.length)} onDraw={(count) => setEntries(draw(entries, count))} />
        )}
      </div>
      <Doubts doubts={doubtsIn(list, warned)} reading={reading} />
      {reading && <SkippedLines reading={reading} onMend={(line) => mend(reading, line)} />}
      <Entries list={list} warned={warned} isFull={isFull} onChange={setEntries} onEdit={setEditing} />
      {editing && <EntryForm {...editing} language={language} onClose={() => setEditing(null)} />}
    </>
  );
}

function Draw({ most, onDraw }: { most: number; onDraw: (count: number) => void }) {
  const [count, setCount] = useState(`${Math.min(SHORT_LIST, most)}`);
  return (
    <form class="draw" onSubmit={instead(() => onDraw(Number(count)))}>
      <Button type="submit" icon="dice" text={c.draw} />
      <input
        type="number"
        required
        min={1}
        max={most}
        aria-label={c.howMany}
        value={count}
        onInput={withValue(setCount)}
      />
    </form>
  );
}
