//! What the computer makes of finished boards.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Person, is_default};

/// How well one board was played, and how much luck it had.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Analysis {
    /// One for each guess, in order.
    pub moves: Vec<AnalysedMove>,
    /// Toros y vacas: whether every `expected` and `best_expected` is a proven optimum.
    #[serde(default, skip_serializing_if = "is_default")]
    pub exact: bool,
    /// From 0 to 100: how good the guesses were, going by what was known before each answer.
    pub skill: u8,
    /// From 0 to 100: how kind the answers were. 50 is ordinary luck.
    pub luck: u8,
    /// The misses that the best bot makes on this secret.
    pub par: u32,
}

/// One guess of an analysis.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct AnalysedMove {
    /// The guess, in its normal form.
    pub guess: String,
    /// A better guess, or this one if none is better.
    pub best: String,
    /// How it compares with the best.
    pub grade: Grade,
    /// How many secrets fitted before it. At hangman these are words that the computer knows.
    pub fitted: u32,
    /// Toros y vacas: the mean number of guesses still needed with this one, which is included.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<f64>,
    /// Toros y vacas: the same with `best`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_expected: Option<f64>,
    /// Hangman: the chance that this guess would hit, from 0 to 100.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chance: Option<u8>,
    /// Hangman: the same for `best`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_chance: Option<u8>,
    /// Hangman: up to three of the words that fitted, all fit for children.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub examples: Vec<String>,
}

// JSON has no NaN, so every move equals itself.
impl Eq for AnalysedMove {}

/// How a guess compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Grade {
    /// None was better.
    Best,
    /// It was nearly as good.
    Good,
    /// It helped, but another would have helped much more.
    Weak,
    /// It could teach nothing, or next to nothing.
    Wasted,
}

/// The analyses of a match of two, summed up for each player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Comparison {
    /// The first round that was counted.
    pub first: u32,
    /// The last.
    pub last: u32,
    /// Those who made a guess in those rounds, the most skilful first.
    pub players: Vec<ComparedPlayer>,
}

/// One player's part of a comparison.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ComparedPlayer {
    /// Who they are.
    #[serde(flatten)]
    pub person: Person,
    /// The boards on which they made a guess.
    pub boards: u32,
    /// The mean of those boards' skill.
    pub skill: u8,
    /// The mean of their luck.
    pub luck: u8,
}
