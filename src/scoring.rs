//! The scoring of both games, as the server does it, so that a bot can think ahead and be tested
//! with no server.
//!
//! # Toros y vacas
//!
//! A [`Variant`] says which codes there are, and reads them. A room's is [`Variant::of`] its rules.
//!
//! ```
//! use adivina::scoring::{Score, Variant};
//!
//! let variant = Variant::STANDARD;
//! let (secret, guess) = (variant.parse("4341")?, variant.parse("3451")?);
//! let answer = secret.score(guess);
//! assert_eq!(answer, Score { toros: 1, vacas: 2 });
//!
//! // The secret is among the codes that would have earned the same answer.
//! let fitting = variant.codes().iter().filter(|code| code.score(guess) == answer);
//! assert_eq!((variant.codes().len(), fitting.count()), (1296, 132));
//!
//! assert_eq!(variant.parse("1237").unwrap_err().to_string(), "it must have only the digits 1-6");
//! # Ok::<(), adivina::scoring::InvalidCode>(())
//! ```
//!
//! # Hangman
//!
//! A [`Hangman`] holds a secret, and answers guesses with the board that a state would have.
//!
//! ```
//! use adivina::protocol::{ErrorCode, Rules, Verdict};
//! use adivina::scoring::Hangman;
//!
//! let mut game = Hangman::new("Canción", &Rules::default())?;
//! assert_eq!(game.guess('o')?.mask, "_____ó_");
//! assert_eq!(game.guess('ñ')?.misses, 1);
//! assert_eq!(game.guess('Ó').unwrap_err().code, ErrorCode::AlreadyGuessed);
//! assert_eq!(game.guess("cancion")?.verdict, Verdict::Salvado);
//! # Ok::<(), adivina::protocol::Refusal>(())
//! ```

use std::fmt::Display;

pub use crate::game::code::{Code, InvalidCode, Score, Variant};
use crate::game::hangman::{DEFAULT_MAX_MISSES, Effect, Guess, InvalidPhrase, Secret, WordBoard};
use crate::protocol::{ErrorCode, HangmanBoard, Refusal, Rules, TorosVacasBoard};

impl Variant {
    /// The variant of a state's rules, or `None` if they are not those of toros y vacas.
    pub fn of(rules: &Rules) -> Option<Self> {
        Self::new(rules.length?, rules.digits.as_ref()?.parse().ok()?, rules.distinct?).ok()
    }

    /// The codes that fit every answer on a board, in ascending order.
    pub fn fitting(self, board: &TorosVacasBoard) -> Vec<Code> {
        let clues = board.history.iter().map(|answer| answer.clue(self).ok());
        let Some(clues) = clues.collect::<Option<Vec<_>>>() else { return Vec::new() };
        crate::game::toros_vacas::candidates(self, &clues).collect()
    }
}

/// A game of hangman whose secret you know.
#[derive(Clone, Debug)]
pub struct Hangman(WordBoard);

impl Hangman {
    /// Begins a game by the `language` and `max_misses` of `rules`.
    pub fn new(secret: &str, rules: &Rules) -> Result<Self, Refusal> {
        let secret = Secret::parse(secret, rules.language.unwrap_or_default())
            .map_err(refuse(ErrorCode::InvalidSecret))?;
        Ok(Self(WordBoard::new(secret, rules.max_misses.unwrap_or(DEFAULT_MAX_MISSES))))
    }

    /// Plays a letter, or a try at the whole secret. A refused guess costs nothing.
    pub fn guess(&mut self, guess: impl Display) -> Result<HangmanBoard, Refusal> {
        let guess = Guess::parse(&guess.to_string(), self.0.language())
            .map_err(refuse(ErrorCode::InvalidGuess))?;
        match self.0.play(guess) {
            Effect::Hit | Effect::Miss => Ok(self.board()),
            Effect::Repeat => Err(ErrorCode::AlreadyGuessed.because("that has been tried")),
            Effect::TooLate => Err(ErrorCode::WrongPhase.because("the game is over")),
        }
    }

    /// The board as the guesser sees it.
    pub fn board(&self) -> HangmanBoard {
        self.0.view()
    }
}

fn refuse(code: ErrorCode) -> impl Fn(InvalidPhrase) -> Refusal {
    move |invalid| code.because(invalid).caused_by(invalid.cause())
}
