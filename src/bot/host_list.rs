//! A host's own list of secrets, as typed in an editor or saved from a spreadsheet.

use anyhow::{Result, bail, ensure};

use super::Word;
use super::text_file::{TextFile, quote};
use crate::game::hangman::Secret;
use crate::game::{Language, text};

const MAX_ENTRIES: usize = 500_000;
/// As for a hint that a person types in a room.
const MAX_HINT_CHARACTERS: usize = 120;
const SEPARATORS: [char; 3] = ['\t', ';', '|'];

#[derive(Default)]
pub struct HostList {
    spanish: Vec<Word>,
    english: Vec<Word>,
}

impl HostList {
    pub fn read(mut file: TextFile) -> Result<Self> {
        let mut list = Self::default();
        let mut only = None;
        let mut entries = 0;
        while let Some(line) = file.next_line()? {
            let (secret, hint) = cells(&line.text);
            match (secret.to_lowercase().as_str(), hint.to_lowercase().as_str()) {
                ("[es]", _) => only = Some(Language::Es),
                ("[en]", _) => only = Some(Language::En),
                // An empty row, a spreadsheet's note of its separator, and the names of the columns.
                ("" | "sep=", "")
                | (
                    "word" | "secret" | "palabra" | "secreto",
                    "hint" | "category" | "pista" | "categoría",
                ) => {}
                _ if secret.starts_with('#') => {}
                _ => {
                    let word = entry(&secret, &hint).map_err(|e| file.error(line.line, e))?;
                    entries += 1;
                    ensure!(entries <= MAX_ENTRIES, "{} has over {MAX_ENTRIES} words", file.name());
                    list.add(word, only);
                }
            }
        }
        ensure!(entries > 0, "{} has no words: write one a line", file.name());
        Ok(list)
    }

    fn add(&mut self, word: Word, only: Option<Language>) {
        if only != Some(Language::En) {
            self.spanish.push(word.clone());
        }
        if only != Some(Language::Es) {
            self.english.push(word);
        }
    }

    pub fn words(&self, language: Language) -> &[Word] {
        match language {
            Language::Es => &self.spanish,
            Language::En => &self.english,
        }
    }
}

fn entry(secret: &str, hint: &str) -> Result<Word> {
    if secret.starts_with('[') && secret.ends_with(']') {
        bail!("{} is not a language: write `[es]` or `[en]`", quote(secret));
    }
    // Both languages accept the same secrets: they differ only in how `ñ` is guessed.
    let secret = match Secret::parse(secret, Language::Es) {
        Ok(secret) => secret.as_str().to_owned(),
        Err(cause) => bail!("{} cannot be a secret: {cause}", quote(secret)),
    };
    let hint = text::printable(&text::tidy(hint));
    ensure!(
        hint.chars().count() <= MAX_HINT_CHARACTERS,
        "the hint has more than {MAX_HINT_CHARACTERS} characters"
    );
    Ok(Word { secret, hint: (!hint.is_empty()).then_some(hint) })
}

/// Splits a line into its secret and its hint.
fn cells(line: &str) -> (String, String) {
    let is_padding = |c: char| c == ',' || c == ' ' || SEPARATORS.contains(&c);
    let line = line.trim_end_matches(is_padding);
    let (secret, hint) = match separator(line) {
        Some(at) => (&line[..at], line[at..].trim_start_matches(is_padding)),
        None => (line, ""),
    };
    (unquote(secret.trim()), unquote(hint))
}

/// Where the hint starts. A comma with a space after it, or in a number, belongs to a phrase.
fn separator(line: &str) -> Option<usize> {
    let mut quoted = false;
    let mut comma = None;
    for (at, c) in line.char_indices() {
        match c {
            '"' if line.starts_with('"') => quoted = !quoted,
            _ if quoted => {}
            _ if SEPARATORS.contains(&c) => return Some(at),
            ',' if comma.is_none() => {
                let (before, after) = (&line[..at], &line[at + 1..]);
                let is_digit = |c: char| c.is_ascii_digit();
                let in_number = before.ends_with(is_digit) && after.starts_with(is_digit);
                let in_phrase = after.starts_with(' ') && !before.ends_with('"');
                comma = (!in_number && !in_phrase).then_some(at);
            }
            _ => {}
        }
    }
    comma
}

fn unquote(cell: &str) -> String {
    match cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) => inner.replace("\"\"", "\""),
        None => cell.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;

    fn read(bytes: impl Into<Vec<u8>>) -> Result<HostList> {
        HostList::read(TextFile::new("list.txt".to_owned(), Cursor::new(bytes.into()))?)
    }

    fn entries(list: &HostList, language: Language) -> Vec<(&str, Option<&str>)> {
        let words = list.words(language).iter();
        words.map(|word| (word.secret.as_str(), word.hint.as_deref())).collect()
    }

    #[test]
    fn a_hint_follows_any_of_the_usual_separators() {
        for text in [
            "ñandú; un ave, de América",
            "ñandú\tun ave, de América\t\t",
            "ñandú | un ave,  de América",
            "palabra,pista\n,\nñandú,\"un ave, de América\",",
            "sep=;\n# aves\n\"ñandú\";\"un ave, de América\"",
        ] {
            let list = read(text).unwrap();
            assert_eq!(entries(&list, Language::Es), [("ñandú", Some("un ave, de América"))]);
        }
        let latin1 = read(*b"\xf1and\xfa\r\n").unwrap();
        assert_eq!(entries(&latin1, Language::Es), [("ñandú", None)]);
    }

    #[test]
    fn a_phrase_keeps_its_commas() {
        let list = read("¿Qué tal, jefe?\n20,000 leagues\n\"sí,no\", dos\nuno,dos; tres").unwrap();
        assert_eq!(
            entries(&list, Language::En),
            [
                ("¿Qué tal, jefe?", None),
                ("20,000 leagues", None),
                ("sí,no", Some("dos")),
                ("uno,dos", Some("tres"))
            ]
        );
    }

    #[test]
    fn a_heading_keeps_the_words_under_it_to_one_language() {
        let list = read("taxi\n[ES]\ngato\n[en]\ncat").unwrap();
        assert_eq!(entries(&list, Language::Es), [("taxi", None), ("gato", None)]);
        assert_eq!(entries(&list, Language::En), [("taxi", None), ("cat", None)]);
    }

    #[test]
    fn an_error_names_the_file_the_line_and_the_cause() {
        let long_hint = format!("gato;{}", "a".repeat(121));
        for (text, error) in [
            ("gato\n\n123", "list.txt, line 3: `123` cannot be a secret: it has no letter"),
            (";animal", "list.txt, line 1: `` cannot be a secret: it has no letter"),
            ("[fr]\nchat", "list.txt, line 1: `[fr]` is not a language: write `[es]` or `[en]`"),
            (&long_hint, "list.txt, line 1: the hint has more than 120 characters"),
            ("# nothing\n", "list.txt has no words: write one a line"),
        ] {
            assert_eq!(read(text).err().unwrap().to_string(), error);
        }
    }
}
