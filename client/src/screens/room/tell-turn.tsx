// Calling back a friend who is away. The message has only the game's name and the room's link.

import { type WithState, isAmongStrangers, opponent, ownSeat } from "../../rules/state";
import { store } from "../../store";
import { t } from "../../text";
import { DialogButton } from "../../ui/dialogs";
import { Copyable } from "../../ui/sharing";

export function TellTurn({ state }: WithState) {
  const [own, other] = [ownSeat(state), opponent(state)];
  if (!own || own.awaited || !other?.awaited || other.online || isAmongStrangers(state)) return null;
  const text = `${t.turnMessage(t.games[state.game])}\n${store.invite}`;
  const message = () => (
    <>
      <p class="muted">{t.noSpoilers}</p>
      <Copyable text={text} label={t.message} action={t.copy} shared={{ text }} />
    </>
  );
  return <DialogButton kind="teal" icon="send" text={t.tellTurn} heading={t.tellTurn} content={message} />;
}
