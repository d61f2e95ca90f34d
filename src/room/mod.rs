//! Seats, rounds, scores and deadlines as a state machine.
//!
//! [`Room::decide`] turns a command into an [`Entry`] of events or a refusal, [`Room::apply`] folds
//! an entry in, and [`Room::view`] shows the result to one viewer. Nothing here reads a clock,
//! draws a random number or does I/O.

mod apply;
pub mod archive;
mod charter;
mod code;
mod command;
mod draft;
pub mod event;
mod playing;
pub mod refusal;
mod round;
mod seating;
#[cfg(any(test, fuzzing))]
pub mod simulation;
mod snapshot;
#[cfg(test)]
mod tests;
pub mod view;
mod viewing;

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::game::{self, Language, Level};
pub use code::RoomCode;
pub use command::{Action, Command, Newcomer, Opening, Step, person_name};
pub use event::{Entry, Side};
use event::{Key, TokenHash};
use round::{Round, Stage};
use view::{ChatLine, Person, Phase};
pub use viewing::{BotTask, Offer};

/// A span of milliseconds, or a moment as milliseconds since the Unix epoch.
pub type Millis = u64;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(Debug))]
pub struct Room {
    code: RoomCode,
    seq: u64,
    changed_at: Millis,
    rules: game::Rules,
    turn_seconds: Option<u16>,
    guessers: u8,
    public: bool,
    quick: Option<Language>,
    chat_on: bool,
    locked: bool,
    /// In order of arrival.
    seats: Vec<Seat>,
    /// How many have ever taken a seat.
    arrivals: u32,
    /// When the room opened, or a seat was last given up.
    vacant_since: Millis,
    round: Round,
    recent_chat: Arc<VecDeque<ChatLine>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Seat {
    person: Arc<Person>,
    side: Side,
    key: Key,
    score: u32,
    wants_rematch: bool,
}

/// What the operator allows every room.
#[derive(Clone, Copy, Debug)]
pub struct Policy {
    /// How long a player may be offline before the opponent can claim.
    pub grace: Millis,
    /// How long a setter may take over the secret.
    pub secret_time: Millis,
    pub max_rounds: u32,
    /// Past this many entries a room finishes its round and takes nothing new.
    pub max_changes: u64,
    pub max_spectators: usize,
}

/// Who is connected. This is never stored.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Presence {
    /// The players with no connection, and since when.
    pub away: BTreeMap<Uuid, Millis>,
    pub spectators: Vec<Person>,
}

/// All that a decision or a view depends on besides the room.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub now: Millis,
    pub policy: &'a Policy,
    pub presence: &'a Presence,
}

impl Seat {
    fn id(&self) -> Uuid {
        self.person.player
    }

    fn bot(&self) -> Option<Level> {
        match self.key {
            Key::Bot(level) => Some(level),
            Key::Token(_) => None,
        }
    }
}

impl Room {
    pub fn code(&self) -> RoomCode {
        self.code
    }

    pub fn seq(&self) -> u64 {
        self.seq
    }

    pub fn changed_at(&self) -> Millis {
        self.changed_at
    }

    pub fn rules(&self) -> game::Rules {
        self.rules
    }

    pub fn is_party(&self) -> bool {
        self.guessers > 1
    }

    /// The round and its phase: when these change, everyone should hear at once.
    pub fn milestone(&self) -> (u32, Phase) {
        (self.round.number, self.round.phase())
    }

    pub fn recent_chat(&self) -> impl Iterator<Item = &ChatLine> {
        self.recent_chat.iter()
    }

    /// The player whose seat a token opens.
    pub fn holder(&self, token: TokenHash) -> Option<Uuid> {
        self.seats.iter().find(|seat| seat.key == Key::Token(token)).map(Seat::id)
    }

    /// The seated players who are not bots, in order of arrival.
    pub fn people(&self) -> impl Iterator<Item = Uuid> {
        self.seats.iter().filter(|seat| seat.bot().is_none()).map(Seat::id)
    }

    /// When [`Command::Tick`] next has something to do.
    pub fn next_deadline(&self) -> Option<Millis> {
        self.turn_seconds?;
        match self.round.stage {
            Stage::Setting { due } => Some(due),
            _ => self.round.plays.iter().filter_map(|play| play.deadline).min(),
        }
    }

    /// Whether time is running against someone, so that downtime must be made up for.
    pub fn is_timed(&self) -> bool {
        self.round.phase() == Phase::Setting || self.next_deadline().is_some()
    }

    fn seat(&self, player: Uuid) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.id() == player)
    }

    fn seats_of(&self, side: Side) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(move |seat| seat.side == side)
    }

    fn free_side(&self) -> Option<Side> {
        [(Side::Setter, 1), (Side::Guesser, self.guessers)]
            .into_iter()
            .find(|&(side, places)| self.seats_of(side).count() < places.into())
            .map(|(side, _)| side)
    }

    /// The creator, and after them whoever has been seated longest. Strangers get no host.
    fn host(&self) -> Option<Uuid> {
        self.people().next().filter(|_| self.quick.is_none())
    }
}
