//! A board of toros y vacas: whole, at a glance, or reviewed.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{Lines, prose};
use crate::cli::terminal::room::Room;
use crate::cli::terminal::words;
use crate::protocol::{Answer, Language, Review, TorosVacasBoard};

const BAR_WIDTH: f64 = 8.0;

/// The number of a guess, its code, and a mark for each of its digits.
fn scored(number: usize, answer: &Answer) -> Line<'static> {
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

pub fn whole(room: &Room, board: &TorosVacasBoard) -> Lines {
    let language = room.language;
    let row = |(number, answer): (usize, &Answer)| {
        let toros = words::count(answer.toros.into(), "toro", "toros");
        let vacas = words::count(answer.vacas.into(), "vaca", "vacas");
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

pub fn review(language: Language, review: &Review, columns: u16) -> Lines {
    let Some(first) = review.guesses.first() else { return Vec::new() };
    let indent = " ".repeat(scored(1, &first.answer).width());
    let heading = tr!(
        language,
        "{indent}     encajan            el bot",
        "{indent}   codes left           solver"
    );
    let mut lines = vec![Line::from(heading.dim())];
    for (number, guess) in (1..).zip(&review.guesses) {
        // On a scale of logarithms, each halving of the codes is the same step.
        let share = f64::from(guess.after).ln_1p() / f64::from(first.before).ln_1p();
        let bar = "▇".repeat((share.clamp(0.0, 1.0) * BAR_WIDTH).ceil() as usize);
        let mut line = scored(number, &guess.answer);
        line.extend([
            if guess.contradicted { "!".red().bold() } else { " ".into() },
            format!("{:>6} → {:<5}", guess.before, guess.after).into(),
            format!("{bar:<9}").cyan(),
            guess.suggestion.clone().into(),
        ]);
        lines.push(line);
    }
    lines.push(Line::default());
    if let Some(number) = review.determined_at {
        let text = tr!(
            language,
            "El intento {number} dejó un solo código.",
            "Guess {number} left a single code."
        );
        lines.extend(prose(&text, columns));
    }
    if review.guesses.iter().any(|guess| guess.contradicted) {
        let text = tr!(
            language,
            "! Las respuestas anteriores ya lo descartaban.",
            "! Earlier answers had ruled it out."
        );
        lines.extend(prose(&text, columns));
    }
    lines
}
