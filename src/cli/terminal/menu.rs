//! A list to choose from, whose rows may also hold a setting or a text.

use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{List, ListState};

use super::screen::Input;

const LABEL_WIDTH: usize = 26;

pub struct MenuRow<T> {
    id: T,
    label: String,
    value: Option<String>,
}

impl<T> MenuRow<T> {
    pub fn action(id: T, label: String) -> Self {
        Self { id, label, value: None }
    }

    pub fn setting(id: T, label: String, value: impl std::fmt::Display) -> Self {
        Self { id, label, value: Some(format!("‹ {value} ›")) }
    }

    pub fn text(id: T, label: String, text: &str) -> Self {
        Self { id, label, value: Some(format!("[{text:<12}]")) }
    }
}

/// The cursor. It keeps to its row, not its place, since rows come and go under it.
pub struct Menu<T>(Option<T>);

impl<T> Default for Menu<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Clone + PartialEq> Menu<T> {
    fn place(&self, rows: &[MenuRow<T>]) -> usize {
        rows.iter().position(|row| Some(&row.id) == self.0.as_ref()).unwrap_or(0)
    }

    /// Moves the cursor, or else gives the row that the input is meant for.
    pub fn press(&mut self, input: &Input, rows: &[MenuRow<T>]) -> Option<T> {
        let (place, last) = (self.place(rows), rows.len().checked_sub(1)?);
        let target = match input {
            Input::Key(KeyCode::Up | KeyCode::BackTab) => place.checked_sub(1).unwrap_or(last),
            Input::Key(KeyCode::Down | KeyCode::Tab) => (place + 1) % rows.len(),
            Input::Key(KeyCode::Home) => 0,
            Input::Key(KeyCode::End) => last,
            _ => return Some(rows[place].id.clone()),
        };
        self.0 = Some(rows[target].id.clone());
        None
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, rows: &[MenuRow<T>]) {
        let lines = rows.iter().map(|MenuRow { label, value, .. }| match value {
            Some(value) => Line::from_iter([
                Span::raw(format!("{label:<LABEL_WIDTH$} ")),
                value.as_str().fg(Color::Cyan),
            ]),
            None => Line::raw(label),
        });
        let list = List::new(lines).highlight_symbol("▸ ").highlight_style(Style::new().bold());
        let mut cursor = ListState::default().with_selected(Some(self.place(rows)));
        frame.render_stateful_widget(list, area, &mut cursor);
    }
}

/// Turns a setting to the choice before or after, if the input asks for that.
pub fn turn<V: Copy + PartialEq>(
    input: &Input,
    value: &mut V,
    choices: impl IntoIterator<Item = V>,
) {
    let mut choices: Vec<V> = choices.into_iter().collect();
    match input {
        Input::Key(KeyCode::Left) => choices.reverse(),
        Input::Key(KeyCode::Right | KeyCode::Enter | KeyCode::Char(' ')) => {}
        _ => return,
    }
    let after = choices.iter().skip_while(|&choice| choice != value).nth(1);
    *value = *after.or(choices.first()).unwrap_or(value);
}
