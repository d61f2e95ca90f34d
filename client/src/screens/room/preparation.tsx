// Before the guessing: choosing how to play, setting a secret, and getting people in.

import { act } from "../../net/requests";
import type { State } from "../../protocol";
import { type WithState, can, hasFreeSeat, ownSeat } from "../../rules/state";
import { t } from "../../text";
import { Button } from "../../ui/buttons";
import { Waiting } from "../../ui/feedback";
import { RuleTags } from "../games/how-to-play";
import { OwnSecret, SecretForm } from "../games/secret-form";
import { HostName } from "../name-field";
import { ChangeGameButton, WayToPlay } from "../setup/change-game";
import { AddBotButton } from "./add-bot";
import { Absence } from "./claims";
import { Invite } from "./invite";

/** The invite comes after the forms, so that they stay under the finger when a friend arrives and it goes. */
export function Preparation({ state }: WithState) {
  const { phase, round, led, quick } = state;
  const isHost = ownSeat(state)?.host;
  const isChoosing = can(state, "set_secret");
  const isInviting = phase === "waiting" && !quick && (led ? isHost : hasFreeSeat(state));
  return (
    <>
      <WayToPlay state={state} />
      {isChoosing ? <SecretForm state={state} /> : <OwnSecret state={state} />}
      {led && isHost && (
        <Button
          kind="primary big"
          icon="bolt"
          text={t.start}
          disabled={!can(state, "start")}
          data-next-step
          onClick={() => act({ type: "start", round })}
        />
      )}
      {isInviting && (
        <section class="card stack tight">
          <Invite state={state} />
          {isHost && <HostName state={state} />}
        </section>
      )}
      {!isInviting && !isChoosing && <Waiting text={whileWaiting(state)} />}
      <Absence state={state} />
      <div class="terms">
        <RuleTags match={state} />
        <ChangeGameButton state={state} />
      </div>
      <AddBotButton state={state} text={t.playBotInstead} />
    </>
  );
}

function whileWaiting({ awaiting, phase, quick, to_beat }: State) {
  if (awaiting === "return") return t.clockWaits;
  if (phase === "waiting" && quick) return t.searching;
  return to_beat ? t.toBeat(to_beat) : t.getReady;
}
