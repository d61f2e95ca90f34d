//! Tidying of the text that people type.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Lengths in characters, each enough for its purpose and short enough for a phone's screen.
pub const MAX_NAME: usize = 40;
pub const MAX_TITLE: usize = 80;
pub const MAX_HINT: usize = 120;
pub const MAX_CHAT: usize = 300;

/// The composed form, with outer white space trimmed and inner runs made one space.
pub fn tidy(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.join(" ").nfc().collect()
}

/// A name, a hint or a line of chat, fit to show. `None` if nothing of it would be visible.
pub fn line(typed: &str) -> Option<String> {
    let line = printable(&tidy(&typed.replace(is_stray_mark, "")));
    line.chars().any(is_visible).then_some(line)
}

/// What is left of a name without its case and all that cannot be seen.
pub fn likeness(name: &str) -> String {
    name.chars().filter(|&c| is_visible(c)).flat_map(char::to_lowercase).collect()
}

/// Whether a character is one of the invisible marks that keyboards and word processors leave in
/// copied text. The overrides of direction are not: they are put there on purpose.
fn is_stray_mark(c: char) -> bool {
    is_control(c)
        && !c.is_control()
        && !matches!(c, '\u{2028}' | '\u{2029}' | '\u{202d}' | '\u{202e}')
}

/// Whether a character puts ink on the page by itself.
fn is_visible(c: char) -> bool {
    let is_filler = matches!(c, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}');
    let is_format = matches!(c, '\u{180e}' | '\u{200c}' | '\u{200d}' | '\u{206a}'..='\u{206f}')
        || matches!(c, '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}');
    !(c.is_whitespace() || is_combining_mark(c) || is_filler || is_format)
}

/// Whether a character steers a terminal or the direction of text, or is an invisible space.
pub fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// The text with each control character replaced by `�`, so that it can be shown anywhere.
pub fn printable(text: &str) -> String {
    text.replace(is_control, "\u{fffd}")
}
