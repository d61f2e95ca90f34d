//! Dropping the HTML, the sounds and the cloze deletions of flashcards.

use std::borrow::Cow;

use quick_xml::escape::{resolve_xml_entity, unescape_with};

pub fn has_html(text: &str) -> bool {
    ["</", "<br", "<img ", "&nbsp;", "[sound:"].iter().any(|sign| text.contains(sign))
}

/// Done before lines are split, since markup has the marks that separate. A line of nothing else
/// is left as a comment.
pub fn dropped(text: &str, is_html: bool) -> Cow<'_, str> {
    if !is_html && !text.contains("{{c") {
        return text.into();
    }
    let plain = |line: &str| {
        let mut plain = replaced(line, "{{c", "}}", |cloze| cloze.split("::").nth(1));
        if is_html {
            plain = replaced(&replaced(&plain, "<", ">", for_tag), "[sound:", "]", |_| Some(""));
            plain = plain.replace("&nbsp;", " ");
        }
        let is_lost =
            !plain.contains(char::is_alphanumeric) && line.contains(char::is_alphanumeric);
        if is_lost { format!("# {line}\n") } else { plain + "\n" }
    };
    text.lines().map(plain).collect()
}

/// A cell with `&` for `&amp;`, and the like.
pub fn unescaped(cell: &str) -> Cow<'_, str> {
    unescape_with(cell, resolve_xml_entity).unwrap_or(cell.into())
}

/// A tag that breaks the line leaves a space. `a < b` starts none.
fn for_tag(inside: &str) -> Option<&str> {
    let name = inside.trim_start_matches('/').split([' ', '/']).next()?;
    let is_tag = name.starts_with(|c: char| c.is_ascii_alphabetic()) && !inside.contains('\t');
    is_tag.then_some(if matches!(name, "br" | "div" | "p" | "li") { " " } else { "" })
}

/// The text with each part from `open` to `close` changed for what `change` gives, if anything.
fn replaced(mut text: &str, open: &str, close: &str, change: fn(&str) -> Option<&str>) -> String {
    let mut kept = String::new();
    while let Some((part, after)) = text.split_once(close) {
        match part.rsplit_once(open).and_then(|(before, inside)| Some([before, change(inside)?])) {
            Some(changed) => kept.extend(changed),
            None => kept.extend([part, close]),
        }
        text = after;
    }
    kept + text
}
