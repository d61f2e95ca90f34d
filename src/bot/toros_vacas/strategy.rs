//! The optimal strategy for the standard game, as `adivina strategy` wrote it.

use crate::game::code::{Code, Variant};
use crate::game::toros_vacas::Clue;

/// A line for each secret, in ascending order, with the guesses that find it.
const GAMES: &str = include_str!("../../../data/strategy.txt");

/// The next guess, if every guess so far was the strategy's. All the codes that fit have then had
/// the same game, so the line of any one of them, `fitting`, will do.
pub fn next_guess(clues: &[Clue], fitting: Code) -> Option<Code> {
    let line = GAMES.lines().nth(Variant::STANDARD.codes().binary_search(&fitting).ok()?)?;
    let mut guesses = line.split(' ').map_while(|guess| Variant::STANDARD.parse(guess).ok());
    let followed = clues.iter().all(|clue| guesses.next() == Some(clue.guess));
    guesses.next().filter(|_| followed)
}
