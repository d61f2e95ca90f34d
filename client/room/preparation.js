// Before the guessing: setting a secret, and getting people in.

import { app } from "../app.js";
import { RuleTags } from "../games/how-to-play.js";
import { OwnSecret, SecretForm } from "../games/secret-form.js";
import { act } from "../net/moves.js";
import { can, hasFreeSeat, ownSeat } from "../rules/round.js";
import { t } from "../text/language.js";
import { Button, Waiting } from "../ui/controls.js";
import { h, html } from "../ui/html.js";
import { Invite } from "./invite.js";
import { ChangeGameButton } from "./next.js";

/** @import { RequestFrame, State } from "../protocol.js" */

/**
 * The form comes first, so that it stays under the finger when a friend arrives and the invite goes.
 * @param {{ state: State }} props
 */
export function Preparation({ state }) {
  const { phase, game, rules, round, led, quick } = state;
  const seat = ownSeat(state);
  const choosing = can(state, "set_secret");
  const inviting = phase === "waiting" && !quick && (led ? seat?.host : hasFreeSeat(state));
  // A change of game would discard a secret that someone has set.
  const begun = state.commitment || state.players.some(({ ready, bot }) => ready && !bot);
  /** @type {(secret: string, hint?: string) => RequestFrame} */
  const request = (secret, hint) => ({ type: "set_secret", secret, hint, round });
  const start = () => act({ type: "start", round });
  const addBot = () => act({ type: "add_bot", level: app.preferences.level });
  return html`
    ${choosing ? h(SecretForm, { state, request }) : h(OwnSecret, { state })}
    ${led &&
    seat?.host &&
    h(Button, { kind: "primary big", icon: "bolt", disabled: !can(state, "start"), onClick: start }, t.start)}
    ${inviting && html`<section class="card">${h(Invite, { state })}</section>`}
    ${!inviting && !choosing && h(Waiting, {}, phase === "waiting" && quick ? t.searching : t.getReady)}
    ${can(state, "add_bot") && h(Button, { kind: "gold", icon: "robot", onClick: addBot }, t.playBotInstead)}
    <div class="terms">${h(RuleTags, { game, rules })} ${!begun && h(ChangeGameButton, { state, kind: "quiet" })}</div>
  `;
}
