//! What the computer makes of a round and of a match, in words.

use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};

use super::{Lines, codes, prose, wrap};
use crate::cli::terminal::room::RoomScreen;
use crate::cli::terminal::wording;
use crate::protocol::{AnalysedMove, Analysis, Board, ComparedPlayer, Game, Grade, Language};

/// The board's skill and luck, and how the computer does on the same secret.
pub fn summary(room: &RoomScreen, columns: u16) -> Lines {
    let Some(Analysis { skill, luck, par, .. }) = room.round.analysis else { return Vec::new() };
    let (language, rules, par) = (room.language, &room.state.rules, par as usize);
    let limit = rules.max_misses.map(u16::from).or(rules.max_guesses.flatten());
    let cost = match room.state.game {
        Game::Hangman => wording::misses(language, par),
        Game::TorosVacas => wording::guesses(language, par + 1),
    };
    let computer = match limit.is_some_and(|limit| par >= limit.into()) {
        true => tr!(language, "El ordenador no lo resuelve.", "The computer does not solve it."),
        false => {
            tr!(language, "El ordenador lo saca con {cost}.", "The computer finds it with {cost}.")
        }
    };
    let figures = tr!(
        language,
        "Habilidad {skill} de 100 · Suerte {luck} de 100",
        "Skill {skill} of 100 · Luck {luck} of 100"
    );
    prose(&figures, columns).map(Stylize::cyan).chain(prose(&computer, columns)).collect()
}

pub fn comparison(room: &RoomScreen, columns: u16) -> Lines {
    let line = |ComparedPlayer { person, skill, luck, .. }: &ComparedPlayer| {
        let name = &person.name;
        let text = tr!(
            room.language,
            "{name}: habilidad {skill}, suerte {luck}",
            "{name}: skill {skill}, luck {luck}"
        );
        prose(&text, columns).map(Stylize::cyan)
    };
    room.round.comparison.iter().flat_map(line).collect()
}

/// Each guess with its grade and, beside it, what there is to learn from it.
pub fn moves(language: Language, analysis: &Analysis, board: &Board, columns: u16) -> Lines {
    let mut lines = Vec::new();
    for (index, analysed) in analysis.moves.iter().enumerate() {
        let (label, lesson) = match board {
            Board::TorosVacas(board) if let Some(answer) = board.history.get(index) => {
                (codes::scored(index + 1, answer), code_lesson(language, analysed))
            }
            _ => {
                let guess = super::fit(&analysed.guess.to_uppercase(), 4);
                let label = [format!("{:>3}  ", index + 1).dim(), guess.bold()];
                (Line::from_iter(label), word_lesson(language, analysed))
            }
        };
        let indent = " ".repeat(label.width() + 2);
        let (grade, colour) = grade(language, analysed.grade);
        let rows = wrap(&format!("{grade}{lesson}"), columns.saturating_sub(indent.len() as u16));
        let mut rows = rows.into_iter();
        lines.push(label + Span::raw("  ") + rows.next().unwrap_or_default().fg(colour));
        lines.extend(rows.map(|row| Line::from(format!("{indent}{row}").fg(colour))));
    }
    lines
}

fn grade(language: Language, grade: Grade) -> (String, Color) {
    match grade {
        Grade::Best => (tr!(language, "La mejor.", "The best."), Color::Green),
        Grade::Good => (tr!(language, "Buena.", "Good."), Color::Reset),
        Grade::Weak => (tr!(language, "Floja.", "Weak."), Color::Yellow),
        Grade::Wasted => (tr!(language, "Perdida.", "Wasted."), Color::Red),
    }
}

fn code_lesson(language: Language, analysed: &AnalysedMove) -> String {
    let AnalysedMove { best, expected: Some(expected), best_expected: Some(least), .. } = analysed
    else {
        return String::new();
    };
    match expected - least {
        _ if analysed.grade == Grade::Best => String::new(),
        _ if analysed.fitted == 1 => {
            tr!(language, " Solo podía ser {best}.", " It could only be {best}.")
        }
        _ if analysed.grade == Grade::Good => {
            tr!(language, " {best} es algo mejor.", " {best} is a little better.")
        }
        ..0.4 => tr!(
            language,
            " {best} ahorra un tercio de intento.",
            " {best} saves a third of a guess."
        ),
        ..0.75 => tr!(language, " {best} ahorra medio intento.", " {best} saves half a guess."),
        _ => tr!(language, " {best} ahorra un intento.", " {best} saves a whole guess."),
    }
}

fn word_lesson(language: Language, analysed: &AnalysedMove) -> String {
    let AnalysedMove { best, fitted, examples, chance, best_chance, .. } = analysed;
    let examples =
        if examples.is_empty() { String::new() } else { format!(" ({})", examples.join(", ")) };
    let mut lesson = match fitted {
        0 => tr!(language, " No encajaba ninguna palabra conocida.", " No known word fitted."),
        1 => tr!(language, " Encajaba 1 palabra{examples}.", " 1 word fitted{examples}."),
        _ => tr!(
            language,
            " Encajaban {fitted} palabras{examples}.",
            " {fitted} words fitted{examples}."
        ),
    };
    if let Some((chance, most)) = chance.zip(*best_chance).filter(|_| analysed.grade != Grade::Best)
    {
        let best = best.to_uppercase();
        lesson += &tr!(
            language,
            " {best} era más probable: {most}% contra {chance}%.",
            " {best} was likelier: {most}% against {chance}%."
        );
    }
    lesson
}
