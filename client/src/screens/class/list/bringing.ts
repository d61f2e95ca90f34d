// Taking a paste or a file, which may be a list of words or a saved copy of lists, whichever way it came.

import { useState } from "preact/hooks";
import type { List, Query, Unread } from "../../../net/lists";
import type { Language } from "../../../protocol";
import { type ListEntry, newToken } from "../../../saved";
import { type Merged, merge, readBackup } from "./backup";
import type { Unopened } from "./backup-format";
import { read } from "./list";

export type Bringing = ReturnType<typeof useBringing>;

const WORDS_IN_A_NAME = 3;

export function useBringing(language: Language, onList: (list: List) => void) {
  const [busy, setBusy] = useState(false);
  const [refused, setRefused] = useState<{ unread: Unread; source: Blob } | null>(null);
  const [opened, setOpened] = useState<{ outcome: Merged | Unopened; source: Blob } | null>(null);

  async function readWords(source: Blob, query?: Query) {
    if (busy) return;
    setOpened(null);
    setBusy(true);
    const result = await read(source, language, query);
    setBusy(false);
    if ("failure" in result) return setRefused({ unread: result, source });
    const name = source instanceof File ? source.name.replace(/\.\w+$/, "") : nameAfter(result.entries);
    onList({ id: newToken(), name, game: "hangman", language, ...result });
  }

  async function bring(source: Blob, expected: "words" | "backup" = "words") {
    const backup = await readBackup(source);
    if (expected === "words" && "fault" in backup && backup.fault === "foreign") return readWords(source);
    setRefused(null);
    setOpened({ outcome: "fault" in backup ? backup : merge(backup), source });
  }

  return { busy, refused, opened, bring, readWords, close: () => setOpened(null) };
}

function nameAfter(entries: ListEntry[]) {
  const words = entries.slice(0, WORDS_IN_A_NAME).map(({ secret }) => secret);
  return words.join(", ") + (entries.length > WORDS_IN_A_NAME ? "…" : "");
}
