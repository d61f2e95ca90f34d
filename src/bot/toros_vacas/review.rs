//! The solver's comments on a round.

use super::one_step::MAX_SCORINGS;
use super::suggest;
use crate::game::code::Variant;
use crate::game::toros_vacas::Clue;
use crate::game::view::{Review, ReviewedGuess};

/// The most codes scored for one review. Only a long round on a large variant spends them all,
/// and its later suggestions are then the lowest code that fits.
const MAX_REVIEW_SCORINGS: usize = 8 * MAX_SCORINGS;

pub fn review(variant: Variant, clues: &[Clue]) -> Review {
    let mut fitting = variant.codes().to_vec();
    let mut guesses = Vec::with_capacity(clues.len());
    let mut suggestion = None;
    let mut scorings = 0;
    for (turn, &clue) in clues.iter().enumerate() {
        if suggestion.is_none() && scorings < MAX_REVIEW_SCORINGS {
            scorings += MAX_SCORINGS.min(fitting.len().saturating_mul(variant.codes().len()));
            suggestion = suggest(variant, &clues[..turn], &fitting);
        }
        let advice = suggestion.or(fitting.first().copied()).unwrap_or(clue.guess);
        let before = fitting.len();
        let contradicted = fitting.binary_search(&clue.guess).is_err();
        fitting.retain(|&code| clue.allows(code));
        // A guess that ruled nothing out leaves the suggestion standing.
        if fitting.len() < before {
            suggestion = None;
        }
        guesses.push(ReviewedGuess {
            answer: clue.into(),
            before: before as u32,
            after: fitting.len() as u32,
            contradicted,
            suggestion: advice.to_string(),
        });
    }
    let determined_at = guesses.iter().position(|guess| guess.after == 1).map(|index| index + 1);
    Review { guesses, determined_at }
}
