//! That nothing which was said or played before a stranger came is in any frame that they get.

use std::collections::BTreeMap;

use serde_json::json;

use super::*;
use crate::room::model::format::Lead;

/// What had gone by, at some moment.
#[derive(Clone, Default)]
struct Past {
    seq: u64,
    /// Texts that only such things have: the hints of finished rounds, and the ids of those who left.
    hints: Vec<String>,
    leavers: Vec<String>,
}

#[derive(Default)]
pub struct Arrivals {
    past: Past,
    before: BTreeMap<Uuid, Past>,
}

impl Arrivals {
    pub fn note(&mut self, entry: &Entry, room: &Room) {
        let hints =
            || room.round.puzzles.iter().map(|puzzle| json!(puzzle.sealed.hint).to_string());
        self.past.seq = entry.seq;
        for event in &entry.events {
            match *event {
                Event::Finished { .. } if room.round.phase() == Phase::Finished => {
                    self.past.hints.extend(hints());
                }
                Event::Left { player } => self.past.leavers.push(player.to_string()),
                Event::Joined { player, .. } => {
                    let mut past = self.past.clone();
                    // A group is joined as it stands, with its round on show and its table.
                    if room.shape().lead == Lead::Leader {
                        past.hints.retain(|hint| !hints().any(|on_show| on_show == *hint));
                        past.leavers.clear();
                    }
                    self.before.insert(player, past);
                }
                _ => {}
            }
        }
    }

    pub fn check(&self, room: &Room, context: Context) {
        let is_stranger =
            |player| (room.public || room.quick.is_some()) && room.seat(player).is_some();
        for (&player, past) in self.before.iter().filter(|&(&player, _)| is_stranger(player)) {
            assert!(room.recent_chat(player).all(|line| line.seq > past.seq), "old chat shows");
            let history = History::new(room.clone().into(), player);
            let replays =
                (1..=room.round.number).filter_map(|round| history.board(round, None).ok());
            let frames = json!([
                room.view(player, context),
                history.summaries(history.rounds_before(None)),
                replays.map(|(round, _)| round).collect::<Vec<_>>(),
                history.report_span().ok().map(|rounds| history.report(rounds)),
            ]);
            let frames = frames.to_string();
            for text in past.hints.iter().chain(&past.leavers) {
                assert!(!frames.contains(text), "{text} is from before they came: {frames}");
            }
        }
    }
}
