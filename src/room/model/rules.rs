//! The rules that a round is played by: checked when a client asks for them, and shown back.

use std::fmt::Display;
use std::ops::RangeInclusive;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::game::code::{InvalidVariant, Variant};
use crate::game::hangman::{DEFAULT_MAX_MISSES, WordRules};
use crate::game::toros_vacas::{CodeRules, DEFAULT_MAX_GUESSES};
use crate::game::{Game, GameRules, Language};
use crate::protocol::ErrorCode::BadRequest;
use crate::protocol::{Figure, Format, RealWords, Refusal, Rules, WordSet};
use crate::room::MatchQueue;
use crate::room::model::format::{Lead, Pace, Scoring};
use crate::words::dictionary;

pub const MISSES: RangeInclusive<u8> = 1..=26;
pub const GUESSES: RangeInclusive<u16> = 1..=100;
const TURN_SECONDS: RangeInclusive<u16> = 1..=3600;
/// A large class. Every state names everyone, so a room's traffic grows with the square of this.
const MAX_GUESSERS: u8 = 100;
/// The longest match, and so the longest list.
pub const MAX_ROUNDS: u8 = 100;

/// The wire's [`Rules`], each within its range and none left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ValidRules {
    pub game: GameRules,
    pub format: Format,
    pub guessers: u8,
    pub turn_seconds: Option<u16>,
    pub rounds: Option<u8>,
    pub relaxed: bool,
    pub figure: Figure,
    pub real_words: Option<RealWords>,
    pub words: WordSet,
    pub daily: Option<NaiveDate>,
}

impl ValidRules {
    /// Two players who take turns, with no clock and no end.
    pub fn usual(game: GameRules) -> Self {
        Self {
            game,
            format: Format::Classic,
            guessers: 1,
            turn_seconds: None,
            rounds: None,
            relaxed: false,
            figure: Figure::Gallows,
            real_words: None,
            words: WordSet::Children,
            daily: None,
        }
    }

    /// Checks the rules asked for and fills in the rest.
    pub fn new(game: Game, asked: &Rules) -> Result<Self, Refusal> {
        if let Some(rule) = asked.unknown.keys().next() {
            return Err(BadRequest.because(format_args!("there is no rule `{rule}`")));
        }
        let format = asked.format.unwrap_or_default();
        let (guessers, usual) = match format {
            Format::Classic => (1..=MAX_GUESSERS, 1),
            Format::Duel => (1..=2, 1),
            Format::Race => (1..=MAX_GUESSERS, 2),
            Format::Challenge => (1..=MAX_GUESSERS, MAX_GUESSERS),
        };
        let game = game_rules(game, asked)?;
        within("turn_seconds", asked.turn_seconds, TURN_SECONDS)?;
        within("guessers", asked.guessers, guessers)?;
        within("rounds", asked.rounds, 1..=MAX_ROUNDS)?;
        let rules = Self {
            game,
            format,
            // Each secret of a duel has one guesser, however its two players are counted.
            guessers: asked.guessers.filter(|_| format != Format::Duel).unwrap_or(usual),
            turn_seconds: asked.turn_seconds,
            rounds: asked.rounds,
            relaxed: asked.relaxed.unwrap_or(false),
            figure: asked.figure.unwrap_or_default(),
            real_words: asked.real_words,
            words: asked.words.unwrap_or_default(),
            daily: None,
        };
        if let Some(rounds) = rules.rounds {
            let message = "`rounds` is no rule of a challenge, which is as long as its list";
            BadRequest.unless(rules.shape().pace == Pace::Together, message)?;
            let message =
                "`rounds` must be even, so that each player guesses as often as the other";
            BadRequest
                .unless(rules.shape().scoring != Scoring::Side || rounds % 2 == 0, message)?;
        }
        match &asked.daily {
            Some(day) => rules.on_day(day),
            None => Ok(rules),
        }
    }

    /// The standard rules, for two strangers.
    pub fn quick(
        queue: MatchQueue,
        rounds: Option<u8>,
        words: Option<WordSet>,
    ) -> Result<Self, Refusal> {
        let words = words.filter(|_| queue.game == Game::Hangman);
        let language = (queue.game == Game::Hangman).then_some(queue.language);
        let real_words = queue.real_words.then_some(RealWords::Required);
        let asked = Rules {
            language,
            format: Some(queue.format),
            rounds,
            real_words,
            words,
            ..Rules::default()
        };
        let rules = Self::new(queue.game, &asked)?;
        BadRequest.unless(rules.seats() == 2, "`format` must be classic, duel or race")?;
        Ok(rules)
    }

    /// The same way to play, at `game`, whose own rules take their defaults if it is the other one.
    pub fn at(&self, game: Game) -> Result<Self, Refusal> {
        if game == self.game.game() {
            return Ok(self.clone());
        }
        let usual = Self::usual(game_rules(game, &Rules::default())?);
        let Self { format, guessers, turn_seconds, rounds, relaxed, .. } = *self;
        Ok(Self { format, guessers, turn_seconds, rounds, relaxed, ..usual })
    }

    pub fn language(&self) -> Option<Language> {
        match self.game {
            GameRules::Hangman(rules) => Some(rules.language),
            GameRules::TorosVacas(_) => None,
        }
    }

    /// The first word of a secret that the dictionary lacks, where these rules care.
    pub fn unlisted_word<'a>(&self, secret: &'a str) -> Option<&'a str> {
        self.real_words?;
        dictionary::unknown_word(secret, self.language()?)
    }

    /// Whether guesses are the score. Between two who take turns at toros y vacas nearly every code
    /// is found, so rounds won say nothing of skill.
    pub fn counts_guesses(&self) -> bool {
        self.shape().scoring == Scoring::Side && self.game.game() == Game::TorosVacas
    }

    pub fn view(&self) -> Rules {
        let shared = Rules {
            format: (self.format != Format::default()).then_some(self.format),
            turn_seconds: self.turn_seconds,
            guessers: (self.guessers > 1 || self.shape().lead == Lead::Leader)
                .then_some(self.guessers),
            rounds: self.rounds,
            relaxed: self.relaxed.then_some(true),
            figure: (self.figure != Figure::default()).then_some(self.figure),
            real_words: self.real_words,
            words: (self.words != WordSet::default()).then_some(self.words),
            daily: self.daily.map(|day| day.to_string()),
            ..Rules::default()
        };
        match self.game {
            GameRules::Hangman(WordRules { max_misses, language }) => {
                Rules { max_misses: Some(max_misses), language: Some(language), ..shared }
            }
            GameRules::TorosVacas(CodeRules { variant, max_guesses }) => Rules {
                max_guesses: Some(max_guesses),
                length: Some(variant.length()),
                digits: Some(variant.digits().to_string()),
                distinct: Some(variant.distinct()),
                ..shared
            },
        }
    }
}

fn game_rules(game: Game, asked: &Rules) -> Result<GameRules, Refusal> {
    let owners = [
        ("max_misses", asked.max_misses.is_some(), Game::Hangman),
        ("language", asked.language.is_some(), Game::Hangman),
        ("figure", asked.figure.is_some(), Game::Hangman),
        ("real_words", asked.real_words.is_some(), Game::Hangman),
        ("words", asked.words.is_some(), Game::Hangman),
        ("max_guesses", asked.max_guesses.flatten().is_some(), Game::TorosVacas),
        ("unlimited", asked.unlimited == Some(Some(true)), Game::TorosVacas),
        ("length", asked.length.is_some(), Game::TorosVacas),
        ("digits", asked.digits.is_some(), Game::TorosVacas),
        ("distinct", asked.distinct.is_some(), Game::TorosVacas),
    ];
    for (rule, given, owner) in owners {
        let message = format_args!("`{rule}` is a rule of the other game");
        BadRequest.unless(!given || owner == game, message)?;
    }
    within("max_misses", asked.max_misses, MISSES)?;
    Ok(match game {
        Game::Hangman => GameRules::Hangman(WordRules {
            max_misses: asked.max_misses.unwrap_or(DEFAULT_MAX_MISSES),
            language: asked.language.unwrap_or_default(),
        }),
        Game::TorosVacas => GameRules::TorosVacas(CodeRules {
            max_guesses: guess_limit(asked)?,
            variant: variant(asked).map_err(|invalid| BadRequest.because(invalid))?,
        }),
    })
}

fn variant(asked: &Rules) -> Result<Variant, InvalidVariant> {
    let usual = Variant::STANDARD;
    let digits = asked.digits.as_deref().map_or(Ok(usual.digits()), str::parse)?;
    Variant::new(
        asked.length.unwrap_or(usual.length()),
        digits,
        asked.distinct.unwrap_or(usual.distinct()),
    )
}

fn guess_limit(asked: &Rules) -> Result<Option<u16>, Refusal> {
    within("max_guesses", asked.max_guesses.flatten(), GUESSES)?;
    match (asked.max_guesses, asked.unlimited) {
        (Some(Some(_)), Some(Some(true))) => {
            Err(BadRequest.because("`unlimited` and `max_guesses` contradict each other"))
        }
        (Some(Some(limit)), _) => Ok(Some(limit)),
        (Some(None), None) | (_, Some(Some(true))) => Ok(None),
        _ => Ok(Some(DEFAULT_MAX_GUESSES)),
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
