//! The decisions that move a room from one round, match or set of rules to the next.

use uuid::Uuid;

use super::{Decided, Draft};
use crate::protocol::ErrorCode::RoomExhausted;
use crate::room::model::format::{Lead, Pace, Setters};
use crate::room::model::round::Stage;
use crate::room::record::event::Event;
use crate::room::{Room, Seat, ValidRules};

impl Room {
    /// Whether taking on `rules` would begin a new match. One that is played from a list cannot go
    /// on without it.
    pub(in crate::room) fn would_restart(&self, rules: ValidRules) -> bool {
        let old = self.rules();
        let keeps_list = rules.shape().has_standing_setter()
            && self.unplayed().all(|secret| rules.game.set(secret).is_ok());
        (old.format, old.rounds) != (rules.format, rules.rounds)
            || !self.table.list.is_empty() && !keeps_list
    }

    fn unplayed(&self) -> impl Iterator<Item = &str> {
        self.table.list.iter().skip(self.table.played as usize).map(|sealed| &*sealed.secret)
    }
}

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
        if self.room.is_list_open() {
            self.emit(Event::ListOpened)?;
        }
        let seated = self.room.seats.iter().map(Seat::id);
        let guessers: Vec<Uuid> = seated.filter(|&id| Some(id) != self.room.round.setter).collect();
        guessers.into_iter().try_for_each(|player| self.deal(player, true))
    }

    pub fn rematch(&mut self, player: Uuid) -> Decided {
        let shape = self.room.shape();
        if shape.pace == Pace::Own {
            self.emit(Event::MovedOn { player })?;
            return self.deal(player, true);
        }
        self.require_another_round()?;
        if shape.lead == Lead::Leader {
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
        let was_over = self.room.is_match_over();
        self.emit(Event::RoundOpened { swap })?;
        if was_over {
            self.begin_match()?;
        }
        match self.room.next {
            Some(rules) => self.adopt(rules),
            None => self.take_secret_from_list(),
        }
    }

    /// Gives new rules to a round that has not begun.
    pub fn adopt(&mut self, rules: ValidRules) -> Decided {
        let (old, new) = (self.room.shape(), rules.shape());
        let restarts = self.room.would_restart(rules);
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
        if self.room.table.is_fresh() { Ok(()) } else { self.emit(Event::MatchBegan) }
    }
}
