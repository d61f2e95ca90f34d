//! The guesser of hangman, at each level.

mod dictionary;
mod pattern;
mod spelling;

use std::sync::OnceLock;

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::game::view::HangmanBoard;
use crate::game::{Language, Level};
use dictionary::Dictionary;
pub use dictionary::published;
use pattern::{Pattern, SYMBOLS, letter, untried};
pub use pattern::{Symbol, spell};
use spelling::Spelling;

/// The share of a setter's words that we expect to find in the dictionary.
const KNOWN_WORDS: f64 = 0.9;
/// The states that the spelling model keeps for one guess, shared out among the places of the mask.
const BEAM_STATES: usize = 3_000;

/// A letter that has not been tried.
pub fn guess(
    level: Level,
    language: Language,
    board: &HangmanBoard,
    rng: &mut impl Rng,
) -> Option<char> {
    static SPANISH: OnceLock<Guesser> = OnceLock::new();
    static ENGLISH: OnceLock<Guesser> = OnceLock::new();
    let guesser = match language {
        Language::Es => &SPANISH,
        Language::En => &ENGLISH,
    };
    guesser.get_or_init(|| Guesser::train(language, |_| true)).guess(level, board, rng)
}

pub struct Guesser {
    language: Language,
    dictionary: Dictionary,
    spelling: Spelling,
}

impl Guesser {
    /// A guesser that has learnt from the words that `keep` accepts, and has seen no other.
    pub fn train(language: Language, keep: impl Fn(&[Symbol]) -> bool) -> Self {
        let dictionary = Dictionary::load(language, keep);
        let spelling = Spelling::train(dictionary.words());
        Self { language, dictionary, spelling }
    }

    /// Only `perfect` looks words up. The others go by how a word sounds, and follow a hunch: they
    /// draw a letter, with odds that favour the likely ones less the lower the level.
    pub fn guess(&self, level: Level, board: &HangmanBoard, rng: &mut impl Rng) -> Option<char> {
        let untried = untried(board, self.language);
        let patterns = Pattern::all_in(&board.mask, self.language, &untried);
        let known_words = if level == Level::Perfect { KNOWN_WORDS } else { 0.0 };
        let chances = self.chances(&patterns, known_words);
        let chance = |&symbol: &Symbol| chances[usize::from(symbol)];
        let mut hunch = |power| untried.choose_weighted(rng, |s| chance(s).powf(power)).ok();
        let choice = match level {
            Level::Easy => hunch(0.5),
            Level::Normal => hunch(1.5),
            Level::Perfect => untried.iter().max_by(|a, b| chance(a).total_cmp(&chance(b))),
        };
        choice.or(untried.first()).map(|&symbol| letter(symbol))
    }

    /// The chance that each letter is in some word. Bayes' rule blends the dictionary with the
    /// spelling model, so the model takes over as the words that fit run out.
    fn chances(&self, patterns: &[Pattern], known_words: f64) -> [f64; SYMBOLS] {
        let beam = BEAM_STATES / patterns.iter().map(Pattern::len).sum::<usize>().max(1);
        let mut absent = [1.0; SYMBOLS];
        for pattern in patterns {
            let listed = self.dictionary.weigh(pattern);
            let spelled = self.spelling.weigh(pattern, beam);
            let known = known_words * listed.likelihood;
            let unknown = (1.0 - known_words) * spelled.likelihood;
            let trust = if known > 0.0 { known / (known + unknown) } else { 0.0 };
            for (symbol, absent) in absent.iter_mut().enumerate() {
                let chance =
                    trust * listed.chances[symbol] + (1.0 - trust) * spelled.chances[symbol];
                *absent *= 1.0 - chance;
            }
        }
        absent.map(|absent| f64::max(1.0 - absent, 0.0))
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::SmallRng;

    use super::*;
    use crate::bot::words::everyday;
    use crate::game::hangman::{Board, Effect, Guess, Secret, Verdict};

    fn wins(level: Level, language: Language, secret: &str, max_misses: u8) -> bool {
        let mut rng = SmallRng::seed_from_u64(secret.bytes().map(u64::from).sum());
        let mut board = Board::new(Secret::parse(secret, language).unwrap(), max_misses);
        while board.verdict() == Verdict::Colgando {
            let letter = guess(level, language, &board.view(), &mut rng).unwrap();
            let effect = board.play(Guess::parse(&letter.to_string(), language).unwrap());
            assert_ne!(effect, Effect::Repeat, "{letter} in {secret}");
        }
        board.verdict() == Verdict::Salvado
    }

    #[test]
    fn each_level_wins_more_than_the_one_below() {
        for language in [Language::Es, Language::En] {
            let words: Vec<_> = everyday(language).step_by(20).collect();
            let won =
                |level| words.iter().filter(|(word, _)| wins(level, language, word, 7)).count();
            let [easy, normal, perfect] = [Level::Easy, Level::Normal, Level::Perfect].map(won);
            assert!(0 < easy && easy < normal && normal < perfect, "{easy} {normal} {perfect}");
            assert!(perfect * 10 >= words.len() * 9, "{perfect} of {}", words.len());
        }
    }

    #[test]
    fn perfect_finds_phrases_and_words_in_no_list() {
        assert!(wins(Level::Perfect, Language::Es, "¿Qué tal estás, ex-jefe?", 7));
        assert!(wins(Level::Perfect, Language::Es, "desenladrillaremos", 7));
        assert!(wins(Level::Perfect, Language::En, "Don't count your 3 piñatas!", 7));
        assert!(wins(Level::Perfect, Language::En, "unfriendable", 7));
    }

    #[test]
    fn every_level_keeps_finding_new_letters_for_nonsense() {
        for level in [Level::Easy, Level::Normal, Level::Perfect] {
            assert!(wins(level, Language::Es, &"ñkwxq".repeat(20), 26));
            assert!(wins(level, Language::En, "z q zq 9 jjj", 26));
        }
    }
}
