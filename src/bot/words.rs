//! The words that the computer sets: the built-in lists, and a host's own.

use std::path::Path;
use std::sync::LazyLock;

use anyhow::Result;
use rand::{Rng, RngExt};

use super::host_list::HostList;
use super::text_file::TextFile;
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
    host: HostList,
}

impl Words {
    /// The built-in lists, and the host's list in the file `extra`.
    pub fn load(extra: Option<&Path>) -> Result<Self> {
        match extra {
            Some(path) => Ok(Self { host: HostList::read(TextFile::open(Some(path))?)? }),
            None => Ok(Self::default()),
        }
    }

    pub fn pick(&self, language: Language, rng: &mut impl Rng) -> Word {
        self.draw(language, |_| false, rng).expect("the built-in lists have words")
    }

    /// A word that has not been used, if one is left.
    pub fn draw(
        &self,
        language: Language,
        is_used: impl Fn(&str) -> bool,
        rng: &mut impl Rng,
    ) -> Option<Word> {
        let mut lists = [built_in(language), self.host.words(language)];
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
    let list = match language {
        Language::Es => include_str!("../../data/words/es.txt"),
        Language::En => include_str!("../../data/words/en.txt"),
    };
    sections(list).flat_map(|(category, words)| words.map(move |word| (word, category)))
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
    fn a_hosts_words_come_up_half_the_time_and_only_in_their_language() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "[es]\nfotosíntesis; Tema 4\n").unwrap();
        let words = Words::load(Some(file.path())).unwrap();
        let own = Word { secret: "fotosíntesis".to_owned(), hint: Some("Tema 4".to_owned()) };
        let mut rng = SmallRng::seed_from_u64(1);
        let mut count =
            |language| (0..400).filter(|_| words.pick(language, &mut rng) == own).count();
        assert!((160..=240).contains(&count(Language::Es)));
        assert_eq!(count(Language::En), 0);
    }
}
