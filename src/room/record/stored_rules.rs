//! Rules as each storage format has them. These forms are frozen: a rule that they lack takes its
//! default when they are read, and follows them as an [`AddedRule`].

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::game::code::Variant;
use crate::game::hangman::WordRules;
use crate::game::toros_vacas::CodeRules;
use crate::game::{GameRules, Language};
use crate::protocol::{Figure, Format, RealWords, WordSet};
use crate::room::ValidRules;

/// What a room is opened with. Rules that this cannot hold follow as a [`StoredRulesV2`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredRulesV1 {
    game: StoredGameRules,
    turn_seconds: Option<u16>,
    guessers: u8,
    pub public: bool,
    /// For a quick match, the language of the queue that it belongs to.
    pub quick: Option<Language>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredRulesV2 {
    game: StoredGameRules,
    format: Format,
    guessers: u8,
    turn_seconds: Option<u16>,
    rounds: Option<u8>,
    relaxed: bool,
    figure: Figure,
}

/// A rule from format 3 on, which is not at its default. An older node refuses one that it does not know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AddedRule {
    RealWords(RealWords),
    Words(WordSet),
    Daily(NaiveDate),
}

impl AddedRule {
    pub fn add_to(&self, rules: &mut ValidRules) {
        match *self {
            Self::RealWords(rule) => rules.real_words = Some(rule),
            Self::Words(rule) => rules.words = rule,
            Self::Daily(rule) => rules.daily = Some(rule),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredGameRules {
    Hangman { max_misses: u8, language: Language },
    TorosVacas { max_guesses: Option<u16>, length: u8, digits: String, distinct: bool },
}

impl StoredRulesV1 {
    pub fn new(rules: &ValidRules, public: bool, quick: Option<Language>) -> Self {
        let (StoredRulesV2 { game, turn_seconds, guessers, .. }, _) = rules.stored();
        Self { game, turn_seconds, guessers, public, quick }
    }

    /// Gives `None` for rules that no release could have stored.
    pub fn read(&self) -> Option<ValidRules> {
        let Self { turn_seconds, guessers, .. } = *self;
        Some(ValidRules { turn_seconds, guessers, ..ValidRules::usual(self.game.read()?) })
    }
}

impl StoredRulesV2 {
    pub fn read(&self) -> Option<ValidRules> {
        let Self { ref game, format, guessers, turn_seconds, rounds, relaxed, figure } = *self;
        let usual = ValidRules::usual(game.read()?);
        Some(ValidRules { format, guessers, turn_seconds, rounds, relaxed, figure, ..usual })
    }
}

impl ValidRules {
    pub fn stored(&self) -> (StoredRulesV2, Vec<AddedRule>) {
        // Every rule is named, so that a new one does not compile until it has a way to be stored.
        let Self {
            game,
            format,
            guessers,
            turn_seconds,
            rounds,
            relaxed,
            figure,
            real_words,
            words,
            daily,
        } = *self;
        let game = match game {
            GameRules::Hangman(WordRules { max_misses, language }) => {
                StoredGameRules::Hangman { max_misses, language }
            }
            GameRules::TorosVacas(CodeRules { variant, max_guesses }) => {
                let (length, distinct) = (variant.length(), variant.distinct());
                let digits = variant.digits().to_string();
                StoredGameRules::TorosVacas { max_guesses, length, digits, distinct }
            }
        };
        let words = (words != WordSet::default()).then_some(AddedRule::Words(words));
        let added = [real_words.map(AddedRule::RealWords), words, daily.map(AddedRule::Daily)];
        let added = added.into_iter().flatten().collect();
        (StoredRulesV2 { game, format, guessers, turn_seconds, rounds, relaxed, figure }, added)
    }
}

impl StoredGameRules {
    fn read(&self) -> Option<GameRules> {
        Some(match *self {
            Self::Hangman { max_misses, language } => {
                GameRules::Hangman(WordRules { max_misses, language })
            }
            Self::TorosVacas { max_guesses, length, ref digits, distinct } => {
                let variant = Variant::new(length, digits.parse().ok()?, distinct).ok()?;
                GameRules::TorosVacas(CodeRules { variant, max_guesses })
            }
        })
    }
}
