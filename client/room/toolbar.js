// What can be done in a room apart from playing: invite, read the rules, look back, give up and leave.

import { RulesButton } from "../games/how-to-play.js";
import { act } from "../net/moves.js";
import { join, leave } from "../net/session.js";
import { can, hasFreeSeat, ownSeat, quizmaster } from "../rules/round.js";
import { t } from "../text/language.js";
import { Button, ConfirmButton, DialogButton } from "../ui/controls.js";
import { h, html } from "../ui/html.js";
import { History } from "./history.js";
import { Invite } from "./invite.js";

/** @import { State } from "../protocol.js" */

/** @param {{ state: State }} props */
export function Toolbar({ state }) {
  const { round, room, locked, you } = state;
  const kind = "quiet tool";
  const resign = () => act({ type: "resign", round });
  // Whoever sets for a group ends its round instead.
  const resigns = can(state, "resign") && quizmaster(state)?.player !== you.player;
  const sits = !ownSeat(state) && !locked && hasFreeSeat(state);
  return html`
    ${sits && h(Button, { kind: "primary", onClick: () => join(room) }, t.takeSeat)}
    <div class="toolbar">
      ${h(DialogButton, { kind, icon: "friends", heading: t.invite, content: () => h(Invite, { state }) }, t.invite)}
      ${h(RulesButton, { state, kind }, t.rules)}
      ${h(DialogButton, { kind, icon: "history", heading: t.history, content: () => h(History, { state }) }, t.history)}
      ${resigns &&
      h(ConfirmButton, {
        key: round,
        kind,
        icon: "flag",
        action: t.resign,
        question: t.sureResign,
        onConfirm: resign,
      })}
      ${can(state, "leave") &&
      h(ConfirmButton, { kind, icon: "leave", action: t.leave, question: lossByLeaving(state), onConfirm: leave })}
    </div>
  `;
}

/**
 * What leaving would cost, if anything.
 * @param {State} state
 */
function lossByLeaving(state) {
  const { phase, players, round, secret, list, you } = state;
  if (!ownSeat(state)) return null;
  if (players.length === 1 && round === 1 && phase === "waiting" && secret == null && !list) return null;
  const loss = quizmaster(state)?.player === you.player ? "group" : phase === "guessing" ? "round" : "seat";
  return `${t.sureLeave[loss]} ${t.comeBackLater}`;
}
