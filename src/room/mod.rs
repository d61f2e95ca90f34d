//! Seats, rounds, matches and deadlines as a state machine.
//!
//! [`Room::decide`] turns a command into an [`Entry`] of events or a refusal, [`Room::apply`] folds
//! an entry in, and [`Room::view`] shows the result to one viewer. Nothing here reads a clock,
//! draws a random number or does I/O. Start with [`format`], which says how the formats differ.

mod decide;
mod model;
mod record;
mod show;
#[cfg(any(test, fuzzing))]
pub mod simulation;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub use self::decide::command::{
    Action, Command, Newcomer, Opening, Step, TypedSecret, person_name,
};
use self::model::format::{Pace, Setters, Shape};
pub use self::model::round::commitment;
use self::model::round::{Play, Round, Stage};
pub use self::model::rules::ValidRules;
use self::model::{chat, names, table};
use self::record::event::Key;
pub use self::record::event::{Damage, Entry, Event, Side, TokenHash};
pub use self::record::history_page::HistoryPage;
pub use self::show::history::History;
pub use self::show::lobby::{MatchQueue, Offer, Visit};
pub use self::show::state::BotTask;
use crate::game::{self, Language, Level};
use crate::protocol::{Person, Phase, RoomCode};

/// A span of milliseconds, or a moment as milliseconds since the Unix epoch.
pub type Millis = u64;

/// A decision copies the room, so the parts that a guess does not change are shared.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(Debug))]
pub struct Room {
    code: RoomCode,
    seq: u64,
    changed_at: Millis,
    /// The hash of the creator's token, which no frame shows. It signs the room's passes.
    key: TokenHash,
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
    /// Where the last player to be paired elsewhere has gone.
    forwarding: Option<Arc<(TokenHash, RoomCode)>>,
    round: Round,
    /// The rounds after `round` that are open too, where each guesser has their own pace.
    later: Vec<Arc<Round>>,
    /// The guesses and steps made in those, which their list bounds and the policy does not count.
    solo_moves: u64,
    /// The rules of the next round, if they are not this one's.
    next: Option<ValidRules>,
    table: Arc<table::Table>,
    /// The finished rounds of the current volume.
    recent: Arc<HistoryPage>,
    /// The words that the server has set.
    drawn: Arc<BTreeSet<String>>,
    names: Arc<names::Names>,
    chat: Arc<chat::Chat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    person: Arc<Person>,
    key: Key,
    /// The version of the room in which it was taken.
    since: u64,
    wants_rematch: bool,
    /// How many rounds the player is ahead of the room's, and the turns that those took.
    ahead: u8,
    turns_ahead: u32,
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
}

/// Where the secrets come from that the server sets.
pub trait SecretSource: Sync {
    /// A secret that is none of `used`, with its salt, unless there is no such secret left.
    fn draw_secret(
        &self,
        rules: game::GameRules,
        used: &BTreeSet<String>,
    ) -> Option<(TypedSecret, u128)>;
}

/// All that a decision or a view depends on besides the room.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub now: Millis,
    pub policy: &'a Policy,
    pub presence: &'a Presence,
    pub secret_source: &'a dyn SecretSource,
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

    pub fn rules(&self) -> ValidRules {
        self.round.rules
    }

    /// The rules of the next round to begin.
    pub fn upcoming(&self) -> ValidRules {
        self.next.unwrap_or(self.round.rules)
    }

    /// The round and its phase: when these change, everyone should hear at once.
    pub fn milestone(&self) -> (u32, Phase) {
        (self.round.number, self.round.phase())
    }

    /// The player whose seat a token opens.
    pub fn holder(&self, token: TokenHash) -> Option<Uuid> {
        self.seats.iter().find(|seat| seat.key == Key::Token(token)).map(Seat::id)
    }

    /// The seated players who are not bots, in order of arrival.
    pub fn people(&self) -> impl Iterator<Item = Uuid> {
        self.seats.iter().filter(|seat| seat.bot().is_none()).map(Seat::id)
    }

    /// The names of all who have a seat.
    pub fn seated_names(&self) -> impl Iterator<Item = &str> {
        self.seats.iter().map(|seat| self.names.of(&seat.person))
    }

    /// When [`Command::Tick`] next has something to do.
    pub fn next_deadline(&self) -> Option<Millis> {
        self.round.rules.turn_seconds?;
        match self.round.stage {
            Stage::Setting { due } => Some(due),
            _ => self.open_plays().filter_map(|play| play.deadline).min(),
        }
    }

    /// Whether time is running against someone, so that downtime must be made up for.
    pub fn is_timed(&self) -> bool {
        self.round.phase() == Phase::Setting || self.next_deadline().is_some()
    }

    fn shape(&self) -> Shape {
        self.round.rules.shape()
    }

    fn seat(&self, player: Uuid) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.id() == player)
    }

    /// Whoever has the other seat, in a room of two.
    fn opponent(&self, player: Uuid) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.id() != player)
    }

    /// The open round that is this many after the room's own.
    fn round_ahead(&self, ahead: usize) -> Option<&Round> {
        match ahead.checked_sub(1) {
            None => Some(&self.round),
            Some(index) => self.later.get(index).map(Arc::as_ref),
        }
    }

    fn round_of(&self, seat: &Seat) -> &Round {
        self.round_ahead(seat.ahead.into()).unwrap_or(&self.round)
    }

    fn open_plays(&self) -> impl Iterator<Item = &Play> {
        let plays = self.seats.iter().filter_map(|seat| self.round_of(seat).play(seat.id()));
        plays.filter(|play| play.is_open())
    }

    fn side_of(&self, player: Uuid) -> Side {
        let sets = match self.shape().setters {
            Setters::One => self.round.setter == Some(player),
            Setters::Each => self.round.plays.is_empty(),
            Setters::Server => false,
        };
        if sets { Side::Setter } else { Side::Guesser }
    }

    /// Whether guessers are on their own ways through a list. Only its setter may know the whole of
    /// it, so from then on nobody takes that setter's place.
    fn is_list_open(&self) -> bool {
        self.shape().pace == Pace::Own && self.round.has_begun()
    }

    /// The creator, and after them whoever has been seated longest. Strangers get no host.
    fn host(&self) -> Option<Uuid> {
        if self.is_list_open() {
            return self.round.setter;
        }
        self.people().next().filter(|_| self.quick.is_none())
    }
}
