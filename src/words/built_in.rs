//! The words and the dictionaries in `data/`, which are compiled into the program.

use std::sync::OnceLock;

use super::Word;
use crate::game::Language;
use crate::protocol::WordSet;

/// The words that the computer sets, each with its heading as the hint.
pub fn words(language: Language, set: WordSet) -> &'static [Word] {
    static LISTS: [[OnceLock<Vec<Word>>; 3]; 2] = [const { [const { OnceLock::new() }; 3] }; 2];
    LISTS[language as usize][set as usize].get_or_init(|| {
        let word =
            |secret: &str, hint: &str| Word { secret: secret.into(), hint: Some(hint.into()) };
        let mut words = Vec::new();
        for (category, secrets) in categories(language, set) {
            words.extend(secrets.map(|secret| word(secret, category)));
        }
        if set == WordSet::Everyday {
            let (hint, sayings) = sayings(language);
            words.extend(sayings.map(|saying| word(saying, hint)));
        }
        words
    })
}

/// The single words of a set, under their headings.
pub fn categories(
    language: Language,
    set: WordSet,
) -> impl Iterator<Item = (&'static str, impl Iterator<Item = &'static str>)> {
    sections(match (language, set) {
        (Language::Es, WordSet::Children) => include_str!("../../data/words/es.txt"),
        (Language::Es, WordSet::Everyday) => include_str!("../../data/words/es-everyday.txt"),
        (Language::Es, WordSet::Hard) => include_str!("../../data/words/es-hard.txt"),
        (Language::En, WordSet::Children) => include_str!("../../data/words/en.txt"),
        (Language::En, WordSet::Everyday) => include_str!("../../data/words/en-everyday.txt"),
        (Language::En, WordSet::Hard) => include_str!("../../data/words/en-hard.txt"),
    })
}

/// The heading of the sayings, and then one for each line.
fn sayings(language: Language) -> (&'static str, impl Iterator<Item = &'static str>) {
    let mut lines = match language {
        Language::Es => include_str!("../../data/words/es-sayings.txt").lines(),
        Language::En => include_str!("../../data/words/en-sayings.txt").lines(),
    };
    (lines.next().unwrap_or_default().trim_start_matches("# "), lines)
}

/// The words of the public dictionary that `scripts/dictionaries` derives, with their weights.
pub fn dictionary(language: Language) -> impl Iterator<Item = (&'static str, f64)> {
    weighted(match language {
        Language::Es => include_str!("../../data/dictionaries/es.txt"),
        Language::En => include_str!("../../data/dictionaries/en.txt"),
    })
}

/// The commonest words in any form, folded, with their weights.
pub fn common(language: Language) -> impl Iterator<Item = (&'static str, f64)> {
    weighted(match language {
        Language::Es => include_str!("../../data/dictionaries/es-common.txt"),
        Language::En => include_str!("../../data/dictionaries/en-common.txt"),
    })
}

/// All that the computer sets but the sayings, the easiest first. Unlike the words of the
/// dictionaries, these are fit to show to children.
pub fn single_words(language: Language) -> impl Iterator<Item = &'static str> {
    let sets = [WordSet::Children, WordSet::Everyday, WordSet::Hard];
    sets.into_iter().flat_map(move |set| categories(language, set)).flat_map(|(_, words)| words)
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
    use std::collections::{HashMap, HashSet};

    use super::*;
    use crate::game::hangman::Secret;
    use crate::words::dictionary::unknown_word;

    const LANGUAGES: [Language; 2] = [Language::Es, Language::En];

    #[test]
    fn each_set_has_enough_different_words_and_all_are_real() {
        let sets =
            [(WordSet::Children, 500, 0), (WordSet::Everyday, 2500, 200), (WordSet::Hard, 1500, 0)];
        for (language, (set, least_words, least_sayings)) in
            LANGUAGES.into_iter().flat_map(|one| sets.map(|set| (one, set)))
        {
            let mut seen = HashSet::new();
            for Word { secret, hint } in words(language, set) {
                assert_eq!(unknown_word(secret, language), None);
                assert!(seen.insert(secret), "{secret} stands twice");
                assert_eq!(Secret::parse(secret, language).unwrap().as_str(), secret);
                let hint = hint.as_ref().unwrap().to_lowercase();
                assert!(
                    hint.split([' ', ',']).all(|word| word != secret),
                    "the hint gives {secret} away"
                );
            }
            let sayings = seen.iter().filter(|secret| secret.contains(' ')).count();
            assert!(seen.len() - sayings >= least_words, "{language:?} {set:?}");
            assert!(sayings >= least_sayings, "{language:?} {set:?}");
        }
    }

    #[test]
    fn the_hint_and_the_length_of_an_everyday_word_leave_a_median_of_25_candidates() {
        for language in LANGUAGES {
            let mut alike = HashMap::<_, usize>::new();
            for Word { secret, hint } in words(language, WordSet::Everyday) {
                let lengths: Vec<_> = secret.split(' ').map(|word| word.chars().count()).collect();
                *alike.entry((hint, lengths)).or_default() += 1;
            }
            let mut candidates: Vec<_> =
                alike.values().flat_map(|&count| vec![count; count]).collect();
            candidates.sort_unstable();
            assert!(candidates[candidates.len() / 2] >= 25, "{language:?}");
        }
    }
}
