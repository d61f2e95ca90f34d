// Choosing one of the classes that this browser keeps, or bringing a new one.

import { useState } from "preact/hooks";
import type { SavedClass } from "../../../saved";
import { Button, Destination, IconButton } from "../../../ui/buttons";
import { ConfirmButton } from "../../../ui/dialogs";
import { c } from "../text";
import { ClassForm } from "./class-form";
import { discardClass, keptClasses } from "./saved-classes";

export function ClassChoice({ onChoose }: { onChoose: (chosen: SavedClass) => void }) {
  const [kept, setKept] = useState(keptClasses);
  const [form, setForm] = useState<{ earlier?: SavedClass } | null>(null);
  function discard(unwanted: SavedClass) {
    discardClass(unwanted);
    setKept(keptClasses());
  }
  if (form) return <ClassForm {...form} onSaved={onChoose} onCancel={() => setForm(null)} />;
  return (
    <>
      <p class="muted">{c.rosterExplained}</p>
      {kept.length === 0 ? (
        <ClassForm onSaved={onChoose} />
      ) : (
        <>
          <ul class="stack tight classes">
            {kept.map((each) => (
              <li key={each.name} class="row">
                <Button kind="line" onClick={() => onChoose(each)}>
                  <Destination title={each.name} detail={c.namesRead(each.pupils.length)} />
                </Button>
                <IconButton
                  kind="round quiet"
                  icon="edit"
                  label={c.correctWord(each.name)}
                  onClick={() => setForm({ earlier: each })}
                />
                <ConfirmButton
                  kind="round quiet"
                  icon="trash"
                  aria-label={c.discardClass(each.name)}
                  action={c.discard}
                  question={c.sureDiscardClass(each.name)}
                  onConfirm={() => discard(each)}
                />
              </li>
            ))}
          </ul>
          <Button icon="plus" text={c.newClass} onClick={() => setForm({})} />
        </>
      )}
    </>
  );
}
