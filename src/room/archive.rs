//! A room's finished rounds. A live room keeps only its current one, so these are gathered by
//! folding its record again.

use std::sync::Arc;

use uuid::Uuid;

use super::event::{Damage, Entry, Event};
use super::refusal::{ErrorCode, Refusal};
use super::round::Round;
use super::view::{PastRound, Person};
use super::{Room, RoomCode, Side};
use crate::game::Board;

/// A page of twenty parties, each with a hundred names, is still a modest frame.
const PAGE: usize = 20;

#[derive(Default)]
pub struct Archive {
    room: Option<Room>,
    rounds: Vec<(PastRound, Round)>,
}

impl Archive {
    /// The last entry that has been folded in.
    pub fn seq(&self) -> u64 {
        self.room.as_ref().map_or(0, Room::seq)
    }

    /// Folds in the entries that follow [`Self::seq`].
    pub fn extend(&mut self, code: RoomCode, entries: &[Entry]) -> Result<(), Damage> {
        for entry in entries {
            let Some(room) = &mut self.room else {
                self.room = Room::restore(code, std::slice::from_ref(entry))?;
                continue;
            };
            // The entry that ends a round may also unseat its setter.
            let setter = room.seats_of(Side::Setter).next().map(|seat| seat.person.clone());
            room.apply(entry)?;
            if entry.events.iter().any(|event| matches!(event, Event::Finished { .. })) {
                let summary = setter.and_then(|setter| room.summary(setter));
                self.rounds.extend(summary.map(|summary| (summary, room.round.clone())));
            }
        }
        Ok(())
    }

    /// The rounds before number `before`, newest first, and where the next page starts.
    pub fn page(&self, before: Option<u32>) -> (Vec<PastRound>, Option<u32>) {
        let summaries = self.rounds.iter().rev().map(|(summary, _)| summary);
        let mut older = summaries.filter(|past| before.is_none_or(|before| past.round < before));
        let page: Vec<PastRound> = older.by_ref().take(PAGE).cloned().collect();
        let next = older.next().and(page.last()).map(|last| last.round);
        (page, next)
    }

    /// A finished round, with the board of `player`, or else of the viewer or the first guesser.
    pub fn board(
        &self,
        number: u32,
        player: Option<Uuid>,
        viewer: Uuid,
    ) -> Result<(PastRound, Option<(Uuid, Board)>), Refusal> {
        let found = self.rounds.iter().find(|(_, round)| round.number == number);
        let (summary, round) = found.ok_or_else(|| {
            ErrorCode::WrongPhase.because(format_args!("round {number} has not finished"))
        })?;
        let play = match player {
            None => round.play(viewer).or(round.plays.first()),
            Some(player) => Some(round.play(player).ok_or_else(|| {
                ErrorCode::BadRequest.because("`player` had no board in that round")
            })?),
        };
        Ok((summary.clone(), play.map(|play| (play.person.player, play.board.clone()))))
    }
}

impl Room {
    fn summary(&self, setter: Arc<Person>) -> Option<PastRound> {
        let round = &self.round;
        Some(PastRound {
            result: round.outcome(self.is_party())?,
            round: round.number,
            setter: Arc::unwrap_or_clone(setter),
            guessers: round.plays.iter().map(|play| Person::clone(&play.person)).collect(),
            secret: round.secret.as_ref().map(|secret| secret.text.clone()),
            hint: round.secret.as_ref().and_then(|secret| secret.hint.clone()),
        })
    }
}
