//! What the first rows below a header have in common, which is all that a guess goes by.

use std::collections::HashSet;

use super::grid::{Grid, Row};
use super::names::MAX_COLUMNS;

const ROWS_JUDGED: usize = 200;
/// Fewer rows, or cells in a row, show no pattern.
pub const PATTERN: usize = 3;

pub struct Body<'a>(Vec<Row<'a>>);

impl<'a> Body<'a> {
    pub fn below(grid: &'a Grid, header: usize) -> Self {
        let rows = grid.rows().skip(header).filter(|row| row.section().is_none());
        Self(rows.take(ROWS_JUDGED).collect())
    }

    pub fn rows(&self) -> usize {
        self.0.len()
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|row| row.width()).max().unwrap_or(0).min(MAX_COLUMNS)
    }

    /// The cells that are not empty.
    pub fn column(&self, column: usize) -> impl Iterator<Item = &'a str> {
        self.0.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    /// Whether that many of every hundred rows are so.
    pub fn has_share(&self, percent: usize, is_so: impl Fn(Row<'a>) -> bool) -> bool {
        100 * self.0.iter().filter(|&&row| is_so(row)).count() >= percent * self.rows()
    }

    pub fn is_table(&self) -> bool {
        self.has_share(50, |row| row.lone().is_none())
    }

    /// The number of columns that most rows reach.
    pub fn usual_width(&self) -> usize {
        let mut widths: Vec<usize> = self.0.iter().map(|row| row.columns()).collect();
        widths.sort_unstable();
        widths.get(self.rows().saturating_sub(1) / 2).copied().unwrap_or(0)
    }

    pub fn columns_of_words(&self) -> impl Iterator<Item = usize> {
        (0..self.width()).filter(|&column| self.has_share(50, |row| is_wordy(row.cell(column))))
    }

    fn distinct(&self, column: usize) -> usize {
        self.column(column).collect::<HashSet<_>>().len()
    }

    fn repeats(&self, column: usize) -> bool {
        self.rows() >= PATTERN && 2 * self.distinct(column) <= self.rows()
    }

    fn words_in(&self, column: usize) -> usize {
        self.column(column).map(word_count).sum()
    }

    /// How much a cell stands out above a column: 2 for a word above numbers, and 1 for other
    /// capitals, a word above sentences, or a category that never comes again.
    pub fn unlikeness(&self, column: usize, head: &str) -> usize {
        let filled = self.column(column).count();
        let nearly_all = |is_so: &dyn Fn(&str) -> bool| {
            filled >= 2 && 10 * self.column(column).filter(|cell| is_so(cell)).count() > 9 * filled
        };
        if !is_wordy(head) {
            return 0;
        } else if nearly_all(&|cell| !cell.contains(char::is_alphabetic)) {
            return 2;
        }
        let is_category = filled >= 2 * PATTERN && PATTERN * self.distinct(column) <= filled;
        let head_capitals = capitals(head);
        let is_unlike = nearly_all(&|cell| capitals(cell) != head_capitals)
            || (word_count(head) < PATTERN && nearly_all(&|cell| word_count(cell) > PATTERN))
            || (is_category && self.column(column).all(|cell| cell != head));
        is_unlike.into()
    }

    /// The first column of words, passing over numbers, initials and categories.
    pub fn secrets(&self, except: Option<usize>) -> usize {
        let mut columns = self.columns_of_words().filter(|&column| Some(column) != except);
        match (columns.next(), columns.next()) {
            (Some(first), Some(second)) if self.repeats(first) && !self.repeats(second) => second,
            (first, _) => first.unwrap_or(0),
        }
    }

    /// The next column with text or, failing that, the nearest before the secrets with words.
    pub fn hints(&self, secrets: usize) -> Option<usize> {
        let after = || secrets.saturating_add(1)..self.width();
        let mut before = (0..secrets.min(self.width())).rev();
        let has_words = |&column: &usize| self.column(column).any(is_wordy);
        let with_words = after().find(has_words).or_else(|| before.find(has_words));
        with_words.or_else(|| after().find(|&column| self.column(column).next().is_some()))
    }

    /// `enzima,mitosis,tejido`, and no other line.
    pub fn is_one_run(&self) -> bool {
        let [row] = self.0[..] else { return false };
        let cells = row.filled().count();
        let single = row.filled().filter(|cell| word_count(cell) == 1).count();
        cells >= PATTERN && row.filled().next().is_some_and(is_wordy) && 2 * single > cells
    }

    pub fn is_grid(&self) -> bool {
        let is_word = |cell| is_wordy(cell) && word_count(cell) == 1;
        self.0.iter().any(|row| row.filled().count() > PATTERN)
            && self.has_share(100, |row| row.filled().all(is_word))
    }

    /// Whether one column seems to define the other, which is not one of categories.
    pub fn has_definitions(&self, long: usize, short: usize) -> bool {
        let defines = |row: Row| {
            let [long, short] = [long, short].map(|column| word_count(row.cell(column)));
            long > PATTERN && (1..=long / 2).contains(&short)
        };
        self.has_share(50, defines) && !self.repeats(short)
    }

    /// Definitions, each followed by a word of its own.
    pub fn seems_reversed(&self) -> bool {
        self.rows() >= PATTERN
            && self.words_in(0) > 2 * self.words_in(1)
            && self.column(1).all(|cell| is_wordy(cell) && word_count(cell) < PATTERN)
            && self.distinct(1) == self.rows()
    }

    pub fn has_commas_throughout(&self) -> bool {
        let is_whole = |row: Row| row.width() == 1 && !row.origin.is_quoted;
        self.has_share(100, |row| is_whole(row) && row.cell(0).contains(", "))
    }
}

/// Not a number or an initial.
pub fn is_wordy(cell: &str) -> bool {
    cell.chars().filter(|c| c.is_alphabetic()).nth(1).is_some()
}

pub fn word_count(cell: &str) -> usize {
    cell.split_whitespace().count()
}

/// Whether each of the first two letters is a capital.
fn capitals(cell: &str) -> [bool; 2] {
    let mut letters = cell.chars().filter(|c| c.is_alphabetic());
    [(); 2].map(|()| letters.next().is_some_and(char::is_uppercase))
}
