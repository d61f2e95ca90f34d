// The server's verdicts on a round and a match, in words.

import { phraseFor, t } from ".";
import type { Game, Rank, State, ViewerVerdict } from "../protocol";
import { groupSetter, lineOf, personIn, triedOn } from "../rules/state";
import { nameOf } from "./names";

/** What a board cost: hangman counts misses, and toros y vacas guesses. */
export function cost(game: Game, { misses, guesses }: Pick<Rank, "misses" | "guesses">) {
  return game === "hangman"
    ? { count: misses, words: t.misses(misses) }
    : { count: guesses, words: t.guesses(guesses) };
}

export function roundHeadline(state: State) {
  const { kind, winner } = state.result?.verdict ?? {};
  if (kind === "counted") {
    const count = triedOn(state.board).length;
    return winner === state.you.player ? t.foundIn(count) : t.foundByIn(nameOf(personIn(state, winner)), count);
  }
  if (kind === "decided") return t.status.wins(nameOf(personIn(state, winner)));
  return phraseFor(t.verdicts, kind) ?? t.verdicts.over;
}

export function matchHeadline(state: State) {
  const { kind, winner } = state.match?.verdict ?? {};
  switch (kind) {
    case "won":
      return groupSetter(state) || state.match?.winners?.length !== 1 ? t.status.top : t.status.matchWon;
    case "lost":
    case "decided":
      return t.status.winsMatch(nameOf(personIn(state, winner)));
    case "drawn":
      return t.status.matchDrawn;
    default:
      return t.status.allPlayed;
  }
}

/** Why a round ended as it did. */
export function roundReason(state: State) {
  const { verdict, ranking = [] } = state.result ?? {};
  if (!verdict) return "";
  if (verdict.kind === "counted" && state.to_beat) return t.toBeat(state.to_beat);
  return state.led ? tally(state, ranking ?? []) : reasonBetweenTwo(state, verdict);
}

/** What decided a match between two, or in a group, how the viewer did. */
export function matchReason(state: State) {
  const { match, table, led, you, game } = state;
  const own = lineOf(table, you.player);
  if (led) return own ? t.youSolved(own.solved, match?.rounds ?? own.played) : "";
  const { why, loser } = match?.verdict ?? {};
  if (why === "left" || why === "abandoned") return told(state, loser, t.matchLostBy[why]);
  return why === "fewer_misses" ? t.byCost[game] : phraseFor(t.matchReasons, why);
}

/** What someone did, as told to them or to the others. */
function told(state: State, player: string | null | undefined, [toThem, toOthers]: string[]) {
  if (!player) return t.why.removed;
  return player === state.you.player ? toThem : `${nameOf(personIn(state, player))} ${toOthers}`;
}

/** Whose clock ran out. In a group, only the viewer's own is told. */
function timeouts(state: State, ranking: Rank[] | null | undefined) {
  const late = (ranking ?? []).filter(({ finished }) => finished === "timeout");
  const named = state.led ? late.filter(({ player }) => player === state.you.player) : late;
  return named.map(({ player }) => told(state, player, t.reasons.timeout)).join(" ");
}

function reasonBetweenTwo(state: State, { why, winner, loser }: ViewerVerdict) {
  const { game, you } = state;
  const name = nameOf(personIn(state, winner));
  const saidOf = (player: string | null | undefined, phrases: string[]) =>
    winner ? told(state, player, phrases) : t.why.noScore;
  const [first, second] = costs(state);
  switch (why) {
    case "solved":
      return saidOf(winner, t.reasons.solved);
    case "exhausted":
      return saidOf(loser, t.exhausted[game]);
    case "resigned":
    case "left":
    case "abandoned":
    case "ended":
      return saidOf(loser, t.reasons[why]);
    case "timeout":
      return timeouts(state, state.result?.ranking) || saidOf(loser, t.reasons.timeout);
    case "nobody_solved":
      return t.why.neither;
    case "only_solver":
      return winner === you.player ? t.why.onlyYou : t.why.only(name);
    case "fewer_misses":
      return first && second && t.why.against(first.words, second.count);
    case "faster":
      return first && `${t.why.each(first.words)} ${t.why.faster(name)}`;
    case "level":
      return first && t.why.each(first.words);
    default:
      return "";
  }
}

/** What the two boards cost. The viewer's own figure comes first, as on the scoreboard. */
function costs({ game, result, you }: State) {
  const both = (result?.ranking ?? []).map((rank) => cost(game, rank));
  return result?.ranking?.[1]?.player === you.player ? both.reverse() : both;
}

function tally(state: State, ranking: Rank[]) {
  const { game, you } = state;
  const own = lineOf(ranking, you.player);
  const { finished, guesses } = lineOf(state.standings, you.player) ?? {};
  if (finished === "ended" && guesses === 0 && groupSetter(state) && !state.own_pace) return t.wasAbsent;
  const solvers = ranking.filter(({ solved }) => solved).length;
  const mine = own?.solved ? t.why.solvedWith(cost(game, own).words) : timeouts(state, ranking);
  return ranking.length > 1 ? `${mine} ${t.why.solvers(solvers, ranking.length)}`.trim() : mine;
}
