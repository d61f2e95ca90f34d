//! Reading each row by the file's layout: it is an entry, the names of the columns, or a named skip.

use std::borrow::Cow;
use std::ops::Range;

use serde::Serialize;

use super::grid::{Grid, Row};
use super::header::{can_be_names, names};
use super::layout::{Basis, Layout};
use super::names::MAX_COLUMNS;
use crate::game::hangman::{InvalidPhrase, Secret};
use crate::game::text::MAX_HINT;
use crate::game::{Language, text};

/// Enough of a line for its author to recognise it.
const MAX_EXCERPT: usize = 200;
/// A paragraph that was meant for a hint, whole, for its author to shorten.
const MAX_CORRECTED: usize = 1000;
/// No secret or hint is this long, so a longer cell is refused without being tidied.
const MAX_CELL_BYTES: usize = 4096;

#[derive(Debug, Serialize)]
pub struct ListedWord {
    pub secret: Box<str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<Box<str>>,
    pub line: u32,
    /// The language that the entry is kept to, by a mark such as `[es]` above it.
    #[serde(skip)]
    pub only: Option<Language>,
}

#[derive(Debug, Serialize)]
pub struct Skipped {
    pub line: u32,
    pub text: String,
    /// The cells that the layout reads, for a person to correct.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub secret: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub hint: String,
    pub cause: &'static str,
    pub message: String,
}

/// Why a row is skipped. Most of a wrong file's are only counted, so it holds no text of its own.
pub enum SkipCause<'a> {
    Secret(&'a str, InvalidPhrase),
    NoSecret,
    HintTooLong,
    OpenQuote,
    Title,
    Comment,
    OtherLanguage,
}

impl Skipped {
    pub fn new(row: Row, cause: SkipCause, layout: Layout) -> Self {
        let cell =
            if let SkipCause::Secret(cell, _) = cause { cell } else { row.cell(layout.secret) };
        let secret = without_number(cell).filter(|_| layout.is_numbered).unwrap_or(cell);
        let (secret, hint) =
            (start(secret, MAX_CORRECTED), start(&hint(row, layout), MAX_CORRECTED));
        let (word, message) = match cause {
            SkipCause::Secret(cell, why) => {
                (why.cause(), format!("`{}` cannot be a secret: {why}", excerpt(cell)))
            }
            SkipCause::NoSecret => ("no_secret", "the cell of the secret is empty".into()),
            SkipCause::HintTooLong => {
                ("hint_too_long", format!("the hint has more than {MAX_HINT} characters"))
            }
            SkipCause::OpenQuote => ("open_quote", "a double quote is not closed".into()),
            SkipCause::Title => ("title", "it was taken for a title".into()),
            SkipCause::Comment => ("comment", "it was taken for a comment".into()),
            SkipCause::OtherLanguage => ("other_language", "it is for another language".into()),
        };
        let cells: Vec<String> = row.cells().take(MAX_COLUMNS).map(excerpt).collect();
        let text = excerpt(cells.join("; ").trim_start_matches("; "));
        Self { line: row.origin.line, text, secret, hint, cause: word, message }
    }
}

/// Whom the rows under the latest mark are for.
#[derive(Clone, Copy)]
enum Section {
    Everyone,
    Only(Language),
    UnknownLanguage,
}

struct EntryReader<'a> {
    layout: Layout,
    names: Vec<&'a str>,
    language: Option<Language>,
    section: Section,
    /// The rows so far, less the comments.
    rows: usize,
}

pub fn read(
    grid: &Grid,
    layout: Layout,
    language: Option<Language>,
) -> impl Iterator<Item = (Row<'_>, Result<ListedWord, SkipCause<'_>>)> {
    let names = names(grid, layout.header);
    let mut reader = EntryReader { layout, names, language, section: Section::Everyone, rows: 0 };
    grid.rows_and_comments().flat_map(move |row| {
        let (columns, fault) = match reader.columns_to_read(row) {
            Ok(columns) => (columns, None),
            Err(cause) => (0..0, Some(Err(cause))),
        };
        let only = if let Section::Only(language) = reader.section { Some(language) } else { None };
        let columns = columns.filter(move |&column| !row.cell(column).is_empty());
        let entries = columns.map(move |column| entry(row, column, layout, only));
        fault.into_iter().chain(entries).map(move |read| (row, read))
    })
}

impl EntryReader<'_> {
    /// The cells of a row that should be secrets. Only the names of the columns have none.
    fn columns_to_read(&mut self, row: Row) -> Result<Range<usize>, SkipCause<'static>> {
        if row.origin.is_comment {
            return Err(SkipCause::Comment);
        }
        self.rows += 1;
        if let Some(mark) = row.section() {
            self.section = match mark.trim().to_lowercase().as_str() {
                "es" => Section::Only(Language::Es),
                "en" => Section::Only(Language::En),
                code if code.len() == 2 => Section::UnknownLanguage,
                _ => return Err(SkipCause::Title),
            };
            return Err(SkipCause::Comment);
        }
        // Lists that were joined each bring their row of names.
        let repeats_names = self.names.len() > 1 && row.cells().eq(self.names.iter().copied());
        match self.section {
            _ if self.rows == self.layout.header && can_be_names(row) => Ok(0..0),
            _ if self.rows <= self.layout.header || repeats_names => Err(SkipCause::Title),
            Section::UnknownLanguage => Err(SkipCause::OtherLanguage),
            Section::Only(only) if self.language.is_some_and(|wanted| wanted != only) => {
                Err(SkipCause::OtherLanguage)
            }
            _ if row.origin.has_open_quote => Err(SkipCause::OpenQuote),
            _ if self.layout.across => Ok(0..row.width()),
            _ if row.cell(self.layout.secret).is_empty() => Err(SkipCause::NoSecret),
            _ => Ok(self.layout.secret..self.layout.secret + 1),
        }
    }
}

fn entry(
    row: Row,
    column: usize,
    layout: Layout,
    only: Option<Language>,
) -> Result<ListedWord, SkipCause> {
    let cell = row.cell(column);
    let typed = without_number(cell).filter(|_| layout.is_numbered).unwrap_or(cell);
    let secret = match typed.len() {
        // Both languages accept the same secrets: they differ only in how `ñ` is guessed.
        ..=MAX_CELL_BYTES => Secret::parse(typed, Language::Es),
        _ => Err(InvalidPhrase::TooLong),
    };
    let secret = secret.map_err(|why| SkipCause::Secret(cell, why))?;
    let hint = match hint(row, layout) {
        hint if hint.is_empty() => None,
        hint if hint.len() > MAX_CELL_BYTES => return Err(SkipCause::HintTooLong),
        hint => Some(text::printable(&text::tidy(&hint))),
    };
    if hint.as_ref().is_some_and(|hint| hint.chars().count() > MAX_HINT) {
        return Err(SkipCause::HintTooLong);
    }
    let (secret, hint) = (secret.as_str().into(), hint.map(Into::into));
    Ok(ListedWord { secret, hint, line: row.origin.line, only })
}

fn hint(row: Row<'_>, layout: Layout) -> Cow<'_, str> {
    // The guess went by the first rows, and perhaps only later ones have a hint.
    let is_guessed = layout.basis == Basis::Contents && !layout.across;
    let Some(column) = layout.hint.or_else(|| is_guessed.then(|| layout.secret + 1)) else {
        return "".into();
    };
    match row.origin.separator.as_typed() {
        // Whoever types a hint puts no quotes around its commas, so the last column has the rest.
        Some(typed)
            if layout.secret < column && column < row.width() && column + 1 >= layout.width =>
        {
            let rest = row.cells().skip(column).take(MAX_CELL_BYTES);
            rest.collect::<Vec<_>>().join(typed).into()
        }
        _ => row.cell(column).into(),
    }
}

/// What follows `1.`, `2)`, `3.-`, `a)` or a bullet.
pub fn without_number(cell: &str) -> Option<&str> {
    let after_digits = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_digits.len() < cell.len() {
        let rest = after_digits.trim_start().strip_prefix(['.', ')', '-'])?;
        rest.strip_prefix(['-', ')']).unwrap_or(rest)
    } else {
        let after_letter = cell.strip_prefix(|c: char| c.is_ascii_alphabetic());
        let after_dash = || cell.strip_prefix(['-', '*', '–']).filter(|rest| rest.starts_with(' '));
        let after_bullet = cell.strip_prefix(['•', '·', '◦', '▪']).or_else(after_dash);
        after_bullet.or_else(|| after_letter?.strip_prefix(") "))?
    };
    // `2.5 litros` and `1.º de mayo` start with a number of their own.
    let is_own = rest.starts_with(|c: char| c.is_ascii_digit() || c == 'º' || c == 'ª');
    (!is_own).then(|| rest.trim_start())
}

/// The start of a text, safe to print.
pub fn excerpt(text: &str) -> String {
    start(text, MAX_EXCERPT)
}

fn start(text: &str, characters: usize) -> String {
    let start: String = text.chars().take(characters).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    text::printable(&text::tidy(&start)) + more
}
