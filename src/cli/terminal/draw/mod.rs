//! Drawing: the frame of each screen. Only the terminal's own palette is used, to suit any theme.

mod analysis;
mod board;
mod codes;
mod figure;
mod hangman;
mod overlay;
mod prompt;
mod side;
mod status;
mod tables;
mod verdict;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Wrap};

use super::room::RoomScreen;
use crate::protocol::Language;

const PAGE_WIDTH: u16 = 70;
const PAGE_HEIGHT: u16 = 22;
/// Below this width, the people and the chat go under the board.
const TWO_COLUMNS: u16 = 72;

type Lines = Vec<Line<'static>>;

/// A screen outside a room. Gives the area left for its menu.
pub fn page(frame: &mut Frame, language: Language, title: &str, notice: &str) -> Rect {
    let area = frame.area().centered(Length(PAGE_WIDTH), Length(PAGE_HEIGHT));
    let keys = tr!(
        language,
        " ↑↓ elegir · ←→ cambiar · Intro aceptar · Ctrl+C salir ",
        " ↑↓ choose · ←→ change · Enter accept · Ctrl+C quit "
    );
    let block = panel("A D I V I N A").title_bottom(Line::from(keys.dim()).centered());
    let [heading, menu, footing] =
        Layout::vertical([Length(2), Fill(1), Length(2)]).areas(block.inner(area));
    frame.render_widget(block, area);
    frame.render_widget(title.dim(), heading);
    frame.render_widget(Paragraph::new(notice).red().wrap(Wrap { trim: true }), footing);
    menu
}

pub fn message(frame: &mut Frame, text: &str) {
    frame.render_widget(Line::raw(text).centered(), frame.area().centered_vertically(Length(1)));
}

pub fn room(frame: &mut Frame, room: &mut RoomScreen) {
    let [header, body, footer] =
        Layout::vertical([Length(1), Fill(1), Length(4)]).areas(frame.area());
    let [board, side] = if body.width >= TWO_COLUMNS {
        Layout::horizontal([Fill(1), Length((body.width / 20 * 7).clamp(26, 48))]).areas(body)
    } else {
        Layout::vertical([Fill(1), Length(body.height / 3)]).areas(body)
    };
    status::header(frame, header, room);
    board::draw(frame, board, room);
    side::draw(frame, side, room);
    status::footer(frame, footer, room);
    overlay::draw(frame, room);
}

fn panel(title: &str) -> Block<'static> {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .padding(Padding::horizontal(1))
        .title(format!(" {title} ").bold())
}

fn width(text: &str) -> usize {
    Span::raw(text).width()
}

/// Breaks a text between words, or inside one that no line can hold. Ratatui's own wrapping does
/// not tell how many lines it made, which scrolling needs.
fn wrap(text: &str, columns: u16) -> Vec<String> {
    let columns = usize::from(columns);
    let (mut lines, mut line) = (Vec::new(), String::new());
    for word in text.split(' ') {
        if !line.is_empty() && width(&line) + 1 + width(word) > columns {
            lines.push(std::mem::take(&mut line));
        } else if !line.is_empty() {
            line.push(' ');
        }
        for glyph in crate::game::letter::glyphs(word) {
            if !line.is_empty() && width(&line) + width(glyph) > columns {
                lines.push(std::mem::take(&mut line));
            }
            line.push_str(glyph);
        }
    }
    lines.push(line);
    lines
}

fn prose(text: &str, columns: u16) -> impl Iterator<Item = Line<'static>> + use<> {
    wrap(text, columns).into_iter().map(Line::from)
}

/// Cuts or pads a text to a number of columns.
fn fit(text: &str, columns: usize) -> String {
    let mut text = text.to_owned();
    if width(&text) > columns {
        while width(&text) >= columns && text.pop().is_some() {}
        text.push('…');
    }
    let padding = columns.saturating_sub(width(&text));
    text + &" ".repeat(padding)
}

fn minutes(time: std::time::Duration) -> String {
    let seconds = time.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    use ratatui::Terminal;
    use ratatui::backend::TestBackend;
    use serde_json::{from_value, json};
    use uuid::Uuid;

    use super::*;

    /// A party of 100 with the longest names, in wide characters.
    fn crowded(phase: &str, board: &serde_json::Value) -> RoomScreen {
        let entry = |number| {
            json!({
                "player": Uuid::from_u128(number), "name": "字".repeat(40), "role": "guesser",
                "online": true, "score": 999, "found": 100, "misses": 26, "guesses": 52,
                "solved": true, "time_ms": 4_000_000, "place": 100,
            })
        };
        let everyone: Vec<_> = (0..100).map(entry).collect();
        let result = json!({"winner": "guesser", "reason": "solved", "ranking": everyone});
        let state = json!({
            "room": "K7QM2X", "seq": 1, "game": "hangman", "round": 1, "phase": phase, "turn": 1,
            "rules": {"guessers": 100}, "led": true, "can": ["leave"], "you": entry(0), "players": everyone, "board": board,
            "standings": everyone, "hint": "字".repeat(120), "clock_ms": u64::MAX,
            "result": (phase == "finished").then_some(result),
        });
        let invite = Some("http://example.org/?room=K7QM2X".into());
        RoomScreen::new(from_value(state).unwrap(), invite, Language::En, None)
    }

    #[test]
    fn a_full_party_is_drawn_at_any_size_and_keeps_its_keys_in_sight() {
        let word =
            json!({"mask": "_".repeat(100), "guessed": [], "misses": 3, "verdict": "COLGANDO"});
        let answer = json!({"guess": "12345", "toros": 1, "vacas": 4});
        let codes = json!({"history": vec![answer; 100], "candidates": 100_000});
        for (phase, board) in [("guessing", &word), ("guessing", &codes), ("finished", &word)] {
            let mut party = crowded(phase, board);
            for (columns, rows) in [(0, 0), (1, 1), (3, 40), (200, 3), (30, 10), (72, 9), (80, 24)]
            {
                let mut terminal = Terminal::new(TestBackend::new(columns, rows)).unwrap();
                terminal.draw(|frame| room(frame, &mut party)).unwrap();
                if columns >= TWO_COLUMNS && rows >= 9 {
                    let screen = terminal.backend().to_string();
                    assert!(screen.contains("Esc menu"), "{screen}");
                }
            }
        }
    }

    #[test]
    fn text_wraps_between_words_by_its_width_on_screen() {
        assert_eq!(wrap("un año más", 6), ["un año", "más"]);
        assert_eq!(wrap("a 字字字 b", 4), ["a", "字字", "字 b"]);
        assert_eq!([fit("字字字", 4), fit("ab", 4)], ["字… ", "ab  "]);
    }
}
