// Gives a free seat to the computer, at a level that is picked there and then.

import { act } from "../../net/requests";
import type { Level } from "../../protocol";
import { type WithState, can } from "../../rules/state";
import { t } from "../../text";
import { DialogButton } from "../../ui/dialogs";
import { followPageLanguage } from "../setup/bot-language";
import { Levels } from "../setup/levels";

export function AddBotButton({ state, text }: WithState & { text: string }) {
  if (!can(state, "add_bot")) return null;
  async function add(level: Level) {
    await followPageLanguage(state);
    act({ type: "add_bot", level });
  }
  const levels = () => <Levels onPick={add} />;
  return <DialogButton kind="gold" icon="robot" text={text} heading={t.playBot} content={levels} />;
}
