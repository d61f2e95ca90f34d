//! The top and the bottom of a room: the clock, and whose move it is.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{minutes, prompt, verdict};
use crate::cli::terminal::room::RoomScreen;
use crate::cli::terminal::wording;
use crate::protocol::{Awaiting, Phase, Player, Reason, RequestType, Stake};

const HURRY: Duration = Duration::from_secs(10);
const WARNING: Duration = Duration::from_secs(45);

pub fn header(frame: &mut Frame, area: Rect, room: &RoomScreen) {
    let (language, code) = (room.language, &room.state.room);
    let mut parts = vec![" ADIVINA".to_owned()];
    parts.extend(room.invite.as_ref().map(|_| tr!(language, "Sala {code}", "Room {code}")));
    parts.extend(round(room));
    parts.push(wording::format(language, &room.state.rules));
    parts.extend(room.state.locked.then(|| tr!(language, "cerrada", "locked")));
    parts.extend(room.me().is_none().then(|| tr!(language, "mirando", "watching")));
    frame.render_widget(Line::from(parts.join(" · ")).reversed(), area);

    if let Some(left) = room.clock().filter(|_| room.is_online) {
        let time = minutes(left);
        let clock = tr!(language, " Tiempo {time} ", " Time {time} ").bold();
        let clock = if left <= HURRY { clock.red() } else { clock };
        frame.render_widget(clock.into_right_aligned_line(), area);
    }
}

fn round(room: &RoomScreen) -> Option<String> {
    let (state, language) = (&room.state, room.language);
    if state.own_pace && state.board.is_none() {
        // Each guesser is at a round of their own.
        return None;
    }
    let Some(progress) = &state.progress else {
        let round = state.round;
        return Some(tr!(language, "Ronda {round}", "Round {round}"));
    };
    let (round, rounds) =
        (progress.played.saturating_add(state.result.is_none().into()), progress.rounds);
    // A round that nobody had a board in may not count.
    let round = round.max(1).min(rounds);
    Some(tr!(language, "Ronda {round} de {rounds}", "Round {round} of {rounds}"))
}

pub fn footer(frame: &mut Frame, area: Rect, room: &RoomScreen) {
    let [situation_row, aside_row, prompt_row, keys_row] =
        Layout::vertical([Length(1); 4]).horizontal_margin(1).areas(area);
    frame.render_widget(situation(room).bold(), situation_row);
    frame.render_widget(aside(room), aside_row);
    if let Some(field) = room.field() {
        prompt::draw(frame, prompt_row, room, field);
    }
    frame.render_widget(prompt::keys(room).dim(), keys_row);
}

/// The other of two players.
fn opponent(room: &RoomScreen) -> Option<&Player> {
    let me = room.me().filter(|_| !room.state.led)?;
    room.state.players.iter().find(|player| player.player != me.player)
}

fn situation(room: &RoomScreen) -> Span<'static> {
    let (state, language) = (&room.state, room.language);
    if room.round.is_correcting && !room.can_correct() {
        return Span::raw(tr!(
            language,
            "Ya no se puede corregir: vale el secreto que pusiste. Pulsa Esc.",
            "Too late to correct it: the secret that you set stands. Press Esc."
        ));
    }
    if room.round.is_hiding_next {
        return Span::raw(tr!(
            language,
            "Te toca poner el próximo secreto. Déjalo en blanco para ponerlo luego.",
            "You set the next secret. Leave it empty to set it later."
        ));
    }
    if let Some(outcome) = &state.result {
        let mut verdict = verdict::round(room, outcome);
        // It must not pass for the result of the match, which may have gone the other way.
        if room.is_match_over() {
            let text = verdict.content;
            verdict.content = tr!(language, "Última ronda: {text}", "Last round: {text}").into();
        }
        return verdict;
    }
    let awaited: Vec<&Player> = state.players.iter().filter(|player| player.awaited).collect();
    let others = match awaited[..] {
        [only] => only.name.clone(),
        _ => tr!(language, "los demás", "the others"),
    };
    let own = state.standings.iter().find(|standing| standing.player == state.you.player);
    Span::raw(match (state.awaiting, own.and_then(|standing| standing.finished)) {
        _ if room.round.is_correcting => {
            tr!(language, "Corrige tu secreto.", "Correct your secret.")
        }
        _ if room.can(RequestType::SetSecret) => {
            tr!(language, "Te toca: elige el secreto.", "Your move: choose the secret.")
        }
        _ if room.can(RequestType::Guess) => {
            tr!(language, "Te toca: adivina.", "Your move: guess.")
        }
        _ if room.can(RequestType::Start) => {
            tr!(language, "Empieza cuando estén todos.", "Start when everyone is here.")
        }
        (Some(Awaiting::Player), _) => {
            tr!(language, "Esperando a que entre alguien…", "Waiting for someone to join…")
        }
        (Some(Awaiting::Return), _) => {
            tr!(language, "Esperando a que vuelva {others}…", "Waiting for {others} to come back…")
        }
        (Some(Awaiting::Start), _) => {
            tr!(language, "Esperando a que empiece la ronda…", "Waiting for the round to start…")
        }
        (Some(Awaiting::Secret), _) if awaited.len() == 1 => {
            tr!(language, "{others} está eligiendo el secreto…", "{others} is choosing the secret…")
        }
        (_, Some(Reason::Solved)) => {
            tr!(language, "¡Lo tienes! Esperando a {others}…", "You got it! Waiting for {others}…")
        }
        (_, Some(_)) => tr!(
            language,
            "Tu tablero ha terminado. Esperando a {others}…",
            "Your board is over. Waiting for {others}…"
        ),
        (Some(Awaiting::Guess), _) if awaited.len() == 1 => {
            tr!(language, "{others} está adivinando…", "{others} is guessing…")
        }
        (Some(Awaiting::Guess), _) => tr!(language, "Están adivinando…", "They are guessing…"),
        _ => tr!(language, "Esperando a {others}…", "Waiting for {others}…"),
    })
}

/// The most pressing thing that the situation does not say.
fn aside(room: &RoomScreen) -> Span<'static> {
    let language = room.language;
    if !room.is_online {
        return tr!(language, "Sin conexión. Reconectando…", "Offline. Reconnecting…").red().bold();
    }
    if !room.notice.is_empty() {
        return room.notice.clone().red();
    }
    if !room.news.is_empty() {
        return room.news.clone().yellow();
    }
    let rival = opponent(room);
    // Someone who is guessing at an ordinary pace needs no countdown.
    let is_near = |wait: &Duration| room.state.phase != Phase::Guessing || *wait <= WARNING;
    let text = match (room.claim_in(), rival) {
        (Some(Duration::ZERO), _) => {
            tr!(
                language,
                "No hace falta esperar más: reclama en el menú (Esc).",
                "You need wait no longer: claim in the menu (Esc)."
            )
        }
        (Some(wait), Some(Player { name, online: false, .. })) => {
            let wait = minutes(wait);
            tr!(
                language,
                "{name} no tiene conexión. Podrás reclamar en {wait}.",
                "{name} is offline. You can claim in {wait}."
            )
        }
        (_, Some(Player { name, .. })) if let Some(wait) = room.at_risk_in().filter(is_near) => {
            let wait = minutes(wait);
            match room.state.at_risk.map(|risk| risk.stake) {
                Some(Stake::Match) => tr!(
                    language,
                    "{name} quiere seguir. En {wait} podrá reclamar la partida.",
                    "{name} wants to play on, and can claim the match in {wait}."
                ),
                _ => tr!(
                    language,
                    "Si no juegas en {wait}, {name} podrá reclamar la ronda.",
                    "Unless you play in {wait}, {name} can claim the round."
                ),
            }
        }
        (_, Some(Player { name, rematch: true, bot: None, .. })) => {
            tr!(language, "{name} quiere seguir jugando.", "{name} wants to play on.")
        }
        (_, Some(Player { name, .. })) if room.me().is_some_and(|me| me.rematch) => {
            tr!(language, "Esperando a {name}…", "Waiting for {name}…")
        }
        _ if room.state.result.is_some() && room.next_step().is_none() && !room.is_match_over() => {
            tr!(language, "Esperando la próxima ronda…", "Waiting for the next round…")
        }
        _ if room.can(RequestType::AddBot) => {
            tr!(
                language,
                "Aún no hay rival. Ctrl+O: jugar contra el ordenador.",
                "No opponent yet. Ctrl+O plays the computer instead."
            )
        }
        _ => String::new(),
    };
    text.yellow()
}
