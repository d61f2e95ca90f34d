//! Seats, rounds, matches and deadlines as a state machine.
//!
//! Nothing here reads a clock, draws a random number or does I/O: a [`Context`] brings in all of
//! that. So the same code serves play, recovery and tests.
//!
//! # How to read it
//!
//! A move passes through three methods of [`Room`], and each has a folder.
//!
//! 1. [`Room::decide`], in [`decide`], turns a [`Command`] into an [`Entry`] of events, or refuses
//!    it. The caller stores the entry before anyone hears of it.
//! 2. [`Room::apply`], in [`record`], folds an entry into the room. Only events change a room, so
//!    its record is enough to make it again.
//! 3. [`Room::view`], in [`show`], tells one person what they may know, and what it means for them.
//!
//! All three stand on [`model`], which is the place to start:
//!
//! - [`model::format`] says in one table how the formats differ.
//! - A [`Round`] has its rules, its secrets, and the boards on them.
//! - A [`Match`] counts rounds. It has a length, a list, a table and an end.
//! - In a challenge, [`OwnPace`] holds a round for each secret, and how far each guesser has got.
//! - [`model::claims`] says when a player need wait no longer, and [`model::strangers`] how much of
//!   the past a newcomer may see.
//! - A [`Roster`] gives a class one seat for each name.
//! - [`model::viewer`] puts those together for one person, and [`model::permissions`] says what
//!   that person may ask for.
//!
//! This file has the room's fields, and the short questions that every folder asks of them.

mod context;
mod decide;
#[cfg(fuzzing)]
pub mod fuzzing;
mod model;
mod record;
mod show;
#[cfg(any(test, fuzzing))]
pub mod simulation;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub use self::context::{Context, Millis, Policy, Presence, SecretSource};
pub use self::decide::Change;
pub use self::decide::command::{
    Action, Command, Newcomer, Opening, Step, TypedSecret, person_name,
};
use self::model::admission::Vacated;
pub use self::model::admission::Visit;
use self::model::chat::Chat;
pub use self::model::daily::open_days;
use self::model::format::{Setters, Shape};
use self::model::matches::Match;
use self::model::names::Names;
use self::model::own_pace::OwnPace;
use self::model::roster::Roster;
pub use self::model::round::commitment;
use self::model::round::{Play, Round, Stage};
pub use self::model::rules::{GUESSES, MISSES, ValidRules};
use self::model::strangers::Moment;
pub use self::record::event::{Damage, Entry, Event, Side, TokenHash};
use self::record::event::{Key, Sealed};
pub use self::record::history_page::HistoryPage;
pub use self::show::bot_task::BotTask;
pub use self::show::history::History;
pub use self::show::lobby::{MatchQueue, Offer};
use crate::game::{Language, Level};
use crate::protocol::{Person, Phase, RoomCode};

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
    /// When the room or its round opened, or a seat was given up, whichever came last.
    vacant_since: Millis,
    /// When a seat was last taken or given up.
    seats_changed: Moment,
    /// The last seat to be given up, to tell its player what happened if they come back.
    vacated: Option<Arc<Vacated>>,
    /// Where the last player to be paired elsewhere has gone.
    forwarding: Option<Arc<(TokenHash, RoomCode)>>,
    round: Round,
    /// A challenge that has started. It has all the boards, and `round` lasts until it is ended.
    own_pace: Option<OwnPace>,
    /// The rules of the next round, if they are not this one's.
    next: Option<ValidRules>,
    current_match: Arc<Match>,
    /// The page of history that has the last finished round.
    recent: Arc<HistoryPage>,
    /// The words that the server and its bots have set.
    drawn: Arc<BTreeSet<String>>,
    names: Arc<Names>,
    roster: Arc<Roster>,
    title: Option<Arc<str>>,
    /// The first round that the host may have a report on: one who takes over gets none of before.
    hosted_from: u32,
    chat: Arc<Chat>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(Debug))]
pub struct Seat {
    person: Arc<Person>,
    key: Key,
    /// The version of the room in which it was taken.
    since: u64,
    visible_from: Moment,
    wants_rematch: bool,
    /// When it first asked for the next round, which the host cannot take back.
    waiting_since: Option<Millis>,
    /// Sent with `rematch`, for the next round.
    next_secret: Option<Arc<Sealed>>,
    /// Against whoever has the other seat, and before the current match.
    matches_won: u32,
}

impl Seat {
    fn withdraw_rematch(&mut self) {
        (self.wants_rematch, self.next_secret) = (false, None);
    }

    fn id(&self) -> Uuid {
        self.person.player
    }

    fn bot(&self) -> Option<Level> {
        match self.key {
            Key::Bot(level) => Some(level),
            Key::Token(_) => None,
        }
    }

    fn token(&self) -> Option<TokenHash> {
        match self.key {
            Key::Token(token) => Some(token),
            Key::Bot(_) => None,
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

    pub fn rules(&self) -> &ValidRules {
        &self.round.rules
    }

    /// The rules of the next round to begin.
    pub fn upcoming(&self) -> &ValidRules {
        self.next.as_ref().unwrap_or(self.rules())
    }

    /// The round and its phase: when these change, everyone should hear at once.
    pub fn milestone(&self) -> (u32, Phase) {
        (self.round.number, self.round.phase())
    }

    /// The player whose seat a token opens.
    pub fn holder(&self, token: TokenHash) -> Option<Uuid> {
        self.seats
            .iter()
            .find(|seat| seat.token() == Some(token))
            .map(Seat::id)
            .filter(|&player| !self.roster.is_released(player))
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
        self.rules().turn_seconds?;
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
        self.rules().shape()
    }

    fn seat(&self, player: Uuid) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.id() == player)
    }

    /// Whoever has the other seat, in a room of two.
    fn opponent(&self, player: Uuid) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.id() != player)
    }

    /// The round that someone is in.
    fn round_of(&self, player: Uuid) -> &Round {
        self.own_pace.as_ref().and_then(|own| own.round_of(player)).unwrap_or(&self.round)
    }

    /// The rounds that have not passed into history: the room's one, or all of a challenge's.
    fn current_rounds(&self) -> impl Iterator<Item = &Round> {
        let together = self.own_pace.is_none().then_some(&self.round);
        together.into_iter().chain(self.own_pace.iter().flat_map(OwnPace::rounds))
    }

    fn open_plays(&self) -> impl Iterator<Item = &Play> {
        let plays = self.seats.iter().filter_map(|seat| self.round_of(seat.id()).play(seat.id()));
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

    /// The creator, and after them whoever has been seated longest. Strangers get no host. Only its
    /// setter may know the whole list of a challenge, so once it has started nobody takes their place.
    fn host(&self) -> Option<Uuid> {
        match self.own_pace {
            Some(_) => self.round.setter,
            None => self.people().next().filter(|_| self.quick.is_none()),
        }
    }

    /// Whoever starts a group's rounds.
    fn leader(&self) -> Option<Uuid> {
        self.round.setter.or(self.host())
    }
}
