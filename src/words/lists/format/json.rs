//! Lists in JSON: an array of strings, pairs or records, perhaps in groups, or a map to hints.
//!
//! Values stay unparsed until they are reached, because a tree of them can take a hundred times
//! the file's size. An entry's `line` is its position, since the whole may be on one line.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::{damaged, is_note};
use crate::words::lists::Unreadable;
use crate::words::lists::grid::{Grid, Origin};
use crate::words::lists::names::{MAX_COLUMNS, NamedColumns};

/// Enough for groups of groups. Each level reads its text again.
const MAX_DEPTH: usize = 6;
/// A longer text is no group's name, and each of the group's words would repeat it.
const MAX_GROUP_BYTES: usize = 60;

/// Tells JSON from a list that starts with a mark such as `[es]`.
pub fn begins(text: &str) -> bool {
    let mut symbols = text
        .lines()
        .filter(|line| !is_note(line))
        .flat_map(str::chars)
        .filter(|c| !c.is_whitespace());
    matches!(
        (symbols.next(), symbols.next()),
        (Some('['), Some('"' | '{' | '[' | ']')) | (Some('{'), Some('"' | '}'))
    )
}

pub fn split(text: &str) -> Result<Grid, Unreadable> {
    let mut walk = GridBuilder::default();
    let json: String =
        text.lines().flat_map(|line| [if is_note(line) { "" } else { line }, "\n"]).collect();
    // JSON Lines has several values.
    for value in serde_json::Deserializer::from_str(&json).into_iter() {
        walk.value(value.map_err(|error| damaged(format_args!("in its JSON, {error}")))?, "", 0)?;
    }
    for note in text.lines().filter(|line| is_note(line)) {
        walk.grid.push_cell(note);
        walk.end_row(true)?;
    }
    let GridBuilder { mut grid, keys, has_arrays, .. } = walk;
    // Only in an array of arrays can the first row be names.
    grid.names = (!has_arrays).then_some(keys);
    Ok(grid)
}

#[derive(Default)]
struct GridBuilder {
    grid: Grid,
    /// The keys of the records, in the order met.
    keys: Vec<String>,
    has_arrays: bool,
    rows: u32,
}

impl GridBuilder {
    fn value(&mut self, value: &RawValue, group: &str, depth: usize) -> Result<(), Unreadable> {
        match value.get().as_bytes().first() {
            _ if depth > MAX_DEPTH => Err(Unreadable::NotAList { kind: "deeply nested JSON" }),
            Some(b'[') => parse::<Vec<&RawValue>>(value)?
                .into_iter()
                .try_for_each(|item| self.item(item, group, depth + 1)),
            Some(b'{') => self.object(&members(value)?, false, depth),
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
            Some(b'{') => self.object(&members(item)?, true, depth),
            _ => self.value(item, group, depth),
        }
    }

    /// A record, a map from words to hints or to their records, or groups.
    fn object(&mut self, all: &[Property], is_item: bool, depth: usize) -> Result<(), Unreadable> {
        let has_groups = all.iter().any(|(_, value)| is_nested(value));
        if is_item && !has_groups {
            return self.record(fields(all));
        }
        let named = names(all);
        let has_words = all.iter().any(|(key, value)| is_nested(value) && says_words(key));
        let mut texts = all.iter().filter(|(_, value)| value.get().starts_with('"'));
        let title = texts.next().filter(|_| is_item).map(|(_, value)| scalar(value));
        let is_record = match named.secret {
            Some(secret) if named.are_likely() => {
                !has_words || fields(all).nth(secret).is_some_and(|(key, _)| is_sure_secret(key))
            }
            _ => is_item && !has_words && texts.next().is_some(),
        };
        if is_record {
            return self.record(fields(all));
        }
        let are_alike = are_alike(all)?;
        for (key, value) in all {
            if !is_nested(value) {
                if is_item {
                    continue;
                }
                // Beside groups, it says something about the file.
                [key, &scalar(value)].into_iter().for_each(|cell| self.grid.push_cell(cell));
                self.end_row(has_groups)?;
            } else if let Some(details) = details(value, are_alike)?.filter(|_| !says_words(key)) {
                self.record([("word", key.clone())].into_iter().chain(fields(&details)))?;
            } else {
                let group = title.as_ref().or((!says_words(key)).then_some(key));
                let group = group.filter(|group| group.len() <= MAX_GROUP_BYTES);
                self.value(value, group.map_or("", |group| group), depth + 1)?;
            }
        }
        Ok(())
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
        self.end_row(false)
    }

    fn end_row(&mut self, is_comment: bool) -> Result<(), Unreadable> {
        self.rows += 1;
        self.grid.end_row(Origin { is_comment, ..Origin::line(self.rows) })?;
        self.grid.check_size()
    }
}

type Property<'a> = (String, &'a RawValue);

/// In the order of the file. Empty for anything but an object.
fn members(object: &RawValue) -> Result<Vec<Property<'_>>, Unreadable> {
    if !object.get().starts_with('{') {
        return Ok(Vec::new());
    }
    let mut members = Vec::from_iter(parse::<BTreeMap<String, &RawValue>>(object)?);
    members.sort_by_key(|(_, value)| value.get().as_ptr());
    Ok(members)
}

fn fields<'a>(members: &'a [Property]) -> impl Iterator<Item = (&'a str, String)> {
    let scalars = members.iter().filter(|(_, value)| !is_nested(value));
    scalars.map(|(key, value)| (key.as_str(), scalar(value)))
}

fn names(members: &[Property]) -> NamedColumns {
    NamedColumns::among(
        members.iter().filter(|(_, value)| !is_nested(value)).map(|(key, _)| &**key),
    )
}

/// The members of an object that tells of one word, whose key it is: `{"meaning": "dog"}`.
fn details(value: &RawValue, are_alike: bool) -> Result<Option<Vec<Property<'_>>>, Unreadable> {
    let members = members(value)?;
    let named = names(&members);
    let has_own_secret = named.secret.is_some() && named.are_likely();
    let has_words = members.iter().any(|(key, value)| is_nested(value) && says_words(key));
    let is_details = named.are_likely() || (are_alike && fields(&members).next().is_some());
    Ok((is_details && !has_own_secret && !has_words).then_some(members))
}

/// Whether the first two members are objects that start with the same key, as records do.
fn are_alike(all: &[Property]) -> Result<bool, Unreadable> {
    let [(_, first), (_, second), ..] = all else { return Ok(false) };
    let key = |value| Ok(members(value)?.into_iter().next().map(|(key, _)| key));
    let first = key(first)?;
    Ok(first.is_some() && first == key(second)?)
}

fn says_words(key: &str) -> bool {
    NamedColumns::among([key].into_iter()).secret.is_some() || ["items", "cards"].contains(&key)
}

fn is_sure_secret(key: &str) -> bool {
    NamedColumns::among([key].into_iter()).are_likely()
}

fn is_nested(value: &RawValue) -> bool {
    value.get().starts_with(['[', '{'])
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
