// What can be done in a room apart from playing: invite, look back, give up and leave.

import { act } from "../net/moves.js";
import { join, leave } from "../net/session.js";
import { canGuess, hasFreeSeat, isParty } from "../rules/round.js";
import { t } from "../text/language.js";
import { Button, ConfirmButton, Dialog } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { useState } from "../vendor/hooks.js";
import { History } from "./history.js";
import { Invite } from "./invite.js";

/** @param {{ state: import("../protocol.js").State }} props */
export function Toolbar({ state }) {
  const [open, setOpen] = useState(/** @type {"invite" | "history" | null} */ (null));
  const { phase, round, you, room } = state;
  const seated = you.role !== "spectator";
  const canResign = isParty(state)
    ? canGuess(state)
    : seated && (phase === "setting" || phase === "guessing");
  const canSit = !seated && !state.locked && hasFreeSeat(state);
  const resign = () => act({ type: "resign", round });
  /** @type {(icon: string, action: string, question: string, onConfirm: () => void) => unknown} */
  const guarded = (icon, action, question, onConfirm) =>
    html`<${ConfirmButton} kind="quiet" ...${{ icon, action, question, onConfirm }} />`;
  return html`<div class="toolbar">
    ${canSit && html`<${Button} kind="primary" onClick=${() => join(room)}>${t.takeSeat}<//>`}
    <${Button} kind="quiet" icon="share" aria-label="${t.invite}: ${room}" onClick=${() => setOpen("invite")}>
      ${room}
    <//>
    ${(round > 1 || phase === "finished") &&
    html`<${Button} kind="quiet" icon="history" onClick=${() => setOpen("history")}>${t.history}<//>`}
    ${canResign && guarded("flag", t.resign, t.sureResign, resign)}
    ${seated && phase === "guessing"
      ? guarded("leave", t.leave, t.sureLeave, leave)
      : html`<${Button} kind="quiet" icon="leave" onClick=${leave}>${t.leave}<//>`}
    ${open &&
    html`<${Dialog} title=${t[open]} onClose=${() => setOpen(null)}>
      <${open === "invite" ? Invite : History} state=${state} />
    <//>`}
  </div>`;
}
