//! The guesser of toros y vacas, at each level.

mod analysis;
mod forecast;
pub mod one_step;
mod review;
pub mod search;
mod strategy;
mod symmetry;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

pub use self::analysis::analyse;
pub use self::review::review;
use crate::game::Level;
use crate::game::code::{Code, Score, Variant};
use crate::game::toros_vacas::{Clue, CodeRules, candidates};

/// The chance that a level heeds each answer before the latest.
const EASY_ATTENTION: f64 = 0.2;
const NORMAL_ATTENTION: f64 = 0.6;

pub fn guess(level: Level, rules: CodeRules, clues: &[Clue], rng: &mut impl Rng) -> Option<Code> {
    match level {
        Level::Easy => like_a_person(EASY_ATTENTION, rules.variant, clues, rng),
        Level::Normal => like_a_person(NORMAL_ATTENTION, rules.variant, clues, rng),
        Level::Perfect => {
            let fitting: Vec<Code> = candidates(rules.variant, clues).collect();
            perfect_guess(rules, clues, &fitting)
        }
    }
}

fn perfect_guess(rules: CodeRules, clues: &[Clue], fitting: &[Code]) -> Option<Code> {
    // The solver may ask a code that cannot win, to learn from it. The last guess must not.
    if rules.max_guesses.is_some_and(|limit| clues.len() + 1 >= limit.into()) {
        return fitting.first().copied();
    }
    suggest(rules.variant, clues, fitting)
}

/// The solver's next guess, where `fitting` holds the codes that fit `clues`, in ascending order.
pub fn suggest(variant: Variant, clues: &[Clue], fitting: &[Code]) -> Option<Code> {
    if variant == Variant::STANDARD
        && let Some(guess) = strategy::next_guess(clues, *fitting.first()?)
    {
        return Some(guess);
    }
    one_step::Rule::best_for(variant).choose(variant, clues, fitting)
}

/// The guesses that a deterministic solver makes, summed over every secret of a variant.
pub fn total_guesses(variant: Variant, solver: impl Fn(&[Clue], &[Code]) -> Option<Code>) -> usize {
    let mut total = 0;
    let mut positions = vec![(Vec::new(), variant.codes().to_vec())];
    while let Some((clues, fitting)) = positions.pop() {
        let Some(guess) = solver(&clues, &fitting) else { continue };
        total += fitting.len();
        let mut parts = HashMap::<Score, Vec<Code>>::new();
        for secret in fitting.into_iter().filter(|&secret| secret != guess) {
            parts.entry(guess.score(secret)).or_default().push(secret);
        }
        for (score, part) in parts {
            positions.push(([&clues[..], &[Clue { guess, score }]].concat(), part));
        }
    }
    total
}

/// Any new code that fits the latest answer, and those earlier ones that it does not overlook.
fn like_a_person(
    attention: f64,
    variant: Variant,
    clues: &[Clue],
    rng: &mut impl Rng,
) -> Option<Code> {
    let mut newest_first = clues.iter().rev().copied();
    let mut heeded: Vec<Clue> = newest_first.next().into_iter().collect();
    heeded.extend(newest_first.filter(|_| rng.random_bool(attention)));
    let is_new = |&code: &Code| clues.iter().all(|clue| clue.guess != code);
    let plausible: Vec<Code> = candidates(variant, &heeded).filter(is_new).collect();
    plausible.choose(rng).copied()
}
