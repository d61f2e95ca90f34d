//! Noticing what was read, but may not be what was meant.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use serde::Serialize;

use super::Options;
use super::body::{Body, PATTERN};
use super::entries::{ListedWord, excerpt};
use super::format::{Separator, first_run};
use super::grid::{Grid, Row};
use super::layout::Layout;
use super::names::{NamedColumns, is_name, is_title, plain};

/// Of each cause, so that many of one do not hide another.
const MAX_WARNINGS: usize = 20;
/// A phrase may have one of these, but in most of a list's secrets it is likelier to part them.
const JOINERS: [&str; 4] = [",", "/", "-", ". "];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    MaybeHeading,
    MaybeTwoParts,
    Duplicate,
    HintHasSecret,
    DamagedAccents,
    OddRow,
    UnsureColumns,
}

#[derive(Debug, Serialize)]
pub struct Warning {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    pub cause: Cause,
    pub message: String,
}

pub struct Warnings {
    found: Vec<Warning>,
    counts: HashMap<Cause, usize>,
    layout: Layout,
    separator: Separator,
    /// The person has said that each line is one secret.
    are_lines_whole: bool,
    /// Nearly every row has a hint.
    expects_hints: bool,
    joiner: Option<&'static str>,
    /// Where each secret was first seen, by its hash: the secrets themselves would double the memory.
    first_lines: HashMap<u64, u32>,
    hasher: RandomState,
}

impl Warnings {
    pub fn new(grid: &Grid, layout: Layout, options: &Options) -> Self {
        let body = Body::below(grid, layout.header);
        let has_hint = |row: Row| layout.hint.is_some_and(|hint| !row.cell(hint).is_empty());
        let is_common =
            |mark: &&str| body.has_share(60, |row| row.cell(layout.secret).contains(mark));
        let mut warnings = Self {
            found: Vec::new(),
            counts: HashMap::new(),
            layout,
            separator: grid.separator.unwrap_or_default(),
            are_lines_whole: options.separator == Some(Separator::None),
            expects_hints: body.has_share(75, has_hint),
            joiner: JOINERS.into_iter().find(is_common).filter(|_| body.rows() >= PATTERN),
            first_lines: HashMap::new(),
            hasher: RandomState::new(),
        };
        if layout.has_unsure_columns {
            let message = || "the columns of the secrets and the hints were guessed".into();
            warnings.add(None, Cause::UnsureColumns, message);
        }
        if let Some(at) = layout.doubtful_row
            && let Some(row) = grid.rows().nth(at)
        {
            let doubt = match at < layout.header {
                true => "was taken for a heading, but may be an entry",
                false => "is played, but looks like a heading",
            };
            let message =
                || format!("`{}` {doubt}", excerpt(row.filled().next().unwrap_or_default()));
            warnings.add(Some(row.origin.line), Cause::MaybeHeading, message);
        }
        warnings
    }

    pub fn check(&mut self, row: Row, entry: &ListedWord) {
        let ListedWord { secret, hint, line, only } = entry;
        let hint = hint.as_deref().unwrap_or_default();
        let shape = if !self.layout.across && looks_like_heading(row) {
            Some((Cause::MaybeHeading, "is played, but looks like a heading"))
        } else if self.has_two_parts(row, secret, hint) {
            Some((Cause::MaybeTwoParts, "looks like a word and a hint that were not split"))
        } else {
            self.oddity(row).map(|oddity| (Cause::OddRow, oddity))
        };
        let damage = (has_damaged_secret(secret) || has_damaged_accents(hint)).then_some((
            Cause::DamagedAccents,
            "seems to have damaged accents: save the file as UTF-8",
        ));
        let leak = gives_away(hint, secret).then_some((Cause::HintHasSecret, "is in its own hint"));
        for (cause, fault) in [shape, damage, leak].into_iter().flatten() {
            self.add(Some(*line), cause, || format!("`{secret}` {fault}"));
        }

        let key = self.hasher.hash_one((secret.to_lowercase(), only));
        if let Some(&first) = self.first_lines.get(&key) {
            self.add(Some(*line), Cause::Duplicate, || {
                format!("`{secret}` is also on line {first}")
            });
        } else {
            self.first_lines.insert(key, *line);
        }
    }

    /// In the order of the file, after those about the whole of it.
    pub fn finish(mut self) -> Vec<Warning> {
        self.found.sort_by_key(|warning| warning.line);
        self.found
    }

    fn add(&mut self, line: Option<u32>, cause: Cause, message: impl FnOnce() -> String) {
        let count = self.counts.entry(cause).or_default();
        *count += 1;
        if *count <= MAX_WARNINGS {
            self.found.push(Warning { line, cause, message: message() });
        }
    }

    fn has_two_parts(&self, row: Row, secret: &str, hint: &str) -> bool {
        // The cell still has its tabs and its runs of spaces.
        let typed = if self.layout.across { secret } else { row.cell(self.layout.secret) };
        let has_joiner = self.joiner.is_some_and(|joiner| secret.contains(joiner));
        let has_aside = secret.ends_with(')') && secret.contains(" (");
        let is_unsplit =
            hint.is_empty() && !row.origin.is_quoted && (has_joiner || first_run(typed).is_some());
        (is_unsplit || has_aside) && !self.are_lines_whole
    }

    /// How a row differs from the table that it is in.
    fn oddity(&self, row: Row) -> Option<&'static str> {
        let Layout { width, hint, across, .. } = self.layout;
        let own = row.origin.separator;
        // What follows a hint that ends the line is a part of it, unless it is written as a column.
        let ends_in_hint = hint.is_none_or(|hint| hint.saturating_add(1) >= width);
        let cells = if ends_in_hint {
            row.width().min(row.origin.unspaced_cells.into())
        } else {
            row.width()
        };
        if row.origin.has_rows_inside {
            Some("has quotes that take in the lines below it")
        } else if across {
            None
        } else if ![own, self.separator].contains(&Separator::None) && own != self.separator {
            Some("has another separator than the other rows")
        } else if own.as_typed().is_some() && cells > width.max(2) {
            Some("has more cells than the other rows")
        } else if self.expects_hints && row.columns() == 1 {
            Some("has no hint, unlike the other rows")
        } else {
            None
        }
    }
}

/// A title, or nothing but names of columns, among the entries.
fn looks_like_heading(row: Row) -> bool {
    match row.lone() {
        Some(text) => is_title(text),
        None => row.filled().take(2).all(is_name) && NamedColumns::among(row.cells()).are_certain(),
    }
}

fn gives_away(hint: &str, secret: &str) -> bool {
    // Any hint may have the word `a`.
    !hint.is_empty() && secret.chars().nth(1).is_some() && {
        let [hint, secret] = [hint, secret].map(|text| format!(" {} ", plain(text)));
        hint.contains(&secret)
    }
}

/// What becomes of accents when a file of DOS or of an old Mac is read as one of Windows, or when
/// one in UTF-8 was read so and saved again.
fn has_damaged_accents(text: &str) -> bool {
    pairs(text).any(|pair| match pair {
        ('\u{fffd}', _)
        | (_, '\u{fffd}')
        | ('Ã' | 'Â', '\u{80}'..='¿' | '‘' | '“' | '‰' | 'š')
        | ('â', '€') => true,
        ('‡' | '¤' | '¢' | '£' | '¥' | '‚', next) if next.is_alphabetic() => true,
        (before, '‡' | '¤' | '¢' | '£' | '¥' | '‚' | '„' | '¡') => {
            before.is_alphabetic()
        }
        (before, 'Ž' | 'Ÿ') => before.is_lowercase(),
        _ => false,
    })
}

/// Inside a word of a secret, a dash or a question mark is a lost letter too.
fn has_damaged_secret(secret: &str) -> bool {
    let is_inside_word = |(at, mark): (usize, &str)| {
        secret[..at].ends_with(char::is_lowercase)
            && secret[at + mark.len()..].starts_with(char::is_lowercase)
    };
    has_damaged_accents(secret) || secret.match_indices(['–', '—', '?']).any(is_inside_word)
}

fn pairs(text: &str) -> impl Iterator<Item = (char, char)> {
    text.chars().zip(text.chars().skip(1))
}
