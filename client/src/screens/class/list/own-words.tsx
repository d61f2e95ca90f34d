// Bringing words of one's own: pasted, typed, or in a file that is picked or dropped.

import type { TargetedEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { List, Query, Unread } from "../../../net/lists";
import type { Language } from "../../../protocol";
import { type ListEntry, load, newToken, save } from "../../../saved";
import { classes, instead, withValue } from "../../../ui/attributes";
import { Button } from "../../../ui/buttons";
import { c } from "../text";
import { read } from "./list";
import { NotRead } from "./not-read";

/** Far more than anyone types. A longer paste is still on the clipboard after a reload. */
const MAX_DRAFT = 100_000;
const WORDS_IN_A_NAME = 3;
const DRAG_EVENTS = ["dragover", "dragleave", "drop"] as const;

export function OwnWords({ language, onList }: { language: Language; onList: (list: List) => void }) {
  const [typed, setTyped] = useState(() => load("draft") ?? "");
  const [busy, setBusy] = useState(false);
  const [refused, setRefused] = useState<{ unread: Unread; source: Blob } | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const isDragging = useDrop(bring);

  async function bring(source: Blob, query?: Query) {
    if (busy) return;
    setBusy(true);
    const result = await read(source, language, query);
    setBusy(false);
    if ("failure" in result) return setRefused({ unread: result, source });
    const name = source instanceof File ? source.name.replace(/\.\w+$/, "") : nameAfter(result.entries);
    onList({ id: newToken(), name, game: "hangman", language, ...result });
  }

  function type(text: string) {
    setTyped(text);
    save("draft", text.length > MAX_DRAFT ? "" : text);
  }

  function pick({ currentTarget: input }: TargetedEvent<HTMLInputElement>) {
    const [file] = input.files ?? [];
    // Emptied, so that the same file can be picked again once it is mended.
    input.value = "";
    if (file) bring(file);
  }

  return (
    <form
      class={classes("card stack own-words", isDragging && "dragging")}
      onSubmit={instead(() => bring(new Blob([typed])))}
    >
      <label class="field">
        <span>{c.pasteHere}</span>
        <textarea
          rows={5}
          wrap="off"
          placeholder={c.pasteExample}
          spellcheck={false}
          autocapitalize="none"
          value={typed}
          onInput={withValue(type)}
        />
      </label>
      <div class="row even actions">
        <Button kind="gold" icon="upload" text={c.pickFile} aria-busy={busy} onClick={() => picker.current?.click()} />
        <Button type="submit" kind="primary" text={c.readList} aria-busy={busy} />
      </div>
      <input ref={picker} type="file" hidden onChange={pick} />
      <p class="muted" role="status">
        {busy ? c.reading : c.formats}
      </p>
      {refused && !busy && <NotRead unread={refused.unread} onChoose={(query) => bring(refused.source, query)} />}
    </form>
  );
}

/** Takes a file that is dropped anywhere on the page, and says whether one is being dragged over it. */
function useDrop(take: (file: File) => void) {
  const [isDragging, setDragging] = useState(false);
  useLayoutEffect(() => {
    function follow(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) take(file);
    }
    for (const type of DRAG_EVENTS) addEventListener(type, follow);
    return () => DRAG_EVENTS.forEach((type) => removeEventListener(type, follow));
  });
  return isDragging;
}

function nameAfter(entries: ListEntry[]) {
  const words = entries.slice(0, WORDS_IN_A_NAME).map(({ secret }) => secret);
  return words.join(", ") + (entries.length > WORDS_IN_A_NAME ? "…" : "");
}
