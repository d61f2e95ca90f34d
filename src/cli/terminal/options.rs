//! The options of a room: their menu, and the requests that they make.

use chrono::NaiveDate;
use ratatui::crossterm::event::KeyCode;

use super::menu::{MenuRow, turn};
use super::room::RoomScreen;
use super::screen::Input;
use super::wording;
use crate::game::code::Variant;
use crate::game::hangman::DEFAULT_MAX_MISSES;
use crate::game::toros_vacas::DEFAULT_MAX_GUESSES;
use crate::protocol::request::{Configure, Create, QuickMatch, SeatRole};
use crate::protocol::{Figure, Format, Game, Language, Level, RealWords, Rules, WordSet};
use crate::room::{GUESSES, MISSES};

const DIGITS: [&str; 9] = ["1-2", "1-3", "1-4", "1-5", "1-6", "1-7", "1-8", "1-9", "0-9"];
/// The page offers the same, and a test holds the two together.
const CLOCKS: [u16; 9] = [5, 10, 20, 30, 60, 120, 300, 900, 3600];
const ROUNDS: [u8; 9] = [1, 2, 3, 4, 5, 6, 8, 10, 20];
/// Long enough for luck to even out, and short enough to finish.
const USUAL_ROUNDS: u8 = 3;

pub struct RoomOptions {
    pub game: Game,
    pub alphabet: Language,
    format: Format,
    rounds: Option<u8>,
    /// `None` guesses against a bot, and sets for a person.
    role: Option<SeatRole>,
    level: Level,
    max_misses: u8,
    words: WordSet,
    figure: Option<Figure>,
    max_guesses: Option<u16>,
    length: u8,
    digits: &'static str,
    distinct: bool,
    turn_seconds: Option<u16>,
    seats: usize,
    /// Whether the room is relaxed as long as it is private and has no clock.
    prefers_relaxed: bool,
    public: bool,
    chat: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Game,
    Format,
    Rounds,
    Role,
    Level,
    MaxMisses,
    Alphabet,
    Words,
    MaxGuesses,
    Length,
    Digits,
    Distinct,
    Clock,
    Seats,
    Public,
    Chat,
    Done,
}

impl RoomOptions {
    pub fn new(alphabet: Language) -> Self {
        Self {
            game: Game::Hangman,
            alphabet,
            format: Format::Classic,
            rounds: Some(USUAL_ROUNDS),
            role: None,
            level: Level::Normal,
            max_misses: DEFAULT_MAX_MISSES,
            words: WordSet::Everyday,
            figure: None,
            max_guesses: Some(DEFAULT_MAX_GUESSES),
            length: Variant::STANDARD.length(),
            digits: "1-6",
            distinct: false,
            turn_seconds: None,
            seats: 2,
            prefers_relaxed: true,
            public: false,
            chat: true,
        }
    }

    /// What a room's next round is to be played by, and the usual rules for the other game.
    pub fn of(room: &RoomScreen) -> Self {
        let (state, language, (game, rules)) = (&room.state, room.language, room.upcoming());
        let (usual, format) = (Self::new(language), rules.format.unwrap_or_default());
        let digits = DIGITS.into_iter().find(|&digits| rules.digits.as_deref() == Some(digits));
        let guessers = usize::from(rules.guessers.unwrap_or(1));
        Self {
            game,
            alphabet: rules.language.unwrap_or(language),
            format,
            rounds: rules.rounds,
            max_misses: rules.max_misses.unwrap_or(usual.max_misses),
            words: match game == Game::Hangman && rules.daily.is_none() {
                true => rules.words.unwrap_or_default(),
                false => usual.words,
            },
            figure: rules.figure,
            max_guesses: rules.max_guesses.unwrap_or(usual.max_guesses),
            length: rules.length.unwrap_or(usual.length),
            digits: digits.unwrap_or(usual.digits),
            distinct: rules.distinct.unwrap_or(usual.distinct),
            turn_seconds: rules.turn_seconds,
            seats: if format == Format::Race { guessers } else { guessers + 1 },
            prefers_relaxed: rules.relaxed.unwrap_or(rules.turn_seconds.is_some() && !state.public),
            public: state.public,
            ..usual
        }
    }

    /// The rows for a new room, but for the game and the format, which the first screen has.
    pub fn opening_rows(&self, language: Language, is_offline: bool) -> Vec<MenuRow<Setting>> {
        let mut settings = vec![Setting::Level];
        settings.extend((self.format == Format::Classic).then_some(Setting::Role));
        settings.extend(self.rule_settings(is_offline));
        if !is_offline {
            settings.extend([Setting::Public, Setting::Chat]);
        }
        self.rows(language, settings)
    }

    /// The rows for changing the game in a room.
    pub fn changing_rows(&self, language: Language, is_offline: bool) -> Vec<MenuRow<Setting>> {
        let mut settings = vec![Setting::Game];
        settings.extend((self.seats > 1).then_some(Setting::Format));
        settings.extend(self.rule_settings(is_offline));
        self.rows(language, settings)
    }

    fn rule_settings(&self, is_offline: bool) -> Vec<Setting> {
        use Setting::*;
        let mut settings = match self.game {
            self::Game::Hangman => vec![Rounds, MaxMisses, Alphabet, Words, Clock],
            self::Game::TorosVacas => vec![Rounds, MaxGuesses, Length, Digits, Distinct, Clock],
        };
        settings.extend((!is_offline && self.format != self::Format::Duel).then_some(Seats));
        settings
    }

    fn rows(&self, language: Language, settings: Vec<Setting>) -> Vec<MenuRow<Setting>> {
        let settings = settings.into_iter().chain([Setting::Done]);
        settings.map(|setting| self.row(language, setting, setting)).collect()
    }

    pub fn row<T>(&self, language: Language, setting: Setting, id: T) -> MenuRow<T> {
        let flag = |on| if on { tr!(language, "sí", "yes") } else { "no".to_owned() };
        let limit = |limit: Option<u16>| {
            limit.map_or_else(|| tr!(language, "sin límite", "no limit"), |n| n.to_string())
        };
        let role = match self.role {
            None => tr!(language, "automático", "automatic"),
            Some(SeatRole::Setter) => tr!(language, "pongo el secreto", "I set the secret"),
            Some(_) => tr!(language, "adivino", "I guess"),
        };
        let (es, en, value) = match setting {
            Setting::Game => ("Juego", "Game", wording::game(language, self.game)),
            Setting::Format => {
                ("Forma de jugar", "Way to play", wording::way(language, self.format))
            }
            Setting::Rounds => ("Rondas", "Rounds", limit(self.rounds(self.seats).map(u16::from))),
            Setting::Role => ("Primera ronda", "First round", role),
            Setting::Level => {
                ("Nivel del ordenador", "Computer's level", wording::level(language, self.level))
            }
            Setting::MaxMisses => ("Fallos", "Misses", self.max_misses.to_string()),
            Setting::Alphabet => {
                ("Palabras en", "Words in", wording::language_name(self.alphabet).into())
            }
            Setting::Words => {
                ("Vocabulario", "Vocabulary", wording::word_set(language, self.words))
            }
            Setting::MaxGuesses => ("Intentos", "Guesses", limit(self.max_guesses)),
            Setting::Length => ("Longitud del código", "Length", self.length.to_string()),
            Setting::Digits => ("Cifras posibles", "Digits", self.digits.into()),
            Setting::Distinct => ("Todas distintas", "All different", flag(self.distinct)),
            Setting::Clock => ("Segundos por jugada", "Seconds a guess", limit(self.turn_seconds)),
            Setting::Seats => ("Jugadores", "Players", self.seats.to_string()),
            Setting::Public => ("Sala pública", "Public room", flag(self.public)),
            Setting::Chat => ("Chat", "Chat", flag(self.chat)),
            Setting::Done => return MenuRow::action(id, tr!(language, "Hecho", "Done")),
        };
        MenuRow::setting(id, tr!(language, "{es}", "{en}"), value)
    }

    /// Gives whether the player has finished with the options.
    pub fn press(&mut self, setting: Setting, input: &Input) -> bool {
        let either = [false, true];
        match setting {
            Setting::Game => turn(input, &mut self.game, [Game::Hangman, Game::TorosVacas]),
            Setting::Format => {
                turn(input, &mut self.format, [Format::Classic, Format::Duel, Format::Race])
            }
            Setting::Rounds => {
                let in_pairs = self.takes_turns(self.seats);
                let choices = ROUNDS.into_iter().filter(|rounds| !in_pairs || rounds % 2 == 0);
                self.rounds = self.rounds(self.seats);
                turn(input, &mut self.rounds, choices.map(Some).chain([None]))
            }
            Setting::Role => {
                turn(input, &mut self.role, [None, Some(SeatRole::Setter), Some(SeatRole::Guesser)])
            }
            Setting::Level => {
                turn(input, &mut self.level, [Level::Easy, Level::Normal, Level::Perfect])
            }
            Setting::MaxMisses => turn(input, &mut self.max_misses, MISSES),
            Setting::Alphabet => turn(input, &mut self.alphabet, [Language::Es, Language::En]),
            Setting::Words => {
                turn(input, &mut self.words, [WordSet::Children, WordSet::Everyday, WordSet::Hard])
            }
            Setting::MaxGuesses => {
                turn(input, &mut self.max_guesses, GUESSES.map(Some).chain([None]))
            }
            Setting::Length => turn(input, &mut self.length, 3..=5),
            Setting::Digits => turn(input, &mut self.digits, DIGITS),
            Setting::Distinct => turn(input, &mut self.distinct, either),
            Setting::Clock => {
                turn(input, &mut self.turn_seconds, CLOCKS.map(Some).into_iter().chain([None]))
            }
            Setting::Seats => turn(input, &mut self.seats, 2..=100),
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

    /// A bot plays only in a room of two, and leaves no seat to list.
    pub fn create(&self, against_bot: bool) -> Create {
        let usual = if against_bot { SeatRole::Guesser } else { SeatRole::Setter };
        let create = Create {
            role: (self.format == Format::Classic).then(|| self.role.unwrap_or(usual)),
            bot: against_bot.then_some(self.level),
            ..Create::new(self.game)
        };
        let (seats, public) = if against_bot { (2, false) } else { (self.seats, self.public) };
        create.rules(self.rules(seats, public)).public(public).chat(self.chat)
    }

    /// Everyone plays a day's puzzle by the same rules, so only the language is taken from these.
    pub fn daily(&self, game: Game, day: NaiveDate) -> Create {
        Create::new(game).rules(Rules {
            format: Some(Format::Race),
            guessers: Some(1),
            daily: Some(day.to_string()),
            language: (game == Game::Hangman).then_some(self.alphabet),
            ..Rules::default()
        })
    }

    pub fn quick_match(&self) -> QuickMatch {
        let usual =
            QuickMatch::new(self.game).format(self.format).real_words(true).words(self.words);
        // Codes have no language, which would only keep strangers apart.
        let language = (self.game == Game::Hangman).then_some(self.alphabet);
        QuickMatch { rounds: self.rounds(2), language, ..usual }
    }

    /// All that a quick match takes from these options.
    pub fn quick_match_summary(&self, language: Language) -> String {
        let rules =
            Rules { format: Some(self.format), language: Some(self.alphabet), ..Rules::default() };
        let game = match self.game {
            Game::Hangman => wording::game_and_shape(language, self.game, &rules),
            Game::TorosVacas => wording::game(language, self.game),
        };
        format!("{game} · {}", wording::format(language, &rules))
    }

    pub fn configure(&self, round: u32) -> Configure {
        Configure::new().game(self.game).rules(self.rules(self.seats, self.public)).round(round)
    }

    fn takes_turns(&self, seats: usize) -> bool {
        self.format == Format::Classic && seats == 2
    }

    /// Two who take turns play an even number, so that each guesses as often as the other.
    fn rounds(&self, seats: usize) -> Option<u8> {
        let step = if self.takes_turns(seats) { 2 } else { 1 };
        self.rounds?.checked_next_multiple_of(step)
    }

    fn rules(&self, seats: usize, public: bool) -> Rules {
        let guessers = match self.format {
            Format::Duel => None,
            Format::Race => Some(seats),
            Format::Classic | Format::Challenge => Some(seats.saturating_sub(1)),
        };
        let shared = Rules {
            format: Some(self.format),
            rounds: self.rounds(seats),
            turn_seconds: self.turn_seconds,
            relaxed: Some(self.prefers_relaxed && !public && self.turn_seconds.is_none()),
            guessers: guessers.and_then(|guessers| guessers.try_into().ok()),
            ..Rules::default()
        };
        match self.game {
            Game::Hangman => Rules {
                max_misses: Some(self.max_misses),
                language: Some(self.alphabet),
                words: Some(self.words),
                figure: self.figure,
                real_words: Some(if public { RealWords::Required } else { RealWords::Marked }),
                ..shared
            },
            Game::TorosVacas => Rules {
                max_guesses: Some(self.max_guesses),
                length: Some(self.length),
                digits: Some(self.digits.into()),
                distinct: Some(self.distinct),
                ..shared
            },
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_page_offers_the_same_clocks() {
        let page = include_str!("../../../client/src/screens/setup/rules-form.tsx");
        assert!(page.contains(&format!("CLOCKS = {:?};", super::CLOCKS)));
    }
}
