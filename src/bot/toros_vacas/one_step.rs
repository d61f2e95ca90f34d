//! Rules that judge a guess by how its answer would split the codes that still fit.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::game::code::{Code, Score, Variant};
use crate::game::toros_vacas::Clue;

/// The most codes scored for one choice. Classic bulls and cows just fits; beyond it we sample.
pub const MAX_SCORINGS: usize = 2_000_000;
/// Enough secrets to estimate the sizes of a score of parts.
const MIN_SAMPLE: usize = 1_000;

/// How many codes give each answer.
type Split = [u32; Score::KINDS];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// The most information.
    Entropy,
    /// The most different answers.
    MostParts,
    /// The fewest codes left, on average.
    ExpectedSize,
    /// The fewest codes left, at worst: Knuth's rule.
    Minimax,
}

impl Rule {
    /// The winner of `adivina measure rules`.
    pub fn best_for(variant: Variant) -> Self {
        if variant == Variant::STANDARD { Self::MostParts } else { Self::Entropy }
    }

    /// The best guess by this rule. Ties go to a code that fits, then to the lowest.
    pub fn choose(self, variant: Variant, clues: &[Clue], fitting: &[Code]) -> Option<Code> {
        if fitting.len() <= 2 {
            return fitting.first().copied();
        }
        let (guesses, secrets) = within_budget(variant, clues, fitting);
        let mut best: Option<(f64, Code)> = None;
        for guess in guesses {
            let split = split(guess, &secrets);
            let cost = self.cost(&split);
            // The margin keeps rounding from breaking a tie.
            if best.is_none_or(|(least, _)| cost < least - 1e-9) {
                best = Some((cost, guess));
                if split.iter().all(|&size| size <= 1) {
                    break;
                }
            }
        }
        best.map(|(_, guess)| guess)
    }

    fn cost(self, split: &Split) -> f64 {
        let sizes = split.iter().filter(|&&size| size > 0).map(|&size| f64::from(size));
        match self {
            Self::Entropy => sizes.map(|size| size * size.ln()).sum(),
            Self::MostParts => -(sizes.count() as f64),
            Self::ExpectedSize => sizes.map(|size| size * size).sum(),
            Self::Minimax => sizes.fold(0.0, f64::max),
        }
    }
}

fn split(guess: Code, secrets: &[Code]) -> Split {
    let mut split = [0; Score::KINDS];
    for &secret in secrets {
        split[guess.score(secret).index()] += 1;
    }
    split
}

/// The guesses to try, those that fit first, and the secrets to try them on. The samples are
/// seeded, so the same position always gets the same guess.
fn within_budget(variant: Variant, clues: &[Clue], fitting: &[Code]) -> (Vec<Code>, Vec<Code>) {
    let asked = |digit: &u8| clues.iter().any(|clue| clue.guess.contains(*digit));
    let unasked: Vec<u8> = variant.digits().range().filter(|digit| !asked(digit)).collect();
    let (inside, outside): (Vec<Code>, Vec<Code>) = (variant.codes().iter())
        .filter(|&&code| takes_in_order(code, &unasked))
        .partition(|code| fitting.binary_search(code).is_ok());

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut at_most = |count: usize, codes: &[Code]| -> Vec<Code> {
        if codes.len() <= count {
            return codes.to_vec();
        }
        codes.sample(&mut rng, count).copied().collect()
    };
    let secrets = at_most(MIN_SAMPLE.max(MAX_SCORINGS / (inside.len() + outside.len())), fitting);
    let max_guesses = MAX_SCORINGS / secrets.len().max(Score::KINDS);
    let mut guesses = at_most(max_guesses - outside.len().min(max_guesses / 2), &inside);
    guesses.extend(at_most(max_guesses - guesses.len(), &outside));
    (guesses, secrets)
}

/// Digits that no guess has used are interchangeable, so only the codes that bring them in from
/// the lowest up need trying.
fn takes_in_order(code: Code, unasked: &[u8]) -> bool {
    let mut waiting = unasked;
    unasked.len() < 2
        || code.digits().all(|digit| match waiting {
            [next, rest @ ..] if *next == digit => {
                waiting = rest;
                true
            }
            _ => !waiting.contains(&digit),
        })
}
