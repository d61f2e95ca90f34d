//! From the rules that a client asks for to the ones that a room plays by, and back.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::event::{Charter, GameCharter};
use super::refusal::ErrorCode::BadRequest;
use super::refusal::Refusal;
use super::view::Rules;
use crate::game::code::{InvalidVariant, Variant};
use crate::game::{self, Game, Language, hangman, toros_vacas};

const MISSES: RangeInclusive<u8> = 1..=26;
const GUESSES: RangeInclusive<u16> = 1..=100;
const TURN_SECONDS: RangeInclusive<u16> = 1..=3600;
const GUESSERS: RangeInclusive<u8> = 1..=100;

impl Charter {
    /// Checks the rules asked for and fills in the rest.
    pub fn new(game: Game, asked: Rules, public: bool) -> Result<Self, Refusal> {
        if let Some(rule) = asked.unknown.keys().next() {
            return Err(BadRequest.because(format_args!("there is no rule `{rule}`")));
        }
        let owners = [
            ("max_misses", asked.max_misses.is_some(), Game::Hangman),
            ("language", asked.language.is_some(), Game::Hangman),
            ("max_guesses", asked.max_guesses.is_some(), Game::TorosVacas),
            ("length", asked.length.is_some(), Game::TorosVacas),
            ("digits", asked.digits.is_some(), Game::TorosVacas),
            ("distinct", asked.distinct.is_some(), Game::TorosVacas),
        ];
        for (rule, given, owner) in owners {
            let cause = format_args!("`{rule}` is a rule of the other game");
            BadRequest.unless(!given || owner == game, cause)?;
        }
        within("max_misses", asked.max_misses, MISSES)?;
        within("max_guesses", asked.max_guesses.flatten(), GUESSES)?;
        within("turn_seconds", asked.turn_seconds, TURN_SECONDS)?;
        within("guessers", asked.guessers, GUESSERS)?;

        let standard = Variant::STANDARD;
        let game = match game {
            Game::Hangman => GameCharter::Hangman {
                max_misses: asked.max_misses.unwrap_or(hangman::DEFAULT_MAX_MISSES),
                language: asked.language.unwrap_or_default(),
            },
            Game::TorosVacas => GameCharter::TorosVacas {
                max_guesses: asked.max_guesses.unwrap_or(Some(toros_vacas::DEFAULT_MAX_GUESSES)),
                length: asked.length.unwrap_or(standard.length()),
                digits: asked.digits.unwrap_or_else(|| standard.digits().to_string()),
                distinct: asked.distinct.unwrap_or(standard.distinct()),
            },
        };
        game.rules().map_err(|invalid| BadRequest.because(invalid))?;
        let guessers = asked.guessers.unwrap_or(1);
        Ok(Self { game, turn_seconds: asked.turn_seconds, guessers, public, quick: None })
    }

    /// The standard rules, for two strangers.
    pub fn quick(game: Game, language: Language) -> Result<Self, Refusal> {
        let asked =
            Rules { language: (game == Game::Hangman).then_some(language), ..Rules::default() };
        Ok(Self { quick: Some(language), ..Self::new(game, asked, false)? })
    }
}

impl GameCharter {
    pub fn rules(&self) -> Result<game::Rules, InvalidVariant> {
        Ok(match *self {
            Self::Hangman { max_misses, language } => {
                game::Rules::Hangman(hangman::Rules { max_misses, language })
            }
            Self::TorosVacas { max_guesses, length, ref digits, distinct } => {
                let variant = Variant::new(length, digits.parse()?, distinct)?;
                game::Rules::TorosVacas(toros_vacas::Rules { variant, max_guesses })
            }
        })
    }
}

impl super::Room {
    pub(super) fn rules_view(&self) -> Rules {
        let shared = Rules {
            turn_seconds: self.turn_seconds,
            guessers: self.is_party().then_some(self.guessers),
            ..Rules::default()
        };
        match self.rules {
            game::Rules::Hangman(rules) => Rules {
                max_misses: Some(rules.max_misses),
                language: Some(rules.language),
                ..shared
            },
            game::Rules::TorosVacas(rules) => Rules {
                max_guesses: Some(rules.max_guesses),
                length: Some(rules.variant.length()),
                digits: Some(rules.variant.digits().to_string()),
                distinct: Some(rules.variant.distinct()),
                ..shared
            },
        }
    }
}

fn within<T: PartialOrd + Display>(
    rule: &str,
    value: Option<T>,
    range: RangeInclusive<T>,
) -> Result<(), Refusal> {
    BadRequest.unless(
        value.is_none_or(|value| range.contains(&value)),
        format_args!("`{rule}` must be from {} to {}", range.start(), range.end()),
    )
}
