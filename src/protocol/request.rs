//! What a client sends, and how a frame is read into it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use uuid::Uuid;

use super::{ErrorCode, Format, Game, Language, Level, Refusal, Rules};
use crate::room::Side;
use crate::room::view::number;

/// A frame from a client.
///
/// [`parse`] picks the variant itself, because serde cannot name the field at fault in an enum
/// that carries its own tag.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(tag = "type", description = "A frame from a client.")]
pub enum Request {
    /// Opens a room and takes a seat in it.
    Create(Create),
    /// Takes a free seat.
    Join { room: String, name: Option<String>, token: Option<String> },
    /// Enters a room as a spectator.
    Watch { room: String, name: Option<String>, token: Option<String>, pass: Option<String> },
    /// Returns to a seat.
    Resume { room: String, token: String },
    /// Takes the oldest free seat among quick matches, or opens one.
    QuickMatch(QuickMatch),
    /// Asks for a page of the public rooms.
    ListRooms { game: Option<Game>, format: Option<Formats>, after: Option<String> },
    /// Asks how a room stands, without entering it.
    Peek { room: String, token: Option<String> },
    /// Asks what this server has turned off.
    About {},
    /// Sets this round's secret, or corrects it.
    SetSecret { secret: Typed, hint: Option<String>, round: Option<u32>, replace: Option<bool> },
    /// Replaces the setter's list from a position on.
    SetList { secrets: Vec<ListSecret>, from: Option<u16> },
    /// Guesses a letter, the whole secret or a code.
    Guess { guess: Typed, turn: Option<u64> },
    /// Starts a round that waits for its setter or its host.
    Start { round: Option<u32> },
    /// Ends a group's round, or a challenge.
    End { round: Option<u32> },
    /// Asks for the next round.
    Rematch { round: Option<u32> },
    /// Ends the round as a loss.
    Resign { round: Option<u32> },
    /// Wins the round from an absent opponent or, between rounds, frees their seat.
    Claim { round: Option<u32> },
    /// Gives up the seat, or stops watching.
    Leave {},
    /// Gives the free seat to a bot.
    AddBot { level: Option<Level> },
    /// Says something to the room.
    Chat { text: String },
    /// Turns the chat on or off, locks or unlocks the room, or changes its game or rules.
    Configure {
        chat: Option<bool>,
        locked: Option<bool>,
        game: Option<Game>,
        rules: Option<Box<Rules>>,
        round: Option<u32>,
    },
    /// Removes a player or a spectator.
    Remove { player: Uuid },
    /// Changes one's own name or, for the host, anyone's.
    Rename { name: String, player: Option<Uuid> },
    /// Erases the room.
    Close {},
    /// Asks for the host's report on the match.
    Report {},
    /// Asks for a page of the finished rounds.
    History { before: Option<u32> },
    /// Asks for the moves of a finished round.
    Replay { round: u32, player: Option<Uuid> },
    /// Asks for a word to set.
    RandomWord { language: Option<Language> },
    /// Checks that the connection is alive.
    Ping {},
}

#[derive(Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct Create {
    pub game: Game,
    pub name: Option<String>,
    pub role: Option<SeatRole>,
    pub rules: Option<Rules>,
    pub bot: Option<Level>,
    pub public: Option<bool>,
    pub chat: Option<bool>,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct QuickMatch {
    pub game: Game,
    pub name: Option<String>,
    pub language: Option<Language>,
    pub token: Option<String>,
    pub format: Option<Format>,
    #[serde(default, deserialize_with = "number")]
    pub rounds: Option<u8>,
}

/// A secret for a list.
#[derive(Deserialize, JsonSchema)]
pub struct ListSecret {
    pub secret: Typed,
    pub hint: Option<String>,
}

/// One format, or all of them.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Formats {
    Classic,
    Duel,
    Race,
    Challenge,
    Any,
}

impl Formats {
    pub fn only(self) -> Option<Format> {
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
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SeatRole {
    Setter,
    Guesser,
}

impl From<SeatRole> for Side {
    fn from(role: SeatRole) -> Self {
        match role {
            SeatRole::Setter => Self::Setter,
            SeatRole::Guesser => Self::Guesser,
        }
    }
}

/// Text, or a code written as a number.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a string, or a code as a whole number")]
pub enum Typed {
    Text(String),
    Number(u64),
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Id {
    Text(String),
    Signed(i64),
    Unsigned(u64),
}

/// Reads a frame. The id comes apart, so that even a malformed request has it echoed.
pub fn parse(frame: &str) -> (Option<Id>, Result<Request, Refusal>) {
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
    let tagged = Value::Object(Map::from_iter([(kind, Value::Object(fields))]));
    let request = serde_path_to_error::deserialize(tagged).or_else(|error| {
        let path = error.path().to_string();
        bad(match path.split_once('.') {
            Some(("", "")) => format!("`type`: {}", error.inner()),
            Some((_, field)) => format!("`{field}`: {}", error.inner()),
            None => error.inner().to_string(),
        })
    });
    (id, request)
}
