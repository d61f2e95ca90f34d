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
        return word.bytes().map(|letter| symbol(letter.to_ascii_lowercase().into())).collect();
    }
    let letters = Letter::all_in(word, language).unwrap_or_default();
    letters.into_iter().map(|letter| symbol(letter.as_char())).collect()
}

/// A set of letters, with a bit for each.
pub fn letters_of(word: &[Symbol]) -> u32 {
    word.iter().fold(0, |set, symbol| set | 1 << symbol)
}

/// The letters of a set, in order.
pub fn each_of(mut set: u32) -> impl Iterator<Item = Symbol> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as Symbol)?;
        set &= set - 1;
        Some(first)
    })
}

/// What one source of knowledge makes of a pattern.
pub struct Evidence {
    /// The chance that a word drawn from the source fits the pattern.
    pub likelihood: f64,
    /// The chance that such a word has each letter.
    pub chances: [f64; SYMBOLS],
}

/// What is known of a word.
pub struct Pattern {
    /// For each place, the set of the letters that it can hold.
    pub places: Vec<u32>,
    /// The words that a wrong try at the whole secret has ruled out.
    refused: Vec<Vec<Symbol>>,
}

impl Pattern {
    /// The pattern that only this word fits.
    pub fn of(word: &[Symbol]) -> Self {
        Self { places: word.iter().map(|symbol| 1 << symbol).collect(), refused: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn fits(&self, word: &[Symbol]) -> bool {
        word.len() == self.len()
            && self.places.iter().zip(word).all(|(place, symbol)| place >> symbol & 1 == 1)
            && !self.refused.iter().any(|refused| refused == word)
    }
}

/// All that a guesser knows.
pub struct Position {
    pub untried: Vec<Symbol>,
    /// The misses that would end the round.
    pub lives: usize,
    /// The words that still have hidden letters.
    pub open: Vec<Pattern>,
    /// Where each of those starts in `whole`.
    starts: Vec<usize>,
    /// The secret's letters with nothing between them, as a try gives them.
    whole: Pattern,
}

impl Position {
    pub fn read(board: &HangmanBoard, language: Language, max_misses: u8) -> Self {
        let letters = language.alphabet().map(Letter::as_char);
        let untried: Vec<_> =
            letters.filter(|letter| !board.guessed.contains(letter)).map(symbol).collect();
        let hidden = letters_of(&untried);
        let place = |glyph| match Letter::fold(glyph, language) {
            Ok(Some(letter)) => Some(1 << symbol(letter.as_char())),
            _ => (glyph == "_").then_some(hidden),
        };
        let mask: Vec<Option<u32>> = glyphs(&board.mask).map(place).collect();

        let lives = max_misses.saturating_sub(board.misses).into();
        let whole = Pattern::of(&[]);
        let mut position = Self { untried, lives, open: Vec::new(), starts: Vec::new(), whole };
        for word in mask.split(Option::is_none) {
            let places: Vec<u32> = word.iter().flatten().copied().collect();
            let start = position.whole.len();
            position.whole.places.extend(&places);
            if places.contains(&hidden) {
                position.starts.push(start);
                position.open.push(Pattern { places, refused: Vec::new() });
            }
        }
        // With several words open, a wrong try does not say which of them was wrong.
        for tried in board.tries.iter().map(|tried| spell(tried, language)) {
            if let Some([word]) = position.open_words_in(&tried).as_deref() {
                position.open[0].refused.push(word.to_vec());
            }
        }
        position
    }

    /// What a try at the whole secret puts in each open word, unless the board rules it out.
    pub fn open_words_in<'a>(&self, tried: &'a [Symbol]) -> Option<Vec<&'a [Symbol]>> {
        let words = self.open.iter().zip(&self.starts);
        let words = words.map(|(word, &start)| &tried[start..start + word.len()]);
        self.whole.fits(tried).then(|| words.collect())
    }

    /// The number of places that hide a letter.
    pub fn hidden(&self) -> usize {
        let hidden = letters_of(&self.untried);
        self.whole.places.iter().filter(|&&place| place == hidden).count()
    }
}
