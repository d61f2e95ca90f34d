//! The main panel of a room: the invitation, the board, and the end of a round or a match.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::{Lines, analysis, codes, hangman, overlay, panel, prose, tables, verdict};
use crate::cli::terminal::room::RoomScreen;
use crate::cli::terminal::wording;
use crate::protocol::{Board, Next, Phase, Player};
use crate::room::commitment;

pub fn draw(frame: &mut Frame, area: Rect, room: &mut RoomScreen) {
    let state = &room.state;
    let mut title = wording::game_and_shape(room.language, state.game, &state.rules);
    // Someone with no board of their own is told whose they see.
    if let Some(rival) = state.rival.as_ref().filter(|_| room.me().is_none())
        && let Some(owner) = state.players.iter().find(|one| one.player != rival.player)
    {
        title = format!("{} · {title}", owner.name);
    }
    let mut block = panel(&title);
    let inner = block.inner(area);
    let lines = contents(room, inner.width);

    // A history of codes rests on its newest line, and all else on its first.
    let hidden = lines.len().saturating_sub(inner.height.into()).min(u16::MAX.into()) as i32;
    let has_codes = matches!(room.state.board, Some(Board::TorosVacas(_)));
    let rest = if has_codes && room.state.phase == Phase::Guessing { hidden } else { 0 };
    let top = (rest + room.round.scroll).clamp(0, hidden);
    room.round.scroll = top - rest;
    if hidden > 0 {
        let more = tr!(room.language, " ↑↓ más ", " ↑↓ more ");
        block = block.title_bottom(Line::from(more).right_aligned());
    }
    frame.render_widget(Paragraph::new(lines).block(block).scroll((top as u16, 0)), area);
}

fn contents(room: &RoomScreen, columns: u16) -> Lines {
    let (state, language) = (&room.state, room.language);
    let (secret, totals) = (secret(room, columns), tables::totals(room, columns));
    let totals = if room.is_solo() { Vec::new() } else { totals };
    let graded = room.round.analysis.as_ref().zip(state.board.as_ref());
    let moves = graded.map(|(found, board)| analysis::moves(language, found, board, columns));
    let (board, moves) = match (&state.board, moves) {
        (Some(Board::Hangman(board)), moves) => (hangman::whole(room, board, columns), moves),
        // The graded guesses are the whole of a board of codes.
        (Some(Board::TorosVacas(board)), moves) => {
            (moves.unwrap_or_else(|| codes::whole(room, board)), None)
        }
        (None, _) => (tables::standings(room, columns), None),
    };
    let mut sections = match state.phase {
        Phase::Waiting | Phase::Setting => {
            vec![secret, invitation(room, columns), totals, overlay::rules(room, columns)]
        }
        Phase::Guessing => vec![secret, board, totals],
        Phase::Finished => {
            let (next, ranking) = (next(room, columns), tables::ranking(room, columns));
            // The line that says who won is ranking enough for two boards.
            let ranking = if state.led && state.standings.len() > 1 { ranking } else { Vec::new() };
            let board = if state.board.is_some() { board } else { Vec::new() };
            let mut sections = if room.is_match_over() {
                let compared = analysis::comparison(room, columns);
                vec![verdict::whole_match(room, columns), totals, compared, next, secret, ranking]
            } else {
                vec![next, secret, ranking, totals]
            };
            sections.extend([analysis::summary(room, columns), board, moves.unwrap_or_default()]);
            sections
        }
    };
    sections.insert(usize::from(room.is_match_over()), reminders(room, columns));
    sections.retain(|section| !section.is_empty());
    sections.join(&Line::default())
}

fn next(room: &RoomScreen, columns: u16) -> Lines {
    let language = room.language;
    let Some(Next { game, rules, new_match }) = &room.state.next else { return Vec::new() };
    let (game, format) =
        (wording::game_and_shape(language, *game, rules), wording::format(language, rules));
    let mut text = tr!(language, "A continuación: {game} · {format}", "Next: {game} · {format}");
    if *new_match {
        text += &tr!(
            language,
            ". Empieza otra partida, desde cero.",
            ". It begins a new match, from zero."
        );
    }
    prose(&text, columns).map(Stylize::cyan).collect()
}

/// The number to beat, the secret that waits for the next round, and the link for an absent opponent.
fn reminders(room: &RoomScreen, columns: u16) -> Lines {
    let (state, language) = (&room.state, room.language);
    let to_beat = state.to_beat.map(|guesses| wording::guesses(language, guesses));
    let to_beat = to_beat.map(|guesses| {
        tr!(language, "La marca a batir: {guesses}.", "The number to beat: {guesses}.")
    });
    let hidden = state
        .next_secret
        .as_ref()
        .map(|_| tr!(language, "Tu próximo secreto ya está puesto.", "Your next secret is set."));
    let is_idle = room.me().is_some_and(|me| !me.awaited) && !state.led;
    let absent = state.players.iter().find(|player| is_idle && player.awaited && !player.online);
    let nudge = absent.zip(room.invite.as_ref()).map(|(Player { name, .. }, link)| {
        tr!(language, "Dile a {name} que le toca: {link}", "Tell {name} it's their turn: {link}")
    });
    let texts = [to_beat, hidden, nudge].into_iter().flatten();
    texts.flat_map(|text| prose(&text, columns)).map(Stylize::cyan).collect()
}

fn invitation(room: &RoomScreen, columns: u16) -> Lines {
    let has_free_seat = room.state.players.len() < room.state.seats.unwrap_or(2);
    let Some(link) = room.invite.as_ref().filter(|_| has_free_seat) else { return Vec::new() };
    let label = tr!(room.language, "Invita con el código ", "Invite with the code ");
    let code = room.state.room.clone().bold().cyan();
    let or = tr!(room.language, " o el enlace:", " or the link:");
    let heading = Line::from_iter([label.into(), code, or.into()]);
    std::iter::once(heading).chain(prose(link, columns).map(Stylize::cyan)).collect()
}

/// The secret as far as it may be seen, its hint and, at the end, the check of its commitment.
fn secret(room: &RoomScreen, columns: u16) -> Lines {
    let (state, language) = (&room.state, room.language);
    let mut lines = Vec::new();
    if let Some(secret) = &state.secret {
        let text = if state.salt.is_some() {
            tr!(language, "El secreto era: {secret}", "The secret was: {secret}")
        } else if room.round.is_secret_shown {
            tr!(language, "Tu secreto: {secret}", "Your secret: {secret}")
        } else {
            tr!(
                language,
                "Tu secreto: •••••• (Ctrl+T lo muestra)",
                "Your secret: •••••• (Ctrl+T shows it)"
            )
        };
        lines.extend(prose(&text, columns).map(Stylize::bold));
    }
    if let (Some(secret), Some(salt)) = (&state.secret, &state.salt) {
        let hash = commitment(salt, secret);
        let promised = room.round.commitment.as_ref().or(state.commitment.as_ref());
        lines.push(if promised == Some(&hash) {
            tr!(
                language,
                "✓ Comprobado: el secreto no cambió",
                "✓ Checked: the secret never changed"
            )
            .green()
            .into()
        } else {
            tr!(language, "✗ No es el secreto que se fijó", "✗ This is not the secret that was set")
                .red()
                .into()
        });
    }
    if state.unlisted {
        let text = tr!(
            language,
            "Ojo: tiene una palabra que no está en el diccionario.",
            "Beware: it has a word that is not in the dictionary."
        );
        lines.extend(prose(&text, columns).map(Stylize::yellow));
    }
    if let Some(hint) = &state.hint {
        lines.extend(prose(&tr!(language, "Pista: {hint}", "Hint: {hint}"), columns));
    }
    lines
}
