//! What release 2 added to the public Rust items.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use adivina::protocol::request::{self, Formats, ListSecret, Request, SeatRole};
use adivina::protocol::*;
use adivina::remote::{Client, Error, Event};
use adivina::scoring::{Code, Hangman, InvalidCode, Score, Variant};
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use uuid::Uuid;

/// Each is made by `new` from these types, and has a method for each optional field.
macro_rules! builders {
    ($($name:ident($($needed:ty),*) { $($optional:ident: $held:ty),* })+) => {$(
        const _: fn($($needed),*) -> request::$name = request::$name::new;
        $(const _: fn(request::$name, $held) -> request::$name = request::$name::$optional;)*
        implement!([Clone + Debug + PartialEq + Serialize + DeserializeOwned + JsonSchema]
            request::$name);
    )+};
}

/// Each is a builder, and a variant of `Request`.
macro_rules! requests {
    ($($name:ident $needed:tt $optional:tt)+) => {$(
        builders!($name $needed $optional);
        variants!(Request: $name(request::$name));
        implement!([Into<Request>] request::$name);
    )+};
}

/// Stands for every type that `impl Into<String>` takes.
struct Text;

impl From<Text> for String {
    fn from(_: Text) -> Self {
        Self::new()
    }
}

/// Stands for every type that `impl Display` takes.
type Shown = Code;

implement!([Clone + Debug + PartialEq + Serialize + DeserializeOwned + JsonSchema] Preview);
implement!([Clone + Debug + Eq + Serialize + DeserializeOwned + JsonSchema]
    Figure, Format, Formats, ListEntry, Match, Next, PastSecret, Report, ReportCell, ReportLine,
    ReportWord, RequestType, Rival, Rules, SeatRole, TableLine);
implement!([Clone + Debug + PartialEq + Serialize + JsonSchema] Request);
implement!([Copy] Figure, Format, Formats, RequestType, SeatRole);
implement!([Hash] Code, Format, RequestType, Score);
implement!([Default] Figure, Format);
implement!([Copy + Debug + Eq + Serialize + DeserializeOwned] Code, Score, Variant);
implement!([Ord + Display] Code);
implement!([Copy + Eq + std::error::Error] InvalidCode);
implement!([Clone + Debug] Hangman);
implement!([Send + Sync + Unpin + UnwindSafe + RefUnwindSafe]
    Code, Hangman, InvalidCode, Request, Score, Variant);

closed!(SeatRole: Setter = 0, Guesser = 1);

variants!(Format: Classic, Duel, Race, Challenge);
variants!(Formats: Classic, Duel, Race, Challenge, Any);
variants!(InvalidCode: Repeated);
variants!(Figure: Gallows, Tree);
variants!(Removal: Closed);
variants!(RequestType: SetSecret, SetList, Guess, Start, End, Resign, Rematch, Claim, Leave,
    AddBot, Chat, Configure, Remove, Rename, Close, Unknown);
variants!(Message: Report(Box<Report>), Preview(Box<Preview>));
variants!(Event: Moved(Joined), Unreadable(String));
variants!(Error: Unreadable(String));

fields! {
    Message::About { chat_off: bool, public_rooms_off: bool }
    Joined { pass: Option<String> }
    Refusal { cause: Option<String>, entry: Option<usize>, retry_in_ms: Option<u64> }
    State {
        can: Vec<RequestType>, seats: Option<usize>, led: bool, rival: Option<Rival>,
        outline: Option<String>, progress: Option<Match>, table: Vec<TableLine>,
        next: Option<Next>, list: Vec<ListEntry>, exposed_in_ms: Option<u64>, retracted: Vec<Uuid>
    }
    Rules {
        format: Option<Format>, rounds: Option<u8>, relaxed: Option<bool>, figure: Option<Figure>
    }
    Player { ready: bool }
    Outcome { winners: Vec<Uuid> }
    Rank { place: usize }
    PastRound { game: Option<Game>, rules: Option<Rules>, secrets: Vec<PastSecret> }
    PastSecret { setter: Person, secret: String, hint: Option<String> }
    Rival {
        player: Uuid, board: Board, secret: Option<String>, hint: Option<String>,
        commitment: String, salt: Option<String>
    }
    ListEntry { secret: String, hint: Option<String> }
    Match { rounds: u32, played: u32, over: bool }
    Next { game: Game, rules: Rules }
    TableLine {
        player: Uuid, name: String, place: usize, score: u32, solved: u32, misses: u32,
        played: u32, left: bool
    }
    Preview {
        room: String, game: Game, rules: Rules, name: Option<String>, players: usize, full: bool,
        locked: bool, state: Option<State>
    }
    Report { words: Vec<ReportWord>, hardest: Vec<u32>, players: Vec<ReportLine> }
    ReportWord {
        round: u32, secret: String, hint: Option<String>, played: usize, solved: usize,
        misses: usize
    }
    ReportLine { totals: TableLine, boards: Vec<Option<ReportCell>> }
    ReportCell { solved: bool, misses: usize, guesses: usize, open: bool, unranked: bool }
    InvalidCode::Length {}
    InvalidCode::Digit {}
}

builders!(ListSecret(Shown) { hint: Text });
requests! {
    Create(Game) { name: Text, role: SeatRole, rules: Rules, bot: Level, public: bool, chat: bool }
    Join(Text) { name: Text, token: Text }
    Watch(Text) { name: Text, token: Text, pass: Text }
    Resume(Text, Text) {}
    QuickMatch(Game) { name: Text, language: Language, token: Text, format: Format, rounds: u8 }
    ListRooms() { game: Game, format: Formats, after: Text }
    Peek(Text) { token: Text }
    About() {}
    SetSecret(Shown) { hint: Text, round: u32, replace: bool }
    SetList(Vec<ListSecret>) { from: u16 }
    Guess(Shown) { turn: u64 }
    Start() { round: u32 }
    End() { round: u32 }
    Rematch() { round: u32 }
    Resign() { round: u32 }
    Claim() { round: u32 }
    Leave() {}
    AddBot() { level: Level }
    Chat(Text) {}
    Configure() { chat: bool, locked: bool, game: Game, rules: Rules, round: u32 }
    Remove(Uuid) {}
    Rename(Text) { player: Uuid }
    Close() {}
    Report() {}
    History() { before: u32 }
    Replay(u32) { player: Uuid }
    RandomWord() { language: Language }
    Ping() {}
}

const _: Score = Score { toros: 0u8, vacas: 0u8 };
const _: Variant = Variant::STANDARD;
const _: fn(&Rules) -> Option<Variant> = Variant::of;
const _: fn(Variant, &TorosVacasBoard) -> Vec<Code> = Variant::fitting;
const _: fn(Variant, &str) -> Result<Code, InvalidCode> = Variant::parse;
const _: fn(Variant) -> &'static [Code] = Variant::codes;
const _: fn(Code, Code) -> Score = Code::score;
const _: fn(Code) -> Vec<u8> = |code| code.digits().collect();
const _: fn(&str, &Rules) -> Result<Hangman, Refusal> = Hangman::new;
const _: fn(&mut Hangman, Shown) -> Result<HangmanBoard, Refusal> = Hangman::guess;
const _: fn(&Hangman) -> HangmanBoard = Hangman::board;
const _: fn(&Client, Request) = |client, request| {
    fn gives<T>(_: impl Future<Output = T> + Send + 'static) {}
    gives::<Result<Message, Error>>(client.send(request));
    gives::<Result<Message, Error>>(client.send(request::Ping::new()));
};
