//! Lists of words as people bring them, and spreadsheets to take away.
//!
//! Every format is first split into a [`Grid`]. One [`Layout`] for the whole of it then says which
//! rows and columns to read. That is a guess, so a [`List`] tells what was understood, names each
//! row that it left out and warns of what looks wrong, and [`Options`] overrule any part of it.

mod body;
mod entries;
pub mod file;
mod format;
#[cfg(fuzzing)]
pub mod fuzzing;
mod grid;
mod header;
mod layout;
mod names;
mod options;
pub mod spreadsheet;
#[cfg(test)]
mod tests;
mod warnings;

use serde::Serialize;

use self::entries::{ListedWord, SkipCause, Skipped};
pub use self::format::decode;
use self::grid::Grid;
use self::layout::{Column, Layout};
pub use self::options::Options;
use self::warnings::{Warning, Warnings};
use crate::game::Language;

/// More than any dictionary of headwords.
const MAX_ENTRIES: usize = 500_000;
/// More than anyone corrects one by one. The rest are only counted.
const MAX_SKIPPED: usize = 1000;
/// Enough of a column, or of a reading, to recognise it.
const SAMPLES: usize = 3;

#[derive(Debug, Serialize)]
pub struct List {
    pub entries: Vec<ListedWord>,
    pub skipped: Vec<Skipped>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub more_skipped: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<Warning>,
    /// Spanish, if a secret has `ñ`, which only its alphabet tells from `n`.
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<Language>,
    layout: Layout,
    columns: Vec<Column>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sheets: Vec<String>,
}

/// Why nothing was read. Each message follows the name of the file.
#[derive(Debug, thiserror::Error, Serialize)]
#[serde(tag = "cause", rename_all = "snake_case")]
pub enum Unreadable {
    #[error("has no words: write one a line")]
    Empty,
    #[error("has no line that can be a secret{}", first_fault(.0))]
    NoWords(Box<List>),
    #[error("is {kind}, not a list: save the words as UTF-8 text, CSV, xlsx or ods")]
    NotAList { kind: &'static str },
    #[error("is {kind}, which is not read: save or export it as text, CSV, xlsx or ods")]
    Unsupported { kind: &'static str },
    #[error("is damaged: {fault}")]
    Damaged { fault: String },
    #[error("unpacks to far more than a list needs: copy the words to a new file")]
    UnpacksTooLarge,
    #[error("has more than {MAX_ENTRIES} entries")]
    TooMany,
    #[error("{doubt}")]
    Ambiguous {
        #[serde(skip)]
        doubt: &'static str,
        choices: Vec<Choice>,
    },
}

fn first_fault(list: &List) -> String {
    let first = list.skipped.iter().find(|skipped| skipped.cause != "comment");
    first.map(|first| format!(" (line {}: {})", first.line, first.message)).unwrap_or_default()
}

/// One way to read a list that could mean two things.
#[derive(Debug, Serialize)]
pub struct Choice {
    query: &'static str,
    entries: Vec<ListedWord>,
}

/// Why a list could mean two things, and the options that settle it either way.
struct Doubt {
    reason: &'static str,
    queries: &'static [&'static str],
}

pub fn read(bytes: &[u8], options: &Options) -> Result<List, Unreadable> {
    let grid = format::split(bytes, options)?;
    if grid.rows().next().is_none() {
        return Err(Unreadable::Empty);
    }
    let layout = Layout::of(&grid, options);
    if let Some(Doubt { reason, queries }) = layout.doubt(&grid, options) {
        let choices = queries.iter().filter_map(|query| choice(bytes, options, query));
        return Err(Unreadable::Ambiguous { doubt: reason, choices: choices.collect() });
    }

    let (mut entries, mut skipped, mut more_skipped) = (Vec::new(), Vec::new(), None);
    let mut warnings = Warnings::new(&grid, layout, options);
    for (row, outcome) in entries::read(&grid, layout, options.language) {
        match outcome {
            Ok(_) if entries.len() == MAX_ENTRIES => return Err(Unreadable::TooMany),
            Ok(entry) => {
                warnings.check(row, &entry);
                entries.push(entry);
            }
            Err(SkipCause::Comment) if options.unattended => {}
            Err(cause) if skipped.len() < MAX_SKIPPED => {
                skipped.push(Skipped::new(row, cause, layout))
            }
            Err(_) => *more_skipped.get_or_insert(0) += 1,
        }
    }
    let (columns, warnings, sheets) = (layout.columns(&grid), warnings.finish(), grid.sheets);
    let has_enye = entries.iter().any(|entry| entry.secret.contains(['ñ', 'Ñ']));
    let language = has_enye.then_some(Language::Es);
    let list = List { entries, skipped, more_skipped, warnings, language, layout, columns, sheets };
    if list.entries.is_empty() { Err(Unreadable::NoWords(Box::new(list))) } else { Ok(list) }
}

fn choice(bytes: &[u8], options: &Options, query: &'static str) -> Option<Choice> {
    let options = options.with(query).ok()?;
    let grid: Grid = format::split(bytes, &options).ok()?;
    let entries = entries::read(&grid, Layout::of(&grid, &options), options.language);
    Some(Choice {
        query,
        entries: entries.filter_map(|(_, entry)| entry.ok()).take(SAMPLES).collect(),
    })
}
