// The end of a round, and of a match.

import type { State } from "../../protocol";
import { type WithState, isMatchOver, ownSeat } from "../../rules/state";
import { dotted } from "../../text";
import { roundLabel } from "../../text/status";
import { matchReason, roundHeadline, roundReason } from "../../text/verdicts";
import { Confetti } from "../../ui/drawings";
import { Board } from "../games/board";
import { Review } from "../games/review";
import { Revealed } from "../games/secret";
import { Absence } from "./claims";
import { MatchesWon } from "./matches-won";
import { BothBoards, RivalBoard } from "./named-boards";
import { NextStep } from "./next-step";
import { Standings } from "./standings";
import { Table, Winners } from "./table";

export function Result({ state }: WithState) {
  const { game, board, match, result, you } = state;
  const isOver = isMatchOver(state);
  const winners = isOver ? match?.winners : result?.winners;
  return (
    <>
      {isOver ? <MatchResult state={state} /> : <RoundResult state={state} />}
      {game === "toros_vacas" && board && !seesBothBoards(state) && <Review state={state} />}
      {seesBothBoards(state) ? <BothBoards state={state} /> : <RivalBoard state={state} />}
      {winners?.includes(you.player) && <Confetti />}
    </>
  );
}

function seesBothBoards(state: State) {
  return Boolean(state.rival) && !ownSeat(state);
}

/** The figure's last scene is the reward of a round. */
function RoundResult({ state }: WithState) {
  return (
    <>
      <LastScene state={state} />
      <section class="card outcome">
        <HowItEnded state={state} />
        <NextStep state={state} />
      </section>
      <Absence state={state} />
      {state.led && state.standings && <Standings state={state} />}
      {state.led && <Table state={state} kind="card" />}
    </>
  );
}

/** At the end of a match, the table is. */
function MatchResult({ state }: WithState) {
  const reason = matchReason(state);
  return (
    <>
      <section class="card outcome final">
        <Winners state={state} />
        <Table state={state} />
        {reason && <p class="why">{reason}</p>}
        <MatchesWon state={state} />
        <NextStep state={state} />
      </section>
      {(roundReason(state) || state.secret) && (
        <section class="card outcome">
          <h2 class="caption">{dotted(roundLabel(state), roundHeadline(state))}</h2>
          <HowItEnded state={state} />
        </section>
      )}
      <LastScene state={state} />
      <Absence state={state} />
    </>
  );
}

function HowItEnded({ state }: WithState) {
  const reason = roundReason(state);
  return (
    <>
      {reason && <p class="why">{reason}</p>}
      {!seesBothBoards(state) && <Revealed state={state} />}
    </>
  );
}

function LastScene({ state }: WithState) {
  const { game, board, secret } = state;
  if (game !== "hangman" || !board || seesBothBoards(state)) return null;
  return <Board state={state} board={board} secret={secret} stance="over" />;
}
