// The room's finished rounds, match by match, each under the rules that it was played by.

import { Fragment } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useAnswer } from "../../net/queries";
import type { PastRound, State } from "../../protocol";
import { type WithState, lineOf, ownSeat, roundNumber } from "../../rules/state";
import { dotted, t } from "../../text";
import { nameOf } from "../../text/names";
import { Button, IconButton } from "../../ui/buttons";
import { Unanswered } from "../../ui/feedback";
import { Select } from "../../ui/fields";
import { restoreFocus, useHeading } from "../../ui/focus";
import { Icon } from "../../ui/icon";
import { SecretText } from "../games/secret";
import { BoardReplay } from "./replay";

export function History({ state }: WithState) {
  const [chosen, setChosen] = useState<PastRound | null>(null);
  const [before, setBefore] = useState<number | null>(null);
  const page = useAnswer({ type: "history", before });
  if (chosen) return <PastRoundView state={state} past={chosen} onBack={() => setChosen(null)} />;
  if (page?.type !== "history") return <Unanswered reply={page} />;
  const { rounds, next } = page;
  return (
    <>
      {rounds.length === 0 && <p class="muted">{t.noRounds}</p>}
      {rounds.map((past, index) => (
        <Fragment key={past.round}>
          {startOf(past) !== startOf(rounds[index - 1]) && past.match && (
            <h3 class="caption">{matchTitle(past, state, rounds)}</h3>
          )}
          <Line state={state} past={past} onClick={() => setChosen(past)} />
        </Fragment>
      ))}
      {next && <Button text={t.more} onClick={() => setBefore(next)} />}
      {before && <Button kind="quiet" text={t.firstPage} onClick={() => setBefore(null)} />}
    </>
  );
}

function Line({ state, past, onClick }: WithState & { past: PastRound; onClick: () => void }) {
  const secrets = (past.secrets ?? [past]).flatMap(({ secret }) => secret ?? []);
  return (
    <Button id={lineId(past)} kind="line" onClick={onClick}>
      <span>
        <small>{titleOf(past, state)}</small>{" "}
        <span class="secrets">
          {secrets.length > 0 ? secrets.map((secret) => <SecretText game={past.game} secret={secret} />) : t.noSecret}
        </span>
      </span>
      <Icon name="next" />
    </Button>
  );
}

function PastRoundView({ state, past, onBack }: WithState & { past: PastRound; onBack: () => void }) {
  const { round, guessers } = past;
  const own = lineOf(guessers, state.you.player);
  // In a group, the page offers the others' boards only to the host, to spare those who did worst.
  const visible = state.led && !ownSeat(state)?.host ? guessers.filter((each) => each === own) : guessers;
  const [player, setPlayer] = useState((own ?? visible[0])?.player);
  const choices = visible.map((guesser): [string, string] => [guesser.player, nameOf(guesser)]);
  // On the way back, the focus returns to this round's line.
  useLayoutEffect(() => () => queueMicrotask(() => restoreFocus(document.getElementById(lineId(past)))), []);
  return (
    <>
      <div class="past-round">
        <IconButton kind="round quiet" icon="back" label={t.allRounds} onClick={onBack} />
        <h3 {...useHeading()}>{titleOf(past, state)}</h3>
      </div>
      {choices.length > 1 && <Select label={t.boardOf} value={player} choices={choices} onChange={setPlayer} />}
      <BoardReplay key={player} round={round} player={player} />
    </>
  );
}

function lineId({ round }: PastRound) {
  return `round-${round}`;
}

/** The room's number for the first round of a round's match. */
function startOf(past: PastRound | undefined) {
  return past?.match && past.round - past.match.played + 1;
}

/** `past` is the latest of the match's rounds on this page. */
function matchTitle(past: PastRound, state: State, rounds: PastRound[]) {
  const verdict = past.match?.verdict;
  if (!verdict) return startOf(past) === state.round - roundNumber(state) + 1 ? t.thisMatch : t.earlierMatch;
  if (state.led) return t.matchOver;
  const people = [...state.players, ...rounds.flatMap(({ setter, guessers }) => [setter, ...guessers])];
  const { kind, why, winner, loser } = verdict;
  const outcome = winner
    ? t.status.winsMatch(nameOf(lineOf(people, winner)))
    : kind === "drawn"
      ? t.status.matchDrawn
      : t.matchOver;
  if (why === "rules_changed") return dotted(outcome, t.matchReasons[why]);
  return dotted(
    outcome,
    (why === "left" || why === "abandoned") && `${nameOf(lineOf(people, loser))} ${t.matchLostBy[why][1]}`,
  );
}

function titleOf(past: PastRound, state: State) {
  return dotted(t.round(past.match?.played ?? past.round), outcomeOf(past, state));
}

function outcomeOf({ result: { verdict, ranking }, setter, guessers }: PastRound, { led }: State) {
  if (led && ranking) {
    const solvers = ranking.filter(({ solved }) => solved).length;
    if (ranking.length === 1) return solvers ? t.endings.solved : t.notSolved;
    return t.solvedBy(solvers, ranking.length);
  }
  const winner = lineOf([setter, ...guessers], verdict?.winner);
  if (winner) return (verdict?.kind === "counted" ? t.foundBy : t.wonBy)(nameOf(winner));
  return verdict?.kind === "drawn" ? t.verdicts.drawn : t.noWinner;
}
