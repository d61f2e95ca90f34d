// The way on from a finished round: the next one, another game, or a result to share.

import { app } from "../app.js";
import { RuleTags } from "../games/how-to-play.js";
import { ChangeGame } from "../home/change-game.js";
import { act } from "../net/moves.js";
import { nameOf } from "../rules/names.js";
import { can, hasFreeSeat, opponent, ownSeat, quizmaster } from "../rules/round.js";
import { t } from "../text/language.js";
import { Button, DialogButton } from "../ui/controls.js";
import { h, html } from "../ui/html.js";
import { useState } from "../vendor/hooks.js";
import { contenders } from "./scoreboard.js";
import { ShareResult } from "./share.js";
import { isMatchOver } from "./status.js";

/** @import { State } from "../protocol.js" */

/**
 * Notes go under the buttons, which they would otherwise move.
 * @param {{ state: State }} props
 */
export function Next({ state }) {
  const { next } = state;
  const over = isMatchOver(state);
  const label = nextLabel(state);
  const addBot = () => act({ type: "add_bot", level: app.preferences.level });
  const content = () => h(ShareResult, { state });
  return html`
    ${can(state, "rematch") && h(RematchButton, { key: label, state, label })}
    ${can(state, "add_bot") && h(Button, { kind: "gold", icon: "robot", onClick: addBot }, t.playBot)}
    <div class="row even">
      ${h(ChangeGameButton, { state, kind: over ? "" : "quiet" })}
      ${over && ownSeat(state) && h(DialogButton, { icon: "share", heading: t.shareResult, content }, t.share)}
    </div>
    <div class="stack tight" role="status">
      <p class="muted">${note(state)}</p>
      ${next && html`<div class="terms upcoming"><b>${t.upNext}</b>${h(RuleTags, next)}</div>`}
    </div>
  `;
}

/** @param {{ state: State, label: string }} props */
function RematchButton({ state, label }) {
  const awaited = ownSeat(state)?.rematch && opponent(state);
  if (awaited) return h(Button, { kind: "big", icon: "clock", "aria-disabled": true }, t.rematchAsked(nameOf(awaited)));
  const onClick = () => act({ type: "rematch", round: state.round });
  return h(Button, { kind: "primary big", icon: isMatchOver(state) ? "again" : "next", onClick }, label);
}

/** @param {State} state */
function nextLabel(state) {
  const { led, quick, match, game } = state;
  if (!led && hasFreeSeat(state)) return quick ? t.findAnother : t.inviteAnother;
  if (match?.over) return t.playAgain;
  if (quizmaster(state)) return t.nextSecret[game];
  return match || led ? t.nextRound : t.rematch;
}

/** @param {State} state */
function note(state) {
  const { led, players, result } = state;
  if (led) {
    const leader = quizmaster(state) ?? players.find(({ host }) => host);
    return can(state, "rematch") || isMatchOver(state) || !leader ? "" : t.nextRoundSoon(nameOf(leader));
  }
  const gone = contenders(state).find(({ role }) => !role);
  if (gone) return result?.reason === "left" ? "" : t.hasLeft(gone.name);
  const other = opponent(state);
  return ownSeat(state) && other?.rematch && !other.bot ? t.rematchWanted(nameOf(other)) : "";
}

/** @param {{ state: State, kind: string }} props */
export function ChangeGameButton({ state, kind }) {
  const [open, setOpen] = useState(false);
  if (!can(state, "configure")) return null;
  return [
    h(Button, { kind, icon: "sliders", onClick: () => setOpen(true) }, t.changeGame),
    open && h(ChangeGame, { state, onClose: () => setOpen(false) }),
  ];
}
