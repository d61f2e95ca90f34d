//! Release 1's public Rust items.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;
use std::str::FromStr;

use adivina::protocol::*;
use adivina::remote::{Address, Client, Error, Event};
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use uuid::Uuid;

implement!([Clone + Debug + PartialEq + Serialize + DeserializeOwned + JsonSchema]
    Message, State, Rules, Listing);
implement!([Clone + Debug + Eq + Serialize + DeserializeOwned + JsonSchema]
    Answer, Board, ChatLine, ErrorCode, Game, HangmanBoard, Joined, Language, Level, Outcome,
    PastRound, Person, Phase, Player, Rank, Reason, Refusal, Removal, Replay, Review, ReviewedGuess,
    Role, Standing, TorosVacasBoard, Verdict, You);
implement!([Copy] ErrorCode, Game, Language, Level, Phase, Reason, Removal, Role, Verdict, You);
implement!([Hash] ErrorCode, Game, Language);
implement!([Default] Language, Rules);
implement!([Display] Address, Verdict);
implement!([std::error::Error] Error, Refusal);
implement!([Clone + Debug + Eq + FromStr<Err = Error>] Address);
implement!([Clone + Eq + From<Refusal>] Error);
implement!([Clone + Debug + PartialEq] Event);
implement!([Debug + Send + Sync + Unpin] Client);
// Between them, these hold every other type.
implement!([Send + Sync + Unpin + UnwindSafe + RefUnwindSafe] Address, Error, Event, Message);

closed!(Phase: Waiting = 0, Setting = 1, Guessing = 2, Finished = 3);
closed!(Role: Setter = 0, Guesser = 1, Spectator = 2);
closed!(Verdict: Colgando = 0, Salvado = 1, Ahorcado = 2);

variants!(Game: Hangman, TorosVacas);
variants!(Language: Es, En);
variants!(Level: Easy, Normal, Perfect);
variants!(Board: Hangman(HangmanBoard), TorosVacas(TorosVacasBoard));
variants!(Reason: Solved, Exhausted, Resigned, Left, Abandoned, Timeout, Ended, Unknown);
variants!(Removal: Unseated, Replaced, Unknown);
variants!(ErrorCode: BadRequest, RoomNotFound, RoomFull, RoomLocked, RoomExhausted, BadToken,
    NotInRoom, AlreadyInRoom, WrongRole, WrongPhase, InvalidSecret, InvalidGuess, AlreadyGuessed,
    StaleTurn, ChatOff, RateLimited, Unavailable, Unknown);
variants!(Message: Joined(Joined), Error(Refusal), State(Box<State>), Chat(ChatLine),
    Replay(Box<Replay>), Unknown);
variants!(Event: State(Box<State>), Chat(ChatLine), Offline, Online, Removed(Removal),
    ShutOut(Refusal));
variants!(Error: BadAddress(String), Unreachable(String), Refused(Refusal), Unanswered, Busy);

fields! {
    Message::Ok { seq: u64 }
    Message::Removed { reason: Removal }
    Message::Rooms { rooms: Vec<Listing>, next: Option<String> }
    Message::History { rounds: Vec<PastRound>, next: Option<u32> }
    Message::Word { secret: String, hint: Option<String> }
    Message::Pong {}
    Joined { room: String, player: Uuid, token: Option<String>, seq: u64, invite: Option<String> }
    Refusal { code: ErrorCode, message: String }
    State {
        room: String, seq: u64, game: Game, round: u32, phase: Phase, turn: u64, rules: Rules,
        you: You, players: Vec<Player>, board: Option<Board>, standings: Vec<Standing>,
        hint: Option<String>, secret: Option<String>, commitment: Option<String>,
        salt: Option<String>, result: Option<Outcome>, clock_ms: Option<u64>,
        claim_in_ms: Option<u64>, spectators: usize, audience: Vec<Person>, public: bool,
        quick: bool, locked: bool, chat_off: bool
    }
    Rules {
        max_misses: Option<u8>, language: Option<Language>, max_guesses: Option<Option<u16>>,
        length: Option<u8>, digits: Option<String>, distinct: Option<bool>,
        turn_seconds: Option<u16>, guessers: Option<u8>
    }
    You { player: Uuid, role: Role }
    Player {
        player: Uuid, name: String, role: Role, online: bool, score: u32, host: bool,
        rematch: bool, bot: Option<Level>
    }
    Person { player: Uuid, name: String }
    Standing {
        player: Uuid, found: usize, misses: usize, guesses: usize, finished: Option<Reason>,
        unranked: bool
    }
    Outcome { winner: Role, reason: Reason, ranking: Option<Vec<Rank>> }
    Rank { player: Uuid, name: String, solved: bool, misses: usize, guesses: usize, time_ms: u64 }
    Listing { room: String, game: Game, rules: Rules, name: String, players: usize, role: Role }
    PastRound {
        round: u32, setter: Person, guessers: Vec<Person>, secret: Option<String>,
        hint: Option<String>, result: Outcome
    }
    Replay {
        round: PastRound, player: Option<Uuid>, boards: Vec<HangmanBoard>, review: Option<Review>
    }
    ChatLine { player: Uuid, name: String, text: String, seq: u64 }
    HangmanBoard {
        mask: String, guessed: Vec<char>, tries: Vec<String>, misses: u8, verdict: Verdict
    }
    TorosVacasBoard { history: Vec<Answer>, candidates: u32 }
    Answer { guess: String, toros: u8, vacas: u8 }
    Review { guesses: Vec<ReviewedGuess>, determined_at: Option<usize> }
    ReviewedGuess {
        answer: Answer, before: u32, after: u32, contradicted: bool, suggestion: String
    }
}

const _: fn() -> ExitCode = adivina::main;
const _: fn(&Address) -> Option<&str> = Address::room;
const _: fn(&Address, &mut Client, serde_json::Value) = |address, client, request| {
    fn gives<T>(_: impl Future<Output = T> + Send) {}
    fn borrows_nothing<T: 'static>(future: T) -> T {
        future
    }
    gives::<Result<Client, Error>>(Client::connect(address));
    gives::<Result<Message, Error>>(borrows_nothing(Client::request(client, request)));
    gives::<Option<Event>>(Client::next(client));
};
