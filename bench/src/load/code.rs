//! The codes of the standard game, and a scorer that shares nothing with the servers' own.

use std::fmt;
use std::sync::LazyLock;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const COUNT: u16 = 1296;

/// Four digits from 1 to 6, as a number in base six.
#[derive(Clone, Copy, PartialEq)]
pub struct Code(u16);

/// Toros and vacas.
pub type Score = (u8, u8);

static SCORES: LazyLock<Vec<Vec<Score>>> = LazyLock::new(|| {
    Code::all().map(|guess| Code::all().map(|secret| guess.work_out(secret)).collect()).collect()
});

impl Code {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..COUNT).map(Self)
    }

    pub fn first() -> Self {
        Self(0)
    }

    /// A secret that guessers who go up from the first code never reach.
    pub fn last() -> Self {
        Self(COUNT - 1)
    }

    pub fn random() -> Self {
        Self(fastrand::u16(..COUNT))
    }

    /// This guess's score against any secret.
    pub fn scorer(self) -> impl Fn(Self) -> Score {
        let scores = &SCORES[usize::from(self.0)];
        |secret| scores[usize::from(secret.0)]
    }

    fn digits(self) -> [u8; 4] {
        [216, 36, 6, 1].map(|weight| (self.0 / weight % 6) as u8 + 1)
    }

    fn work_out(self, secret: Self) -> Score {
        let (guess, secret) = (self.digits(), secret.digits());
        let copies = |code: [u8; 4], digit| code.iter().filter(|&&each| each == digit).count();
        let toros = guess.iter().zip(&secret).filter(|(a, b)| a == b).count();
        let shared: usize =
            (1..=6).map(|digit| copies(guess, digit).min(copies(secret, digit))).sum();
        (toros as u8, (shared - toros) as u8)
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.digits().map(|digit| b'0' + digit)))
    }
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Code {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let text = <&str>::deserialize(input)?;
        if text.len() != 4 || !text.bytes().all(|digit| matches!(digit, b'1'..=b'6')) {
            return Err(D::Error::custom(format!("{text:?} is not a code")));
        }
        Ok(Self(text.bytes().fold(0, |code, digit| code * 6 + u16::from(digit - b'1'))))
    }
}
