//! The words that the computer sets: the built-in lists, and a host's own.

use std::path::Path;

use anyhow::{Result, bail};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::text_file::{TextFile, quote};
use crate::game::Language;
use crate::game::hangman::Secret;

/// A secret, and what the guesser is told about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    pub secret: String,
    pub hint: Option<String>,
}

/// The built-in lists, and the host's own.
#[derive(Default)]
pub struct Words {
    host: Vec<Word>,
}

impl Words {
    pub fn load(extra: Option<&Path>) -> Result<Self> {
        let mut host = Vec::new();
        let Some(path) = extra else { return Ok(Self { host }) };
        let mut file = TextFile::open(Some(path))?;
        while let Some(line) = file.next_line()? {
            let (secret, hint) = line.text.split_once([';', '\t']).unwrap_or((&line.text, ""));
            let secret = match Secret::parse(secret, Language::Es) {
                Ok(secret) => secret.as_str().to_owned(),
                Err(cause) => bail!(file.error(line.line, format!("{}: {cause}", quote(secret)))),
            };
            host.push(Word {
                secret,
                hint: Some(hint.trim().to_owned()).filter(|h| !h.is_empty()),
            });
        }
        Ok(Self { host })
    }

    pub fn pick(&self, language: Language, rng: &mut impl Rng) -> Word {
        if let Some(word) = self.host.choose(rng).filter(|_| rng.random_bool(0.5)) {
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
    let sections = list.split('#').filter_map(|section| section.split_once('\n'));
    sections
        .flat_map(|(heading, words)| words.split_whitespace().map(|word| (word, heading.trim())))
}
