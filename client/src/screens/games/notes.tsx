// Taking notes on one's own board of toros y vacas: the mode in which digits are marked, and what a mark looks like.

import { useState } from "preact/hooks";
import type { State } from "../../protocol";
import { type Marks, type Notes, type Subject, noteOn, withNextMark } from "../../rules/notes";
import { keepNotes, notesOn } from "../../saved";
import { update } from "../../store";
import { t } from "../../text";
import { classes } from "../../ui/attributes";
import { ConfirmButton } from "../../ui/dialogs";
import { Icon } from "../../ui/icon";

export type Notebook = ReturnType<typeof useNotebook>;

/** The notes are read from storage at each drawing, so that no tab writes over another's. */
export function useNotebook({ room, round, you: { player } }: State) {
  const [isOpen, setOpen] = useState(false);
  const [last, setLast] = useState<Subject | null>(null);
  const board = { room, round, player };
  function write(change: Partial<Notes>) {
    keepNotes(board, { ...notesOn(board), ...change });
    update({});
  }
  return {
    ...notesOn(board),
    /** While it is open, a tap on a digit marks it. */
    isOpen,
    /** What was last marked since it was opened. */
    last,
    toggle() {
      setOpen(!isOpen);
      setLast(null);
    },
    setDraft: (draft: string) => write({ draft }),
    mark(subject: Subject) {
      write({ marks: withNextMark(subject, notesOn(board).marks) });
      setLast(subject);
    },
    clear() {
      write({ marks: {} });
      setLast(null);
    },
  };
}

/** The classes that draw a digit's note. */
export function markClasses(subject: Subject, marks: Marks = {}) {
  const { mark, slot } = noteOn(subject, marks);
  return classes(mark, mark && slot !== undefined && "in-slot");
}

/** A digit with its note, for a screen reader. */
export function spokenDigit(subject: Subject, marks: Marks = {}) {
  const { digit, mark, slot } = noteOn(subject, marks);
  return mark ? `${digit} (${(slot === undefined ? t.digitMarks : t.slotMarks)[mark]})` : digit;
}

export function NotesKey({ notebook }: { notebook: Notebook }) {
  return (
    <button
      type="button"
      class="key notes-key"
      data-rapid
      aria-pressed={notebook.isOpen}
      aria-keyshortcuts="N"
      title={`${t.notes} (N)`}
      onClick={notebook.toggle}
    >
      <Icon name="edit" />
      {t.notes}
    </button>
  );
}

/** How to take a note, and then what the last one means. */
export function noteInWords({ last, marks }: Notebook) {
  if (!last) return t.howToNote;
  const { digit, mark, slot } = noteOn(last, marks);
  if (!mark) return t.unmarked(digit);
  return slot === undefined ? t.digitNotes[mark](digit) : t.slotNotes[mark](digit, slot + 1);
}

/** It stands in for the draft, so that nobody takes marking for typing. */
export function NotesBand({ notebook }: { notebook: Notebook }) {
  return (
    <div class="draft noting">
      <p aria-hidden="true">{noteInWords(notebook)}</p>
      <ConfirmButton
        kind="round"
        icon="trash"
        aria-label={t.clearNotes}
        action={t.erase}
        question={t.sureClearNotes}
        onConfirm={notebook.clear}
      />
    </div>
  );
}

/** A past guess whose digits can be marked. */
export function MarkableCode({ code, notebook }: { code: string; notebook: Notebook }) {
  return (
    <span class="code" role="group" aria-label={[...code].join(" ")} style={{ "--length": code.length }}>
      {[...code].map((digit, slot) => (
        <button
          type="button"
          class={classes(`digit filled hue-${digit}`, markClasses({ digit, slot }, notebook.marks))}
          data-rapid
          aria-label={t.inSlot(slot + 1, spokenDigit({ digit, slot }, notebook.marks))}
          onClick={() => notebook.mark({ digit, slot })}
        >
          {digit}
        </button>
      ))}
    </span>
  );
}
