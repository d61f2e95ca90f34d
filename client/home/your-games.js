// The games that this browser has a seat in. Looking at them enters none.

import { Icon } from "../art/icons.js";
import { socket, visit } from "../net/session.js";
import { forgetSeat, noteSeat, seats } from "../saved.js";
import { t } from "../text/language.js";
import { Button } from "../ui/controls.js";
import { h, html } from "../ui/html.js";
import { useState } from "../vendor/hooks.js";
import { useLookout } from "./parts.js";
import { stageOf } from "./stage.js";

/** @import { State } from "../protocol.js" */
/** @import { Seat } from "../saved.js" */

const REFRESH_MS = 20000;
/** Only finished games are ever let go while their rooms last. */
const MAX_FINISHED = 20;

/**
 * The present state of each game. It forgets the seats that are gone.
 * @param {() => boolean} isWanted
 */
async function peekAtAll(isWanted) {
  /** @type {Record<string, State>} */
  const states = {};
  let finished = 0;
  for (const { room, token, game } of seats()) {
    const reply = await socket.insist({ type: "peek", room, token });
    if (!isWanted()) break;
    if (reply.type === "preview" && reply.state) {
      const stage = stageOf(reply.state);
      states[room] = reply.state;
      noteSeat(room, { game: reply.state.game, stage });
      if (stage === "over" && ++finished > MAX_FINISHED) forgetSeat(room);
    } else if (reply.type === "error" ? reply.code === "room_not_found" : game) {
      // A seat with no game may be one that another tab is just asking for.
      forgetSeat(room);
    }
  }
  return states;
}

/** It is drawn at once from what was saved, so that the answers push nothing about. */
export function YourGames() {
  const [states, setStates] = useState(/** @type {Record<string, State>} */ ({}));
  useLookout(
    async (isWanted) => {
      const fresh = await peekAtAll(isWanted);
      setStates((known) => ({ ...known, ...fresh }));
    },
    REFRESH_MS,
    [],
  );
  const held = seats().filter(({ game }) => game);
  if (held.length === 0) return null;
  const rows = (/** @type {Seat["stage"]} */ wanted) =>
    held
      .filter(({ stage }) => (stage ?? "waiting") === wanted)
      .map((seat) => h(Row, { key: seat.room, seat, state: states[seat.room] }));
  const [open, over] = [[...rows("turn"), ...rows("waiting")], rows("over")];
  return html`<section class="your-games" aria-label=${t.yourGames}>
    ${open.length > 0 && html`<h2 class="caption">${t.yourGames} (${open.length})</h2><ul>${open}</ul>`}
    ${over.length > 0 &&
    html`<details class="more"><summary>${t.finishedGames} (${over.length})</summary><ul>${over}</ul></details>`}
  </section>`;
}

/** @param {{ seat: Seat, state: State | undefined }} props */
function Row({ seat: { room, game, stage = "waiting" }, state }) {
  const { who, score, waiting } = state ? describe(state) : { who: room, score: "", waiting: "" };
  const status = stage === "waiting" ? waiting : t.stages[stage];
  return html`<li>
    ${h(
      Button,
      { kind: stage === "turn" ? "line gold" : "line", onClick: () => visit({ room, mode: "play" }) },
      html`<span><b>${who}</b> <small>${[status, game && t.games[game]].filter(Boolean).join(" · ")}</small></span>
        <b class="points">${score}</b>${h(Icon, { name: "next" })}`,
    )}
  </li>`;
}

/**
 * Who a game is with, its score, and what it waits for if not for the player.
 * @param {State} state
 */
function describe({ room, players, you, seats, phase, table }) {
  const own = players.find(({ player }) => player === you.player);
  const others = players.filter((player) => player !== own);
  if (seats) {
    const host = others.find(({ host }) => host);
    const place = table?.find(({ player }) => player === you.player)?.place;
    return {
      who: host ? t.groupOf(host.name) : `${t.yourGroup} · ${room}`,
      score: place ? t.placed(place) : "",
      waiting: phase === "waiting" ? t.stages.gathering : t.stages.playing(table?.length ?? others.length),
    };
  }
  const [rival] = others;
  if (!rival) return { who: room, score: "", waiting: t.stages.alone };
  const who = rival.bot ? t.computer : rival.name;
  return { who, score: `${own?.score ?? 0}–${rival.score}`, waiting: t.stages.theirs };
}
