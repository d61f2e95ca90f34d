// The games that this browser has a seat in. Looking at them enters none.

import { useRef, useState } from "preact/hooks";
import { usePolling } from "../../net/queries";
import { socket, visit } from "../../net/session";
import type { Preview, State } from "../../protocol";
import { today } from "../../rules/daily";
import { type Stage, contenders, countsGuesses, guessersOf, lineOf, scores, stageOf } from "../../rules/state";
import { type Seat, amendSeat, forgetSeat, noteSeat, seats, seatsIn } from "../../saved";
import { dotted, phraseFor, t } from "../../text";
import { dayInWords } from "../../text/daily";
import { dateInWords } from "../../text/lists";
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
const STAGES: Stage[] = ["turn", "waiting", "over"];
const REFRESH_MS = 20000;
/** How many finished games keep their seats. Older ones are forgotten. */
const MAX_FINISHED = 20;
/** How many rooms of one keep their seats, finished or not, since nobody waits in them. */
const MAX_ALONE = 3;

/** It is drawn at once from what was saved, so that the answers push nothing about. */
export function YourGames() {
  const [previews, setPreviews] = useState<Record<string, Preview>>({});
  const seen = useRef(previews);
  async function refresh(isWanted: () => boolean) {
    const fresh = await peekAtAll(seen.current, isWanted);
    setPreviews((seen.current = { ...seen.current, ...fresh }));
  }
  usePolling(refresh, REFRESH_MS, []);

  // Of the rooms of one, only the last that was left in mid-board is worth a line.
  const unfinished = pastAlone().find(({ stage }) => stage === "turn");
  const held = oneForEachRoom().filter(({ game, alone, room }) => game && (!alone || room === unfinished?.room));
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

/** Of several seats in a room, the one that has most left to do. */
function oneForEachRoom() {
  const all = seats();
  const urgency = ({ game, stage = "waiting" }: Seat) => (game ? STAGES.indexOf(stage) : STAGES.length);
  const mostUrgent = [...all].sort((a, b) => urgency(a) - urgency(b));
  return [...new Set(all.map(({ room }) => room))].flatMap(
    (room) => mostUrgent.find((seat) => seat.room === room) ?? [],
  );
}

/** The seats in rooms of one, but for those at today's puzzles, which have their own buttons. */
function pastAlone() {
  return seats().filter(({ alone, daily }) => alone && daily?.date !== today());
}

/** How each game stands. It forgets the seats that are gone, unless a match was lost with one, which is news. */
async function peekAtAll(seen: Record<string, Preview>, isWanted: () => boolean) {
  const previews: Record<string, Preview> = {};
  let finished = 0;
  for (const seat of pastAlone().slice(MAX_ALONE)) forgetSeat(seat);
  const held = oneForEachRoom();
  // A whole school may sit at this screen, so of a pupil's classes only the latest is asked about again.
  const earlier = held.filter(({ part }) => part === "pupil").slice(1);
  for (const seat of held) {
    const { room, token, game, alone } = seat;
    if (seen[room] && earlier.includes(seat)) continue;
    const reply = await socket.insist({ type: "peek", room, token });
    if (!isWanted()) break;
    if (reply.type === "preview" && (reply.state || reply.former_seat?.lost_match)) {
      const stage = reply.state ? stageOf(reply.state) : "over";
      previews[room] = reply;
      if (reply.state) noteSeat(token, reply.state);
      else amendSeat(seat, { game: reply.game, stage });
      if (reply.ended) for (const each of seatsIn(room)) amendSeat(each, { stage: "over" });
      const isOver = seatsIn(room).every((each) => each.stage === "over");
      if (isOver && !alone && ++finished > MAX_FINISHED) seatsIn(room).forEach(forgetSeat);
    } else if (reply.type === "error" ? reply.code === "room_not_found" : game) {
      // A seat with no game may be one that another tab is just asking for.
      forgetSeat(seat);
    }
  }
  return previews;
}

function Row({ seat, preview }: { seat: Seat; preview?: Preview }) {
  const { room, game, part, stage = "waiting" } = seat;
  const held = seatsIn(room).filter((each) => each.game);
  const isShared = held.length > 1;
  const {
    who = room,
    score,
    note,
    ...words
  } = seat.alone ? describeAlone(seat) : preview ? describe(preview) : UNKNOWN;
  const status = { turn: t.stages.turn, waiting: words.waiting, over: words.over ?? t.stages.over }[stage];
  // A device that no pupil has played on is the teacher's own, so it goes straight to her seat and her name for the list.
  const own = part === "teacher" && !isShared ? seat : undefined;
  const pupils = held.flatMap(({ part, name }) => (part === "pupil" ? name : [])).join(", ");
  const detail = part
    ? dotted(dateInWords(preview?.opened_at), isShared ? pupils : status)
    : dotted(status, game && t.games[game]);
  return (
    <li>
      <Button kind={stage === "turn" ? "line gold" : "line"} onClick={() => visit({ room, mode: "play" }, own?.token)}>
        <Destination title={preview?.title ?? own?.listName ?? who} detail={detail}>
          <b class="points">
            {!isShared && score} {note && <small>{note}</small>}
          </b>
        </Destination>
      </Button>
    </li>
  );
}

function describe({ state, name }: Preview): Description {
  if (!state) return { who: name ?? undefined, over: t.matchEndings.lost };
  return state.led ? describeGroup(state) : describePair(state);
}

function describeAlone({ daily }: Seat): Description {
  return { who: daily ? dayInWords(daily.date) : t.alone };
}

function describeGroup(state: State): Description {
  const { room, players, you, phase, table } = state;
  const host = players.find(({ host, player }) => host && player !== you.player);
  const place = lineOf(table, you.player)?.place;
  return {
    who: host ? t.groupOf(host.name) : dotted(t.yourGroup, room),
    score: place ? t.placed(place) : "",
    waiting: phase === "waiting" ? t.stages.gathering : t.stages.playing((table ?? guessersOf(state)).length),
  };
}

function describePair(state: State): Description {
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
