// The planner's optional step: the class that a list is for.

import { useEffect } from "preact/hooks";
import type { SavedClass } from "../../../saved";
import { store, update } from "../../../store";
import { dotted } from "../../../text";
import { Button } from "../../../ui/buttons";
import { DialogButton } from "../../../ui/dialogs";
import { Labelled } from "../../../ui/labelled";
import { c } from "../text";
import { ClassChoice } from "./class-choice";

export function PlannedClass() {
  const { plannedClass: planned } = store;
  // The next list may be for another class, whom this one's names would shut out.
  useEffect(() => () => update({ plannedClass: null }), []);
  function choices(close: () => void) {
    function choose(plannedClass: SavedClass | null) {
      update({ plannedClass });
      close();
    }
    return (
      <>
        <ClassChoice onChoose={choose} />
        {planned && <Button kind="quiet" text={c.noRoster} onClick={() => choose(null)} />}
      </>
    );
  }
  return (
    <DialogButton kind="line" icon="friends" heading={c.roster} content={choices}>
      <Labelled
        title={c.planRoster}
        detail={planned ? dotted(planned.name, c.namesRead(planned.pupils.length)) : c.noRoster}
      />
    </DialogButton>
  );
}
