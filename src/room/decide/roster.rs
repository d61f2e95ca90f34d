//! The decisions about a class's roster: setting it, taking a name, and moving to another device.

use std::collections::HashSet;

use uuid::Uuid;

use super::{Decided, Draft};
use crate::protocol::ErrorCode::*;
use crate::protocol::{Phase, Refusal};
use crate::room::model::roster::{MAX_NAMES, spelling};
use crate::room::person_name;
use crate::room::record::event::{Event, TokenHash};

impl Draft<'_> {
    pub fn set_roster(&mut self, typed: &[String]) -> Decided {
        let too_many =
            format_args!("`names`: a roster has up to {MAX_NAMES}, with those that are taken");
        BadRequest.unless(typed.len() <= MAX_NAMES, too_many)?;
        let (mut names, mut spellings) = (Vec::new(), HashSet::new());
        for (entry, typed) in (1..).zip(typed) {
            let at_entry = |refusal| Refusal { entry: Some(entry), ..refusal };
            let name = person_name(Some(typed.clone())).map_err(at_entry)?;
            let name =
                name.ok_or_else(|| at_entry(BadRequest.because("`names` has an empty one")))?;
            let message =
                format_args!("`names` has `{name}` twice; add an initial to tell them apart");
            let is_new = BadRequest.unless(spellings.insert(spelling(&name)), message);
            is_new.map_err(|refusal| at_entry(refusal.caused_by("same_name")))?;
            names.push(name);
        }
        // A name that is taken stays, or its holder could take a second one.
        let old = self.room.roster.pupils();
        let kept = old
            .iter()
            .filter(|old| old.holder.is_some() && !spellings.contains(&spelling(&old.name)));
        names.extend(kept.map(|pupil| pupil.name.clone()));
        BadRequest.unless(names.len() <= MAX_NAMES, too_many)?;
        if names.iter().eq(old.iter().map(|pupil| &pupil.name)) {
            return Ok(());
        }
        self.require_space()?;
        self.emit(Event::RosterSet { names })?;

        let people = self.room.current_match.table.people();
        let guessers = people.filter(|person| Some(person.player) != self.room.round.setter);
        let present: Vec<_> = guessers.map(|person| self.room.names.person(person)).collect();
        present.iter().try_for_each(|person| self.take_name(person.player, &person.name))
    }

    /// The name that a newcomer sits under: the roster's spelling of theirs, if there is a roster.
    pub fn name_to_join_as(&self, wanted: Option<&str>) -> Result<Option<String>, Refusal> {
        if self.room.roster.pupils().is_empty() {
            return Ok(wanted.map(str::to_owned));
        }
        let pupil = wanted.and_then(|wanted| self.room.roster.pupil(wanted));
        let pupil =
            pupil.ok_or_else(|| NotOnRoster.because("`name` is not on this room's roster"))?;
        NameTaken.unless(
            pupil.holder.is_none(),
            "someone has taken that name; the host can release it",
        )?;
        Ok(Some(pupil.name.clone()))
    }

    /// Gives a player who has none the name on the roster that is like this one, if that is free.
    pub fn take_name(&mut self, player: Uuid, name: &str) -> Decided {
        let roster = &self.room.roster;
        match roster.pupil(name).filter(|pupil| pupil.holder.is_none()) {
            Some(pupil) if roster.holder(player).is_none() => {
                self.emit(Event::NameTaken { player, name: pupil.name.clone() })
            }
            _ => Ok(()),
        }
    }

    pub fn release(&mut self, host: Uuid, player: Uuid) -> Decided {
        let is_known =
            self.room.seat(player).is_some() || self.room.roster.holder(player).is_some();
        BadRequest.unless(is_known, "`player` has no seat, and no name on the roster")?;
        // Whoever took the setter's seat would see the secrets.
        let is_pupil = player != host && Some(player) != self.room.round.setter;
        BadRequest.unless(is_pupil, "`player` is the host or the setter")?;
        if self.room.roster.is_released(player) {
            return Ok(());
        }
        self.require_space()?;
        self.emit(Event::Released { player })
    }

    /// Gives a released player their seat under a new token, and a board if they have none.
    pub fn take_back(&mut self, player: Uuid, token: TokenHash) -> Decided {
        let has_seat = self.room.seat(player).is_some() || self.room.has_free_seat();
        RoomFull.unless(has_seat, "every seat is taken")?;
        self.emit(Event::Returned { player, token })?;
        if self.room.round.phase() == Phase::Guessing && self.room.viewer(player).play.is_none() {
            self.deal(player, self.room.own_pace.is_some())?;
        }
        Ok(())
    }
}
