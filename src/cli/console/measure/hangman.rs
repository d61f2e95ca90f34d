//! How often the hangman bots win, on words that they know and on words that they have never seen,
//! and what the analysis makes of their play.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};

use anyhow::{Context, Result};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Slowest, print_heading, print_row};
use crate::bot::hangman::{self, Guesser, analyse, spell};
use crate::game::hangman::{DEFAULT_MAX_MISSES, Guess, Secret, Verdict, WordBoard, WordRules};
use crate::game::letter::Letter;
use crate::game::view::HangmanBoard;
use crate::game::{Language, Level};
use crate::protocol::WordSet;
use crate::words::built_in;

const WORDS: usize = 1000;
const SEED: u64 = 7;
const LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Perfect];

pub fn tables() -> Result<()> {
    win_rates()?;
    writeln!(io::stdout())?;
    skill_and_luck()
}

fn win_rates() -> Result<()> {
    let columns = [
        "Language",
        "Words",
        "Letter frequency",
        "easy",
        "normal",
        "perfect",
        "Slowest move",
        "Loading",
    ];
    print_heading(&columns)?;
    for language in [Language::Es, Language::En] {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(SEED);
        let mut words = test_words(language);
        words.shuffle(&mut rng);
        let (known, withheld) = words[..2 * WORDS].split_at(WORDS);
        let everyday = everyday(language, &mut rng);

        let mut loading = Slowest::default();
        let whole = loading.time(|| Guesser::train(language, HashSet::new()));
        let unseen = withheld.iter().map(|word| spell(word, language)).collect();
        let deprived = Guesser::train(language, unseen);
        let by_frequency = by_frequency(&words, language)?;

        for (name, secrets, guesser) in [
            ("known", known, &whole),
            ("withheld", withheld, &deprived),
            ("everyday", &everyday, &whole),
        ] {
            let mut row = vec![format!("{language:?}").to_lowercase(), name.to_owned()];
            row.push(win_rate(secrets, language, |board| {
                by_frequency.iter().copied().find(|letter| !board.guessed.contains(letter))
            })?);
            let mut slowest = Slowest::default();
            for level in LEVELS {
                row.push(win_rate(secrets, language, |board| {
                    slowest.time(|| guesser.guess(level, DEFAULT_MAX_MISSES, board, &mut rng))
                })?);
            }
            row.extend([slowest.cell(), loading.cell()]);
            print_row(&row)?;
        }
    }
    Ok(())
}

fn skill_and_luck() -> Result<()> {
    print_heading(&["Language", "Level", "Mean skill", "Mean luck"])?;
    for language in [Language::Es, Language::En] {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(SEED);
        let secrets = everyday(language, &mut rng);
        let rules = WordRules { language, max_misses: DEFAULT_MAX_MISSES };
        for level in LEVELS {
            let (mut skill, mut luck) = (0.0, 0.0);
            for secret in &secrets {
                let guess = |board: &_| hangman::guess(level, rules, board, &mut rng);
                let analysis = analyse(&play(secret, language, guess)?);
                skill += f64::from(analysis.skill);
                luck += f64::from(analysis.luck);
            }
            let names = [format!("{language:?}"), format!("{level:?}")].map(|it| it.to_lowercase());
            let means = [skill, luck].map(|sum| format!("{:.1}", sum / secrets.len() as f64));
            print_row(&[names, means].concat())?;
        }
    }
    Ok(())
}

/// A sample of the words and sayings that the computer sets for adults.
fn everyday(language: Language, rng: &mut Xoshiro256PlusPlus) -> Vec<&'static str> {
    let sample = built_in::words(language, WordSet::Everyday).sample(rng, WORDS);
    sample.map(|word| &*word.secret).collect()
}

/// The dictionary's words of 4 to 12 letters, one of each that are guessed alike.
fn test_words(language: Language) -> Vec<&'static str> {
    let mut seen = HashSet::new();
    let words = built_in::dictionary(language).map(|(word, _)| word);
    words
        .filter(|word| (4..=12).contains(&word.chars().count()))
        .filter(|word| seen.insert(spell(word, language)))
        .collect()
}

/// The alphabet, the commonest letter first.
fn by_frequency(words: &[&str], language: Language) -> Result<Vec<char>> {
    let mut counts = BTreeMap::<char, usize>::new();
    for letter in Letter::all_in(&words.concat(), language)? {
        *counts.entry(letter.as_char()).or_default() += 1;
    }
    let mut letters: Vec<char> = counts.keys().copied().collect();
    letters.sort_by_key(|letter| Reverse(counts[letter]));
    Ok(letters)
}

fn win_rate(
    secrets: &[&str],
    language: Language,
    mut guess: impl FnMut(&HangmanBoard) -> Option<char>,
) -> Result<String> {
    let mut wins = 0;
    for secret in secrets {
        wins += u32::from(play(secret, language, &mut guess)?.verdict() == Verdict::Salvado);
    }
    Ok(format!("{:.1}%", 100.0 * f64::from(wins) / secrets.len() as f64))
}

fn play(
    secret: &str,
    language: Language,
    mut guess: impl FnMut(&HangmanBoard) -> Option<char>,
) -> Result<WordBoard> {
    let mut board = WordBoard::new(Secret::parse(secret, language)?, DEFAULT_MAX_MISSES);
    while board.verdict() == Verdict::Colgando {
        let letter = guess(&board.view()).context("the bot has no guess")?;
        board.play(Guess::parse(&letter.to_string(), language)?);
    }
    Ok(board)
}
