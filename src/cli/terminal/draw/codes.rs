//! A board of toros y vacas: whole, or at a glance.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::Lines;
use crate::cli::terminal::room::RoomScreen;
use crate::cli::terminal::wording;
use crate::protocol::{Answer, TorosVacasBoard};

/// The number of a guess, its code, and a mark for each of its digits.
pub fn scored(number: usize, answer: &Answer) -> Line<'static> {
    let (toros, vacas) = (usize::from(answer.toros), usize::from(answer.vacas));
    Line::from_iter([
        format!("{number:>3}  ").dim(),
        format!("{}  ", answer.guess).bold(),
        "●".repeat(toros).green(),
        "○".repeat(vacas).yellow(),
        "·".repeat(answer.guess.len().saturating_sub(toros + vacas)).dim(),
    ])
}

/// The latest guesses, as many as fit in `rows`.
pub fn glance(board: &TorosVacasBoard, rows: usize) -> Lines {
    let guesses = (1..).zip(&board.history).skip(board.history.len().saturating_sub(rows));
    guesses.map(|(number, answer)| scored(number, answer)).collect()
}

pub fn whole(room: &RoomScreen, board: &TorosVacasBoard) -> Lines {
    let language = room.language;
    let row = |(number, answer): (usize, &Answer)| {
        let toros = wording::count(answer.toros.into(), "toro", "toros");
        let vacas = wording::count(answer.vacas.into(), "vaca", "vacas");
        scored(number, answer) + Span::raw(format!("  {toros}, {vacas}"))
    };
    let mut lines: Lines = (1..).zip(&board.history).map(row).collect();
    if !lines.is_empty() {
        lines.push(Line::default());
    }
    if let Some(Some(limit)) = room.state.rules.max_guesses {
        let left = usize::from(limit).saturating_sub(board.history.len());
        lines.push(tr!(language, "Intentos restantes: {left}", "Guesses left: {left}").into());
    }
    let fit = board.candidates;
    lines.push(tr!(language, "Códigos que encajan: {fit}", "Codes that still fit: {fit}").into());
    let key = tr!(
        language,
        "● toro: en su sitio   ○ vaca: en otro sitio",
        "● toro: right place   ○ vaca: wrong place"
    );
    lines.push(key.dim().into());
    lines
}
