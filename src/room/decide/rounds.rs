//! The decisions that move a room from one round, match or set of rules to the next.

use std::sync::Arc;

use uuid::Uuid;

use super::{Decided, Draft};
use crate::protocol::ErrorCode::RoomExhausted;
use crate::room::ValidRules;
use crate::room::model::format::{Lead, Setters};
use crate::room::model::round::Stage;
use crate::room::record::event::{EarlyEnd, Event};

impl Draft<'_> {
    /// Moves a room of one or two on as far as its seats and its secrets allow.
    pub fn advance(&mut self) -> Decided {
        let seats = &self.room.seats;
        let is_full = seats.len() == 2;
        let agreed = seats.iter().any(|seat| seat.wants_rematch)
            && seats.iter().all(|seat| seat.wants_rematch || seat.bot().is_some());
        if agreed {
            self.open_round(is_full)?;
        }
        let (shape, is_solo) = (self.room.shape(), self.room.rules().is_solo());
        let is_set = self.room.round.has_its_secrets();
        match (&self.room.round.stage, is_full, is_set) {
            (Stage::Waiting, ..) if is_solo && self.room.seats.len() == 1 => self.begin_guessing(),
            _ if shape.lead == Lead::Leader => Ok(()),
            (Stage::Waiting, true, _) if !self.room.is_ready_to_begin(self.context.presence) => {
                Ok(())
            }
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
        // A room's limits do not keep two from finishing the match that they have begun.
        if !(self.room.is_match_at_stake() && self.room.match_survives()) {
            self.require_another_round()?;
        }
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
        let message = format_args!("this room has played its {limit} rounds; open a new one");
        RoomExhausted.unless(self.room.round.number < limit, message)
    }

    /// Opens the next round, with the rules and the secrets that are waiting for it.
    pub fn open_round(&mut self, swap: bool) -> Decided {
        let was_over = self.room.current_match.is_over();
        let seats = self.room.seats.iter();
        let hidden: Vec<_> =
            seats.filter_map(|seat| Some((seat.id(), seat.next_secret.clone()?))).collect();
        self.emit(Event::RoundOpened { swap })?;
        if was_over {
            self.begin_match()?;
        }
        match self.room.next.clone() {
            Some(rules) => self.adopt(&rules)?,
            None => self.take_secret_from_list()?,
        }
        for (player, sealed) in hidden {
            // If their opponent has left meanwhile, the roles have not been swapped.
            if self.room.viewer(player).owes_secret() {
                self.place_secret(player, Arc::unwrap_or_clone(sealed))?;
            }
        }
        Ok(())
    }

    /// Gives new rules to a round that has not begun.
    pub fn adopt(&mut self, rules: &ValidRules) -> Decided {
        let appointed = self.room.appointed_by(rules);
        let restarts = !self.room.current_match.survives(self.room.rules(), rules);
        if restarts && self.room.is_match_at_stake() {
            // The host can neither escape a loss this way, nor make sure of a win.
            let ahead = self.room.current_match.judge(&self.room.round).winners;
            let winner = ahead.into_iter().find(|&player| Some(player) != self.room.host());
            self.emit(Event::MatchCutShort { cause: EarlyEnd::RulesChanged, winner })?;
        }
        self.emit_rules(rules, Event::RulesSet)?;
        if restarts {
            self.begin_match()?;
        }
        if let Some(player) = appointed {
            self.emit(Event::Appointed { player })?;
        }
        self.take_secret_from_list()
    }

    pub fn begin_match(&mut self) -> Decided {
        if self.room.current_match.is_fresh() { Ok(()) } else { self.emit(Event::MatchBegan) }
    }
}
