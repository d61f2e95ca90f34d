//! The last two lines of a room: where the player types, and the keys that apply.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::width;
use crate::cli::terminal::room::{Field, Overlay, RoomScreen};
use crate::game::letter::glyphs;
use crate::protocol::Game;

pub fn draw(frame: &mut Frame, area: Rect, room: &RoomScreen, field: Field) {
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

pub fn keys(room: &RoomScreen) -> String {
    let language = room.language;
    let own = match room.field() {
        _ if matches!(room.overlay, Some(Overlay::Menu(_))) => {
            return tr!(
                language,
                "↑↓ elegir · Intro aceptar · Esc volver",
                "↑↓ choose · Enter accept · Esc back"
            );
        }
        _ if matches!(room.overlay, Some(Overlay::RoomOptions(..))) => {
            return tr!(
                language,
                "↑↓ elegir · ←→ cambiar · Intro en «Hecho» aplica · Esc cancelar",
                "↑↓ choose · ←→ change · Enter on “Done” applies · Esc cancel"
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
    let change = (room.state.result.is_some() && room.can_change_game())
        .then(|| tr!(language, "Ctrl+G cambiar de juego", "Ctrl+G change game"));
    let correct = (room.field().is_none() && room.can_correct())
        .then(|| tr!(language, "Ctrl+E corregir", "Ctrl+E correct"));
    let chat = room.can_chat().then(|| "Tab chat".to_owned());
    let menu = Some(tr!(language, "Esc menú", "Esc menu"));
    // A narrow screen cuts the last, which the menu also has.
    [own, chat, menu, change, correct].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
