//! Boards as a guesser sees them. None of these types can hold a secret.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::hangman::Verdict;

/// One guesser's board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Board {
    /// A board of hangman.
    Hangman(HangmanBoard),
    /// A board of toros y vacas.
    TorosVacas(TorosVacasBoard),
}

/// A board of hangman.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct HangmanBoard {
    /// The secret as typed, with `_` for each hidden letter.
    pub mask: String,
    /// The letters guessed, folded, in order.
    pub guessed: Vec<char>,
    /// The tries at the whole secret, as folded letters, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tries: Vec<String>,
    /// Those of `guessed` that the secret lacks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub missed: Vec<char>,
    /// Wrong letters and wrong tries.
    pub misses: u8,
    /// How the game stands.
    pub verdict: Verdict,
}

/// A board of toros y vacas.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct TorosVacasBoard {
    /// The guesses and their answers, in order.
    pub history: Vec<Answer>,
    /// How many codes still fit all the answers.
    pub candidates: u32,
}

/// A code that was guessed, and its score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Answer {
    /// The code, as digits.
    pub guess: String,
    /// Right digits in the right place.
    pub toros: u8,
    /// Right digits in another place.
    pub vacas: u8,
}

/// What the solver makes of a finished board of toros y vacas.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Review {
    /// One entry a guess, in order.
    pub guesses: Vec<ReviewedGuess>,
    /// The number of the guess, from 1, whose answer left a single code.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub determined_at: Option<usize>,
}

/// One guess of a review.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ReviewedGuess {
    /// The guess and its score.
    #[serde(flatten)]
    pub answer: Answer,
    /// How many codes fitted before the guess.
    pub before: u32,
    /// How many codes fitted after its answer.
    pub after: u32,
    /// Whether earlier answers had already ruled the guess out.
    pub contradicted: bool,
    /// What the solver would have asked in its place.
    pub suggestion: String,
}
