//! One round: its rules, its puzzles, and the plays on them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::game::{self, SecretBoard};
use crate::protocol::{BoardOutcome, Person, Phase, Reason};
use crate::room::Millis;
use crate::room::model::format::Pace;
use crate::room::model::rules::ValidRules;
use crate::room::record::event::{Sealed, Side};

/// One round. Its puzzles and plays are in `Arc`s because every decision copies the room.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(Debug))]
pub struct Round {
    pub number: u32,
    /// The `turn` of a board with no guess yet.
    pub first_turn: u64,
    pub rules: ValidRules,
    pub stage: Stage,
    /// The seated player who sets, in the formats that have a single one.
    pub setter: Option<Uuid>,
    pub puzzles: Vec<Arc<Puzzle>>,
    pub plays: Vec<Arc<Play>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    Waiting,
    Setting { due: Millis },
    Guessing,
    Finished { at: Millis, ending: Arc<Ending> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub winner: Side,
    pub reason: Reason,
    pub scorers: Vec<Uuid>,
}

/// A secret to be guessed.
#[derive(PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(Debug))]
pub struct Puzzle {
    /// Nobody, if the server set it.
    pub author: Option<Arc<Person>>,
    pub sealed: Sealed,
    pub commitment: String,
    /// The board that each guesser starts from.
    pub blank: SecretBoard,
}

/// One player's board on one puzzle.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(Debug))]
pub struct Play {
    pub person: Arc<Person>,
    pub board: SecretBoard,
    pub ranked: bool,
    pub dealt_at: Millis,
    /// When it was dealt, or last guessed on.
    pub moved_at: Millis,
    pub deadline: Option<Millis>,
    pub end: Option<(Reason, Millis)>,
}

pub fn commitment(salt: &str, secret: &str) -> String {
    hex::encode(Sha256::digest(format!("{salt}:{secret}")))
}

impl Puzzle {
    pub fn new(
        rules: game::GameRules,
        author: Option<Arc<Person>>,
        sealed: &Sealed,
    ) -> Result<Arc<Self>, game::Invalid> {
        let (_, blank) = rules.set(&sealed.secret)?;
        let commitment = commitment(&sealed.salt, &sealed.secret);
        Ok(Arc::new(Self { author, sealed: sealed.clone(), commitment, blank }))
    }

    /// The shape of a word, as its guessers first see it.
    pub fn outline(&self) -> Option<String> {
        match &self.blank {
            SecretBoard::Hangman(board) => Some(board.mask()),
            SecretBoard::TorosVacas(_) => None,
        }
    }

    pub fn is_by(&self, player: Uuid) -> bool {
        self.author.as_ref().is_some_and(|author| author.player == player)
    }
}

impl Play {
    pub fn player(&self) -> Uuid {
        self.person.player
    }

    pub fn is_open(&self) -> bool {
        self.end.is_none()
    }

    /// Whether it is open, and has had no guess.
    pub fn is_untouched(&self) -> bool {
        self.is_open() && self.board.guess_count() == 0
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.end, Some((Reason::Solved, _)))
    }

    /// Whether it ended unsolved, and not because the round was ended around it.
    pub fn is_lost(&self) -> bool {
        self.end.is_some_and(|(reason, _)| !matches!(reason, Reason::Solved | Reason::Ended))
    }

    pub fn outcome(&self, pace: Pace) -> BoardOutcome {
        let has_guessed = self.board.guess_count() > 0;
        match self.end.map(|(reason, _)| reason) {
            None => BoardOutcome::Playing,
            Some(Reason::Solved) => BoardOutcome::Solved,
            Some(Reason::Exhausted) => BoardOutcome::Failed,
            Some(Reason::Resigned) => BoardOutcome::GaveUp,
            Some(Reason::Timeout) => BoardOutcome::TimedOut,
            Some(_) if !has_guessed => pace.without_board(),
            Some(Reason::Left | Reason::Abandoned) => BoardOutcome::GaveUp,
            Some(Reason::Ended | Reason::Unknown) => BoardOutcome::Unfinished,
        }
    }

    /// How long the board took, once it has ended.
    pub fn time(&self) -> Option<Millis> {
        self.end.map(|(_, at)| at.saturating_sub(self.dealt_at))
    }
}

impl Round {
    pub fn first(rules: ValidRules) -> Self {
        let (puzzles, plays) = Default::default();
        Self {
            number: 1,
            first_turn: 0,
            rules,
            stage: Stage::Waiting,
            setter: None,
            puzzles,
            plays,
        }
    }

    pub fn next(&self) -> Self {
        let longest = self.plays.iter().map(|play| play.board.guess_count()).max().unwrap_or(0);
        Self {
            number: self.number + 1,
            first_turn: self.first_turn + longest as u64 + 1,
            setter: self.setter,
            ..Self::first(self.rules.following())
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

    pub fn has_begun(&self) -> bool {
        matches!(self.stage, Stage::Guessing | Stage::Finished { .. })
    }

    /// The number of this round or, if it has begun, of the next.
    pub fn first_not_begun(&self) -> u32 {
        self.number + u32::from(self.has_begun())
    }

    pub fn has_its_secrets(&self) -> bool {
        self.puzzles.len() == self.rules.shape().secrets_awaited()
    }

    /// The setter who sets round after round, and so stands outside the table.
    pub fn standing_setter(&self) -> Option<Uuid> {
        self.setter.filter(|_| self.rules.shape().has_standing_setter())
    }

    pub fn plays(&self) -> impl Iterator<Item = &Play> + Clone {
        self.plays.iter().map(Arc::as_ref)
    }

    pub fn play(&self, player: Uuid) -> Option<&Play> {
        self.plays().find(|play| play.player() == player)
    }

    pub fn play_mut(&mut self, player: Uuid) -> Option<&mut Play> {
        self.plays.iter_mut().find(|play| play.player() == player).map(Arc::make_mut)
    }

    pub fn drop_board_of(&mut self, player: Uuid) {
        self.plays.retain(|play| play.player() != player);
    }

    pub fn puzzle_by(&self, player: Uuid) -> Option<&Puzzle> {
        self.puzzles.iter().find(|puzzle| puzzle.is_by(player)).map(Arc::as_ref)
    }

    /// The puzzle that is a player's to guess: the one that is not their own.
    pub fn puzzle_for(&self, player: Uuid) -> Option<&Puzzle> {
        self.puzzles.iter().find(|puzzle| !puzzle.is_by(player)).map(Arc::as_ref)
    }
}
