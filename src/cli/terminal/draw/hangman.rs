//! A board of hangman, whole or at a glance.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{Lines, figure, prose, wrap};
use crate::cli::terminal::room::RoomScreen;
use crate::game::hangman::DEFAULT_MAX_MISSES;
use crate::game::letter::{Letter, glyphs};
use crate::protocol::{Figure, HangmanBoard, Verdict};

/// A longer mask is not spaced out, so that it still fits.
const MAX_SPACED: usize = 100;
const KEYS_A_ROW: usize = 14;
/// In the order that a limit of six takes them.
const PART_NAMES: [(&str, &str); 6] = [
    ("pierna derecha", "right leg"),
    ("pierna izquierda", "left leg"),
    ("brazo derecho", "right arm"),
    ("brazo izquierdo", "left arm"),
    ("tronco", "torso"),
    ("cabeza", "head"),
];

pub fn whole(room: &RoomScreen, board: &HangmanBoard, columns: u16) -> Lines {
    let (language, misses, limit) = (room.language, board.misses, limit(room));
    let mut notes = vec![String::new(), tally(room, board)];
    if room.figure() == Figure::Gallows
        && figure::loses_parts(limit)
        && let Some((es, en)) = PART_NAMES.iter().take(misses.into()).next_back()
    {
        notes.push(tr!(language, "Pierde: {es}", "Lost: {en}"));
    }
    let first_wrong = notes.len();
    notes.extend(wrap(&wrong(room, board), columns.saturating_sub(figure::WIDTH + 3)));

    let mut lines = figure::draw(room.figure(), misses, limit);
    for (row, (line, note)) in lines.iter_mut().zip(notes).enumerate() {
        let note = Span::raw(format!("   {note}"));
        line.push_span(if row >= first_wrong { note.red() } else { note });
    }
    lines.push(Line::default());
    lines.extend(mask(&board.mask, columns).into_iter().map(|line| line.bold().into()));
    if room.state.result.is_none() && board.verdict == Verdict::Colgando {
        lines.push(Line::default());
        lines.extend(keys(room, board).chunks(KEYS_A_ROW).map(|row| Line::from(row.to_vec())));
    }
    lines
}

pub fn glance(room: &RoomScreen, board: &HangmanBoard, columns: u16) -> Lines {
    let spaced = mask(&board.mask, columns);
    let mask = if spaced.len() == 1 { spaced } else { wrap(&board.mask, columns) };
    let mut lines = vec![tally(room, board).into()];
    lines.extend(mask.into_iter().map(|line| Line::from(line.bold())));
    lines.extend(prose(&wrong(room, board), columns).map(Stylize::red));
    lines
}

fn limit(room: &RoomScreen) -> u8 {
    room.state.rules.max_misses.unwrap_or(DEFAULT_MAX_MISSES)
}

fn tally(room: &RoomScreen, board: &HangmanBoard) -> String {
    let (misses, limit) = (board.misses, limit(room));
    tr!(room.language, "Fallos: {misses} de {limit}", "Misses: {misses} of {limit}")
}

/// The letters that show in the mask.
fn hits(room: &RoomScreen, board: &HangmanBoard) -> Vec<char> {
    let showing = Letter::all_in(&board.mask, room.state.rules.language.unwrap_or_default());
    showing.unwrap_or_default().into_iter().map(Letter::as_char).collect()
}

fn wrong(room: &RoomScreen, board: &HangmanBoard) -> String {
    let hits = hits(room, board);
    let letters = board.guessed.iter().filter(|letter| !hits.contains(letter)).map(char::to_string);
    // Only the last try can have been right, and then it is no miss.
    let wrong = letters.chain(board.tries.iter().cloned()).take(board.misses.into());
    wrong.collect::<Vec<_>>().join(" ")
}

fn keys(room: &RoomScreen, board: &HangmanBoard) -> Vec<Span<'static>> {
    let (hits, letters) = (hits(room, board), room.state.alphabet.chars());
    letters
        .map(|letter| match (board.guessed.contains(&letter), hits.contains(&letter)) {
            (false, _) => Span::raw(format!("{letter} ")),
            (true, true) => "✓ ".green(),
            (true, false) => "✗ ".red(),
        })
        .collect()
}

/// Spaces the mask out, and breaks it between words only.
fn mask(mask: &str, columns: u16) -> Vec<String> {
    const GLUE: &str = "\u{a0}";
    if mask.chars().count() > MAX_SPACED {
        return wrap(mask, columns);
    }
    let spaced = |word| glyphs(word).flat_map(|glyph| [glyph, GLUE]).collect::<String>() + GLUE;
    let words: Vec<_> = mask.split(' ').map(spaced).collect();
    let lines = wrap(&words.join(" "), columns).into_iter();
    lines.map(|line| line.replace(GLUE, " ")).filter(|line| !line.trim().is_empty()).collect()
}
