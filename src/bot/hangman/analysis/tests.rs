//! The analysis of a hangman board, on known words and on seeded rounds.

use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::*;
use crate::game::Language::{self, En, Es};
use crate::game::Level;
use crate::game::hangman::Secret;

fn played(secret: &str, language: Language, guesses: &str) -> WordBoard {
    let mut board = WordBoard::new(Secret::parse(secret, language).unwrap(), 7);
    for guess in guesses.split_whitespace() {
        board.play(Guess::parse(guess, language).unwrap());
    }
    board
}

fn finished_by(level: Level, mut board: WordBoard, rng: &mut SmallRng) -> WordBoard {
    let (language, guesser) = (board.language(), Guesser::of(board.language()));
    while board.verdict() == Verdict::Colgando {
        let letter = guesser.guess(level, board.max_misses(), &board.view(), rng).unwrap();
        board.play(Guess::parse(&letter.to_string(), language).unwrap());
    }
    board
}

fn last_move(secret: &str, language: Language, guesses: &str) -> AnalysedMove {
    analyse(&played(secret, language, guesses)).moves.pop().unwrap()
}

/// The analyses of a dozen rounds that a bot finishes after some opening guesses.
fn rounds(level: Level, opening: &str) -> Vec<Analysis> {
    let mut rng = SmallRng::seed_from_u64(1);
    let secrets = built_in::single_words(Es).step_by(250).take(12);
    secrets.map(|word| analyse(&finished_by(level, played(word, Es, opening), &mut rng))).collect()
}

#[test]
fn skill_follows_the_level_and_luck_does_not() {
    let [easy, normal, perfect] = [Level::Easy, Level::Normal, Level::Perfect].map(|level| {
        let rounds = rounds(level, "");
        let mean = |figure: fn(&Analysis) -> u8| {
            rounds.iter().map(|round| usize::from(figure(round))).sum::<usize>() / rounds.len()
        };
        let luck = mean(|round| round.luck);
        assert!((40..=60).contains(&luck), "{level:?} has a luck of {luck}");
        mean(|round| round.skill)
    });
    assert!(easy < normal && normal < perfect && perfect >= 95, "{easy} {normal} {perfect}");
}

#[test]
fn most_guesses_are_good_for_someone_who_starts_with_vowels() {
    let moves = rounds(Level::Normal, "a e o i").into_iter().flat_map(|round| round.moves);
    let (good, poor): (Vec<_>, Vec<_>) =
        moves.partition(|guess| matches!(guess.grade, Grade::Best | Grade::Good));
    assert!(good.len() > 2 * poor.len(), "{} against {}", good.len(), poor.len());
}

#[test]
fn advice_is_likelier_than_the_guess_and_is_graded_best_when_followed() {
    for (secret, language, guesses) in
        [("gato", Es, "a e o pato r w"), ("jazz", En, "e a s t y"), ("mal de muchos", Es, "i e z")]
    {
        let (mut before, mut advised) = (String::new(), 0);
        for guess in analyse(&played(secret, language, guesses)).moves {
            assert_eq!(guess.grade == Grade::Best, guess.best == guess.guess);
            if guess.grade != Grade::Best {
                assert!(guess.best_chance > guess.chance);
                let followed = last_move(secret, language, &format!("{before} {}", guess.best));
                assert_eq!((followed.grade, followed.chance), (Grade::Best, guess.best_chance));
                advised += 1;
            }
            before = format!("{before} {}", guess.guess);
        }
        assert!(advised > 0, "{secret}");
    }
}

#[test]
fn an_answer_changes_the_luck_and_not_the_grade() {
    for guess in ["z", "pozo"] {
        let [hit, miss] = ["pozo", "casa"].map(|secret| analyse(&played(secret, Es, guess)));
        assert_eq!((&hit.moves, hit.skill), (&miss.moves, miss.skill));
        assert!(hit.luck > 55 && miss.luck <= 50, "{} {}", hit.luck, miss.luck);
    }
}

#[test]
fn a_try_is_graded_by_what_the_board_shows() {
    let grade = |guesses| last_move("murciélago", Es, guesses).grade;
    assert_eq!(grade("murcielago"), Grade::Wasted);
    assert_eq!(grade("a e o i l murcielago"), Grade::Best);
    for impossible in ["a e o i l golondrina", "a e o i l gato", "a e o i l xxxxielaxo"] {
        assert_eq!(grade(impossible), Grade::Wasted, "{impossible}");
    }
    let read = last_move("A caballo regalado", Es, "a e o l acaballoregalado");
    assert_eq!(read.grade, Grade::Good);
}

#[test]
fn a_wrong_try_rules_out_that_word_alone() {
    let moves = analyse(&played("gato", Es, "a o t pato g")).moves;
    let [.., before, after] = &moves[..] else { panic!("there are five moves") };
    assert_eq!(after.fitted, before.fitted - 1);
    assert!(before.examples.contains(&"pato".into()) && !after.examples.contains(&"pato".into()));
}

#[test]
fn examples_are_built_in_words_that_fitted() {
    let moves = analyse(&played("camión", Es, "a e o i n c m")).moves;
    assert!(moves.is_sorted_by(|a, b| a.fitted >= b.fitted));
    assert_eq!(moves[0].examples.len(), EXAMPLES);
    assert!(moves[6].examples.contains(&"camión".into()));
    let mut before = String::new();
    for guess in moves {
        assert!(guess.examples.len() <= guess.fitted as usize);
        for example in &guess.examples {
            assert!(built_in::single_words(Es).any(|word| word == example));
            let shown = |word| spell(&played(word, Es, &before).mask().replace('_', "w"), Es);
            assert_eq!(shown(example), shown("camión"));
        }
        before = format!("{before} {}", guess.guess);
    }
    // The dictionaries have this word, and the built-in lists do not.
    let rude = last_move("mierda", Es, "m i e r a d");
    assert!(rude.fitted > 0 && rude.examples.is_empty());
}

#[test]
fn par_is_what_perfect_misses_on_any_secret() {
    let mut rng = SmallRng::seed_from_u64(1);
    let longest = "ñkwxq".repeat(20);
    for secret in ["jarra", "xkqjw", "y", "¿Qué tal estás, ex-jefe nº 1?", &longest] {
        let board = finished_by(Level::Perfect, played(secret, Es, ""), &mut rng);
        let analysis = analyse(&board);
        assert_eq!((analysis.par, analysis.skill), (board.misses().into(), 100), "{secret}");
        assert_eq!(analysis.moves.len(), board.guesses().len());
        assert!(analysis.moves.iter().all(|guess| (Some(1)..=Some(100)).contains(&guess.chance)));
    }
}
