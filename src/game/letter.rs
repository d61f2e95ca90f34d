//! The alphabets of hangman, and how typed text folds into them.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Every letter of every language, in the order of a dictionary.
const LETTERS: &str = "abcdefghijklmnñopqrstuvwxyz";
const COMBINING_TILDE: char = '\u{303}';
/// As in `1º` and `2ª`. Unicode calls them letters, but they belong to the number.
const ORDINAL_SIGNS: [char; 2] = ['º', 'ª'];

/// The language of a room, which decides its alphabet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Language {
    /// Spanish: `ñ` is a letter of its own.
    #[default]
    Es,
    /// English: `ñ` counts as `n`.
    En,
}

impl Language {
    pub(crate) fn alphabet(self) -> impl Iterator<Item = Letter> {
        LETTERS.chars().filter(move |&letter| letter != 'ñ' || self.has_enye()).map(Letter)
    }

    fn has_enye(self) -> bool {
        self == Self::Es
    }
}

/// A letter as it is guessed: in lower case, and with no accent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "char")]
pub struct Letter(char);

impl TryFrom<char> for Letter {
    type Error = ForeignLetter;

    fn try_from(folded: char) -> Result<Self, ForeignLetter> {
        LETTERS.contains(folded).then_some(Self(folded)).ok_or(ForeignLetter(folded))
    }
}

/// A letter that the room's alphabet cannot guess, such as `ß` or `я`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the letter `{0}` is not in this game's alphabet")]
pub struct ForeignLetter(pub char);

impl Letter {
    /// Folds one of the [`glyphs`] of a text. Spaces, digits and punctuation give `None`.
    pub fn fold(glyph: &str, language: Language) -> Result<Option<Self>, ForeignLetter> {
        if let [ascii] = glyph.as_bytes() {
            return Ok(ascii
                .is_ascii_alphabetic()
                .then(|| Self(ascii.to_ascii_lowercase().into())));
        }
        let mut parts = glyph.nfd();
        match parts.next().map(|base| base.to_ascii_lowercase()) {
            Some('n') if language.has_enye() && parts.any(|mark| mark == COMBINING_TILDE) => {
                Ok(Some(Self('ñ')))
            }
            Some(base) if base.is_ascii_lowercase() => Ok(Some(Self(base))),
            _ => match glyph.chars().find(|c| c.is_alphabetic() && !ORDINAL_SIGNS.contains(c)) {
                Some(foreign) => Err(ForeignLetter(foreign)),
                None => Ok(None),
            },
        }
    }

    /// The letters of a text, in order, with everything else left out.
    pub fn all_in(text: &str, language: Language) -> Result<Vec<Self>, ForeignLetter> {
        glyphs(text).filter_map(|glyph| Self::fold(glyph, language).transpose()).collect()
    }

    pub fn as_char(self) -> char {
        self.0
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Splits a text into characters, each with the combining marks that follow it.
pub fn glyphs(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut starts = text.char_indices().skip(1);
        let next = starts.find(|&(_, c)| !is_combining_mark(c));
        let (glyph, rest) = text.split_at(next.map_or(text.len(), |(start, _)| start));
        text = rest;
        (!glyph.is_empty()).then_some(glyph)
    })
}
