// A room's code, QR code and link.

import { act } from "../../net/requests";
import { type WithState, can, hasFreeSeat } from "../../rules/state";
import { store } from "../../store";
import { t } from "../../text";
import { Button } from "../../ui/buttons";
import { Icon } from "../../ui/icon";
import { QrCode, RoomCode, ShareLink } from "../../ui/sharing";

export function Invite({ state }: WithState) {
  if (state.locked) {
    return (
      <div class="stack centred">
        <p>
          <Icon name="lock" /> {t.roomLocked}
        </p>
        {can(state, "configure") && (
          <Button kind="teal" text={t.unlock} onClick={() => act({ type: "configure", locked: false })} />
        )}
      </div>
    );
  }
  return (
    <div class="invite">
      <QrCode link={store.invite} label={t.qrCode} />
      <RoomCode room={state.room} />
      <ShareLink url={store.invite} label={t.inviteLink} />
      {!hasFreeSeat(state) && <p class="muted">{t.onlyWatching}</p>}
    </div>
  );
}
