// What a state means for its viewer. The server says who may do what, who is awaited and who won.

import type { Board, Next, Person, Player, RequestType, State } from "../protocol";

/** The props of most screens in a room. */
export interface WithState {
  state: State;
}

/** Whether a game waits for its player, waits for someone else, or is over. */
export type Stage = "turn" | "waiting" | "over";

export type Part = "teacher" | "pupil";

/** One of the two on a scoreboard. Whoever has left has only their line of the table. */
export type Contender = Person & Partial<Player> & { score: number; cost?: number };

const TWO_SEATS = 2;

export function can(state: State, request: RequestType) {
  return state.can?.includes(request) ?? false;
}

/** The line about one person in a list of players, standings, ranks or the table. */
export function lineOf<Line extends { player: string }>(lines: Line[] | null | undefined, player?: string | null) {
  return lines?.find((line) => line.player === player);
}

export function ownSeat({ players, you }: State) {
  return lineOf(players, you.player);
}

/** The table and the ranking still name those who have left. */
export function personIn({ players, table, result }: State, player?: string | null) {
  return lineOf(players, player) ?? lineOf(table, player) ?? lineOf(result?.ranking, player);
}

/** The other player of a room for two. */
export function opponent({ players, you, led }: State) {
  return led ? undefined : players.find(({ player }) => player !== you.player);
}

/** The two players, with the viewer first. Whoever left stays for as long as the result does. */
export function contenders({ players, table = [], phase, you }: State): Contender[] {
  const gone = phase === "finished" ? table.filter(({ player }) => !lineOf(players, player)) : [];
  const both = [...players, ...gone];
  return both[1]?.player === you.player ? both.reverse() : both;
}

/** Whether guesses are the score, as at toros y vacas by turns, where nearly every code is found. */
export function countsGuesses({ players }: State) {
  return players.some(({ guesses }) => guesses != null);
}

/** The score on show for each of two, with the viewer's first. */
export function scores(state: State) {
  const [first, second] = contenders(state);
  return [first, second].map((each) => (countsGuesses(state) ? (each?.guesses ?? each?.cost) : each?.score) ?? 0);
}

/** Whether the room has a single seat, so that there is nobody to invite or to wait for. */
export function isAlone({ seats }: State) {
  return seats === 1;
}

export function isOneOrTwo({ seats, own_pace }: State) {
  return (seats ?? TWO_SEATS) <= TWO_SEATS && !own_pace;
}

export function isAmongStrangers({ quick, public: isPublic }: State) {
  return Boolean(quick || isPublic);
}

/** The game and the rules of the next round to be played. */
export function upcoming(state: State): Next {
  return state.next ?? state;
}

/** Whether two people are in the middle of a match, which one would lose by leaving. */
export function isMatchAtStake(state: State) {
  const { match, phase } = state;
  return Boolean(opponent(state) && match && !match.over && (match.played > 0 || phase === "guessing"));
}

/** Whoever sets the secrets for a group. */
export function groupSetter({ players, led }: State) {
  return led ? players.find(({ role }) => role === "setter") : undefined;
}

export function setsForGroup(state: State) {
  return groupSetter(state)?.player === state.you.player;
}

/** The viewer's part in a class's room, which is one where somebody sets for a group. */
export function partInClass(state: State): Part | undefined {
  if (!groupSetter(state) || !ownSeat(state)) return undefined;
  return setsForGroup(state) ? "teacher" : "pupil";
}

/** Whoever starts a group's rounds. */
export function leader(state: State) {
  return groupSetter(state) ?? state.players.find(({ host }) => host);
}

export function guessersOf({ players }: State) {
  return players.filter(({ role }) => role === "guesser");
}

/** Those whom the room is waiting for, the viewer aside. */
export function othersAwaited({ players, you }: State) {
  return players.filter(({ awaited, player }) => awaited && player !== you.player);
}

export function hasFreeSeat({ players, seats }: State) {
  return players.length < (seats ?? TWO_SEATS);
}

export function hasClock({ clock_ms, exposed_in_ms }: State) {
  return (exposed_in_ms ?? clock_ms) != null;
}

export function isMatchOver({ phase, match }: State) {
  return phase === "finished" && Boolean(match?.over);
}

export function stageOf(state: State): Stage {
  const { phase, awaiting, match, led, players } = state;
  // Nobody is called back to a game that has not begun.
  if (phase === "waiting" && awaiting !== "return") return "waiting";
  // Nor to one that has no length, and that nobody has asked to go on with.
  const isAtRest = !match && !players.some(({ rematch, bot }) => rematch && !bot);
  if (phase === "finished" && (!awaiting || isAtRest || (!led && awaiting === "player"))) return "over";
  return ownSeat(state)?.awaited ? "turn" : "waiting";
}

/** The number in its match of the round that is in play, about to be, or just over. */
export function roundNumber({ match, phase, round }: State) {
  if (!match) return round;
  return Math.min(match.rounds, Math.max(1, match.played + (phase === "finished" ? 0 : 1)));
}

/** How many boards the round has, and how they stand. */
export function boardCounts({ standings = [] }: State) {
  return {
    all: standings.length,
    ended: standings.filter(({ finished }) => finished).length,
    solved: standings.filter(({ finished }) => finished === "solved").length,
  };
}

/** Everything that has been tried on a board, folded. */
export function triedOn(board: Board | null | undefined) {
  if (!board) return [];
  return "mask" in board ? [...board.guessed, ...(board.tries ?? [])] : board.history.map(({ guess }) => guess);
}
