//! The words that the guesser knows, each weighted by how likely people are to choose it.

use super::pattern::{Evidence, Pattern, SYMBOLS, Symbol, letters_of, spell};
use crate::game::Language;
use crate::protocol::WordSet;
use crate::words::built_in;

/// The weight that a word gains by being in one of the model-written lists.
const EVERYDAY_WEIGHT: f64 = 15.0;

/// A known word and its weight.
pub type Candidate<'a> = (&'a [Symbol], f64);

pub struct Dictionary {
    by_length: Vec<SameLength>,
    total_weight: f64,
}

/// The words of one length. A word may stand twice, and then its weights add up.
#[derive(Default)]
struct SameLength {
    letters: Vec<Symbol>,
    weights: Vec<f64>,
}

impl Dictionary {
    /// Every word of the language that `keep` accepts.
    pub fn load(language: Language, keep: impl Fn(&[Symbol]) -> bool) -> Self {
        let mut dictionary = Self { by_length: Vec::new(), total_weight: 0.0 };
        let mut add = |word: &str, weight: f64| {
            let word = spell(word, language);
            if keep(&word) {
                dictionary.add(&word, weight);
            }
        };
        let everyday =
            || built_in::words(language, WordSet::Children).iter().map(|word| &word.secret);
        built_in::dictionary(language).for_each(|(word, weight)| add(word, weight));
        everyday().for_each(|word| add(word, EVERYDAY_WEIGHT));
        if language == Language::Es {
            everyday().for_each(|word| add(&plural(word), EVERYDAY_WEIGHT / 4.0));
            built_in::common_spanish().for_each(|(word, weight)| add(word, weight));
        }
        dictionary
    }

    fn add(&mut self, word: &[Symbol], weight: f64) {
        if self.by_length.len() <= word.len() {
            self.by_length.resize_with(word.len() + 1, SameLength::default);
        }
        self.by_length[word.len()].letters.extend_from_slice(word);
        self.by_length[word.len()].weights.push(weight);
        self.total_weight += weight;
    }

    pub fn words(&self) -> impl Iterator<Item = &[Symbol]> {
        let groups = self.by_length.iter().enumerate().skip(1);
        groups.flat_map(|(length, group)| group.letters.chunks_exact(length))
    }

    pub fn fitting(&self, pattern: &Pattern) -> Vec<Candidate<'_>> {
        let Some(group) = self.by_length.get(pattern.len()) else { return Vec::new() };
        let words = group.letters.chunks_exact(pattern.len()).zip(group.weights.iter().copied());
        words.filter(|(word, _)| pattern.fits(word)).collect()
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
        let mut letters = letters_of(word);
        while letters != 0 {
            held[letters.trailing_zeros() as usize] += weight;
            letters &= letters - 1;
        }
    }
    held
}

/// The regular plural of a Spanish word, accents aside.
fn plural(word: &str) -> String {
    match word.strip_suffix('z') {
        Some(stem) => format!("{stem}ces"),
        None if word.ends_with(['l', 'r', 'n', 'd', 'j', 'y']) => format!("{word}es"),
        None if word.ends_with('s') => word.to_owned(),
        None => format!("{word}s"),
    }
}
