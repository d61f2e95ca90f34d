//! The main panel of a room: the invitation, the board of either game, and the end of a round.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::{Figure, figure, overlay, panel, party, prose, wrap};
use crate::game::hangman::DEFAULT_MAX_MISSES;
use crate::game::letter::{Letter, glyphs};
use crate::protocol::{Answer, Board, HangmanBoard, Language, Phase, Review, TorosVacasBoard};
use crate::terminal::room::Room;
use crate::terminal::words;

/// A longer mask is not spaced out, so that it still fits.
const MAX_SPACED: usize = 100;
const BAR_WIDTH: f64 = 8.0;
/// In the order that a limit of six takes them.
const BODY_PARTS: [(&str, &str); 6] = [
    ("pierna derecha", "right leg"),
    ("pierna izquierda", "left leg"),
    ("brazo derecho", "right arm"),
    ("brazo izquierdo", "left arm"),
    ("tronco", "trunk"),
    ("cabeza", "head"),
];

type Lines = Vec<Line<'static>>;

pub fn draw(frame: &mut Frame, area: Rect, room: &mut Room) {
    let game = words::game(room.language, room.state.game);
    let mut block = panel(&format!("{game}, {}", words::shape(room.language, &room.state.rules)));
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

fn contents(room: &Room, columns: u16) -> Lines {
    let (state, language) = (&room.state, room.language);
    let mut sections = vec![secret(room, columns)];
    match state.phase {
        Phase::Waiting => {
            sections.extend([invitation(room, columns), overlay::rules(room, columns)])
        }
        Phase::Setting => sections.push(overlay::rules(room, columns)),
        Phase::Guessing if room.is_party() && state.board.is_none() => {
            sections.push(party::standings(room, columns));
        }
        Phase::Guessing => {}
        Phase::Finished => sections.push(party::ranking(room, columns)),
    }
    sections.push(match (&state.board, &room.round.review) {
        (Some(Board::Hangman(board)), _) => hangman(room, board, columns),
        (Some(Board::TorosVacas(_)), Some(found)) => review(language, found, columns),
        (Some(Board::TorosVacas(board)), None) => history(room, board),
        (None, _) => Vec::new(),
    });
    sections.retain(|section| !section.is_empty());
    sections.join(&Line::default())
}

fn invitation(room: &Room, columns: u16) -> Lines {
    let Some(link) = &room.invite else { return Vec::new() };
    let label = tr!(room.language, "Invita con el código ", "Invite with the code ");
    let code = room.state.room.clone().bold().cyan();
    let or = tr!(room.language, " o el enlace:", " or the link:");
    let heading = Line::from_iter([label.into(), code, or.into()]);
    std::iter::once(heading).chain(prose(link, columns).map(Stylize::cyan)).collect()
}

/// The secret as far as it may be seen, its hint and, at the end, the check of its commitment.
fn secret(room: &Room, columns: u16) -> Lines {
    let (state, language) = (&room.state, room.language);
    let mut lines = Vec::new();
    if let Some(secret) = &state.secret {
        let text = if state.phase == Phase::Finished {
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
        let hash = crate::room::commitment(salt, secret);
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
    if let Some(hint) = &state.hint {
        lines.extend(prose(&tr!(language, "Pista: {hint}", "Hint: {hint}"), columns));
    }
    lines
}

fn hangman(room: &Room, board: &HangmanBoard, columns: u16) -> Lines {
    let (language, misses) = (room.language, board.misses);
    let limit = room.state.rules.max_misses.unwrap_or(DEFAULT_MAX_MISSES);
    let alphabet = room.state.rules.language.unwrap_or_default();
    let showing = Letter::all_in(&board.mask, alphabet).unwrap_or_default();
    let is_hit = |letter| showing.iter().any(|shown| shown.as_char() == letter);

    let mut notes = vec![String::new()];
    notes.push(tr!(language, "Fallos: {misses} de {limit}", "Misses: {misses} of {limit}"));
    if room.figure == Figure::Gallows
        && figure::loses_parts(limit)
        && let Some((es, en)) = BODY_PARTS.iter().take(misses.into()).next_back()
    {
        notes.push(tr!(language, "Pierde: {es}", "Lost: {en}"));
    }
    let wrong = board.guessed.iter().filter(|&&letter| !is_hit(letter)).map(char::to_string);
    // Only the last try can have been right, and then it is no miss.
    let wrong = wrong.chain(board.tries.iter().cloned()).take(misses.into());
    let wrong = wrong.collect::<Vec<_>>().join(" ");
    let first_wrong = notes.len();
    notes.extend(wrap(&wrong, columns.saturating_sub(figure::WIDTH + 3)));

    let mut lines = room.figure.draw(misses, limit);
    for (row, (line, note)) in lines.iter_mut().zip(notes).enumerate() {
        let note = Span::raw(format!("   {note}"));
        line.push_span(if row >= first_wrong { note.red() } else { note });
    }
    lines.push(Line::default());
    lines.extend(mask(&board.mask, columns).into_iter().map(|line| line.bold().into()));
    lines.push(Line::default());

    let letters = "abcdefghijklmnñopqrstuvwxyz".chars();
    let keys: Vec<_> = letters
        .filter(|&letter| letter != 'ñ' || alphabet == Language::Es)
        .map(|letter| match (board.guessed.contains(&letter), is_hit(letter)) {
            (false, _) => Span::raw(format!("{letter} ")),
            (true, true) => "✓ ".green(),
            (true, false) => "✗ ".red(),
        })
        .collect();
    if room.state.phase == Phase::Guessing {
        lines.extend(keys.chunks(14).map(|row| Line::from(row.to_vec())));
    }
    lines
}

/// Spaces the mask out, and breaks it between words only.
fn mask(mask: &str, columns: u16) -> Vec<String> {
    const GLUE: &str = "\u{a0}";
    if mask.chars().count() > MAX_SPACED {
        return wrap(mask, columns);
    }
    let spaced = |word| glyphs(word).flat_map(|glyph| [glyph, GLUE]).collect::<String>() + GLUE;
    let words: Vec<_> = mask.split(' ').map(spaced).collect();
    let lines = wrap(&words.join(" "), columns).into_iter();
    lines.map(|line| line.replace(GLUE, " ")).filter(|line| !line.trim().is_empty()).collect()
}

/// The number of a guess, its code, and a mark for each of its digits.
fn scored(number: usize, answer: &Answer) -> Line<'static> {
    let (toros, vacas) = (usize::from(answer.toros), usize::from(answer.vacas));
    Line::from_iter([
        format!("{number:>3}  ").dim(),
        format!("{}  ", answer.guess).bold(),
        "●".repeat(toros).green(),
        "○".repeat(vacas).yellow(),
        "·".repeat(answer.guess.len().saturating_sub(toros + vacas)).dim(),
    ])
}

fn history(room: &Room, board: &TorosVacasBoard) -> Lines {
    let language = room.language;
    let row = |(number, answer): (usize, &Answer)| {
        let toros = words::count(answer.toros.into(), "toro", "toros");
        let vacas = words::count(answer.vacas.into(), "vaca", "vacas");
        scored(number, answer) + Span::raw(format!("  {toros}, {vacas}"))
    };
    let mut lines: Lines = (1..).zip(&board.history).map(row).collect();
    if !lines.is_empty() {
        lines.push(Line::default());
    }
    if let Some(Some(limit)) = room.state.rules.max_guesses {
        let left = usize::from(limit).saturating_sub(board.history.len());
        lines.push(tr!(language, "Intentos restantes: {left}", "Guesses left: {left}").into());
    }
    let fit = board.candidates;
    lines.push(tr!(language, "Códigos que encajan: {fit}", "Codes that still fit: {fit}").into());
    let key = tr!(
        language,
        "● toro: en su sitio   ○ vaca: en otro sitio",
        "● toro: right place   ○ vaca: wrong place"
    );
    lines.push(key.dim().into());
    lines
}

fn review(language: Language, review: &Review, columns: u16) -> Lines {
    let Some(first) = review.guesses.first() else { return Vec::new() };
    let indent = " ".repeat(scored(1, &first.answer).width());
    let heading = tr!(
        language,
        "{indent}     encajan            el bot",
        "{indent}   codes left           solver"
    );
    let mut lines = vec![Line::from(heading.dim())];
    for (number, guess) in (1..).zip(&review.guesses) {
        // On a scale of logarithms, each halving of the codes is the same step.
        let share = f64::from(guess.after).ln_1p() / f64::from(first.before).ln_1p();
        let bar = "▇".repeat((share.clamp(0.0, 1.0) * BAR_WIDTH).ceil() as usize);
        let mut line = scored(number, &guess.answer);
        line.extend([
            if guess.contradicted { "!".red().bold() } else { " ".into() },
            format!("{:>6} → {:<5}", guess.before, guess.after).into(),
            format!("{bar:<9}").cyan(),
            guess.suggestion.clone().into(),
        ]);
        lines.push(line);
    }
    lines.push(Line::default());
    if let Some(number) = review.determined_at {
        let text = tr!(
            language,
            "El intento {number} dejó un solo código.",
            "Guess {number} left a single code."
        );
        lines.extend(prose(&text, columns));
    }
    if review.guesses.iter().any(|guess| guess.contradicted) {
        let text = tr!(
            language,
            "! Las respuestas anteriores ya lo descartaban.",
            "! Earlier answers had ruled it out."
        );
        lines.extend(prose(&text, columns));
    }
    lines
}
