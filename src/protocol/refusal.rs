//! Why a request was refused.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The kind of a refusal, for programs to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// The request is malformed, or a field is out of range.
    BadRequest,
    /// No room has that code.
    RoomNotFound,
    /// There is no free seat, or no place for another spectator.
    RoomFull,
    /// The host has shut newcomers out.
    RoomLocked,
    /// The room has stored all the rounds or changes that it may.
    RoomExhausted,
    /// The token belongs to no seat of that room.
    BadToken,
    /// The request needs a room.
    NotInRoom,
    /// The connection must leave its room first.
    AlreadyInRoom,
    /// The request is for someone else to make.
    WrongRole,
    /// The request does not fit this moment of the round.
    WrongPhase,
    /// The rules do not allow that secret.
    InvalidSecret,
    /// The rules do not allow that guess.
    InvalidGuess,
    /// The guess is a repeat, and cost nothing.
    AlreadyGuessed,
    /// The request names another turn or round.
    StaleTurn,
    /// The host has turned the chat off.
    ChatOff,
    /// Too many requests; try again shortly.
    RateLimited,
    /// The server cannot store or load just now; nothing changed.
    Unavailable,
    /// The room has a roster, and the name is not on it.
    NotOnRoster,
    /// Someone has taken that name of the roster.
    NameTaken,
    /// A code from a later version of the server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// A refused request. It changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Refusal {
    /// The kind of refusal.
    pub code: ErrorCode,
    /// The cause, in English. Its wording may change.
    pub message: String,
    /// A stable word for why a secret, a guess or a list is invalid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
    /// The entry of a list that is at fault, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entry: Option<usize>,
    /// With the cause `not_a_word`: the first word that the dictionary lacks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word: Option<String>,
    /// With `rate_limited`: milliseconds until it is worth trying again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub retry_in_ms: Option<u64>,
}

impl Refusal {
    pub(crate) fn caused_by(self, cause: &str) -> Self {
        Self { cause: Some(cause.to_owned()), ..self }
    }
}

impl ErrorCode {
    pub(crate) fn because(self, message: impl fmt::Display) -> Refusal {
        let message = message.to_string();
        Refusal { code: self, message, cause: None, entry: None, word: None, retry_in_ms: None }
    }

    /// Refuses with this code unless `condition` holds.
    pub(crate) fn unless(self, condition: bool, message: impl fmt::Display) -> Result<(), Refusal> {
        if condition { Ok(()) } else { Err(self.because(message)) }
    }
}
