// The games that this browser has a seat in. Looking at them enters none.

import { useState } from "preact/hooks";
import { usePolling } from "../../net/queries";
import { socket, visit } from "../../net/session";
import type { State } from "../../protocol";
import { type Stage, lineOf, opponent, ownSeat, stageOf } from "../../rules/state";
import { type Seat, forgetSeat, noteSeat, seats } from "../../saved";
import { dotted, t } from "../../text";
import { Button, Destination } from "../../ui/buttons";

const REFRESH_MS = 20000;
/** Only finished games are ever let go while their rooms last. */
const MAX_FINISHED = 20;

/** It is drawn at once from what was saved, so that the answers push nothing about. */
export function YourGames() {
  const [states, setStates] = useState<Record<string, State>>({});
  async function refresh(isWanted: () => boolean) {
    const fresh = await peekAtAll(isWanted);
    setStates((known) => ({ ...known, ...fresh }));
  }
  usePolling(refresh, REFRESH_MS, []);

  const held = seats().filter(({ game }) => game);
  if (held.length === 0) return null;
  const rows = (wanted: Stage) =>
    held
      .filter(({ stage = "waiting" }) => stage === wanted)
      .map((seat) => <Row key={seat.room} seat={seat} state={states[seat.room]} />);
  const open = [...rows("turn"), ...rows("waiting")];
  const over = rows("over");
  return (
    <section class="your-games" aria-label={t.yourGames}>
      {open.length > 0 && (
        <>
          <h2 class="caption">{`${t.yourGames} (${open.length})`}</h2>
          <ul>{open}</ul>
        </>
      )}
      {over.length > 0 && (
        <details class="more">
          <summary>{`${t.finishedGames} (${over.length})`}</summary>
          <ul>{over}</ul>
        </details>
      )}
    </section>
  );
}

/** The present state of each game. It forgets the seats that are gone. */
async function peekAtAll(isWanted: () => boolean) {
  const states: Record<string, State> = {};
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

function Row({ seat: { room, game, stage = "waiting" }, state }: { seat: Seat; state?: State }) {
  const { who, score, waiting } = state ? describe(state) : { who: room, score: "", waiting: "" };
  const status = stage === "waiting" ? waiting : t.stages[stage];
  return (
    <li>
      <Button kind={stage === "turn" ? "line gold" : "line"} onClick={() => visit({ room, mode: "play" })}>
        <Destination title={who} detail={dotted(status, game && t.games[game])}>
          <b class="points">{score}</b>
        </Destination>
      </Button>
    </li>
  );
}

/** Who a game is with, its score, and what it waits for if not for the player. */
function describe(state: State) {
  const { room, players, you, led, phase, table } = state;
  if (led) {
    const host = players.find(({ host, player }) => host && player !== you.player);
    const place = lineOf(table, you.player)?.place;
    return {
      who: host ? t.groupOf(host.name) : dotted(t.yourGroup, room),
      score: place ? t.placed(place) : "",
      waiting: phase === "waiting" ? t.stages.gathering : t.stages.playing(table?.length ?? players.length - 1),
    };
  }
  const rival = opponent(state);
  if (!rival) return { who: room, score: "", waiting: t.stages.alone };
  return {
    who: rival.bot ? t.computer : rival.name,
    score: `${ownSeat(state)?.score ?? 0}–${rival.score}`,
    waiting: t.stages.theirs,
  };
}
