//! The chance behind the secrets that the server and its bots set.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;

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
            GameRules::TorosVacas(rules) => {
                Word { secret: rules.variant.codes().choose(rng)?.to_string(), hint: None }
            }
        };
        Some((TypedSecret { secret, hint, anyway: false }, rand::random()))
    }
}
