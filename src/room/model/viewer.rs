//! A room from where one person stands: their seat, their round, and how far it has come for them.

use uuid::Uuid;

use super::format::Boards;
use super::own_pace::PlaceInList;
use super::round::{Play, Round};
use crate::protocol::{Phase, Role};
use crate::room::{Room, Seat};

#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    pub room: &'a Room,
    pub player: Uuid,
    pub seat: Option<&'a Seat>,
    pub role: Role,
    pub round: &'a Round,
    pub play: Option<&'a Play>,
    pub phase: Phase,
    /// For a guesser who goes at their own pace.
    position: Option<PlaceInList>,
}

impl Room {
    /// Anyone without a seat is a spectator.
    pub(in crate::room) fn viewer(&self, player: Uuid) -> Viewer<'_> {
        let (seat, round) = (self.seat(player), self.round_of(player));
        let role = seat.map_or(Role::Spectator, |_| self.side_of(player).into());
        let play = seat.and_then(|_| round.play(player));
        let position = play.and(self.own_pace.as_ref()).map(|own| own.position(player));
        let phase = match position.and(play) {
            Some(play) if !play.is_open() => Phase::Finished,
            _ => self.round.phase(),
        };
        Viewer { room: self, player, seat, role, round, play, phase, position }
    }
}

impl<'a> Viewer<'a> {
    /// The rounds of this match that are over for this person.
    pub fn rounds_played(&self) -> u32 {
        let own =
            |position: PlaceInList| position.rounds + u32::from(self.phase == Phase::Finished);
        self.position.map_or(self.room.current_match.played(), own)
    }

    /// At their own pace, someone can be through a match that goes on for the others.
    pub fn is_match_over(&self) -> bool {
        let current = &self.room.current_match;
        current.is_over()
            || self.position.is_some() && current.length() == Some(self.rounds_played())
    }

    /// The board that this person looks at: their own, or else an open one.
    pub fn shown_play(&self) -> Option<&'a Play> {
        let is_open = self.room.shape().boards == Boards::Open;
        self.play.or(self.round.plays().next().filter(|_| is_open))
    }

    pub fn turn(&self) -> u64 {
        let guesses = self.shown_play().map_or(0, |play| play.board.guess_count() as u64);
        self.round.first_turn + self.position.map_or(0, |position| position.turns) + guesses
    }

    pub fn owes_secret(&self) -> bool {
        self.role == Role::Setter && self.round.puzzle_by(self.player).is_none()
    }
}
