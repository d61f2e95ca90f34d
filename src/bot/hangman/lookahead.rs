//! Plays a round out against every known word that fits. The likeliest letter is not always the
//! best: with misses to spare, a riskier one that tells more words apart can win more often.

use super::dictionary::{Candidate, weight, weight_by_letter};
use super::pattern::{SYMBOLS, Symbol, letters_of};

/// With more words the likeliest letter is as good, and looking ahead is slow.
const MAX_WORDS: usize = 500;

/// For each of `untried`, the chance of winning by asking it and then always the likeliest letter.
/// All are 0 when there are too many words.
pub fn win_chances(words: &mut [Candidate], untried: &[Symbol], lives: usize) -> [f64; SYMBOLS] {
    let mut chances = [0.0; SYMBOLS];
    if (1..=MAX_WORDS).contains(&words.len()) {
        for &letter in untried {
            let won = won_by_asking(letter, words, letters_of(untried), lives);
            chances[usize::from(letter)] = won / weight(words);
        }
    }
    chances
}

/// The weight of the words that are found before `lives` more misses.
fn won_by_asking(letter: Symbol, words: &mut [Candidate], untried: u32, lives: usize) -> f64 {
    let places = |(word, _): &Candidate| {
        word.iter().fold(0_u64, |places, &symbol| places << 1 | u64::from(symbol == letter))
    };
    words.sort_by_cached_key(places);
    let outcomes = words.chunk_by_mut(|a, b| places(a) == places(b)).map(|alike| {
        let missed = places(&alike[0]) == 0;
        won_by_likeliest(alike, untried & !(1 << letter), lives.saturating_sub(missed.into()))
    });
    outcomes.sum()
}

fn won_by_likeliest(words: &mut [Candidate], untried: u32, lives: usize) -> f64 {
    if lives == 0 {
        return 0.0;
    }
    // Each miss rules out a word, so with a life for each word none can be lost.
    if words.len() <= lives {
        return weight(words);
    }
    let held = weight_by_letter(words);
    let useful = (0..SYMBOLS).filter(|&letter| untried >> letter & 1 == 1 && held[letter] > 0.0);
    match useful.max_by(|&a, &b| held[a].total_cmp(&held[b])) {
        Some(letter) => won_by_asking(letter as Symbol, words, untried, lives),
        None => weight(words),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::hangman::pattern::{spell, symbol};
    use crate::game::Language;

    #[test]
    fn the_chance_of_winning_depends_on_the_lives_left() {
        // `a` is in three words but leaves them alike, so with one life it is no better than `b`.
        let spelled = ["abx", "ayb", "acd", "efg"].map(|word| spell(word, Language::En));
        let mut words: Vec<Candidate> = spelled.iter().map(|word| (&word[..], 1.0)).collect();
        let untried: Vec<Symbol> = (0..26).collect();
        let chances = win_chances(&mut words, &untried, 1);
        assert_eq!(['a', 'b', 'z'].map(|c| chances[usize::from(symbol(c))]), [0.5, 0.5, 0.0]);
        assert_eq!(win_chances(&mut words, &untried, 3)[usize::from(symbol('a'))], 1.0);
    }
}
