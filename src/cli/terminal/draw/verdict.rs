//! The server's verdict on a round or a match, in words.

use ratatui::style::Stylize;
use ratatui::text::Span;

use super::{Lines, prose};
use crate::cli::terminal::room::RoomScreen;
use crate::cli::terminal::wording;
use crate::protocol::{Board, Game, Outcome, Rank, VerdictKind, ViewerVerdict, Why};

pub fn round(room: &RoomScreen, outcome: &Outcome) -> Span<'static> {
    let language = room.language;
    // A server of an earlier release gives none, and the table still tells who has scored.
    let Some(verdict) = outcome.verdict else {
        return tr!(language, "Ronda terminada.", "The round is over.").into();
    };
    let ranking = outcome.ranking.as_deref().unwrap_or_default();
    let why = why(room, verdict.why, ranking);
    let own = ranking.iter().find(|rank| rank.player == room.state.you.player);
    match (verdict.kind, own.map(|rank| rank.place), winner(room, verdict)) {
        (VerdictKind::Won, ..) => tr!(language, "¡Has ganado! ({why})", "You won! ({why})").green(),
        (VerdictKind::Lost, ..) => tr!(language, "Has perdido ({why}).", "You lost ({why}).").red(),
        (VerdictKind::Drawn, ..) => tr!(language, "Empate ({why}).", "A draw ({why}).").into(),
        (VerdictKind::Counted, _, name) => {
            let (name, guesses) =
                (name.unwrap_or("?"), wording::guesses(language, guess_count(room)));
            match verdict.winner == Some(room.state.you.player) {
                true => tr!(language, "¡Lo has sacado en {guesses}!", "You found it in {guesses}!")
                    .green(),
                false => tr!(
                    language,
                    "{name} lo ha sacado en {guesses}.",
                    "{name} found it in {guesses}."
                )
                .into(),
            }
        }
        (VerdictKind::Solved, Some(place @ 2..), Some(name)) => tr!(
            language,
            "Lo has resuelto, en el puesto {place}. Gana {name}.",
            "You solved it, in place {place}. {name} wins."
        )
        .green(),
        (VerdictKind::Solved, ..) => tr!(language, "¡Lo has resuelto!", "You solved it!").green(),
        (VerdictKind::Missed, _, None) => {
            tr!(language, "No lo has resuelto ({why}).", "You did not solve it ({why}).").into()
        }
        (.., Some(name)) => tr!(language, "Gana {name} ({why}).", "{name} wins ({why}).").into(),
        _ => tr!(language, "Ronda terminada ({why}).", "The round is over ({why}).").into(),
    }
}

fn guess_count(room: &RoomScreen) -> usize {
    match &room.state.board {
        Some(Board::TorosVacas(board)) => board.history.len(),
        _ => 0,
    }
}

fn winner(room: &RoomScreen, verdict: ViewerVerdict) -> Option<&str> {
    room.name_of(verdict.winner?)
}

/// Quotes the two best boards where they decided it, with the viewer's figure first.
fn why(room: &RoomScreen, why: Why, ranking: &[Rank]) -> String {
    let (language, me) = (room.language, room.state.you.player);
    let [first, second, ..] = ranking else { return wording::why(language, why) };
    let is_runner_up = second.player == me && !room.state.led;
    let (own, other) = if is_runner_up { (second, first) } else { (first, second) };
    let (cost, others) = match room.state.game {
        Game::Hangman => (wording::misses(language, own.misses), other.misses),
        Game::TorosVacas => (wording::guesses(language, own.guesses), other.guesses),
    };
    let (name, gap) = (&first.name, own.time_ms.abs_diff(other.time_ms).div_ceil(1000));
    match why {
        Why::OnlySolver if first.player == me => {
            tr!(language, "solo tú lo resolviste", "only you solved it")
        }
        Why::OnlySolver => tr!(language, "solo {name} lo resolvió", "only {name} solved it"),
        Why::FewerMisses => tr!(language, "{cost} contra {others}", "{cost} against {others}"),
        Why::Faster => tr!(language, "{cost} cada uno, por {gap} s", "{cost} each, by {gap} s"),
        Why::Level => tr!(language, "{cost} cada uno", "{cost} each"),
        _ => wording::why(language, why),
    }
}

/// The headline of a match that is over.
pub fn whole_match(room: &RoomScreen, columns: u16) -> Lines {
    let (language, state) = (room.language, &room.state);
    let Some(verdict) = state.progress.as_ref().and_then(|progress| progress.verdict) else {
        return Vec::new();
    };
    let own = state.table.iter().find(|line| line.player == state.you.player);
    let total = state.table.len();
    let headline = match (verdict.kind, own.map(|line| line.place), winner(room, verdict)) {
        (VerdictKind::Won, ..) => tr!(language, "¡Has ganado la partida!", "You win the match!"),
        (VerdictKind::Drawn, ..) => {
            tr!(language, "La partida acaba en empate.", "The match is a draw.")
        }
        (VerdictKind::Lost | VerdictKind::Decided, _, Some(name)) => {
            tr!(language, "{name} gana la partida.", "{name} wins the match.")
        }
        (_, Some(place), _) if state.own_pace => tr!(
            language,
            "Has terminado el reto. Tu puesto: {place} de {total}.",
            "You have finished the challenge. Your place: {place} of {total}."
        ),
        (_, Some(place), _) => tr!(
            language,
            "La partida ha terminado. Tu puesto: {place} de {total}.",
            "The match is over. Your place: {place} of {total}."
        ),
        _ => tr!(language, "La partida ha terminado.", "The match is over."),
    };
    let loser = verdict.loser.and_then(|loser| room.name_of(loser)).unwrap_or("?");
    let is_by_guesses = state.players.iter().any(|player| player.guesses.is_some());
    let reason = match verdict.why {
        Why::Left if verdict.loser.is_some() => {
            Some(tr!(language, "{loser} dejó la sala.", "{loser} left the room."))
        }
        Why::Abandoned => {
            Some(tr!(language, "{loser} no siguió jugando.", "{loser} did not play on."))
        }
        Why::FewerMisses if is_by_guesses => {
            Some(tr!(language, "Gana quien necesita menos intentos.", "Fewer guesses win."))
        }
        Why::FewerMisses => Some(tr!(
            language,
            "A igualdad de puntos, gana quien menos falla.",
            "With the points level, fewer misses win."
        )),
        Why::MoreSolved => Some(tr!(
            language,
            "A igualdad de puntos, gana quien más acierta.",
            "With the points level, more boards solved win."
        )),
        _ => None,
    };
    let headline = prose(&headline, columns).map(|line| line.bold().yellow());
    headline.chain(reason.iter().flat_map(|text| prose(text, columns))).collect()
}
