//! The guesser of hangman, at each level.

mod analysis;
mod dictionary;
mod lookahead;
mod pattern;
mod spelling;

use std::array;
use std::collections::HashSet;
use std::sync::OnceLock;

use rand::Rng;
use rand::seq::IndexedRandom;

pub use self::analysis::analyse;
use self::dictionary::{Dictionary, SameLength};
use self::lookahead::win_chances;
use self::pattern::{Evidence, Pattern, Position, SYMBOLS, letter};
pub use self::pattern::{Symbol, spell};
use self::spelling::Spelling;
use crate::game::hangman::WordRules;
use crate::game::view::HangmanBoard;
use crate::game::{Language, Level};
use crate::words::built_in;

/// The share of a setter's words that we expect to find in the dictionary.
const KNOWN_WORDS: f64 = 0.7;
/// How much more the chance of winning counts than the chance of the next hit.
const WIN_WORTH: f64 = 10.0;
/// The power of its chance that gives a letter's odds of being drawn.
const EASY_HUNCH: f64 = 0.5;
const NORMAL_HUNCH: f64 = 1.5;
/// The spelling model learns plurals and conjugations from this many of the commonest words. More
/// would make `easy` and `normal` stronger.
const SPELLED_FORMS: usize = 1_250;
/// The states that the spelling model keeps for one guess, shared out among the places of the mask.
const BEAM_STATES: usize = 2_000;
/// The steps that the search for rare words takes for one guess, shared out among the open words.
const SEARCH_STEPS: usize = 5_000;

/// A letter that has not been tried.
pub fn guess(
    level: Level,
    WordRules { language, max_misses }: WordRules,
    board: &HangmanBoard,
    rng: &mut impl Rng,
) -> Option<char> {
    Guesser::of(language).guess(level, max_misses, board, rng)
}

pub struct Guesser {
    language: Language,
    dictionary: Dictionary,
    spelling: Spelling,
}

/// What the dictionary and the spelling model together make of one word.
struct Belief {
    evidence: Evidence,
    fitting: SameLength,
    /// The chance that the word is among those `fitting`.
    trust: f64,
}

/// What `perfect` makes of each letter.
struct Odds {
    /// The chance that it hits.
    hits: [f64; SYMBOLS],
    /// That chance plus, once a single word is left, a multiple of the chance that it wins.
    merits: [f64; SYMBOLS],
    /// For each open word, the chance that a word drawn from the language fits it.
    likelihoods: Vec<f64>,
}

impl Odds {
    fn favourite<'a>(&self, letters: &'a [Symbol]) -> Option<&'a Symbol> {
        letters
            .iter()
            .max_by(|&&a, &&b| self.merits[a as usize].total_cmp(&self.merits[b as usize]))
    }
}

impl Guesser {
    /// The one that plays, which is loaded when it is first needed.
    fn of(language: Language) -> &'static Self {
        static SPANISH: OnceLock<Guesser> = OnceLock::new();
        static ENGLISH: OnceLock<Guesser> = OnceLock::new();
        let guesser = match language {
            Language::Es => &SPANISH,
            Language::En => &ENGLISH,
        };
        guesser.get_or_init(|| Self::train(language, HashSet::new()))
    }

    /// A guesser that has never seen the words that are `withheld`.
    pub fn train(language: Language, withheld: HashSet<Vec<Symbol>>) -> Self {
        let common = built_in::common(language).take(SPELLED_FORMS);
        let words = built_in::dictionary(language).chain(common);
        let words = words.map(|(word, _)| spell(word, language));
        let spelling = Spelling::train(words.filter(|word| !withheld.contains(word)));
        Self { language, dictionary: Dictionary::load(language, withheld), spelling }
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
        let position = Position::read(board, self.language, max_misses);
        let Position { untried, open, .. } = &position;
        let beam = beam(&position);
        let mut hunch = |power: f64| {
            let chances = in_any(open.iter().map(|word| self.spelling.weigh(word, beam).chances));
            untried.choose_weighted(rng, |&letter| chances[usize::from(letter)].powf(power)).ok()
        };
        let choice = match level {
            Level::Easy => hunch(EASY_HUNCH),
            Level::Normal => hunch(NORMAL_HUNCH),
            Level::Perfect => self.odds(&position).favourite(untried),
        };
        choice.or(untried.first()).map(|&symbol| letter(symbol))
    }

    fn odds(&self, position: &Position) -> Odds {
        let (mut wins, mut likelihoods) = ([0.0; SYMBOLS], Vec::new());
        let hits = in_any(position.open.iter().map(|pattern| {
            let Belief { evidence, fitting, trust } = self.believe(pattern, position);
            if position.open.len() == 1 {
                let mut fitting: Vec<_> = fitting.iter().collect();
                let chances = win_chances(&mut fitting, &position.untried, position.lives);
                wins = chances.map(|chance| trust * chance);
            }
            likelihoods.push(evidence.likelihood);
            evidence.chances
        }));
        Odds { hits, merits: array::from_fn(|at| hits[at] + WIN_WORTH * wins[at]), likelihoods }
    }

    /// The chance that a try at the whole secret is right.
    fn chance_of(&self, tried: &[Symbol], position: &Position, odds: &Odds) -> f64 {
        let Some(words) = position.open_words_in(tried) else { return 0.0 };
        let chances = words.into_iter().zip(&odds.likelihoods).map(|(word, of_any)| {
            let of_this = self.believe(&Pattern::of(word), position).evidence.likelihood;
            (of_this / of_any.max(f64::MIN_POSITIVE)).min(1.0)
        });
        chances.product()
    }

    fn knows(&self, word: &[Symbol]) -> bool {
        self.dictionary.fitting(&Pattern::of(word), SEARCH_STEPS).iter().next().is_some()
    }

    fn believe(&self, pattern: &Pattern, position: &Position) -> Belief {
        let fitting = self.dictionary.fitting(pattern, SEARCH_STEPS / position.open.len());
        let listed = self.dictionary.weigh(&Vec::from_iter(fitting.iter()));
        let spelled = self.spelling.weigh(pattern, beam(position));
        // Bayes' rule: the spelling model takes over as the words that fit run out.
        let known = KNOWN_WORDS * listed.likelihood;
        let likelihood = known + (1.0 - KNOWN_WORDS) * spelled.likelihood;
        let trust = if known > 0.0 { known / likelihood } else { 0.0 };
        let chances =
            array::from_fn(|at| trust * listed.chances[at] + (1.0 - trust) * spelled.chances[at]);
        Belief { evidence: Evidence { likelihood, chances }, fitting, trust }
    }
}

fn beam(position: &Position) -> usize {
    BEAM_STATES / position.open.iter().map(Pattern::len).sum::<usize>().max(1)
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
    fn perfect_finds_conjugated_verbs_both_common_and_rare() {
        for secret in ["hubo", "dijeron", "llegué", "quepamos", "huyeseis", "exijamos"] {
            assert!(wins(Level::Perfect, Language::Es, secret, 7), "{secret}");
        }
    }

    #[test]
    fn a_rare_form_is_known_unless_it_is_withheld() {
        let rare = spell("anduviéramos", Language::Es);
        let known = |withheld| {
            let dictionary = Dictionary::load(Language::Es, withheld);
            assert_eq!(dictionary.count_listed(&[Pattern::of(&rare)]), 0);
            dictionary.fitting(&Pattern::of(&rare), SEARCH_STEPS).iter().count()
        };
        assert_eq!([known(HashSet::new()), known([rare.clone()].into())], [1, 0]);
    }

    #[test]
    fn every_level_keeps_finding_new_letters_for_nonsense() {
        for level in [Level::Easy, Level::Normal, Level::Perfect] {
            assert!(wins(level, Language::Es, &"ñkwxq".repeat(20), 26));
            assert!(wins(level, Language::En, "z q zq 9 jjj", 26));
        }
    }
}
