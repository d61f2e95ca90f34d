// Bringing words of one's own: pasted, typed, or in a file that is picked or dropped.

import { useLayoutEffect, useState } from "preact/hooks";
import { load, save } from "../../../saved";
import { classes, instead, withValue } from "../../../ui/attributes";
import { Button } from "../../../ui/buttons";
import { c } from "../text";
import type { Bringing } from "./bringing";
import { FileButton } from "./file-button";
import { NotRead } from "./not-read";

/** Far more than anyone types. A longer paste is still on the clipboard after a reload. */
const MAX_DRAFT = 100_000;
const DRAG_EVENTS = ["dragover", "dragleave", "drop"] as const;

export function OwnWords({ busy, refused, bring, readWords }: Bringing) {
  const [typed, setTyped] = useState(() => load("draft") ?? "");
  const isDragging = useDrop(bring);

  function type(text: string) {
    setTyped(text);
    save("draft", text.length > MAX_DRAFT ? "" : text);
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
        <FileButton kind="gold" icon="upload" text={c.pickFile} aria-busy={busy} onFile={bring} />
        <Button type="submit" kind="primary" text={c.readList} aria-busy={busy} />
      </div>
      <p class="muted" role="status">
        {busy ? c.reading : c.formats}
      </p>
      {refused && !busy && <NotRead unread={refused.unread} onChoose={(query) => readWords(refused.source, query)} />}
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
