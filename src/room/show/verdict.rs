//! How a round and a match went for one viewer, and why. Clients only put this into words.

use uuid::Uuid;

use crate::protocol::VerdictKind::*;
use crate::protocol::{self, MatchReason, Outcome, Rank, Reason, ViewerVerdict, Why};
use crate::room::Room;
use crate::room::model::format::Lead;
use crate::room::model::matches::{MatchEnd, PlaceInMatch};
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
        let lead = recap.rules.shape().lead;
        let kind = match lead {
            _ if recap.rules.counts_guesses() && outcome.reason == Reason::Solved => Counted,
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
        let loser = recap.loser.filter(|&loser| kind != Counted && !self.names.is_struck(loser));
        // In a group, another's clock is no part of how the round went for the viewer.
        let matters = |rank: &&Rank| lead == Lead::Consent || rank.player == viewer;
        let is_late = |rank: &Rank| rank.finished == Some(Reason::Timeout);
        let why = match is_played_out && ranking.iter().filter(matters).any(is_late) {
            true => Why::Timeout,
            false => why(outcome.reason, ranking),
        };
        let verdict = ViewerVerdict { kind, why, winner, loser };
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
    pub(super) fn match_view(&self) -> Option<protocol::Match> {
        let current = &self.room.current_match;
        let of = current.length()?;
        // Whoever is through a challenge cannot have won it while the others may still play.
        let undecided = || MatchEnd {
            reason: MatchReason::Played,
            winners: Vec::new(),
            why: Why::Ended,
            players: Vec::new(),
            lead: Lead::Leader,
        };
        let end =
            current.end().cloned().or_else(|| self.is_match_over().then(|| undecided().into()));
        let place = PlaceInMatch { round: self.rounds_played().min(of), of, end };
        Some(self.room.match_view(&place, self.player))
    }

    /// The guesses that the first of two took, from the end of their round to the end of the next.
    pub(super) fn guesses_to_beat(&self) -> Option<usize> {
        let room = self.room;
        let is_second = room.current_match.played() % 2 == 1 && !room.current_match.is_over();
        let is_counted = is_second && room.upcoming().counts_guesses() && room.match_survives();
        let first =
            room.recent.last().filter(|recap| is_counted && recap.rules.counts_guesses())?;
        let counts = &first.boards.first()?.counts;
        counts.solved.then_some(counts.guesses)
    }
}

impl Room {
    pub(super) fn match_view(&self, place: &PlaceInMatch, viewer: Uuid) -> protocol::Match {
        let end = place.end.as_deref();
        protocol::Match {
            rounds: place.of,
            played: place.round,
            over: end.is_some(),
            winners: end.map(|end| self.not_struck(&end.winners)).unwrap_or_default(),
            reason: end.map(|end| end.reason),
            verdict: end.map(|end| self.match_verdict(end, viewer)),
        }
    }

    fn match_verdict(&self, end: &MatchEnd, viewer: Uuid) -> ViewerVerdict {
        let (winners, players) = (self.not_struck(&end.winners), self.not_struck(&end.players));
        let (has_won, has_played) = (winners.contains(&viewer), players.contains(&viewer));
        let is_decided = !end.winners.is_empty();
        let kind = match end.lead {
            Lead::Consent if has_won => Won,
            Lead::Consent if is_decided && has_played => Lost,
            Lead::Consent if !is_decided && end.reason == MatchReason::Played => Drawn,
            Lead::Leader if has_won && players.len() > 1 => Won,
            _ if winners.len() == 1 && !has_played => Decided,
            _ => Over,
        };
        let has_loser = end.lead == Lead::Consent && is_decided;
        let loser = players.into_iter().find(|player| has_loser && !end.winners.contains(player));
        ViewerVerdict { kind, why: end.why, winner: winners.first().copied(), loser }
    }

    fn not_struck(&self, players: &[Uuid]) -> Vec<Uuid> {
        players.iter().copied().filter(|&player| !self.names.is_struck(player)).collect()
    }
}
