// The way on from a finished round: the next one, another game, or a result to share.

import { act } from "../../net/requests";
import type { State } from "../../protocol";
import {
  type WithState,
  can,
  contenders,
  groupSetter,
  hasFreeSeat,
  isMatchOver,
  opponent,
  othersAwaited,
  ownSeat,
} from "../../rules/state";
import { t } from "../../text";
import { nameOf } from "../../text/names";
import { Button } from "../../ui/buttons";
import { DialogButton } from "../../ui/dialogs";
import { RuleTags } from "../games/how-to-play";
import { ChangeGameButton } from "../setup/change-game";
import { AddBotButton } from "./add-bot";
import { ShareResult } from "./share-result";

/** Notes go under the buttons, which they would otherwise move. */
export function NextStep({ state }: WithState) {
  const isOver = isMatchOver(state);
  return (
    <>
      {can(state, "rematch") && <RematchButton key={nextLabel(state)} state={state} />}
      <AddBotButton state={state} text={t.playBot} />
      <div class="row even">
        <ChangeGameButton state={state} kind={isOver ? "" : "quiet"} />
        {isOver && ownSeat(state) && (
          <DialogButton
            icon="share"
            text={t.share}
            heading={t.shareResult}
            content={() => <ShareResult state={state} />}
          />
        )}
      </div>
      <div class="stack tight" role="status">
        <p class="muted">{note(state)}</p>
        {state.next && (
          <div class="terms upcoming">
            <b>{t.upNext}</b>
            <RuleTags match={state.next} />
          </div>
        )}
      </div>
    </>
  );
}

function RematchButton({ state }: WithState) {
  const [awaited] = othersAwaited(state);
  if (awaited && ownSeat(state)?.rematch) {
    return <Button kind="big" icon="clock" text={t.rematchAsked(nameOf(awaited))} aria-disabled />;
  }
  const ask = () => act({ type: "rematch", round: state.round });
  return (
    <Button
      kind="primary big"
      icon={isMatchOver(state) ? "again" : "next"}
      text={nextLabel(state)}
      data-next-step
      onClick={ask}
    />
  );
}

function nextLabel(state: State) {
  const { led, quick, match, game } = state;
  if (!led && hasFreeSeat(state)) return quick ? t.findAnother : t.inviteAnother;
  if (match?.over) return t.playAgain;
  if (groupSetter(state)) return t.nextSecret[game];
  return match || led ? t.nextRound : t.rematch;
}

function note(state: State) {
  if (state.led) {
    const [leader] = othersAwaited(state);
    return leader && t.nextRoundSoon(nameOf(leader));
  }
  const gone = contenders(state).find(({ role }) => !role);
  if (gone) return state.result?.reason !== "left" && t.hasLeft(nameOf(gone));
  const other = opponent(state);
  return ownSeat(state) && other?.rematch && !other.bot && t.rematchWanted(nameOf(other));
}
