//! How the players stand: while a round runs, at its end, and in the match.

use std::fmt::Display;
use std::time::Duration;

use ratatui::style::Stylize;
use ratatui::text::Line;
use uuid::Uuid;

use super::{Lines, fit, minutes, width};
use crate::cli::terminal::room::RoomScreen;
use crate::protocol::{Game, Rank, Reason, Standing, TableLine};

const MAX_NAME_WIDTH: usize = 24;

pub fn standings(room: &RoomScreen, columns: u16) -> Lines {
    let found = match room.state.game {
        Game::Hangman => tr!(room.language, "letras", "found"),
        Game::TorosVacas => "toros".into(),
    };
    let heading = format!("{found:>6} {:>6}", tr!(room.language, "fallos", "misses"));
    let row = |(place, standing): (usize, &Standing)| {
        let Standing { player, found, misses, .. } = *standing;
        let mark = match standing.finished {
            Some(Reason::Solved) => '✓',
            Some(_) => '✗',
            None => ' ',
        };
        let name = room.name_of(player).unwrap_or("?");
        let name = if standing.unranked { format!("({name})") } else { name.to_owned() };
        (player, format!("{place}. {name}"), format!("{mark}{found:>5} {misses:>6}"))
    };
    rows(room, columns, "", &heading, (1..).zip(&room.state.standings).map(row))
}

pub fn ranking(room: &RoomScreen, columns: u16) -> Lines {
    let ranking = room.state.result.iter().flat_map(|result| &result.ranking).flatten();
    let title = tr!(room.language, "Esta ronda", "This round");
    let heading = tr!(room.language, "  fallos tiempo", "  misses   time");
    let row = |Rank { player, name, place, solved, misses, time_ms, .. }: &Rank| {
        let (mark, time) =
            (if *solved { '✓' } else { '✗' }, minutes(Duration::from_millis(*time_ms)));
        (*player, format!("{place}. {name}"), format!("{mark} {misses:>6} {time:>6}"))
    };
    rows(room, columns, &title, &heading, ranking.map(row))
}

pub fn totals(room: &RoomScreen, columns: u16) -> Lines {
    let title = tr!(room.language, "Clasificación", "Table");
    let cost = match room.state.game {
        Game::Hangman => tr!(room.language, "fallos", "misses"),
        Game::TorosVacas => tr!(room.language, "intentos", "guesses"),
    };
    // Where guesses are the score, points would only say that both found their codes.
    let has_points = room.state.players.iter().all(|player| player.guesses.is_none());
    let figures = |points: &dyn Display, solved: &dyn Display, cost: &dyn Display| match has_points
    {
        true => format!("{points:>6} {solved:>8} {cost:>8}"),
        false => format!("{solved:>8} {cost:>8}"),
    };
    let heading = figures(
        &tr!(room.language, "puntos", "points"),
        &tr!(room.language, "aciertos", "solved"),
        &cost,
    );
    let row = |TableLine { player, name, place, score, solved, cost, left, .. }: &TableLine| {
        let note = if *left { tr!(room.language, " (se fue)", " (left)") } else { String::new() };
        (*player, format!("{place}. {name}{note}"), figures(score, solved, cost))
    };
    rows(room, columns, &title, &heading, room.state.table.iter().map(row))
}

/// Rows of a player, their name and their figures, with the viewer's in bold. No rows, no heading.
fn rows(
    room: &RoomScreen,
    columns: u16,
    title: &str,
    heading: &str,
    rows: impl Iterator<Item = (Uuid, String, String)>,
) -> Lines {
    let names = usize::from(columns).saturating_sub(width(heading) + 1).min(MAX_NAME_WIDTH);
    let mut lines: Lines = rows
        .map(|(player, name, figures)| {
            let line = Line::from(format!("{} {figures}", fit(&name, names)));
            if player == room.state.you.player { line.bold().cyan() } else { line }
        })
        .collect();
    if !lines.is_empty() {
        lines.insert(0, format!("{} {heading}", fit(title, names)).dim().into());
    }
    lines
}
