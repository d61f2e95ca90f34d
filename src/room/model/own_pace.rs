//! Playing at one's own pace: every secret of a list is a round, all of them are open at once, and
//! each guesser goes through them alone.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::round::{Puzzle, Round};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(Debug))]
pub struct OwnPace {
    /// None of them ever finishes, since a newcomer may still play it.
    rounds: Vec<Arc<Round>>,
    /// Anyone who is not here is at the first round.
    positions: BTreeMap<Uuid, PlaceInList>,
    moves: u64,
}

/// What a guesser has left behind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlaceInList {
    pub rounds: u32,
    pub turns: u64,
}

impl OwnPace {
    /// Opens a round for each puzzle, numbered from `first` and by its rules.
    pub fn open(first: &Round, puzzles: Vec<Arc<Puzzle>>) -> Self {
        // With no setter, a round that is not solved scores for nobody.
        let round = |(number, puzzle)| {
            Arc::new(Round { number, setter: None, puzzles: vec![puzzle], ..first.clone() })
        };
        let rounds = (first.number..).zip(puzzles).map(round).collect();
        Self { rounds, positions: BTreeMap::new(), moves: 0 }
    }

    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.rounds.iter().map(Arc::as_ref)
    }

    pub fn position(&self, player: Uuid) -> PlaceInList {
        self.positions.get(&player).copied().unwrap_or_default()
    }

    pub fn round_of(&self, player: Uuid) -> Option<&Round> {
        self.rounds.get(self.position(player).rounds as usize).map(Arc::as_ref)
    }

    pub fn round_mut(&mut self, player: Uuid) -> Option<&mut Round> {
        let index = self.position(player).rounds as usize;
        self.rounds.get_mut(index).map(Arc::make_mut)
    }

    /// The guesses and steps made so far. The list bounds them, so no other limit need count them.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    pub fn count_guess(&mut self) {
        self.moves += 1;
    }

    /// Takes a guesser on to their next round. Gives `None` if they have no board to leave.
    pub fn move_on(&mut self, player: Uuid) -> Option<()> {
        let guesses = self.round_of(player)?.play(player)?.board.guess_count() as u64;
        let position = self.positions.entry(player).or_default();
        position.rounds += 1;
        position.turns += guesses + 1;
        self.moves += 1;
        Some(())
    }

    /// The boards of someone who leaves stay, for the report.
    pub fn leave(&mut self, player: Uuid) {
        self.positions.remove(&player);
    }

    /// Takes someone who had left to their last board.
    pub fn come_back(&mut self, player: Uuid) {
        let boards = self.rounds().map_while(|round| round.play(player));
        let turns: Vec<u64> = boards.map(|play| play.board.guess_count() as u64 + 1).collect();
        if let Some((_, before)) = turns.split_last() {
            self.positions.insert(
                player,
                PlaceInList { rounds: before.len() as u32, turns: before.iter().sum() },
            );
        }
    }

    pub fn drop_boards_of(&mut self, player: Uuid) {
        let theirs = self.rounds.iter_mut().filter(|round| round.play(player).is_some());
        theirs.for_each(|round| Arc::make_mut(round).drop_board_of(player));
    }
}
