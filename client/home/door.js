// What the link of a room opens. It looks in first, and takes no seat until the person says so.

import { app } from "../app.js";
import { join, socket, visit } from "../net/session.js";
import { summarize } from "../rules/summary.js";
import { keepSeat, seatIn } from "../saved.js";
import { explain, t } from "../text/language.js";
import { Button, Waiting } from "../ui/controls.js";
import { h, html, submitted } from "../ui/html.js";
import { RoomCode } from "../ui/room-code.js";
import { useState } from "../vendor/hooks.js";
import { Logo, NameField, useLookout } from "./parts.js";

/** @import { Mode } from "../app.js" */
/** @import { Reply } from "../net/socket.js" */
/** @import { State } from "../protocol.js" */
/** @typedef {Extract<Reply, { type: "preview" }>} Preview */

/** A door that is shut opens by itself once the host unlocks it or a seat is free. */
const REFRESH_MS = 4000;

/** @param {{ room: string, mode: Mode }} props */
export function Door({ room, mode }) {
  return app.entering ? h(Entering, {}) : h(LookIn, { room, mode });
}

function Entering() {
  return html`<main class="home">
    <h1 class="unseen">Adivina</h1>
    ${h(Waiting, {}, t.entering)}
  </main>`;
}

/** @param {{ room: string, mode: Mode }} props */
function LookIn({ room, mode }) {
  const [seen, setSeen] = useState(/** @type {Reply | null} */ (null));
  const isGone = seen?.type === "error" && seen.code === "room_not_found";
  async function peek() {
    const reply = await socket.insist({ type: "peek", room, token: app.offered });
    if (reply.type !== "error" || reply.code !== "offline") setSeen(reply);
  }
  // Asking after a room that is gone counts against the address, which a whole school may share.
  useLookout(async () => isGone || peek(), REFRESH_MS, [app.offered, isGone]);
  if (!seen) return h(Entering, {});

  const goHome = h(Button, { kind: isGone ? "primary big" : "quiet", onClick: () => visit(null) }, t.goHome);
  return html`<main class="home">
    ${h(Logo, {})}
    <div class="card stack door">
      ${seen.type === "error" && h(Shut, { room, why: explain(seen.code, "retry_in_ms" in seen ? seen.retry_in_ms : null), advice: isGone ? t.goneAdvice : "" })}
      ${seen.type === "preview" &&
      (seen.state ? h(MoveIn, { state: seen.state }) : h(Welcome, { preview: seen, mode }))}
      ${goHome}
    </div>
  </main>`;
}

/** @param {{ room: string, why: string, advice: string }} props */
function Shut({ room, why, advice }) {
  return html`<h2 role="alert">${why}</h2>
    ${h(RoomCode, { room })}
    ${advice && html`<p class="muted">${advice}</p>`}`;
}

/** @param {{ preview: Preview, mode: Mode }} props */
function Welcome({ preview: { room, game, rules, name, full, locked }, mode }) {
  const lost = app.offered ? t.seatLinkSpent : app.refusal === "bad_token" && explain("bad_token");
  const problem = lost && html`<p class="problem" role="alert">${lost}</p>`;
  const seatElsewhere = html`<p class="muted">${t.seatElsewhere(t.moveSeat)}</p>`;
  const watch = () => visit({ room, mode: mode === "play" ? "watch" : mode });
  if (locked) {
    const advice = mode === "projector" ? t.lockedProjectorAdvice : t.lockedAdvice;
    return [problem, h(Shut, { room, why: explain("room_locked"), advice }), mode === "play" && seatElsewhere];
  }
  if (mode !== "play") {
    return [
      app.refusal === "room_full" ? h(Shut, { room, why: t.audienceFull, advice: "" }) : h(RoomCode, { room }),
      h(Button, { kind: "primary big", icon: "eye", onClick: watch }, t.watch),
    ];
  }
  return html`${problem}
    <h2>${full ? explain("room_full") : name ? t.invitedBy(name) : t.invited}</h2>
    <p><b>${t.games[game]}</b><br /><small>${summarize(game, rules).join(" · ")}</small></p>
    <form class="stack" onSubmit=${submitted(full ? watch : () => join(room))}>
      ${h(NameField, {})}
      ${!full && h(Button, { type: "submit", kind: "primary big" }, t.join)}
      ${h(Button, full ? { type: "submit", kind: "primary big", icon: "eye" } : { icon: "eye", onClick: watch }, t.watch)}
    </form>
    ${full && seatElsewhere}`;
}

/** @param {{ state: State }} props The seat that a private link opens. */
function MoveIn({ state: { room, game, players, you } }) {
  const name = players.find(({ player }) => player === you.player)?.name ?? "";
  function take() {
    keepSeat({ room, game, token: app.offered ?? "" });
    visit({ room, mode: "play" });
  }
  return html`<h2>${t.seatOf(name)}</h2>
    <p class="muted">${t.seatOfExplained}</p>
    ${seatIn(room)?.game && html`<p class="problem">${t.seatReplaces}</p>`}
    ${h(Button, { kind: "primary big", onClick: take }, t.continueAs(name))}`;
}
