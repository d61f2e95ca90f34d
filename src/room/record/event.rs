//! The record of a room. This is a storage format: add to it, and never change what is here.
//!
//! A new meaning is a new event, never a new field: an older node refuses an event that it does not
//! know, but would pass over a field in silence.
//!
//! Events hold secrets, so they have no `Debug` outside tests. The few enums that they share with
//! the wire have names that both promise to keep.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::stored_rules::{AddedRule, StoredRulesV1, StoredRulesV2};
use crate::game::Level;
use crate::protocol::{Reason, Role, RoomCode};
use crate::room::Millis;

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
    Created(StoredRulesV1),
    /// `side` says whether the newcomer becomes the room's one setter.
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
    /// The host removed someone with no seat: a spectator, or a player who had left.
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
    /// The round's one secret, from its setter or else from the server.
    SecretSet(Sealed),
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

    // From here on, format 2.
    /// The round, which has not begun, takes these rules and loses its secrets.
    RulesSet(StoredRulesV2),
    /// The rules for the next round, or none for the same again. Whoever had asked for it must ask
    /// anew.
    RulesProposed(Option<StoredRulesV2>),
    /// A new match starts from zero, with no list.
    MatchBegan,
    /// A seated player becomes the setter.
    Appointed {
        player: Uuid,
    },
    /// One player's secret, where each sets one.
    SecretHidden {
        player: Uuid,
        sealed: Sealed,
    },
    SecretWithdrawn {
        player: Uuid,
    },
    ListSet {
        from: usize,
        secrets: Vec<Sealed>,
    },
    /// Each entry of the list becomes a round of its own.
    ListOpened,
    /// A guesser goes on to the next of those rounds.
    MovedOn {
        player: Uuid,
    },
    /// A point that does not wait for the round to finish.
    Scored {
        player: Uuid,
    },
    Renamed {
        player: Uuid,
        name: String,
    },
    /// Someone whom the host removed is no longer shown anywhere.
    Struck {
        player: Uuid,
    },
    /// The seat that this token opened is now in another room.
    Forwarded {
        token: TokenHash,
        to: RoomCode,
    },

    // From here on, format 3.
    /// One more of the rules that have just been set or proposed.
    RuleAdded(AddedRule),
    /// A match of two ends after the last finished round, whatever its length. Nobody has asked
    /// for another.
    MatchCutShort {
        cause: EarlyEnd,
        winner: Option<Uuid>,
    },
    /// The player who has just joined is shown nothing from before.
    PastHidden {
        player: Uuid,
    },
    /// The secret that a player will set when the next round opens.
    NextSecretHidden {
        player: Uuid,
        sealed: Sealed,
    },
    Titled {
        title: Option<String>,
    },
    RosterSet {
        names: Vec<String>,
    },
    /// A name on the roster is this player's from now on.
    NameTaken {
        player: Uuid,
        name: String,
    },
    /// A player's token stops working.
    Released {
        player: Uuid,
    },
    /// A released player goes on with another token, and sits down again if they had left.
    Returned {
        player: Uuid,
        token: TokenHash,
    },
    /// The host gave the name that a player now has, so they cannot change it.
    NameFixed {
        player: Uuid,
    },
    /// A board that was never touched is as if it had not been dealt.
    BoardWithdrawn {
        player: Uuid,
    },
}

/// Why a match is not played to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EarlyEnd {
    Left,
    Claimed,
    RulesChanged,
}

/// A secret in its normal form, and all that is fixed with it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(Debug))]
pub struct Sealed {
    pub secret: String,
    pub hint: Option<String>,
    pub salt: String,
}

/// The role of someone with a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Setter,
    Guesser,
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TokenHash(#[serde(with = "hex")] [u8; 32]);

impl TokenHash {
    pub fn of(token: &str) -> Self {
        Self(Sha256::digest(token).into())
    }

    /// A mark on `message` that only someone who knows this hash can make.
    pub fn sign(self, message: &[u8]) -> [u8; 32] {
        Sha256::new_with_prefix(self.0).chain_update(message).finalize().into()
    }
}

/// A record that no run of the server could have written. It never quotes the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("entry {seq} of the room's record {problem}")]
pub struct Damage {
    pub seq: u64,
    pub problem: &'static str,
}
