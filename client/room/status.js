// The words for how a round and a match stand.

import { nameOf } from "../rules/names.js";
import { can, hasScored, lineOf, ownSeat, quizmaster } from "../rules/round.js";
import { t } from "../text/language.js";

/** @import { Game, Outcome, Rank, State } from "../protocol.js" */

/** A round that ends so is not decided on the boards. */
const FORFEITS = ["left", "abandoned"];

/**
 * "Round 2 of 4", or for a list, "Word 2 of 20".
 * @param {State} state
 */
export function roundLabel(state) {
  const { match, round, phase, game } = state;
  if (!match) return t.round(round);
  const number = Math.min(match.rounds, Math.max(1, match.played + (phase === "finished" ? 0 : 1)));
  return (quizmaster(state) ? t.secretOf[game] : t.roundOf)(number, match.rounds);
}

/**
 * Whose move it is, or who won.
 * @param {State} state
 */
export function headline(state) {
  if (state.phase === "finished") return isMatchOver(state) ? matchVerdict(state) : roundVerdict(state);
  return state.phase === "guessing" ? whileGuessing(state) : whilePreparing(state);
}

/** @param {State} state */
export function isMatchOver({ phase, match }) {
  return phase === "finished" && Boolean(match?.over);
}

/** @param {State} state */
function whilePreparing(state) {
  const { phase, players, game, you, led, quick } = state;
  if (led) {
    const leader = quizmaster(state) ?? players.find(({ host }) => host);
    if (leader?.player === you.player) return t.status.gather;
    return you.role === "spectator" ? t.status.soon : t.status.starting(nameOf(leader));
  }
  if (phase === "waiting") {
    if (you.role === "spectator") return t.status.freeSeat;
    if (quick) return t.status.searching;
    return can(state, "set_secret") ? t.status.setAndInvite : t.status.invite;
  }
  if (can(state, "set_secret")) return t.status.set[game];
  const [setter, another] = players.filter(({ role, ready, player }) => {
    return role === "setter" && !ready && player !== you.player;
  });
  return another ? t.status.bothSetting : t.status.setting(nameOf(setter));
}

/** @param {State} state */
function whileGuessing(state) {
  const { game, players, standings, you, led } = state;
  if (can(state, "guess")) return t.status.guess[game];
  const own = lineOf(standings, you.player)?.finished;
  const [guesser, another] = players.filter(({ role, player }) => {
    return role === "guesser" && !lineOf(standings, player)?.finished;
  });
  if (own && led) return own === "solved" ? t.status.solvedEarly : t.status.outEarly;
  if (own) return (own === "solved" ? t.status.solvedFirst : t.status.outFirst)(nameOf(guesser));
  return led || another ? t.status.racing : t.status.guessing(nameOf(guesser));
}

/** @param {State} state */
export function roundVerdict(state) {
  const { result, you, led } = state;
  const [winner] = result?.winners ?? [];
  const [first, second] = result?.ranking ?? [];
  if (led) {
    const own = lineOf(result?.ranking, you.player);
    const solved = own?.solved ?? lineOf(state.standings, you.player)?.finished === "solved";
    if (solved) return own?.place === 1 && second ? t.status.won : t.status.solved;
    if (state.board) return t.status.missed;
    return first?.solved ? t.status.wins(nameOf(first)) : first ? t.status.unsolved : t.status.over;
  }
  if (!winner) return result && isDraw(result) ? t.status.draw : t.status.over;
  if (hasScored(state)) return t.status.won;
  return ownSeat(state) ? t.status.lost : t.status.wins(nameOf(personIn(state, winner)));
}

/** @param {State} state */
function matchVerdict(state) {
  const { table = [], you, led } = state;
  const [first, second] = table;
  const own = lineOf(table, you.player);
  if (!first || (led && own && (own.place > 1 || !second || own.score === 0))) return t.status.allPlayed;
  if (second?.place === 1) return led ? (own ? t.status.top : t.status.allPlayed) : t.status.matchDrawn;
  if (own === first) return quizmaster(state) ? t.status.top : t.status.matchWon;
  return t.status.winsMatch(nameOf(first));
}

/**
 * Whether the viewer has something to celebrate.
 * @param {State} state
 */
export function isTriumph(state) {
  if (!isMatchOver(state)) return hasScored(state);
  const own = lineOf(state.table, state.you.player);
  return own?.place === 1 && own.score > 0 && (state.led || state.table?.[1]?.place !== 1);
}

/** @param {Outcome} result */
export function isDraw({ winners, ranking, reason }) {
  return !winners && ranking?.length === 2 && !FORFEITS.includes(reason);
}

/**
 * The table and the ranking still name those who have left.
 * @param {State} state
 * @param {string | undefined} player
 */
function personIn({ players, table, result }, player) {
  return lineOf(players, player) ?? lineOf(table, player) ?? lineOf(result?.ranking, player);
}

/**
 * What a board cost: hangman counts misses, and toros y vacas guesses.
 * @param {Game} game
 * @param {{ misses: number, guesses: number }} board
 */
export function cost(game, { misses, guesses }) {
  return game === "hangman"
    ? { count: misses, words: t.misses(misses) }
    : { count: guesses, words: t.guesses(guesses) };
}

/**
 * Why a round ended as it did, told to its viewer.
 * @param {State} state
 */
export function why(state) {
  const { result, game, you, led } = state;
  if (!result) return "";
  const [first, second] = result.ranking ?? [];
  if (led) return whyInGroup(state, result.ranking ?? []);
  if (first && second && !FORFEITS.includes(result.reason)) return compare(state, first, second);
  const [winner] = result.winners ?? [];
  if (!winner) return t.why.noScore;
  const loser = [...state.players, ...(state.table ?? [])].find(({ player }) => player !== winner);
  const subject = result.reason === "solved" ? personIn(state, winner) : loser;
  if (!subject) return t.why.removed;
  const [toThem, toOthers] = result.reason === "exhausted" ? t.exhausted[game] : t.reasons[result.reason];
  return subject.player === you.player ? toThem : `${nameOf(subject)} ${toOthers}`;
}

/**
 * @param {State} state
 * @param {Rank} first
 * @param {Rank} second
 */
function compare({ game, you }, first, second) {
  if (!first.solved) return t.why.neither;
  if (!second.solved) return first.player === you.player ? t.why.onlyYou : t.why.only(nameOf(first));
  // The viewer's own figure comes first, as on the scoreboard.
  const [one, other] = second.player === you.player ? [second, first] : [first, second];
  const { count, words } = cost(game, one);
  if (count !== cost(game, other).count) return t.why.against(words, cost(game, other).count);
  if (first.place === second.place) return t.why.each(words);
  return `${t.why.each(words)} ${t.why.faster(nameOf(first))}`;
}

/**
 * @param {State} state
 * @param {Rank[]} ranking
 */
function whyInGroup({ game, you }, ranking) {
  const own = lineOf(ranking, you.player);
  const solvers = ranking.filter(({ solved }) => solved).length;
  const mine = own?.solved ? t.why.solvedWith(cost(game, own).words) : "";
  return ranking.length > 1 ? `${mine} ${t.why.solvers(solvers, ranking.length)}`.trim() : mine;
}
