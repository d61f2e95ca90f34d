//! The console programs, run as the real binary.
#![cfg(test)]

mod deduce;
mod hangman;
mod judge;
mod strategy;
#[cfg(unix)]
mod terminal;

use std::io::{Seek, Write};
use std::process::Command;

const BINARY: &str = env!("CARGO_BIN_EXE_adivina");

#[derive(Debug)]
struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

fn run(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_ref()).unwrap();
    stdin.rewind().unwrap();
    let output = Command::new(BINARY).args(args).stdin(stdin).output().unwrap();
    Run {
        status: output.status.code(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

impl Run {
    /// The output of a run that went well.
    #[track_caller]
    fn success(self) -> String {
        assert_eq!((self.status, &*self.err), (Some(0), ""));
        self.out
    }

    /// The message of a run that refused its input.
    #[track_caller]
    fn failure(&self) -> &str {
        assert_eq!(self.status, Some(1), "{self:?}");
        self.err.strip_prefix("error: ").unwrap().trim_end()
    }
}

/// A text in each of the forms in which people save it, with the form's name.
fn saved_forms(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        ("clean", text.into()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("UTF-8 with its mark", windows.clone().into()),
        ("UTF-16LE", windows.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("UTF-16BE", windows.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("Latin-1", text.chars().map(|c| u8::try_from(c).unwrap()).collect()),
        ("decomposed", text.replace('ñ', "n\u{303}").replace('ó', "o\u{301}").into()),
        ("blank lines", format!("\n \n{}", text.replace('\n', " \n\t\n")).into()),
        ("tabs", text.replace(' ', "\t").into()),
        ("no-break spaces", text.replace(' ', "\u{a0}").into()),
        ("no final newline", text.trim_end().into()),
    ]
}
