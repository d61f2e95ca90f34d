//! The levels and the review, playing whole games.

use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::one_step::Rule;
use super::*;

pub fn variant(length: u8, digits: &str, distinct: bool) -> Variant {
    Variant::new(length, digits.parse().unwrap(), distinct).unwrap()
}

fn clues(variant: Variant, secret: &str, guesses: &[&str]) -> Vec<Clue> {
    let secret = variant.parse(secret).unwrap();
    let guesses = guesses.iter().map(|guess| variant.parse(guess).unwrap());
    guesses.map(|guess| Clue { guess, score: secret.score(guess) }).collect()
}

/// The guesses with which a level finds a secret. None may repeat.
pub fn game(level: Level, variant: Variant, secret: Code, rng: &mut SmallRng) -> Vec<Clue> {
    let mut clues: Vec<Clue> = Vec::new();
    while clues.last().is_none_or(|clue| clue.guess != secret) {
        let guess = guess(level, CodeRules { variant, max_guesses: None }, &clues, rng).unwrap();
        assert!(clues.iter().all(|clue| clue.guess != guess), "{guess} repeats");
        assert!(variant.codes().binary_search(&guess).is_ok(), "{guess} is not legal");
        clues.push(Clue { guess, score: secret.score(guess) });
    }
    clues
}

#[test]
fn perfect_needs_5625_guesses_for_the_1296_secrets() {
    let mut rng = SmallRng::seed_from_u64(1);
    let secrets = Variant::STANDARD.codes().iter();
    let games = secrets.map(|&secret| game(Level::Perfect, Variant::STANDARD, secret, &mut rng));
    let lengths: Vec<usize> = games.map(|game| game.len()).collect();
    assert_eq!((lengths.len(), lengths.iter().sum()), (1296, 5625));
    assert_eq!(lengths.iter().max(), Some(&6));
}

#[test]
fn the_one_step_rules_reach_their_published_totals() {
    let variant = Variant::STANDARD;
    let total = |rule: Rule| total_guesses(variant, |c, fitting| rule.choose(variant, c, fitting));
    assert_eq!(total(Rule::Minimax), 5801);
    assert_eq!(total(Rule::MostParts), 5668);
}

#[test]
fn perfect_needs_at_most_26450_guesses_in_classic_bulls_and_cows() {
    let classic = variant(4, "0-9", true);
    let total = total_guesses(classic, |clues, fitting| suggest(classic, clues, fitting));
    assert!((26_274..=26_450).contains(&total), "{total}");
}

#[test]
fn each_level_needs_fewer_guesses_than_the_one_below() {
    let mut rng = SmallRng::seed_from_u64(2);
    let [easy, normal, perfect] = [Level::Easy, Level::Normal, Level::Perfect].map(|level| {
        let secrets = Variant::STANDARD.codes().iter().step_by(7);
        secrets.map(|&code| game(level, Variant::STANDARD, code, &mut rng).len()).sum::<usize>()
    });
    assert!(easy > normal && normal > perfect, "{easy} {normal} {perfect}");
}

#[test]
fn every_level_finishes_the_smallest_and_the_largest_variants() {
    let mut rng = SmallRng::seed_from_u64(3);
    for variant in [variant(3, "1-2", false), variant(3, "1-3", true), variant(5, "0-9", false)] {
        let secret = *variant.codes().choose(&mut rng).unwrap();
        for (level, most) in [(Level::Easy, 30), (Level::Normal, 20), (Level::Perfect, 9)] {
            assert!(game(level, variant, secret, &mut rng).len() <= most, "{level:?} {variant:?}");
        }
    }
}

#[test]
fn perfect_spends_its_last_guess_on_a_code_that_can_win() {
    let variant = Variant::STANDARD;
    let clues = clues(variant, "1116", &["1111", "1112"]);
    let can_win = |max_guesses| {
        let rules = CodeRules { variant, max_guesses };
        let guess = guess(Level::Perfect, rules, &clues, &mut SmallRng::seed_from_u64(4)).unwrap();
        clues.iter().all(|clue| clue.allows(guess))
    };
    assert!(!can_win(Some(4)));
    assert!(can_win(Some(3)));
}

#[test]
fn a_review_counts_codes_and_notes_contradictions() {
    let variant = Variant::STANDARD;
    let review = review(variant, &clues(variant, "1111", &["2222", "2233", "4456", "1111"]));
    let rows: Vec<_> = review.guesses.iter().map(|g| (g.before, g.after, g.contradicted)).collect();
    assert_eq!(rows, [(1296, 625, false), (625, 256, true), (256, 1, false), (1, 1, false)]);
    assert_eq!(review.determined_at, Some(3));
    assert_eq!(review.guesses[0].suggestion, "1123");
    assert_eq!(review.guesses[3].suggestion, "1111");
}

#[test]
fn a_review_of_perfect_play_suggests_what_was_played() {
    let mut rng = SmallRng::seed_from_u64(5);
    for variant in [Variant::STANDARD, variant(4, "0-9", true)] {
        let clues = game(Level::Perfect, variant, variant.parse("6152").unwrap(), &mut rng);
        for guess in review(variant, &clues).guesses {
            assert_eq!(guess.suggestion, guess.answer.guess);
        }
    }
}

#[test]
fn a_review_covers_the_longest_round_of_the_largest_variant() {
    let variant = variant(5, "0-9", false);
    let secret = variant.parse("98765").unwrap();
    let guesses = variant.codes()[..1296].iter();
    let clues: Vec<_> = guesses.map(|&guess| Clue { guess, score: secret.score(guess) }).collect();
    let review = review(variant, &clues);
    assert_eq!(review.guesses.len(), 1296);
    assert_eq!(review.guesses[1295].after as usize, candidates(variant, &clues).count());
    for (turn, reviewed) in review.guesses.iter().enumerate() {
        let suggestion = variant.parse(&reviewed.suggestion).unwrap();
        assert!(clues[..turn].iter().all(|clue| clue.guess != suggestion), "guess {turn}");
    }
}
