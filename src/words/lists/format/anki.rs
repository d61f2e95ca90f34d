//! The `#key:value` lines above an Anki export.

use super::Separator;
use crate::words::lists::Options;
use crate::words::lists::names::MAX_COLUMNS;

/// Anki has ten kinds of them.
const MAX_NOTES: usize = 32;

#[derive(Default)]
pub struct Notes<'a> {
    pub separator: Option<Separator>,
    pub is_html: Option<bool>,
    names: Option<&'a str>,
    /// The columns of Anki's own, such as a note's id and its deck.
    pub ignored: Vec<usize>,
}

impl<'a> Notes<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut notes = Self::default();
        let lines = text.lines().take(MAX_NOTES).map_while(|line| line.strip_prefix('#'));
        for (key, value) in lines.filter_map(|line| line.split_once(':')) {
            match key {
                "separator" => notes.separator = separator(value),
                "html" => notes.is_html = Some(value.trim() == "true"),
                "columns" => notes.names = Some(value),
                "guid column" | "notetype column" | "deck column" | "tags column" => {
                    let number = value.trim().parse::<usize>().ok();
                    notes.ignored.extend(number.and_then(|number| number.checked_sub(1)));
                }
                _ => {}
            }
        }
        notes
    }

    pub fn names(&self, separator: Separator) -> Option<Vec<String>> {
        let is_separator = |c: char| Separator::of(c.encode_utf8(&mut [0; 4])) == Some(separator);
        Some(self.names?.split(is_separator).take(MAX_COLUMNS).map(str::to_owned).collect())
    }
}

/// Anki takes a separator's name, in either case, or the character itself.
fn separator(value: &str) -> Option<Separator> {
    let named = || Options::default().with(&format!("separator={}", value.trim().to_lowercase()));
    Separator::of(value).or_else(|| named().ok()?.separator)
}
