//! Lists in JSON: an array of strings, pairs or records, perhaps in groups, or a map to hints.
//!
//! Values stay unparsed until they are reached, because a tree of them can take a hundred times
//! the file's size. An entry's `line` is its position, since the whole may be on one line.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::damaged;
use crate::words::lists::Unreadable;
use crate::words::lists::grid::{Grid, Origin};
use crate::words::lists::headings::{Headings, MAX_COLUMNS};

/// Enough for groups of groups. Each level reads its text again.
const MAX_DEPTH: usize = 6;
/// A longer text is no group's name, and each of the group's words would repeat it.
const MAX_GROUP_BYTES: usize = 60;

/// Tells JSON from a list that starts with a mark such as `[es]`.
pub fn begins(text: &str) -> bool {
    let mut symbols = text.chars().filter(|c| !c.is_whitespace());
    matches!(
        (symbols.next(), symbols.next()),
        (Some('['), Some('"' | '{' | '[' | ']')) | (Some('{'), Some('"' | '}'))
    )
}

pub fn split(text: &str) -> Result<Grid, Unreadable> {
    let mut walk = Walk::default();
    // JSON Lines has several values.
    for value in serde_json::Deserializer::from_str(text).into_iter() {
        walk.value(value.map_err(|error| damaged(format_args!("in its JSON, {error}")))?, "", 0)?;
    }
    let Walk { mut grid, keys, has_arrays, .. } = walk;
    // Only in an array of arrays can the first row be names.
    grid.names = (!has_arrays).then_some(keys);
    Ok(grid)
}

#[derive(Default)]
struct Walk {
    grid: Grid,
    /// The keys of the records, in the order met.
    keys: Vec<String>,
    has_arrays: bool,
    rows: u32,
}

impl Walk {
    fn value(&mut self, value: &RawValue, group: &str, depth: usize) -> Result<(), Unreadable> {
        match value.get().as_bytes().first() {
            _ if depth > MAX_DEPTH => Err(Unreadable::NotAList { kind: "deeply nested JSON" }),
            Some(b'[') => parse::<Vec<&RawValue>>(value)?
                .into_iter()
                .try_for_each(|item| self.item(item, group, depth + 1)),
            Some(b'{') => self.object(value, false, depth),
            _ => self.row([scalar(value).as_str(), group]),
        }
    }

    fn item(&mut self, item: &RawValue, group: &str, depth: usize) -> Result<(), Unreadable> {
        match item.get().as_bytes().first() {
            Some(b'[') => {
                self.has_arrays = true;
                for cell in parse::<Vec<&RawValue>>(item)? {
                    self.grid.push_cell(&scalar(cell));
                }
                self.row([])
            }
            Some(b'{') => self.object(item, true, depth),
            _ => self.value(item, group, depth),
        }
    }

    fn object(&mut self, object: &RawValue, is_item: bool, depth: usize) -> Result<(), Unreadable> {
        let mut members = Vec::from_iter(parse::<BTreeMap<String, &RawValue>>(object)?);
        // Back in the order of the file.
        members.sort_by_key(|(_, value)| value.get().as_ptr());
        let is_nested = |value: &RawValue| value.get().starts_with(['[', '{']);
        let scalars = || members.iter().filter(|(_, value)| !is_nested(value));
        let has_groups = members.iter().any(|(_, value)| is_nested(value));
        let named = Headings::among(scalars().map(|(key, _)| key.as_str()));
        let is_record = named.secret.is_some() && named.are_likely();
        if is_record || (is_item && !has_groups) {
            return self.record(scalars().map(|(key, value)| (key.as_str(), scalar(value))));
        }
        if !has_groups {
            return members
                .iter()
                .try_for_each(|(word, hint)| self.row([word, scalar(hint).as_str()]));
        }
        let title = scalars().find(|(_, value)| is_item && value.get().starts_with('"'));
        let title = title.map(|(_, value)| scalar(value));
        members.iter().filter(|(_, value)| is_nested(value)).try_for_each(|(key, value)| {
            let says_words = Headings::among([key.as_str()].into_iter()).secret.is_some();
            let group = if says_words { title.as_deref() } else { title.as_deref().or(Some(key)) };
            let group = group.filter(|group| group.len() <= MAX_GROUP_BYTES);
            self.value(value, group.unwrap_or_default(), depth + 1)
        })
    }

    fn record<'a>(
        &mut self,
        fields: impl Iterator<Item = (&'a str, String)>,
    ) -> Result<(), Unreadable> {
        let mut cells = vec![String::new(); self.keys.len()];
        for (key, text) in fields {
            match self.keys.iter().position(|known| known == key) {
                Some(column) => cells[column] = text,
                None if self.keys.len() < MAX_COLUMNS => {
                    self.keys.push(key.to_owned());
                    cells.push(text);
                }
                None => {}
            }
        }
        self.row(cells.iter().map(String::as_str))
    }

    fn row<'a>(&mut self, cells: impl IntoIterator<Item = &'a str>) -> Result<(), Unreadable> {
        cells.into_iter().for_each(|cell| self.grid.push_cell(cell));
        self.rows += 1;
        self.grid.end_row(Origin::line(self.rows))?;
        self.grid.check_size()
    }
}

fn parse<'a, T: serde::Deserialize<'a>>(value: &'a RawValue) -> Result<T, Unreadable> {
    serde_json::from_str(value.get()).map_err(damaged)
}

/// A string's text, or a number as it is written. Anything else is an empty cell.
fn scalar(value: &RawValue) -> String {
    match value.get() {
        number if number.starts_with(|c: char| c.is_ascii_digit() || c == '-') => number.to_owned(),
        other => serde_json::from_str(other).unwrap_or_default(),
    }
}
