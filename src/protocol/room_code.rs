//! The short codes that name rooms.

use std::fmt;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

/// What new codes are drawn from: capitals and digits, without those that pass for another when
/// written or spoken (0 and O; 1, I and L; B, G, S, V and Z).
const ALPHABET: &[u8] = b"23456789ACDEFHJKMNPQRTUWXY";
const LENGTH: usize = 6;
/// What a new code must not hold, since it is shown to a class: the stems of rude words, and rude
/// initials, in Spanish and English, as far as the alphabet and [`letter_for`] can spell them.
const RUDE: &str = "ANUS ARSE ASS BTCH BUTT CACA CAGA CAGU CAKA CHUPA CHUCHA CNT CRAP CSM CTM CUCA \
    CUM CUNT DCK DMN DAMN DYKE FAG FAP FCK FEA FECK FGT FKU FUC FUK FUQ FUX FART HDP HJP HPT JAP \
    JDR JERK KAKA KGA KKK KNT KUM KUNT KYS MAMA MEAD MEAR MERD MRD NAZ NEGR NGA NGR NUDE PAJA \
    PDJ PED PEE PENDEJ PENE PERRA PHUC PHUK PRN PTA PTM PUSS PUT RAPE SCUM SEX SHAG SHT SMUT \
    SUCK SUX TETA TRANNY TURD TWAT WANK WEBA WTF XXX ZRRA";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct RoomCode([u8; LENGTH]);

impl RoomCode {
    pub fn random(rng: &mut impl Rng) -> Self {
        loop {
            let code = Self(std::array::from_fn(|_| ALPHABET[rng.random_range(..ALPHABET.len())]));
            if !code.is_rude() {
                return code;
            }
        }
    }

    fn is_rude(self) -> bool {
        let letters: String = self.as_str().chars().map(letter_for).collect();
        RUDE.split(' ').any(|stem| letters.contains(stem))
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

/// The letter that a digit passes for.
fn letter_for(symbol: char) -> char {
    match symbol {
        '2' => 'Z',
        '3' => 'E',
        '4' => 'A',
        '5' => 'S',
        '6' | '9' => 'G',
        '7' => 'T',
        '8' => 'B',
        letter => letter,
    }
}

impl From<RoomCode> for String {
    fn from(code: RoomCode) -> Self {
        code.as_str().to_owned()
    }
}

impl TryFrom<String> for RoomCode {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not a room's code")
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

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::SmallRng;

    use super::*;

    #[test]
    fn a_rude_code_is_never_drawn_but_still_opens_its_room() {
        for old in ["FUCKTQ", "KKK9TN", "HDP5EM", "XPU74X", "M53XYH"] {
            assert!(RoomCode::parse(old).unwrap().is_rude(), "{old}");
        }
        let mut rng = SmallRng::seed_from_u64(1);
        for code in (0..20_000).map(|_| RoomCode::random(&mut rng).to_string()) {
            assert!(!["KKK", "HDP", "PUT", "5EX"].iter().any(|stem| code.contains(stem)), "{code}");
        }
    }
}
