//! The rules, against worked examples and an independent scorer.

use super::Language::{En, Es};
use super::code::{Digits, InvalidCode, InvalidVariant, Score, Variant};
use super::hangman::{Effect, Guess, InvalidPhrase, Secret, Verdict};
use super::letter::ForeignLetter;
use super::{GameRules, Language, Progress, SecretBoard, hangman, toros_vacas, view};

fn board(secret: &str, language: Language, max_misses: u8) -> hangman::WordBoard {
    hangman::WordBoard::new(Secret::parse(secret, language).unwrap(), max_misses)
}

fn play(board: &mut hangman::WordBoard, guess: &str) -> Effect {
    board.play(Guess::parse(guess, board.language()).unwrap())
}

fn after(secret: &str, letters: &str, max_misses: u8) -> hangman::WordBoard {
    let mut board = board(secret, Es, max_misses);
    for letter in letters.chars() {
        play(&mut board, &letter.to_string());
    }
    board
}

#[test]
fn any_latin_letter_plays_and_keeps_its_spelling() {
    for (secret, letter, mask, plain) in [
        ("cœur", "e", "_œ__", "coeur"),
        ("cœur", "œ", "_œ__", "CŒUR"),
        ("Straße", "s", "S___ß_", "strasse"),
        ("coŀlegi", "l", "__ŀl___", "col·legi"),
        ("smørrebrød", "o", "__ø_____ø_", "smorrebrod"),
        ("Łódź", "ł", "Ł___", "lodz"),
        ("Þórður", "d", "___ð__", "thordur"),
        ("ılık Hawaiʻi", "i", "ı_ı_ ____iʻi", "ilik hawaii"),
    ] {
        let mut board = board(secret, Es, 7);
        assert_eq!((play(&mut board, letter), &*board.mask()), (Effect::Hit, mask));
        assert_eq!((play(&mut board, plain), &*board.mask()), (Effect::Hit, secret));
    }
    let either = after("cœur", "oexcur", 7).view();
    assert_eq!((either.missed, either.verdict), (vec!['x'], Verdict::Salvado));
    assert_eq!(after("cœur", "cour", 7).verdict(), Verdict::Salvado);
}

#[test]
fn hangman_follows_the_examples() {
    for (secret, letters, limit, verdict, misses, mask) in [
        ("ahorcado", "ioaelmnps", 7, Verdict::Ahorcado, 7, "a_o__a_o"),
        ("jazz", "aeiiiiii", 7, Verdict::Colgando, 2, "_a__"),
        ("abc", "abcdefghijklmnopqrstuvwxyz", 7, Verdict::Salvado, 0, "abc"),
        ("caramelo", "aeiobcdfgh", 6, Verdict::Ahorcado, 6, "ca_a_e_o"),
        ("ola", "aalo", 6, Verdict::Salvado, 0, "ola"),
        ("ola", "xola", 1, Verdict::Ahorcado, 1, "___"),
    ] {
        let board = after(secret, letters, limit);
        assert_eq!((board.verdict(), board.misses(), &*board.mask()), (verdict, misses, mask));
    }
}

#[test]
fn a_repeat_is_never_a_miss_whatever_its_case() {
    let mut board = board("Cancún", Es, 7);
    let effects = ["c", "C", "x", "X"].map(|guess| play(&mut board, guess));
    assert_eq!(effects, [Effect::Hit, Effect::Repeat, Effect::Miss, Effect::Repeat]);
    assert_eq!((&*board.mask(), board.misses(), board.found()), ("C__c__", 1, 2));
}

#[test]
fn marks_are_forgiven_when_guessing_and_kept_when_shown() {
    assert_eq!(after("canción", "o", 7).mask(), "_____ó_");
    assert_eq!(after("cancio\u{301}n", "Ó", 7).mask(), "_____ó_");
    assert_eq!(after("PINGÜINO", "u", 7).mask(), "____Ü___");
    // No composed form exists for this pair: it is still one letter.
    assert_eq!(after("q\u{301}a", "a", 7).mask(), "_a");
    let mut board = after("coco", "ó", 7);
    assert_eq!(play(&mut board, "o\u{301}"), Effect::Repeat);
    assert_eq!(board.view().guessed, ['o']);
}

#[test]
fn enye_is_a_letter_of_its_own_only_in_spanish() {
    for (language, secret, guess, effect) in [
        (Es, "año", "n", Effect::Miss),
        (Es, "año", "Ñ", Effect::Hit),
        (Es, "an\u{303}o", "ñ", Effect::Hit),
        (Es, "año", "n\u{303}", Effect::Hit),
        (Es, "pan", "ñ", Effect::Miss),
        (En, "año", "n", Effect::Hit),
        (En, "pan", "ñ", Effect::Hit),
    ] {
        assert_eq!(play(&mut board(secret, language, 7), guess), effect, "{secret} {guess}");
    }
}

#[test]
fn everything_but_letters_shows_from_the_start() {
    assert_eq!(board("¿Qué tal, ex-jefe?", Es, 7).mask(), "¿___ ___, __-____?");
    assert_eq!(board("  101 \t\n dálmatas\u{a0}", Es, 7).mask(), "101 ________");
    assert_eq!(board("1º de mayo, 2.ª vez", Es, 7).mask(), "1º __ ____, 2.ª ___");
    assert_eq!(Guess::parse("1º de mayo", Es), Guess::parse("1 de mayo", Es));
}

#[test]
fn a_secret_is_refused_with_its_reason() {
    for (secret, reason) in [
        ("", InvalidPhrase::NoLetter),
        ("---", InvalidPhrase::NoLetter),
        ("a_b", InvalidPhrase::Underscore),
        ("a\u{1b}[2J", InvalidPhrase::Control('\u{1b}')),
        ("a\u{202e}b", InvalidPhrase::Control('\u{202e}')),
        ("мир", ForeignLetter('м').into()),
        ("я", ForeignLetter('я').into()),
        (&"a".repeat(101), InvalidPhrase::TooLong),
        (&format!("a{}", "!".repeat(200)), InvalidPhrase::TooLong),
    ] {
        assert_eq!(Secret::parse(secret, Es), Err(reason), "{secret:?}");
    }
    assert!(Secret::parse(&"a\u{301}!".repeat(100), Es).is_ok());
    assert!(Secret::parse_any_length(&"a".repeat(1000), Es).is_ok());
}

#[test]
fn a_guess_needs_a_letter_of_the_alphabet() {
    assert_eq!(Guess::parse("7", Es), Err(InvalidPhrase::NoLetter));
    assert_eq!(Guess::parse("я", Es), Err(ForeignLetter('я').into()));
    assert_eq!(Guess::parse("´a", Es), Guess::parse("a", Es));
}

#[test]
fn a_try_at_the_whole_secret_compares_only_letters() {
    let mut board = board("¿Qué tal?", Es, 7);
    let effects = ["qué mal", "QUEMAL!", "que-tal", "x"].map(|guess| play(&mut board, guess));
    assert_eq!(effects, [Effect::Miss, Effect::Repeat, Effect::Hit, Effect::TooLate]);
    assert_eq!((board.verdict(), board.misses()), (Verdict::Salvado, 1));
    assert_eq!(board.mask(), "¿Qué tal?");
}

/// Scores as a person does, crossing out each digit as it is used.
fn crossing_out(secret: &[u8], guess: &[u8]) -> Score {
    let (mut spare, mut unplaced) = (Vec::new(), Vec::new());
    for (&hidden, &asked) in secret.iter().zip(guess).filter(|(hidden, asked)| hidden != asked) {
        spare.push(hidden);
        unplaced.push(asked);
    }
    let mut score = Score { toros: (secret.len() - spare.len()) as u8, vacas: 0 };
    for asked in unplaced {
        if let Some(place) = spare.iter().position(|&hidden| hidden == asked) {
            spare.remove(place);
            score.vacas += 1;
        }
    }
    score
}

fn variant(length: u8, digits: &str, distinct: bool) -> Variant {
    Variant::new(length, digits.parse().unwrap(), distinct).unwrap()
}

fn assert_scores_agree(variant: Variant, typed: &[String]) {
    let codes: Vec<_> = typed.iter().map(|t| (t.as_bytes(), variant.parse(t).unwrap())).collect();
    for &(secret_digits, secret) in &codes {
        for &(guess_digits, guess) in &codes {
            let expected = crossing_out(secret_digits, guess_digits);
            assert_eq!(secret.score(guess), expected, "{secret} {guess}");
        }
    }
}

#[test]
fn scoring_agrees_with_an_independent_scorer_on_every_standard_pair() {
    let numbers = (1111..=6666).map(|number| number.to_string());
    let typed: Vec<_> = numbers.filter(|n| !n.contains(['0', '7', '8', '9'])).collect();
    assert_eq!(typed.len(), 1296);
    assert!(Variant::STANDARD.codes().iter().map(ToString::to_string).eq(typed.clone()));
    assert_scores_agree(Variant::STANDARD, &typed);
}

#[test]
fn scoring_agrees_on_a_sample_of_the_largest_variant() {
    let numbers = (0..100_000).step_by(331).chain((0..100_000).step_by(11_111));
    let typed: Vec<_> = numbers.map(|number| format!("{number:05}")).collect();
    assert_scores_agree(variant(5, "0-9", false), &typed);
}

#[test]
fn toros_y_vacas_follows_the_examples() {
    let code = |typed| Variant::STANDARD.parse(typed).unwrap();
    for (secret, guess, toros, vacas) in [
        ("4341", "4222", 1, 0),
        ("4341", "4422", 1, 1),
        ("4341", "3451", 1, 2),
        ("4341", "6134", 0, 3),
        ("1234", "1111", 1, 0),
        ("1234", "1122", 1, 1),
    ] {
        assert_eq!(code(secret).score(code(guess)), Score { toros, vacas }, "{secret} {guess}");
    }
}

#[test]
fn each_variant_has_its_own_codes() {
    for length in 3..=5 {
        for digits in (2..=9).map(|highest| format!("1-{highest}")).chain(["0-9".to_owned()]) {
            let digits: Digits = digits.parse().unwrap();
            let count = |distinct| Variant::new(length, digits, distinct).map(|v| v.codes().len());
            let n = digits.range().len();
            assert_eq!(count(false), Ok(n.pow(length.into())));
            match n.checked_sub(length.into()) {
                Some(left) => assert_eq!(count(true), Ok((left + 1..=n).product())),
                None => assert_eq!(count(true), Err(InvalidVariant::TooFewDigits)),
            }
        }
    }
    for digits in ["1-1", "0-5", "2-6", "1-10", ""] {
        assert_eq!(digits.parse::<Digits>(), Err(InvalidVariant::Digits));
    }
    assert_eq!(Variant::new(6, "1-6".parse().unwrap(), false), Err(InvalidVariant::Length));
}

#[test]
fn a_code_is_refused_with_its_reason() {
    let standard = Variant::STANDARD;
    assert_eq!(standard.parse(" 1 2-3,4").unwrap().to_string(), "1234");
    assert_eq!(standard.parse("123"), Err(InvalidCode::Length(4)));
    assert_eq!(standard.parse("12345"), Err(InvalidCode::Length(4)));
    for typed in ["1237", "0123", "12a4"] {
        assert_eq!(standard.parse(typed), Err(InvalidCode::Digit(standard.digits())));
    }
    assert_eq!(variant(4, "0-9", true).parse("0120"), Err(InvalidCode::Repeated));
}

/// Plays a guess as a room does, and gives the count of codes that the board then shows.
fn ask(board: &mut SecretBoard, guess: &str) -> u32 {
    let accepted = board.check(guess).unwrap().unwrap();
    board.play(&accepted.guess, accepted.candidates).unwrap();
    let view::Board::TorosVacas(view) = board.view() else { panic!("not toros y vacas") };
    view.candidates
}

fn code_board(variant: Variant, secret: &str, max_guesses: Option<u16>) -> SecretBoard {
    GameRules::TorosVacas(toros_vacas::CodeRules { variant, max_guesses }).set(secret).unwrap().1
}

#[test]
fn a_round_counts_the_codes_that_fit_and_refuses_a_repeat() {
    let mut board = code_board(Variant::STANDARD, "4341", Some(3));
    assert_eq!(ask(&mut board, "2222"), 625);
    assert_eq!(board.check("2 2 2 2"), Ok(None));
    assert_eq!(ask(&mut board, "5566"), 81);
    assert_eq!(board.progress(), Progress::Open);

    let mut lost = board.clone();
    ask(&mut lost, "1111");
    assert_eq!((lost.progress(), lost.misses()), (Progress::Exhausted, 3));
    assert_eq!(ask(&mut board, "4341"), 1);
    assert_eq!((board.progress(), board.misses(), board.found()), (Progress::Solved, 2, 4));
}

#[test]
fn guesses_that_rule_nothing_out_add_nothing_to_the_cost_of_counting() {
    let variant = variant(4, "0-9", false);
    let mut board = code_board(variant, "9876", None);
    let useless = variant.codes().iter().filter(|code| code.digits().all(|digit| digit < 4));
    let counts: Vec<u32> = useless.map(|code| ask(&mut board, &code.to_string())).collect();
    assert_eq!((counts.len(), counts[255]), (256, 6u32.pow(4)));
    assert_eq!(ask(&mut board, "4444"), 5u32.pow(4));
    let SecretBoard::TorosVacas(board) = board else { panic!("not toros y vacas") };
    assert_eq!(board.telling_clues().count(), 5);
}

#[test]
fn no_limit_stops_at_1296_guesses() {
    let variant = variant(4, "0-9", false);
    let mut board = code_board(variant, "9999", None);
    for guess in &variant.codes()[..1296] {
        assert_eq!(board.progress(), Progress::Open);
        board.play(&guess.to_string(), Some(1)).unwrap();
    }
    assert_eq!(board.progress(), Progress::Exhausted);
}

#[test]
fn what_is_read_back_is_checked_like_what_is_typed() {
    use serde_json::{Value, from_value, json};

    fn check<T>(valid: T, invalid: Value)
    where
        T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + std::fmt::Debug,
    {
        assert_eq!(from_value::<T>(json!(valid)).unwrap(), valid);
        for value in invalid.as_array().unwrap() {
            assert!(from_value::<T>(value.clone()).is_err(), "{value}");
        }
    }
    let variant = Variant::new(5, "0-9".parse().unwrap(), true).unwrap();
    check(variant, json!([[9, "1-6", false], [4, "6-1", false], [4, "1-3", true]]));
    check(variant.parse("01239").unwrap(), json!(["12", "123456", "12a4", "1 2 3"]));
    check(super::letter::Letter::try_from('ñ').unwrap(), json!(["A", "á", "_"]));
    check(Secret::parse("1º, Ñu", Language::Es).unwrap(), json!([["a_b", "es"], ["12", "en"]]));
}
