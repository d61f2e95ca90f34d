// Who is in the room, their scores, and the host's tools.

import { Icon } from "../art/icons.js";
import { act } from "../net/moves.js";
import { ownSeat } from "../rules/round.js";
import { t } from "../text/language.js";
import { Avatar } from "../ui/avatar.js";
import { ConfirmButton, Switch } from "../ui/controls.js";
import { classes, html } from "../ui/html.js";
import { nameOf } from "./status.js";

/** @import { Person, Player, State } from "../protocol.js" */
/** @typedef {Person & Partial<Player>} Someone */

export { Avatar };

/**
 * The two players, with the viewer first.
 * @param {{ state: State }} props
 */
export function Scoreboard({ state }) {
  const first = ownSeat(state) ?? state.players[0];
  const second = state.players.find((player) => player !== first);
  const moving = state.phase === "setting" ? "setter" : state.phase === "guessing" ? "guesser" : null;
  /** @param {Player | undefined} player */
  const side = (player) =>
    player
      ? html`<div class=${classes("contender", player.role === moving && "moving")}>
          <${Avatar} person=${player} />
          <span><b>${nameOf(player)}</b> <small>${player.online ? t.roles[player.role] : t.offline}</small></span>
        </div>`
      : html`<div class="contender">
          <span class="avatar empty" aria-hidden="true">?</span><small>${t.emptySeat}</small>
        </div>`;
  return html`<section class="scoreboard" aria-label=${t.score}>
    ${side(first)}
    <p class="score"><b>${first?.score ?? 0} – ${second?.score ?? 0}</b> <small>${t.round(state.round)}</small></p>
    ${side(second)}
  </section>`;
}

/** @param {{ state: State }} props */
export function People({ state }) {
  const { players, audience = [], spectators, locked, chat_off, you } = state;
  const hosting = ownSeat(state)?.host;
  const toggleChat = () => act({ type: "configure", chat: Boolean(chat_off) });
  const toggleLock = () => act({ type: "configure", locked: !locked });
  /** @param {Someone} person */
  const line = (person) => {
    const notes = [
      person.player === you.player && t.you,
      t.roles[person.role ?? "spectator"],
      person.bot && t.levels[person.bot],
      person.host && t.host,
      person.online === false && t.offline,
    ];
    const name = nameOf(person);
    return html`<li key=${person.player}>
      <${Avatar} person=${person} />
      <span><b>${name}</b> <small>${notes.filter(Boolean).join(" · ")}</small></span>
      ${person.score !== undefined && html`<small>${t.points(person.score)}</small>`}
      ${hosting &&
      person.player !== you.player &&
      html`<${ConfirmButton}
        kind="round"
        aria-label=${t.removeName(name)}
        action=${t.remove}
        question=${t.sureRemove(name)}
        onConfirm=${() => act({ type: "remove", player: person.player })}
        ><${Icon} name="close"
      /><//>`}
    </li>`;
  };
  return html`<section class="card stack tight">
    <div class="spread">
      <h2>${t.people}</h2>
      ${spectators ? html`<small>${t.watching(spectators)}</small>` : null}
    </div>
    <ul class="people" tabindex="0" aria-label=${t.people}>${[...players, ...audience].map(line)}</ul>
    ${hosting
      ? html`<${Switch} label=${t.options.chat} checked=${!chat_off} onChange=${toggleChat} />
          <${Switch} label=${t.lockRoom} checked=${Boolean(locked)} onChange=${toggleLock} />`
      : locked && html`<p class="muted"><${Icon} name="lock" /> ${t.roomLocked}</p>`}
  </section>`;
}
