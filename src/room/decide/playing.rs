//! The decisions that carry a round from its first guess to its result.

use uuid::Uuid;

use super::{Decided, Draft};
use crate::game::Progress;
use crate::protocol::ErrorCode::*;
use crate::protocol::{Phase, Reason, Stake};
use crate::room::model::format::{Lead, Pace};
use crate::room::model::judging::RoundEnd;
use crate::room::model::round::{Ending, Play};
use crate::room::record::event::{EarlyEnd, Event};
use crate::room::{Millis, Seat};

impl Draft<'_> {
    pub fn deal_to_all(&mut self) -> Decided {
        let seated = self.room.seats.iter().map(Seat::id);
        let guessers: Vec<Uuid> = seated.filter(|&id| Some(id) != self.room.round.setter).collect();
        guessers.into_iter().try_for_each(|player| self.deal(player, true))
    }

    pub fn deal(&mut self, player: Uuid, ranked: bool) -> Decided {
        self.emit(Event::BoardDealt { player, ranked, deadline: self.turn_deadline() })
    }

    pub fn guess(&mut self, player: Uuid, typed: &str) -> Decided {
        let Some(play) = self.room.viewer(player).play else { return Ok(()) };
        let checked = play.board.check(typed).map_err(|invalid| {
            let refusal = InvalidGuess.because(format_args!("that is no guess: {invalid}"));
            refusal.caused_by(invalid.cause())
        })?;
        let checked =
            checked.ok_or_else(|| AlreadyGuessed.because("you have already tried that"))?;
        let (guess, candidates) = (checked.guess, checked.candidates);
        self.emit(Event::Guessed { player, guess, candidates, deadline: self.turn_deadline() })?;
        match self.room.viewer(player).play.map(|play| play.board.progress()) {
            Some(Progress::Solved) => self.end_board(player, Reason::Solved),
            Some(Progress::Exhausted) => self.end_board(player, Reason::Exhausted),
            _ => Ok(()),
        }
    }

    pub fn resign(&mut self, player: Uuid) -> Decided {
        match self.room.viewer(player).play {
            Some(_) => self.end_board(player, Reason::Resigned),
            None => self.forfeit(player, Reason::Resigned),
        }
    }

    pub fn claim(&mut self, player: Uuid) -> Decided {
        let Some(claim) = self.room.viewer(player).claim(self.context) else { return Ok(()) };
        match (claim.stake, claim.against) {
            (Stake::Match, _) => {
                self.emit(Event::MatchCutShort { cause: EarlyEnd::Claimed, winner: Some(player) })
            }
            (Stake::Seat, Some(absent)) => self.unseat(absent, EarlyEnd::Claimed),
            (_, Some(loser)) => self.forfeit(loser, Reason::Abandoned),
            (_, None) => self.finish(RoundEnd::Stopped(Reason::Abandoned)),
        }
    }

    pub fn tick(&mut self) -> Decided {
        let now = self.context.now;
        if self.room.is_ready_to_begin(self.context.presence) {
            return self.advance();
        }
        if self.room.ends_without_absent_at(self.context).is_some_and(|at| at <= now) {
            let absent: Vec<Uuid> = self.room.open_plays().map(Play::player).collect();
            return absent.into_iter().try_for_each(|player| self.end_board(player, Reason::Ended));
        }
        if self.room.next_deadline().is_none_or(|deadline| now < deadline) {
            return Ok(());
        }
        if self.room.round.phase() == Phase::Setting {
            let seated = self.room.seats.iter().map(Seat::id);
            let late: Vec<Uuid> = seated.filter(|&id| self.room.viewer(id).owes_secret()).collect();
            return match late[..] {
                [loser] => self.forfeit(loser, Reason::Timeout),
                _ => self.finish(RoundEnd::Stopped(Reason::Timeout)),
            };
        }
        let late = self.room.open_plays().filter(|play| play.deadline.is_some_and(|at| at <= now));
        // In a lesson, the clock of someone who was never there does not count against them.
        let is_lesson = self.room.round.standing_setter().is_some() && self.room.own_pace.is_none();
        let reason = |play: &Play| {
            let is_absent =
                play.is_untouched() && self.context.presence.away.contains_key(&play.player());
            if is_lesson && is_absent { Reason::Ended } else { Reason::Timeout }
        };
        let late: Vec<_> = late.map(|play| (play.player(), reason(play))).collect();
        late.into_iter().try_for_each(|(player, reason)| self.end_board(player, reason))
    }

    /// Takes a player out of a round in play. It ends with them if they were its setter or one of
    /// two, and goes on otherwise.
    pub fn forfeit(&mut self, loser: Uuid, reason: Reason) -> Decided {
        let (shape, play) = (self.room.shape(), self.room.viewer(loser).play);
        let is_playing = play.is_some_and(Play::is_open);
        if shape.pace == Pace::Own || shape.lead == Lead::Leader && play.is_some() {
            return if is_playing { self.end_board(loser, reason) } else { Ok(()) };
        }
        if is_playing {
            self.emit(Event::BoardEnded { player: loser, reason })?;
        }
        let opponent = self.room.opponent(loser).map(Seat::id);
        self.finish(RoundEnd::Forfeited { loser, opponent, reason })
    }

    fn end_board(&mut self, player: Uuid, reason: Reason) -> Decided {
        self.emit(Event::BoardEnded { player, reason })?;
        match self.room.shape().pace {
            Pace::Own if reason == Reason::Solved => self.emit(Event::Scored { player }),
            Pace::Together if !self.room.round.plays().any(Play::is_open) => {
                self.finish(RoundEnd::PlayedOut)
            }
            _ => Ok(()),
        }
    }

    pub fn finish(&mut self, round_end: RoundEnd) -> Decided {
        let round = &self.room.round;
        let plays: Vec<&Play> = round.plays().collect();
        let Ending { winner, reason, scorers } = round.judge(&plays, round_end);
        self.emit(Event::Finished { winner, reason, scorers })
    }

    pub fn turn_deadline(&self) -> Option<Millis> {
        let seconds = self.room.rules().turn_seconds?;
        Some(self.context.now + Millis::from(seconds) * 1000)
    }
}
