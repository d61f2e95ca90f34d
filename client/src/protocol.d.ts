// Generated from `adivina schema` by scripts/client-generate.mjs.

/** The answer to `about`. */
export type AboutMessage = {
  /** Whether no room has a chat. */
  chat_off?: boolean;
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  /** Whether there is no lobby and no quick match. */
  public_rooms_off?: boolean;
  type: "about";
};

/** Asks what this server has turned off. */
export type AboutRequest = {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  type: "about";
};

/** Gives the free seat to a bot. */
export type AddBotRequest = {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  level?: Level | null;
  type: "add_bot";
};

/** One guess of an analysis. */
export type AnalysedMove = {
  /** A better guess, or this one if none is better. */
  best: string;
  /** Hangman: the same for `best`. */
  best_chance?: number | null;
  /** Toros y vacas: the same with `best`. */
  best_expected?: number | null;
  /** Hangman: the chance that this guess would hit, from 0 to 100. */
  chance?: number | null;
  /** Hangman: up to three of the words that fitted, all fit for children. */
  examples?: Array<string>;
  /** Toros y vacas: the mean number of guesses still needed with this one, which is included. */
  expected?: number | null;
  /** How many secrets fitted before it. At hangman these are words that the computer knows. */
  fitted: number;
  /** How it compares with the best. */
  grade: Grade;
  /** The guess, in its normal form. */
  guess: string;
};

/** How well one board was played, and how much luck it had. */
export type Analysis = {
  /** Toros y vacas: whether every `expected` and `best_expected` is a proven optimum. */
  exact?: boolean;
  /** From 0 to 100: how kind the answers were. 50 is ordinary luck. */
  luck: number;
  /** One for each guess, in order. */
  moves: Array<AnalysedMove>;
  /** The misses that the best bot makes on this secret. */
  par: number;
  /** From 0 to 100: how good the guesses were, going by what was known before each answer. */
  skill: number;
};

/** A code that was guessed, and its score. */
export type Answer = {
  /** The code, as digits. */
  guess: string;
  /** Right digits in the right place. */
  toros: number;
  /** Right digits in another place. */
  vacas: number;
};

/** What a room needs in order to go on. - `player`: Someone to take a seat. - `return`: An absent player's return, so that no clock starts without them. - `secret`: A secret, or a list of them. - `start`: The leader's `start`. - `guess`: A guess. - `rematch`: A `rematch`, for the next round. */
export type Awaiting = "player" | "return" | "secret" | "start" | "guess" | "rematch";

/** One guesser's board. */
export type Board = HangmanBoard | TorosVacasBoard;

/** What became of one secret for one player. - `solved`: They found it. - `failed`: Their misses or guesses ran out. - `gave_up`: They resigned, or left after a guess. - `timed_out`: Their clock ran out. - `unfinished`: They had begun when the round was ended. - `playing`: They are playing it. - `absent`: The others played it together, and they took no part. - `not_reached`: At their own pace, they have not got to it. */
export type BoardOutcome = "solved" | "failed" | "gave_up" | "timed_out" | "unfinished" | "playing" | "absent" | "not_reached";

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

/** Someone spoke. */
export type ChatMessage = ChatLine & {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  type: "chat";
};

/** Says something to the room. */
export type ChatRequest = {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  text: string;
  type: "chat";
};

/** Takes the round, the match or the seat from an opponent who keeps you waiting. */
export type ClaimRequest = {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  round?: number | null;
  type: "claim";
};

/** Erases the room. */
export type CloseRequest = {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  type: "close";
};

/** Asks for the skill and luck of both players, over a match up to one of its finished rounds. */
export type CompareRequest = {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  round: number;
  type: "compare";
};

/** One player's part of a comparison. */
export type ComparedPlayer = {
  /** The boards on which they made a guess. */
  boards: number;
  /** The mean of their luck. */
  luck: number;
  /** The name. */
  name: string;
  /** The public id. */
  player: string;
  /** The mean of those boards' skill. */
  skill: number;
};

/** The analyses of a match of two, summed up for each player. */
export type Comparison = {
  /** The first round that was counted. */
  first: number;
  /** The last. */
  last: number;
  /** Those who made a guess in those rounds, the most skilful first. */
  players: Array<ComparedPlayer>;
};

/** The answer to `compare`. */
export type ComparisonMessage = Comparison & {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  type: "comparison";
};

/** Turns the chat on or off, locks or unlocks the room, or changes its title, game or rules. */
export type ConfigureRequest = {
  chat?: boolean | null;
  game?: Game | null;
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  locked?: boolean | null;
  round?: number | null;
  rules?: Rules | null;
  title?: string | null;
  type: "configure";
};

/** Opens a room and takes a seat in it. */
export type CreateRequest = {
  bot?: Level | null;
  chat?: boolean | null;
  game: Game;
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  name?: string | null;
  public?: boolean | null;
  role?: SeatRole | null;
  rules?: Rules | null;
  title?: string | null;
  type: "create";
};

/** Ends a group's round, or a challenge. */
export type EndRequest = {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  round?: number | null;
  type: "end";
};

/** The kind of a refusal, for programs to act on. - `bad_request`: The request is malformed, or a field is out of range. - `room_not_found`: No room has that code. - `room_full`: There is no free seat, or no place for another spectator. - `room_locked`: The host has shut newcomers out. - `room_exhausted`: The room has stored all the rounds or changes that it may. - `bad_token`: The token belongs to no seat of that room. - `not_in_room`: The request needs a room. - `already_in_room`: The connection must leave its room first. - `wrong_role`: The request is for someone else to make. - `wrong_phase`: The request does not fit this moment of the round. - `invalid_secret`: The rules do not allow that secret. - `invalid_guess`: The rules do not allow that guess. - `already_guessed`: The guess is a repeat, and cost nothing. - `stale_turn`: The request names another turn or round. - `chat_off`: The host has turned the chat off. - `rate_limited`: Too many requests; try again shortly. - `unavailable`: The server cannot store or load just now; nothing changed. - `not_on_roster`: The room has a roster, and the name is not on it. - `name_taken`: Someone has taken that name of the roster. */
export type ErrorCode = "bad_request" | "room_not_found" | "room_full" | "room_locked" | "room_exhausted" | "bad_token" | "not_in_room" | "already_in_room" | "wrong_role" | "wrong_phase" | "invalid_secret" | "invalid_guess" | "already_guessed" | "stale_turn" | "chat_off" | "rate_limited" | "unavailable" | "not_on_roster" | "name_taken";

/** The request was refused. */
export type ErrorMessage = Refusal & {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  type: "error";
};

/** The drawing that counts the misses of hangman. - `gallows`: The gallows. - `tree`: An apple tree that drops one apple a miss. */
export type Figure = "gallows" | "tree";

/** Who sets and who guesses. - `classic`: One sets, and one or a whole party guesses. - `duel`: Each of two sets for the other, and both guess at once. - `race`: The server sets one secret for everyone. - `challenge`: One sets a list, which the others play at their own pace. */
export type Format = "classic" | "duel" | "race" | "challenge";

/** One format, or all of them. */
export type Formats = "classic" | "duel" | "race" | "challenge" | "any";

/** What became of a seat. */
export type FormerSeat = {
  /** Whether its player lost a match by going. */
  lost_match?: boolean;
  /** Whether the host removed its player. Otherwise it was left, or claimed. */
  removed?: boolean;
};

/** One of the two games. - `hangman`: Guess a word or a phrase, letter by letter. - `toros_vacas`: Guess a code of digits from the toros and vacas of each try. */
export type Game = "hangman" | "toros_vacas";

/** How a guess compares with the best one. - `best`: None was better. - `good`: It was nearly as good. - `weak`: It helped, but another would have helped much more. - `wasted`: It could teach nothing, or next to nothing. */
export type Grade = "best" | "good" | "weak" | "wasted";

/** Guesses a letter, the whole secret or a code. */
export type GuessRequest = {
  /** Text, or a code written as a number. */
  guess: string | number;
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  turn?: number | null;
  type: "guess";
};

/** A board of hangman. */
export type HangmanBoard = {
  /** The letters guessed, folded, in order. */
  guessed: Array<string>;
  /** The secret as typed, with `_` for each hidden letter. */
  mask: string;
  /** Those of `guessed` that the secret lacks. */
  missed?: Array<string>;
  /** Wrong letters and wrong tries. */
  misses: number;
  /** The tries at the whole secret, as folded letters, in order. */
  tries?: Array<string>;
  /** How the game stands. */
  verdict: Verdict;
};

/** The answer to `history`. */
export type HistoryMessage = {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  /** Pass this as `before` to get the next page. */
  next?: number | null;
  /** One page of finished rounds, newest first. */
  rounds: Array<PastRound>;
  type: "history";
};

/** Asks for a page of the finished rounds. */
export type HistoryRequest = {
  before?: number | null;
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  type: "history";
};

/** Takes a free seat. */
export type JoinRequest = {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  name?: string | null;
  room: string;
  token?: string | null;
  type: "join";
};

/** A place in a room. */
export type Joined = {
  /** The link to share, when the server knows a better address than the one that was dialled. */
  invite?: string | null;
  /** Gets its bearer into the room as a spectator, even once it is locked. It opens no seat. */
  pass?: string | null;
  /** The public id of the seat or the spectator. */
  player: string;
  /** The room's code. */
  room: string;
  /** The room's version. */
  seq: number;
  /** The private key to the seat. A spectator has none. */
  token?: string | null;
};

/** The connection is now in a room. */
export type JoinedMessage = Joined & {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  type: "joined";
};

/** The language of a room, which decides its alphabet. - `es`: Spanish: `ñ` is a letter of its own. - `en`: English: `ñ` counts as `n`. */
export type Language = "es" | "en";

/** Gives up the seat, or stops watching. */
export type LeaveRequest = {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  type: "leave";
};

/** How well a bot plays. - `easy`: Plays like a beginner. - `normal`: Plays like a careful person. - `perfect`: Plays as well as it can. */
export type Level = "easy" | "normal" | "perfect";

/** A secret that its setter has sent for a round to come. */
export type ListEntry = {
  /** Its hint. */
  hint?: string | null;
  /** The word, phrase or code. */
  secret: string;
};

/** Asks for a page of the public rooms and, with `quick`, of those who wait for a quick match. */
export type ListRoomsRequest = {
  after?: string | null;
  format?: Formats | null;
  game?: Game | null;
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  quick?: boolean | null;
  type: "list_rooms";
};

/** A secret for a list. */
export type ListSecret = {
  hint?: string | null;
  /** Text, or a code written as a number. */
  secret: string | number;
};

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

/** How far a match has come. */
export type Match = {
  /** Whether the last one has, or the match was cut short. */
  over?: boolean;
  /** The rounds that have finished. */
  played: number;
  /** Once it is over, why. */
  reason?: MatchReason | null;
  /** Its length. */
  rounds: number;
  /** Once it is over, how it went for the viewer. */
  verdict?: ViewerVerdict | null;
  /** Once it is over, the ids of those who won it. Two who are level have drawn, and neither is here. */
  winners?: Array<string>;
};

/** Why a match is over. - `played`: Its rounds have been played. - `left`: One of two left, or was removed. - `abandoned`: It was claimed, or the host gave it up for other rules. */
export type MatchReason = "played" | "left" | "abandoned";

/** A frame from the server. */
export type MessageFrame = JoinedMessage | OkMessage | ErrorMessage | StateMessage | ChatMessage | RemovedMessage | RoomsMessage | HistoryMessage | ReplayMessage | ComparisonMessage | WordMessage | ReportMessage | PreviewMessage | AboutMessage | PongMessage;

/** What the next round will be played by. */
export type Next = {
  /** The game. */
  game: Game;
  /** Whether they put an end to the match under way, and begin another from zero. */
  new_match?: boolean;
  /** Its rules. */
  rules: Rules;
};

/** The request took effect and is stored. */
export type OkMessage = {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  /** The version of the room that holds its effect. */
  seq: number;
  type: "ok";
};

/** How a round ended. */
export type Outcome = {
  /** The ranked guessers, best first, unless the room has a single board. */
  ranking?: Array<Rank> | null;
  /** Why the round ended. */
  reason: Reason;
  /** How the round went for the viewer. */
  verdict?: ViewerVerdict | null;
  /** `guesser` or `setter`. */
  winner: Role;
  /** The ids of those who scored. */
  winners?: Array<string>;
};

/** A finished round. */
export type PastRound = {
  /** The game that was played. */
  game?: Game | null;
  /** Who had a board. */
  guessers: Array<Person>;
  /** The setter's hint. */
  hint?: string | null;
  /** Its match as this round left it, if that has a length. `played` is the round's number there. */
  match?: Match | null;
  /** How it ended. */
  result: Outcome;
  /** The number of the round. */
  round: number;
  /** The rules that it was played by. */
  rules?: Rules | null;
  /** The secret, if one was set. */
  secret?: string | null;
  /** In a duel, each secret that was set. */
  secrets?: Array<PastSecret>;
  /** Who set the secret, or should have. The server has the nil id. */
  setter: Person;
};

/** A secret of a finished round. */
export type PastSecret = {
  /** Its hint. */
  hint?: string | null;
  /** The secret. */
  secret: string;
  /** Who set it. */
  setter: Person;
};

/** Asks how a room stands, without entering it. */
export type PeekRequest = {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  room: string;
  token?: string | null;
  type: "peek";
};

/** A public id and the name that goes with it. */
export type Person = {
  /** The name. */
  name: string;
  /** The public id. */
  player: string;
};

/** How far a round has come. - `waiting`: A seat is empty, or the round waits for `start`. - `setting`: The setter is choosing the secret. - `guessing`: The round is in play. - `finished`: The round is over. */
export type Phase = "waiting" | "setting" | "guessing" | "finished";

/** Checks that the connection is alive. */
export type PingRequest = {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  type: "ping";
};

/** Someone with a seat. */
export type Player = {
  /** Whether the state's `awaiting` is awaited from this player. */
  awaited?: boolean;
  /** For a bot, its level. */
  bot?: Level | null;
  /** At toros y vacas by turns, the score to show: the `cost` of the player's boards in this match. */
  guesses?: number | null;
  /** Whether the player may lock the room, turn the chat off and remove people. */
  host?: boolean;
  /** In a room of two, the matches that the player has won against this opponent. */
  matches?: number;
  /** The name that the player gave. */
  name: string;
  /** Whether the player has a connection open. */
  online: boolean;
  /** The player's public id. */
  player: string;
  /** In a duel, whether the player has set their secret. */
  ready?: boolean;
  /** Whether the host has released the seat, which waits for a `join` under this name. */
  released?: boolean;
  /** Whether the player has asked for the next round. */
  rematch?: boolean;
  /** The player's part in this round. */
  role: Role;
  /** Rounds won in this match. */
  score: number;
};

/** The answer to `ping`. */
export type PongMessage = {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  type: "pong";
};

/** A room as it looks from outside. */
export type Preview = {
  /** Whether it is a challenge that has been ended for good. */
  ended?: boolean;
  /** What became of the seat, if the request's token opened the last one to be given up. */
  former_seat?: FormerSeat | null;
  /** Whether there is no seat to take. */
  full?: boolean;
  /** The game that it plays. */
  game: Game;
  /** Whether the host has shut newcomers out. */
  locked?: boolean;
  /** The name of the player who has been there longest. */
  name?: string | null;
  /** When its current match was opened, in milliseconds since the Unix epoch. */
  opened_at?: number | null;
  /** How many players have a seat. */
  players: number;
  /** The room's code. */
  room: string;
  /** The names that a `join` may take. A locked room shows only those that the host has released. */
  roster?: Array<RosterName>;
  /** Its rules. */
  rules: Rules;
  /** The room as a seat sees it, if the request had that seat's token. */
  state?: State | null;
  /** What the host has called the room. */
  title?: string | null;
};

/** The answer to `peek`. */
export type PreviewMessage = Preview & {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  type: "preview";
};

/** Takes the oldest free seat among quick matches, or opens one. */
export type QuickMatchRequest = {
  format?: Format | null;
  game: Game;
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  language?: Language | null;
  name?: string | null;
  real_words?: boolean | null;
  rounds?: number | null;
  token?: string | null;
  type: "quick_match";
  words?: WordSet | null;
};

/** Asks for a word to set. */
export type RandomWordRequest = {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  language?: Language | null;
  type: "random_word";
  words?: WordSet | null;
};

/** A line of a round's ranking. */
export type Rank = {
  /** Why the board ended. */
  finished?: Reason | null;
  /** All the guesses made. */
  guesses: number;
  /** The misses, or the guesses that were not the code. */
  misses: number;
  /** The guesser's name. */
  name: string;
  /** From 1. Equal results share a place. */
  place?: number;
  /** The guesser's public id. */
  player: string;
  /** Whether the guesser found the secret. */
  solved: boolean;
  /** Milliseconds from the start of this board to its end. */
  time_ms: number;
};

/** What becomes of a secret that has a word which the dictionary lacks. - `marked`: It is refused unless its setter says `anyway`, and then the guessers are told. - `required`: It is refused. */
export type RealWords = "marked" | "required";

/** Why a round or a board ended. - `solved`: The secret was found. - `exhausted`: The misses or the guesses ran out. - `resigned`: The loser resigned. - `left`: The loser left or was removed. - `abandoned`: The winner claimed the round from an absent opponent. - `timeout`: The loser's clock ran out. - `ended`: The round was ended by `end`, or the last of several boards ended with none solved. */
export type Reason = "solved" | "exhausted" | "resigned" | "left" | "abandoned" | "timeout" | "ended";

/** A refused request. It changed nothing. */
export type Refusal = {
  /** A stable word for why a secret, a guess or a list is invalid. */
  cause?: string | null;
  /** The kind of refusal. */
  code: ErrorCode;
  /** The entry of a list that is at fault, from 1. */
  entry?: number | null;
  /** The cause, in English. Its wording may change. */
  message: string;
  /** With `rate_limited`: milliseconds until it is worth trying again. */
  retry_in_ms?: number | null;
  /** With the cause `not_a_word`: the first word that the dictionary lacks. */
  word?: string | null;
};

/** Revokes a player's token, so that the next `join` under their name goes on as that player. */
export type ReleaseRequest = {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  player: string;
  type: "release";
};

/** Asks for the next round, and may hide its secret. */
export type RematchRequest = {
  anyway?: boolean | null;
  hint?: string | null;
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  round?: number | null;
  secret?: string | number | null;
  type: "rematch";
};

/** Why a connection lost its place in a room. - `unseated`: The seat was given up on another connection, removed by the host, or claimed. - `replaced`: The seat has too many connections, and this was its oldest. The token still works. - `closed`: The room has been erased. */
export type Removal = "unseated" | "replaced" | "closed";

/** Removes a player or a spectator. */
export type RemoveRequest = {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  player: string;
  type: "remove";
};

/** The connection is no longer in its room. */
export type RemovedMessage = {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  /** Why. */
  reason: Removal;
  type: "removed";
};

/** Changes one's own name or, for the host, anyone's. */
export type RenameRequest = {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  name: string;
  player?: string | null;
  type: "rename";
};

/** One board of a finished round, move by move. */
export type Replay = {
  /** A grade for each guess, and the board's skill and luck. Left out if no guess was made. */
  analysis?: Analysis | null;
  /** Hangman: the board before the first guess, and after each one. */
  boards?: Array<HangmanBoard>;
  /** The game that was played. */
  game?: Game | null;
  /** Who had a board. */
  guessers: Array<Person>;
  /** The setter's hint. */
  hint?: string | null;
  /** Its match as this round left it, if that has a length. `played` is the round's number there. */
  match?: Match | null;
  /** Whose board this is. Left out if the round ended before anyone had one. */
  player?: string | null;
  /** How it ended. */
  result: Outcome;
  /** Toros y vacas: each guess, with what the solver makes of it. */
  review?: Review | null;
  /** The number of the round. */
  round: number;
  /** The rules that it was played by. */
  rules?: Rules | null;
  /** The secret, if one was set. */
  secret?: string | null;
  /** In a duel, each secret that was set. */
  secrets?: Array<PastSecret>;
  /** Who set the secret, or should have. The server has the nil id. */
  setter: Person;
};

/** The answer to `replay`. */
export type ReplayMessage = Replay & {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  type: "replay";
};

/** Asks for the moves of a finished round and, unless `analysis` is false, their analysis. */
export type ReplayRequest = {
  analysis?: boolean | null;
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  player?: string | null;
  round: number;
  type: "replay";
};

/** Who did what on each secret of a match. */
export type Report = {
  /** The names on the roster that nobody has taken. */
  absent?: Array<string>;
  /** The rounds that someone has finished, hardest first. */
  hardest: Array<number>;
  /** When the match was opened, in milliseconds since the Unix epoch. */
  opened_at?: number | null;
  /** The players, in the order of the table. */
  players: Array<ReportLine>;
  /** What the host has called the room. */
  title?: string | null;
  /** Their ids, from the one who had most trouble. Those who have tried no board come last. */
  trouble?: Array<string>;
  /** The secrets, in order. */
  words: Array<ReportWord>;
};

/** One board in a report. */
export type ReportCell = {
  /** All the guesses made. */
  guesses: number;
  /** The misses, or the guesses that were not the code. */
  misses: number;
  /** Whether it is still being played. */
  open?: boolean;
  /** Whether it was solved. */
  solved?: boolean;
  /** Whether the player came late, so that the table does not count it. */
  unranked?: boolean;
};

/** A player's part of a report. */
export type ReportLine = {
  /** For each of the report's words, the player's board, or `null` if they had none. */
  boards: Array<ReportCell | null>;
  /** What all their boards cost: misses at hangman, and guesses at toros y vacas. A board that was lost costs all its misses, or one guess more than its limit. */
  cost?: number;
  /** Whether the player has left the room. */
  left?: boolean;
  /** The misses on those boards. */
  misses: number;
  /** The player's name. */
  name: string;
  /** For each of the report's words, what became of it for this player, with a board or without. */
  outcomes?: Array<BoardOutcome>;
  /** From 1. Equal totals share a place. */
  place: number;
  /** Boards ended, solved or not. */
  played: number;
  /** The player's public id. */
  player: string;
  /** Rounds won. */
  score: number;
  /** Boards solved. */
  solved: number;
};

/** The answer to `report`. */
export type ReportMessage = Report & {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  type: "report";
};

/** Asks for the host's report on the match. */
export type ReportRequest = {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  type: "report";
};

/** A secret, and how it went for everyone. */
export type ReportWord = {
  /** Its hint. */
  hint?: string | null;
  /** The misses on all that have ended. */
  misses: number;
  /** The boards on it that have ended, but for those of players who were absent or never began. */
  played: number;
  /** The number of its round. */
  round: number;
  /** The secret. */
  secret: string;
  /** Those that were solved. */
  solved: number;
};

/** A frame from a client. */
export type RequestFrame = CreateRequest | JoinRequest | WatchRequest | ResumeRequest | QuickMatchRequest | ListRoomsRequest | PeekRequest | AboutRequest | SetSecretRequest | SetListRequest | GuessRequest | StartRequest | EndRequest | RematchRequest | ResignRequest | ClaimRequest | LeaveRequest | AddBotRequest | ChatRequest | ConfigureRequest | SetRosterRequest | ReleaseRequest | RemoveRequest | RenameRequest | CloseRequest | ReportRequest | HistoryRequest | ReplayRequest | CompareRequest | RandomWordRequest | PingRequest;

/** The type of a request that acts on a room. */
export type RequestType = "set_secret" | "set_list" | "guess" | "start" | "end" | "resign" | "rematch" | "claim" | "leave" | "add_bot" | "chat" | "configure" | "remove" | "rename" | "close";

/** Ends the round as a loss. */
export type ResignRequest = {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  round?: number | null;
  type: "resign";
};

/** Returns to a seat. */
export type ResumeRequest = {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  room: string;
  token: string;
  type: "resume";
};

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

/** A `claim` that the viewer's opponent will have. */
export type Risk = {
  /** Milliseconds until they have it; 0 means now. */
  in_ms: number;
  /** What it would take. */
  stake: Stake;
};

/** The other half of a duel. */
export type Rival = {
  /** Their board. */
  board: Board;
  /** Its commitment. */
  commitment: string;
  /** Its hint. */
  hint?: string | null;
  /** Whose board this is. */
  player: string;
  /** Its salt, once the board has ended. */
  salt?: string | null;
  /** The secret that they guess: for its setter always, and for a spectator once the board has ended. */
  secret?: string | null;
  /** Whether it has a word which the dictionary lacks. */
  unlisted?: boolean;
};

/** Someone's part in a round. - `setter`: Chooses the secret. - `guesser`: Tries to find it. - `spectator`: Watches, with no seat. */
export type Role = "setter" | "guesser" | "spectator";

/** The answer to `list_rooms`. */
export type RoomsMessage = {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  /** Pass this as `after` to get the next page. */
  next?: string | null;
  /** One page of public rooms with a free seat. */
  rooms: Array<Listing>;
  type: "rooms";
};

/** One name of a roster. */
export type RosterName = {
  /** The name, as the host wrote it. */
  name: string;
  /** For the host: who took it, even if they have left or been released. */
  player?: string | null;
  /** Whether a `join` under it would be refused. */
  taken?: boolean;
};

/** The rules of a room. In a request, a rule that is left out takes its default. */
export type Rules = {
  /** In a race of one: the date, as `YYYY-MM-DD`, whose secret this round has. */
  daily?: string | null;
  /** Toros y vacas: `1-N`, with N from 2 to 9, or `0-9`. */
  digits?: string | null;
  /** Toros y vacas: whether a code's digits must all differ. */
  distinct?: boolean | null;
  /** Hangman: the drawing that the host asks clients to show. */
  figure?: Figure | null;
  /** Who sets and who guesses. */
  format?: Format | null;
  /** The guessers' seats, from 1 to 100. Above 1, a classic room is a party. A race with 1 is played alone. */
  guessers?: number | null;
  /** Hangman: the alphabet. */
  language?: Language | null;
  /** Toros y vacas: the digits in a code, from 3 to 5. */
  length?: number | null;
  /** Toros y vacas: the guesses allowed, from 1 to 100, or `null` for no limit. Beside `unlimited`, a `null` is the same as leaving this out. */
  max_guesses?: number | null;
  /** Hangman: the misses that lose, from 1 to 26. */
  max_misses?: number | null;
  /** Hangman: what becomes of a secret that has a word which the dictionary lacks. */
  real_words?: RealWords | null;
  /** Whether nobody can `claim`, however long the other takes. */
  relaxed?: boolean | null;
  /** The length of a match, from 1 to 100. Without it the match has no end. */
  rounds?: number | null;
  /** A clock on each guess, from 1 to 3,600 seconds. */
  turn_seconds?: number | null;
  /** Toros y vacas, in a request: `true` for no limit on guesses. */
  unlimited?: boolean | null;
  /** Hangman: the words that the server and its bots draw from. */
  words?: WordSet | null;
};

/** The seat that a creator takes. - `setter`: Chooses the first secret. - `guesser`: Tries to find it. */
export type SeatRole = "setter" | "guesser";

/** Replaces the setter's list from a position on. */
export type SetListRequest = {
  anyway?: boolean | null;
  from?: number | null;
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  secrets: Array<ListSecret>;
  type: "set_list";
};

/** Replaces the names that newcomers to a group may take. */
export type SetRosterRequest = {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  names: Array<string>;
  type: "set_roster";
};

/** Sets this round's secret, or corrects it. */
export type SetSecretRequest = {
  anyway?: boolean | null;
  hint?: string | null;
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  replace?: boolean | null;
  round?: number | null;
  /** Text, or a code written as a number. */
  secret: string | number;
  type: "set_secret";
};

/** What a `claim` takes from a player. - `round`: The round in play. - `match`: The match. - `seat`: Their seat. */
export type Stake = "round" | "match" | "seat";

/** A guesser's progress: counts, and never a letter or a code. */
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

/** Starts a round that waits for its setter or its host. */
export type StartRequest = {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  round?: number | null;
  type: "start";
};

/** A whole room, as one viewer may see it. */
export type State = {
  /** The letters or the digits that can be guessed, in order. */
  alphabet?: string;
  /** What the viewer stands to lose by doing nothing, though they are online. */
  at_risk?: Risk | null;
  /** Who the spectators are. Only the host is told. */
  audience?: Array<Person>;
  /** What the room needs in order to go on, from the players who are `awaited`. */
  awaiting?: Awaiting | null;
  /** The board, once guessing has begun. Where several guess one secret, only the viewer's own. */
  board?: Board | null;
  /** The requests that the viewer's role and the phase allow now. */
  can?: Array<RequestType>;
  /** Whether the host has turned the chat off. */
  chat_off?: boolean;
  /** What the viewer's `claim` would take from the opponent. */
  claim_for?: Stake | null;
  /** Milliseconds until the viewer may `claim`; 0 means now. */
  claim_in_ms?: number | null;
  /** Milliseconds left on the running clock when this state was made. */
  clock_ms?: number | null;
  /** The lower-case hex SHA-256 of `SALT:SECRET`, once the secret is set. */
  commitment?: string | null;
  /** Milliseconds until the opponent may `claim`, if the viewer has still set no secret. */
  exposed_in_ms?: number | null;
  /** The game that the room plays. */
  game: Game;
  /** The setter's hint. */
  hint?: string | null;
  /** Whether one person starts each round and opens the next, rather than two by consent. */
  led?: boolean;
  /** The setter's list, for the setter alone and outside `guessing`. */
  list?: Array<ListEntry>;
  /** Whether the host has shut newcomers out. */
  locked?: boolean;
  /** How far the match has come, if it has a length. */
  match?: Match | null;
  /** What the next round will be played by, if the host has changed it. */
  next?: Next | null;
  /** The secret that the viewer has sent for the next round. */
  next_secret?: ListEntry | null;
  /** For those with no board, while others guess a word: its mask before the first guess. */
  outline?: string | null;
  /** Whether each guesser goes through a list alone, rather than all together. */
  own_pace?: boolean;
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
  /** Removed people who wrote some of the last 30 lines of chat. Stop showing their lines. */
  retracted?: Array<string>;
  /** In a duel, once guessing has begun: the other board. */
  rival?: Rival | null;
  /** The room's code. */
  room: string;
  /** The roster, for the host alone. */
  roster?: Array<RosterName>;
  /** The number of the round, from 1. */
  round: number;
  /** The rules in force. */
  rules: Rules;
  /** The commitment's salt, once the secret is out. */
  salt?: string | null;
  /** How many seats the room has, unless that is 2. */
  seats?: number | null;
  /** For its setter always; for the others once it can no longer help anyone. */
  secret?: string | null;
  /** The room's version. It rises with every stored change. */
  seq: number;
  /** Whether the viewer sets in the next round, and so may send its secret with `rematch`. */
  sets_next?: boolean;
  /** How many spectators there are. */
  spectators?: number;
  /** Where several guess at once, the progress of each, best first. */
  standings?: Array<Standing>;
  /** The match's totals, best first, outside `guessing`. */
  table?: Array<TableLine>;
  /** What the host has called the room. */
  title?: string | null;
  /** At toros y vacas by turns: the guesses that the first of two took, until the second has played. */
  to_beat?: number | null;
  /** Rises with every guess on the viewer's board and with every new round. */
  turn: number;
  /** Whether the secret has a word which the dictionary lacks, if the rules have `real_words`. */
  unlisted?: boolean;
  /** The viewer. */
  you: You;
};

/** The room has changed. */
export type StateMessage = State & {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  type: "state";
};

/** A player's totals in a match. */
export type TableLine = {
  /** What all their boards cost: misses at hangman, and guesses at toros y vacas. A board that was lost costs all its misses, or one guess more than its limit. */
  cost?: number;
  /** Whether the player has left the room. */
  left?: boolean;
  /** The misses on those boards. */
  misses: number;
  /** The player's name. */
  name: string;
  /** From 1. Equal totals share a place. */
  place: number;
  /** Boards ended, solved or not. */
  played: number;
  /** The player's public id. */
  player: string;
  /** Rounds won. */
  score: number;
  /** Boards solved. */
  solved: number;
};

/** A board of toros y vacas. */
export type TorosVacasBoard = {
  /** How many codes still fit all the answers. */
  candidates: number;
  /** The guesses and their answers, in order. */
  history: Array<Answer>;
};

/** How a game of hangman stands. - `COLGANDO`: Still being played. - `SALVADO`: Every letter shows. - `AHORCADO`: The misses have reached the limit. */
export type Verdict = "COLGANDO" | "SALVADO" | "AHORCADO";

/** How a round or a match went for the viewer. - `won`: The viewer beat their opponent, or came first in a group. - `lost`: In a room of two, the viewer's opponent won. - `drawn`: In a room of two, neither won. - `counted`: At toros y vacas by turns, `winner` found the code. That beats nobody: the guesses count. - `solved`: In a group, the viewer solved the secret, but behind someone or with no rival. - `missed`: In a group, the viewer had a board and did not solve it. - `decided`: The viewer did not compete, and `winner` won. - `unsolved`: The viewer had no board, and nobody in the group solved the secret. - `over`: It is over, and none of the above applies. */
export type VerdictKind = "won" | "lost" | "drawn" | "counted" | "solved" | "missed" | "decided" | "unsolved" | "over";

/** How a round or a match went for the viewer, and why. */
export type ViewerVerdict = {
  /** How it went. */
  kind: VerdictKind;
  /** Whom it went against, where that is one person. */
  loser?: string | null;
  /** What decided it. */
  why: Why;
  /** The best of those who won. */
  winner?: string | null;
};

/** Enters a room as a spectator. */
export type WatchRequest = {
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  name?: string | null;
  pass?: string | null;
  room: string;
  token?: string | null;
  type: "watch";
};

/** What decided a round or a match. - `solved`: The winner found the secret. - `exhausted`: The loser ran out of misses or guesses. - `resigned`: The loser resigned. - `left`: The loser left or was removed. - `abandoned`: It was claimed from the loser. - `timeout`: The loser's clock ran out. - `ended`: It ended with nothing to decide it. - `nobody_solved`: No ranked board was solved. - `only_solver`: Only the winner's board was solved. - `fewer_misses`: The winner made fewer misses than the next best. - `faster`: The best two made as many misses, and the winner was quicker. - `level`: Nothing separates the best two. - `points`: The winner of a match won more rounds. - `more_solved`: The best two of a match won as many rounds, and the winner solved more boards. - `rules_changed`: The host gave the match up for other rules. */
export type Why = "solved" | "exhausted" | "resigned" | "left" | "abandoned" | "timeout" | "ended" | "nobody_solved" | "only_solver" | "fewer_misses" | "faster" | "level" | "points" | "more_solved" | "rules_changed";

/** The answer to `random_word`. */
export type WordMessage = {
  /** Its category, to give as the hint. */
  hint?: string | null;
  /** A label for a request, which its reply echoes. */
  id?: string | number | null;
  /** A word to set. */
  secret: string;
  type: "word";
};

/** One of the lists of words that come with the server. - `children`: Words that a young child knows, each with a hint. - `everyday`: Words and sayings that any adult knows, each with a hint. - `hard`: Words that are hard to guess, with no hint. */
export type WordSet = "children" | "everyday" | "hard";

/** The viewer of a state. */
export type You = {
  /** The viewer's public id. */
  player: string;
  /** The viewer's part in this round. */
  role: Role;
};
