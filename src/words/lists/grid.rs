//! The cells of a list, whatever its format, in bounded memory.

use super::format::Separator;
use super::{MAX_ENTRIES, Unreadable};

/// Leaves room for as many rows to be skipped as are read.
const MAX_ROWS: usize = 2 * MAX_ENTRIES;
/// Enough for the words of any real workbook of 4 MiB.
pub const MAX_BYTES: usize = 16 << 20;

/// Rows that are not blank. All the text is in one string, since a list may have a million cells.
#[derive(Default)]
pub struct Grid {
    text: String,
    /// Where each cell ends in `text`.
    ends: Vec<u32>,
    rows: Vec<Span>,
    /// The names of the columns, where the format keeps them apart from the rows.
    pub names: Option<Vec<String>>,
    /// What splits most lines, in a text.
    pub separator: Option<Separator>,
    /// In a workbook, the sheet that this is, and the names of all if there are several.
    pub sheet: Option<usize>,
    pub sheets: Vec<String>,
}

struct Span {
    origin: Origin,
    /// Where the row ends in `ends`.
    end: u32,
}

/// Where a row came from.
#[derive(Clone, Copy, Default)]
pub struct Origin {
    /// Counted from 1.
    pub line: u32,
    pub separator: Separator,
    /// The cells of a line up to the last whose separator has no space after it, as in a CSV.
    pub unspaced_cells: u8,
    pub is_quoted: bool,
    pub has_open_quote: bool,
    /// A quoted cell goes on over lines that look like rows of their own.
    pub has_rows_inside: bool,
    /// A comment, or a program's note about the file.
    pub is_comment: bool,
}

impl Origin {
    pub fn line(line: u32) -> Self {
        Self { line, ..Self::default() }
    }
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub origin: Origin,
    pub follows_blank: bool,
    text: &'a str,
    start: u32,
    ends: &'a [u32],
}

impl Grid {
    pub fn push_cell(&mut self, cell: &str) {
        self.text.push_str(cell.trim());
        self.ends.push(self.text.len() as u32);
    }

    /// Adds a cell at a column, after as many empty ones as that takes.
    pub fn put_cell(&mut self, column: usize, cell: &str) -> Result<(), Unreadable> {
        if cell.trim().is_empty() {
            return Ok(());
        }
        while self.open_cells() < column {
            self.push_cell("");
            self.check_size()?;
        }
        self.push_cell(cell);
        self.check_size()
    }

    /// For the formats in which a few bytes can stand for many cells.
    pub fn check_size(&self) -> Result<(), Unreadable> {
        if self.bytes() > MAX_BYTES { Err(Unreadable::UnpacksTooLarge) } else { Ok(()) }
    }

    /// Makes a row of the cells pushed since the last one, less the empty ones at its end.
    pub fn end_row(&mut self, origin: Origin) -> Result<(), Unreadable> {
        while self.open_cells() > 0
            && self.end_before(self.ends.len() - 1) == self.text.len() as u32
        {
            self.ends.pop();
        }
        if self.open_cells() > 0 {
            self.rows.push(Span { origin, end: self.ends.len() as u32 });
        }
        if self.rows.len() > MAX_ROWS { Err(Unreadable::TooMany) } else { Ok(()) }
    }

    /// The cells of the row that is being made.
    pub fn open_cells(&self) -> usize {
        self.ends.len() - self.rows.last().map_or(0, |row| row.end as usize)
    }

    pub fn is_open_row_blank(&self) -> bool {
        self.end_before(self.ends.len() - self.open_cells()) as usize == self.text.len()
    }

    /// The memory that the cells take.
    pub fn bytes(&self) -> usize {
        self.text.len() + size_of_val(&self.ends[..]) + size_of_val(&self.rows[..])
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.rows_and_comments().filter(|row| !row.origin.is_comment)
    }

    pub fn rows_and_comments(&self) -> impl Iterator<Item = Row<'_>> {
        self.rows.iter().scan((0, 0), |(first, above), span| {
            let cells = std::mem::replace(first, span.end as usize)..span.end as usize;
            let start = self.end_before(cells.start);
            let follows_blank =
                span.origin.line.saturating_sub(std::mem::replace(above, span.origin.line)) > 1;
            Some(Row {
                origin: span.origin,
                follows_blank,
                text: &self.text,
                start,
                ends: &self.ends[cells],
            })
        })
    }

    fn end_before(&self, cell: usize) -> u32 {
        cell.checked_sub(1).map_or(0, |before| self.ends[before])
    }
}

impl<'a> Row<'a> {
    pub fn width(self) -> usize {
        self.ends.len()
    }

    /// How many columns it was written in: `perro,dog,3` has three, and `perro,ladra, y muerde` two.
    pub fn columns(self) -> usize {
        if self.origin.unspaced_cells > 1 {
            self.origin.unspaced_cells.into()
        } else {
            self.width()
        }
    }

    /// Empty beyond the row's end.
    pub fn cell(self, column: usize) -> &'a str {
        let Some(&end) = self.ends.get(column) else { return "" };
        let start = column.checked_sub(1).map_or(self.start, |before| self.ends[before]);
        &self.text[start as usize..end as usize]
    }

    pub fn cells(self) -> impl Iterator<Item = &'a str> {
        (0..self.width()).map(move |column| self.cell(column))
    }

    pub fn filled(self) -> impl Iterator<Item = &'a str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// The row's text, if it has just one cell that is not empty.
    pub fn lone(self) -> Option<&'a str> {
        let mut filled = self.filled();
        filled.next().filter(|_| filled.next().is_none())
    }

    /// What stands in the brackets, if the row is a mark such as `[es]`.
    pub fn section(self) -> Option<&'a str> {
        self.lone()?.strip_prefix('[')?.strip_suffix(']')
    }
}
