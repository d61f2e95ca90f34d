//! What a client sends. `protocol.md` says what each field means.
//!
//! A request takes its required fields in `new`, and has a method for each optional one.
//!
//! ```
//! use adivina::protocol::request::{Create, Guess, Request};
//! use adivina::protocol::{Format, Game, Level, Rules};
//! use serde_json::json;
//!
//! let mut rules = Rules::default();
//! rules.format = Some(Format::Race);
//! let create = Request::from(Create::new(Game::Hangman).rules(rules).bot(Level::Easy));
//! assert_eq!(
//!     json!(create),
//!     json!({"type": "create", "game": "hangman", "rules": {"format": "race"}, "bot": "easy"}),
//! );
//!
//! let guess = Request::from(Guess::new('e').turn(3));
//! assert_eq!(json!(guess), json!({"type": "guess", "guess": "e", "turn": 3}));
//! ```

#[macro_use]
mod define;

use std::fmt::Display;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use uuid::Uuid;

use super::rules::number;
use super::{ErrorCode, Format, Game, Language, Level, Refusal, Rules, WordSet};

requests! {
    /// Opens a room and takes a seat in it.
    Create {
        game: Game;
        name: String, role: SeatRole, rules: Rules, bot: Level, public: bool, chat: bool,
        title: String,
    }
    /// Takes a free seat.
    Join { room: String; name: String, token: String }
    /// Enters a room as a spectator.
    Watch { room: String; name: String, token: String, pass: String }
    /// Returns to a seat.
    Resume { room: String, token: String; }
    /// Takes the oldest free seat among quick matches, or opens one.
    QuickMatch {
        game: Game;
        name: String, language: Language, token: String, format: Format, real_words: bool,
        words: WordSet,
        #[serde(default, deserialize_with = "number")]
        rounds: u8,
    }
    /// Asks for a page of the public rooms and, with `quick`, of those who wait for a quick match.
    ListRooms { ; game: Game, format: Formats, after: String, quick: bool }
    /// Asks how a room stands, without entering it.
    Peek { room: String; token: String }
    /// Asks what this server has turned off.
    About { ; }
    /// Sets this round's secret, or corrects it.
    SetSecret { secret: Typed; hint: String, round: u32, replace: bool, anyway: bool }
    /// Replaces the setter's list from a position on.
    SetList { secrets: Vec<ListSecret>; from: u16, anyway: bool }
    /// Guesses a letter, the whole secret or a code.
    Guess { guess: Typed; turn: u64 }
    /// Starts a round that waits for its setter or its host.
    Start { ; round: u32 }
    /// Ends a group's round, or a challenge.
    End { ; round: u32 }
    /// Asks for the next round, and may hide its secret.
    Rematch { ; round: u32, secret: Typed, hint: String, anyway: bool }
    /// Ends the round as a loss.
    Resign { ; round: u32 }
    /// Takes the round, the match or the seat from an opponent who keeps you waiting.
    Claim { ; round: u32 }
    /// Gives up the seat, or stops watching.
    Leave { ; }
    /// Gives the free seat to a bot.
    AddBot { ; level: Level }
    /// Says something to the room.
    Chat { text: String; }
    /// Turns the chat on or off, locks or unlocks the room, or changes its title, game or rules.
    Configure { ; chat: bool, locked: bool, game: Game, rules: Rules, round: u32, title: String }
    /// Replaces the names that newcomers to a group may take.
    SetRoster { names: Vec<String>; }
    /// Revokes a player's token, so that the next `join` under their name goes on as that player.
    Release { player: Uuid; }
    /// Removes a player or a spectator.
    Remove { player: Uuid; }
    /// Changes one's own name or, for the host, anyone's.
    Rename { name: String; player: Uuid }
    /// Erases the room.
    Close { ; }
    /// Asks for the host's report on the match.
    Report { ; }
    /// Asks for a page of the finished rounds.
    History { ; before: u32 }
    /// Asks for the moves of a finished round and, unless `analysis` is false, their analysis.
    Replay { round: u32; player: Uuid, analysis: bool }
    /// Asks for the skill and luck of both players, over a match up to one of its finished rounds.
    Compare { round: u32; }
    /// Asks for a word to set.
    RandomWord { ; language: Language, words: WordSet }
    /// Checks that the connection is alive.
    Ping { ; }
}

fields! {
    /// A secret for a list.
    ListSecret { secret: Typed; hint: String }
}

/// One format, or all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the format of that name")]
pub enum Formats {
    Classic,
    Duel,
    Race,
    Challenge,
    Any,
}

impl Formats {
    pub(crate) fn only(self) -> Option<Format> {
        match self {
            Self::Classic => Some(Format::Classic),
            Self::Duel => Some(Format::Duel),
            Self::Race => Some(Format::Race),
            Self::Challenge => Some(Format::Challenge),
            Self::Any => None,
        }
    }
}

/// The seat that a creator takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SeatRole {
    /// Chooses the first secret.
    Setter,
    /// Tries to find it.
    Guesser,
}

/// Text, or a code written as a number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a string, or a code as a whole number")]
#[schemars(inline)]
pub(crate) enum Typed {
    Text(String),
    Number(u64),
}

impl<T: Display> From<T> for Typed {
    fn from(text: T) -> Self {
        Self::Text(text.to_string())
    }
}

impl From<Typed> for String {
    fn from(typed: Typed) -> Self {
        match typed {
            Typed::Text(text) => text,
            Typed::Number(number) => number.to_string(),
        }
    }
}

/// A client's label for a request, which the reply echoes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Id {
    Text(String),
    Signed(i64),
    Unsigned(u64),
}

/// Reads a frame. The id comes apart, so that even a malformed request has it echoed.
pub(crate) fn parse(frame: &str) -> (Option<Id>, Result<Request, Refusal>) {
    read_directly(frame).map_or_else(|| read_by_steps(frame), |(id, request)| (id, Ok(request)))
}

/// The quick way, for a request with nothing odd about it.
fn read_directly(frame: &str) -> Option<(Option<Id>, Request)> {
    #[derive(Deserialize)]
    struct Envelope {
        r#type: Kind,
        id: Option<Id>,
    }
    // serde would also take an array for a struct.
    let Envelope { r#type, id } =
        frame.starts_with('{').then(|| serde_json::from_str(frame))?.ok()?;
    Some((id, r#type.read(&mut serde_json::Deserializer::from_str(frame)).ok()?))
}

/// The way that can tell what is wrong.
fn read_by_steps(frame: &str) -> (Option<Id>, Result<Request, Refusal>) {
    let bad = |cause: String| Err(ErrorCode::BadRequest.because(cause));
    let mut fields = match serde_json::from_str(frame) {
        Ok(Value::Object(fields)) => fields,
        Ok(_) => return (None, bad("a request must be a JSON object".into())),
        Err(error) => return (None, bad(format!("the frame is not JSON: {error}"))),
    };
    let Ok(id) = serde_json::from_value(fields.remove("id").unwrap_or_default()) else {
        return (None, bad("`id` must be a string or an integer".into()));
    };
    let Some(Value::String(kind)) = fields.remove("type") else {
        return (id, bad("a request needs a `type`, as a string".into()));
    };
    let kind = match Kind::deserialize(Value::String(kind)) {
        Ok(kind) => kind,
        Err(error) => return (id, bad(format!("`type`: {error}"))),
    };
    let mut track = serde_path_to_error::Track::new();
    let fields = serde_path_to_error::Deserializer::new(Value::Object(fields), &mut track);
    let request = kind.read(fields).or_else(|error| match track.path() {
        path if path.iter().len() == 0 => bad(error.to_string()),
        path => bad(format!("`{path}`: {error}")),
    });
    (id, request)
}
