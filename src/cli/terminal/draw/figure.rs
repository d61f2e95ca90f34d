//! The two figures of hangman, for any limit of misses.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::protocol::Figure;

pub const WIDTH: u16 = 15;

/// Each row of the picture, and the stroke that each of its characters belongs to.
const GALLOWS: [(&str, &str); 7] = [
    (r"  ┌──────┐     ", "  cccccccc     "),
    (r"  │/     │     ", "  bd     e     "),
    (r"  │      O     ", "  b      f     "),
    (r"  │     /|\    ", "  b     igh    "),
    (r"  │     / \    ", "  b     k j    "),
    (r"  │            ", "  b            "),
    (r"──┴─────────── ", "aaaaaaaaaaaaaa "),
];
const STROKES: u8 = 11;
/// The last strokes are the body: head, torso, left and right arm, left and right leg.
const BODY_PARTS: u8 = 6;

/// Apple `a` hangs where `a` is, and lands where `A` is.
const TREE: [&str; 7] = [
    "   .-~~~~~-.   ",
    "  (rhmuavnis)  ",
    " (ydojwfxkpez) ",
    "  `-tblgqc_-'  ",
    " YWUSQO┃PRTVXZ ",
    "MKIGECA┃BDFHJLN",
    "───────┸───────",
];

pub fn draw(figure: Figure, misses: u8, limit: u8) -> Vec<Line<'static>> {
    let limit = limit.clamp(1, 26);
    let misses = misses.min(limit);
    match figure {
        Figure::Gallows => gallows(misses, limit),
        Figure::Tree => tree(misses, limit),
    }
}

/// Whether each miss costs a part of the body, rather than adding a stroke.
pub fn loses_parts(limit: u8) -> bool {
    limit == BODY_PARTS
}

fn gallows(misses: u8, limit: u8) -> Vec<Line<'static>> {
    let strokes = if loses_parts(limit) {
        STROKES - misses
    } else {
        // The frame is given where the misses are too few to build it.
        let earned = limit.clamp(BODY_PARTS, STROKES);
        STROKES - earned + (u16::from(earned) * u16::from(misses) / u16::from(limit)) as u8
    };
    let row = |(picture, order): &(&str, &str)| {
        let cell = |(c, stroke)| if stroke < b'a' + strokes { c } else { ' ' };
        Line::from(picture.chars().zip(order.bytes()).map(cell).collect::<String>())
    };
    GALLOWS.iter().map(row).collect()
}

fn tree(misses: u8, limit: u8) -> Vec<Line<'static>> {
    let cell = |c: char| match c {
        'a'..='z' if (misses..limit).contains(&(c as u8 - b'a')) => "o".red().bold(),
        'A'..='Z' if c as u8 - b'A' < misses => "o".red(),
        'a'..='z' | 'A'..='Z' | '_' => Span::raw(" "),
        '┃' | '┸' | '─' => Span::raw(c.to_string()),
        leaf => leaf.to_string().green(),
    };
    TREE.iter().map(|row| row.chars().map(cell).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_miss_always_shows_and_so_does_each_one_that_can() {
        for limit in 1..=26 {
            for misses in 1..=limit {
                let changes =
                    |figure| draw(figure, misses, limit) != draw(figure, misses - 1, limit);
                assert!(changes(Figure::Tree), "{misses} of {limit}");
                if limit <= STROKES || misses == limit {
                    assert!(changes(Figure::Gallows), "{misses} of {limit}");
                }
            }
        }
    }
}
