//! The chance behind the secrets that the server sets.

use std::collections::BTreeSet;

use crate::bot;
use crate::game::GameRules;
use crate::room::{SecretSource, TypedSecret};
use crate::words::{Word, Words};

impl SecretSource for Words {
    fn draw_secret(
        &self,
        rules: GameRules,
        used: &BTreeSet<String>,
    ) -> Option<(TypedSecret, u128)> {
        let rng = &mut rand::rng();
        let Word { secret, hint } = match rules {
            GameRules::Hangman(rules) => {
                self.draw(rules.language, |word| used.contains(word), rng)?
            }
            GameRules::TorosVacas(_) => bot::secret(rules, self, rng),
        };
        Some((TypedSecret { secret, hint }, rand::random()))
    }
}
