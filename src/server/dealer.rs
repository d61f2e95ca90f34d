//! The chance behind the secrets that the server sets.

use std::collections::BTreeSet;

use crate::bot::{self, Word, Words};
use crate::game::GameRules;
use crate::room::{Dealer, Typed};

impl Dealer for Words {
    fn deal(&self, rules: GameRules, used: &BTreeSet<String>) -> Option<(Typed, u128)> {
        let rng = &mut rand::rng();
        let Word { secret, hint } = match rules {
            GameRules::Hangman(rules) => {
                self.draw(rules.language, |word| used.contains(word), rng)?
            }
            GameRules::TorosVacas(_) => bot::secret(rules, self, rng),
        };
        Some((Typed { secret, hint }, rand::random()))
    }
}
