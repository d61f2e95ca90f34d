// Before the guessing: choosing how to play, setting a secret, and getting people in.

import { useEffect, useState } from "preact/hooks";
import { act } from "../../net/requests";
import { type WithState, can, hasFreeSeat, ownSeat } from "../../rules/state";
import { store } from "../../store";
import { t } from "../../text";
import { Button } from "../../ui/buttons";
import { Waiting } from "../../ui/feedback";
import { RuleTags } from "../games/how-to-play";
import { OwnSecret, SecretForm } from "../games/secret-form";
import { NameField } from "../name-field";
import { ChangeGameButton, WayToPlay } from "../setup/change-game";
import { AddBotButton } from "./add-bot";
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
          {isHost && <FirstName state={state} />}
        </section>
      )}
      {!isInviting && !isChoosing && <Waiting text={phase === "waiting" && quick ? t.searching : t.getReady} />}
      <div class="terms">
        <RuleTags match={state} />
        <ChangeGameButton state={state} />
      </div>
      <AddBotButton state={state} text={t.playBotInstead} />
    </>
  );
}

/** Nothing was asked on the way in, so a host who has never given a name is asked here, for the invite to carry it. */
function FirstName({ state: { room } }: WithState) {
  const [isNameless] = useState(!store.preferences.name);
  function rename() {
    const name = store.preferences.name.trim();
    if (isNameless && name && store.state?.room === room && ownSeat(store.state)?.name !== name)
      act({ type: "rename", name });
  }
  // The friend may arrive, and the field go, while the name is still being typed.
  useEffect(() => rename, []);
  return isNameless ? <NameField onChange={rename} /> : null;
}
