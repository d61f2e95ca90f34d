//! The computer's guesses, and what it makes of a person's. Pure: randomness is an argument, and a guessing bot is
//! given the guesser's view and nothing else.

mod comparison;
pub mod hangman;
pub mod toros_vacas;

use rand::Rng;

pub use self::comparison::compare;
use crate::game::{GameRules, Level, SecretBoard, view};
use crate::protocol::{Analysis, Review};

/// A legal guess that has not been tried. `None` when the board leaves none, or is of another game.
pub fn guess(
    level: Level,
    rules: GameRules,
    board: &view::Board,
    rng: &mut impl Rng,
) -> Option<String> {
    match (rules, board) {
        (GameRules::Hangman(rules), view::Board::Hangman(board)) => {
            hangman::guess(level, rules, board, rng).map(String::from)
        }
        (GameRules::TorosVacas(rules), view::Board::TorosVacas(board)) => {
            let clues = board.history.iter().map(|answer| answer.clue(rules.variant).ok());
            let clues: Vec<_> = clues.collect::<Option<_>>()?;
            toros_vacas::guess(level, rules, &clues, rng).map(|code| code.to_string())
        }
        _ => None,
    }
}

/// What the computer makes of a board that has ended.
#[derive(Clone, Default)]
pub struct Comments {
    /// Only toros y vacas has one.
    pub review: Option<Review>,
    /// A board with no guess has none.
    pub analysis: Option<Analysis>,
}

pub fn analyse(board: &SecretBoard) -> Comments {
    match board {
        SecretBoard::Hangman(board) => {
            let has_guess = !board.guesses().is_empty();
            Comments { review: None, analysis: has_guess.then(|| hangman::analyse(board)) }
        }
        SecretBoard::TorosVacas(board) => {
            let review = toros_vacas::review(board.variant(), board.clues());
            Comments { analysis: toros_vacas::analyse(board, &review), review: Some(review) }
        }
    }
}

/// The part that costs little.
pub fn review(board: &SecretBoard) -> Comments {
    let review = match board {
        SecretBoard::Hangman(_) => None,
        SecretBoard::TorosVacas(board) => Some(toros_vacas::review(board.variant(), board.clues())),
    };
    Comments { review, analysis: None }
}
