// What can be done in a room apart from playing: invite, read the rules, look back, give up and leave.

import { act } from "../../net/requests";
import { join, leave, visit } from "../../net/session";
import type { State } from "../../protocol";
import {
  type WithState,
  can,
  groupSetter,
  hasFreeSeat,
  isAlone,
  isMatchAtStake,
  isMatchOver,
  ownSeat,
  setsForGroup,
} from "../../rules/state";
import { store } from "../../store";
import { t } from "../../text";
import { Button } from "../../ui/buttons";
import { ConfirmButton, DialogButton } from "../../ui/dialogs";
import { HostLeaving } from "../class/lazy";
import { RulesButton } from "../games/how-to-play";
import { HandOnButton } from "./hand-on";
import { History } from "./history";
import { Invite } from "./invite";

const TOOL = "quiet tool";

export function Toolbar({ state }: WithState) {
  const { round, room, locked } = state;
  // Whoever sets for a group ends its round instead.
  const mayResign = can(state, "resign") && !setsForGroup(state) && !store.keptResult;
  const hasCompany = !isAlone(state) || !ownSeat(state);
  const maySit = !ownSeat(state) && !locked && hasFreeSeat(state);
  // A class's entry screen asks for a name, or has a roster to pick it from.
  const sit = () => (groupSetter(state) ? visit({ room, mode: "play" }) : join(room));
  const hasClass = setsForGroup(state) && (state.players.length > 1 || Boolean(state.table?.length));
  return (
    <>
      {maySit && <Button kind="primary" text={t.takeSeat} onClick={sit} />}
      <div class="toolbar">
        {hasCompany && (
          <DialogButton
            kind={TOOL}
            icon="friends"
            text={t.invite}
            heading={t.invite}
            content={() => <Invite state={state} />}
          />
        )}
        <RulesButton state={state} kind={TOOL} text={t.rules} />
        <DialogButton
          kind={TOOL}
          icon="history"
          text={t.history}
          heading={t.history}
          content={() => <History state={state} />}
        />
        {mayResign && (
          <ConfirmButton
            key={round}
            kind={TOOL}
            icon="flag"
            action={t.resign}
            question={hasCompany ? t.sureResign : t.sureResignAlone}
            onConfirm={() => act({ type: "resign", round })}
          />
        )}
        {hasClass && (
          <DialogButton
            kind={TOOL}
            icon="leave"
            text={t.leave}
            heading={t.leave}
            content={() => <HostLeaving state={state} />}
          />
        )}
        {can(state, "leave") && hasCompany && !hasClass && (
          <ConfirmButton
            kind={TOOL}
            icon="leave"
            action={t.leave}
            question={lossByLeaving(state)}
            details={<HandOnButton state={state} kind="teal" />}
            onConfirm={leave}
          />
        )}
      </div>
      {!isMatchOver(state) && <HandOnButton state={state} kind="quiet" />}
    </>
  );
}

/** What leaving would cost, if anything. */
function lossByLeaving(state: State) {
  const { phase, players, round, secret, list } = state;
  const isUntouched = players.length === 1 && round === 1 && phase === "waiting" && secret == null && !list;
  if (!ownSeat(state) || isUntouched) return null;
  const asPlayer = isMatchAtStake(state) ? "match" : phase === "guessing" ? "round" : "seat";
  return `${t.sureLeave[setsForGroup(state) ? "group" : asPlayer]} ${t.comeBackLater}`;
}
