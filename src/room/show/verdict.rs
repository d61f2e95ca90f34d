//! How a round and a match went for one viewer, and why. Clients only put this into words.

use uuid::Uuid;

use crate::protocol::VerdictKind::*;
use crate::protocol::{self, MatchReason, Outcome, Rank, Reason, ViewerVerdict, Why};
use crate::room::Room;
use crate::room::model::format::Lead;
use crate::room::model::matches::MatchEnd;
use crate::room::model::viewer::Viewer;
use crate::room::record::history_page::Recap;

impl Room {
    pub(super) fn result(&self, recap: &Recap, viewer: Uuid) -> Outcome {
        let outcome = self.names.outcome(recap.result.clone());
        let (winners, ranking) = (&outcome.winners, outcome.ranking.as_deref().unwrap_or_default());
        let best = ranking.iter().map(|rank| rank.player).find(|player| winners.contains(player));
        let winner = best.or(winners.first().copied());
        let is_first = |rank: &Rank| rank.player == viewer && rank.place == 1;
        let is_played_out = matches!(outcome.reason, Reason::Solved | Reason::Ended);
        let kind = match recap.rules.shape().lead {
            Lead::Consent if winners.contains(&viewer) => Won,
            Lead::Consent if recap.loser == Some(viewer) => Lost,
            Lead::Consent if winner.is_some() => Decided,
            Lead::Consent if is_played_out && ranking.len() == 2 => Drawn,
            Lead::Consent => Over,
            Lead::Leader => match (recap.board(viewer), ranking) {
                (Some(own), _) if !own.counts.solved => Missed,
                (Some(_), [_, _, ..]) if ranking.iter().any(is_first) => Won,
                (Some(_), _) => Solved,
                (None, [first, ..]) if first.solved => Decided,
                (None, [_, ..]) => Unsolved,
                (None, []) => Over,
            },
        };
        let loser = recap.loser.filter(|&loser| !self.names.is_struck(loser));
        let verdict = ViewerVerdict { kind, why: why(outcome.reason, ranking), winner, loser };
        Outcome { verdict: Some(verdict), ..outcome }
    }
}

/// What ended a round or, if it was played out on several boards, what set the best two apart.
fn why(reason: Reason, ranking: &[Rank]) -> Why {
    match (reason, ranking) {
        (Reason::Solved | Reason::Ended, [first, ..]) if !first.solved => Why::NobodySolved,
        (Reason::Solved, [_, second, ..]) if !second.solved => Why::OnlySolver,
        (Reason::Solved, [first, second, ..]) if first.misses != second.misses => Why::FewerMisses,
        (Reason::Solved, [first, second, ..]) if first.place != second.place => Why::Faster,
        (Reason::Solved, [_, _, ..]) => Why::Level,
        (Reason::Solved, _) => Why::Solved,
        (Reason::Exhausted, _) => Why::Exhausted,
        (Reason::Resigned, _) => Why::Resigned,
        (Reason::Left, _) => Why::Left,
        (Reason::Abandoned, _) => Why::Abandoned,
        (Reason::Timeout, _) => Why::Timeout,
        (Reason::Ended | Reason::Unknown, _) => Why::Ended,
    }
}

impl Viewer<'_> {
    pub(super) fn progress(&self) -> Option<protocol::Match> {
        let (current, over) = (&self.room.current_match, self.is_match_over());
        let rounds = current.length()?;
        // Whoever is through a challenge cannot have won it while the others may still play.
        let undecided =
            MatchEnd { reason: MatchReason::Played, winners: Vec::new(), why: Why::Ended };
        let end = current.end().or(over.then_some(&undecided));
        let winners = end.iter().flat_map(|end| &end.winners).copied();
        let winners: Vec<Uuid> =
            winners.filter(|&player| !self.room.names.is_struck(player)).collect();
        Some(protocol::Match {
            rounds,
            played: self.rounds_played().min(rounds),
            over,
            reason: end.map(|end| end.reason),
            verdict: end.map(|end| self.match_verdict(end, &winners)),
            winners,
        })
    }

    fn match_verdict(&self, end: &MatchEnd, winners: &[Uuid]) -> ViewerVerdict {
        let (lead, winner) = (self.room.shape().lead, winners.first().copied());
        let players = self.room.current_match.table.people().map(|person| person.player);
        let players: Vec<Uuid> =
            players.filter(|&id| Some(id) != self.room.round.standing_setter()).collect();
        let (has_won, has_played) =
            (winners.contains(&self.player), players.contains(&self.player));
        let kind = match lead {
            Lead::Consent if has_won => Won,
            Lead::Consent if end.winners.is_empty() => Drawn,
            Lead::Consent if has_played => Lost,
            Lead::Leader if has_won && players.len() > 1 => Won,
            _ if winners.len() == 1 && !has_played => Decided,
            _ => Over,
        };
        let has_loser = lead == Lead::Consent && !end.winners.is_empty();
        let loser = players.into_iter().find(|player| has_loser && !end.winners.contains(player));
        ViewerVerdict { kind, why: end.why, winner, loser }
    }
}
