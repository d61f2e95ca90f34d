// The way on from a finished round: the next one, another game, or a result to share.

import { beginRound } from "../../net/moves";
import { act, tell } from "../../net/requests";
import type { Next, State } from "../../protocol";
import { dailyIn } from "../../rules/daily";
import {
  type WithState,
  can,
  contenders,
  groupSetter,
  hasFreeSeat,
  isAlone,
  isMatchOver,
  opponent,
  othersAwaited,
  ownSeat,
  upcoming,
} from "../../rules/state";
import { store, update } from "../../store";
import { t } from "../../text";
import { nameOf } from "../../text/names";
import { Button } from "../../ui/buttons";
import { DialogButton } from "../../ui/dialogs";
import { ShareDayButton } from "../alone/record";
import { RuleTags } from "../games/how-to-play";
import { ChangeGameButton } from "../setup/change-game";
import { AddBotButton } from "./add-bot";
import { HandOnButton } from "./hand-on";
import { NextSecret, hidesNext } from "./next-secret";
import { ShareResult } from "./share-result";
import { TellTurn } from "./tell-turn";

/** Notes go under the buttons, which they would otherwise move. Only new rules come first, to be read first. */
export function NextStep({ state }: WithState) {
  const isOver = isMatchOver(state);
  // Controls that agree to new rules are new ones, so that a tap which was on its way agrees to nothing.
  const terms = mustAgree(state) ? JSON.stringify(state.next) : "";
  const daily = ownSeat(state) && dailyIn(state);
  if (store.keptResult && store.state) return <Newcomer state={store.state} />;
  return (
    <>
      <div class="proposal" role="status">
        {state.next && <Proposal state={state} next={state.next} />}
      </div>
      {hidesNext(state) && <NextSecret key={terms} state={state} />}
      {can(state, "rematch") && <RematchButton key={nextLabel(state) + terms} state={state} />}
      {isOver && <HandOnButton state={state} kind="teal big" />}
      <TellTurn state={state} />
      <AddBotButton state={state} text={t.playBot} />
      <div class="row even">
        {daily && <ShareDayButton {...daily} />}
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
      </div>
    </>
  );
}

function Proposal({ state, next }: WithState & { next: Next }) {
  return (
    <div class="terms upcoming">
      <b>{mustAgree(state) ? t.proposes(nameOf(opponent(state))) : t.upNext}</b>
      <RuleTags match={next} />
      {next.new_match && <p>{`${t.matchRestarts} ${mustAgree(state) ? t.youKeepLead : ""}`}</p>}
    </div>
  );
}

function mustAgree(state: State) {
  return Boolean(state.next && ownSeat(state) && opponent(state)?.host);
}

function Newcomer({ state }: WithState) {
  const name = nameOf(opponent(state));
  const goOn = () => update({ keptResult: null });
  return (
    <>
      <Button kind="primary big" icon="next" text={t.playWith(name)} data-next-step onClick={goOn} />
      <p class="muted" role="status">
        {t.hasSatDown(name)}
      </p>
    </>
  );
}

function RematchButton({ state }: WithState) {
  const [awaited] = othersAwaited(state);
  if (awaited && ownSeat(state)?.rematch) {
    return <Button kind="big" icon="clock" text={t.rematchAsked(nameOf(awaited))} aria-disabled />;
  }
  // Whoever leads a race starts its next round with the same tap, unless new rules may bring new people.
  const startsToo = state.led && !groupSetter(state) && !isAlone(state) && !state.next;
  const ask = () => (startsToo ? beginRound(state).then(tell) : act({ type: "rematch", round: state.round }));
  if (hidesNext(state)) return <Button kind="quiet" text={t.hideLater} onClick={ask} />;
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
  if (mustAgree(state)) return t.acceptChange;
  if (match?.over) return t.playAgain;
  if (isAlone(state)) return t.anotherOne[upcoming(state).game];
  if (groupSetter(state)) return t.nextSecret[game];
  return match || led ? t.nextRound : t.rematch;
}

function note(state: State) {
  if (state.led) {
    const [leader] = othersAwaited(state);
    return leader && t.nextRoundSoon(nameOf(leader));
  }
  const gone = contenders(state).find(({ role }) => !role);
  if (gone) return state.result?.reason !== "left" && state.match?.reason !== "left" && t.hasLeft(nameOf(gone));
  const other = opponent(state);
  return ownSeat(state) && other?.rematch && !other.bot && t.rematchWanted(nameOf(other));
}
