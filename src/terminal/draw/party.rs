//! The tables of a party: the standings while a round runs, and the ranking after it.

use std::time::Duration;

use ratatui::style::Stylize;
use ratatui::text::Line;
use uuid::Uuid;

use super::{fit, minutes};
use crate::protocol::{Game, Rank, Reason, Standing};
use crate::terminal::room::Room;

const MAX_NAME_WIDTH: usize = 24;

pub fn standings(room: &Room, columns: u16) -> Vec<Line<'static>> {
    let found = match room.state.game {
        Game::Hangman => tr!(room.language, "letras", "found"),
        Game::TorosVacas => "toros".into(),
    };
    let heading = format!("{found:>6} {:>6}", tr!(room.language, "fallos", "misses"));
    let row = |standing: &Standing| {
        let Standing { player, found, misses, .. } = *standing;
        let mark = match standing.finished {
            Some(Reason::Solved) => '✓',
            Some(_) => '✗',
            None => ' ',
        };
        let name = room.name_of(player);
        let name = if standing.unranked { format!("({name})") } else { name.to_owned() };
        (player, name, format!("{mark}{found:>5} {misses:>6}"))
    };
    table(room, columns, &heading, room.state.standings.iter().map(row))
}

pub fn ranking(room: &Room, columns: u16) -> Vec<Line<'static>> {
    let Some(ranking) = room.state.result.as_ref().and_then(|result| result.ranking.as_ref())
    else {
        return Vec::new();
    };
    let heading = tr!(room.language, "  fallos tiempo", "  misses   time");
    let row = |Rank { player, name, solved, misses, time_ms, .. }: &Rank| {
        let (mark, time) =
            (if *solved { '✓' } else { '✗' }, minutes(Duration::from_millis(*time_ms)));
        (*player, name.clone(), format!("{mark} {misses:>6} {time:>6}"))
    };
    table(room, columns, &heading, ranking.iter().map(row))
}

/// Numbered rows of a player, their name and their figures, with the viewer's in bold.
fn table(
    room: &Room,
    columns: u16,
    heading: &str,
    rows: impl Iterator<Item = (Uuid, String, String)>,
) -> Vec<Line<'static>> {
    let names = usize::from(columns).saturating_sub(heading.len() + 1).min(MAX_NAME_WIDTH);
    let mut lines = vec![Line::from(format!("{} {heading}", fit("", names)).dim())];
    lines.extend((1..).zip(rows).map(|(place, (player, name, figures))| {
        let line = Line::from(format!("{} {figures}", fit(&format!("{place}. {name}"), names)));
        if player == room.state.you.player { line.bold().cyan() } else { line }
    }));
    lines
}
