//! The side of a room: who is there, and the chat.

use std::cmp::Reverse;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::{fit, panel, party, wrap};
use crate::protocol::{Phase, Player};
use crate::terminal::room::{Field, Room};
use crate::terminal::words;

/// The chat keeps this many rows, however many people there are.
const MIN_CHAT_HEIGHT: u16 = 7;
/// The border and the padding of a panel, on both sides.
const PANEL_MARGIN: u16 = 4;

pub fn draw(frame: &mut Frame, area: Rect, room: &Room) {
    let (state, language) = (&room.state, room.language);
    let is_wide = area.width > area.height * 5;
    let half = if is_wide && room.invite.is_some() { area.width / 2 } else { area.width };
    let columns = half.saturating_sub(PANEL_MARGIN);

    let (title, lines) =
        if room.is_party() && state.phase == Phase::Guessing && state.board.is_some() {
            let total = state.standings.len();
            let ahead = state.standings.iter().take_while(|other| other.player != state.you.player);
            let place = ahead.count() + 1;
            let title = tr!(language, "Puesto {place} de {total}", "Place {place} of {total}");
            (title, party::standings(room, columns))
        } else {
            let count = state.players.len();
            (tr!(language, "Jugadores: {count}", "Players: {count}"), players(room, columns))
        };
    let mut block = panel(&title);
    if let count @ 1.. = state.spectators {
        block = block.title_bottom(tr!(language, " {count} mirando ", " {count} watching "));
    }

    let most = area.height.saturating_sub(MIN_CHAT_HEIGHT);
    let height = u16::try_from(lines.len() + 2).map_or(most, |height| height.min(most));
    let [people, talk] = match (&room.invite, is_wide) {
        (None, _) => [area, Rect::ZERO],
        (_, true) => Layout::horizontal([Length(half), Fill(1)]).areas(area),
        (_, false) => Layout::vertical([Length(height), Fill(1)]).areas(area),
    };
    frame.render_widget(Paragraph::new(lines).block(block), people);
    chat(frame, talk, room);
}

/// The viewer comes first, so that no crowd pushes them out of sight.
fn players(room: &Room, columns: u16) -> Vec<Line<'static>> {
    let is_me = |player: &Player| player.player == room.state.you.player;
    let mut players: Vec<_> = room.state.players.iter().collect();
    players.sort_by_key(|player| (!is_me(player), Reverse(player.score)));
    let row = |player: &Player| {
        let name = Span::raw(fit(&player.name, usize::from(columns).saturating_sub(13)));
        Line::from_iter([
            if player.online { "● ".green() } else { "○ ".red() },
            if is_me(player) { name.bold().cyan() } else { name },
            format!(" {:<7}", words::role(room.language, player.role)).dim(),
            format!("{:>3}", player.score).bold(),
        ])
    };
    players.into_iter().map(row).collect()
}

fn chat(frame: &mut Frame, area: Rect, room: &Room) {
    let title = match room.state.chat_off {
        true => tr!(room.language, "Chat desactivado", "Chat off"),
        false => "Chat".into(),
    };
    let mut block = panel(&title);
    if room.field() == Some(Field::Chat) {
        block = block.border_style(ratatui::style::Color::Cyan);
    }
    let inner = block.inner(area);
    let newest_first = room.chat.iter().rev().flat_map(|said| {
        let rows = wrap(&format!("{}: {}", said.name, said.text), inner.width);
        // Only a real speaker's name is in bold, so that no text can pass for another's line.
        let mut name = said.name.chars().count() + 1;
        let styled = |row: String| {
            let cut = row.char_indices().nth(name).map_or(row.len(), |(at, _)| at);
            name = name.saturating_sub(row.chars().count() + 1);
            Line::from_iter([row[..cut].to_owned().bold(), row[cut..].to_owned().into()])
        };
        rows.into_iter().map(styled).collect::<Vec<_>>().into_iter().rev()
    });
    let mut lines: Vec<_> = newest_first.take(inner.height.into()).collect();
    lines.reverse();
    frame.render_widget(Paragraph::new(lines).block(block), area);
}
