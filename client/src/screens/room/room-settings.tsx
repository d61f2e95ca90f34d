// The chat's switch, the lock, moving one's seat, and deleting the room.

import { useState } from "preact/hooks";
import { act } from "../../net/requests";
import { seatLink } from "../../net/route";
import { seatInUse } from "../../net/session";
import { type WithState, can, groupSetter, ownSeat } from "../../rules/state";
import { prefer, store } from "../../store";
import { t } from "../../text";
import { Button } from "../../ui/buttons";
import { ConfirmButton, DialogButton } from "../../ui/dialogs";
import { Switch } from "../../ui/fields";
import { Icon } from "../../ui/icon";
import { Copyable, QrCode } from "../../ui/sharing";

export function RoomSettings({ state }: WithState) {
  const { locked = false, chat_off, own_pace } = state;
  const isHost = can(state, "configure");
  async function setChat(chat: boolean) {
    // A class always starts without one.
    if ((await act({ type: "configure", chat })) && !groupSetter(state)) prefer({ chat });
  }
  return (
    <>
      {isHost && !store.about.chat_off && !own_pace && (
        <Switch label={t.options.chat} value={!chat_off} onChange={setChat} />
      )}
      {isHost && <Switch label={t.lockRoom} value={locked} onChange={(locked) => act({ type: "configure", locked })} />}
      {!isHost && locked && (
        <p class="muted">
          <Icon name="lock" /> {t.roomLocked}
        </p>
      )}
      <OwnRoom state={state} />
    </>
  );
}

/** What is of use even with nobody else in the room. */
export function OwnRoom({ state }: WithState) {
  return (
    <div class="extras">
      {ownSeat(state) && (
        <DialogButton kind="quiet" icon="phone" text={t.moveSeat} heading={t.moveSeat} content={() => <MoveSeat />} />
      )}
      {can(state, "close") && (
        <ConfirmButton
          kind="quiet"
          icon="trash"
          action={t.deleteRoom}
          question={t.sureDelete}
          onConfirm={() => act({ type: "close" })}
        />
      )}
    </div>
  );
}

/** The private link that opens one's seat on another device. */
export function MoveSeat() {
  const [shown, setShown] = useState(false);
  const seat = seatInUse();
  const link = shown && seat && seatLink(seat, store.invite);
  return (
    <div class="stack move-seat">
      <p class="caution">
        <Icon name="lock" />
        <span>{t.moveSeatWarning}</span>
      </p>
      {link ? (
        <>
          <figure>
            <QrCode link={link} label={t.privateQr} />
            <figcaption>{t.onlyForYou}</figcaption>
          </figure>
          <p class="muted">{t.moveSeatHow}</p>
          <Copyable text={link} label={t.privateLink} action={t.copyPrivateLink} />
        </>
      ) : (
        <Button kind="primary" icon="eye" text={t.showPrivateLink} onClick={() => setShown(true)} />
      )}
    </div>
  );
}
