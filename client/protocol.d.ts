// Generated from `adivina schema` by scripts/client-generate.mjs.

/** A code that was guessed, and its score. */
export type Answer = {
  /** The code, as digits. */
  guess: string;
  /** Right digits in the right place. */
  toros: number;
  /** Right digits in another place. */
  vacas: number;
};

/** One guesser's board. */
export type Board = HangmanBoard | TorosVacasBoard;

/** A line of chat. */
export type ChatLine = {
  /** The speaker's name. */
  name: string;
  /** The speaker's public id. */
  player: string;
  /** The version of the room that stored the line. No two lines share one. */
  seq: number;
  /** What was said. */
  text: string;
};

/** The kind of a refusal, for programs to act on. */
export type ErrorCode = "bad_request" | "room_not_found" | "room_full" | "room_locked" | "room_exhausted" | "bad_token" | "not_in_room" | "already_in_room" | "wrong_role" | "wrong_phase" | "invalid_secret" | "invalid_guess" | "already_guessed" | "stale_turn" | "chat_off" | "rate_limited" | "unavailable";

/** One of the two games. */
export type Game = "hangman" | "toros_vacas";

/** A board of hangman. */
export type HangmanBoard = {
  /** The letters guessed, folded, in order. */
  guessed: Array<string>;
  /** The secret as typed, with `_` for each hidden letter. */
  mask: string;
  /** Wrong letters and wrong tries. */
  misses: number;
  /** The tries at the whole secret, as folded letters, in order. */
  tries?: Array<string>;
  /** How the game stands. */
  verdict: Verdict;
};

/** A client's label for a request, which the reply echoes. */
export type Id = string | number | number;

/** A place in a room. */
export type Joined = {
  /** The link to share, when the server knows a better address than the one that was dialled. */
  invite?: string | null;
  /** The public id of the seat or the spectator. */
  player: string;
  /** The room's code. */
  room: string;
  /** The room's version. */
  seq: number;
  /** The private key to the seat. A spectator has none. */
  token?: string | null;
};

/** The language of a room, which decides its alphabet. */
export type Language = "es" | "en";

/** How well a bot plays. */
export type Level = "easy" | "normal" | "perfect";

/** A room that has a free seat, as the lobby shows it. */
export type Listing = {
  /** The game that it plays. */
  game: Game;
  /** The name of the player who has been there longest. */
  name: string;
  /** How many players have a seat. */
  players: number;
  /** The role that a newcomer gets. */
  role: Role;
  /** The room's code. */
  room: string;
  /** Its rules. */
  rules: Rules;
};

/** A frame, with the id that its reply echoes. */
export type MessageFrame = {
  id?: Id | null;
} & (Joined & {
  type: "joined";
} | {
  /** The version of the room that holds its effect. */
  seq: number;
  type: "ok";
} | Refusal & {
  type: "error";
} | State & {
  type: "state";
} | ChatLine & {
  type: "chat";
} | {
  /** Why. */
  reason: Removal;
  type: "removed";
} | {
  /** Pass this as `after` to get the next page. */
  next?: string | null;
  /** One page of public rooms with a free seat. */
  rooms: Array<Listing>;
  type: "rooms";
} | {
  /** Pass this as `before` to get the next page. */
  next?: number | null;
  /** One page of finished rounds, newest first. */
  rounds: Array<PastRound>;
  type: "history";
} | Replay & {
  type: "replay";
} | {
  /** Its category, to give as the hint. */
  hint?: string | null;
  /** A word to set. */
  secret: string;
  type: "word";
} | {
  type: "pong";
});

/** How a round ended. */
export type Outcome = {
  /** In a party, the ranked guessers, best first. */
  ranking?: Array<Rank> | null;
  /** Why the round ended. */
  reason: Reason;
  /** `guesser` or `setter`. */
  winner: Role;
};

/** A finished round. */
export type PastRound = {
  /** Who had a board. */
  guessers: Array<Person>;
  /** The setter's hint. */
  hint?: string | null;
  /** How it ended. */
  result: Outcome;
  /** The number of the round. */
  round: number;
  /** The secret, if one was set. */
  secret?: string | null;
  /** Who set the secret, or should have. */
  setter: Person;
};

/** A public id and the name that goes with it. */
export type Person = {
  /** The name. */
  name: string;
  /** The public id. */
  player: string;
};

/** How far a round has come. */
export type Phase = "waiting" | "setting" | "guessing" | "finished";

/** Someone with a seat. */
export type Player = {
  /** For a bot, its level. */
  bot?: Level | null;
  /** Whether the player may lock the room, turn the chat off and remove people. */
  host?: boolean;
  /** The name that the player gave. */
  name: string;
  /** Whether the player has a connection open. */
  online: boolean;
  /** The player's public id. */
  player: string;
  /** Whether the player has asked for the next round. */
  rematch?: boolean;
  /** The player's part in this round. */
  role: Role;
  /** Rounds won in this seat. */
  score: number;
};

/** A line of a party's ranking. */
export type Rank = {
  /** All the guesses made. */
  guesses: number;
  /** The misses, or the guesses that were not the code. */
  misses: number;
  /** The guesser's name. */
  name: string;
  /** The guesser's public id. */
  player: string;
  /** Whether the guesser found the secret. */
  solved: boolean;
  /** Milliseconds from the start of the round to the end of this board. */
  time_ms: number;
};

/** Why a round or a board ended. */
export type Reason = "solved" | "exhausted" | "resigned" | "left" | "abandoned" | "timeout" | "ended";

/** A refused request. It changed nothing. */
export type Refusal = {
  /** The kind of refusal. */
  code: ErrorCode;
  /** The cause, in English. Its wording may change. */
  message: string;
};

/** Why a connection lost its place in a room. */
export type Removal = "unseated" | "replaced";

/** One board of a finished round, move by move. */
export type Replay = {
  /** Hangman: the board before the first guess, and after each one. */
  boards?: Array<HangmanBoard>;
  /** Who had a board. */
  guessers: Array<Person>;
  /** The setter's hint. */
  hint?: string | null;
  /** Whose board this is. Left out if the round ended before anyone had one. */
  player?: string | null;
  /** How it ended. */
  result: Outcome;
  /** Toros y vacas: each guess, with what the solver makes of it. */
  review?: Review | null;
  /** The number of the round. */
  round: number;
  /** The secret, if one was set. */
  secret?: string | null;
  /** Who set the secret, or should have. */
  setter: Person;
};

/** A frame, with the id that its reply echoes. */
export type RequestFrame = {
  id?: Id | null;
} & ({
  bot?: Level | null;
  chat?: boolean | null;
  game: Game;
  name?: string | null;
  public?: boolean | null;
  role?: SeatRole | null;
  rules?: Rules | null;
  type: "create";
} | {
  name?: string | null;
  room: string;
  token?: string | null;
  type: "join";
} | {
  name?: string | null;
  room: string;
  token?: string | null;
  type: "watch";
} | {
  room: string;
  token: string;
  type: "resume";
} | {
  game: Game;
  language?: Language | null;
  name?: string | null;
  token?: string | null;
  type: "quick_match";
} | {
  after?: string | null;
  game?: Game | null;
  type: "list_rooms";
} | {
  hint?: string | null;
  round?: number | null;
  secret: Typed;
  type: "set_secret";
} | {
  guess: Typed;
  turn?: number | null;
  type: "guess";
} | {
  round?: number | null;
  type: "start";
} | {
  round?: number | null;
  type: "end";
} | {
  round?: number | null;
  type: "rematch";
} | {
  round?: number | null;
  type: "resign";
} | {
  round?: number | null;
  type: "claim";
} | {
  type: "leave";
} | {
  level?: Level | null;
  type: "add_bot";
} | {
  text: string;
  type: "chat";
} | {
  chat?: boolean | null;
  locked?: boolean | null;
  type: "configure";
} | {
  player: string;
  type: "remove";
} | {
  before?: number | null;
  type: "history";
} | {
  player?: string | null;
  round: number;
  type: "replay";
} | {
  language?: Language | null;
  type: "random_word";
} | {
  type: "ping";
});

/** What the solver makes of a finished board of toros y vacas. */
export type Review = {
  /** The number of the guess, from 1, whose answer left a single code. */
  determined_at?: number | null;
  /** One entry a guess, in order. */
  guesses: Array<ReviewedGuess>;
};

/** One guess of a review. */
export type ReviewedGuess = {
  /** How many codes fitted after its answer. */
  after: number;
  /** How many codes fitted before the guess. */
  before: number;
  /** Whether earlier answers had already ruled the guess out. */
  contradicted: boolean;
  /** The code, as digits. */
  guess: string;
  /** What the solver would have asked in its place. */
  suggestion: string;
  /** Right digits in the right place. */
  toros: number;
  /** Right digits in another place. */
  vacas: number;
};

/** Someone's part in a round. */
export type Role = "setter" | "guesser" | "spectator";

/** The rules of a room. In a request, a rule that is left out takes its default. */
export type Rules = {
  /** Toros y vacas: `1-N`, with N from 2 to 9, or `0-9`. */
  digits?: string | null;
  /** Toros y vacas: whether a code's digits must all differ. */
  distinct?: boolean | null;
  /** The guessers' seats, from 1 to 100. Above 1 the room is a party. */
  guessers?: number | null;
  /** Hangman: the alphabet. */
  language?: Language | null;
  /** Toros y vacas: the digits in a code, from 3 to 5. */
  length?: number | null;
  /** Toros y vacas: the guesses allowed, from 1 to 100, or `null` for no limit. */
  max_guesses?: number | null;
  /** Hangman: the misses that lose, from 1 to 26. */
  max_misses?: number | null;
  /** A clock on each guess, from 1 to 3,600 seconds. */
  turn_seconds?: number | null;
};

/** The seat that a creator takes. */
export type SeatRole = "setter" | "guesser";

/** A guesser's progress in a party: counts, and never a letter or a code. */
export type Standing = {
  /** Why the board has ended, if it has. */
  finished?: Reason | null;
  /** The letters that show, or the most toros of any guess. */
  found: number;
  /** All the guesses made. */
  guesses: number;
  /** The misses, or the guesses that were not the code. */
  misses: number;
  /** The guesser's public id. */
  player: string;
  /** Whether the guesser joined after the start, and so cannot score. */
  unranked?: boolean;
};

/** A whole room, as one viewer may see it. */
export type State = {
  /** Who the spectators are. Only the host is told. */
  audience?: Array<Person>;
  /** The board, once guessing has begun. In a party, only a guesser's own. */
  board?: Board | null;
  /** Whether the host has turned the chat off. */
  chat_off?: boolean;
  /** Milliseconds until the viewer may `claim`; 0 means now. */
  claim_in_ms?: number | null;
  /** Milliseconds left on the running clock when this state was made. */
  clock_ms?: number | null;
  /** The lower-case hex SHA-256 of `SALT:SECRET`, once the secret is set. */
  commitment?: string | null;
  /** The game that the room plays. */
  game: Game;
  /** The setter's hint. */
  hint?: string | null;
  /** Whether the host has shut newcomers out. */
  locked?: boolean;
  /** How far the round has come. */
  phase: Phase;
  /** Everyone with a seat, in the order they came. */
  players: Array<Player>;
  /** Whether the room is listed in the lobby while it has a free seat. */
  public?: boolean;
  /** Whether a quick match opened the room. */
  quick?: boolean;
  /** How the round ended. */
  result?: Outcome | null;
  /** The room's code. */
  room: string;
  /** The number of the round, from 1. */
  round: number;
  /** The rules in force. */
  rules: Rules;
  /** The commitment's salt, once the round is finished. */
  salt?: string | null;
  /** For the setter always; for the others once the round is finished. */
  secret?: string | null;
  /** The room's version. It rises with every stored change. */
  seq: number;
  /** How many spectators there are. */
  spectators?: number;
  /** In a party, every guesser's progress, best first. */
  standings?: Array<Standing>;
  /** Rises with every guess on the viewer's board and with every new round. */
  turn: number;
  /** The viewer. */
  you: You;
};

/** A board of toros y vacas. */
export type TorosVacasBoard = {
  /** How many codes still fit all the answers. */
  candidates: number;
  /** The guesses and their answers, in order. */
  history: Array<Answer>;
};

/** Text, or a code written as a number. */
export type Typed = string | number;

/** How a game of hangman stands. */
export type Verdict = "COLGANDO" | "SALVADO" | "AHORCADO";

/** The viewer of a state. */
export type You = {
  /** The viewer's public id. */
  player: string;
  /** The viewer's part in this round. */
  role: Role;
};
