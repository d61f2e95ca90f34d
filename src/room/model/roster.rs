//! The names that a class's seats go by, and the seats that wait for their player's new device.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use uuid::Uuid;

use crate::game::text;
use crate::protocol::{Person, RosterName};
use crate::room::Room;

pub const MAX_NAMES: usize = 100;

/// With no names, anyone may join under any name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    pupils: Vec<Pupil>,
    /// Those whose token no longer works, and whom a `join` under their name brings back.
    released: BTreeSet<Uuid>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pupil {
    pub name: String,
    /// Whoever took the name, even if they have left since.
    pub holder: Option<Arc<Person>>,
}

/// Whether two names differ only in case, accents or spaces.
pub fn is_same_name(one: &str, other: &str) -> bool {
    spelling(one) == spelling(other)
}

pub fn spelling(name: &str) -> String {
    text::likeness(&name.nfd().collect::<String>())
}

impl Roster {
    pub fn pupils(&self) -> &[Pupil] {
        &self.pupils
    }

    pub fn pupil(&self, name: &str) -> Option<&Pupil> {
        let wanted = spelling(name);
        self.pupils.iter().find(|pupil| spelling(&pupil.name) == wanted)
    }

    pub fn holders(&self) -> impl Iterator<Item = &Arc<Person>> {
        self.pupils.iter().filter_map(|pupil| pupil.holder.as_ref())
    }

    pub fn holder(&self, player: Uuid) -> Option<&Arc<Person>> {
        self.holders().find(|holder| holder.player == player)
    }

    pub fn is_released(&self, player: Uuid) -> bool {
        self.released.contains(&player)
    }

    pub fn is_in_use(&self) -> bool {
        !self.pupils.is_empty() || !self.released.is_empty()
    }

    /// A name that stays keeps its holder.
    pub fn set_names(&mut self, names: &[String]) {
        let holder = |name| self.pupil(name).and_then(|pupil| pupil.holder.clone());
        self.pupils =
            names.iter().map(|name| Pupil { name: name.clone(), holder: holder(name) }).collect();
    }

    pub fn give(&mut self, name: &str, person: Arc<Person>) -> Option<()> {
        self.pupils.iter_mut().find(|pupil| pupil.name == name)?.holder = Some(person);
        Some(())
    }

    pub fn release(&mut self, player: Uuid) {
        self.released.insert(player);
    }

    pub fn take_back(&mut self, player: Uuid) {
        self.released.remove(&player);
    }

    /// The host removes someone who took a name that was not theirs, so its owner must find it free.
    pub fn strike(&mut self, player: Uuid) {
        for pupil in &mut self.pupils {
            pupil.holder.take_if(|holder| holder.player == player);
        }
        self.released.remove(&player);
    }
}

impl Room {
    /// The released player whom a `join` under this name brings back.
    pub fn released_as(&self, name: &str) -> Option<Uuid> {
        let holder = self.roster.pupil(name).and_then(|pupil| pupil.holder.as_deref());
        let seated = self.seats.iter().map(|seat| &*seat.person);
        let namesakes = seated.filter(|person| {
            self.roster.is_released(person.player) && is_same_name(self.names.of(person), name)
        });
        let mut players = holder.into_iter().chain(namesakes).map(|person| person.player);
        players.find(|&player| self.roster.is_released(player))
    }

    /// Every name, and whose it is.
    pub fn roster_view(&self) -> impl Iterator<Item = RosterName> {
        self.roster.pupils().iter().map(|Pupil { name, holder }| {
            let player = holder.as_ref().map(|holder| holder.player);
            let taken = player.is_some_and(|player| !self.roster.is_released(player));
            RosterName { name: name.clone(), taken, player }
        })
    }
}
