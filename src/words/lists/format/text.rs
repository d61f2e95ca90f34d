//! Splitting text into cells: typed lists, pasted cells, CSV, and the exports of other programs.
//!
//! A CSV library would misread what people type: separators that change from line to line, a
//! space before a quoted cell, a phrase that starts with a quote, and one stray quote, which
//! would swallow every line below it.

use std::borrow::Cow;

use super::anki::Notes;
use super::separator::{self, PADDING, Separator, Splitting};
use super::{is_note, markup};
use crate::words::lists::Unreadable;
use crate::words::lists::grid::{Grid, Origin};

/// The lines that a guess goes by.
const LINES_JUDGED: usize = 200;

pub fn split(text: &str, chosen: Option<Separator>) -> Result<Grid, Unreadable> {
    let notes = Notes::of(text);
    let is_html = notes.is_html.unwrap_or_else(|| markup::has_html(text));
    let text = markup::dropped(text, is_html);
    let text = &*as_lines(&text);
    let first = first_lines(text);
    let splitting = Splitting::new(&first, chosen.or(notes.separator));
    // A list with a separator of its own may have been through a spreadsheet, which padded it.
    let pads =
        |mark: &char| 2 * first.iter().filter(|line| line.ends_with(*mark)).count() > first.len();
    let padding = PADDING.into_iter().find(pads).filter(|_| splitting.usual != Separator::None);
    let mut grid = Grid::default();
    grid.separator = Some(splitting.usual);
    grid.names = notes.names(splitting.usual);

    let (mut rest, mut line) = (text, 1);
    while let Some((raw, below)) = rest.split_once('\n') {
        // Unless tabs separate, they only indent.
        let indent =
            |c: char| c.is_whitespace() && (c != '\t' || splitting.usual != Separator::Tab);
        let start = raw.len() - raw.trim_start_matches(indent).len();
        let is_comment = is_comment(raw.trim_start());
        // A quote in a comment does not reach the lines below.
        let end = if is_comment { raw.len() + 1 } else { rest.len() };
        let mut origin =
            Origin { separator: splitting.of_line(raw), is_comment, ..Origin::line(line) };
        let left = row(&rest[start..end], splitting, &mut origin, |cell| {
            let is_ankis = !is_comment && notes.ignored.contains(&grid.open_cells());
            let cell = if is_ankis { "" } else { cell.trim_end_matches(padding.as_slice()) };
            grid.push_cell(&if is_html { markup::unescaped(cell) } else { cell.into() });
        });
        if grid.is_open_row_blank() && raw.contains(char::is_alphanumeric) {
            // All that it had was Anki's own.
            origin.is_comment = true;
            grid.push_cell(raw);
        }
        grid.end_row(origin)?;
        let next = if is_comment { below } else { left };
        line += rest[..rest.len() - next.len()].matches('\n').count() as u32;
        rest = next;
    }
    Ok(grid)
}

/// Rewrites the formats that do not have an entry on each line as it stands.
fn as_lines(text: &str) -> Cow<'_, str> {
    let each_line = |change: fn(&str) -> &str| -> String {
        text.lines().flat_map(|line| [change(line), "\n"]).collect()
    };
    match first_lines(text)[..] {
        // Quizlet can put `;` between cards, with a tab or a comma in each.
        [only] if only.contains(';') && are_cards(only) => text.replace(';', "\n").into(),
        [count, ref words @ ..] if is_hunspell(count, words, text) => {
            let words = each_line(|line| match line.split_once(['/', '\t']) {
                Some((word, _)) if word.trim().is_empty() => "#",
                Some((word, _)) => word,
                None => line,
            });
            words.replacen(count, &format!("# {count}"), 1).into()
        }
        // CSV that was pasted into one column, and saved again.
        [names, ..]
            if unquoted(names)
                .is_some_and(|n| !n.contains('"') && separator::of_names(n).is_some()) =>
        {
            each_line(|line| unquoted(line.trim()).unwrap_or(line)).replace("\"\"", "\"").into()
        }
        // Markdown, with the words in bold.
        ref lines
            if 2 * lines.iter().filter(|line| line.matches("**").count() == 2).count()
                > lines.len() =>
        {
            text.replace("**", "").into()
        }
        _ => text.into(),
    }
}

/// A dictionary has about as many words as its first line says, many with flags: `mitosis/S`.
fn is_hunspell(count: &str, words: &[&str], text: &str) -> bool {
    let Ok(count) = count.parse::<usize>() else { return false };
    let has_flags = |line: &&&str| {
        let entry = line.split('\t').next().unwrap_or(line);
        entry.contains('/') && !entry.contains([' ', ';', '|'])
    };
    let flagged = words.iter().filter(has_flags).count();
    let lines = text.lines().count();
    10 * flagged >= words.len().max(1)
        && (flagged >= 20 || (lines / 2..=2 * lines).contains(&count))
}

fn are_cards(line: &str) -> bool {
    let cards = || line.trim_end_matches(';').split(';');
    cards().count() > 1 && ["\t", ",", " - "].iter().any(|mark| cards().all(|c| c.contains(mark)))
}

fn first_lines(text: &str) -> Vec<&str> {
    let is_mark = |line: &str| line.starts_with('[') && line.ends_with(']');
    let lines = text.lines().map(str::trim);
    let lines = lines.filter(|line| !line.is_empty() && !is_comment(line) && !is_mark(line));
    lines.take(LINES_JUDGED).collect()
}

/// `sep=` is a spreadsheet's note of its separator, and `#` may also be the name of a column.
fn is_comment(line: &str) -> bool {
    let names_a_column =
        || line[1..].starts_with(['\t', ',', ';']) && separator::of_names(line).is_some();
    is_note(line) || line.starts_with("sep=") || (line.starts_with('#') && !names_a_column())
}

/// Gives each cell of the row that starts the text, and returns the text below that row.
fn row<'a>(
    mut text: &'a str,
    splitting: Splitting,
    origin: &mut Origin,
    mut take: impl FnMut(&str),
) -> &'a str {
    let (separator, mut cells) = (origin.separator, 1_u8);
    let marks = splitting.marks(separator);
    let is_row = |line| separator == Separator::None || splitting.splits(separator, line);
    loop {
        let mut search_from = 0;
        let mut after = None;
        if let Some(inside) = text.trim_start_matches(' ').strip_prefix('"') {
            match closing_quote(inside).map(|at| (&inside[..at], &inside[at + 1..])) {
                Some((cell, rest)) if is_cell_end(rest, marks) => {
                    take(&cell.replace("\"\"", "\""));
                    origin.is_quoted = true;
                    origin.has_rows_inside |= cell.lines().skip(1).any(is_row);
                    after = Some(&rest[cell_length(rest, marks)..]);
                }
                // A phrase that only starts with a quotation.
                Some((quoted, rest)) if !quoted.contains('\n') => {
                    search_from = text.len() - rest.len()
                }
                _ => origin.has_open_quote = true,
            }
        }
        let after = after.unwrap_or_else(|| {
            let (cell, after) =
                text.split_at(search_from + cell_length(&text[search_from..], marks));
            take(unquoted(cell.trim()).unwrap_or(cell));
            after
        });
        let Some(next) = past_separator(after, marks) else {
            return after.strip_prefix('\n').unwrap_or(after);
        };
        text = next.trim_start_matches(' ');
        cells = cells.saturating_add(1);
        if !after[..after.len() - text.len()].ends_with(' ') {
            origin.unspaced_cells = cells;
        }
    }
}

fn past_separator<'a>(text: &'a str, marks: &[&str]) -> Option<&'a str> {
    marks.iter().find_map(|mark| text.strip_prefix(mark))
}

/// The first quote that is not doubled.
fn closing_quote(text: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let at = from + text[from..].find('"')?;
        if !text[at + 1..].starts_with('"') {
            return Some(at);
        }
        from = at + 2;
    }
}

fn cell_length(text: &str, marks: &[&str]) -> usize {
    let ends = |&(at, c): &(usize, char)| {
        c == '\n' || (!c.is_alphabetic() && past_separator(&text[at..], marks).is_some())
    };
    text.char_indices().find(ends).map_or(text.len(), |(at, _)| at)
}

fn is_cell_end(text: &str, marks: &[&str]) -> bool {
    text[..cell_length(text, marks)].trim().is_empty()
}

fn unquoted(text: &str) -> Option<&str> {
    text.strip_prefix('"')?.strip_suffix('"')
}
