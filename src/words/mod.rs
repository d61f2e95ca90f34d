//! Words: those that the computer sets, the dictionaries, and lists as people bring them.

pub mod built_in;
pub mod dictionary;
pub mod lists;

use rand::{Rng, RngExt};

use crate::game::Language;
use crate::protocol::WordSet;

/// How often a word comes from the operator's list, however short that is beside the built-in one.
const OWN_SHARE: f64 = 0.5;

/// A secret, and what the guesser is told about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    pub secret: String,
    pub hint: Option<String>,
}

/// The words that the computer sets: the built-in ones, and the operator's own.
#[derive(Default)]
pub struct Words {
    spanish: Vec<Word>,
    english: Vec<Word>,
    alone: bool,
}

impl Words {
    /// Adds the operator's words, each for one language or for both. Used `alone`, they replace the
    /// built-in words of every language that they are for.
    pub fn with_own(own: impl Iterator<Item = (Word, Option<Language>)>, alone: bool) -> Self {
        let mut words = Self { alone, ..Self::default() };
        for (word, only) in own {
            if only != Some(Language::En) {
                words.spanish.push(word.clone());
            }
            if only != Some(Language::Es) {
                words.english.push(word);
            }
        }
        words
    }

    /// A word that has not been used, if one is left.
    pub fn draw(
        &self,
        language: Language,
        set: WordSet,
        is_used: impl Fn(&str) -> bool,
        rng: &mut impl Rng,
    ) -> Option<Word> {
        let own = match language {
            Language::Es => &self.spanish,
            Language::En => &self.english,
        };
        let built_in =
            if self.alone && !own.is_empty() { &[] } else { built_in::words(language, set) };
        let mut lists = [built_in, own];
        if rng.random_bool(OWN_SHARE) {
            lists.reverse();
        }
        let mut in_turn = lists.into_iter().flat_map(|list| {
            let (before, after) = list.split_at(rng.random_range(..list.len().max(1)));
            after.iter().chain(before)
        });
        let Word { secret, hint } = in_turn.find(|word| !is_used(&word.secret))?.clone();
        Some(Word { secret, hint: hint.filter(|_| set != WordSet::Hard) })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;
    use rand::rngs::SmallRng;

    use super::*;

    #[test]
    fn draws_give_every_word_once_and_then_none() {
        let (words, mut rng) = (Words::default(), SmallRng::seed_from_u64(1));
        let mut used = HashSet::new();
        while let Some(word) =
            words.draw(Language::Es, WordSet::Children, |word| used.contains(word), &mut rng)
        {
            assert!(word.hint.is_some() && used.insert(word.secret));
        }
        assert_eq!(used.len(), built_in::words(Language::Es, WordSet::Children).len());
        for regional in ["mariquita", "cacto", "zumo", "patata"] {
            assert!(!used.contains(regional), "{regional}");
        }
    }

    #[test]
    fn hard_words_come_with_no_hint() {
        let mut rng = SmallRng::seed_from_u64(1);
        let word = Words::default().draw(Language::En, WordSet::Hard, |_| false, &mut rng).unwrap();
        let hard = built_in::words(Language::En, WordSet::Hard);
        assert!(word.hint.is_none() && hard.iter().any(|one| one.secret == word.secret));
    }

    #[test]
    fn the_operators_words_come_up_half_the_time_or_alone_and_only_in_their_language() {
        let own = Word { secret: "fotosíntesis".to_owned(), hint: Some("Tema 4".to_owned()) };
        let mut rng = SmallRng::seed_from_u64(1);
        let mut count = |language, alone| {
            let words = Words::with_own([(own.clone(), Some(Language::Es))].into_iter(), alone);
            (0..400)
                .filter(|_| {
                    words.draw(language, WordSet::Everyday, |_| false, &mut rng).unwrap() == own
                })
                .count()
        };
        assert!((160..=240).contains(&count(Language::Es, false)));
        assert_eq!(count(Language::Es, true), 400);
        assert_eq!(count(Language::En, false) + count(Language::En, true), 0);
    }
}
