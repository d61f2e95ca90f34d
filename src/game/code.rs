//! The codes of toros y vacas: their variants, their parsing and their score.

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const MIN_LENGTH: u8 = 3;
pub(super) const MAX_LENGTH: u8 = 5;
/// `1-2` to `1-9`, and `0-9`.
const DIGIT_RANGES: usize = 9;
pub(super) const VARIANTS: usize = (MAX_LENGTH - MIN_LENGTH + 1) as usize * DIGIT_RANGES * 2;

/// A secret or a guess. It shows, and is serialized, as its digits.
// Its two bit sets make scoring two population counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    /// Ten bits a position, the first position highest, with the bit of its digit set.
    places: u64,
    /// Five bits a digit, with as many set as the digit has copies.
    copies: u64,
}

/// The answer to a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Score {
    /// Right digits in the right place.
    pub toros: u8,
    /// Right digits in another place.
    pub vacas: u8,
}

impl Score {
    /// The number of values of [`Self::index`].
    pub(crate) const KINDS: usize = (MAX_LENGTH as usize + 1) * MAX_LENGTH as usize + 1;

    /// A small number that no other score has.
    pub(crate) fn index(self) -> usize {
        self.toros as usize * (MAX_LENGTH as usize + 1) + self.vacas as usize
    }
}

impl Code {
    const EMPTY: Self = Self { places: 0, copies: 0 };

    /// The caller vouches for the digits: up to five, each from 0 to 9.
    pub(crate) fn from_digits(digits: impl Iterator<Item = u8>) -> Self {
        digits.fold(Self::EMPTY, Self::followed_by)
    }

    fn followed_by(self, digit: u8) -> Self {
        let group = 5 * digit;
        let copies = (self.copies >> group) & 0b11111;
        Self {
            places: (self.places << 10) | (1 << digit),
            copies: self.copies | ((copies + 1) << group),
        }
    }

    pub(crate) fn contains(self, digit: u8) -> bool {
        (self.copies >> (5 * digit)) & 1 == 1
    }

    /// The digits, first to last.
    pub fn digits(self) -> impl Iterator<Item = u8> {
        (0..self.places.count_ones())
            .rev()
            .map(move |place| (self.places >> (10 * place)).trailing_zeros() as u8)
    }

    /// The answer to one code when the other is the secret. It is symmetric.
    /// The two must be of the same length.
    pub fn score(self, other: Self) -> Score {
        let toros = (self.places & other.places).count_ones() as u8;
        let shared = (self.copies & other.copies).count_ones() as u8;
        Score { toros, vacas: shared - toros }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits().try_for_each(|digit| fmt::Write::write_char(f, char::from(b'0' + digit)))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Code {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let text = String::deserialize(input)?;
        let length = u8::try_from(text.len()).unwrap_or(u8::MAX);
        let widest = Variant::new(length, Digits::ALL, false).map_err(D::Error::custom)?;
        widest.parse(&text).map_err(D::Error::custom)
    }
}

/// The digits that a code may use: `1-N` or `0-9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digits {
    lowest: u8,
    highest: u8,
}

impl Digits {
    const ALL: Self = Self { lowest: 0, highest: 9 };

    pub fn range(self) -> std::ops::RangeInclusive<u8> {
        self.lowest..=self.highest
    }
}

impl FromStr for Digits {
    type Err = InvalidVariant;

    fn from_str(text: &str) -> Result<Self, InvalidVariant> {
        match *text.trim().as_bytes() {
            [b'0', b'-', b'9'] => Ok(Self::ALL),
            [b'1', b'-', highest @ b'2'..=b'9'] => Ok(Self { lowest: 1, highest: highest - b'0' }),
            _ => Err(InvalidVariant::Digits),
        }
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.lowest, self.highest)
    }
}

/// Which codes a game allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    length: u8,
    digits: Digits,
    distinct: bool,
}

impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        (self.length, format_args!("{}", self.digits), self.distinct).serialize(output)
    }
}

impl<'de> Deserialize<'de> for Variant {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let (length, digits, distinct) = <(u8, String, bool)>::deserialize(input)?;
        let variant = digits.parse().and_then(|digits| Self::new(length, digits, distinct));
        variant.map_err(D::Error::custom)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidVariant {
    #[error("`length` must be from {MIN_LENGTH} to {MAX_LENGTH}")]
    Length,
    #[error("`digits` must be \"1-N\", with N from 2 to 9, or \"0-9\"")]
    Digits,
    #[error("`distinct` is impossible when `digits` has fewer digits than `length`")]
    TooFewDigits,
}

/// Why a text is not a code of a variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidCode {
    /// It has too many digits or too few.
    #[error("it must have {0} digits")]
    #[non_exhaustive]
    Length(u8),
    /// It has something that is not one of the variant's digits.
    #[error("it must have only the digits {0}")]
    #[non_exhaustive]
    Digit(Digits),
    /// It repeats a digit, and the variant allows no repeats.
    #[error("its digits must all differ")]
    Repeated,
}

impl Variant {
    /// Four digits from 1 to 6, which may repeat.
    pub const STANDARD: Self =
        Self { length: 4, digits: Digits { lowest: 1, highest: 6 }, distinct: false };

    pub(crate) fn new(length: u8, digits: Digits, distinct: bool) -> Result<Self, InvalidVariant> {
        if !(MIN_LENGTH..=MAX_LENGTH).contains(&length) {
            Err(InvalidVariant::Length)
        } else if distinct && digits.range().len() < usize::from(length) {
            Err(InvalidVariant::TooFewDigits)
        } else {
            Ok(Self { length, digits, distinct })
        }
    }

    pub(crate) fn length(self) -> u8 {
        self.length
    }

    pub(crate) fn digits(self) -> Digits {
        self.digits
    }

    pub(crate) fn distinct(self) -> bool {
        self.distinct
    }

    /// Reads a code, with or without spaces, dashes or commas between its digits.
    pub fn parse(self, typed: &str) -> Result<Code, InvalidCode> {
        let mut code = Code::EMPTY;
        let mut length = 0;
        for c in typed.chars().filter(|&c| !c.is_whitespace() && c != '-' && c != ',') {
            let digit = c.to_digit(10).map(|digit| digit as u8);
            let digit = digit
                .filter(|digit| self.digits.range().contains(digit))
                .ok_or(InvalidCode::Digit(self.digits))?;
            if length == self.length {
                return Err(InvalidCode::Length(self.length));
            }
            if self.distinct && code.contains(digit) {
                return Err(InvalidCode::Repeated);
            }
            code = code.followed_by(digit);
            length += 1;
        }
        if length < self.length {
            return Err(InvalidCode::Length(self.length));
        }
        Ok(code)
    }

    /// Every code of the variant, in ascending order. Each list is built once, on first use.
    pub fn codes(self) -> &'static [Code] {
        static LISTS: [OnceLock<Vec<Code>>; VARIANTS] = [const { OnceLock::new() }; VARIANTS];
        LISTS[self.index()].get_or_init(|| {
            (0..self.length).fold(vec![Code::EMPTY], |prefixes, _| {
                prefixes.into_iter().flat_map(|prefix| self.extensions(prefix)).collect()
            })
        })
    }

    /// A number below [`VARIANTS`] that no other variant has.
    pub(super) fn index(self) -> usize {
        let range = self.digits.range().len() - 2;
        let shape = usize::from(self.length - MIN_LENGTH) * DIGIT_RANGES + range;
        shape * 2 + usize::from(self.distinct)
    }

    fn extensions(self, prefix: Code) -> impl Iterator<Item = Code> {
        self.digits
            .range()
            .filter(move |&digit| !(self.distinct && prefix.contains(digit)))
            .map(move |digit| prefix.followed_by(digit))
    }
}
