//! The words and the dictionaries in `data/`, which are compiled into the program.

use std::sync::LazyLock;

use super::Word;
use crate::game::Language;
use crate::protocol::WordSet;

/// The words that the computer sets, each with its category as the hint.
pub fn words(language: Language, _set: WordSet) -> &'static [Word] {
    fn read(language: Language) -> Vec<Word> {
        let words = categories(language).flat_map(|(category, words)| {
            words.map(|word| Word { secret: word.to_owned(), hint: Some(category.to_owned()) })
        });
        words.collect()
    }
    static SPANISH: LazyLock<Vec<Word>> = LazyLock::new(|| read(Language::Es));
    static ENGLISH: LazyLock<Vec<Word>> = LazyLock::new(|| read(Language::En));
    match language {
        Language::Es => &SPANISH,
        Language::En => &ENGLISH,
    }
}

pub fn categories(
    language: Language,
) -> impl Iterator<Item = (&'static str, impl Iterator<Item = &'static str>)> {
    sections(match language {
        Language::Es => include_str!("../../data/words/es.txt"),
        Language::En => include_str!("../../data/words/en.txt"),
    })
}

/// The words of the public dictionary that `scripts/dictionaries` derives, with their weights.
pub fn dictionary(language: Language) -> impl Iterator<Item = (&'static str, f64)> {
    weighted(match language {
        Language::Es => include_str!("../../data/dictionaries/es.txt"),
        Language::En => include_str!("../../data/dictionaries/en.txt"),
    })
}

/// The Spanish dictionary has no plurals, no conjugated verbs and no frequencies. These have.
pub fn common_spanish() -> impl Iterator<Item = (&'static str, f64)> {
    weighted(include_str!("../../data/words/es-common.txt"))
}

/// Reads a list whose headings start with the weight of the words under them.
fn weighted(list: &str) -> impl Iterator<Item = (&str, f64)> {
    sections(list).flat_map(|(heading, words)| {
        let weight = heading.split(' ').next().and_then(|weight| weight.parse().ok());
        words.map(move |word| (word, weight.unwrap_or(1.0)))
    })
}

/// Reads each `# heading` line of a list, and the words under it.
fn sections(list: &str) -> impl Iterator<Item = (&str, impl Iterator<Item = &str>)> {
    let sections = list.split('#').filter_map(|section| section.split_once('\n'));
    sections.map(|(heading, words)| (heading.trim(), words.split_ascii_whitespace()))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::game::hangman::Secret;

    #[test]
    fn each_language_has_500_different_words_spelled_as_its_dictionary_does() {
        for language in [Language::Es, Language::En] {
            let known: HashSet<&str> = dictionary(language).map(|(word, _)| word).collect();
            let mut seen = HashSet::new();
            for Word { secret: word, hint } in words(language, WordSet::Children) {
                let category = hint.as_ref().unwrap();
                // The dictionary has only the rarer spelling, `cacto`.
                assert!(known.contains(&**word) || word == "cactus", "{word} is misspelled");
                assert!(seen.insert(word), "{word} stands twice");
                assert_eq!(Secret::parse(word, language).unwrap().as_str(), word);
                assert!(!category.to_lowercase().contains(word), "the hint gives {word} away");
            }
            assert!(seen.len() >= 500, "{language:?} has {} words", seen.len());
        }
    }
}
