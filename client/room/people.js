// Who is in the room, and the tools for keeping order in it.

import { app, ownName, prefer } from "../app.js";
import { Icon } from "../art/icons.js";
import { lazy } from "../lazy.js";
import { act } from "../net/moves.js";
import { nameOf } from "../rules/names.js";
import { can, lineOf, ownSeat } from "../rules/round.js";
import { t } from "../text/language.js";
import { Avatar } from "../ui/avatar.js";
import { Button, ConfirmButton, DialogButton, Field, Switch } from "../ui/controls.js";
import { h, html, submitted } from "../ui/html.js";
import { useState } from "../vendor/hooks.js";

/** @import { Person, Player, State } from "../protocol.js" */
/** @typedef {Person & Partial<Player> & { left?: boolean }} Someone */

const MAX_NAME = 40;
const MoveSeat = lazy(async () => (await import("../home/move-seat.js")).MoveSeat);

/** @param {{ state: State }} props */
export function People({ state }) {
  const { players, audience = [], table = [], spectators, led, you } = state;
  // Those who have left a group keep their line in its table, until the host removes them.
  const gone = led && can(state, "remove") ? table.filter(({ left }) => left) : [];
  const everyone = [...players, ...audience, ...gone];
  // Only the host is told who watches, and a spectator still has a name to change.
  const own = lineOf(everyone, you.player) ?? { player: you.player, name: ownName() };
  return html`<section class="card stack tight">
    <div class="spread">
      <h2>${t.people}</h2>
      ${spectators ? html`<small>${t.watching(spectators)}</small>` : null}
    </div>
    <ul class="people scrolls" tabindex="0" aria-label=${t.people}>
      ${[...new Set([own, ...everyone])].map((person) => h(Row, { key: person.player, state, person }))}
    </ul>
    ${h(Settings, { state })}
  </section>`;
}

/** @param {{ state: State, person: Someone }} props */
function Row({ state, person }) {
  const own = person.player === state.you.player;
  const name = nameOf(person);
  const notes = [
    own && t.you,
    person.left ? t.gone : person.bot ? t.levels[person.bot] : t.roles[person.role ?? "spectator"],
    person.host && t.host,
    person.online === false && t.offline,
  ];
  const renamable = can(state, "rename") && !person.bot && !person.left && (own || ownSeat(state)?.host);
  const heading = own ? t.renameSelf : t.renameOther(name);
  /** @param {() => void} onDone */
  const content = (onDone) => h(RenameForm, { person, own, onDone });
  return html`<li>
    ${h(Avatar, { person })}
    <span><b>${name}</b> <small>${notes.filter(Boolean).join(" · ")}</small></span>
    ${renamable && h(DialogButton, { kind: "round", icon: "edit", "aria-label": heading, heading, content })}
    ${can(state, "remove") && !own && h(RemoveButton, { state, person })}
  </li>`;
}

/** @param {{ person: Person, own: boolean, onDone: () => void }} props */
function RenameForm({ person, own, onDone }) {
  const [name, setName] = useState(person.name);
  async function rename() {
    if (!(await act({ type: "rename", name, player: person.player }))) return;
    if (own) prefer({ name });
    onDone();
  }
  return html`<form class="row" onSubmit=${submitted(rename)}>
    ${h(Field, { label: t.newName, value: name, onInput: setName, maxlength: MAX_NAME, required: true, autofocus: true })}
    ${h(Button, { type: "submit", kind: "primary" }, t.saveName)}
  </form>`;
}

/** @param {{ state: State, person: Someone }} props */
function RemoveButton({ state, person }) {
  const [locking, setLocking] = useState(false);
  const name = nameOf(person);
  const lockable = !state.locked && !person.bot;
  async function onConfirm() {
    // In this order there is no moment in which to come back in.
    if (lockable && locking) await act({ type: "configure", locked: true });
    act({ type: "remove", player: person.player });
  }
  const details = lockable && h(Switch, { label: t.lockToo, checked: locking, onChange: setLocking });
  const question = t.sureRemove(name);
  return h(
    ConfirmButton,
    { kind: "round", "aria-label": t.removeName(name), action: t.remove, question, details, onConfirm },
    h(Icon, { name: "close" }),
  );
}

/** @param {{ state: State }} props */
function Settings({ state }) {
  const { room, locked = false, chat_off, rules } = state;
  const [moving, setMoving] = useState(false);
  const close = () => act({ type: "close" });
  const hosting = can(state, "configure");
  const chatOffered = hosting && !app.about?.chat_off && rules.format !== "challenge";
  return html`
    ${chatOffered &&
    h(Switch, { label: t.options.chat, checked: !chat_off, onChange: (chat) => act({ type: "configure", chat }) })}
    ${hosting
      ? h(Switch, { label: t.lockRoom, checked: locked, onChange: (locked) => act({ type: "configure", locked }) })
      : locked && html`<p class="muted">${h(Icon, { name: "lock" })} ${t.roomLocked}</p>`}
    <div class="extras">
      ${ownSeat(state) && h(Button, { kind: "quiet", icon: "phone", onClick: () => setMoving(true) }, t.moveSeat)}
      ${can(state, "close") &&
      h(ConfirmButton, {
        kind: "quiet",
        icon: "trash",
        action: t.deleteRoom,
        question: t.sureDelete,
        onConfirm: close,
      })}
    </div>
    ${moving && h(MoveSeat, { room, onClose: () => setMoving(false) })}
  `;
}
