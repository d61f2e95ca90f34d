//! Toros y vacas: the board and the codes that still fit it.

use serde::{Deserialize, Serialize};

use super::census::count_fitting;
use super::code::{Code, InvalidCode, Score, Variant};
use super::view::{Answer, TorosVacasBoard};

pub const DEFAULT_MAX_GUESSES: u16 = 10;
/// Where "no limit" stops: the number of standard codes.
const GUESS_CAP: u16 = 1296;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CodeRules {
    pub variant: Variant,
    pub max_guesses: Option<u16>,
}

/// A guess and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    pub guess: Code,
    pub score: Score,
}

impl Clue {
    /// Whether `code` could be the secret, going by this clue alone.
    pub fn allows(self, code: Code) -> bool {
        self.guess.score(code) == self.score
    }
}

impl From<Clue> for Answer {
    fn from(Clue { guess, score }: Clue) -> Self {
        Self { guess: guess.to_string(), toros: score.toros, vacas: score.vacas }
    }
}

impl Answer {
    pub(crate) fn clue(&self, variant: Variant) -> Result<Clue, InvalidCode> {
        let score = Score { toros: self.toros, vacas: self.vacas };
        Ok(Clue { guess: variant.parse(&self.guess)?, score })
    }
}

/// The codes that fit all the clues, in ascending order.
pub fn candidates(variant: Variant, clues: &[Clue]) -> impl Iterator<Item = Code> {
    let codes = variant.codes().iter().copied();
    // Later clues tend to rule out more, so they are tried first.
    codes.filter(|&code| clues.iter().rev().all(|clue| clue.allows(code)))
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CodeBoard {
    rules: CodeRules,
    secret: Code,
    clues: Vec<Clue>,
    candidates: u32,
    /// The positions of the clues that ruled no code out. Counting passes over them, so its cost
    /// does not grow with the round: every other clue drops a good part of the codes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    idle: Vec<usize>,
}

impl CodeBoard {
    pub fn new(rules: CodeRules, secret: Code) -> Self {
        let candidates = rules.variant.codes().len() as u32;
        Self { rules, secret, clues: Vec::new(), candidates, idle: Vec::new() }
    }

    pub fn has_tried(&self, guess: Code) -> bool {
        self.clues.iter().any(|clue| clue.guess == guess)
    }

    /// How many codes would fit once `guess` is answered.
    pub fn candidates_after(&self, guess: Code) -> u32 {
        if self.candidates == 1 || guess == self.secret {
            return 1;
        }
        count_fitting(self.rules.variant, self.telling_clues().chain([self.answer(guess)]))
    }

    pub(super) fn telling_clues(&self) -> impl Iterator<Item = Clue> {
        let mut idle = self.idle.iter().peekable();
        let clues = self.clues.iter().enumerate();
        clues.filter(move |(at, _)| idle.next_if_eq(&at).is_none()).map(|(_, &clue)| clue)
    }

    /// Answers a guess. Counting is the costly part, so a replay passes the count it recorded.
    pub fn play(&mut self, guess: Code, candidates: u32) {
        if candidates == self.candidates {
            self.idle.push(self.clues.len());
        }
        self.clues.push(self.answer(guess));
        self.candidates = candidates;
    }

    fn answer(&self, guess: Code) -> Clue {
        Clue { guess, score: self.secret.score(guess) }
    }

    pub fn rules(&self) -> CodeRules {
        self.rules
    }

    pub fn secret(&self) -> Code {
        self.secret
    }

    pub fn variant(&self) -> Variant {
        self.rules.variant
    }

    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    pub fn is_solved(&self) -> bool {
        self.clues.last().is_some_and(|clue| clue.guess == self.secret)
    }

    /// The limit or, where there is none, the usual one or as many as have been made.
    pub fn guesses_allowed(&self) -> usize {
        self.clues.len().max(self.rules.max_guesses.unwrap_or(DEFAULT_MAX_GUESSES).into())
    }

    pub fn is_out_of_guesses(&self) -> bool {
        self.clues.len() >= usize::from(self.rules.max_guesses.unwrap_or(GUESS_CAP))
    }

    pub fn view(&self) -> TorosVacasBoard {
        let history = self.clues.iter().copied().map(Answer::from);
        TorosVacasBoard { history: history.collect(), candidates: self.candidates }
    }
}
