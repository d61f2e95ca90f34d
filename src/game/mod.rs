//! The rules of both games. Pure: no clock, no I/O and no randomness.

mod census;
pub mod code;
pub mod hangman;
pub mod letter;
#[cfg(test)]
mod tests;
pub mod text;
pub mod toros_vacas;
pub mod view;

use std::fmt::{Display, Write};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::code::{Code, InvalidCode};
pub use self::letter::Language;
use self::letter::Letter;

/// One of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Game {
    /// Guess a word or a phrase, letter by letter.
    Hangman,
    /// Guess a code of digits from the toros and vacas of each try.
    TorosVacas,
}

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Level {
    /// Plays like a beginner.
    Easy,
    /// Plays like a careful person.
    Normal,
    /// Plays as well as it can.
    Perfect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameRules {
    Hangman(hangman::WordRules),
    TorosVacas(toros_vacas::CodeRules),
}

/// Why a text is not a secret or a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Invalid {
    #[error(transparent)]
    Phrase(#[from] hangman::InvalidPhrase),
    #[error(transparent)]
    Code(#[from] InvalidCode),
}

impl Invalid {
    /// A word for the cause that never changes, so that clients can say it in their own language.
    pub fn cause(self) -> &'static str {
        match self {
            Self::Phrase(invalid) => invalid.cause(),
            Self::Code(InvalidCode::Length(_)) => "code_length",
            Self::Code(InvalidCode::Digit(_)) => "code_digit",
            Self::Code(InvalidCode::Repeated) => "code_repeat",
        }
    }
}

impl GameRules {
    pub fn game(self) -> Game {
        match self {
            Self::Hangman(_) => Game::Hangman,
            Self::TorosVacas(_) => Game::TorosVacas,
        }
    }

    /// The letters or the digits that can be guessed, in order.
    pub fn alphabet(self) -> String {
        match self {
            Self::Hangman(rules) => rules.language.alphabet().map(Letter::as_char).collect(),
            Self::TorosVacas(rules) => {
                rules.variant.digits().range().map(|digit| char::from(b'0' + digit)).collect()
            }
        }
    }

    /// Reads a secret as a setter types it, into its normal form and a board to guess it on.
    pub fn set(self, typed: &str) -> Result<(String, SecretBoard), Invalid> {
        Ok(match self {
            Self::Hangman(rules) => {
                let secret = hangman::Secret::parse(typed, rules.language)?;
                let text = secret.as_str().to_owned();
                (text, SecretBoard::Hangman(hangman::WordBoard::new(secret, rules.max_misses)))
            }
            Self::TorosVacas(rules) => {
                let secret: Code = rules.variant.parse(typed)?;
                (
                    secret.to_string(),
                    SecretBoard::TorosVacas(toros_vacas::CodeBoard::new(rules, secret)),
                )
            }
        })
    }
}

/// One guesser's play against a secret. It holds that secret, so only its [`view::Board`] is shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SecretBoard {
    Hangman(hangman::WordBoard),
    TorosVacas(toros_vacas::CodeBoard),
}

/// A guess that a board will take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// The guess in its normal form.
    pub guess: String,
    /// In toros y vacas, how many codes fit after it.
    pub candidates: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Open,
    Solved,
    /// Out of misses or guesses.
    Exhausted,
}

impl SecretBoard {
    /// Reads a guess as a guesser types it. A repeat gives `None`.
    pub fn check(&self, typed: &str) -> Result<Option<Move>, Invalid> {
        Ok(match self {
            Self::Hangman(board) => {
                let guess = hangman::Guess::parse(typed, board.language())?;
                let is_new = !board.guesses().contains(&guess);
                is_new.then(|| Move { guess: guess.to_string(), candidates: None })
            }
            Self::TorosVacas(board) => {
                let guess = board.variant().parse(typed)?;
                (!board.has_tried(guess)).then(|| Move {
                    guess: guess.to_string(),
                    candidates: Some(board.candidates_after(guess)),
                })
            }
        })
    }

    /// Plays the parts of a [`Move`].
    pub fn play(&mut self, guess: &str, candidates: Option<u32>) -> Result<(), Invalid> {
        match self {
            Self::Hangman(board) => {
                board.play(hangman::Guess::parse(guess, board.language())?);
            }
            Self::TorosVacas(board) => {
                let guess = board.variant().parse(guess)?;
                board.play(guess, candidates.unwrap_or_else(|| board.candidates_after(guess)));
            }
        }
        Ok(())
    }

    pub fn progress(&self) -> Progress {
        match self {
            Self::Hangman(board) => match board.verdict() {
                hangman::Verdict::Colgando => Progress::Open,
                hangman::Verdict::Salvado => Progress::Solved,
                hangman::Verdict::Ahorcado => Progress::Exhausted,
            },
            Self::TorosVacas(board) if board.is_solved() => Progress::Solved,
            Self::TorosVacas(board) if board.is_out_of_guesses() => Progress::Exhausted,
            Self::TorosVacas(_) => Progress::Open,
        }
    }

    pub fn guess_count(&self) -> usize {
        match self {
            Self::Hangman(board) => board.guesses().len(),
            Self::TorosVacas(board) => board.clues().len(),
        }
    }

    /// The guesses in their normal form, each with a space after it.
    pub fn transcript(&self) -> String {
        let mut text = String::with_capacity(6 * self.guess_count());
        // Writing to a string cannot fail.
        let mut add = |guess: &dyn Display| write!(text, "{guess} ").unwrap_or_default();
        match self {
            Self::Hangman(board) => board.guesses().iter().for_each(|guess| add(guess)),
            Self::TorosVacas(board) => board.clues().iter().for_each(|clue| add(&clue.guess)),
        }
        text
    }

    /// The guesses that found nothing in hangman, or that were not the code.
    pub fn misses(&self) -> usize {
        match self {
            Self::Hangman(board) => board.misses().into(),
            Self::TorosVacas(board) => board.clues().len() - usize::from(board.is_solved()),
        }
    }

    /// What the board counts for in a match: its misses at hangman, and its guesses at toros y vacas.
    /// One that `is_lost` counts for all its misses, or for one guess more than it was allowed.
    pub fn cost(&self, is_lost: bool) -> usize {
        match (self, is_lost) {
            (Self::Hangman(board), false) => board.misses().into(),
            (Self::Hangman(board), true) => board.max_misses().into(),
            (Self::TorosVacas(board), false) => board.clues().len(),
            (Self::TorosVacas(board), true) => board.guesses_allowed() + 1,
        }
    }

    /// The letters that show, or the most toros of any guess.
    pub fn found(&self) -> usize {
        match self {
            Self::Hangman(board) => board.found(),
            Self::TorosVacas(board) => {
                board.clues().iter().map(|clue| clue.score.toros.into()).max().unwrap_or(0)
            }
        }
    }

    pub fn view(&self) -> view::Board {
        match self {
            Self::Hangman(board) => view::Board::Hangman(board.view()),
            Self::TorosVacas(board) => view::Board::TorosVacas(board.view()),
        }
    }
}
