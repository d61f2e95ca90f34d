// The form that corrects one entry, or makes one. The server says whether it can be played.

import { useRef, useState } from "preact/hooks";
import type { Language } from "../../../protocol";
import type { ListEntry } from "../../../saved";
import { t } from "../../../text";
import { instead } from "../../../ui/attributes";
import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialogs";
import { Problem } from "../../../ui/feedback";
import { Field } from "../../../ui/fields";
import { c, whySkipped, whyUnread } from "../text";
import { edited } from "./edits";
import { read } from "./list";

/** Whoever types one entry means its shape, so only these warnings still hold. */
const OF_THE_TEXT = ["hint_has_secret", "damaged_accents"];

export interface Edit {
  entry: ListEntry;
  onSave: (entry: ListEntry) => void;
}

export function EntryForm({ entry, language, onSave, onClose }: Edit & { language: Language; onClose: () => void }) {
  const [secret, setSecret] = useState(entry.secret);
  const [hint, setHint] = useState(entry.hint ?? "");
  const [problem, setProblem] = useState("");
  const form = useRef<HTMLFormElement>(null);

  async function save() {
    const result = await read(new Blob([JSON.stringify([{ secret, hint }])]), language);
    if ("failure" in result) return setProblem(whyUnread(result));
    const [checked] = result.entries;
    if (!checked) return setProblem(whySkipped(result.reading.skipped[0]?.cause));
    // The person may have closed the dialog, or saved twice, while the server was asked.
    const dialog = form.current?.closest("dialog");
    if (!dialog?.open) return;
    const warnings = checked.warnings?.filter(({ cause }) => OF_THE_TEXT.includes(cause));
    onSave(edited(entry, { ...checked, warnings }));
    dialog.close();
  }

  return (
    <Dialog title={entry.secret ? c.correct : c.addWord} kind="anchored" onClose={onClose}>
      <form ref={form} class="stack" onSubmit={instead(save)}>
        <Field label={c.word} value={secret} autofocus autocapitalize="none" onInput={setSecret} />
        <Field label={t.optionalHint} value={hint} onInput={setHint} />
        <Button type="submit" kind="primary" text={c.save} />
        <Problem text={problem} />
      </form>
    </Dialog>
  );
}
