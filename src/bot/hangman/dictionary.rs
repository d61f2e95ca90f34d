//! The words that the guesser knows, each weighted by how likely people are to choose it.

use std::collections::HashSet;

use super::pattern::{Evidence, Pattern, SYMBOLS, Symbol, each_of, letters_of, spell, symbol};
use crate::game::Language;
use crate::words::{built_in, dictionary};

/// The weight that a word gains by being one that the computer sets.
const BUILT_IN_WEIGHT: f64 = 15.0;
/// The weight of a real word that is in no list, such as `anduviéramos`.
const RARE_WEIGHT: f64 = 0.1;
/// Rare words matter only when fewer listed ones than this fit.
const FEW_WORDS: usize = 20;

/// A known word and its weight.
pub type Candidate<'a> = (&'a [Symbol], f64);

pub struct Dictionary {
    language: Language,
    by_length: Vec<SameLength>,
    total_weight: f64,
    withheld: HashSet<Vec<Symbol>>,
}

/// Words of one length.
#[derive(Default)]
pub struct SameLength {
    letters: Vec<Symbol>,
    weights: Vec<f32>,
}

impl SameLength {
    pub fn iter(&self) -> impl Iterator<Item = Candidate<'_>> {
        let length = self.letters.len().checked_div(self.weights.len()).unwrap_or(1);
        self.letters.chunks_exact(length).zip(self.weights.iter().map(|&weight| weight.into()))
    }

    fn push(&mut self, word: &[Symbol], weight: f64) {
        self.letters.extend_from_slice(word);
        self.weights.push(weight as f32);
    }

    /// Each word once, with the sum of its weights.
    fn merged(&self) -> Self {
        let mut words: Vec<_> = self.iter().collect();
        words.sort_by_key(|&(word, _)| word);
        let mut merged = Self::default();
        for same in words.chunk_by(|a, b| a.0 == b.0) {
            merged.push(same[0].0, weight(same));
        }
        merged
    }
}

impl Dictionary {
    /// Every word of the language but those `withheld`.
    pub fn load(language: Language, withheld: HashSet<Vec<Symbol>>) -> Self {
        let public = built_in::dictionary(language).chain(built_in::common(language));
        let built_in = built_in::single_words(language).map(|word| (word, BUILT_IN_WEIGHT));
        let mut by_length = Vec::new();
        for (word, weight) in public.chain(built_in) {
            let word = spell(word, language);
            if !withheld.contains(&word) {
                by_length.resize_with(by_length.len().max(word.len() + 1), SameLength::default);
                by_length[word.len()].push(&word, weight);
            }
        }
        by_length.iter_mut().for_each(|words| *words = words.merged());
        let total_weight =
            by_length.iter().flat_map(SameLength::iter).map(|(_, weight)| weight).sum();
        Self { language, by_length, total_weight, withheld }
    }

    /// How many listed words fit any of the patterns.
    pub fn count_listed(&self, patterns: &[Pattern]) -> usize {
        let counts = self.by_length.iter().enumerate().map(|(length, words)| {
            let alike: Vec<_> = patterns.iter().filter(|pattern| pattern.len() == length).collect();
            let fits = |(word, _): &Candidate| alike.iter().any(|pattern| pattern.fits(word));
            if alike.is_empty() { 0 } else { words.iter().filter(fits).count() }
        });
        counts.sum()
    }

    /// The listed words that fit, and the rare ones too if a search of `steps` finds them all.
    pub fn fitting(&self, pattern: &Pattern, steps: usize) -> SameLength {
        let mut fitting = SameLength::default();
        if let Some(listed) = self.by_length.get(pattern.len()) {
            let listed = listed.iter().filter(|(word, _)| pattern.fits(word));
            listed.for_each(|(word, weight)| fitting.push(word, weight));
        }
        if fitting.weights.len() >= FEW_WORDS {
            return fitting;
        }
        let allows = |at: usize, letter| pattern.places[at] >> symbol(letter) & 1 == 1;
        let rare = dictionary::search(self.language, pattern.len(), allows, steps);
        for word in rare.unwrap_or_default() {
            let word: Vec<_> = word.chars().map(symbol).collect();
            if pattern.fits(&word) && !self.withheld.contains(&word) {
                fitting.push(&word, RARE_WEIGHT);
            }
        }
        fitting.merged()
    }

    /// What the words that fit a pattern say about it.
    pub fn weigh(&self, fitting: &[Candidate]) -> Evidence {
        let total = weight(fitting);
        let chances = weight_by_letter(fitting).map(|held| held / total.max(f64::MIN_POSITIVE));
        Evidence { likelihood: total / self.total_weight, chances }
    }
}

pub fn weight(words: &[Candidate]) -> f64 {
    words.iter().map(|(_, weight)| weight).sum()
}

/// For each letter, the weight of the words that have it.
pub fn weight_by_letter(words: &[Candidate]) -> [f64; SYMBOLS] {
    let mut held = [0.0; SYMBOLS];
    for (word, weight) in words {
        each_of(letters_of(word)).for_each(|letter| held[usize::from(letter)] += weight);
    }
    held
}
