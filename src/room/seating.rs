//! The decisions about who is in a room: arriving, leaving, claiming, speaking and hosting.

use uuid::Uuid;

use super::command::line;
use super::draft::{Decided, Draft};
use super::event::{Event, Key, TokenHash};
use super::refusal::ErrorCode::*;
use super::refusal::Refusal;
use super::round::Stage;
use super::view::{Phase, Reason};
use super::{Context, Millis, Newcomer, Opening, Room, Seat, Side};
use crate::game::Level;
use crate::game::text::MAX_CHAT;

const BOT_NAME: &str = "Robot";
const LOCKED: &str = "the host has locked this room";

impl Room {
    /// Whether one more spectator may come in. A player's token gets their projector past the lock.
    pub fn admit_spectator(&self, token: Option<TokenHash>, context: Context) -> Decided {
        let is_vouched_for = token.and_then(|token| self.holder(token)).is_some();
        RoomLocked.unless(!self.locked || is_vouched_for, LOCKED)?;
        let limit = context.policy.max_spectators;
        let cause = format_args!("this room takes {limit} spectators at most");
        RoomFull.unless(context.presence.spectators.len() < limit, cause)
    }

    /// The opponent who keeps `seat` waiting, and the moment from which they can be claimed against.
    pub(super) fn claimable(&self, seat: &Seat, context: Context) -> Option<(Uuid, Millis)> {
        let overdue = |player| Some(context.presence.away.get(&player)? + context.policy.grace);
        let opponent = self.seats_of(seat.side.other()).next()?;
        let absent_from = overdue(opponent.id());
        if self.is_party() {
            // One guesser's claim must not cut short another's game.
            let playing = self.round.plays.iter().filter(|play| play.is_open());
            let mut rivals = playing.map(|play| play.person.player).filter(|&id| id != seat.id());
            let start = absent_from.filter(|_| seat.side == Side::Guesser)?;
            let from = rivals.try_fold(start, |from, rival| Some(from.max(overdue(rival)?)))?;
            return Some((opponent.id(), from));
        }
        let idle_from = match self.round.stage {
            _ if seat.side == Side::Setter || opponent.bot().is_some() => None,
            Stage::Setting { due } if self.turn_seconds.is_none() => Some(due),
            Stage::Finished {
                winner: Side::Guesser,
                reason: Reason::Timeout | Reason::Abandoned,
            } if self.round.secret.is_none() && !opponent.wants_rematch => Some(0),
            _ => None,
        };
        Some((opponent.id(), absent_from.into_iter().chain(idle_from).min()?))
    }
}

impl Draft<'_> {
    pub fn seat_founders(&mut self, opening: &Opening) -> Decided {
        if !opening.chat {
            self.emit(Event::Configured { chat: false, locked: false })?;
        }
        self.seat_person(&opening.creator, opening.side)?;
        opening.bot.map_or(Ok(()), |(bot, level)| self.add_bot(opening.creator.player, bot, level))
    }

    pub fn join(&mut self, newcomer: &Newcomer) -> Decided {
        if self.room.holder(newcomer.token).is_some() {
            return Ok(());
        }
        RoomLocked.unless(!self.room.locked, LOCKED)?;
        let side = self.make_way()?;
        self.seat_person(newcomer, side)
    }

    pub fn add_bot(&mut self, player: Uuid, bot: Uuid, level: Level) -> Decided {
        self.require_seat(player)?;
        BadRequest.unless(!self.room.is_party(), "a `bot` cannot play in a party")?;
        let side = self.make_way()?;
        self.emit(Event::Joined {
            player: bot,
            name: BOT_NAME.into(),
            side,
            key: Key::Bot(level),
        })?;
        self.advance()
    }

    /// Finds the free seat, and clears away a finished round that a newcomer had no part in.
    fn make_way(&mut self) -> Result<Side, Refusal> {
        let side = self.room.free_side().ok_or_else(|| RoomFull.because("every seat is taken"))?;
        self.require_space()?;
        if !self.room.is_party() && self.room.round.phase() == Phase::Finished {
            self.require_another_round()?;
            self.emit(Event::RoundOpened { swap: false })?;
        }
        Ok(side)
    }

    fn seat_person(&mut self, newcomer: &Newcomer, side: Side) -> Decided {
        let &Newcomer { player, token, .. } = newcomer;
        let name = newcomer.name.clone();
        let name = name.unwrap_or_else(|| format!("Player {}", self.room.arrivals + 1));
        self.emit(Event::Joined { player, name, side, key: Key::Token(token) })?;
        if self.room.round.phase() == Phase::Guessing {
            self.deal(player, false)?;
        }
        self.advance()
    }

    pub fn unseat(&mut self, player: Uuid) -> Decided {
        let Some(side) = self.room.seat(player).map(|seat| seat.side) else { return Ok(()) };
        match self.room.round.phase() {
            Phase::Guessing => self.forfeit(player, Reason::Left)?,
            Phase::Waiting if side == Side::Setter && self.room.round.secret.is_some() => {
                self.emit(Event::SecretDiscarded)?;
            }
            _ => {}
        }
        self.emit(Event::Left { player })?;
        self.advance()
    }

    pub fn claim(&mut self, player: Uuid, round: Option<u32>) -> Decided {
        self.require_seat(player)?;
        let phase = self.room.round.phase();
        self.require_moment(round, &[phase])?;
        let claimable =
            self.room.seat(player).and_then(|seat| self.room.claimable(seat, self.context));
        let (opponent, _) = claimable
            .filter(|&(_, from)| from <= self.context.now)
            .ok_or_else(|| WrongPhase.because("no opponent has been away for long enough"))?;
        match phase {
            Phase::Setting | Phase::Guessing => self.forfeit(opponent, Reason::Abandoned),
            Phase::Waiting | Phase::Finished => self.unseat(opponent),
        }
    }

    pub fn chat(&mut self, player: Uuid, typed: &str) -> Decided {
        let room = &self.room;
        let seated = room.seat(player).map(|seat| &*seat.person);
        if room.is_party() && room.round.phase() == Phase::Guessing {
            let is_playing =
                seated.is_some() && room.round.play(player).is_none_or(|p| p.is_open());
            WrongRole
                .unless(is_playing, "only those still playing may chat until the round ends")?;
        }
        ChatOff.unless(room.chat_on, "the host has turned the chat off")?;
        let watching = || self.context.presence.spectators.iter().find(|p| p.player == player);
        let speaker = seated.or_else(watching).ok_or_else(|| NotInRoom.because("you have left"))?;
        let text = line("text", Some(typed), MAX_CHAT)?;
        let text = text.ok_or_else(|| BadRequest.because("`text` is empty"))?;
        self.require_space()?;
        self.emit(Event::Said { player, name: speaker.name.clone(), text })
    }

    pub fn configure(&mut self, player: Uuid, chat: Option<bool>, locked: Option<bool>) -> Decided {
        self.require_host(player)?;
        let (chat, locked) =
            (chat.unwrap_or(self.room.chat_on), locked.unwrap_or(self.room.locked));
        if (chat, locked) == (self.room.chat_on, self.room.locked) {
            return Ok(());
        }
        self.require_space()?;
        self.emit(Event::Configured { chat, locked })
    }

    pub fn remove(&mut self, player: Uuid, target: Uuid) -> Decided {
        self.require_host(player)?;
        BadRequest.unless(target != player, "`player` is you: send `leave` to go")?;
        if self.room.seat(target).is_some() {
            return self.unseat(target);
        }
        let is_watching = self.context.presence.spectators.iter().any(|p| p.player == target);
        BadRequest.unless(is_watching, "`player` is not in this room")?;
        self.require_space()?;
        self.emit(Event::Expelled { player: target })
    }

    fn require_host(&self, player: Uuid) -> Decided {
        WrongRole.unless(self.room.host() == Some(player), "only the host can do that")
    }
}
