//! Guessing which rows of a grid are its header, and which columns hold the secrets and hints.

use std::collections::HashSet;

use serde::Serialize;

use super::entries::{excerpt, without_number};
use super::format::Separator;
use super::grid::{Grid, Row};
use super::headings::{Headings, MAX_COLUMNS, is_title};
use super::{Doubt, Options, SAMPLES};

/// How far down the names of the columns are looked for.
const MAX_HEADER_ROWS: usize = 10;
/// The rows that a guess goes by.
const ROWS_JUDGED: usize = 200;
/// Fewer rows, or cells in a row, show no pattern.
const PATTERN: usize = 3;

const COMMAS: Doubt = Doubt {
    reason: "has a comma and a space on every line, so it could hold phrases or hints: put `;` \
             before each hint, or double quotes around each phrase",
    queries: &["separator=comma", "separator=none", "separator=comma&across=true"],
};
const GRID: Doubt = Doubt {
    reason: "has several words on each line, which could be secrets or hints: write one secret a \
             line, or name the columns in a first row, such as `word,hint`",
    queries: &["across=true", "across=false"],
};
const REVERSED: Doubt = Doubt {
    reason: "has phrases and then words, and either could be the secrets: name the \
             columns in a first row, such as `hint,word`",
    queries: &["secret=1&hint=0", "secret=0"],
};

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Layout {
    #[serde(skip_serializing_if = "Option::is_none")]
    sheet: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    separator: Option<Separator>,
    /// The rows above the first entry.
    pub header: usize,
    pub secret: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<usize>,
    /// Every cell is a secret.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub across: bool,
    #[serde(skip)]
    pub basis: Basis,
    /// The secrets come after numbers or bullets.
    #[serde(skip)]
    pub is_numbered: bool,
}

/// Where the choice of columns comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Person,
    Names,
    Contents,
}

/// What a person needs to choose a column.
#[derive(Debug, Serialize)]
pub struct Column {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    samples: Vec<String>,
}

impl Layout {
    pub fn of(grid: &Grid, options: &Options) -> Self {
        let header = options.header.unwrap_or_else(|| header_rows(grid));
        let named = Headings::among(names(grid, header).into_iter());
        let body = Body::below(grid, header);
        let not_hint = options.hint.unwrap_or(named.hint);
        let secret = options.secret.or(named.secret).unwrap_or_else(|| body.secrets(not_hint));
        let hint = options.hint.unwrap_or_else(|| match named.hint {
            Some(hint) if hint != secret => Some(hint),
            // The person has swapped the columns.
            Some(_) if named.secret.is_some() => named.secret,
            _ => body.hints(secret),
        });
        let basis = match (options.secret, options.hint) {
            (None, None) if named.are_likely() => Basis::Names,
            (None, None) => Basis::Contents,
            _ => Basis::Person,
        };
        let across = options.across.unwrap_or(basis == Basis::Contents && body.is_one_run());
        let numbered = body.column(secret).filter(|cell| without_number(cell).is_some()).count();
        Self {
            sheet: grid.sheet,
            separator: grid.separator,
            header,
            secret,
            hint: hint.filter(|_| !across),
            across,
            basis,
            is_numbered: 3 * numbered >= 2 * body.column(secret).count(),
        }
    }

    /// Why this guess is too unsure to go by. A person who has chosen anything is not asked.
    pub(super) fn doubt(&self, grid: &Grid, options: &Options) -> Option<Doubt> {
        let has_chosen = options.separator.is_some() || options.across.is_some();
        let body = Body::below(grid, self.header);
        if has_chosen || self.basis != Basis::Contents || body.0.len() < 2 {
            None
        } else if self.separator == Some(Separator::None) && body.has_commas_throughout() {
            Some(COMMAS)
        } else if options.unattended {
            None
        } else if body.is_grid() {
            Some(GRID)
        } else {
            (self.secret == 0 && body.seems_reversed()).then_some(REVERSED)
        }
    }

    pub fn columns(&self, grid: &Grid) -> Vec<Column> {
        let (names, body) = (names(grid, self.header), Body::below(grid, self.header));
        let column = |column: usize| Column {
            name: names.get(column).filter(|name| !name.is_empty()).map(|name| excerpt(name)),
            samples: body.column(column).take(SAMPLES).map(excerpt).collect(),
        };
        (0..body.width()).map(column).collect()
    }
}

/// Whether a grid says which column holds the secrets.
pub fn has_named_columns(grid: &Grid) -> bool {
    Headings::among(names(grid, header_rows(grid)).into_iter()).are_likely()
}

fn names(grid: &Grid, header: usize) -> Vec<&str> {
    match (&grid.names, header.checked_sub(1).and_then(|last| grid.rows().nth(last))) {
        (Some(names), _) => names.iter().map(String::as_str).collect(),
        (None, Some(row)) if !row.lone().is_some_and(is_title) => {
            row.cells().take(MAX_COLUMNS).collect()
        }
        _ => Vec::new(),
    }
}

/// Counts the titles and the row of names that a grid starts with.
fn header_rows(grid: &Grid) -> usize {
    let mut top: Vec<Row> = grid.rows().take(MAX_HEADER_ROWS + 1).collect();
    if grid.names.is_some() {
        return 0;
    }
    if let Some(at) = top.iter().position(|row| Headings::among(row.cells()).are_certain()) {
        return at + 1;
    }
    let heading = lines_set_apart(&top);
    // The last has no entry below it.
    top.pop();
    let is_above = |row: &&Row| row.section().is_some() || row.lone().is_some_and(is_title);
    let titles = top.iter().take_while(is_above).count().max(heading);
    // One name is enough in the first row that has several cells, or in the first of a column.
    let at = top.iter().position(|row| row.lone().is_none()).unwrap_or(titles);
    let names_a_column = |at: usize| {
        let Some(&row) = top.get(at) else { return false };
        let named = Headings::among(row.cells());
        let recurs = |column| grid.rows().skip(at + 1).any(|r| r.cell(column) == row.cell(column));
        // A hint that many entries share may be a word such as `palabra`.
        let is_shared_hint = named.secret.or(named.hint).is_some_and(|at| at > 0 && recurs(at));
        let is_name = match row.lone() {
            Some(only) => named.secret.is_some() && !only.contains(' '),
            None => !is_shared_hint && row.cells().all(|cell| word_count(cell) <= PATTERN),
        };
        named.are_likely() && is_name
    };
    [at, titles].into_iter().find(|&at| names_a_column(at)).map_or(titles, |at| at + 1)
}

/// Counts the lines of prose that a blank line parts from rows which all have several cells.
fn lines_set_apart(top: &[Row]) -> usize {
    let is_prose = |row: &&Row| row.lone().is_some_and(|text| text.contains(' '));
    match top.split_at(top.iter().take_while(is_prose).count()) {
        (above @ [.., last], below @ [first, _, _, ..])
            if first.origin.line - 1 > last.origin.line
                && below.iter().all(|row| row.lone().is_none()) =>
        {
            above.len()
        }
        _ => 0,
    }
}

/// The first rows below the header.
struct Body<'a>(Vec<Row<'a>>);

impl<'a> Body<'a> {
    fn below(grid: &'a Grid, header: usize) -> Self {
        let rows = grid.rows().skip(header).filter(|row| row.section().is_none());
        Self(rows.take(ROWS_JUDGED).collect())
    }

    fn width(&self) -> usize {
        self.0.iter().map(|row| row.width()).max().unwrap_or(0).min(MAX_COLUMNS)
    }

    /// The cells that are not empty.
    fn column(&self, column: usize) -> impl Iterator<Item = &'a str> {
        self.0.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    fn distinct(&self, column: usize) -> usize {
        self.column(column).collect::<HashSet<_>>().len()
    }

    /// The first column of words, passing over numbers, initials and categories.
    fn secrets(&self, except: Option<usize>) -> usize {
        let rows = self.0.len();
        let has_words = |&column: &usize| {
            Some(column) != except
                && 2 * self.column(column).filter(|c| is_wordy(c)).count() >= rows
        };
        let repeats = |column| rows >= PATTERN && 2 * self.distinct(column) <= rows;
        let mut columns = (0..self.width()).filter(has_words);
        match (columns.next(), columns.next()) {
            (Some(first), Some(second)) if repeats(first) && !repeats(second) => second,
            (first, _) => first.unwrap_or(0),
        }
    }

    /// The next column with text or, failing that, the nearest before the secrets with words.
    fn hints(&self, secrets: usize) -> Option<usize> {
        let after = || secrets.saturating_add(1)..self.width();
        let mut before = (0..secrets.min(self.width())).rev();
        let has_words = |&column: &usize| self.column(column).any(is_wordy);
        let with_words = after().find(has_words).or_else(|| before.find(has_words));
        with_words.or_else(|| after().find(|&column| self.column(column).next().is_some()))
    }

    /// `enzima,mitosis,tejido`, and no other line.
    fn is_one_run(&self) -> bool {
        let [row] = self.0[..] else { return false };
        let cells = row.filled().count();
        let single = row.filled().filter(|cell| word_count(cell) == 1).count();
        cells >= PATTERN && row.filled().next().is_some_and(is_wordy) && 2 * single > cells
    }

    fn is_grid(&self) -> bool {
        let is_word = |cell| is_wordy(cell) && word_count(cell) == 1;
        self.0.iter().any(|row| row.filled().count() > PATTERN)
            && self.0.iter().all(|row| row.filled().all(is_word))
    }

    /// Definitions, each followed by a word of its own.
    fn seems_reversed(&self) -> bool {
        let rows = self.0.len();
        let words = |column| self.column(column).map(word_count).sum::<usize>();
        rows >= PATTERN
            && words(0) > 2 * words(1)
            && self.column(1).all(|cell| is_wordy(cell) && word_count(cell) < PATTERN)
            && self.distinct(1) == rows
    }

    fn has_commas_throughout(&self) -> bool {
        let is_whole = |row: &Row| row.width() == 1 && !row.origin.is_quoted;
        self.0.iter().all(|row| is_whole(row) && row.cell(0).contains(", "))
    }
}

/// Not a number or an initial.
fn is_wordy(cell: &str) -> bool {
    cell.chars().filter(|c| c.is_alphabetic()).nth(1).is_some()
}

fn word_count(cell: &str) -> usize {
    cell.split_whitespace().count()
}
