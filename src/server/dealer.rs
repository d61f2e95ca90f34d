//! The chance behind the secrets that the server sets.

use std::collections::BTreeSet;

use crate::bot::{self, Word, Words};
use crate::game::Rules;
use crate::room::{Dealer, Typed};

impl Dealer for Words {
    fn deal(&self, rules: Rules, used: &BTreeSet<String>) -> Option<(Typed, u128)> {
        let rng = &mut rand::rng();
        let Word { secret, hint } = match rules {
            Rules::Hangman(rules) => self.draw(rules.language, |word| used.contains(word), rng)?,
            Rules::TorosVacas(_) => bot::secret(rules, self, rng),
        };
        Some((Typed { secret, hint }, rand::random()))
    }
}
