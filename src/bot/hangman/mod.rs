//! The guesser of hangman, at each level.

mod dictionary;
mod lookahead;
mod pattern;
mod spelling;

use std::array;
use std::sync::OnceLock;

use rand::Rng;
use rand::seq::IndexedRandom;

use self::dictionary::Dictionary;
use self::lookahead::win_chances;
use self::pattern::{Pattern, SYMBOLS, letter, untried};
pub use self::pattern::{Symbol, spell};
use self::spelling::Spelling;
use crate::game::hangman::WordRules;
use crate::game::view::HangmanBoard;
use crate::game::{Language, Level};

/// The share of a setter's words that we expect to find in the dictionary.
const KNOWN_WORDS: f64 = 0.7;
/// How much more the chance of winning counts than the chance of the next hit.
const WIN_WORTH: f64 = 10.0;
/// The power of its chance that gives a letter's odds of being drawn.
const EASY_HUNCH: f64 = 0.5;
const NORMAL_HUNCH: f64 = 1.5;
/// The states that the spelling model keeps for one guess, shared out among the places of the mask.
const BEAM_STATES: usize = 2_000;

/// A letter that has not been tried.
pub fn guess(
    level: Level,
    WordRules { language, max_misses }: WordRules,
    board: &HangmanBoard,
    rng: &mut impl Rng,
) -> Option<char> {
    static SPANISH: OnceLock<Guesser> = OnceLock::new();
    static ENGLISH: OnceLock<Guesser> = OnceLock::new();
    let guesser = match language {
        Language::Es => &SPANISH,
        Language::En => &ENGLISH,
    };
    guesser.get_or_init(|| Guesser::train(language, |_| true)).guess(level, max_misses, board, rng)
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
    pub fn guess(
        &self,
        level: Level,
        max_misses: u8,
        board: &HangmanBoard,
        rng: &mut impl Rng,
    ) -> Option<char> {
        let untried = untried(board, self.language);
        let patterns = Pattern::all_in(&board.mask, self.language, &untried);
        let beam = BEAM_STATES / patterns.iter().map(Pattern::len).sum::<usize>().max(1);
        let mut hunch = |power: f64| {
            let chances = in_any(patterns.iter().map(|p| self.spelling.weigh(p, beam).chances));
            untried.choose_weighted(rng, |&letter| chances[usize::from(letter)].powf(power)).ok()
        };
        let choice = match level {
            Level::Easy => hunch(EASY_HUNCH),
            Level::Normal => hunch(NORMAL_HUNCH),
            Level::Perfect => {
                let lives = max_misses.saturating_sub(board.misses).into();
                let merits = self.merits(&patterns, &untried, lives, beam);
                untried.iter().max_by(|&&a, &&b| merits[a as usize].total_cmp(&merits[b as usize]))
            }
        };
        choice.or(untried.first()).map(|&symbol| letter(symbol))
    }

    /// The chance that each letter hits, plus, once a single word is left, the chance that it wins.
    fn merits(
        &self,
        patterns: &[Pattern],
        untried: &[Symbol],
        lives: usize,
        beam: usize,
    ) -> [f64; SYMBOLS] {
        let mut wins = [0.0; SYMBOLS];
        let hits = in_any(patterns.iter().map(|pattern| {
            let mut fitting = self.dictionary.fitting(pattern);
            let listed = self.dictionary.weigh(&fitting);
            let spelled = self.spelling.weigh(pattern, beam);
            // Bayes' rule: the spelling model takes over as the words that fit run out.
            let known = KNOWN_WORDS * listed.likelihood;
            let unknown = (1.0 - KNOWN_WORDS) * spelled.likelihood;
            let trust = if known > 0.0 { known / (known + unknown) } else { 0.0 };
            if patterns.len() == 1 {
                wins = win_chances(&mut fitting, untried, lives).map(|chance| trust * chance);
            }
            array::from_fn(|at| trust * listed.chances[at] + (1.0 - trust) * spelled.chances[at])
        }));
        array::from_fn(|at| hits[at] + WIN_WORTH * wins[at])
    }
}

/// From the chance that each word has a letter, the chance that any does.
fn in_any(words: impl Iterator<Item = [f64; SYMBOLS]>) -> [f64; SYMBOLS] {
    words
        .fold([0.0; SYMBOLS], |any, word| array::from_fn(|at| any[at] + (1.0 - any[at]) * word[at]))
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::SmallRng;

    use super::*;
    use crate::game::hangman::{Effect, Guess, Secret, Verdict, WordBoard};
    use crate::protocol::WordSet;
    use crate::words::built_in;

    fn wins(level: Level, language: Language, secret: &str, max_misses: u8) -> bool {
        let mut rng = SmallRng::seed_from_u64(secret.bytes().map(u64::from).sum());
        let mut board = WordBoard::new(Secret::parse(secret, language).unwrap(), max_misses);
        while board.verdict() == Verdict::Colgando {
            let letter =
                guess(level, WordRules { language, max_misses }, &board.view(), &mut rng).unwrap();
            let effect = board.play(Guess::parse(&letter.to_string(), language).unwrap());
            assert_ne!(effect, Effect::Repeat, "{letter} in {secret}");
        }
        board.verdict() == Verdict::Salvado
    }

    #[test]
    fn each_level_wins_more_than_the_one_below() {
        for language in [Language::Es, Language::En] {
            let words: Vec<_> =
                built_in::words(language, WordSet::Children).iter().step_by(35).collect();
            let won =
                |level| words.iter().filter(|word| wins(level, language, &word.secret, 7)).count();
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
