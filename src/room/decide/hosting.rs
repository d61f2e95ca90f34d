//! The decisions that keep a room in order: its flags, its rules, and who stays under what name.

use uuid::Uuid;

use super::command::line;
use super::{Decided, Draft};
use crate::game::Game;
use crate::game::text::MAX_TITLE;
use crate::protocol::ErrorCode::*;
use crate::protocol::Rules;
use crate::room::model::format::Lead;
use crate::room::model::round::Stage;
use crate::room::record::event::{EarlyEnd, Event};
use crate::room::{ValidRules, person_name};

/// A room keeps an amendment for everyone who was ever renamed or removed. Spectators stop adding
/// to those before players must, and players long before the host.
const MAX_AMENDMENTS_BY_SPECTATOR: usize = 500;
const MAX_AMENDMENTS_BY_PLAYER: usize = 1000;
const MAX_AMENDMENTS_BY_HOST: usize = 5000;

const ABSENT: &str = "`player` is not in this room";

impl Draft<'_> {
    pub fn configure(&mut self, chat: Option<bool>, locked: Option<bool>) -> Decided {
        let (chat, locked) =
            (chat.unwrap_or(self.room.chat_on), locked.unwrap_or(self.room.locked));
        if (chat, locked) == (self.room.chat_on, self.room.locked) {
            return Ok(());
        }
        self.require_space()?;
        self.emit(Event::Configured { chat, locked })
    }

    /// An empty title takes it away.
    pub fn set_title(&mut self, typed: Option<&str>) -> Decided {
        let title = line("title", typed, MAX_TITLE)?;
        if typed.is_none() || title.as_deref() == self.room.title.as_deref() {
            return Ok(());
        }
        self.require_space()?;
        self.emit(Event::Titled { title })
    }

    pub fn change_rules(&mut self, game: Option<Game>, asked: Option<&Rules>) -> Decided {
        let upcoming = self.room.upcoming();
        let game = game.unwrap_or(upcoming.game.game());
        let rules =
            asked.map_or_else(|| upcoming.at(game), |asked| ValidRules::new(game, asked))?;
        if rules == *upcoming {
            return Ok(());
        }
        rules.require_open_day(self.context.date)?;
        let (needed, seats) = (self.room.seats_needed(&rules), rules.seats());
        let message =
            format_args!("those `rules` have {seats} seats, and this room needs {needed}");
        BadRequest.unless(needed <= seats, message)?;
        let has_bot = self.room.seats.iter().any(|seat| seat.bot().is_some());
        let message = "those `rules` do not fit the bot, which plays only in a room of two";
        BadRequest.unless(!has_bot || rules.shape().lead == Lead::Consent, message)?;
        let message = "those `rules` do not fit the roster, which is for a group";
        BadRequest.unless(!self.room.roster.is_in_use() || rules.is_for_group(), message)?;
        self.require_space()?;
        match self.room.round.stage {
            Stage::Finished { .. } if rules == *self.room.rules() => {
                self.emit(Event::RulesProposed(None))
            }
            Stage::Finished { .. } => {
                self.emit_rules(&rules, |next| Event::RulesProposed(Some(next)))
            }
            _ => self.change_rules_now(&rules),
        }
    }

    fn change_rules_now(&mut self, rules: &ValidRules) -> Decided {
        let stage = self.room.round.stage.clone();
        self.adopt(rules)?;
        // Or a host who is behind could put off their secret, and the end of the match, for ever.
        let host_owes = self.room.host().is_some_and(|host| self.room.viewer(host).owes_secret());
        match stage {
            Stage::Setting { due } if host_owes && self.room.is_match_at_stake() => {
                self.emit(Event::SettingBegan { due })
            }
            _ => self.advance(),
        }
    }

    pub fn remove(&mut self, host: Uuid, player: Uuid) -> Decided {
        BadRequest.unless(player != host, "`player` is you: send `leave` to go")?;
        let is_in_table = self.room.current_match.table.line(player).is_some();
        match self.room.seat(player).map(|seat| seat.bot()) {
            // A bot's name cannot offend, so it stays in the history.
            Some(Some(_)) => return self.unseat(player, EarlyEnd::Left),
            Some(None) => self.unseat(player, EarlyEnd::Left)?,
            None => {
                BadRequest.unless(is_in_table || self.person(player).is_some(), ABSENT)?;
                self.require_space()?;
                self.emit(Event::Expelled { player })?;
            }
        }
        self.require_amendment(MAX_AMENDMENTS_BY_HOST)?;
        self.emit(Event::Struck { player })
    }

    pub fn rename(&mut self, by: Uuid, player: Uuid, typed: &str) -> Decided {
        let person = self.person(player).ok_or_else(|| BadRequest.because(ABSENT))?;
        let wanted = person_name(Some(typed.to_owned()))?;
        let wanted = wanted.ok_or_else(|| BadRequest.because("`name` is empty"))?;
        let is_on_roster = by == player
            && self.room.host() != Some(by)
            && self.room.roster.pupil(&wanted).is_some();
        NameTaken.unless(!is_on_roster, "that name is on the roster")?;
        let name = self.room.free_name(player, &wanted, self.context.presence);
        if name == self.room.names.of(person) {
            return Ok(());
        }
        self.require_space()?;
        self.require_amendment(match self.room.seat(by) {
            _ if self.room.host() == Some(by) => MAX_AMENDMENTS_BY_HOST,
            Some(_) => MAX_AMENDMENTS_BY_PLAYER,
            None => MAX_AMENDMENTS_BY_SPECTATOR,
        })?;
        self.emit(Event::Renamed { player, name })?;
        if by == player {
            return Ok(());
        }
        self.emit(Event::NameFixed { player })?;
        // So the host can put right a pupil who came before the roster, under another name.
        let is_pupil = self.room.seat(player).is_some() && self.room.round.setter != Some(player);
        if is_pupil { self.take_name(player, &wanted) } else { Ok(()) }
    }

    fn require_amendment(&self, limit: usize) -> Decided {
        let message =
            "this room has renamed and removed all the people that it may; open a new one";
        RoomExhausted.unless(self.room.names.amendments() < limit, message)
    }
}
