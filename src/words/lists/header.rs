//! Finding the titles and the row of names that a list starts with. No later row is a heading.

use super::body::{Body, PATTERN, is_wordy, word_count};
use super::grid::{Grid, Row};
use super::names::{MAX_COLUMNS, NamedColumns, is_title};

/// How far down the names of the columns are looked for.
const MAX_HEADER_ROWS: usize = 10;

#[derive(Clone, Copy, Default)]
pub struct Header {
    /// The rows above the first entry.
    pub rows: usize,
    /// The row, counted from 0, that could as well be a heading as an entry.
    pub doubtful: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum RowKind {
    Heading,
    LikelyHeading,
    LikelyEntry,
    Entry,
}

impl Header {
    pub fn of(grid: &Grid) -> Self {
        if grid.names.is_some() {
            return Self::default();
        }
        let mut top: Vec<Row> = grid.rows().take(MAX_HEADER_ROWS + 1).collect();
        let has_table_below = |at: usize| Body::below(grid, at + 1).is_table();
        let names_both = |at: usize| NamedColumns::among(top[at].cells()).are_certain();
        let starts_table = |at| at == 0 || (is_below_titles(&top, at) && has_table_below(at));
        if let Some(at) = (0..top.len()).find(|&at| names_both(at) && starts_table(at)) {
            return Self { rows: at + 1, doubtful: None };
        }

        let set_apart = lines_set_apart(&top);
        // The last has no entry below it.
        top.pop();
        let is_title = |at: &usize| is_title_above(top[*at], &Body::below(grid, at + 1));
        let titles = (0..top.len()).take_while(is_title).count().max(set_apart);
        let widens = top.iter().position(|row| row.lone().is_none());
        let mut header = Self { rows: titles, doubtful: None };
        for at in widens.filter(|&at| has_table_below(at)).into_iter().chain([titles]) {
            match top.get(at).map(|&row| judge(row, &Body::below(grid, at + 1))) {
                Some(RowKind::Heading) => return Self { rows: at + 1, doubtful: None },
                Some(RowKind::LikelyHeading) => return Self { rows: at + 1, doubtful: Some(at) },
                Some(RowKind::LikelyEntry) => header.doubtful = header.doubtful.or(Some(at)),
                Some(RowKind::Entry) | None => {}
            }
        }
        header
    }
}

/// The names that a grid gives its columns, if it has that many rows of header.
pub fn names(grid: &Grid, header: usize) -> Vec<&str> {
    match (&grid.names, header.checked_sub(1).and_then(|last| grid.rows().nth(last))) {
        (Some(names), _) => names.iter().map(String::as_str).collect(),
        (None, Some(row)) if can_be_names(row) => row.cells().take(MAX_COLUMNS).collect(),
        _ => Vec::new(),
    }
}

pub fn can_be_names(row: Row) -> bool {
    row.lone().is_none_or(|text| is_wordy(text) && !is_title(text))
}

/// Weighs the names that a row has, and how its cells differ from the columns below them.
fn judge(row: Row, below: &Body) -> RowKind {
    let cells = || row.cells().take(MAX_COLUMNS).enumerate().filter(|(_, cell)| !cell.is_empty());
    let (width, names) = (cells().count(), NamedColumns::among(row.cells()));
    let unlike: usize = cells().map(|(column, cell)| below.unlikeness(column, cell)).sum();
    let is_short = |words| cells().all(|(_, cell)| word_count(cell) <= words);

    // A hint that many entries share may be a word such as `palabra`.
    let recurs = |at: usize| {
        at > 0
            && !names.are_complete()
            && below.rows() > 0
            && below.has_share(20, |other| other.cell(at) == row.cell(at))
    };
    let is_named = names.are_likely()
        && match width {
            1 => names.secret.is_some() && is_short(1),
            _ => is_short(PATTERN) && !names.secret.or(names.hint).is_some_and(recurs),
        };
    let signs = names.known + unlike;
    if is_named {
        // `palabra,word` may well be a word and its translation.
        let is_sure = width == 1 || names.are_complete() || names.others + unlike > 0;
        if is_sure { RowKind::Heading } else { RowKind::LikelyHeading }
    } else if width > 1 && signs >= width && is_short(2) {
        if names.known > 0 && unlike > 0 { RowKind::Heading } else { RowKind::LikelyHeading }
    } else if signs >= width.min(2) {
        RowKind::LikelyEntry
    } else {
        RowKind::Entry
    }
}

/// A title, a mark such as `[es]`, or a year above words.
fn is_title_above(row: Row, below: &Body) -> bool {
    let is_number = |text: &str| text.parse::<u32>().is_ok() && below.column(0).any(is_wordy);
    row.section().is_some() || row.lone().is_some_and(|text| is_title(text) || is_number(text))
}

/// Whether the rows above one are no part of its table: they are narrower, they are labels such as
/// `Fecha:`, or a blank line parts them from it.
fn is_below_titles(top: &[Row], at: usize) -> bool {
    let is_all_names = NamedColumns::among(top[at].cells()).known >= top[at].filled().count();
    let starts_block =
        top[at].follows_blank && top.get(at + 1).is_some_and(|row| !row.follows_blank);
    let is_apart = |row: &Row| {
        row.filled().count() < top[at].filled().count() || row.filled().any(|c| c.ends_with(':'))
    };
    top[..at].iter().all(is_apart) || (is_all_names && starts_block)
}

/// Counts the lines of prose that a blank line parts from rows which all have several cells.
fn lines_set_apart(top: &[Row]) -> usize {
    let is_prose = |row: &&Row| row.lone().is_some_and(|text| text.contains(' '));
    match top.split_at(top.iter().take_while(is_prose).count()) {
        (above, below @ &[first, _, _, ..])
            if first.follows_blank && below.iter().all(|row| row.lone().is_none()) =>
        {
            above.len()
        }
        _ => 0,
    }
}
