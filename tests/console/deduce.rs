//! `adivina deduce`.

use serde_json::{Value, json};

use crate::{run, saved_forms};

const EXAMPLE: &str = "4\n4222 1---\n4422 10--\n3451 100-\n6134 000-\n";

fn deduced(input: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&run(&["deduce", "--json"], input).success()).unwrap()
}

#[test]
fn the_example_determines_its_code() {
    assert_eq!(run(&["deduce"], EXAMPLE).success(), "The code is determined: 4341\n");
    assert_eq!(deduced(EXAMPLE), json!({"determined": true, "candidates": ["4341"]}));
}

#[test]
fn lists_the_codes_that_fit_in_ascending_order() {
    assert_eq!(
        deduced("1112 1100"),
        json!({"determined": false, "candidates": ["1121", "1211", "2111"]})
    );
    assert_eq!(deduced("0\n")["candidates"].as_array().unwrap().len(), 1296);
}

#[test]
fn following_its_suggestions_determines_the_code() {
    let mut input = String::new();
    for _ in 0..5 {
        let report = run(&["deduce"], &input).success();
        let Some((_, guess)) = report.trim_end().split_once("Suggested next guess: ") else {
            return assert_eq!(report, "The code is determined: 6666\n");
        };
        let toros = "1".repeat(guess.matches('6').count());
        input += &format!("{guess} {toros:-<4}\n");
    }
    panic!("five guesses were not enough:\n{input}");
}

#[test]
fn reads_a_file_however_it_was_saved() {
    let mut forms = saved_forms(EXAMPLE);
    forms.extend([
        ("no count", EXAMPLE[2..].into()),
        ("commas", EXAMPLE.replace(' ', ", ").into()),
        ("semicolons", EXAMPLE.replace(' ', ";").replace("4\n", "4;\n;\n").into()),
        ("quotes", EXAMPLE[2..].replace(' ', ",\"").replace('\n', "\"\n").into()),
        ("a heading", format!("Intento;Respuesta\n{}", &EXAMPLE[2..]).into()),
    ]);
    for (form, bytes) in forms {
        assert_eq!(deduced(bytes)["candidates"], json!(["4341"]), "{form}");
    }
}

#[test]
fn reads_answers_as_counts_of_toros_and_vacas() {
    let counts = "4222 1 0\n4422 1 1\n3451 1 2\n6134 0 3\n";
    let mut forms = saved_forms(counts);
    forms.extend([
        ("with a count", format!("4\n{counts}").into()),
        ("a heading", format!("Intento;Toros;Vacas\n{}", counts.replace(' ', ";")).into()),
        ("vacas first", "guess,cows,bulls\n4222,0,1\n4422,1,1\n3451,2,1\n6134,3,0".into()),
        ("notes", format!("guess,toros,vacas,note\n{}", counts.replace('\n', ",a b\n")).into()),
        ("beside marks", counts.replace("1 2", "100-").into()),
    ]);
    for (form, bytes) in forms {
        assert_eq!(deduced(bytes)["candidates"], json!(["4341"]), "{form}");
    }
}

#[test]
fn takes_a_variant() {
    let args = ["deduce", "--length", "3", "--digits", "0-9", "--distinct"];
    assert_eq!(
        run(&args, "012 000").success(),
        "The code is not determined. 2 codes fit:\n120 201\nSuggested next guess: 120\n"
    );
}

#[test]
fn an_error_names_the_line_and_the_cause() {
    for (input, error) in [
        ("1111 ----\n\n1122 111-\n3333 ----", "line 3: no code fits"),
        ("1234 1110", "line 1: no code fits"),
        ("\n3\n1111 ----", "line 2: the count is 3, but 1 guess follows it"),
        ("1\n1111 ----\n2222 ----", "line 1: the count is 1, but 2 guesses follow it"),
        ("1237 ----", "line 1: `1237` is not a guess: it must have only the digits 1-6"),
        ("123 ----", "line 1: `123` is not a guess: it must have 4 digits"),
        ("1234 10", "line 1: `10` is not an answer"),
        ("1234 01--", "line 1: `01--` is not an answer"),
        ("1234 1ñ-", "line 1: `1ñ-` is not an answer"),
        ("1234 3 2", "line 1: `3 2` is not an answer"),
        ("1234 1 -1", "line 1: `1 -1` is not an answer"),
        ("1234 3 1", "line 1: no code fits"),
        ("1111 ----\n2222", "line 2: expected a guess and its answer"),
    ] {
        let run = run(&["deduce", "--json"], input);
        assert!(run.failure().contains(error) && run.out.is_empty(), "{run:?}");
    }
}
