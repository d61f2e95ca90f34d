//! The decisions about who is in a room: arriving, leaving and speaking.

use uuid::Uuid;

use super::{Decided, Draft};
use crate::game::Level;
use crate::game::text::MAX_CHAT;
use crate::protocol::ErrorCode::*;
use crate::protocol::{Person, Phase, Reason, RequestType, RoomCode};
use crate::room::decide::command::line;
use crate::room::model::admission::LOCKED;
use crate::room::model::format::{Lead, Pace};
use crate::room::model::judging::RoundEnd;
use crate::room::model::names::default_name;
use crate::room::model::round::Play;
use crate::room::record::event::{EarlyEnd, Event, Key};
use crate::room::{Newcomer, Opening, Seat, Side};

const BOT_NAME: &str = "Robot";

impl Draft<'_> {
    pub fn seat_founders(&mut self, opening: &Opening) -> Decided {
        let may_guess = self.room.shape().pace == Pace::Together;
        let message = "`role`: a challenge is opened by its setter";
        BadRequest.unless(opening.side == Side::Setter || may_guess, message)?;
        self.configure(Some(opening.chat), None)?;
        self.set_title(opening.title.as_deref())?;
        let Newcomer { player, ref name, token } = opening.creator;
        self.seat(player, name.as_deref(), Key::Token(token), opening.side)?;
        let Some((bot, level)) = opening.bot else { return Ok(()) };
        self.room.permit(player, RequestType::AddBot, self.context)?;
        self.add_bot(bot, level)
    }

    pub fn join(&mut self, newcomer: &Newcomer) -> Decided {
        if self.room.holder(newcomer.token).is_some() {
            return Ok(());
        }
        let Newcomer { player, ref name, token } = *newcomer;
        // The token of a seat that was released must not take it back unasked.
        let is_revoked = self.room.seats.iter().any(|seat| seat.token() == Some(token));
        BadToken.unless(!is_revoked, "the host has released that token's seat")?;
        if let Some(released) = name.as_deref().and_then(|name| self.room.released_as(name)) {
            return self.take_back(released, token);
        }
        RoomLocked.unless(!self.room.is_locked(), LOCKED)?;
        let name = self.name_to_join_as(name.as_deref())?;
        self.admit(player, name.as_deref(), Key::Token(token))?;
        name.map_or(Ok(()), |name| self.take_name(player, &name))
    }

    pub fn add_bot(&mut self, bot: Uuid, level: Level) -> Decided {
        self.admit(bot, Some(BOT_NAME), Key::Bot(level))
    }

    /// Gives someone the free seat. In a room of two, they start afresh with whoever stayed.
    fn admit(&mut self, player: Uuid, name: Option<&str>, key: Key) -> Decided {
        RoomFull.unless(self.room.has_free_seat(), "every seat is taken")?;
        self.require_space()?;
        if self.room.shape().lead == Lead::Consent {
            if self.room.round.phase() == Phase::Finished {
                self.require_another_round()?;
                self.open_round(false)?;
            }
            self.begin_match()?;
        }
        self.seat(player, name, key, Side::Setter)
    }

    fn seat(&mut self, player: Uuid, name: Option<&str>, key: Key, wish: Side) -> Decided {
        let side = if self.room.lacks_setter() { wish } else { Side::Guesser };
        let usual = default_name(self.room.arrivals + 1);
        let name = self.room.free_name(player, name.unwrap_or(&usual), self.context.presence);
        self.emit(Event::Joined { player, name, side, key })?;
        if self.room.has_private_past() {
            self.emit(Event::PastHidden { player })?;
        }
        if self.room.round.phase() == Phase::Guessing {
            // A latecomer is ranked only where everyone starts when they come.
            self.deal(player, self.room.own_pace.is_some())?;
        }
        self.advance()
    }

    pub fn unseat(&mut self, player: Uuid, cause: EarlyEnd) -> Decided {
        if self.room.seat(player).is_none() {
            return Ok(());
        }
        // Someone who only looked in on a challenge uses up no place in it.
        let viewer = self.room.viewer(player);
        let is_untouched =
            viewer.play.is_some_and(Play::is_untouched) && viewer.rounds_played() == 0;
        if self.room.own_pace.is_some() && is_untouched {
            self.emit(Event::BoardWithdrawn { player })?;
        }
        self.lose_by_going(player, cause)?;
        self.discard_secrets_of(player)?;
        let was_standing_setter = self.room.round.standing_setter() == Some(player);
        self.emit(Event::Left { player })?;
        let heir = self.room.people().next();
        if let Some(player) = heir.filter(|_| was_standing_setter && self.room.lacks_setter()) {
            self.emit(Event::Appointed { player })?;
        }
        self.advance()
    }

    /// Whoever goes loses a round in play, and a match of two that has begun.
    fn lose_by_going(&mut self, loser: Uuid, cause: EarlyEnd) -> Decided {
        let (loses_match, phase) = (self.room.is_match_at_stake(), self.room.round.phase());
        // Sending the computer away wins nothing.
        let is_bot = self.room.seat(loser).and_then(Seat::bot).is_some();
        let winner = self.room.opponent(loser).map(Seat::id).filter(|_| !is_bot);
        if phase == Phase::Guessing || phase == Phase::Setting && loses_match {
            match is_bot {
                true => {
                    self.finish(RoundEnd::Forfeited { loser, opponent: None, reason: Reason::Left })
                }
                false => self.forfeit(loser, Reason::Left),
            }?;
        }
        if loses_match { self.emit(Event::MatchCutShort { cause, winner }) } else { Ok(()) }
    }

    pub fn move_to(&mut self, player: Uuid, to: RoomCode) -> Decided {
        if let Some(token) = self.room.seat(player).and_then(Seat::token) {
            self.emit(Event::Forwarded { token, to })?;
        }
        self.unseat(player, EarlyEnd::Left)
    }

    pub fn chat(&mut self, player: Uuid, typed: &str) -> Decided {
        let speaker = self.person(player).ok_or_else(|| NotInRoom.because("you have left"))?;
        let name = self.room.names.of(speaker).to_owned();
        let text = line("text", Some(typed), MAX_CHAT)?;
        let text = text.ok_or_else(|| BadRequest.because("`text` is empty"))?;
        self.require_space()?;
        self.emit(Event::Said { player, name, text })
    }

    /// Someone who is seated or watching.
    pub fn person(&self, player: Uuid) -> Option<&Person> {
        let watching = || self.context.presence.spectators.iter().find(|one| one.player == player);
        self.room.seat(player).map(|seat| &*seat.person).or_else(watching)
    }
}
