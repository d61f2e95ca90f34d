//! What is laid over a room: its menu, the rules, and the invite as a QR code.

use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};
use ratatui::Frame;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, Paragraph};

use super::{panel, prose};
use crate::protocol::Game;
use crate::terminal::room::{Overlay, Room};
use crate::terminal::words;

const WIDTH: u16 = 50;
/// Fixed entries of the palette: a camera needs dark on light, whatever the theme.
const BLACK: Color = Color::Indexed(16);
const WHITE: Color = Color::Indexed(231);

pub fn draw(frame: &mut Frame, room: &Room) {
    let language = room.language;
    match &room.overlay {
        None => {}
        Some(Overlay::Menu(menu)) => {
            let rows = room.menu_rows();
            let area = window(frame, &tr!(language, "Menú", "Menu"), rows.len());
            menu.draw(frame, area, &rows);
        }
        Some(Overlay::Rules) => {
            let lines = rules(room, WIDTH.min(frame.area().width).saturating_sub(4));
            let area = window(frame, &tr!(language, "Cómo se juega", "How to play"), lines.len());
            frame.render_widget(Paragraph::new(lines), area);
        }
        Some(Overlay::Invite) => invite(frame, room),
    }
}

fn window(frame: &mut Frame, title: &str, rows: usize) -> Rect {
    let height = u16::try_from(rows + 2).unwrap_or(u16::MAX);
    let area = frame.area().centered(Length(WIDTH), Length(height));
    let block = panel(title).border_style(Color::Cyan);
    frame.render_widget(Clear, area);
    frame.render_widget(&block, area);
    block.inner(area)
}

pub fn rules(room: &Room, columns: u16) -> Vec<Line<'static>> {
    let (language, rules) = (room.language, &room.state.rules);
    let (shape, misses) = (words::shape(language, rules), rules.max_misses.unwrap_or_default());
    let mut text = match room.state.game {
        Game::Hangman => tr!(
            language,
            "Una persona pone una palabra o una frase, y otra la adivina letra a letra, o entera. \
             Cada error es un fallo, y pierde al llegar a {misses}. Las tildes no importan.",
            "One player sets a word or a phrase, and another guesses it letter by letter, or \
             whole. Each wrong guess is a miss, and reaching {misses} loses. Accents do not matter."
        ),
        Game::TorosVacas => tr!(
            language,
            "Una persona pone un código de {shape}, y otra lo adivina. Un toro (●) es una cifra \
             en su sitio; una vaca (○), una cifra que va en otro sitio.",
            "One player sets a code of {shape}, and another guesses it. A toro (●) is a digit in \
             its place; a vaca (○) is a digit that belongs in another."
        ),
    };
    if room.is_party() {
        text += &tr!(
            language,
            " En una fiesta todos adivinan a la vez: gana quien menos falla y, después, quien menos tarda.",
            " In a party everyone guesses at once: the fewest misses win, and then the shortest time."
        );
    }
    if let Some(seconds) = rules.turn_seconds {
        text += &tr!(language, " Cada jugada tiene {seconds} s.", " Each guess has {seconds} s.");
    }
    prose(&text, columns).collect()
}

fn invite(frame: &mut Frame, room: &Room) {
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
