// The entries of a list, to be searched, ticked and corrected.

import { useState } from "preact/hooks";
import type { List } from "../../../net/lists";
import type { ListEntry, Warning } from "../../../saved";
import { t } from "../../../text";
import { classes } from "../../../ui/attributes";
import { Button, IconButton } from "../../../ui/buttons";
import { Field } from "../../../ui/fields";
import { Code } from "../../games/answers";
import { c } from "../text";
import { Flags } from "./doubts";
import type { Edit } from "./entry-form";
import { MAX_LIST, picked } from "./list";

interface EntriesProps {
  list: List;
  warned: Map<ListEntry, Warning[]>;
  /** Whether no more may be picked. */
  isFull: boolean;
  onChange: (entries: ListEntry[]) => void;
  onEdit: (edit: Edit) => void;
}

/** How many rows are drawn at a time: a list may have 500,000. Those that were drawn by lot are all on the first page. */
const PAGE = MAX_LIST;
/** A shorter list is looked through faster than searched. */
const SEARCHED_FROM = 30;

export function Entries({ list, warned, isFull, onChange, onEdit }: EntriesProps) {
  const { entries } = list;
  const isWords = list.game === "hangman";
  const [sought, setSought] = useState("");
  const [pages, setPages] = useState(1);
  const places = new Map(picked(list).map((entry, index) => [entry, index + 1]));
  const found = search(entries, sought);
  // Whatever will be played, or should be checked, is on show, wherever in the list it is.
  const rows = found.filter((entry, index) => index < pages * PAGE || !entry.off || warned.has(entry));

  function row(entry: ListEntry) {
    const { secret, hint, line, off } = entry;
    const warnings = warned.get(entry);
    const onSave = (next: ListEntry) => onChange(entries.map((each) => (each === entry ? next : each)));
    return (
      <li key={`${line} ${secret}`} class={classes(off && "off", warnings && "flagged")}>
        <label>
          <input
            type="checkbox"
            checked={!off}
            disabled={off && isFull}
            onChange={() => onSave({ ...entry, off: !off })}
          />
          <small aria-hidden="true">{places.get(entry)}</small>
          {isWords ? (
            <span>
              <b translate={false}>{secret}</b> <small>{hint}</small>
            </span>
          ) : (
            <Code code={secret} />
          )}
        </label>
        {isWords && (
          <IconButton
            kind="round quiet"
            icon="edit"
            label={c.correctWord(secret)}
            onClick={() => onEdit({ entry, onSave })}
          />
        )}
        {warnings && <Flags secret={secret} warnings={warnings} onPass={() => onSave({ ...entry, warnings: [] })} />}
      </li>
    );
  }

  return (
    <>
      {isWords && entries.length > SEARCHED_FROM && <Field label={c.search} value={sought} onInput={setSought} />}
      {rows.length > 0 && (
        <ol class="card entries" aria-label={c.list}>
          {rows.map(row)}
        </ol>
      )}
      {found.length > rows.length && <Button text={t.more} onClick={() => setPages(pages + 1)} />}
    </>
  );
}

function search(entries: ListEntry[], sought: string) {
  const needle = plain(sought);
  return needle ? entries.filter(({ secret, hint }) => plain(`${secret} ${hint ?? ""}`).includes(needle)) : entries;
}

function plain(text: string) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
}
