//! The side of a room: a rival's board, who is there, and the chat.

use std::cmp::Reverse;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Paragraph};

use super::{Lines, codes, fit, hangman, panel, prose, tables, wrap};
use crate::cli::terminal::room::{Field, RoomScreen};
use crate::cli::terminal::wording;
use crate::protocol::{Board, Phase, Player, Reason, Rival, Role};

/// The chat keeps this many rows, however many people there are.
const MIN_CHAT_HEIGHT: u16 = 5;
/// The border of a panel, above and below; and with its padding, on both sides.
const BORDER: u16 = 2;
const PANEL_MARGIN: u16 = 4;
/// The panel that lists the two players of a duel.
const PAIR_HEIGHT: u16 = 2 + BORDER;

pub fn draw(frame: &mut Frame, area: Rect, room: &RoomScreen) {
    let has_chat = room.invite.is_some();
    let is_wide = area.width > area.height * 5;
    let count = 1 + u16::from(has_chat) + u16::from(room.state.rival.is_some());
    let columns = if is_wide { area.width / count } else { area.width };
    let columns = columns.saturating_sub(PANEL_MARGIN);
    let most = area.height.saturating_sub(if has_chat && !is_wide { MIN_CHAT_HEIGHT } else { 0 });
    let rival_height = most.saturating_sub(if is_wide { 0 } else { PAIR_HEIGHT });

    let mut panels = Vec::new();
    if let Some(other) = &room.state.rival {
        panels.push((rival(room, other, columns, rival_height), rival_height));
    }
    let people = people(room, columns);
    let height = u16::try_from(people.1.len()).unwrap_or(u16::MAX).saturating_add(BORDER);
    panels.push((people, height.min(most)));

    // The last panel takes what the others leave.
    let heights = panels.iter().map(|(_, height)| Length(*height)).take(usize::from(count) - 1);
    let areas = match is_wide {
        true => Layout::horizontal(vec![Fill(1); count.into()]).split(area),
        false => Layout::vertical(heights.chain([Fill(1)])).split(area),
    };
    for (((block, lines), _), area) in panels.into_iter().zip(areas.iter()) {
        frame.render_widget(Paragraph::new(lines).block(block), *area);
    }
    if let Some(area) = areas.last().filter(|_| has_chat) {
        chat(frame, *area, room);
    }
}

fn rival(room: &RoomScreen, rival: &Rival, columns: u16, height: u16) -> (Block<'static>, Lines) {
    let standing = room.state.standings.iter().find(|standing| standing.player == rival.player);
    let mark = match standing.and_then(|standing| standing.finished) {
        Some(Reason::Solved) => " ✓",
        Some(_) => " ✗",
        None => "",
    };
    let name = room.name_of(rival.player).unwrap_or("?");
    let is_shown = rival.salt.is_some() || room.round.is_secret_shown;
    let secret = rival.secret.iter().filter(|_| is_shown);
    let secret = secret.map(|secret| tr!(room.language, "Secreto: {secret}", "Secret: {secret}"));
    let secret: Lines =
        secret.flat_map(|secret| prose(&secret, columns)).map(Stylize::cyan).collect();
    let rows = usize::from(height.saturating_sub(BORDER)).saturating_sub(secret.len());
    let board = match &rival.board {
        Board::Hangman(board) => hangman::glance(room, board, columns),
        Board::TorosVacas(board) => codes::glance(board, rows),
    };
    let title = tr!(room.language, "Tablero de {name}{mark}", "{name}'s board{mark}");
    (panel(&title), [secret, board].concat())
}

/// The standings, where they are all that shows of the others' boards, and else the players.
fn people(room: &RoomScreen, columns: u16) -> (Block<'static>, Lines) {
    let (state, language) = (&room.state, room.language);
    let place = state.standings.iter().position(|other| other.player == state.you.player);
    let (title, lines) = match place.map(|ahead| ahead + 1) {
        Some(place) if state.phase == Phase::Guessing && state.rival.is_none() => {
            let total = state.standings.len();
            let title = tr!(language, "Puesto {place} de {total}", "Place {place} of {total}");
            (title, tables::standings(room, columns))
        }
        _ => {
            let count = state.players.len();
            let title = match state.players.iter().any(|player| player.guesses.is_some()) {
                true => tr!(language, "Intentos", "Guesses"),
                false => tr!(language, "Jugadores: {count}", "Players: {count}"),
            };
            (title, players(room, columns))
        }
    };
    let mut block = panel(&title);
    if let [one, other] = &state.players[..]
        && one.matches + other.matches > 0
    {
        let is_second = other.player == state.you.player;
        let (own, other) =
            if is_second { (other.matches, one.matches) } else { (one.matches, other.matches) };
        block = block.title_bottom(tr!(
            language,
            " Partidas {own}–{other} ",
            " Matches {own}–{other} "
        ));
    }
    if let count @ 1.. = state.spectators {
        block = block.title_bottom(tr!(language, " {count} mirando ", " {count} watching "));
    }
    (block, lines)
}

/// The viewer comes first, so that no crowd pushes them out of sight.
fn players(room: &RoomScreen, columns: u16) -> Lines {
    let is_me = |player: &Player| player.player == room.state.you.player;
    let mut players: Vec<_> = room.state.players.iter().collect();
    players.sort_by_key(|player| (!is_me(player), Reverse(player.score)));
    let row = |player: &Player| {
        let name = Span::raw(fit(&player.name, usize::from(columns).saturating_sub(13)));
        let part = match player.ready && player.role == Role::Setter {
            true => tr!(room.language, "ya está", "ready"),
            false => wording::role(room.language, player.role),
        };
        Line::from_iter([
            if player.online { "● ".green() } else { "○ ".red() },
            if is_me(player) { name.bold().cyan() } else { name },
            format!(" {part:<7}").dim(),
            format!("{:>3}", player.guesses.unwrap_or(player.score)).bold(),
        ])
    };
    players.into_iter().map(row).collect()
}

fn chat(frame: &mut Frame, area: Rect, room: &RoomScreen) {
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
        let speaker = room.name_of(said.player).unwrap_or(&said.name);
        let rows = wrap(&format!("{speaker}: {}", said.text), inner.width);
        // Only a real speaker's name is in bold, so that no text can pass for another's line.
        let mut name = speaker.chars().count() + 1;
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
