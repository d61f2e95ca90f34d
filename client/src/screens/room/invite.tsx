// A room's code, QR code and link.

import { act } from "../../net/requests";
import { type WithState, can, hasFreeSeat, isAmongStrangers, upcoming } from "../../rules/state";
import { store } from "../../store";
import { t } from "../../text";
import { Button } from "../../ui/buttons";
import { Select, numbers } from "../../ui/fields";
import { Icon } from "../../ui/icon";
import { QrCode, RoomCode, ShareLink } from "../../ui/sharing";
import { SEATS, formatOf, hasSeats } from "../setup/formats";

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
    <>
      <div class="invite">
        <QrCode link={store.invite} label={t.qrCode} />
        <RoomCode room={state.room} />
        <ShareLink url={store.invite} label={t.inviteLink} />
        {!hasFreeSeat(state) && <p class="muted">{t.onlyWatching}</p>}
      </div>
      <Seats state={state} />
    </>
  );
}

/** A race among friends takes as many as its host says. */
function Seats({ state }: WithState) {
  const { game, rules } = upcoming(state);
  const { round, phase, players, seats } = state;
  const isAmongFriends = !isAmongStrangers(state) && !players.some(({ bot }) => bot);
  if (!hasSeats(formatOf(rules)) || !isAmongFriends || !can(state, "configure")) return null;
  if (phase === "guessing") return hasFreeSeat(state) ? null : <p class="muted">{t.seatsLater}</p>;
  const choices = numbers(SEATS, rules.guessers).filter(([count]) => count >= players.length);
  const choose = (guessers: number) => act({ type: "configure", round, game, rules: { ...rules, guessers } });
  return (
    <>
      <Select label={t.howManyPlay} value={rules.guessers ?? 2} choices={choices} onChange={choose} />
      {(rules.guessers ?? 2) > (seats ?? 2) && <p class="muted">{t.seatsNextRound}</p>}
    </>
  );
}
