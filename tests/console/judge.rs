//! `adivina judge`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use crate::{BINARY, run, saved_forms};

fn spawn() -> Child {
    let mut judge = Command::new(BINARY);
    judge.arg("judge").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    judge.spawn().unwrap()
}

#[test]
fn reads_items_on_one_line_or_one_a_line_with_or_without_the_dot() {
    let pairs = "ahorcado ioaelmnps jazz aeiiiiii abc abcdefghijklmnopqrstuvwxyz";
    for input in [&format!("{pairs} . ignored"), &pairs.replace(' ', "\n"), &pairs.to_uppercase()] {
        assert_eq!(run(&["judge"], input).success(), "AHORCADO\nCOLGANDO\nSALVADO\n");
    }
    assert_eq!(run(&["judge"], "").success(), "");
}

#[test]
fn reads_a_file_however_it_was_saved() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (form, bytes) in saved_forms("año ano\naño ñao\ncanción canio\n«AQUÍ» aqui\n.\n") {
        std::fs::write(&file, bytes).unwrap();
        let verdicts = run(&["judge", file.path().to_str().unwrap()], "").success();
        assert_eq!(verdicts, "COLGANDO\nSALVADO\nSALVADO\nSALVADO\n", "{form}");
    }
}

#[test]
fn tells_latin_1_from_utf_8_however_late_it_comes() {
    let input = [&b"a a\n".repeat(10_000)[..], b"a\xf1o ao\n", "año ñao".as_bytes()].concat();
    assert!(run(&["judge"], input).success().ends_with("SALVADO\nCOLGANDO\nSALVADO\n"));
}

#[test]
fn in_english_enye_counts_as_n() {
    assert_eq!(run(&["judge", "--lang", "en"], "año ano").success(), "SALVADO\n");
}

#[test]
fn a_secret_without_letters_names_its_line_after_the_verdicts_so_far() {
    for (form, bytes) in saved_forms("ola ola\njazz\n.\n") {
        let line = if form == "blank lines" { 5 } else { 2 };
        let run = run(&["judge"], bytes);
        let error =
            format!("standard input, line {line}: the secret `jazz` has no letters after it");
        assert_eq!((&*run.out, run.failure()), ("SALVADO\n", &*error), "{form}");
    }
}

#[test]
fn an_error_names_the_line_and_the_cause() {
    for (input, error) in [
        ("a a\n123 abc", "line 2: `123` cannot be a secret: it has no letter"),
        ("a\n\nя", "line 3: `я` cannot be guessed: the letter `я` is not in this game's alphabet"),
        ("a\x1b[2J a", "line 1: `a\u{fffd}[2J` cannot be a secret: it has the control character"),
        ("a\0 \0a\0", "line 1: this is not plain text, or is UTF-16 without its byte-order mark"),
    ] {
        let run = run(&["judge"], input);
        assert!(run.failure().contains(error), "{run:?}");
    }
    assert!(run(&["judge", "absent.txt"], "").failure().starts_with("cannot open absent.txt: "));
}

#[test]
fn an_item_may_have_1_mib_and_no_more() {
    let largest = "a".repeat(1 << 20);
    assert_eq!(run(&["judge"], format!("{largest} a")).success(), "SALVADO\n");
    assert_eq!(
        run(&["judge"], format!("a\n{largest}a")).failure(),
        "standard input, line 2: the item is longer than 1 MiB"
    );
}

#[test]
fn answers_each_pair_before_the_next_arrives() {
    let mut judge = spawn();
    let mut input = judge.stdin.take().unwrap();
    let mut verdicts = BufReader::new(judge.stdout.take().unwrap()).lines();
    for (typed, verdict) in [("ola alo\r\n", "SALVADO"), ("sí s\nhalf", "COLGANDO")] {
        input.write_all(typed.as_bytes()).unwrap();
        assert_eq!(verdicts.next().unwrap().unwrap(), verdict);
    }
    input.write_all(b" x .\n").unwrap();
    assert!(judge.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut judge = spawn();
    drop(judge.stdout.take());
    let mut input = judge.stdin.take().unwrap();
    let stopped_reading = (0..1_000_000).any(|_| input.write_all(b"ola alo\n").is_err());
    drop(input);
    let output = judge.wait_with_output().unwrap();
    assert_eq!((stopped_reading, output.status.code(), output.stderr), (true, Some(0), vec![]));
}
