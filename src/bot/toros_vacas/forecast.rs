//! How many more guesses some secrets need, on average, if the play from here on is good.

use super::search::Search;
use super::symmetry::Symmetries;
use crate::game::code::{Code, Score, Variant};

/// Up to this many codes, the search of a whole variant takes milliseconds.
const MAX_SEARCHED: usize = 256;

/// The guesses that each kind of first guess needs in the standard game, summed over all secrets.
/// A kind is told by its pairs of equal digits. The search takes seconds to find these.
const OPENINGS: [(usize, u32); 5] = [(0, 5673), (1, 5625), (2, 5702), (3, 5791), (6, 6318)];

pub enum Forecast {
    /// The optimum, by a search.
    Proven { search: Search<'static>, symmetries: Symmetries },
    /// An estimate from the number of secrets, and from what an answer tells in this variant.
    Estimated { guesses_per_bit: f64 },
}

impl Forecast {
    /// `opening` is a good first guess.
    pub fn new(variant: Variant, opening: Code) -> Self {
        /// Later answers tell a little more than the first. This fits the optima that are known.
        const SHARE: f64 = 0.92;
        let codes = variant.codes();
        if variant == Variant::STANDARD || codes.len() <= MAX_SEARCHED {
            let search = Search::new(variant, &|_| {});
            return Self::Proven { search, symmetries: Symmetries::of(variant) };
        }
        let shares = parts(opening, codes).map(|part| part.len() as f64 / codes.len() as f64);
        let bits: f64 = shares.map(|share| -share * share.log2()).sum();
        Self::Estimated { guesses_per_bit: SHARE / bits }
    }

    /// The best guess that is known, and what it needs: the search's, or else the solver's `suggestion`.
    pub fn best(&mut self, secrets: &[Code], suggestion: Code) -> (Code, f64) {
        let guess = match self {
            Self::Proven { search, symmetries } if !is_standard_start(secrets) => {
                search.optimum(secrets, symmetries).map_or(suggestion, |(_, guess)| guess)
            }
            _ => suggestion,
        };
        (guess, self.expected(guess, secrets))
    }

    /// The mean guesses needed by starting with `guess`, which is counted.
    pub fn expected(&mut self, guess: Code, secrets: &[Code]) -> f64 {
        let opening = || OPENINGS.iter().find(|&&(pairs, _)| pairs == equal_pairs(guess));
        let total = match is_standard_start(secrets).then(opening).flatten() {
            Some(&(_, total)) => total.into(),
            None => {
                let rest = parts(guess, secrets).map(|part| self.total_after(guess, &part));
                secrets.len() as f64 + rest.sum::<f64>()
            }
        };
        total / secrets.len() as f64
    }

    /// The guesses that the secrets left by an answer to `guess` need, summed over them.
    pub fn total_after(&mut self, guess: Code, secrets: &[Code]) -> f64 {
        let count = secrets.len() as f64;
        match self {
            Self::Proven { search, symmetries } => {
                let optimum = search.optimum(secrets, &symmetries.keeping(guess));
                optimum.map_or(0.0, |(total, _)| total.into())
            }
            Self::Estimated { .. } if secrets.len() <= 2 => (2.0 * count - 1.0).max(0.0),
            Self::Estimated { guesses_per_bit } => count * (1.2 + *guesses_per_bit * count.log2()),
        }
    }

    /// Notes a guess whose answer has ruled some secrets out.
    pub fn narrow(&mut self, guess: Code) {
        if let Self::Proven { symmetries, .. } = self {
            *symmetries = symmetries.keeping(guess);
        }
    }
}

/// The secrets that give each wrong answer to `guess`.
fn parts(guess: Code, secrets: &[Code]) -> impl Iterator<Item = Vec<Code>> + use<> {
    let mut parts = vec![Vec::new(); Score::KINDS];
    for &secret in secrets.iter().filter(|&&secret| secret != guess) {
        parts[guess.score(secret).index()].push(secret);
    }
    parts.into_iter().filter(|part| !part.is_empty())
}

fn is_standard_start(secrets: &[Code]) -> bool {
    secrets == Variant::STANDARD.codes()
}

fn equal_pairs(code: Code) -> usize {
    let equal_before = |(place, digit)| code.digits().take(place).filter(|&d| d == digit).count();
    code.digits().enumerate().map(equal_before).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "it searches the whole standard game five times"]
    fn the_search_finds_the_total_of_each_opening() {
        let (variant, codes) = (Variant::STANDARD, Variant::STANDARD.codes());
        let mut forecast = Forecast::new(variant, codes[0]);
        let openings = ["1234", "1123", "1122", "1112", "1111"].map(|typed| {
            let guess = variant.parse(typed).unwrap();
            let rest: f64 =
                parts(guess, codes).map(|part| forecast.total_after(guess, &part)).sum();
            (equal_pairs(guess), codes.len() as u32 + rest as u32)
        });
        assert_eq!(openings, OPENINGS);
    }
}
