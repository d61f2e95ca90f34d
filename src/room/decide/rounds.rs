//! The decisions that move a room from one round, match or set of rules to the next.

use uuid::Uuid;

use super::{Decided, Draft};
use crate::protocol::ErrorCode::RoomExhausted;
use crate::room::ValidRules;
use crate::room::model::format::{Lead, Setters};
use crate::room::model::round::Stage;
use crate::room::record::event::Event;

impl Draft<'_> {
    /// Moves a room of two on as far as its seats and its secrets allow.
    pub fn advance(&mut self) -> Decided {
        let seats = &self.room.seats;
        let is_full = seats.len() == 2;
        let agreed = seats.iter().any(|seat| seat.wants_rematch)
            && seats.iter().all(|seat| seat.wants_rematch || seat.bot().is_some());
        if agreed {
            self.open_round(is_full)?;
        }
        let shape = self.room.shape();
        let is_set = self.room.round.puzzles.len() == shape.secrets_awaited();
        match (&self.room.round.stage, is_full, is_set) {
            _ if shape.lead == Lead::Leader => Ok(()),
            (Stage::Waiting | Stage::Setting { .. }, true, true) => self.begin_guessing(),
            (Stage::Waiting, true, false) => {
                let due = self.context.now + self.context.policy.secret_time;
                self.emit(Event::SettingBegan { due: due.max(self.turn_deadline().unwrap_or(0)) })
            }
            (Stage::Setting { .. }, false, _) => self.emit(Event::SettingPaused),
            _ => Ok(()),
        }
    }

    pub fn begin_guessing(&mut self) -> Decided {
        if self.room.shape().setters == Setters::Server {
            self.draw_secret()?;
        }
        self.emit(Event::GuessingBegan)?;
        self.deal_to_all()
    }

    pub fn rematch(&mut self, player: Uuid) -> Decided {
        self.require_another_round()?;
        if self.room.shape().lead == Lead::Leader {
            self.open_round(false)?;
        } else if self.room.seat(player).is_some_and(|seat| !seat.wants_rematch) {
            self.emit(Event::RematchAsked { player })?;
        }
        self.advance()
    }

    pub fn require_another_round(&self) -> Decided {
        self.require_space()?;
        let limit = self.context.policy.max_rounds;
        let cause = format_args!("this room has played its {limit} rounds; open a new one");
        RoomExhausted.unless(self.room.round.number < limit, cause)
    }

    /// Opens the next round, with the rules and the secret that are waiting for it.
    pub fn open_round(&mut self, swap: bool) -> Decided {
        let was_over = self.room.current_match.is_over();
        self.emit(Event::RoundOpened { swap })?;
        if was_over {
            self.begin_match()?;
        }
        match self.room.next.clone() {
            Some(rules) => self.adopt(&rules),
            None => self.take_secret_from_list(),
        }
    }

    /// Gives new rules to a round that has not begun.
    pub fn adopt(&mut self, rules: &ValidRules) -> Decided {
        let (old, new) = (self.room.shape(), rules.shape());
        let restarts = !self.room.current_match.survives(self.room.rules(), rules);
        self.emit(Event::RulesSet(rules.into()))?;
        if restarts {
            self.begin_match()?;
        }
        let needs_setter = new != old && new.setters == Setters::One;
        let host = self.room.people().next();
        if let Some(player) = host.filter(|_| needs_setter) {
            self.emit(Event::Appointed { player })?;
        }
        self.take_secret_from_list()
    }

    pub fn begin_match(&mut self) -> Decided {
        if self.room.current_match.is_fresh() { Ok(()) } else { self.emit(Event::MatchBegan) }
    }
}
