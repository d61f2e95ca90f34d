// The games that this browser has a seat in. Looking at them enters none.

import { useState } from "preact/hooks";
import { usePolling } from "../../net/queries";
import { socket, visit } from "../../net/session";
import type { Preview, State } from "../../protocol";
import { today } from "../../rules/daily";
import { type Stage, contenders, countsGuesses, lineOf, scores, stageOf } from "../../rules/state";
import { type Seat, amendSeat, forgetSeat, noteSeat, seats } from "../../saved";
import { dotted, phraseFor, t } from "../../text";
import { dayInWords } from "../../text/daily";
import { Button, Destination } from "../../ui/buttons";

interface Description {
  /** Whom the game is with. */
  who?: string;
  score?: string;
  /** The small print under the score. */
  note?: string;
  /** What it waits for, if not for the player; and how it ended. */
  waiting?: string;
  over?: string;
}

const UNKNOWN: Description = {};
const REFRESH_MS = 20000;
/** Only finished games are ever let go while their rooms last. */
const MAX_FINISHED = 20;
/** But nobody waits in a room of one. */
const MAX_ALONE = 3;

/** It is drawn at once from what was saved, so that the answers push nothing about. */
export function YourGames() {
  const [previews, setPreviews] = useState<Record<string, Preview>>({});
  async function refresh(isWanted: () => boolean) {
    const fresh = await peekAtAll(isWanted);
    setPreviews((known) => ({ ...known, ...fresh }));
  }
  usePolling(refresh, REFRESH_MS, []);

  // Of the rooms of one, only the last that was left in mid-board is worth a line.
  const unfinished = pastAlone().find(({ stage }) => stage === "turn");
  const held = seats().filter(({ game, alone, room }) => game && (!alone || room === unfinished?.room));
  if (held.length === 0) return null;
  const rows = (wanted: Stage) =>
    held
      .filter(({ stage = "waiting" }) => stage === wanted)
      .map((seat) => <Row key={seat.room} seat={seat} preview={previews[seat.room]} />);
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

/** The seats in rooms of one, but for those at today's puzzles, which have their own buttons. */
function pastAlone() {
  return seats().filter(({ alone, daily }) => alone && daily?.date !== today());
}

/** How each game stands. It forgets the seats that are gone, unless a match was lost with one, which is news. */
async function peekAtAll(isWanted: () => boolean) {
  const previews: Record<string, Preview> = {};
  let finished = 0;
  for (const { room } of pastAlone().slice(MAX_ALONE)) forgetSeat(room);
  for (const { room, token, game, alone } of seats()) {
    const reply = await socket.insist({ type: "peek", room, token });
    if (!isWanted()) break;
    if (reply.type === "preview" && (reply.state || reply.former_seat?.lost_match)) {
      const stage = reply.state ? stageOf(reply.state) : "over";
      previews[room] = reply;
      if (reply.state) noteSeat(reply.state);
      else amendSeat(room, { game: reply.game, stage });
      if (stage === "over" && !alone && ++finished > MAX_FINISHED) forgetSeat(room);
    } else if (reply.type === "error" ? reply.code === "room_not_found" : game) {
      // A seat with no game may be one that another tab is just asking for.
      forgetSeat(room);
    }
  }
  return previews;
}

function Row({ seat, preview }: { seat: Seat; preview?: Preview }) {
  const { room, game, stage = "waiting" } = seat;
  const {
    who = room,
    score,
    note,
    ...words
  } = seat.alone ? describeAlone(seat) : preview ? describe(preview) : UNKNOWN;
  const status = { turn: t.stages.turn, waiting: words.waiting, over: words.over ?? t.stages.over }[stage];
  return (
    <li>
      <Button kind={stage === "turn" ? "line gold" : "line"} onClick={() => visit({ room, mode: "play" })}>
        <Destination title={who} detail={dotted(status, game && t.games[game])}>
          <b class="points">
            {score} {note && <small>{note}</small>}
          </b>
        </Destination>
      </Button>
    </li>
  );
}

function describe({ state, name }: Preview): Description {
  if (!state) return { who: name ?? undefined, over: t.matchEndings.lost };
  return state.led ? describeGroup(state) : describeMatch(state);
}

function describeAlone({ daily }: Seat): Description {
  return { who: daily ? dayInWords(daily.date) : t.alone };
}

function describeGroup({ room, players, you, phase, table }: State): Description {
  const host = players.find(({ host, player }) => host && player !== you.player);
  const place = lineOf(table, you.player)?.place;
  return {
    who: host ? t.groupOf(host.name) : dotted(t.yourGroup, room),
    score: place ? t.placed(place) : "",
    waiting: phase === "waiting" ? t.stages.gathering : t.stages.playing(table?.length ?? players.length - 1),
  };
}

function describeMatch(state: State): Description {
  const [own, rival] = contenders(state);
  const { kind, why } = state.match?.verdict ?? {};
  const over = kind === "won" && why === "left" ? t.wonAsTheyLeft : phraseFor(t.matchEndings, kind);
  if (!own || !rival) return { waiting: t.stages.alone, over };
  const hasMatches = rival.role && (own.matches || rival.matches);
  const unit = countsGuesses(state) ? t.guessesAsScore : "";
  return {
    who: rival.bot ? t.computer : rival.name,
    score: scores(state).join("–"),
    note: hasMatches ? t.matchTally(own.matches ?? 0, rival.matches ?? 0) : unit,
    waiting: t.stages.theirs,
    over,
  };
}
