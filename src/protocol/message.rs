//! What the server sends.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{
    Analysis, ChatLine, Comparison, HangmanBoard, Listing, PastRound, Preview, Refusal, Report,
    Review, State,
};

/// A frame from the server: the reply to a request, or news of the room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Message {
    /// The connection is now in a room.
    Joined(Joined),
    /// The request took effect and is stored.
    #[non_exhaustive]
    Ok {
        /// The version of the room that holds its effect.
        seq: u64,
    },
    /// The request was refused.
    Error(Refusal),
    /// The room has changed.
    State(Box<State>),
    /// Someone spoke.
    Chat(ChatLine),
    /// The connection is no longer in its room.
    #[non_exhaustive]
    Removed {
        /// Why.
        reason: Removal,
    },
    /// The answer to `list_rooms`.
    #[non_exhaustive]
    Rooms {
        /// One page of public rooms with a free seat.
        rooms: Vec<Listing>,
        /// Pass this as `after` to get the next page.
        #[serde(skip_serializing_if = "Option::is_none")]
        next: Option<String>,
    },
    /// The answer to `history`.
    #[non_exhaustive]
    History {
        /// One page of finished rounds, newest first.
        rounds: Vec<PastRound>,
        /// Pass this as `before` to get the next page.
        #[serde(skip_serializing_if = "Option::is_none")]
        next: Option<u32>,
    },
    /// The answer to `replay`.
    Replay(Box<Replay>),
    /// The answer to `compare`.
    Comparison(Comparison),
    /// The answer to `random_word`.
    #[non_exhaustive]
    Word {
        /// A word to set.
        secret: String,
        /// Its category, to give as the hint.
        #[serde(skip_serializing_if = "Option::is_none")]
        hint: Option<String>,
    },
    /// The answer to `report`.
    Report(Box<Report>),
    /// The answer to `peek`.
    Preview(Box<Preview>),
    /// The answer to `about`.
    #[non_exhaustive]
    About {
        /// Whether no room has a chat.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        chat_off: bool,
        /// Whether there is no lobby and no quick match.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        public_rooms_off: bool,
    },
    /// The answer to `ping`.
    #[non_exhaustive]
    Pong {},
    /// A message from a later version of the server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// A place in a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Joined {
    /// The room's code.
    pub room: String,
    /// The public id of the seat or the spectator.
    pub player: Uuid,
    /// The private key to the seat. A spectator has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
    /// The room's version.
    pub seq: u64,
    /// The link to share, when the server knows a better address than the one that was dialled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub invite: Option<String>,
    /// Gets its bearer into the room as a spectator, even once it is locked. It opens no seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pass: Option<String>,
}

/// Why a connection lost its place in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Removal {
    /// The seat was given up on another connection, removed by the host, or claimed.
    Unseated,
    /// The seat has too many connections, and this was its oldest. The token still works.
    Replaced,
    /// The room has been erased.
    Closed,
    /// A reason from a later version of the server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// One board of a finished round, move by move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Replay {
    /// The round.
    #[serde(flatten)]
    pub round: PastRound,
    /// Whose board this is. Left out if the round ended before anyone had one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<Uuid>,
    /// Hangman: the board before the first guess, and after each one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub boards: Vec<HangmanBoard>,
    /// Toros y vacas: each guess, with what the solver makes of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub review: Option<Review>,
    /// A grade for each guess, and the board's skill and luck. Left out if no guess was made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub analysis: Option<Analysis>,
}
