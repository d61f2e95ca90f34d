//! What is laid over a room: its menu, the next game's options, the rules, and the invite as a QR code.

use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};
use ratatui::Frame;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, Paragraph};

use super::{panel, prose};
use crate::cli::terminal::room::{Overlay, RoomScreen};
use crate::cli::terminal::wording;
use crate::protocol::{Format, Game};

const WIDTH: u16 = 50;
const OPTIONS_WIDTH: u16 = 70;
/// Fixed entries of the palette: a camera needs dark on light, whatever the theme.
const BLACK: Color = Color::Indexed(16);
const WHITE: Color = Color::Indexed(231);

pub fn draw(frame: &mut Frame, room: &RoomScreen) {
    let language = room.language;
    match &room.overlay {
        None => {}
        Some(Overlay::Menu(menu)) => {
            let rows = room.menu_rows();
            let area = window(frame, &tr!(language, "Menú", "Menu"), WIDTH, rows.len());
            menu.draw(frame, area, &rows);
        }
        Some(Overlay::RoomOptions(options, menu)) => {
            let rows = options.changing_rows(language, room.invite.is_none());
            let title = tr!(language, "Cambiar de juego", "Change game");
            let area = window(frame, &title, OPTIONS_WIDTH, rows.len());
            menu.draw(frame, area, &rows);
        }
        Some(Overlay::Rules) => {
            let lines = rules(room, WIDTH.min(frame.area().width).saturating_sub(4));
            let area =
                window(frame, &tr!(language, "Cómo se juega", "How to play"), WIDTH, lines.len());
            frame.render_widget(Paragraph::new(lines), area);
        }
        Some(Overlay::Invite) => invite(frame, room),
    }
}

fn window(frame: &mut Frame, title: &str, width: u16, rows: usize) -> Rect {
    let height = u16::try_from(rows + 2).unwrap_or(u16::MAX);
    let area = frame.area().centered(Length(width), Length(height));
    let block = panel(title).border_style(Color::Cyan);
    frame.render_widget(Clear, area);
    frame.render_widget(&block, area);
    block.inner(area)
}

pub fn rules(room: &RoomScreen, columns: u16) -> Vec<Line<'static>> {
    let (language, rules) = (room.language, &room.state.rules);
    let (shape, misses) = (wording::shape(language, rules), rules.max_misses.unwrap_or_default());
    let way = match rules.format.unwrap_or_default() {
        Format::Classic if !room.state.led => tr!(
            language,
            "Uno pone un secreto y el otro lo adivina; después, al revés.",
            "One sets a secret and the other guesses it, and then they swap."
        ),
        Format::Classic => tr!(
            language,
            "Uno pone un secreto y los demás lo adivinan a la vez. Puntúa quien lo resuelve.",
            "One sets a secret and the rest guess it at once. Each solver scores."
        ),
        Format::Duel => tr!(
            language,
            "Cada uno pone un secreto al otro, y los dos adivinan a la vez. Gana quien lo resuelve \
             con menos fallos.",
            "Each sets a secret for the other, and both guess at once. Whoever solves theirs with \
             fewer misses wins."
        ),
        Format::Race if room.is_solo() => tr!(
            language,
            "El ordenador pone el secreto, y tú lo adivinas.",
            "The computer sets the secret, and you guess it."
        ),
        Format::Race => tr!(
            language,
            "Todos adivinan el mismo secreto. Gana quien lo resuelve con menos fallos y, a igualdad, \
             antes.",
            "Everyone guesses the same secret. Whoever solves it with the fewest misses wins, and \
             time breaks a tie."
        ),
        Format::Challenge => tr!(
            language,
            "Cada uno adivina los secretos de una lista a su ritmo, y puntúa con cada uno que resuelve.",
            "Everyone guesses the secrets of a list at their own pace, and scores for each one solved."
        ),
    };
    let mut text = match room.state.game {
        Game::Hangman => tr!(
            language,
            "{way} El secreto es una palabra o una frase: prueba letras, o el secreto entero. Cada \
             error es un fallo, y con {misses} se pierde. Las tildes no importan.",
            "{way} The secret is a word or a phrase: try letters, or the whole of it. Each wrong \
             guess is a miss, and reaching {misses} loses. Accents do not matter."
        ),
        Game::TorosVacas => tr!(
            language,
            "{way} El secreto es un código de {shape}. Un toro (●) es una cifra en su sitio; una \
             vaca (○), una cifra que va en otro sitio.",
            "{way} The secret is a code of {shape}. A toro (●) is a digit in its place; a vaca (○) \
             is a digit that belongs in another."
        ),
    };
    if rules.distinct == Some(false) {
        text += &tr!(language, " Las cifras pueden repetirse.", " Digits may repeat.");
    }
    if let Some(seconds) = rules.turn_seconds {
        text += &tr!(language, " Cada jugada tiene {seconds} s.", " Each guess has {seconds} s.");
    }
    prose(&text, columns).collect()
}

fn invite(frame: &mut Frame, room: &RoomScreen) {
    let (area, link) = (frame.area(), room.invite.as_deref().unwrap_or_default());
    let mut text: Text = prose(link, area.width).map(Stylize::bold).collect();
    let code = QrCode::with_error_correction_level(link, EcLevel::L);
    let picture = code.map(|code| Text::from(code.render::<Dense1x2>().build())).ok();
    match picture.filter(|picture| {
        picture.width() <= area.width.into()
            && picture.height() + text.height() <= area.height.into()
    }) {
        Some(picture) => {
            text.extend(picture.into_iter().map(|row| row.to_string().fg(BLACK).bg(WHITE)))
        }
        None => text.push_line(tr!(
            room.language,
            "Agranda la ventana para ver el código QR.",
            "Enlarge the window to see the QR code."
        )),
    }
    text.push_line(tr!(room.language, "Cualquier tecla vuelve", "Any key goes back").dim());
    let height = u16::try_from(text.height()).unwrap_or(u16::MAX);
    frame.render_widget(Clear, area);
    frame.render_widget(text.centered(), area.centered_vertically(Length(height)));
}
