// The buttons that save and open a copy of one's lists and classes, and what came of opening one.

import { Button } from "../../../ui/buttons";
import { Dialog, DoneButton } from "../../../ui/dialogs";
import { Problem } from "../../../ui/feedback";
import { c } from "../text";
import { type Merged, kept, saveBackup } from "./backup";
import type { Unopened } from "./backup-format";
import { FileButton } from "./file-button";

const NAMES_SHOWN = 5;

export function Backups({ onFile }: { onFile: (file: File) => void }) {
  const { lists, classes } = kept();
  const hasAny = lists.length + classes.length > 0;
  return (
    <section class="stack tight backups">
      <h2 class="caption">{c.backups}</h2>
      <p class="muted">{hasAny ? c.whyBackUp : c.haveBackup}</p>
      <div class="tiles">
        {hasAny && <Button icon="download" text={c.saveBackup} onClick={saveBackup} />}
        <FileButton icon="upload" text={c.openBackup} onFile={onFile} />
      </div>
    </section>
  );
}

interface OpenedProps {
  outcome: Merged | Unopened;
  onReadAsWords: () => void;
  onClose: () => void;
}

export function Opened({ outcome, onReadAsWords, onClose }: OpenedProps) {
  if (!("fault" in outcome))
    return (
      <Dialog title={c.backupOpened} onClose={onClose}>
        {sentencesOf(outcome).map((sentence) => (
          <p>{sentence}</p>
        ))}
        <Problem text={outcome.leftOut > 0 && c.leftOut(outcome.leftOut)} />
        <DoneButton />
      </Dialog>
    );
  return (
    <Dialog title={c.backupNotOpened} onClose={onClose}>
      <Problem text={c.backupFaults[outcome.fault]} />
      {outcome.at && (
        <p class="muted" translate={false}>
          {outcome.at}
        </p>
      )}
      {outcome.fault === "foreign" ? (
        <Button kind="primary" text={c.readAsWords} onClick={onReadAsWords} />
      ) : (
        <DoneButton />
      )}
    </Dialog>
  );
}

function sentencesOf({ lists, classes, renamed, alreadyHere }: Merged) {
  const names = renamed.slice(0, NAMES_SHOWN).map(c.quoted).join(", ");
  const rest = renamed.length - NAMES_SHOWN;
  return [
    c.added(lists, classes),
    alreadyHere > 0 && c.alreadyHere(alreadyHere),
    names && c.keptBoth(rest > 0 ? `${names} ${c.andMore(rest)}` : names),
  ].filter(Boolean);
}
