//! One round: its secret, its boards and its ranking.

use std::cmp::Reverse;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::Millis;
use super::event::Side;
use super::view::{Outcome, Person, Phase, Rank, Reason};
use crate::game::Board;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(Debug))]
pub struct Round {
    pub number: u32,
    /// The `turn` of a board with no guess yet.
    pub first_turn: u64,
    pub stage: Stage,
    pub secret: Option<Arc<Sealed>>,
    pub plays: Vec<Play>,
    /// When guessing began.
    pub started_at: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    Waiting,
    Setting { due: Millis },
    Guessing,
    Finished { winner: Side, reason: Reason },
}

/// A secret and all that is fixed with it.
#[derive(PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(Debug))]
pub struct Sealed {
    pub text: String,
    pub hint: Option<String>,
    pub salt: String,
    pub commitment: String,
    /// The board that each guesser starts from.
    pub blank: Board,
}

/// One guesser's part in a round.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(Debug))]
pub struct Play {
    pub person: Arc<Person>,
    pub board: Board,
    pub ranked: bool,
    pub deadline: Option<Millis>,
    pub end: Option<(Reason, Millis)>,
}

pub fn commitment(salt: &str, secret: &str) -> String {
    hex::encode(Sha256::digest(format!("{salt}:{secret}")))
}

impl Play {
    pub fn is_open(&self) -> bool {
        self.end.is_none()
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.end, Some((Reason::Solved, _)))
    }

    pub fn close(&mut self, reason: Reason, at: Millis) {
        self.end.get_or_insert((reason, at));
        self.deadline = None;
    }
}

impl Round {
    pub const FIRST: Self = Self {
        number: 1,
        first_turn: 0,
        stage: Stage::Waiting,
        secret: None,
        plays: Vec::new(),
        started_at: 0,
    };

    pub fn next(&self) -> Self {
        let longest = self.plays.iter().map(|play| play.board.guess_count()).max().unwrap_or(0);
        Self {
            number: self.number + 1,
            first_turn: self.first_turn + longest as u64 + 1,
            ..Self::FIRST
        }
    }

    pub fn phase(&self) -> Phase {
        match self.stage {
            Stage::Waiting => Phase::Waiting,
            Stage::Setting { .. } => Phase::Setting,
            Stage::Guessing => Phase::Guessing,
            Stage::Finished { .. } => Phase::Finished,
        }
    }

    pub fn play(&self, player: Uuid) -> Option<&Play> {
        self.plays.iter().find(|play| play.person.player == player)
    }

    pub fn play_mut(&mut self, player: Uuid) -> Option<&mut Play> {
        self.plays.iter_mut().find(|play| play.person.player == player)
    }

    pub fn turn(&self, play: Option<&Play>) -> u64 {
        self.first_turn + play.map_or(0, |play| play.board.guess_count() as u64)
    }

    /// The boards, best first: solvers by misses and then time, the rest by what they found.
    pub fn best_first(&self) -> Vec<&Play> {
        let mut plays: Vec<&Play> = self.plays.iter().collect();
        plays.sort_by_cached_key(|play| {
            let (board, ended_at) = (&play.board, play.end.map(|(_, at)| at));
            (!play.ranked, !play.is_solved(), Reverse(board.found()), board.misses(), ended_at)
        });
        plays
    }

    pub fn outcome(&self, is_party: bool) -> Option<Outcome> {
        let Stage::Finished { winner, reason } = self.stage else { return None };
        let rank = |play: &Play| Rank {
            player: play.person.player,
            name: play.person.name.clone(),
            solved: play.is_solved(),
            misses: play.board.misses(),
            guesses: play.board.guess_count(),
            time_ms: play.end.map_or(0, |(_, at)| at.saturating_sub(self.started_at)),
        };
        let ranking =
            || self.best_first().into_iter().filter(|play| play.ranked).map(rank).collect();
        Some(Outcome { winner: winner.into(), reason, ranking: is_party.then(ranking) })
    }
}
