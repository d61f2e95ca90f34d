//! The alphabets of hangman, and how typed text folds into them.

use std::fmt;
use std::ops::RangeInclusive;

use any_ascii::any_ascii_char;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Every letter of every language, in the order of a dictionary.
const LETTERS: &str = "abcdefghijklmnñopqrstuvwxyz";
const COMBINING_TILDE: char = '\u{303}';
/// As in `1º` and `2ª`. Unicode calls them letters, but they belong to the number.
const ORDINAL_SIGNS: [char; 2] = ['º', 'ª'];
/// As in `Hawaiʻi`. Unicode calls these letters too.
const APOSTROPHES: RangeInclusive<char> = 'ʹ'..='ʿ';
/// The blocks of Unicode that have the Latin letters, and their ligatures.
const LATIN: [RangeInclusive<char>; 6] = [
    'A'..='z',
    '\u{c0}'..='\u{2af}',
    '\u{1e00}'..='\u{1eff}',
    '\u{2c60}'..='\u{2c7f}',
    '\u{a720}'..='\u{a7ff}',
    '\u{fb00}'..='\u{fb06}',
];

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

/// A letter of another script than Latin, such as `я`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the letter `{0}` is not in this game's alphabet")]
pub struct ForeignLetter(pub char);

impl Letter {
    /// The letters that one of the [`glyphs`] of a text is typed as: `o` for `ó` or `ø`, `oe` for `œ`,
    /// and none for a space, a digit or punctuation.
    pub fn spell(
        glyph: &str,
        language: Language,
    ) -> Result<impl Iterator<Item = Self> + use<>, ForeignLetter> {
        let mut parts = glyph.nfd();
        let base = if glyph.is_ascii() { glyph.chars().next() } else { parts.next() };
        let plain = match base.filter(|&base| is_letter(base)) {
            Some('n' | 'N') if language.has_enye() && parts.any(|mark| mark == COMBINING_TILDE) => {
                "ñ"
            }
            Some(base) if LATIN.iter().any(|block| block.contains(&base)) => any_ascii_char(base),
            _ => glyph.chars().find(|&c| is_letter(c)).map_or(Ok(""), |c| Err(ForeignLetter(c)))?,
        };
        Ok(plain.chars().filter_map(|letter| letter.to_ascii_lowercase().try_into().ok()))
    }

    /// The first of those, which is what the glyph means as a guess.
    pub fn fold(glyph: &str, language: Language) -> Result<Option<Self>, ForeignLetter> {
        Ok(Self::spell(glyph, language)?.next())
    }

    /// The letters of a text, in order, with everything else left out.
    pub fn all_in(text: &str, language: Language) -> Result<Vec<Self>, ForeignLetter> {
        glyphs(text).try_fold(Vec::new(), |mut letters, glyph| {
            letters.extend(Self::spell(glyph, language)?);
            Ok(letters)
        })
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

fn is_letter(c: char) -> bool {
    c.is_alphabetic() && !ORDINAL_SIGNS.contains(&c) && !APOSTROPHES.contains(&c)
}

/// Some letters, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LetterSet(u32);

impl LetterSet {
    pub fn insert(&mut self, Letter(letter): Letter) {
        self.0 |= 1 << if letter == 'ñ' { 26 } else { u32::from(letter) - u32::from('a') };
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl FromIterator<Letter> for LetterSet {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        let mut set = Self::default();
        letters.into_iter().for_each(|letter| set.insert(letter));
        set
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
