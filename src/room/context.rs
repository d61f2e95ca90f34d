//! What a room is told from outside: the time, the operator's limits, who is connected, and chance.

use std::collections::{BTreeMap, BTreeSet};

use uuid::Uuid;

use super::{TypedSecret, ValidRules};
use crate::protocol::Person;

/// A span of milliseconds, or a moment as milliseconds since the Unix epoch.
pub type Millis = u64;

/// All that a decision or a view depends on besides the room.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// For durations. It never runs back, and may be ahead of the calendar.
    pub now: Millis,
    /// For the calendar. It may jump either way.
    pub date: Millis,
    pub policy: &'a Policy,
    pub presence: &'a Presence,
    pub secret_source: &'a dyn SecretSource,
}

/// What the operator allows every room.
#[derive(Clone, Copy, Debug)]
pub struct Policy {
    /// How long a player may be offline, or not ask for the next round, before the opponent can claim.
    pub grace: Millis,
    /// How long a setter may take over the secret, and a stranger over a guess.
    pub secret_time: Millis,
    pub max_rounds: u32,
    /// Past this many entries a room finishes its round, or its match of two, and takes nothing new.
    pub max_changes: u64,
    pub max_spectators: usize,
    pub allows_chat: bool,
    /// Whether strangers may find a room, in the lobby or by a quick match.
    pub allows_strangers: bool,
}

/// Who is connected. This is never stored.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Presence {
    /// The players with no connection, and since when.
    pub away: BTreeMap<Uuid, Millis>,
    pub spectators: Vec<Person>,
    /// When the last outage ended, if one has interrupted a wait.
    pub serving_since: Millis,
}

/// Where the secrets come from that the server sets.
pub trait SecretSource: Sync {
    /// A secret and its salt: the day's if the rules name one, or else any that is none of `used`.
    fn draw_secret(
        &self,
        rules: &ValidRules,
        used: &BTreeSet<String>,
    ) -> Option<(TypedSecret, u128)>;
}
