//! A room from outside: its free seat, what strangers are told of it, and who may come in to watch.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::game::{Game, Language};
use crate::protocol::ErrorCode::{RoomFull, RoomLocked};
use crate::protocol::{Format, Listing, Person, Phase, Preview, Refusal, Role, RoomCode};
use crate::room::model::format::Setters;
use crate::room::model::table::MAX_LINES;
use crate::room::record::event::{Key, TokenHash};
use crate::room::{Context, Millis, Newcomer, Room, ValidRules};

pub const LOCKED: &str = "the host has locked this room";

/// What strangers must agree on to be paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MatchQueue {
    pub game: Game,
    pub language: Language,
    pub format: Format,
}

/// What a room tells those who look for a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    /// A free seat in a public room.
    Lobby(Listing),
    /// A quick match that waits for an opponent.
    Waiting { queue: MatchQueue, since: Millis },
    /// A quick match that has just been made, for its players to find again.
    Made { queue: MatchQueue, tokens: Vec<TokenHash> },
}

/// Someone who asks to watch.
#[derive(Clone)]
pub struct Visit {
    /// The id to give them, unless their pass has one.
    pub id: Uuid,
    pub name: Option<String>,
    pub token: Option<TokenHash>,
    pub pass: Option<String>,
}

impl Room {
    pub fn lacks_setter(&self) -> bool {
        self.shape().setters == Setters::One && self.round.setter.is_none() && !self.is_list_open()
    }

    /// The seats that the room's people would fill under `rules`, with one kept for a setter who
    /// has yet to come.
    pub fn seats_needed(&self, rules: ValidRules) -> usize {
        let is_kept = self.round.setter.is_none() && rules.shape() == self.shape();
        self.seats.len() + usize::from(is_kept && rules.shape().setters == Setters::One)
    }

    pub fn has_free_seat(&self) -> bool {
        let has_space = |rules: ValidRules| self.seats_needed(rules) < rules.seats();
        // An open list keeps the boards of those who have left, so it can take only so many.
        let is_spent = self.is_list_open() && self.table.lines.len() >= MAX_LINES;
        let is_next_full = self.next.is_some_and(|next| self.seats.len() >= next.seats());
        (self.lacks_setter() || has_space(self.rules()) && has_space(self.upcoming()))
            && !is_spent
            && !is_next_full
    }

    /// An open list that has been ended has nothing for a newcomer, even if it is unlocked.
    pub fn is_locked(&self) -> bool {
        self.locked || self.is_list_open() && self.round.phase() == Phase::Finished
    }

    /// The room where a token's seat is now, if it was paired elsewhere.
    pub fn forwarding(&self, token: TokenHash) -> Option<RoomCode> {
        self.forwarding.as_deref().filter(|(moved, _)| *moved == token).map(|&(_, to)| to)
    }

    /// What lets someone who has been in the room come back to watch it, locked or not.
    pub fn pass(&self, person: Uuid) -> String {
        format!("{}{}", person.simple(), hex::encode(&self.key.sign(person.as_bytes())[..16]))
    }

    fn bearer(&self, pass: &str) -> Option<Uuid> {
        let person = Uuid::try_parse(pass.get(..uuid::fmt::Simple::LENGTH)?).ok()?;
        // Compared as hashes, so that the time taken tells nothing.
        let is_genuine = TokenHash::of(pass) == TokenHash::of(&self.pass(person));
        (is_genuine && !self.names.is_struck(person)).then_some(person)
    }

    /// Who a visitor is as a spectator, if they may come in.
    pub fn admit_spectator(&self, visit: &Visit, context: Context) -> Result<Person, Refusal> {
        let bearer = visit.pass.as_deref().and_then(|pass| self.bearer(pass));
        let holder = visit.token.and_then(|token| self.holder(token));
        RoomLocked.unless(!self.is_locked() || bearer.or(holder).is_some(), LOCKED)?;
        let limit = context.policy.max_spectators;
        let cause = format_args!("this room takes {limit} spectators at most");
        RoomFull.unless(context.presence.spectators.len() < limit, cause)?;
        // A player's pass lets their projector in, as someone else.
        let player = bearer.filter(|&person| self.seat(person).is_none()).unwrap_or(visit.id);
        let wanted = visit.name.as_deref().unwrap_or("Spectator");
        Ok(Person { player, name: self.free_name(player, wanted, context.presence) })
    }

    pub fn preview(&self, token: Option<TokenHash>, context: Context) -> Preview {
        let holder = token.and_then(|token| self.holder(token));
        Preview {
            room: self.code.to_string(),
            game: self.rules().game.game(),
            rules: self.rules().view(),
            name: self.seated_names().next().filter(|_| !self.is_locked()).map(str::to_owned),
            players: self.seats.len(),
            full: !self.has_free_seat(),
            locked: self.is_locked(),
            state: holder.map(|player| self.view(player, context)),
        }
    }

    /// The queue of a quick match.
    fn queue(&self) -> Option<MatchQueue> {
        let ValidRules { game, format, .. } = self.rules();
        Some(MatchQueue { game: game.game(), language: self.quick?, format })
    }

    /// The player who waits here alone for a quick match, as a newcomer to some other room.
    pub fn seeker(&self) -> Option<(MatchQueue, Newcomer)> {
        let ([seat], Phase::Waiting) = (&self.seats[..], self.round.phase()) else { return None };
        let Key::Token(token) = seat.key else { return None };
        // A name that the server gave would be the wrong number in the other room.
        let name = Some(self.names.of(&seat.person)).filter(|&name| name != "Player 1");
        Some((self.queue()?, Newcomer { player: seat.id(), name: name.map(str::to_owned), token }))
    }

    /// What to tell those who look for a game, while somebody is there to play.
    pub fn offer(&self, context: Context) -> Option<Offer> {
        if !(self.public || self.quick.is_some()) || !context.policy.allows_strangers {
            return None;
        }
        self.people().find(|player| !context.presence.away.contains_key(player))?;
        let phase = self.round.phase();
        if let Some(queue) = self.queue() {
            if phase == Phase::Waiting {
                return Some(Offer::Waiting { queue, since: self.vacant_since });
            }
            let tokens = self.seats.iter().filter_map(|seat| match seat.key {
                Key::Token(token) => Some(token),
                Key::Bot(_) => None,
            });
            let is_new = self.table.first_round == self.round.number
                && self.table.played == 0
                && self.people().count() == 2;
            return is_new.then(|| Offer::Made { queue, tokens: tokens.collect() });
        }
        let has_future = self.round.number < context.policy.max_rounds || phase != Phase::Finished;
        if self.is_locked() || !has_future || !self.has_free_seat() {
            return None;
        }
        let rules = self.upcoming();
        let sets = self.lacks_setter() || rules.shape().setters == Setters::Each;
        Some(Offer::Lobby(Listing {
            room: self.code.to_string(),
            game: rules.game.game(),
            rules: rules.view(),
            name: self.seated_names().next()?.to_owned(),
            players: self.seats.len(),
            role: if sets { Role::Setter } else { Role::Guesser },
        }))
    }
}
