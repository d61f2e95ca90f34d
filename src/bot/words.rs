//! The words that the computer sets: the built-in lists, and a host's own.

use std::path::Path;

use anyhow::Result;
use rand::seq::IndexedRandom;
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
        if rng.random_bool(HOST_SHARE)
            && let Some(word) = self.host.words(language).choose(rng)
        {
            return word.clone();
        }
        let built_in: Vec<_> = everyday(language).collect();
        let (secret, category) = built_in[rng.random_range(..built_in.len())];
        Word { secret: secret.to_owned(), hint: Some(category.to_owned()) }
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
                assert!(dictionary.contains(word), "{word} is not in the dictionary");
                assert!(seen.insert(word), "{word} stands twice");
                assert_eq!(Secret::parse(word, language).unwrap().as_str(), word);
                assert!(!category.to_lowercase().contains(word), "the hint gives {word} away");
            }
            assert!(seen.len() >= 500, "{language:?} has {} words", seen.len());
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
