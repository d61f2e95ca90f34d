//! The short codes that name rooms.

use std::fmt;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

/// What new codes are drawn from: capitals and digits, without those that pass for another when
/// written or spoken (0 and O; 1, I and L; B, G, S, V and Z).
const ALPHABET: &[u8] = b"23456789ACDEFHJKMNPQRTUWXY";
const LENGTH: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RoomCode([u8; LENGTH]);

impl RoomCode {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self(std::array::from_fn(|_| ALPHABET[rng.random_range(..ALPHABET.len())]))
    }

    /// Reads a code, ignoring case, spaces and dashes.
    pub fn parse(typed: &str) -> Option<Self> {
        let symbols = typed
            .chars()
            .filter(|&c| !c.is_whitespace() && c != '-')
            .map(|c| u8::try_from(c.to_ascii_uppercase()).ok().filter(u8::is_ascii_alphanumeric));
        symbols.collect::<Option<Vec<u8>>>()?.try_into().ok().map(Self)
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
