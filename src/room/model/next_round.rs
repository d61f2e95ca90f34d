//! What follows a finished round in a room of two: who will set, and what a round that is ready
//! still waits for.

use uuid::Uuid;

use super::format::{Lead, Setters};
use super::round::Stage;
use super::viewer::Viewer;
use crate::protocol::Phase;
use crate::room::{Presence, Room, Seat, ValidRules};

impl Room {
    /// Whether both this round and the next are between two.
    pub fn stays_for_two(&self) -> bool {
        [self.shape().lead, self.upcoming().shape().lead] == [Lead::Consent; 2]
    }

    /// Whether two are in the middle of a match, so that one of them can lose it by going.
    pub fn is_match_at_stake(&self) -> bool {
        self.is_full_room_of_two() && self.current_match.is_under_way()
    }

    /// Whether the match would go on by the rules of the next round.
    pub fn match_survives(&self) -> bool {
        self.next.as_ref().is_none_or(|next| self.current_match.survives(self.rules(), next))
    }

    /// The host, if a change to `rules` makes a place for one setter where there was none like it.
    pub fn appointed_by(&self, rules: &ValidRules) -> Option<Uuid> {
        let shape = rules.shape();
        self.people().next().filter(|_| shape != self.shape() && shape.setters == Setters::One)
    }

    /// The absent players whom the first round of a match would put on its clock.
    pub fn awaited_back(&self, presence: &Presence) -> impl Iterator<Item = Uuid> {
        let is_held = self.rules().turn_seconds.is_some() && self.current_match.played() == 0;
        let is_done = |player| self.round.setter == Some(player) && !self.round.puzzles.is_empty();
        self.people().filter(move |&id| is_held && presence.away.contains_key(&id) && !is_done(id))
    }

    /// Whether a round that waited for someone's return has nobody left to wait for.
    pub fn is_ready_to_begin(&self, presence: &Presence) -> bool {
        self.round.stage == Stage::Waiting
            && self.is_full_room_of_two()
            && self.awaited_back(presence).next().is_none()
    }

    pub fn is_full_room_of_two(&self) -> bool {
        self.seats.len() == 2 && self.shape().lead == Lead::Consent
    }
}

impl Viewer<'_> {
    pub fn sets_next(&self) -> bool {
        let (room, next) = (self.room, self.room.upcoming());
        if self.seat.is_none() || self.phase != Phase::Finished || !room.stays_for_two() {
            return false;
        }
        // Two swap roles, and one who is alone keeps theirs.
        let swapped = |setter| room.opponent(setter).map_or(setter, Seat::id);
        match next.shape().setters {
            Setters::One => {
                room.appointed_by(next).or(room.round.setter.map(swapped)) == Some(self.player)
            }
            Setters::Each => true,
            Setters::Server => false,
        }
    }
}
