//! Who may come into a room: its free seats, its lock, and the passes of those who watch.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::format::Setters;
use crate::protocol::ErrorCode::{RoomFull, RoomLocked};
use crate::protocol::{FormerSeat, Person, Phase, Refusal, RoomCode};
use crate::room::{Context, Room, TokenHash, ValidRules};

pub const LOCKED: &str = "the host has locked this room";

/// Someone who asks to watch.
#[derive(Clone)]
pub struct Visit {
    /// The id to give them, unless their pass has one.
    pub id: Uuid,
    pub name: Option<String>,
    pub token: Option<TokenHash>,
    pub pass: Option<String>,
}

/// A seat that has been given up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vacated {
    pub player: Uuid,
    pub token: TokenHash,
    pub lost_match: bool,
}

impl Room {
    pub fn lacks_setter(&self) -> bool {
        self.shape().setters == Setters::One
            && self.round.setter.is_none()
            && self.own_pace.is_none()
    }

    /// The seats that the room's people would fill under `rules`, with one kept for a setter who
    /// has yet to come.
    pub fn seats_needed(&self, rules: &ValidRules) -> usize {
        let is_kept = self.round.setter.is_none() && rules.shape() == self.shape();
        self.seats.len() + usize::from(is_kept && rules.shape().setters == Setters::One)
    }

    pub fn has_free_seat(&self) -> bool {
        let has_space = |rules: &ValidRules| self.seats_needed(rules) < rules.seats();
        // A challenge keeps the boards of those who have left, so it can take only so many.
        let is_spent = self.own_pace.is_some() && self.current_match.table.is_full();
        let is_next_full = self.next.as_ref().is_some_and(|next| self.seats.len() >= next.seats());
        (self.lacks_setter() || has_space(self.rules()) && has_space(self.upcoming()))
            && !is_spent
            && !is_next_full
    }

    /// A challenge that has been ended has nothing for a newcomer, even if it is unlocked.
    pub fn is_locked(&self) -> bool {
        self.locked || self.is_ended()
    }

    pub fn is_ended(&self) -> bool {
        self.own_pace.is_some() && self.round.phase() == Phase::Finished
    }

    /// The room where a token's seat is now, if it was paired elsewhere.
    pub fn forwarding(&self, token: TokenHash) -> Option<RoomCode> {
        self.forwarding.as_deref().filter(|(moved, _)| *moved == token).map(|&(_, to)| to)
    }

    pub fn former_seat(&self, token: TokenHash) -> Option<FormerSeat> {
        let seat = self.vacated.as_deref().filter(|seat| seat.token == token)?;
        if self.forwarding(token).is_some() {
            return None;
        }
        Some(FormerSeat { removed: self.names.is_struck(seat.player), lost_match: seat.lost_match })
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
        let message = format_args!("this room takes {limit} spectators at most");
        RoomFull.unless(context.presence.spectators.len() < limit, message)?;
        // A player's pass lets their projector in, as someone else.
        let player = bearer.filter(|&person| self.seat(person).is_none()).unwrap_or(visit.id);
        let wanted = visit.name.as_deref().filter(|name| self.roster.pupil(name).is_none());
        let wanted = wanted.unwrap_or("Spectator");
        Ok(Person { player, name: self.free_name(player, wanted, context.presence) })
    }
}
