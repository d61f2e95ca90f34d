//! The chance behind the secrets that the server and its bots set.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;

use super::daily::DailySecrets;
use crate::game::{GameRules, Language};
use crate::protocol::WordSet;
use crate::room::{SecretSource, TypedSecret, ValidRules, open_days};
use crate::store::clock;
use crate::words::{Word, Words};

pub struct ServerSecrets {
    words: Words,
    daily: DailySecrets,
}

impl ServerSecrets {
    pub fn new(words: Words, daily_key: String) -> Self {
        Self { words, daily: DailySecrets::new(daily_key) }
    }

    /// A word that is none of `used`, and that nobody can be playing as the word of the day.
    pub fn word(&self, language: Language, set: WordSet, used: &BTreeSet<String>) -> Option<Word> {
        let of_the_day: Vec<_> =
            open_days(clock::date()).filter_map(|day| self.daily.word(language, day)).collect();
        let is_used =
            |word: &str| used.contains(word) || of_the_day.iter().any(|held| held.secret == word);
        self.words.draw(language, set, is_used, &mut rand::rng())
    }
}

impl SecretSource for ServerSecrets {
    fn draw_secret(
        &self,
        rules: &ValidRules,
        used: &BTreeSet<String>,
    ) -> Option<(TypedSecret, u128)> {
        let Word { secret, hint } = match (rules.game, rules.daily) {
            (GameRules::Hangman(game), Some(day)) => self.daily.word(game.language, day)?.clone(),
            (GameRules::Hangman(game), None) => self.word(game.language, rules.words, used)?,
            (GameRules::TorosVacas(game), day) => {
                let code = match day {
                    Some(day) => self.daily.code(day),
                    None => game.variant.codes().choose(&mut rand::rng()),
                };
                Word { secret: code?.to_string(), hint: None }
            }
        };
        Some((TypedSecret { secret, hint, anyway: false }, rand::random()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::built_in;

    #[test]
    fn no_draw_gives_a_word_that_is_open_as_the_word_of_the_day() {
        let secrets = ServerSecrets::new(Words::default(), "key".to_owned());
        let all = built_in::words(Language::Es, WordSet::Everyday);
        // Today is still open if midnight passes during the test.
        let today = open_days(clock::date()).nth(1).unwrap();
        let of_the_day = secrets.daily.word(Language::Es, today).unwrap();
        let others = all.iter().filter(|&word| word != of_the_day);
        let used = others.map(|word| word.secret.clone()).collect();
        assert_eq!(secrets.word(Language::Es, WordSet::Everyday, &used), None);
    }
}
