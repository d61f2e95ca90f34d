//! The skill and the luck of a round.
//!
//! Both are counted in guesses. Before each answer, a guess costs what it is expected to need beyond
//! the best one: that is skill. The answer then leaves more or less to do than expected: that is luck.

use super::forecast::Forecast;
use super::perfect_guess;
use crate::game::code::Code;
use crate::game::toros_vacas::{Clue, CodeBoard};
use crate::protocol::{AnalysedMove, Analysis, Grade, Review};

/// The most that a good guess costs beyond the best, and the least that a wasted one does.
const GOOD: f64 = 0.25;
const WASTED: f64 = 0.8;
/// Two guesses saved make a round as lucky as can be, and two lost as unlucky.
const LUCK_A_GUESS: f64 = 25.0;
/// Keeps rounding from breaking a tie.
const MARGIN: f64 = 1e-9;

/// The `review` of the same board brings the solver's suggestions. A board with no guess gives `None`.
pub fn analyse(board: &CodeBoard, review: &Review) -> Option<Analysis> {
    let variant = board.variant();
    let suggestions = review.guesses.iter().map(|guess| variant.parse(&guess.suggestion).ok());
    let suggestions: Vec<Code> = suggestions.collect::<Option<_>>()?;
    let mut forecast = Forecast::new(variant, *suggestions.first()?);
    let mut fitting = variant.codes().to_vec();
    let (mut moves, mut lost, mut saved) = (Vec::new(), 0.0, 0.0);
    // The best that is known, for as long as the same codes fit.
    let mut known = None;
    for (&clue @ Clue { guess, .. }, suggestion) in board.clues().iter().zip(suggestions) {
        let (alternative, alternative_expected) =
            *known.get_or_insert_with(|| forecast.best(&fitting, suggestion));
        let fitted = fitting.len();
        let is_left = |&code: &Code| code != guess && clue.allows(code);
        // A guess that rules nothing out only puts the best one off.
        let mut expected = alternative_expected + 1.0;
        if !fitting.iter().all(is_left) {
            expected = forecast.expected(guess, &fitting);
            fitting.retain(is_left);
            let still_needed = forecast.total_after(guess, &fitting) / fitting.len().max(1) as f64;
            saved += expected - 1.0 - still_needed;
            forecast.narrow(guess);
            known = None;
        }
        let (best, best_expected) = if alternative_expected < expected - MARGIN {
            (alternative, alternative_expected)
        } else {
            (guess, expected)
        };
        lost += (expected - best_expected).min(1.0);
        moves.push(AnalysedMove {
            guess: guess.to_string(),
            best: best.to_string(),
            grade: grade(expected - best_expected),
            fitted: fitted as u32,
            expected: Some(expected),
            best_expected: Some(best_expected),
            chance: None,
            best_chance: None,
            examples: Vec::new(),
        });
    }
    Some(Analysis {
        exact: matches!(forecast, Forecast::Proven { .. }),
        skill: (100.0 * (1.0 - lost / moves.len() as f64)).round() as u8,
        luck: (50.0 + LUCK_A_GUESS * saved).clamp(0.0, 100.0).round() as u8,
        par: par(board),
        moves,
    })
}

fn grade(lost: f64) -> Grade {
    match lost {
        0.0 => Grade::Best,
        ..=GOOD => Grade::Good,
        ..WASTED => Grade::Weak,
        _ => Grade::Wasted,
    }
}

fn par(played: &CodeBoard) -> u32 {
    let (rules, secret) = (played.rules(), played.secret());
    let (mut fitting, mut misses) = (rules.variant.codes().to_vec(), Vec::new());
    while rules.max_guesses.is_none_or(|limit| misses.len() < limit.into())
        && let Some(guess) = perfect_guess(rules, &misses, &fitting).filter(|&code| code != secret)
    {
        let clue = Clue { guess, score: guess.score(secret) };
        fitting.retain(|&code| clue.allows(code));
        misses.push(clue);
    }
    misses.len() as u32
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use rand::SeedableRng;
    use rand::rngs::SmallRng;
    use rand::seq::IndexedRandom;

    use super::super::search::tests::exhaustive;
    use super::super::tests::{game, variant};
    use super::*;
    use crate::game::Level;
    use crate::game::code::Variant;
    use crate::game::toros_vacas::CodeRules;

    fn analysed(variant: Variant, secret: Code, guesses: impl Iterator<Item = Code>) -> Analysis {
        let mut board = CodeBoard::new(CodeRules { variant, max_guesses: None }, secret);
        guesses.for_each(|guess| board.play(guess, 1));
        analyse(&board, &super::super::review(variant, board.clues())).unwrap()
    }

    fn standard(secret: &str, guesses: &str) -> Analysis {
        let code = |typed| Variant::STANDARD.parse(typed).unwrap();
        analysed(Variant::STANDARD, code(secret), guesses.split(' ').map(code))
    }

    #[test]
    fn expected_agrees_with_an_exhaustive_search_on_small_variants() {
        let mut rng = SmallRng::seed_from_u64(1);
        for variant in [variant(3, "1-3", false), variant(5, "1-2", false), variant(4, "1-4", true)]
        {
            let (codes, mut memo) = (variant.codes(), HashMap::new());
            for &secret in codes {
                let guesses = codes.sample(&mut rng, 4).copied().filter(|&code| code != secret);
                let guesses: Vec<Code> = guesses.chain([secret]).collect();
                let analysis = analysed(variant, secret, guesses.iter().copied());
                assert!(analysis.exact);
                let mut fitting = codes.to_vec();
                for (&guess, analysed) in guesses.iter().zip(analysis.moves) {
                    let mut parts = HashMap::<_, Vec<Code>>::new();
                    for &code in fitting.iter().filter(|&&code| code != guess) {
                        parts.entry(guess.score(code)).or_default().push(code);
                    }
                    let mut total = |part: &Vec<Code>| exhaustive(codes, part, &mut memo);
                    let with_guess = fitting.len() + parts.values().map(&mut total).sum::<usize>();
                    let summed = |mean: Option<f64>| (mean.unwrap() * fitting.len() as f64).round();
                    assert_eq!(analysed.fitted as usize, fitting.len());
                    assert_eq!(summed(analysed.expected), with_guess as f64);
                    assert_eq!(summed(analysed.best_expected), total(&fitting) as f64);
                    fitting = parts.remove(&guess.score(secret)).unwrap_or_default();
                }
            }
        }
    }

    #[test]
    fn from_the_start_1123_needs_5625_guesses_and_1234_needs_5673() {
        for (guess, total, grade, best) in [
            ("1123", 5625.0, Grade::Best, "1123"),
            ("6545", 5625.0, Grade::Best, "6545"),
            ("1234", 5673.0, Grade::Good, "1123"),
            ("1111", 6318.0, Grade::Weak, "1123"),
        ] {
            let first = standard(guess, guess).moves.remove(0);
            assert_eq!(
                (first.expected, first.best_expected),
                (Some(total / 1296.0), Some(5625.0 / 1296.0))
            );
            assert_eq!((first.grade, &*first.best), (grade, best));
        }
    }

    #[test]
    fn a_guess_that_cannot_win_is_graded_by_what_it_tells_and_advice_is_never_scolded() {
        let analysis = standard("5332", "1436 2526 1515");
        assert!(matches!(analysis.moves[2].grade, Grade::Best | Grade::Good), "{analysis:?}");
        let advised = standard("5332", &format!("1436 2526 {}", analysis.moves[2].best));
        assert_eq!(advised.moves[2].grade, Grade::Best);
    }

    #[test]
    fn a_guess_after_the_code_is_known_is_wasted() {
        let analysis = standard("1111", "2233 4456 6666 1111");
        let AnalysedMove { grade, best, fitted, expected, best_expected, .. } = &analysis.moves[2];
        assert_eq!((*grade, &**best, *fitted), (Grade::Wasted, "1111", 1));
        assert_eq!((*expected, *best_expected), (Some(2.0), Some(1.0)));
    }

    #[test]
    fn a_hit_at_the_first_guess_is_luck_and_adds_no_skill() {
        let (hit, missed) = (standard("1111", "1111"), standard("1113", "1111"));
        assert_eq!((hit.luck, hit.skill), (100, missed.skill));
        assert!(hit.skill < 60, "{hit:?}");
    }

    #[test]
    fn the_best_bot_has_full_skill_and_makes_par_in_every_kind_of_variant() {
        let mut rng = SmallRng::seed_from_u64(2);
        for (variant, exact) in [(Variant::STANDARD, true), (variant(4, "0-9", true), false)] {
            let secret = variant.parse("6152").unwrap();
            let clues = game(Level::Perfect, variant, secret, &mut rng);
            let analysis = analysed(variant, secret, clues.iter().map(|clue| clue.guess));
            assert_eq!((analysis.exact, analysis.skill), (exact, 100));
            assert_eq!(analysis.par as usize, clues.len() - 1);
        }
    }

    #[test]
    fn an_analysis_covers_the_longest_round_of_the_largest_variant() {
        let variant = variant(5, "0-9", false);
        let guesses = variant.codes()[..1296].iter().copied();
        let analysis = analysed(variant, variant.parse("98765").unwrap(), guesses);
        assert_eq!((analysis.moves.len(), analysis.skill < 10), (1296, true));
        assert!(
            analysis
                .moves
                .iter()
                .all(|one| Some(1.0) <= one.best_expected && one.best_expected <= one.expected)
        );
    }
}
