// The end of a round, and of a match.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { State } from "../../protocol";
import { dailyIn } from "../../rules/daily";
import { type WithState, isAlone, isMatchOver, isOneOrTwo, ownSeat, triedOn } from "../../rules/state";
import { dotted, t } from "../../text";
import { roundLabel } from "../../text/status";
import { matchReason, roundHeadline, roundReason } from "../../text/verdicts";
import { Button } from "../../ui/buttons";
import { Confetti } from "../../ui/drawings";
import { RecordCard } from "../alone/record";
import { RoundAnalysis } from "../analysis/round";
import { Comparison } from "../analysis/summary";
import { Board } from "../games/board";
import { Revealed } from "../games/secret";
import { Absence } from "./claims";
import { MatchesWon } from "./matches-won";
import { BothBoards, RivalBoard } from "./named-boards";
import { NextStep } from "./next-step";
import { Standings } from "./standings";
import { Table, Winners } from "./table";

interface OutcomeProps extends WithState {
  /** The way to the analysis, which is further down. */
  children: ComponentChildren;
}

export function Result({ state }: WithState) {
  const { match, result, you } = state;
  const isOver = isMatchOver(state);
  const [asked, setAsked] = useState(0);
  const hasAnalysis = triedOn(state.board).length > 0 && !seesBothBoards(state);
  const Outcome = isOver ? MatchResult : RoundResult;
  const daily = ownSeat(state) && dailyIn(state);
  const winners = isOver ? match?.winners : result?.winners;
  return (
    <>
      <Outcome state={state}>
        {hasAnalysis && (
          <Button kind="quiet to-analysis" icon="chart" text={t.showAnalysis} onClick={() => setAsked(asked + 1)} />
        )}
      </Outcome>
      {daily && <RecordCard {...daily} />}
      {hasAnalysis && <RoundAnalysis state={state} asked={asked} />}
      {seesBothBoards(state) ? <BothBoards state={state} /> : <RivalBoard state={state} />}
      {winners?.includes(you.player) && <Confetti />}
    </>
  );
}

function seesBothBoards(state: State) {
  return Boolean(state.rival) && !ownSeat(state);
}

/** The figure's last scene is the reward of a round. */
function RoundResult({ state, children }: OutcomeProps) {
  const isGroup = state.led && !isAlone(state);
  return (
    <>
      <LastScene state={state} />
      <section class="card outcome">
        <HowItEnded state={state} />
        {children}
        <NextStep state={state} />
      </section>
      <Absence state={state} />
      {isGroup && state.standings && <Standings state={state} />}
      {isGroup && <Table state={state} kind="card" />}
    </>
  );
}

/** At the end of a match, the table comes first. */
function MatchResult({ state, children }: OutcomeProps) {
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
      {isOneOrTwo(state) && ownSeat(state) && state.table?.length ? <Comparison state={state} /> : null}
      {(roundReason(state) || state.secret) && (
        <section class="card outcome">
          <h2 class="caption">{dotted(roundLabel(state), roundHeadline(state))}</h2>
          <HowItEnded state={state} />
          {children}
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
