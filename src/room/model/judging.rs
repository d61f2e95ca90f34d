//! Who won a round, and how its boards rank.

use std::cmp::Reverse;

use uuid::Uuid;

use crate::protocol::{Outcome, Rank, Reason};
use crate::room::model::format::{Lead, Pace, Scoring, Setters};
use crate::room::model::round::{Ending, Play, Round, Stage};
use crate::room::record::event::Side;

/// What brings a round to its end.
#[derive(Clone, Copy)]
pub enum RoundEnd {
    /// Its last board has ended.
    PlayedOut,
    /// It is cut short, through nobody's fault.
    Stopped(Reason),
    /// A player gives it up, and `opponent` has the other seat if there are only two.
    Forfeited { loser: Uuid, opponent: Option<Uuid>, reason: Reason },
}

impl Round {
    /// Judges the round by some of its plays: all of them, unless each guesser has their own pace.
    pub fn judge(&self, plays: &[&Play], round_end: RoundEnd) -> Ending {
        let shape = self.rules.shape();
        let is_solved = plays.iter().any(|play| play.is_solved());
        let loser = match round_end {
            RoundEnd::Forfeited { loser, .. } => Some(loser),
            _ => None,
        };
        let mut solvers: Vec<&Play> =
            plays.iter().copied().filter(|play| play.ranked && play.is_solved()).collect();
        if matches!(shape.scoring, Scoring::FewestMisses | Scoring::FewestMissesSoonest) {
            let best = solvers.iter().map(|play| self.merit(play)).min();
            solvers.retain(|play| Some(self.merit(play)) == best);
        }
        let scorers = match round_end {
            RoundEnd::Forfeited { opponent, .. } if shape.lead == Lead::Consent => {
                opponent.into_iter().collect()
            }
            _ if shape.scoring == Scoring::FewestMisses && solvers.len() > 1 => Vec::new(),
            _ if solvers.is_empty() => {
                self.setter.into_iter().filter(|&setter| Some(setter) != loser).collect()
            }
            _ => solvers.iter().map(|play| play.player()).collect(),
        };
        let is_alone = !shape.is_ranked() || shape.pace == Pace::Own || self.rules.is_solo();
        let reason = match (round_end, plays) {
            (RoundEnd::Stopped(reason) | RoundEnd::Forfeited { reason, .. }, _) => reason,
            (_, [Play { end: Some((reason, _)), .. }]) if is_alone => *reason,
            _ if is_solved => Reason::Solved,
            _ => Reason::Ended,
        };
        let is_conceded = !shape.is_ranked() && loser.is_some() && loser == self.setter;
        let winner = if is_solved || is_conceded { Side::Guesser } else { Side::Setter };
        Ending { winner, reason, scorers }
    }

    /// The result as it is shown: as it was stored, or else as `plays` stand.
    pub fn outcome(&self, plays: &[&Play]) -> Outcome {
        let shape = self.rules.shape();
        let Ending { winner, reason, scorers } = match &self.stage {
            Stage::Finished { ending, .. } => Ending::clone(ending),
            _ => self.judge(plays, RoundEnd::PlayedOut),
        };
        let ranking = shape.is_ranked().then(|| self.ranking(plays, &scorers));
        Outcome { winner: winner.into(), reason, ranking, winners: scorers, verdict: None }
    }

    /// Puts solvers first, by misses and then time, and the rest by what they found.
    pub fn sort_best_first(&self, plays: &mut [&Play]) {
        plays.sort_by_cached_key(|play| (!play.ranked, self.merit(play), rank_key(play)));
    }

    fn ranking(&self, plays: &[&Play], scorers: &[Uuid]) -> Vec<Rank> {
        let mut plays: Vec<&Play> = plays.iter().copied().filter(|play| play.ranked).collect();
        self.sort_best_first(&mut plays);
        // A forfeit gives the round to the other board, whichever was the better.
        let has_lost = |play: &Play| !scorers.contains(&play.player());
        plays.sort_by_cached_key(|play| has_lost(play));
        let rank = |(place, play): (usize, &Play)| Rank {
            player: play.player(),
            name: play.person.name.clone(),
            solved: play.is_solved(),
            misses: play.board.misses(),
            guesses: play.board.guess_count(),
            time_ms: play.time().unwrap_or(0),
            finished: play.end.map(|(reason, _)| reason),
            place,
        };
        placed(plays, |play| (has_lost(play), self.merit(play))).map(rank).collect()
    }

    /// Less is better, and equals share a place.
    fn merit(&self, play: &Play) -> (bool, RankKey) {
        let (shape, (found, misses, time)) = (self.rules.shape(), rank_key(play));
        let time = time.filter(|_| shape.scoring != Scoring::FewestMisses);
        // Two different secrets, of any lengths, can be compared only by the misses that they cost.
        let is_same_secret = shape.setters != Setters::Each;
        let compared = match (play.is_solved(), is_same_secret) {
            (true, true) => (found, misses, time),
            (true, false) => (Reverse(0), misses, None),
            (false, true) => (found, misses, None),
            (false, false) => (Reverse(0), 0, None),
        };
        (!play.is_solved(), compared)
    }
}

/// What was found, the misses, and the time.
type RankKey = (Reverse<usize>, usize, Option<crate::room::Millis>);

fn rank_key(play: &Play) -> RankKey {
    (Reverse(play.board.found()), play.board.misses(), play.time())
}

/// Numbers sorted items from 1. Neighbours with the same `key` share a place.
pub fn placed<T, K: PartialEq>(
    sorted: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> impl Iterator<Item = (usize, T)> {
    let mut last: Option<(usize, K)> = None;
    (1..).zip(sorted).map(move |(position, item)| {
        let key = key(&item);
        let place =
            last.take().filter(|(_, last)| *last == key).map_or(position, |(place, _)| place);
        last = Some((place, key));
        (place, item)
    })
}
