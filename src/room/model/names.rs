//! What people are called now. Rounds and chat keep the name that someone came with, and every view
//! passes through here, so one change reaches the past too.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::game::text::{self, MAX_NAME};
use crate::protocol::{Outcome, Person, Rank};
use crate::room::model::judging::placed;
use crate::room::{Presence, Room};

/// What stands where a removed person must still be mentioned.
const NOBODY: &str = "—";
const DEFAULT_PREFIX: &str = "Player ";

/// The name of the `arrival`th player, if they give none.
pub fn default_name(arrival: u32) -> String {
    format!("{DEFAULT_PREFIX}{arrival}")
}

pub fn is_default_name(name: &str) -> bool {
    name.strip_prefix(DEFAULT_PREFIX).is_some_and(|arrival| arrival.parse::<u32>().is_ok())
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Names(BTreeMap<Uuid, Amendment>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Amendment {
    /// A name that the host gave `is_fixed`.
    Renamed {
        name: String,
        is_fixed: bool,
    },
    Struck,
}

impl Names {
    pub fn rename(&mut self, player: Uuid, name: String) {
        self.0.insert(player, Amendment::Renamed { name, is_fixed: false });
    }

    pub fn fix(&mut self, player: Uuid) {
        if let Some(Amendment::Renamed { is_fixed, .. }) = self.0.get_mut(&player) {
            *is_fixed = true;
        }
    }

    pub fn strike(&mut self, player: Uuid) {
        self.0.insert(player, Amendment::Struck);
    }

    pub fn is_fixed(&self, player: Uuid) -> bool {
        matches!(self.0.get(&player), Some(Amendment::Renamed { is_fixed: true, .. }))
    }

    pub fn amendments(&self) -> usize {
        self.0.len()
    }

    pub fn is_struck(&self, player: Uuid) -> bool {
        matches!(self.0.get(&player), Some(Amendment::Struck))
    }

    pub fn of<'a>(&'a self, person: &'a Person) -> &'a str {
        self.current(person.player, &person.name)
    }

    pub fn current<'a>(&'a self, player: Uuid, original: &'a str) -> &'a str {
        match self.0.get(&player) {
            None => original,
            Some(Amendment::Renamed { name, .. }) => name,
            Some(Amendment::Struck) => NOBODY,
        }
    }

    pub fn person(&self, person: &Person) -> Person {
        Person { player: person.player, name: self.of(person).to_owned() }
    }

    pub fn outcome(&self, mut outcome: Outcome) -> Outcome {
        if self.0.is_empty() {
            return outcome;
        }
        outcome.winners.retain(|&player| !self.is_struck(player));
        outcome.ranking = outcome.ranking.map(|ranking| {
            let kept = ranking.into_iter().filter(|rank| !self.is_struck(rank.player));
            let amended = |(place, rank): (usize, Rank)| Rank {
                place,
                name: self.current(rank.player, &rank.name).to_owned(),
                ..rank
            };
            placed(kept, |rank| rank.place).map(amended).collect()
        });
        outcome
    }
}

impl Room {
    /// `wanted`, or else the first of `wanted 2`, `wanted 3`… that nobody but `player` goes by.
    pub fn free_name(&self, player: Uuid, wanted: &str, presence: &Presence) -> String {
        let people = self.current_match.table.people().chain(&presence.spectators);
        let others = people.filter(|person| person.player != player);
        let taken: Vec<String> =
            others.map(|person| text::likeness(self.names.of(person))).collect();
        let numbered = (2..).map(|number| {
            let suffix = format!(" {number}");
            let stem: String = wanted.chars().take(MAX_NAME - suffix.len()).collect();
            format!("{}{suffix}", stem.trim_end())
        });
        let mut names = std::iter::once(wanted.to_owned()).chain(numbered);
        names.find(|name| !taken.contains(&text::likeness(name))).unwrap_or_default()
    }
}
