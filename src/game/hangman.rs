//! Hangman: secrets, guesses and the board.

use std::fmt;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::letter::{ForeignLetter, Language, Letter, LetterSet, glyphs};
use super::text;
use super::view::HangmanBoard;

pub const DEFAULT_MAX_MISSES: u8 = 7;
const MAX_LETTERS: usize = 100;
pub const MAX_CHARACTERS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordRules {
    pub max_misses: u8,
    pub language: Language,
}

/// Why a text is not a secret or a guess of hangman.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidPhrase {
    #[error("it has no letter")]
    NoLetter,
    #[error("it has `_`, which stands for a hidden letter")]
    Underscore,
    #[error("it has the control character U+{:04X}", u32::from(*.0))]
    Control(char),
    #[error(transparent)]
    Foreign(#[from] ForeignLetter),
    #[error("it has more than {MAX_LETTERS} letters or {MAX_CHARACTERS} characters")]
    TooLong,
}

impl InvalidPhrase {
    /// A stable word for it, so that a client can say it in its own language.
    pub fn cause(self) -> &'static str {
        match self {
            Self::NoLetter => "no_letter",
            Self::Underscore => "underscore",
            Self::Control(_) => "control",
            Self::Foreign(_) => "foreign_letter",
            Self::TooLong => "too_long",
        }
    }
}

/// A word or phrase that can be guessed in its language.
#[derive(Clone, PartialEq, Eq)]
pub struct Secret {
    text: Arc<str>,
    letters: Arc<[Letter]>,
    /// For each place that is hidden at first, the letters that show it. `œ` has two.
    tiles: Arc<[LetterSet]>,
    language: Language,
}

impl Secret {
    /// Reads a secret that fits in a room.
    pub fn parse(typed: &str, language: Language) -> Result<Self, InvalidPhrase> {
        let secret = Self::parse_any_length(typed, language)?;
        if secret.letters.len() > MAX_LETTERS || secret.text.chars().count() > MAX_CHARACTERS {
            return Err(InvalidPhrase::TooLong);
        }
        Ok(secret)
    }

    pub fn parse_any_length(typed: &str, language: Language) -> Result<Self, InvalidPhrase> {
        let text = text::tidy(typed);
        if let Some(control) = text.chars().find(|&c| text::is_control(c)) {
            return Err(InvalidPhrase::Control(control));
        }
        if text.contains('_') {
            return Err(InvalidPhrase::Underscore);
        }
        let letters = Letter::all_in(&text, language)?;
        if letters.is_empty() {
            return Err(InvalidPhrase::NoLetter);
        }
        let tiles = tiles(&text, language).collect();
        Ok(Self { text: text.into(), letters: letters.into(), tiles, language })
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }
}

fn tile(glyph: &str, language: Language) -> Option<LetterSet> {
    Letter::spell(glyph, language).ok().map(LetterSet::from_iter).filter(|tile| !tile.is_empty())
}

fn tiles(text: &str, language: Language) -> impl Iterator<Item = LetterSet> {
    glyphs(text).filter_map(move |glyph| tile(glyph, language))
}

impl Serialize for Secret {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        (self.as_str(), self.language).serialize(output)
    }
}

impl<'de> Deserialize<'de> for Secret {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let (text, language) = <(String, Language)>::deserialize(input)?;
        Self::parse(&text, language).map_err(D::Error::custom)
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Guess {
    Letter(Letter),
    /// A try at the whole secret.
    Whole(Vec<Letter>),
}

impl Guess {
    pub fn parse(typed: &str, language: Language) -> Result<Self, InvalidPhrase> {
        let letters = Letter::all_in(typed, language)?;
        match letters[..] {
            [] => Err(InvalidPhrase::NoLetter),
            [letter, ..] if tiles(typed, language).count() == 1 => Ok(Self::Letter(letter)),
            _ if letters.len() > MAX_LETTERS => Err(InvalidPhrase::TooLong),
            _ => Ok(Self::Whole(letters)),
        }
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Letter(letter) => letter.fmt(f),
            Self::Whole(letters) => letters.iter().try_for_each(|letter| letter.fmt(f)),
        }
    }
}

/// How a game of hangman stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "UPPERCASE")]
pub enum Verdict {
    /// Still being played.
    Colgando,
    /// Every letter shows.
    Salvado,
    /// The misses have reached the limit.
    Ahorcado,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Colgando => "COLGANDO",
            Self::Salvado => "SALVADO",
            Self::Ahorcado => "AHORCADO",
        })
    }
}

/// What a guess did to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Hit,
    Miss,
    /// Nothing: it had been tried before.
    Repeat,
    /// Nothing: the game had already ended.
    TooLate,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordBoard {
    secret: Secret,
    max_misses: u8,
    guesses: Vec<Guess>,
    misses: u8,
    /// The letters that have hit, which after a right try at the whole secret are all of them.
    hits: LetterSet,
}

impl WordBoard {
    pub fn new(secret: Secret, max_misses: u8) -> Self {
        Self { secret, max_misses, guesses: Vec::new(), misses: 0, hits: LetterSet::default() }
    }

    pub fn play(&mut self, guess: Guess) -> Effect {
        if self.verdict() != Verdict::Colgando {
            return Effect::TooLate;
        }
        if self.guesses.contains(&guess) {
            return Effect::Repeat;
        }
        let hits_before = self.hits;
        match &guess {
            Guess::Letter(letter) if self.secret.letters.contains(letter) => {
                self.hits.insert(*letter)
            }
            Guess::Whole(letters) if **letters == *self.secret.letters => {
                self.hits = letters.iter().copied().collect();
            }
            _ => {}
        }
        self.guesses.push(guess);
        if self.hits == hits_before {
            self.misses += 1;
            Effect::Miss
        } else {
            Effect::Hit
        }
    }

    pub fn verdict(&self) -> Verdict {
        if self.found() == self.secret.tiles.len() {
            Verdict::Salvado
        } else if self.misses >= self.max_misses {
            Verdict::Ahorcado
        } else {
            Verdict::Colgando
        }
    }

    pub fn language(&self) -> Language {
        self.secret.language
    }

    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    pub fn misses(&self) -> u8 {
        self.misses
    }

    pub fn max_misses(&self) -> u8 {
        self.max_misses
    }

    /// How many places in the secret show their letter.
    pub fn found(&self) -> usize {
        self.secret.tiles.iter().filter(|tile| tile.overlaps(self.hits)).count()
    }

    /// The secret as typed, with `_` for each hidden letter.
    pub fn mask(&self) -> String {
        glyphs(&self.secret.text)
            .map(|glyph| match tile(glyph, self.secret.language) {
                Some(tile) if !tile.overlaps(self.hits) => "_",
                _ => glyph,
            })
            .collect()
    }

    /// The same board before its first guess.
    pub fn restarted(&self) -> Self {
        Self::new(self.secret.clone(), self.max_misses)
    }

    pub fn view(&self) -> HangmanBoard {
        let (mut guessed, mut missed, mut tries) = (Vec::new(), Vec::new(), Vec::new());
        for guess in &self.guesses {
            match guess {
                Guess::Letter(letter) => {
                    guessed.push(letter.as_char());
                    missed
                        .extend((!self.secret.letters.contains(letter)).then(|| letter.as_char()));
                }
                Guess::Whole(_) => tries.push(guess.to_string()),
            }
        }
        HangmanBoard {
            mask: self.mask(),
            guessed,
            missed,
            tries,
            misses: self.misses,
            verdict: self.verdict(),
        }
    }
}
