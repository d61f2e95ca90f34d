//! Folding in the events that fill and empty seats.

use std::sync::Arc;

use uuid::Uuid;

use super::apply::{Folded, NO_SEAT};
use super::event::{Key, Side, TokenHash};
use crate::protocol::{MatchReason, Person};
use crate::room::model::admission::Vacated;
use crate::room::model::format::{Boards, Lead};
use crate::room::model::round::Play;
use crate::room::model::table::MAX_LINES;
use crate::room::{Room, Seat};

impl Room {
    pub(super) fn seat_person(&mut self, person: Arc<Person>, side: Side, key: Key) {
        if let (0, Key::Token(token)) = (self.arrivals, key) {
            self.key = token;
        }
        if side == Side::Setter {
            self.round.setter = Some(person.player);
        }
        self.table_mut().add(person.clone());
        self.seats.iter_mut().for_each(|seat| seat.matches_won = 0);
        self.seats_changed = self.moment();
        self.seats.push(Seat {
            person,
            key,
            since: self.seq,
            visible_from: Default::default(),
            wants_rematch: false,
            waiting_since: None,
            next_secret: None,
            matches_won: 0,
        });
        self.arrivals += 1;
    }

    pub(super) fn empty_seat(&mut self, player: Uuid) {
        if let Some(token) = self.seat(player).and_then(Seat::token) {
            let cut_short =
                self.current_match.end().filter(|end| end.reason != MatchReason::Played);
            let lost_match =
                cut_short.is_some_and(|end| end.winners.iter().any(|&id| id != player));
            self.vacated = Some(Arc::new(Vacated { player, token, lost_match }));
        }
        self.seats_changed = self.moment();
        let has_taken_part = self.shape().lead == Lead::Consent && self.current_match.played() > 0;
        let is_on_roster = self.roster.holder(player).is_some();
        self.table_mut().mark_left(player, has_taken_part || is_on_roster);
        if self.host() == Some(player) && self.round.standing_setter() == Some(player) {
            self.hosted_from = self.round.first_not_begun();
        }
        Arc::make_mut(&mut self.chat).mark_left(player, self.seq);
        self.seats.retain(|seat| seat.id() != player);
        self.round.setter.take_if(|setter| *setter == player);
        // A latecomer who guesses and goes may be a second seat, which the report must show.
        let has_space = self.round.plays.len() <= MAX_LINES;
        let is_kept = |play: &Play| play.ranked || has_space && play.board.guess_count() > 0;
        self.round.plays.retain(|play| play.player() != player || is_kept(play));
        self.own_pace.iter_mut().for_each(|own| own.leave(player));
        self.vacant_since = self.changed_at;
    }

    pub(super) fn strike(&mut self, player: Uuid) {
        Arc::make_mut(&mut self.names).strike(player);
        Arc::make_mut(&mut self.roster).strike(player);
        self.table_mut().strike(player);
        // An open board is the round that the other player had, and stays on show for them.
        if self.shape().boards == Boards::Private {
            self.round.drop_board_of(player);
            self.own_pace.iter_mut().for_each(|own| own.drop_boards_of(player));
        }
    }

    pub(super) fn take_back(&mut self, player: Uuid, token: TokenHash) -> Folded {
        Arc::make_mut(&mut self.roster).take_back(player);
        if let Ok(seat) = self.seat_mut(player) {
            seat.key = Key::Token(token);
            return Ok(());
        }
        let person = self.roster.holder(player).ok_or(NO_SEAT)?.clone();
        let side = if self.lacks_setter() { Side::Setter } else { Side::Guesser };
        self.seat_person(person, side, Key::Token(token));
        self.own_pace.iter_mut().for_each(|own| own.come_back(player));
        Ok(())
    }
}
