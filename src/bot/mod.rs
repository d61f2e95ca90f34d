//! The computer's guesses. Pure: randomness is an argument, and a guessing bot is
//! given the guesser's view and nothing else.

pub mod hangman;
pub mod toros_vacas;

use rand::Rng;

pub use self::toros_vacas::review;
use crate::game::{GameRules, Level, view};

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
