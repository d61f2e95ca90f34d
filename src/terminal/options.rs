//! The options of a new room: their menu, and the request that they make.

use ratatui::crossterm::event::KeyCode;
use serde_json::{Value, json};

use super::menu::{Row, turn};
use super::screen::Input;
use super::words;
use crate::game::code::Variant;
use crate::game::hangman::DEFAULT_MAX_MISSES;
use crate::game::toros_vacas::DEFAULT_MAX_GUESSES;
use crate::protocol::{Game, Language, Level, Role};

const DIGITS: [&str; 9] = ["1-2", "1-3", "1-4", "1-5", "1-6", "1-7", "1-8", "1-9", "0-9"];
const CLOCKS: [u16; 12] = [5, 10, 15, 20, 30, 45, 60, 120, 300, 600, 1800, 3600];

pub struct Options {
    pub game: Game,
    pub alphabet: Language,
    /// `None` guesses against a bot, and sets for a person.
    role: Option<Role>,
    level: Level,
    max_misses: u8,
    max_guesses: Option<u16>,
    length: u8,
    digits: &'static str,
    distinct: bool,
    turn_seconds: Option<u16>,
    guessers: u8,
    public: bool,
    chat: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Role,
    Level,
    MaxMisses,
    Alphabet,
    MaxGuesses,
    Length,
    Digits,
    Distinct,
    Clock,
    Guessers,
    Public,
    Chat,
    Done,
}

impl Options {
    pub fn new(alphabet: Language) -> Self {
        Self {
            game: Game::Hangman,
            alphabet,
            role: None,
            level: Level::Normal,
            max_misses: DEFAULT_MAX_MISSES,
            max_guesses: Some(DEFAULT_MAX_GUESSES),
            length: Variant::STANDARD.length(),
            digits: "1-6",
            distinct: false,
            turn_seconds: None,
            guessers: 1,
            public: false,
            chat: true,
        }
    }

    pub fn rows(&self, language: Language, is_private: bool) -> Vec<Row<Setting>> {
        let row =
            |id, es, en, value: String| Row::setting(id, tr!(language, "{es}", "{en}"), value);
        let flag = |on| if on { tr!(language, "sí", "yes") } else { "no".to_owned() };
        let limit = |limit: Option<u16>| {
            limit.map_or_else(|| tr!(language, "sin límite", "no limit"), |n| n.to_string())
        };
        let role = match self.role {
            None => tr!(language, "automático", "automatic"),
            Some(Role::Setter) => tr!(language, "pongo el secreto", "I set the secret"),
            Some(_) => tr!(language, "adivino", "I guess"),
        };
        let mut rows = vec![
            row(Setting::Role, "Primera ronda", "First round", role),
            row(
                Setting::Level,
                "Nivel del ordenador",
                "Computer's level",
                words::level(language, self.level),
            ),
        ];
        match self.game {
            Game::Hangman => rows.extend([
                row(Setting::MaxMisses, "Fallos", "Misses", self.max_misses.to_string()),
                row(
                    Setting::Alphabet,
                    "Palabras en",
                    "Words in",
                    words::tongue(self.alphabet).into(),
                ),
            ]),
            Game::TorosVacas => rows.extend([
                row(Setting::MaxGuesses, "Intentos", "Guesses", limit(self.max_guesses)),
                row(Setting::Length, "Longitud", "Length", self.length.to_string()),
                row(Setting::Digits, "Cifras", "Digits", self.digits.into()),
                row(Setting::Distinct, "Todas distintas", "All different", flag(self.distinct)),
            ]),
        }
        let clock = limit(self.turn_seconds);
        rows.push(row(Setting::Clock, "Segundos por jugada", "Seconds a guess", clock));
        if !is_private {
            rows.extend([
                row(
                    Setting::Guessers,
                    "Adivinan (2+ es fiesta)",
                    "Guessers (2+ is a party)",
                    self.guessers.to_string(),
                ),
                row(Setting::Public, "Sala pública", "Public room", flag(self.public)),
                row(Setting::Chat, "Chat", "Chat", flag(self.chat)),
            ]);
        }
        rows.push(Row::action(Setting::Done, tr!(language, "Hecho", "Done")));
        rows
    }

    /// Gives whether the player has finished with the options.
    pub fn press(&mut self, setting: Setting, input: &Input) -> bool {
        let either = [false, true];
        match setting {
            Setting::Role => {
                turn(input, &mut self.role, [None, Some(Role::Setter), Some(Role::Guesser)])
            }
            Setting::Level => {
                turn(input, &mut self.level, [Level::Easy, Level::Normal, Level::Perfect])
            }
            Setting::MaxMisses => turn(input, &mut self.max_misses, 1..=26),
            Setting::Alphabet => turn(input, &mut self.alphabet, [Language::Es, Language::En]),
            Setting::MaxGuesses => {
                turn(input, &mut self.max_guesses, (1..=100).map(Some).chain([None]))
            }
            Setting::Length => turn(input, &mut self.length, 3..=5),
            Setting::Digits => turn(input, &mut self.digits, DIGITS),
            Setting::Distinct => turn(input, &mut self.distinct, either),
            Setting::Clock => {
                turn(input, &mut self.turn_seconds, CLOCKS.map(Some).into_iter().chain([None]))
            }
            Setting::Guessers => turn(input, &mut self.guessers, 1..=100),
            Setting::Public => turn(input, &mut self.public, either),
            Setting::Chat => turn(input, &mut self.chat, either),
            Setting::Done => return matches!(input, Input::Key(KeyCode::Enter)),
        }
        // Too few digits for all to differ is the one impossible choice.
        let variant =
            self.digits.parse().and_then(|digits| Variant::new(self.length, digits, true));
        self.distinct &= variant.is_ok();
        false
    }

    /// A bot plays in no party, and leaves no seat to list.
    pub fn create(&self, against_bot: bool) -> Value {
        let mut rules = match self.game {
            Game::Hangman => json!({"max_misses": self.max_misses, "language": self.alphabet}),
            Game::TorosVacas => json!({
                "max_guesses": self.max_guesses,
                "length": self.length,
                "digits": self.digits,
                "distinct": self.distinct,
            }),
        };
        rules["turn_seconds"] = json!(self.turn_seconds);
        rules["guessers"] = json!(if against_bot { 1 } else { self.guessers });
        json!({
            "type": "create",
            "game": self.game,
            "rules": rules,
            "role": self.role.unwrap_or(if against_bot { Role::Guesser } else { Role::Setter }),
            "bot": against_bot.then_some(self.level),
            "public": self.public && !against_bot,
            "chat": self.chat,
        })
    }
}
