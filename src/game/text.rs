//! Tidying of the text that people type.

use unicode_normalization::UnicodeNormalization;

/// Lengths in characters, each enough for its purpose and short enough for a phone's screen.
pub const MAX_NAME: usize = 40;
pub const MAX_HINT: usize = 120;
pub const MAX_CHAT: usize = 300;

/// The composed form, with outer white space trimmed and inner runs made one space.
pub fn tidy(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.join(" ").nfc().collect()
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
