//! The word and the code of each day.
//!
//! The days go through a list in an order that the database's key decides. So every node agrees,
//! nothing has to be stored for a day, and no secret comes again until all have had their turn.

use std::fmt::Display;
use std::sync::OnceLock;

use chrono::{Datelike, NaiveDate};
use sha2::{Digest, Sha256};

use crate::game::Language;
use crate::game::code::{Code, Variant};
use crate::protocol::WordSet;
use crate::words::{Word, built_in};

pub struct DailySecrets {
    key: String,
    spanish: OnceLock<Vec<&'static Word>>,
    english: OnceLock<Vec<&'static Word>>,
    codes: OnceLock<Vec<&'static Code>>,
}

impl DailySecrets {
    pub fn new(key: String) -> Self {
        Self { key, spanish: OnceLock::new(), english: OnceLock::new(), codes: OnceLock::new() }
    }

    /// An everyday word, and never a saying. An operator's own words are left out, since two nodes
    /// may have been given different ones.
    pub fn word(&self, language: Language, day: NaiveDate) -> Option<&'static Word> {
        let order = match language {
            Language::Es => &self.spanish,
            Language::En => &self.english,
        };
        let words = built_in::words(language, WordSet::Everyday).iter();
        let words = words.filter(|word| !word.secret.contains(' '));
        of_day(order.get_or_init(|| self.shuffled(words, |word| &word.secret)), day)
    }

    pub fn code(&self, day: NaiveDate) -> Option<&'static Code> {
        let codes = Variant::STANDARD.codes().iter();
        of_day(self.codes.get_or_init(|| self.shuffled(codes, |code| code)), day)
    }

    /// Sorts by a keyed hash, so that past days tell nothing of the next.
    fn shuffled<T: Copy, S: Display>(
        &self,
        items: impl Iterator<Item = T>,
        secret: impl Fn(T) -> S,
    ) -> Vec<T> {
        let mut items: Vec<T> = items.collect();
        items.sort_by_cached_key(|&item| Sha256::digest(format!("{}:{}", self.key, secret(item))));
        items
    }
}

fn of_day<T: Copy>(order: &[T], day: NaiveDate) -> Option<T> {
    let days = usize::try_from(day.num_days_from_ce()).ok()?;
    order.get(days.checked_rem(order.len())?).copied()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn three_years(key: &str) -> Vec<(String, Code)> {
        let daily = DailySecrets::new(key.to_owned());
        let days = "2026-12-27".parse::<NaiveDate>().unwrap().iter_days().take(3 * 365);
        let word = |day| daily.word(Language::Es, day).unwrap().secret.clone();
        days.map(|day| (word(day), *daily.code(day).unwrap())).collect()
    }

    #[test]
    fn the_key_decides_the_days_and_no_secret_comes_twice_in_three_years() {
        let (ours, theirs) = (three_years("ours"), three_years("theirs"));
        assert_eq!(ours, three_years("ours"));
        let shared = ours.iter().zip(&theirs).filter(|(a, b)| a.0 == b.0 || a.1 == b.1);
        assert!(shared.count() < 10);
        let (words, codes): (HashSet<_>, HashSet<_>) = ours.iter().cloned().unzip();
        assert_eq!((words.len(), codes.len()), (ours.len(), ours.len()));
        assert!(words.iter().all(|word| !word.contains(' ')));
    }
}
