//! The decisions that carry a round from its secret to its result, and on to the next.

use uuid::Uuid;

use super::command::line;
use super::draft::{Decided, Draft};
use super::event::Event;
use super::refusal::ErrorCode::*;
use super::round::Stage;
use super::view::{Phase, Reason};
use super::{Millis, Seat, Side};
use crate::game::Progress;
use crate::game::text::MAX_HINT;

impl Draft<'_> {
    pub fn set_secret(
        &mut self,
        player: Uuid,
        typed: &str,
        hint: Option<&str>,
        salt: u128,
        round: Option<u32>,
    ) -> Decided {
        self.require_side(player, Side::Setter)?;
        self.require_moment(round, &[Phase::Waiting, Phase::Setting])?;
        WrongPhase.unless(self.room.round.secret.is_none(), "the secret is already set")?;
        let (secret, _) = self.room.rules.set(typed).map_err(|invalid| {
            InvalidSecret.because(format_args!("that cannot be the secret: {invalid}"))
        })?;
        let hint = line("hint", hint, MAX_HINT)?;
        self.emit(Event::SecretSet { secret, hint, salt: format!("{salt:032x}") })?;
        self.advance()
    }

    pub fn guess(&mut self, player: Uuid, typed: &str, turn: Option<u64>) -> Decided {
        self.require_side(player, Side::Guesser)?;
        let play = self.room.round.play(player);
        let current = self.room.round.turn(play);
        let is_current = turn.is_none_or(|turn| turn == current);
        StaleTurn.unless(is_current, format_args!("this is turn {current}"))?;
        self.require_moment(None, &[Phase::Guessing])?;
        let play = play.filter(|play| play.is_open());
        let board = &play.ok_or_else(|| WrongPhase.because("your board has ended"))?.board;
        let checked = board
            .check(typed)
            .map_err(|invalid| InvalidGuess.because(format_args!("that is no guess: {invalid}")))?
            .ok_or_else(|| AlreadyGuessed.because("you have already tried that"))?;
        let (guess, candidates) = (checked.guess, checked.candidates);
        self.emit(Event::Guessed { player, guess, candidates, deadline: self.turn_deadline() })?;
        match self.room.round.play(player).map(|play| play.board.progress()) {
            Some(Progress::Solved) => self.end_board(player, Reason::Solved),
            Some(Progress::Exhausted) => self.end_board(player, Reason::Exhausted),
            _ => Ok(()),
        }
    }

    pub fn start(&mut self, player: Uuid, round: Option<u32>) -> Decided {
        self.require_side(player, Side::Setter)?;
        self.require_moment(round, &[Phase::Waiting])?;
        WrongPhase.unless(self.room.round.secret.is_some(), "set the secret first")?;
        WrongPhase.unless(self.room.seats.len() > 1, "no guesser has come yet")?;
        self.begin_guessing()
    }

    pub fn end(&mut self, player: Uuid, round: Option<u32>) -> Decided {
        self.require_side(player, Side::Setter)?;
        WrongRole.unless(self.room.is_party(), "only a party's setter can end a round")?;
        self.require_moment(round, &[Phase::Guessing])?;
        self.forfeit(player, Reason::Ended)
    }

    pub fn resign(&mut self, player: Uuid, round: Option<u32>) -> Decided {
        self.require_seat(player)?;
        self.require_moment(round, &[Phase::Setting, Phase::Guessing])?;
        let is_open = self.room.round.play(player).is_none_or(|play| play.is_open());
        WrongPhase.unless(is_open, "your board has ended")?;
        self.forfeit(player, Reason::Resigned)
    }

    pub fn rematch(&mut self, player: Uuid, round: Option<u32>) -> Decided {
        if self.room.is_party() {
            self.require_side(player, Side::Setter)?;
        }
        self.require_seat(player)?;
        self.require_moment(round, &[Phase::Finished])?;
        self.require_another_round()?;
        if self.room.is_party() {
            return self.emit(Event::RoundOpened { swap: false });
        }
        if self.room.seat(player).is_some_and(|seat| !seat.wants_rematch) {
            self.emit(Event::RematchAsked { player })?;
        }
        self.advance()
    }

    pub fn tick(&mut self) -> Decided {
        let now = self.context.now;
        if self.room.next_deadline().is_none_or(|deadline| now < deadline) {
            return Ok(());
        }
        if self.room.round.phase() == Phase::Setting {
            return self.finish_duel(Side::Guesser, Reason::Timeout);
        }
        let late =
            self.room.round.plays.iter().filter(|play| play.deadline.is_some_and(|d| d <= now));
        let late: Vec<Uuid> = late.map(|play| play.person.player).collect();
        late.into_iter().try_for_each(|player| self.end_board(player, Reason::Timeout))
    }

    /// Moves a two-player round on as far as its seats and its secret allow.
    pub fn advance(&mut self) -> Decided {
        if self.room.is_party() {
            return Ok(());
        }
        let seats = &self.room.seats;
        let is_full = seats.len() == 2;
        let agreed = seats.iter().any(|seat| seat.wants_rematch)
            && seats.iter().all(|seat| seat.wants_rematch || seat.bot().is_some());
        if agreed {
            self.emit(Event::RoundOpened { swap: is_full })?;
        }
        match (self.room.round.stage, is_full, self.room.round.secret.is_some()) {
            (Stage::Waiting | Stage::Setting { .. }, true, true) => self.begin_guessing(),
            (Stage::Waiting, true, false) => {
                let due = self.context.now + self.context.policy.secret_time;
                self.emit(Event::SettingBegan { due: due.max(self.turn_deadline().unwrap_or(0)) })
            }
            (Stage::Setting { .. }, false, _) => self.emit(Event::SettingPaused),
            _ => Ok(()),
        }
    }

    pub fn require_another_round(&self) -> Decided {
        self.require_space()?;
        let limit = self.context.policy.max_rounds;
        let cause = format_args!("this room has played its {limit} rounds; open a new one");
        RoomExhausted.unless(self.room.round.number < limit, cause)
    }

    pub fn deal(&mut self, player: Uuid, ranked: bool) -> Decided {
        self.emit(Event::BoardDealt { player, ranked, deadline: self.turn_deadline() })
    }

    /// Ends a player's part in a round that is being set or guessed.
    pub fn forfeit(&mut self, player: Uuid, reason: Reason) -> Decided {
        let side = self.require_seat(player)?;
        match self.room.round.play(player) {
            Some(play) if play.is_open() => self.end_board(player, reason),
            Some(_) => Ok(()),
            None if self.room.is_party() => self.finish_party(reason),
            None => self.finish_duel(side.other(), reason),
        }
    }

    fn begin_guessing(&mut self) -> Decided {
        self.emit(Event::GuessingBegan)?;
        let guessers = self.ids_of(Side::Guesser);
        guessers.into_iter().try_for_each(|player| self.deal(player, true))
    }

    fn end_board(&mut self, player: Uuid, reason: Reason) -> Decided {
        self.emit(Event::BoardEnded { player, reason })?;
        let plays = &self.room.round.plays;
        if plays.iter().any(|play| play.is_open()) {
            return Ok(());
        }
        match (self.room.is_party(), plays.iter().any(|play| play.is_solved())) {
            (true, true) => self.finish_party(Reason::Solved),
            (true, false) => self.finish_party(Reason::Ended),
            (false, true) => self.finish_duel(Side::Guesser, reason),
            (false, false) => self.finish_duel(Side::Setter, reason),
        }
    }

    fn finish_duel(&mut self, winner: Side, reason: Reason) -> Decided {
        self.emit(Event::Finished { winner, reason, scorers: self.ids_of(winner) })
    }

    fn finish_party(&mut self, reason: Reason) -> Decided {
        let solvers = || self.room.round.plays.iter().filter(|play| play.is_solved());
        let winner = if solvers().count() > 0 { Side::Guesser } else { Side::Setter };
        let mut scorers: Vec<Uuid> =
            solvers().filter(|play| play.ranked).map(|play| play.person.player).collect();
        if scorers.is_empty() {
            scorers = self.ids_of(Side::Setter);
        }
        self.emit(Event::Finished { winner, reason, scorers })
    }

    fn ids_of(&self, side: Side) -> Vec<Uuid> {
        self.room.seats_of(side).map(Seat::id).collect()
    }

    fn turn_deadline(&self) -> Option<Millis> {
        self.room.turn_seconds.map(|seconds| self.context.now + Millis::from(seconds) * 1000)
    }
}
