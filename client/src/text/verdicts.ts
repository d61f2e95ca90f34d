// The server's verdicts on a round and a match, in words.

import { phraseFor, t } from ".";
import type { Game, Rank, State, ViewerVerdict } from "../protocol";
import { groupSetter, lineOf, personIn } from "../rules/state";
import { nameOf } from "./names";

/** What a board cost: hangman counts misses, and toros y vacas guesses. */
export function cost(game: Game, { misses, guesses }: Pick<Rank, "misses" | "guesses">) {
  return game === "hangman"
    ? { count: misses, words: t.misses(misses) }
    : { count: guesses, words: t.guesses(guesses) };
}

export function roundHeadline(state: State) {
  const { kind, winner } = state.result?.verdict ?? {};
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
  return state.led ? tally(state, ranking ?? []) : reasonBetweenTwo(state, verdict);
}

/** What decided a match between two who are level on points, or in a group, how the viewer did. */
export function matchReason({ match, table, led, you }: State) {
  const own = lineOf(table, you.player);
  if (led) return own ? t.youSolved(own.solved, own.played) : "";
  const why = match?.verdict?.why;
  if (why === "more_solved") return t.bySolved;
  return why === "fewer_misses" ? t.byMisses : "";
}

function reasonBetweenTwo(state: State, { why, winner, loser }: ViewerVerdict) {
  const { game, you } = state;
  const name = nameOf(personIn(state, winner));
  function saidOf(player: string | null | undefined, [toThem, toOthers]: string[]) {
    if (!winner) return t.why.noScore;
    if (!player) return t.why.removed;
    return player === you.player ? toThem : `${nameOf(personIn(state, player))} ${toOthers}`;
  }
  const [first, second] = costs(state);
  switch (why) {
    case "solved":
      return saidOf(winner, t.reasons.solved);
    case "exhausted":
      return saidOf(loser, t.exhausted[game]);
    case "resigned":
    case "left":
    case "abandoned":
    case "timeout":
    case "ended":
      return saidOf(loser, t.reasons[why]);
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

function tally({ game, you }: State, ranking: Rank[]) {
  const own = lineOf(ranking, you.player);
  const solvers = ranking.filter(({ solved }) => solved).length;
  const mine = own?.solved ? t.why.solvedWith(cost(game, own).words) : "";
  return ranking.length > 1 ? `${mine} ${t.why.solvers(solvers, ranking.length)}`.trim() : mine;
}
