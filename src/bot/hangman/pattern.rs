//! What a board shows of each of its words, with letters as small numbers.

use crate::game::Language;
use crate::game::letter::{Letter, glyphs};
use crate::game::view::HangmanBoard;

/// `a` to `z` are 0 to 25; then come `ñ` and the boundary of a word.
pub type Symbol = u8;
const ENYE: Symbol = 26;
pub const BOUNDARY: Symbol = 27;
pub const SYMBOLS: usize = 28;

/// The symbol of a letter that is already folded.
pub fn symbol(letter: char) -> Symbol {
    if letter.is_ascii_lowercase() { letter as u8 - b'a' } else { ENYE }
}

pub fn letter(symbol: Symbol) -> char {
    if symbol == ENYE { 'ñ' } else { char::from(b'a' + symbol) }
}

/// The letters of a word of the language.
pub fn spell(word: &str, language: Language) -> Vec<Symbol> {
    // Folding is slow beside the rest of loading a dictionary, and most words need none.
    if word.is_ascii() {
        return word.to_ascii_lowercase().chars().map(symbol).collect();
    }
    let letters = Letter::all_in(word, language).unwrap_or_default();
    letters.into_iter().map(|letter| symbol(letter.as_char())).collect()
}

/// A set of letters, with a bit for each.
pub fn letters_of(word: &[Symbol]) -> u32 {
    word.iter().fold(0, |set, symbol| set | 1 << symbol)
}

/// The letters that can still be guessed.
pub fn untried(board: &HangmanBoard, language: Language) -> Vec<Symbol> {
    let letters = language.alphabet().map(Letter::as_char);
    letters.filter(|letter| !board.guessed.contains(letter)).map(symbol).collect()
}

/// What one source of knowledge makes of a pattern.
pub struct Evidence {
    /// The chance that a word drawn from the source fits the pattern.
    pub likelihood: f64,
    /// The chance that such a word has each letter.
    pub chances: [f64; SYMBOLS],
}

/// One word of a mask.
pub struct Pattern<'a> {
    /// `None` for a hidden letter.
    places: Vec<Option<Symbol>>,
    /// What a hidden letter can be.
    untried: &'a [Symbol],
}

impl<'a> Pattern<'a> {
    /// The words of a mask that still have hidden letters.
    pub fn all_in(mask: &str, language: Language, untried: &'a [Symbol]) -> Vec<Self> {
        let place = |glyph| match Letter::fold(glyph, language) {
            Ok(Some(letter)) => Some(symbol(letter.as_char())),
            _ if glyph == "_" => None,
            _ => Some(BOUNDARY),
        };
        let places: Vec<_> = glyphs(mask).map(place).collect();
        let words = places.split(|&place| place == Some(BOUNDARY));
        let open = words.filter(|word| word.contains(&None));
        open.map(|word| Self { places: word.to_vec(), untried }).collect()
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    /// Whether a word of the same length could be the one.
    pub fn fits(&self, word: &[Symbol]) -> bool {
        self.places.iter().zip(word).all(|(place, symbol)| match place {
            Some(shown) => shown == symbol,
            None => self.untried.contains(symbol),
        })
    }

    /// What each place can hold.
    pub fn choices(&self) -> Vec<Vec<Symbol>> {
        let choices = |place: &Option<Symbol>| match place {
            Some(shown) => vec![*shown],
            None => self.untried.to_vec(),
        };
        self.places.iter().map(choices).collect()
    }
}
