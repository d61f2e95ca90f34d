//! Lists the commonest words of a language, each with a weight for how common it is.

use std::collections::{BTreeMap, BTreeSet};

use super::letter::Language;
use super::spelling;

const WORDS: usize = 40_000;
/// No word weighs more, so that a few articles and prepositions do not outweigh all the rest.
const TOP_WEIGHT: usize = 256;

/// The commonest `real` words, folded, under headings that give their weights. `frequencies` has
/// the logarithm of each token's share of a large body of text.
pub fn list(
    language: Language,
    real: &fst::Set<Vec<u8>>,
    frequencies: BTreeMap<String, f64>,
) -> String {
    let is_word = |word: &String| real.contains(word) && !word.contains('\'');
    let mut shares = BTreeMap::<String, f64>::new();
    for (token, logarithm) in frequencies {
        if let Some(word) = spelling(&token, language).filter(is_word) {
            *shares.entry(word).or_default() += logarithm.exp();
        }
    }
    let mut ranked = Vec::from_iter(shares);
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));

    let mut by_weight = BTreeMap::<usize, BTreeSet<String>>::new();
    for (rank, (word, _)) in (1..=WORDS).zip(ranked) {
        // By Zipf's law, a word that ranks twice as high is twice as common.
        let weight = (1 << (WORDS / rank).ilog2()).min(TOP_WEIGHT);
        by_weight.entry(weight).or_default().insert(word);
    }
    let section = |(weight, words)| format!("# {weight}\n{}\n", Vec::from_iter(words).join("\n"));
    by_weight.into_iter().rev().map(section).collect()
}
