//! The record of a room. This is a storage format: add to it, and never change what is here.
//!
//! Events hold secrets, so they have no `Debug` outside tests. The few enums that they share with
//! the wire have names that both promise to keep.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::Millis;
use super::view::{Reason, Role};
use crate::game::{Language, Level};

/// All that one command changed. It is stored whole or not at all.
#[derive(Clone, PartialEq)]
#[cfg_attr(test, derive(Debug))]
pub struct Entry {
    /// The version of the room that this entry makes, from 1.
    pub seq: u64,
    pub at: Millis,
    pub events: Vec<Event>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(Debug))]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Created(Charter),
    Joined {
        player: Uuid,
        name: String,
        side: Side,
        key: Key,
    },
    /// A seat was given up or taken away.
    Left {
        player: Uuid,
    },
    /// The host removed a spectator.
    Expelled {
        player: Uuid,
    },
    Configured {
        chat: bool,
        locked: bool,
    },
    Said {
        player: Uuid,
        name: String,
        text: String,
    },
    /// Both seats are taken and there is no secret yet.
    SettingBegan {
        due: Millis,
    },
    /// A seat emptied before the secret was set.
    SettingPaused,
    SecretSet {
        secret: String,
        hint: Option<String>,
        salt: String,
    },
    SecretDiscarded,
    GuessingBegan,
    BoardDealt {
        player: Uuid,
        ranked: bool,
        deadline: Option<Millis>,
    },
    Guessed {
        player: Uuid,
        guess: String,
        candidates: Option<u32>,
        deadline: Option<Millis>,
    },
    BoardEnded {
        player: Uuid,
        reason: Reason,
    },
    Finished {
        winner: Side,
        reason: Reason,
        scorers: Vec<Uuid>,
    },
    RematchAsked {
        player: Uuid,
    },
    RoundOpened {
        swap: bool,
    },
    /// Every deadline moves this much later, to make up for downtime.
    Extended {
        millis: Millis,
    },
}

/// What a room is opened with, and keeps for life.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(Debug))]
pub struct Charter {
    pub game: GameCharter,
    pub turn_seconds: Option<u16>,
    pub guessers: u8,
    pub public: bool,
    /// For a quick match, the language of the queue that it belongs to.
    pub quick: Option<Language>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(Debug))]
#[serde(rename_all = "snake_case")]
pub enum GameCharter {
    Hangman { max_misses: u8, language: Language },
    TorosVacas { max_guesses: Option<u16>, length: u8, digits: String, distinct: bool },
}

/// The role of a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Setter,
    Guesser,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Setter => Self::Guesser,
            Self::Guesser => Self::Setter,
        }
    }
}

impl From<Side> for Role {
    fn from(side: Side) -> Self {
        match side {
            Side::Setter => Self::Setter,
            Side::Guesser => Self::Guesser,
        }
    }
}

/// Who may act for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Key {
    Token(TokenHash),
    Bot(Level),
}

/// The SHA-256 of a token. The token itself is never kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenHash(#[serde(with = "hex")] [u8; 32]);

impl TokenHash {
    pub fn of(token: &str) -> Self {
        Self(Sha256::digest(token).into())
    }
}

/// A record that no run of the server could have written. It never quotes the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("entry {seq} of the room's record {problem}")]
pub struct Damage {
    pub seq: u64,
    pub problem: &'static str,
}
