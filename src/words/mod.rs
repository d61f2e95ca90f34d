//! The words that the computer sets: the built-in lists, and a host's own.

pub mod lists;

use std::sync::LazyLock;

use rand::{Rng, RngExt};

use crate::game::Language;

/// How often a word comes from the host's list, however short that is beside the built-in one.
const HOST_SHARE: f64 = 0.5;

/// A secret, and what the guesser is told about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    pub secret: String,
    pub hint: Option<String>,
}

#[derive(Default)]
pub struct Words {
    spanish: Vec<Word>,
    english: Vec<Word>,
    alone: bool,
}

impl Words {
    /// Adds a host's words, each for one language or for both. Used `alone`, they replace the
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

    pub fn pick(&self, language: Language, rng: &mut impl Rng) -> Word {
        self.draw(language, |_| false, rng).expect("one of the lists has words")
    }

    /// A word that has not been used, if one is left.
    pub fn draw(
        &self,
        language: Language,
        is_used: impl Fn(&str) -> bool,
        rng: &mut impl Rng,
    ) -> Option<Word> {
        let own = match language {
            Language::Es => &self.spanish,
            Language::En => &self.english,
        };
        let built_in = if self.alone && !own.is_empty() { &[] } else { built_in(language) };
        let mut lists = [built_in, own];
        if rng.random_bool(HOST_SHARE) {
            lists.reverse();
        }
        let mut in_turn = lists.into_iter().flat_map(|list| {
            let (before, after) = list.split_at(rng.random_range(..list.len().max(1)));
            after.iter().chain(before)
        });
        in_turn.find(|word| !is_used(&word.secret)).cloned()
    }
}

fn built_in(language: Language) -> &'static [Word] {
    fn list(language: Language) -> Vec<Word> {
        let word = |(secret, hint): (&str, &str)| Word {
            secret: secret.to_owned(),
            hint: Some(hint.to_owned()),
        };
        everyday(language).map(word).collect()
    }
    static SPANISH: LazyLock<Vec<Word>> = LazyLock::new(|| list(Language::Es));
    static ENGLISH: LazyLock<Vec<Word>> = LazyLock::new(|| list(Language::En));
    match language {
        Language::Es => &SPANISH,
        Language::En => &ENGLISH,
    }
}

/// The built-in words of a language, each with its category.
pub fn everyday(language: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
    categories(language).flat_map(|(category, words)| words.map(move |word| (word, category)))
}

pub fn categories(
    language: Language,
) -> impl Iterator<Item = (&'static str, impl Iterator<Item = &'static str>)> {
    sections(match language {
        Language::Es => include_str!("../../data/words/es.txt"),
        Language::En => include_str!("../../data/words/en.txt"),
    })
}

/// Reads one of the lists in `data/`: each `# heading` line, and the words under it.
pub fn sections(list: &str) -> impl Iterator<Item = (&str, impl Iterator<Item = &str>)> {
    let sections = list.split('#').filter_map(|section| section.split_once('\n'));
    sections.map(|(heading, words)| (heading.trim(), words.split_ascii_whitespace()))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;
    use rand::rngs::SmallRng;

    use super::*;
    use crate::bot::hangman::published;
    use crate::game::hangman::Secret;

    #[test]
    fn each_language_has_500_different_words_spelled_as_its_dictionary_does() {
        for language in [Language::Es, Language::En] {
            let dictionary: HashSet<&str> = published(language).map(|(word, _)| word).collect();
            let mut seen = HashSet::new();
            for (word, category) in everyday(language) {
                // The dictionary has only the rarer spelling, `cacto`.
                assert!(dictionary.contains(word) || word == "cactus", "{word} is misspelled");
                assert!(seen.insert(word), "{word} stands twice");
                assert_eq!(Secret::parse(word, language).unwrap().as_str(), word);
                assert!(!category.to_lowercase().contains(word), "the hint gives {word} away");
            }
            assert!(seen.len() >= 500, "{language:?} has {} words", seen.len());
        }
    }

    #[test]
    fn draws_give_every_word_once_and_then_none() {
        let (words, mut rng) = (Words::default(), SmallRng::seed_from_u64(1));
        let mut used = HashSet::new();
        while let Some(word) = words.draw(Language::Es, |word| used.contains(word), &mut rng) {
            assert!(word.hint.is_some() && used.insert(word.secret));
        }
        assert_eq!(used.len(), everyday(Language::Es).count());
        for regional in ["mariquita", "cacto", "zumo", "patata"] {
            assert!(!used.contains(regional), "{regional}");
        }
    }

    #[test]
    fn a_hosts_words_come_up_half_the_time_or_alone_and_only_in_their_language() {
        let own = Word { secret: "fotosíntesis".to_owned(), hint: Some("Tema 4".to_owned()) };
        let mut rng = SmallRng::seed_from_u64(1);
        let mut count = |language, alone| {
            let words = Words::with_own([(own.clone(), Some(Language::Es))].into_iter(), alone);
            (0..400).filter(|_| words.pick(language, &mut rng) == own).count()
        };
        assert!((160..=240).contains(&count(Language::Es, false)));
        assert_eq!(count(Language::Es, true), 400);
        assert_eq!(count(Language::En, false) + count(Language::En, true), 0);
    }
}
