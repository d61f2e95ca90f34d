//! The guesser of hangman.

use rand::Rng;

use crate::game::view::HangmanBoard;
use crate::game::{Language, Level};

pub fn guess(_: Level, language: Language, board: &HangmanBoard, _: &mut impl Rng) -> Option<char> {
    let by_frequency = match language {
        Language::Es => "aeorinctlsdmupbgfvhzjqñyxkw",
        Language::En => "esiarntolcdupgmhbyfvkwzxjq",
    };
    by_frequency.chars().find(|letter| !board.guessed.contains(letter))
}
