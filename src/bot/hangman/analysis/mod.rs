//! Grades the guesses of a finished board by what `perfect` makes of each position.

use std::collections::HashSet;

use super::pattern::{Position, Symbol, letter, spell};
use super::{Guesser, Odds};
use crate::game::hangman::{Effect, Guess, Verdict, WordBoard};
use crate::game::letter::Letter;
use crate::protocol::{AnalysedMove, Analysis, Grade};
use crate::words::built_in;

/// A letter is better only if it is likelier by this many points, since chances are estimates.
const MARGIN: u8 = 3;
/// The share of the best letter's chance that makes a guess good.
const GOOD_SHARE: f64 = 0.5;
/// A guess with a lower chance than this, in points, is wasted.
const SLIM_CHANCE: u8 = 2;
/// Four misses saved make a round as lucky as can be, and four more than expected as unlucky.
const LUCK_A_MISS: f64 = 12.5;
const EXAMPLES: usize = 3;

/// One guess, judged before its answer.
struct Judged {
    analysed: AnalysedMove,
    /// From 0 to 1.
    skill: f64,
    /// The chance of a hit, before rounding.
    chance: f64,
}

/// The analysis of a board that has at least one guess.
pub fn analyse(board: &WordBoard) -> Analysis {
    let language = board.language();
    let guesser = Guesser::of(language);
    let mut showable: Vec<_> =
        built_in::single_words(language).map(|word| (word, spell(word, language))).collect();
    let (mut moves, mut skills, mut saved) = (Vec::new(), 0.0, 0.0);
    let mut replay = board.restarted();
    for guess in board.guesses() {
        let position = position(&replay);
        showable.retain(|(_, word)| position.open.iter().any(|open| open.fits(word)));
        let Judged { mut analysed, skill, chance } = judge(guesser, &position, guess);
        analysed.examples = examples(&showable, &spell(&analysed.best, language));
        moves.push(analysed);
        skills += skill;
        saved += f64::from(replay.play(guess.clone()) == Effect::Hit) - chance;
    }
    Analysis {
        skill: points(skills / moves.len() as f64),
        luck: (50.0 + LUCK_A_MISS * saved).clamp(0.0, 100.0).round() as u8,
        moves,
        exact: false,
        par: par(guesser, board.restarted()),
    }
}

fn position(board: &WordBoard) -> Position {
    Position::read(&board.view(), board.language(), board.max_misses())
}

fn judge(guesser: &Guesser, position: &Position, guess: &Guess) -> Judged {
    let odds = guesser.odds(position);
    let tried = spell(&guess.to_string(), guesser.language);
    let (chance, merit, least_skill) = match tried[..] {
        [letter] => (odds.hits[usize::from(letter)], odds.merits[usize::from(letter)], 0.0),
        _ => {
            let least_skill =
                if is_a_reading(guesser, position, &tried) { GOOD_SHARE } else { 0.0 };
            (guesser.chance_of(&tried, position, &odds), 0.0, least_skill)
        }
    };
    let (best, best_chance, skill, grade) = match better(&odds, position, chance, merit) {
        None => (guess.to_string(), chance, 1.0, Grade::Best),
        Some(best) => {
            let best_chance = odds.hits[usize::from(best)];
            let skill = (chance / best_chance).max(least_skill);
            let grade = match skill {
                GOOD_SHARE.. => Grade::Good,
                _ if points(chance) < SLIM_CHANCE => Grade::Wasted,
                _ => Grade::Weak,
            };
            (letter(best).to_string(), best_chance, skill, grade)
        }
    };
    let analysed = AnalysedMove {
        guess: guess.to_string(),
        best,
        grade,
        // Rare words are looked up only late in a round, so counting them would make this rise.
        fitted: guesser.dictionary.count_listed(&position.open) as u32,
        expected: None,
        best_expected: None,
        chance: Some(points(chance)),
        best_chance: Some(points(best_chance)),
        examples: Vec::new(),
    };
    Judged { analysed, skill, chance }
}

/// The likeliest of the letters that are clearly likelier than a guess and have no less merit.
/// Any letter that bettered it would be one of those and likelier still, so none does.
fn better(odds: &Odds, position: &Position, chance: f64, merit: f64) -> Option<Symbol> {
    let hits = |letter: Symbol| odds.hits[usize::from(letter)];
    let better = position.untried.iter().copied().filter(|&letter| {
        points(hits(letter)) >= points(chance) + MARGIN && odds.merits[usize::from(letter)] >= merit
    });
    better.max_by(|&a, &b| hits(a).total_cmp(&hits(b)))
}

/// Whether a try completes a board that is half shown with real words. The guesser has the hint
/// and the sense of a phrase to go by, so it may be far likelier than the computer can tell.
fn is_a_reading(guesser: &Guesser, position: &Position, tried: &[Symbol]) -> bool {
    let Some(words) = position.open_words_in(tried) else { return false };
    2 * position.hidden() <= tried.len() && words.iter().all(|word| guesser.knows(word))
}

/// A few different words, those that bear out the best guess first.
fn examples(fitting: &[(&str, Vec<Symbol>)], best: &[Symbol]) -> Vec<String> {
    let (with, without): (Vec<_>, Vec<_>) =
        fitting.iter().partition(|(_, word)| word.windows(best.len()).any(|part| part == best));
    let mut seen = HashSet::new();
    let words = with.into_iter().chain(without).filter(|(_, spelled)| seen.insert(spelled));
    words.take(EXAMPLES).map(|&(word, _)| word.to_owned()).collect()
}

/// The misses that `perfect` makes on a new board.
fn par(guesser: &Guesser, mut board: WordBoard) -> u32 {
    while board.verdict() == Verdict::Colgando {
        let position = position(&board);
        let Some(&best) = guesser.odds(&position).favourite(&position.untried) else { break };
        let Ok(best) = Letter::try_from(letter(best)) else { break };
        board.play(Guess::Letter(best));
    }
    board.misses().into()
}

fn points(share: f64) -> u8 {
    (100.0 * share).round() as u8
}

#[cfg(test)]
mod tests;
