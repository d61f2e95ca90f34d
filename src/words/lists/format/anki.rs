//! The `#key:value` lines above an Anki export, and the HTML in its cells.

use std::borrow::Cow;

use quick_xml::escape::{resolve_xml_entity, unescape_with};

use super::Separator;
use crate::words::lists::Options;
use crate::words::lists::headings::MAX_COLUMNS;

/// Anki has ten kinds of them.
const MAX_NOTES: usize = 32;
/// How much of an old export, which has no notes, is searched for HTML.
const LINES_SEARCHED: usize = 200;

#[derive(Default)]
pub struct Notes<'a> {
    pub separator: Option<Separator>,
    is_html: bool,
    names: Option<&'a str>,
    /// The columns of Anki's own, such as a note's id and its deck.
    ignored: Vec<usize>,
}

impl<'a> Notes<'a> {
    pub fn of(text: &'a str) -> Self {
        let has_tags = |line: &str| {
            line.contains('\t') && ["</", "<br", "&nbsp;"].iter().any(|tag| line.contains(tag))
        };
        let is_html = text.lines().take(LINES_SEARCHED).any(has_tags);
        let mut notes = Self { is_html, ..Self::default() };
        let lines = text.lines().take(MAX_NOTES).map_while(|line| line.strip_prefix('#'));
        for (key, value) in lines.filter_map(|line| line.split_once(':')) {
            match key {
                "separator" => notes.separator = separator(value),
                "html" => notes.is_html = value.trim() == "true",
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
        let is_separator = |c: char| separator.strip(c.encode_utf8(&mut [0; 4])).is_some();
        Some(self.names?.split(is_separator).take(MAX_COLUMNS).map(str::to_owned).collect())
    }

    pub fn clean<'c>(&self, column: usize, cell: &'c str) -> Cow<'c, str> {
        if self.ignored.contains(&column) {
            "".into()
        } else if self.is_html {
            plain_text(cell).into()
        } else {
            cell.into()
        }
    }
}

/// Anki takes a separator's name, in either case, or the character itself.
fn separator(value: &str) -> Option<Separator> {
    let named = || Options::default().with(&format!("separator={}", value.trim().to_lowercase()));
    Separator::of(value).or_else(|| named().ok()?.separator)
}

fn plain_text(html: &str) -> String {
    let text = without(&without(html, "<", '>'), "[sound:", ']');
    let entity = |name: &str| if name == "nbsp" { Some(" ") } else { resolve_xml_entity(name) };
    let unescaped = unescape_with(&text, entity).map(Cow::into_owned);
    unescaped.unwrap_or(text)
}

/// The text less each part from `open` to `close`. A tag that breaks the line leaves a space.
fn without(mut text: &str, open: &str, close: char) -> String {
    let mut kept = String::new();
    while let Some((before, rest)) = text.split_once(open)
        && let Some((inside, after)) = rest.split_once(close)
    {
        kept.push_str(before);
        let tag = inside.split([' ', '/']).find(|part| !part.is_empty());
        if matches!(tag, Some("br" | "div" | "p" | "li")) {
            kept.push(' ');
        }
        text = after;
    }
    kept + text
}
