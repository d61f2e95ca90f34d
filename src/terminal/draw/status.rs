//! The top and the bottom of a room: the clock, whose move it is, the prompt and the keys.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{minutes, width};
use crate::game::letter::glyphs;
use crate::protocol::{Game, Outcome, Phase, Player, Reason, Role};
use crate::terminal::room::{Field, Overlay, Room};
use crate::terminal::words;

const HURRY: Duration = Duration::from_secs(10);

pub fn header(frame: &mut Frame, area: Rect, room: &Room) {
    let (language, code, round) = (room.language, &room.state.room, room.state.round);
    let mut parts = vec![" ADIVINA".to_owned()];
    parts.extend(room.invite.as_ref().map(|_| tr!(language, "Sala {code}", "Room {code}")));
    parts.push(tr!(language, "Ronda {round}", "Round {round}"));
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

pub fn footer(frame: &mut Frame, area: Rect, room: &Room) {
    let [situation_row, aside_row, prompt_row, keys_row] =
        Layout::vertical([Length(1); 4]).horizontal_margin(1).areas(area);
    frame.render_widget(situation(room).bold(), situation_row);
    frame.render_widget(aside(room), aside_row);
    if let Some(field) = room.field() {
        prompt(frame, prompt_row, room, field);
    }
    frame.render_widget(keys(room).dim(), keys_row);
}

fn seated(room: &Room, role: Role) -> Option<&Player> {
    room.state.players.iter().find(|player| player.role == role)
}

fn opponent(room: &Room) -> Option<&Player> {
    let me = room.me().filter(|_| !room.is_party())?;
    room.state.players.iter().find(|player| player.player != me.player)
}

fn situation(room: &Room) -> Span<'static> {
    let (state, language) = (&room.state, room.language);
    if let Some(outcome) = &state.result {
        return result(room, outcome);
    }
    let name = |role| seated(room, role).map_or("?", |player| player.name.as_str());
    let (setter, guesser) = (name(Role::Setter), name(Role::Guesser));
    let own_end = room.standing().and_then(|standing| standing.finished);
    Span::raw(match state.phase {
        _ if room.owes_secret() => {
            tr!(language, "Te toca: elige el secreto.", "Your move: choose the secret.")
        }
        _ if room.is_guessing() => tr!(language, "Te toca: adivina.", "Your move: guess."),
        Phase::Waiting if room.next_step().is_some() => {
            tr!(language, "Empieza cuando estén todos.", "Start when everyone is here.")
        }
        Phase::Waiting if room.is_party() && state.you.role != Role::Setter => {
            tr!(language, "Esperando a que empiece la ronda…", "Waiting for the round to start…")
        }
        Phase::Waiting => {
            tr!(language, "Esperando a que entre alguien…", "Waiting for someone to join…")
        }
        Phase::Setting => {
            tr!(language, "{setter} está eligiendo el secreto…", "{setter} is choosing the secret…")
        }
        _ if own_end == Some(Reason::Solved) => {
            tr!(
                language,
                "¡Lo tienes! Esperando a los demás…",
                "You got it! Waiting for the others…"
            )
        }
        _ if own_end.is_some() => {
            tr!(
                language,
                "Tu tablero ha terminado. Esperando a los demás…",
                "Your board is over. Waiting for the others…"
            )
        }
        _ if room.is_party() => tr!(language, "La carrera está en marcha.", "The race is on."),
        _ => tr!(language, "{guesser} está adivinando…", "{guesser} is guessing…"),
    })
}

fn result(room: &Room, outcome: &Outcome) -> Span<'static> {
    let (language, you) = (room.language, room.state.you);
    let why = words::reason(language, outcome.reason);
    let (winner, is_you) = match outcome.ranking.iter().flatten().next() {
        Some(first) if first.solved => (Some(&first.name), first.player == you.player),
        _ if room.is_party() && outcome.winner == Role::Guesser => (None, false),
        _ => (seated(room, outcome.winner).map(|player| &player.name), you.role == outcome.winner),
    };
    if is_you {
        tr!(language, "¡Has ganado! ({why})", "You won! ({why})").green()
    } else if room.me().is_some() && !room.is_party() {
        tr!(language, "Has perdido ({why}).", "You lost ({why}).").red()
    } else if let Some(name) = winner {
        tr!(language, "Gana {name} ({why}).", "{name} wins ({why}).").into()
    } else {
        tr!(language, "Ronda terminada ({why}).", "The round is over ({why}).").into()
    }
}

/// The most pressing thing that the situation does not say.
fn aside(room: &Room) -> Span<'static> {
    let language = room.language;
    if !room.is_online {
        return tr!(language, "Sin conexión. Reconectando…", "Offline. Reconnecting…").red().bold();
    }
    if !room.notice.is_empty() {
        return room.notice.clone().red();
    }
    let rival = opponent(room);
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
        (_, Some(Player { name, rematch: true, bot: None, .. })) => {
            tr!(language, "{name} quiere la revancha.", "{name} wants a rematch.")
        }
        (_, Some(Player { name, .. })) if room.me().is_some_and(|me| me.rematch) => {
            tr!(
                language,
                "Esperando a que {name} acepte la revancha…",
                "Waiting for {name} to accept the rematch…"
            )
        }
        _ if room.is_party() && room.state.result.is_some() && room.next_step().is_none() => {
            tr!(language, "Esperando la próxima ronda…", "Waiting for the next round…")
        }
        _ if room.can_add_bot() => {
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

fn prompt(frame: &mut Frame, area: Rect, room: &Room, field: Field) {
    let language = room.language;
    let label = match field {
        Field::Chat => "Chat".into(),
        Field::Secret => tr!(language, "Secreto", "Secret"),
        Field::Hint => tr!(language, "Pista (opcional)", "Hint (optional)"),
        Field::Letter => tr!(language, "Pulsa una letra", "Press a letter"),
        Field::Guess if room.state.game == Game::Hangman => {
            tr!(language, "Secreto entero", "Whole secret")
        }
        Field::Guess => tr!(language, "Código", "Code"),
    } + " › ";
    // The end of a long text shows, with a column to spare for the cursor.
    let space = usize::from(area.width).saturating_sub(width(&label) + 1);
    let typed = room.typed(field);
    let mut tail = typed.as_str();
    while let Some(first) = glyphs(tail).next().filter(|_| width(tail) > space) {
        tail = &tail[first.len()..];
    }
    let line = Line::from_iter([label.cyan(), tail.into()]);
    if room.overlay.is_none() && !area.is_empty() {
        let end = line.width().min(usize::from(area.width) - 1) as u16;
        frame.set_cursor_position((area.x + end, area.y));
    }
    frame.render_widget(line, area);
}

fn keys(room: &Room) -> String {
    let language = room.language;
    let own = match room.field() {
        _ if matches!(room.overlay, Some(Overlay::Menu(_))) => {
            return tr!(
                language,
                "↑↓ elegir · Intro aceptar · Esc volver",
                "↑↓ choose · Enter accept · Esc back"
            );
        }
        _ if room.overlay.is_some() => {
            return tr!(language, "Cualquier tecla vuelve", "Any key goes back");
        }
        Some(Field::Chat) => {
            return tr!(
                language,
                "Intro enviar · Tab volver al juego",
                "Enter send · Tab back to the game"
            );
        }
        Some(Field::Hint) => {
            return tr!(
                language,
                "Intro fijar el secreto · Esc atrás",
                "Enter set the secret · Esc back"
            );
        }
        Some(Field::Guess) if room.state.game == Game::Hangman => {
            return tr!(
                language,
                "Intro probar · Esc volver a las letras",
                "Enter try · Esc back to letters"
            );
        }
        Some(Field::Secret) => Some(tr!(
            language,
            "Intro aceptar · Ctrl+R al azar · Ctrl+T mostrar",
            "Enter accept · Ctrl+R random · Ctrl+T show"
        )),
        Some(Field::Letter) => {
            Some(tr!(language, "Intro probar el secreto entero", "Enter try the whole secret"))
        }
        Some(Field::Guess) => Some(tr!(language, "Intro probar", "Enter guess")),
        None => room.next_step().map(|action| {
            let step = room.label(action).to_lowercase();
            tr!(language, "Intro {step}", "Enter {step}")
        }),
    };
    let chat = room.can_chat().then(|| "Tab chat".to_owned());
    let keys = own.into_iter().chain(chat).chain([tr!(language, "Esc menú", "Esc menu")]);
    keys.collect::<Vec<_>>().join(" · ")
}
