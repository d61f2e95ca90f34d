//! `adivina hangman`, from a pipe.

use crate::{run, saved_forms};

#[test]
fn a_lost_game_names_each_part_and_then_the_word() {
    let transcript = run(&["hangman"], "caramelo\na\ne\ni\no\nb\nc\nd\nf\ng\nh\n").success();
    let expected = r#"_ _ _ _ _ _ _ _
_ a _ a _ _ _ _
_ a _ a _ e _ _
Pierde "pierna derecha"
_ a _ a _ e _ o
Pierde "pierna izquierda"
c a _ a _ e _ o
Pierde "brazo derecho"
Pierde "brazo izquierdo"
Pierde "tronco"
Pierde "cabeza"
¡Has perdido!
La palabra era "caramelo"
"#;
    assert_eq!(transcript, expected);
}

#[test]
fn a_repeat_or_a_guess_with_no_letter_costs_nothing() {
    let expected = r#"_ _ _
_ _ a
Repetida: ya has probado "a"
Ese intento no vale: no tiene ninguna letra
_ l a
o l a
¡Has ganado!
La palabra era "ola"
"#;
    assert_eq!(run(&["hangman"], "ola\na\nA\n7\nl\no\n").success(), expected);
}

#[test]
fn speaks_english_and_takes_a_try_at_the_whole_secret() {
    assert_eq!(
        run(&["hangman", "--lang", "en"], "El Niño\nn\nel nido\nel nino").success(),
        "_ _   _ _ _ _\n_ _   N _ ñ _\nLoses \"right leg\"\nE l   N i ñ o\n\
         You won!\nThe word was \"El Niño\"\n"
    );
}

#[test]
fn reads_its_input_however_it_was_saved() {
    for (form, bytes) in saved_forms("ñ ó\nÑ\no\n") {
        let transcript = run(&["hangman"], bytes).success();
        assert!(transcript.starts_with("_   _\nñ   _\nñ   ó\n¡Has ganado!\n"), "{form}");
    }
}

#[test]
fn the_computer_chooses_a_word_and_gives_a_hint() {
    let alphabet: String = ('a'..='z').chain(['ñ']).flat_map(|letter| [letter, '\n']).collect();
    let transcript = run(&["hangman", "--random"], alphabet).success();
    let lines: Vec<&str> = transcript.lines().collect();
    let word = transcript.rsplit('"').nth(1).unwrap();
    assert!(include_str!("../../data/words/es.txt").split_whitespace().any(|w| w == word));
    assert!(lines[0].starts_with("Pista: "), "{transcript}");
    assert_eq!(lines[1].matches('_').count(), word.chars().count());
}

#[test]
fn a_bad_line_of_a_list_is_named_and_a_list_with_no_other_is_an_error() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    let play = |list| {
        std::fs::write(path, list).unwrap();
        run(&["hangman", "--random", "--words", path, "--words-only"], "gato\n")
    };
    let crate::Run { out, err, .. } = play("gato; felino\nmi_casa\n");
    assert!(out.starts_with("Pista: felino\n") && out.contains("¡Has ganado!"), "{out}");
    assert!(err.starts_with(&format!("warning: {path}, line 2 is skipped: `mi_casa` cannot be")));
    let refusal = format!("{path} has no line that can be a secret (line 1: `mi_casa` cannot be");
    assert!(play("mi_casa\n").failure().starts_with(&refusal));
}

#[test]
fn a_bad_word_or_too_little_input_is_an_error() {
    for (input, error) in [
        ("---\na\n", "Esa palabra no vale: no tiene ninguna letra"),
        ("", "la entrada se acabó antes de la palabra secreta"),
        ("ola\no\n", "la entrada se acabó antes que la partida"),
    ] {
        assert_eq!(run(&["hangman"], input).failure(), error);
    }
    assert_eq!(run(&["hangman", "--lang", "fr"], "").status, Some(2));
}
