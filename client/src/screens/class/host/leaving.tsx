// What "Leave" offers a teacher, whose seat would otherwise pass to a pupil.

import { leave, visit } from "../../../net/session";
import type { WithState } from "../../../rules/state";
import { store } from "../../../store";
import { t } from "../../../text";
import { Button, Destination } from "../../../ui/buttons";
import { ConfirmButton } from "../../../ui/dialogs";
import { endClass } from "../hosting";
import { c } from "../text";

export function HostLeaving({ state }: WithState) {
  const end = async () => (await endClass()) && visit(null);
  const isEnded = state.locked && state.match?.over;
  return (
    <>
      <Button kind="line" onClick={() => visit(null)}>
        <Destination {...c.goForNow} />
      </Button>
      {!isEnded && (
        <Button kind="line" aria-busy={store.busy} onClick={end}>
          <Destination title={state.own_pace ? c.endChallenge : c.endClass} detail={c.endClassExplained} />
        </Button>
      )}
      <ConfirmButton kind="quiet" action={c.giveUpRoom} question={t.sureLeave.group} onConfirm={leave} />
    </>
  );
}
