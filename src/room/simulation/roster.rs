//! With a roster, every seat that was ever taken is in the report.

use super::*;
use crate::room::record::event::Event;

/// Those who have joined under a roster, but for any whom the host has removed.
#[derive(Default)]
pub struct Pupils(BTreeSet<Uuid>);

impl Pupils {
    pub fn note(&mut self, entry: &Entry, room: &Room) {
        for event in &entry.events {
            match event {
                Event::Joined { player, .. } if !room.roster.pupils().is_empty() => {
                    self.0.insert(*player);
                }
                Event::Struck { player } => _ = self.0.remove(player),
                _ => {}
            }
        }
    }

    pub fn check(&self, room: &Room) {
        let Some(host) = room.host().filter(|_| !self.0.is_empty()) else { return };
        let history = History::new(Arc::new(room.clone()), host);
        let report = history.report(history.report_span().unwrap());
        for &pupil in self.0.iter().filter(|&&pupil| Some(pupil) != room.round.setter) {
            let lines = report.players.iter().filter(|line| line.totals.player == pupil);
            assert_eq!(lines.count(), 1, "a pupil is missing from {report:?}");
        }
        let taken = room.roster.holders().count();
        assert_eq!(report.absent.len() + taken, room.roster.pupils().len());
    }
}
