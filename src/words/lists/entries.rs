//! Turning the rows of a grid into entries, and naming those that cannot be one.

use std::borrow::Cow;
use std::ops::Range;

use serde::Serialize;

use super::grid::{Grid, Row};
use super::headings::{Headings, MAX_COLUMNS, is_title};
use super::layout::{Basis, Layout};
use crate::game::hangman::{Invalid, Secret};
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

/// What [`Skipped`] is made from. Most of a wrong file's are only counted, so it holds no text.
pub struct Fault<'a> {
    row: Row<'a>,
    cause: Cause<'a>,
}

enum Cause<'a> {
    Secret(&'a str, Invalid),
    NoSecret,
    HintTooLong,
    OpenQuote,
    Title,
    OtherLanguage,
}

impl Fault<'_> {
    pub fn named(self, layout: Layout) -> Skipped {
        let Self { row, cause } = self;
        let cell = if let Cause::Secret(cell, _) = cause { cell } else { row.cell(layout.secret) };
        let secret = without_number(cell).filter(|_| layout.is_numbered).unwrap_or(cell);
        let (secret, hint) =
            (start(secret, MAX_CORRECTED), start(&hint(row, layout), MAX_CORRECTED));
        let (word, message) = match cause {
            Cause::Secret(cell, why) => {
                (why.cause(), format!("`{}` cannot be a secret: {why}", excerpt(cell)))
            }
            Cause::NoSecret => ("no_secret", "the cell of the secret is empty".into()),
            Cause::HintTooLong => {
                ("hint_too_long", format!("the hint has more than {MAX_HINT} characters"))
            }
            Cause::OpenQuote => ("open_quote", "a double quote is not closed".into()),
            Cause::Title => ("title", "it was taken for a title".into()),
            Cause::OtherLanguage => ("other_language", "it is for another language".into()),
        };
        let cells: Vec<String> = row.cells().take(MAX_COLUMNS).map(excerpt).collect();
        let text = excerpt(cells.join("; ").trim_start_matches("; "));
        Skipped { line: row.origin.line, text, secret, hint, cause: word, message }
    }
}

/// Whom the rows under the latest mark are for.
#[derive(Clone, Copy)]
enum Section {
    Everyone,
    Only(Language),
    UnknownLanguage,
}

struct Reader {
    layout: Layout,
    language: Option<Language>,
    section: Section,
}

pub fn read(
    grid: &Grid,
    layout: Layout,
    language: Option<Language>,
) -> impl Iterator<Item = Result<ListedWord, Fault<'_>>> {
    let mut reader = Reader { layout, language, section: Section::Everyone };
    grid.rows().enumerate().flat_map(move |(index, row)| {
        let columns = reader.columns_to_read(index, row);
        let Reader { layout, section, .. } = reader;
        let only = if let Section::Only(language) = section { Some(language) } else { None };
        let (columns, fault) = match columns {
            Ok(columns) => (columns, None),
            Err(cause) => (0..0, Some(Err(cause))),
        };
        let columns =
            columns.filter(move |&column| !(layout.across && row.cell(column).is_empty()));
        let entries = columns.map(move |column| entry(row, column, layout, only));
        fault.into_iter().chain(entries).map(move |read| read.map_err(|cause| Fault { row, cause }))
    })
}

impl Reader {
    /// The cells of a row that should be secrets. A mark or a row of names has none, and
    /// changes how the rows below it are read.
    fn columns_to_read(&mut self, index: usize, row: Row) -> Result<Range<usize>, Cause<'static>> {
        const NONE: Range<usize> = 0..0;
        if let Some(mark) = row.section() {
            self.section = match mark.trim().to_lowercase().as_str() {
                "es" => Section::Only(Language::Es),
                "en" => Section::Only(Language::En),
                code if code.len() == 2 => Section::UnknownLanguage,
                _ => return Err(Cause::Title),
            };
            return Ok(NONE);
        }
        if index < self.layout.header {
            let is_names = index + 1 == self.layout.header && !row.lone().is_some_and(is_title);
            return if is_names { Ok(NONE) } else { Err(Cause::Title) };
        }
        if self.layout.basis == Basis::Names
            && self.layout.header > 0
            && let named = Headings::among(row.cells())
            && let (true, Some(secret)) = (named.are_certain(), named.secret)
        {
            (self.layout.secret, self.layout.hint) = (secret, named.hint);
            return Ok(NONE);
        }
        match self.section {
            Section::UnknownLanguage => Err(Cause::OtherLanguage),
            Section::Only(only) if self.language.is_some_and(|wanted| wanted != only) => {
                Err(Cause::OtherLanguage)
            }
            _ if row.origin.has_open_quote => Err(Cause::OpenQuote),
            _ if self.layout.across => Ok(0..row.width()),
            _ if row.cell(self.layout.secret).is_empty() => Err(Cause::NoSecret),
            _ => Ok(self.layout.secret..self.layout.secret + 1),
        }
    }
}

fn entry(
    row: Row,
    column: usize,
    layout: Layout,
    only: Option<Language>,
) -> Result<ListedWord, Cause> {
    let cell = row.cell(column);
    let typed = without_number(cell).filter(|_| layout.is_numbered).unwrap_or(cell);
    let secret = match typed.len() {
        // Both languages accept the same secrets: they differ only in how `ñ` is guessed.
        ..=MAX_CELL_BYTES => Secret::parse(typed, Language::Es),
        _ => Err(Invalid::TooLong),
    };
    let secret = secret.map_err(|why| Cause::Secret(cell, why))?;
    let hint = match hint(row, layout) {
        hint if hint.is_empty() => None,
        hint if hint.len() > MAX_CELL_BYTES => return Err(Cause::HintTooLong),
        hint => Some(text::printable(&text::tidy(&hint))),
    };
    if hint.as_ref().is_some_and(|hint| hint.chars().count() > MAX_HINT) {
        return Err(Cause::HintTooLong);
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
        // Whoever types a hint puts no quotes around its commas, so it runs to the line's end.
        Some(typed) if is_guessed && column > layout.secret && row.width() > column + 1 => {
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
