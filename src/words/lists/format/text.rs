//! Splitting text into cells: typed lists, pasted cells, CSV, and the exports of other programs.
//!
//! A CSV library would misread what people type: separators that change from line to line, a
//! space before a quoted cell, a phrase that starts with a quote, and one stray quote, which
//! would swallow every line below it.

use std::borrow::Cow;

use super::anki::Notes;
use super::separator::{self, Separator, Splitting};
use crate::words::lists::Unreadable;
use crate::words::lists::grid::{Grid, Origin};

/// The lines that a guess goes by.
const LINES_JUDGED: usize = 200;

pub fn split(text: &str, chosen: Option<Separator>) -> Result<Grid, Unreadable> {
    let text = &*as_lines(text);
    let notes = Notes::of(text);
    let first = first_lines(text);
    let splitting = match chosen.or(notes.separator) {
        Some(separator) => Splitting::Always(separator),
        None => Splitting::guess(&first),
    };
    let mut grid = Grid::default();
    grid.separator = Some(splitting.usual());
    grid.names = notes.names(splitting.usual());

    let (mut rest, mut line) = (text, 1);
    while let Some((raw, below)) = rest.split_once('\n') {
        let mut next = below;
        if !raw.trim_start().is_empty() && !is_comment(raw.trim_start()) {
            // Unless tabs separate, they only indent.
            let indent =
                |c: char| c.is_whitespace() && (c != '\t' || splitting.usual() != Separator::Tab);
            let start = &rest[raw.len() - raw.trim_start_matches(indent).len()..];
            let mut origin = Origin { separator: splitting.of_line(raw), ..Origin::line(line) };
            next = row(start, &mut origin, |cell| {
                grid.push_cell(&notes.clean(grid.open_cells(), cell));
            });
            grid.end_row(origin)?;
        }
        line += rest[..rest.len() - next.len()].matches('\n').count() as u32;
        rest = next;
    }
    Ok(grid)
}

/// Rewrites the formats that do not have an entry on each line as it stands.
fn as_lines(text: &str) -> Cow<'_, str> {
    let each_line =
        |change: fn(&str) -> &str| text.lines().flat_map(|line| [change(line), "\n"]).collect();
    match first_lines(text)[..] {
        // Quizlet can put `;` between cards, with a tab or a comma in each.
        [only] if only.contains(';') && are_cards(only) => text.replace(';', "\n").into(),
        // A Hunspell dictionary has a count, and then each word with its flags: `mitosis/S`.
        [count, ref words @ ..]
            if count.parse::<u32>().is_ok() && words.iter().any(|word| word.contains('/')) =>
        {
            let words: String = each_line(|line| line.split(['/', '\t']).next().unwrap_or(line));
            words.replacen(count, "", 1).into()
        }
        // CSV that was pasted into one column, and saved again.
        [names, ..]
            if unquoted(names)
                .is_some_and(|n| !n.contains('"') && separator::of_names(n).is_some()) =>
        {
            let lines: String = each_line(|line| unquoted(line.trim()).unwrap_or(line));
            lines.replace("\"\"", "\"").into()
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
    line.starts_with("sep=") || (line.starts_with('#') && !names_a_column())
}

/// Gives each cell of the row that starts the text, and returns the text below that row.
fn row<'a>(mut text: &'a str, origin: &mut Origin, mut take: impl FnMut(&str)) -> &'a str {
    let separator = origin.separator;
    loop {
        let mut search_from = 0;
        let mut after = None;
        if let Some(inside) = text.trim_start_matches(' ').strip_prefix('"') {
            match closing_quote(inside).map(|at| (&inside[..at], &inside[at + 1..])) {
                Some((cell, rest)) if is_cell_end(rest, separator) => {
                    take(&cell.replace("\"\"", "\""));
                    origin.is_quoted = true;
                    after = Some(&rest[cell_length(rest, separator)..]);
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
                text.split_at(search_from + cell_length(&text[search_from..], separator));
            take(unquoted(cell.trim()).unwrap_or(cell));
            after
        });
        match separator.strip(after) {
            Some(next) => text = next,
            None => return after.strip_prefix('\n').unwrap_or(after),
        }
    }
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

fn cell_length(text: &str, separator: Separator) -> usize {
    let ends = |&(at, c): &(usize, char)| {
        c == '\n' || (!c.is_alphabetic() && separator.strip(&text[at..]).is_some())
    };
    text.char_indices().find(ends).map_or(text.len(), |(at, _)| at)
}

fn is_cell_end(text: &str, separator: Separator) -> bool {
    text[..cell_length(text, separator)].trim().is_empty()
}

fn unquoted(text: &str) -> Option<&str> {
    text.strip_prefix('"')?.strip_suffix('"')
}
