// Gives a free seat to the computer, at a level that is picked there and then.

import { act } from "../../net/requests";
import { type WithState, can } from "../../rules/state";
import { t } from "../../text";
import { DialogButton } from "../../ui/dialogs";
import { Levels } from "../setup/levels";

export function AddBotButton({ state, text }: WithState & { text: string }) {
  if (!can(state, "add_bot")) return null;
  const levels = () => <Levels onPick={(level) => act({ type: "add_bot", level })} />;
  return <DialogButton kind="gold" icon="robot" text={text} heading={t.playBot} content={levels} />;
}
