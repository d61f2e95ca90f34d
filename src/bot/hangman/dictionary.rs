//! The words that the guesser knows, each weighted by how likely people are to choose it.

use super::pattern::{Evidence, Pattern, SYMBOLS, Symbol, letters_of, spell};
use crate::game::Language;
use crate::words::{everyday, sections};

/// The weight that a word gains by being in one of the model-written lists.
const EVERYDAY_WEIGHT: f64 = 15.0;

/// A known word and its weight.
pub type Candidate<'a> = (&'a [Symbol], f64);

pub struct Dictionary {
    /// Indexed by the length of the word.
    shelves: Vec<Shelf>,
    total_weight: f64,
}

/// The words of one length. A word may stand twice, and then its weights add up.
#[derive(Default)]
struct Shelf {
    letters: Vec<Symbol>,
    weights: Vec<f64>,
}

impl Dictionary {
    /// Every word of the language that `keep` accepts.
    pub fn load(language: Language, keep: impl Fn(&[Symbol]) -> bool) -> Self {
        let mut dictionary = Self { shelves: Vec::new(), total_weight: 0.0 };
        let mut add = |word: &str, weight: f64| {
            let word = spell(word, language);
            if keep(&word) {
                dictionary.add(&word, weight);
            }
        };
        published(language).for_each(|(word, weight)| add(word, weight));
        everyday(language).for_each(|(word, _)| add(word, EVERYDAY_WEIGHT));
        // The Spanish dictionary has no plurals, no conjugated verbs and no frequencies.
        if language == Language::Es {
            everyday(language).for_each(|(word, _)| add(&plural(word), EVERYDAY_WEIGHT / 4.0));
            let common = weighted(include_str!("../../../data/words/es-common.txt"));
            common.for_each(|(word, weight)| add(word, weight));
        }
        dictionary
    }

    fn add(&mut self, word: &[Symbol], weight: f64) {
        if self.shelves.len() <= word.len() {
            self.shelves.resize_with(word.len() + 1, Shelf::default);
        }
        self.shelves[word.len()].letters.extend_from_slice(word);
        self.shelves[word.len()].weights.push(weight);
        self.total_weight += weight;
    }

    pub fn words(&self) -> impl Iterator<Item = &[Symbol]> {
        let shelves = self.shelves.iter().enumerate().skip(1);
        shelves.flat_map(|(length, shelf)| shelf.letters.chunks_exact(length))
    }

    pub fn fitting(&self, pattern: &Pattern) -> Vec<Candidate<'_>> {
        let Some(shelf) = self.shelves.get(pattern.len()) else { return Vec::new() };
        let words = shelf.letters.chunks_exact(pattern.len()).zip(shelf.weights.iter().copied());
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

/// The words of the public dictionary that `scripts/dictionaries` derives, with their weights.
pub fn published(language: Language) -> impl Iterator<Item = (&'static str, f64)> {
    weighted(match language {
        Language::Es => include_str!("../../../data/dictionaries/es.txt"),
        Language::En => include_str!("../../../data/dictionaries/en.txt"),
    })
}

/// Reads a list whose headings start with the weight of the words under them.
fn weighted(list: &str) -> impl Iterator<Item = (&str, f64)> {
    sections(list).flat_map(|(heading, words)| {
        let weight = heading.split(' ').next().and_then(|weight| weight.parse().ok());
        words.map(move |word| (word, weight.unwrap_or(1.0)))
    })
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
