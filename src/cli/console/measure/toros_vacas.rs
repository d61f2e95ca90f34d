//! How many guesses the solver's rules and the bots' levels need, and the levels' skill and luck.

use anyhow::{Context, Result};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::{Slowest, print_heading, print_row};
use crate::bot::analyse;
use crate::bot::toros_vacas::one_step::Rule;
use crate::bot::toros_vacas::{guess, total_guesses};
use crate::game::code::{Code, Variant};
use crate::game::toros_vacas::{Clue, CodeBoard, CodeRules, DEFAULT_MAX_GUESSES};
use crate::game::{Level, SecretBoard};

/// A level plays every secret of the standard game, and a sample as large of the others.
const SECRETS: usize = 1296;
const ANALYSED: usize = 1000;

pub fn rules() -> Result<()> {
    print_heading(&["Variant", "Secrets", "Entropy", "Most parts", "Expected size", "Minimax"])?;
    let shapes = [(4, "1-6", false), (4, "0-9", true), (3, "0-9", false), (3, "0-9", true)];
    let larger = [(4, "1-8", false), (4, "0-9", false), (5, "1-6", false), (5, "1-8", true)];
    for (length, digits, distinct) in shapes.into_iter().chain(larger) {
        let variant = Variant::new(length, digits.parse()?, distinct)?;
        let mut row = vec![name(variant), variant.codes().len().to_string()];
        for rule in [Rule::Entropy, Rule::MostParts, Rule::ExpectedSize, Rule::Minimax] {
            let total =
                total_guesses(variant, |clues, fitting| rule.choose(variant, clues, fitting));
            row.push(total.to_string());
        }
        print_row(&row)?;
    }
    Ok(())
}

pub fn levels() -> Result<()> {
    print_heading(&["Variant", "Level", "Total", "Mean", "Most", "Within 10", "Slowest move"])?;
    for (length, digits, distinct) in [(4, "1-6", false), (4, "0-9", true), (5, "0-9", false)] {
        let variant = Variant::new(length, digits.parse()?, distinct)?;
        for level in [Level::Easy, Level::Normal, Level::Perfect] {
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
            let mut slowest = Slowest::default();
            let secrets: Vec<Code> = variant.codes().sample(&mut rng, SECRETS).copied().collect();
            let rules = CodeRules { variant, max_guesses: None };
            let mut lengths = Vec::new();
            for secret in secrets {
                let next = |clues: &[Clue]| slowest.time(|| guess(level, rules, clues, &mut rng));
                lengths.push(play(rules, secret, next)?.clues().len());
            }
            let total: usize = lengths.iter().sum();
            let won =
                lengths.iter().filter(|&&length| length <= DEFAULT_MAX_GUESSES.into()).count();
            print_row(&[
                name(variant),
                format!("{level:?}").to_lowercase(),
                total.to_string(),
                format!("{:.3}", total as f64 / SECRETS as f64),
                lengths.iter().max().unwrap_or(&0).to_string(),
                format!("{:.1}%", 100.0 * won as f64 / SECRETS as f64),
                slowest.cell(),
            ])?;
        }
    }
    Ok(())
}

pub fn skill() -> Result<()> {
    print_heading(&["Variant", "Level", "Skill", "Luck"])?;
    for variant in [Variant::STANDARD, Variant::new(4, "0-9".parse()?, true)?] {
        for level in [Level::Easy, Level::Normal, Level::Perfect] {
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
            let rules = CodeRules { variant, max_guesses: Some(DEFAULT_MAX_GUESSES) };
            let secrets: Vec<Code> = variant.codes().sample(&mut rng, ANALYSED).copied().collect();
            let (mut skill, mut luck) = (0.0, 0.0);
            for secret in secrets {
                let board = play(rules, secret, |clues| guess(level, rules, clues, &mut rng))?;
                let analysis = analyse(&SecretBoard::TorosVacas(board)).analysis;
                let analysis = analysis.context("the round has no analysis")?;
                skill += f64::from(analysis.skill);
                luck += f64::from(analysis.luck);
            }
            let [skill, luck] = [skill, luck].map(|sum| format!("{:.1}", sum / ANALYSED as f64));
            print_row(&[name(variant), format!("{level:?}").to_lowercase(), skill, luck])?;
        }
    }
    Ok(())
}

fn play(
    rules: CodeRules,
    secret: Code,
    mut next: impl FnMut(&[Clue]) -> Option<Code>,
) -> Result<CodeBoard> {
    let mut board = CodeBoard::new(rules, secret);
    while !board.is_solved() && !board.is_out_of_guesses() {
        let guess = next(board.clues()).context("the bot has no guess")?;
        board.play(guess, board.candidates_after(guess));
    }
    Ok(board)
}

fn name(variant: Variant) -> String {
    let distinct = if variant.distinct() { ", distinct" } else { "" };
    format!("{} of {}{distinct}", variant.length(), variant.digits())
}
