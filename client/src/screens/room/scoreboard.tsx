// The band at the top of a room: two players and their score, in a group one's own place, or alone the puzzle.

import type { State } from "../../protocol";
import { dailyIn } from "../../rules/daily";
import {
  type Contender,
  type WithState,
  boardCounts,
  contenders,
  countsGuesses,
  guessersOf,
  isAlone,
  lineOf,
  ownSeat,
  scores,
} from "../../rules/state";
import { dotted, t } from "../../text";
import { dayInWords, puzzleName } from "../../text/daily";
import { nameOf } from "../../text/names";
import { roundLabel } from "../../text/status";
import { classes } from "../../ui/attributes";
import { Avatar } from "../../ui/avatar";
import { Labelled } from "../../ui/labelled";

export function Scoreboard({ state }: WithState) {
  const Band = isAlone(state) ? Alone : state.led ? InGroup : FaceToFace;
  return (
    <section class="scoreboard" aria-label={t.score}>
      <Band state={state} />
    </section>
  );
}

function FaceToFace({ state }: WithState) {
  const [first, second] = contenders(state);
  return (
    <>
      <Side state={state} person={first} />
      <p class="score">
        <span>
          <b>{scores(state).join(" – ")}</b> {countsGuesses(state) && <small>{t.guessesAsScore}</small>}
        </span>{" "}
        <small>{roundLabel(state)}</small>
      </p>
      <Side state={state} person={second} />
    </>
  );
}

function InGroup({ state }: WithState) {
  const seat = ownSeat(state);
  const { all, ended } = boardCounts(state);
  const company =
    all > 0 && state.phase === "guessing" ? t.finishedCount(ended, all) : t.players(guessersOf(state).length);
  return (
    <>
      <div class="contender">
        {seat && <Avatar person={seat} />}
        <Labelled title={seat?.name ?? t.roles.spectator} detail={seat && t.points(seat.score)} />
      </div>
      <div class="contender">
        <Labelled title={roundLabel(state)} detail={company} />
      </div>
    </>
  );
}

function Alone({ state }: WithState) {
  const daily = dailyIn(state);
  return (
    <div class="contender">
      {daily ? (
        <Labelled title={puzzleName(daily.puzzle)} detail={dayInWords(daily.date)} />
      ) : (
        <Labelled title={t.alone} detail={dotted(roundLabel(state), t.solvedSoFar(state.players[0]?.score ?? 0))} />
      )}
    </div>
  );
}

function Side({ state, person }: WithState & { person?: Contender }) {
  if (!person) {
    return (
      <div class="contender">
        <span class="avatar empty" aria-hidden="true">
          ?
        </span>
        <span>
          <small>{t.emptySeat}</small>
        </span>
      </div>
    );
  }
  return (
    <div class={classes("contender", person.awaited && state.phase !== "finished" && "moving")}>
      <Avatar person={person} />
      <Labelled title={nameOf(person)} detail={noteOn(person, state)} />
    </div>
  );
}

function noteOn({ player, role, online, ready, rematch, bot }: Contender, { phase, standings }: State) {
  if (!role) return t.endings.left;
  if (!online) return t.offline;
  if (phase === "finished") return rematch && !bot && t.ready;
  const ending = lineOf(standings, player)?.finished;
  if (ending) return t.endings[ending];
  return ready && phase !== "guessing" ? t.ready : t.roles[role];
}
