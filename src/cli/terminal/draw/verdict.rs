//! Who won a round or a match, and why, in words.

use ratatui::style::Stylize;
use ratatui::text::Span;

use super::{Lines, prose};
use crate::cli::terminal::room::Room;
use crate::cli::terminal::words;
use crate::protocol::{Format, Game, Outcome, Rank, Reason};

pub fn round(room: &Room, outcome: &Outcome) -> Span<'static> {
    let (language, me) = (room.language, room.state.you.player);
    let ranking = outcome.ranking.as_deref().unwrap_or_default();
    let why = why(room, outcome.reason, ranking);
    // Where every solver scores, the best of them has won.
    let best = ranking.iter().find(|rank| outcome.winners.contains(&rank.player));
    let winner = best.map(|rank| rank.player).or(outcome.winners.first().copied());
    let name = best.map(|rank| rank.name.as_str()).or_else(|| room.name_of(winner?));
    let own_place = ranking.iter().find(|rank| rank.player == me).map(|rank| rank.place);
    let has_scored = outcome.winners.contains(&me);
    match (own_place, name) {
        (Some(place @ 2..), Some(name)) if has_scored => tr!(
            language,
            "Lo has resuelto, en el puesto {place}. Gana {name}.",
            "You solved it, in place {place}. {name} wins."
        )
        .green(),
        _ if has_scored => tr!(language, "¡Has ganado! ({why})", "You won! ({why})").green(),
        _ if winner.is_some() && room.me().is_some() && !room.state.led => {
            tr!(language, "Has perdido ({why}).", "You lost ({why}).").red()
        }
        (_, Some(name)) => tr!(language, "Gana {name} ({why}).", "{name} wins ({why}).").into(),
        _ if winner.is_none() && ranking.len() == 2 && outcome.reason != Reason::Left => {
            tr!(language, "Empate ({why}).", "A draw ({why}).").into()
        }
        _ => tr!(language, "Ronda terminada ({why}).", "The round is over ({why}).").into(),
    }
}

/// What set the two best boards apart, with the viewer's figure first.
fn why(room: &Room, reason: Reason, ranking: &[Rank]) -> String {
    let language = room.language;
    let (first, second) = match (reason, ranking) {
        (Reason::Ended, [best, ..]) if !best.solved => {
            return tr!(language, "nadie lo resolvió", "nobody solved it");
        }
        (Reason::Solved, [first, second, ..]) if first.solved => (first, second),
        _ => return words::reason(language, reason),
    };
    if !second.solved {
        let name = &first.name;
        return match first.player == room.state.you.player {
            true => tr!(language, "solo tú lo resolviste", "only you solved it"),
            false => tr!(language, "solo {name} lo resolvió", "only {name} solved it"),
        };
    }
    let is_runner_up = second.player == room.state.you.player && !room.state.led;
    let (own, other) = if is_runner_up { (second, first) } else { (first, second) };
    let (cost, others) = match room.state.game {
        Game::Hangman => (words::misses(language, own.misses), other.misses),
        Game::TorosVacas => (words::guesses(language, own.guesses), other.guesses),
    };
    if own.misses != other.misses {
        tr!(language, "{cost} contra {others}", "{cost} against {others}")
    } else if own.place == other.place {
        tr!(language, "{cost} cada uno", "{cost} each")
    } else {
        let gap = own.time_ms.abs_diff(other.time_ms).div_ceil(1000);
        tr!(language, "{cost} cada uno, por {gap} s", "{cost} each, by {gap} s")
    }
}

/// The headline of a match that is over.
pub fn whole_match(room: &Room, columns: u16) -> Lines {
    let (language, table) = (room.language, &room.state.table);
    let Some(first) = table.first().filter(|_| room.is_match_over()) else { return Vec::new() };
    let own = table.iter().find(|line| line.player == room.state.you.player);
    let runner_up = table.get(1);
    let (name, total) = (&first.name, table.len());
    let is_shared = runner_up.is_some_and(|second| second.place == first.place);
    let (headline, is_decided) = match own.map(|line| line.place) {
        // The others may have days left to play.
        Some(place) if room.state.rules.format == Some(Format::Challenge) => {
            let text = tr!(
                language,
                "Has terminado el reto. Tu puesto: {place} de {total}.",
                "You have finished the challenge. Your place: {place} of {total}."
            );
            (text, false)
        }
        _ if is_shared => {
            (tr!(language, "La partida acaba en empate.", "The match is a draw."), false)
        }
        Some(1) => (tr!(language, "¡Has ganado la partida!", "You win the match!"), true),
        _ => (tr!(language, "{name} gana la partida.", "{name} wins the match."), true),
    };
    let mut lines: Lines = prose(&headline, columns).map(|line| line.bold().yellow()).collect();
    if let Some(second) = runner_up.filter(|second| is_decided && second.score == first.score) {
        let tiebreak = match first.solved == second.solved {
            true => tr!(
                language,
                "A igualdad de puntos, gana quien menos falla.",
                "With the points level, fewer misses win."
            ),
            false => tr!(
                language,
                "A igualdad de puntos, gana quien más acierta.",
                "With the points level, more boards solved win."
            ),
        };
        lines.extend(prose(&tiebreak, columns));
    }
    lines
}
