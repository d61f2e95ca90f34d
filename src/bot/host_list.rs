//! A host's own list of secrets, as typed in an editor or saved from a spreadsheet.

use anyhow::{Context, Result, bail, ensure};

use super::Word;
use super::text_file::{TextFile, quote};
use crate::game::hangman::Secret;
use crate::game::text::MAX_HINT;
use crate::game::{Language, text};

const MAX_ENTRIES: usize = 500_000;
const SECRET_HEADINGS: [&str; 6] = ["word", "phrase", "secret", "palabra", "frase", "secreto"];
const HINT_HEADINGS: [&str; 5] = ["hint", "clue", "category", "pista", "categoría"];

#[derive(Default)]
pub struct HostList {
    spanish: Vec<Word>,
    english: Vec<Word>,
}

impl HostList {
    pub fn read(mut file: TextFile) -> Result<Self> {
        let mut reader = Reader::default();
        while let Some(line) = file.next_line()? {
            reader.take(&line.text).map_err(|cause| file.error(line.line, cause))?;
        }
        ensure!(reader.entries > 0, "{} has no words: write one a line", file.name());
        ensure!(
            reader.entries == 1 || reader.phrases_with_commas < reader.entries,
            "{} has a comma and a space on every line, so it could hold phrases or hints: put `;` \
             before each hint, or double quotes around each phrase",
            file.name()
        );
        Ok(reader.list)
    }

    pub fn words(&self, language: Language) -> &[Word] {
        match language {
            Language::Es => &self.spanish,
            Language::En => &self.english,
        }
    }
}

#[derive(Default)]
struct Reader {
    list: HostList,
    /// The language that the latest `[es]` or `[en]` named.
    only: Option<Language>,
    columns: Option<Columns>,
    entries: usize,
    phrases_with_commas: usize,
}

impl Reader {
    fn take(&mut self, line: &str) -> Result<()> {
        // `sep=` is a spreadsheet's note of its separator.
        if line.starts_with('#') || line.starts_with("sep=") {
            return Ok(());
        }
        if let Some(columns) = Columns::named_in(line) {
            ensure!(
                self.entries == 0 || self.columns.is_some(),
                "the names of the columns come after other text: start a title's line with `#`"
            );
            self.columns = Some(columns);
            return Ok(());
        }
        let separator = self.columns.map_or_else(|| separator(line), |columns| columns.separator);
        let mut cells =
            cells(line, separator).context("a double quote is not closed on its line")?;
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        let cell = |index: usize| cells.get(index).map_or("", String::as_str);
        match (&cells[..], self.columns) {
            ([], _) => {}
            ([only], _) if only.starts_with('[') && only.ends_with(']') => {
                self.only = Some(match only.to_lowercase().as_str() {
                    "[es]" => Language::Es,
                    "[en]" => Language::En,
                    _ => bail!("{} is not a language: write `[es]` or `[en]`", quote(only)),
                });
            }
            (_, Some(columns)) => self.add(cell(columns.secret), cell(columns.hint))?,
            ([secret, hint @ ..], None) => {
                self.phrases_with_commas += usize::from(secret == line && line.contains(", "));
                self.add(secret, &hint.join(&format!("{separator} ")))?;
            }
        }
        Ok(())
    }

    fn add(&mut self, secret: &str, hint: &str) -> Result<()> {
        // Both languages accept the same secrets: they differ only in how `ñ` is guessed.
        let secret = match Secret::parse(secret, Language::Es) {
            Ok(secret) => secret.as_str().to_owned(),
            Err(cause) => bail!("{} cannot be a secret: {cause}", quote(secret)),
        };
        let hint = text::printable(&text::tidy(hint));
        ensure!(hint.chars().count() <= MAX_HINT, "the hint has more than {MAX_HINT} characters");
        self.entries += 1;
        ensure!(self.entries <= MAX_ENTRIES, "the list has more than {MAX_ENTRIES} entries");

        let word = Word { secret, hint: (!hint.is_empty()).then_some(hint) };
        if self.only != Some(Language::En) {
            self.list.spanish.push(word.clone());
        }
        if self.only != Some(Language::Es) {
            self.list.english.push(word);
        }
        Ok(())
    }
}

/// The layout that a row of column names gives to the rows below it.
#[derive(Clone, Copy)]
struct Columns {
    separator: char,
    secret: usize,
    hint: usize,
}

impl Columns {
    fn named_in(line: &str) -> Option<Self> {
        let separator = line.chars().find(|c| matches!(c, '\t' | ';' | '|' | ','))?;
        let cells = cells(&text::tidy(&line.replace(separator, ";")).to_lowercase(), ';')?;
        let find = |names: &[&str]| cells.iter().position(|cell| names.contains(&cell.as_str()));
        Some(Self { separator, secret: find(&SECRET_HEADINGS)?, hint: find(&HINT_HEADINGS)? })
    }
}

/// What most likely separates a line's cells. Commas do so only as a spreadsheet writes them: with
/// a space after it, or inside a number, a comma belongs to a phrase.
fn separator(line: &str) -> char {
    let outside_quotes: String = line.split('"').step_by(2).collect::<Vec<_>>().join("\"");
    let is_digit = |c: char| c.is_ascii_digit();
    let comma_separates = outside_quotes.split_once(',').is_some_and(|(before, after)| {
        let in_number = before.ends_with(is_digit) && after.starts_with(is_digit);
        before == "\"" || !(in_number || after.starts_with(' '))
    });
    let plain = outside_quotes.chars().find(|c| matches!(c, '\t' | ';' | '|'));
    plain.unwrap_or(if comma_separates { ',' } else { ';' })
}

/// The trimmed cells of a line, less the quotes around any. `None` if a quote is left open.
fn cells(line: &str, separator: char) -> Option<Vec<String>> {
    let mut cells = Vec::new();
    let mut parts = line.split(separator);
    while let Some(part) = parts.next() {
        let mut cell = part.trim_start().to_owned();
        let mut quotes = cell.matches('"').count();
        while cell.starts_with('"') && quotes % 2 == 1 {
            let more = parts.next()?;
            quotes += more.matches('"').count();
            cell.push(separator);
            cell.push_str(more);
        }
        let cell = cell.trim_end();
        cells.push(match cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(inner) => inner.replace("\"\"", "\""),
            None => cell.to_owned(),
        });
    }
    Some(cells)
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
            "Nº, Pista, Palabra\n1, \"un ave, de América\", ñandú",
            "ñandú,un ave, de América",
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
            ("gato,\"un\nanimal\"", "list.txt, line 1: a double quote is not closed on its line"),
            ("Tema 4\nword,hint", "list.txt, line 2: the names of the columns come after other"),
            ("gato, animal\npera, fruta", "list.txt has a comma and a space on every line"),
            ("# nothing\n", "list.txt has no words: write one a line"),
        ] {
            let found = read(text).err().unwrap().to_string();
            assert!(found.starts_with(error), "{found}");
        }
    }
}
