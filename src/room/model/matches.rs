//! A match: how long it is, the list that it is played from, its table, and its end.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::format::Lead;
use super::round::Round;
use super::rules::ValidRules;
use super::table::Table;
use crate::protocol::{MatchReason, Phase, Why};
use crate::room::Millis;
use crate::room::record::event::{EarlyEnd, Sealed};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(Debug))]
pub struct Match {
    /// The number of its first round.
    pub first_round: u32,
    pub opened_at: Millis,
    pub table: Table,
    /// Its length by the rules, which a list overrides.
    rounds: Option<u8>,
    played: u32,
    has_had_guess: bool,
    /// Entry `n` is the secret of the round that follows `n` played ones.
    list: Vec<Arc<Sealed>>,
    end: Option<Arc<MatchEnd>>,
}

/// Fixed when the match ends, whoever leaves or is removed afterwards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchEnd {
    pub reason: MatchReason,
    pub winners: Vec<Uuid>,
    /// What cut it short, or else what set the first place apart from the second.
    pub why: Why,
    pub players: Vec<Uuid>,
    pub lead: Lead,
}

/// Where a round stands in a match that has a length.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlaceInMatch {
    pub round: u32,
    pub of: u32,
    /// If the match ended with this round.
    pub end: Option<Arc<MatchEnd>>,
}

impl Match {
    pub fn new(first_round: u32, opened_at: Millis, rules: &ValidRules, table: Table) -> Self {
        Self {
            first_round,
            opened_at,
            table,
            rounds: rules.rounds,
            played: 0,
            has_had_guess: false,
            list: Vec::new(),
            end: None,
        }
    }

    /// Without a length, a match goes on for as long as its players do.
    pub fn length(&self) -> Option<u32> {
        match self.list.len() {
            0 => self.rounds.map(u32::from),
            length => Some(length as u32),
        }
    }

    pub fn played(&self) -> u32 {
        self.played
    }

    pub fn list(&self) -> &[Arc<Sealed>] {
        &self.list
    }

    /// The entries of the list that are still to come.
    pub fn unplayed(&self) -> impl Iterator<Item = &Sealed> {
        self.list.iter().skip(self.played as usize).map(Arc::as_ref)
    }

    pub fn end(&self) -> Option<&Arc<MatchEnd>> {
        self.end.as_ref()
    }

    pub fn place_of(&self, number: u32) -> Option<PlaceInMatch> {
        let round = (number + 1).saturating_sub(self.first_round);
        let end = self.end.clone().filter(|_| round == self.played);
        Some(PlaceInMatch { round, of: self.length()?, end })
    }

    pub fn is_over(&self) -> bool {
        self.end.is_some()
    }

    /// Whether it has begun, and has an end still to reach.
    pub fn is_under_way(&self) -> bool {
        self.has_had_guess && self.length().is_some() && !self.is_over()
    }

    /// Whether it is one of two, and `player` has won it.
    pub fn is_won_by(&self, player: Uuid) -> bool {
        self.end().is_some_and(|end| end.lead == Lead::Consent && end.winners.contains(&player))
    }

    pub fn has_had_guess(&self) -> bool {
        self.has_had_guess
    }

    pub fn count_guess(&mut self) {
        self.has_had_guess = true;
    }

    /// Whether a new match would be no different.
    pub fn is_fresh(&self) -> bool {
        self.played == 0 && self.list.is_empty()
    }

    /// Whether this match, played by the `old` rules, can go on by the `new`. One that is played
    /// from a list cannot go on without it.
    pub fn survives(&self, old: &ValidRules, new: &ValidRules) -> bool {
        let keeps_list = new.shape().has_standing_setter()
            && self.unplayed().all(|entry| new.game.set(&entry.secret).is_ok());
        (old.format, old.rounds) == (new.format, new.rounds) && (self.list.is_empty() || keeps_list)
    }

    pub fn follow(&mut self, rules: &ValidRules) {
        self.rounds = rules.rounds;
    }

    /// Replaces the list from a position on, which can end the match or let it go on.
    pub fn set_list(&mut self, from: usize, secrets: &[Sealed], round: &Round) {
        self.list.truncate(from);
        self.list.extend(secrets.iter().cloned().map(Arc::new));
        self.settle(round);
    }

    /// Counts the rounds that have just finished with `round`, and the points that they gave.
    pub fn count_rounds(&mut self, count: u32, scorers: &[Uuid], round: &Round) {
        self.played += count;
        scorers.iter().for_each(|&player| self.table.count_point(player));
        self.settle(round);
    }

    /// This stands even if the round that has just been given up was the last.
    pub fn cut_short(&mut self, cause: EarlyEnd, winner: Option<Uuid>, last: &Round) {
        let (reason, why) = match cause {
            EarlyEnd::Left => (MatchReason::Left, Why::Left),
            EarlyEnd::Claimed => (MatchReason::Abandoned, Why::Abandoned),
            EarlyEnd::RulesChanged => (MatchReason::Abandoned, Why::RulesChanged),
        };
        let winners = winner.into_iter().collect();
        self.end = Some(Arc::new(MatchEnd { reason, why, winners, ..self.judge(last) }));
    }

    /// A match ends only between rounds.
    fn settle(&mut self, round: &Round) {
        let is_through = self.length().is_some_and(|length| self.played >= length);
        if !is_through || round.phase() != Phase::Finished {
            self.end = None;
        } else if self.end.is_none() {
            self.end = Some(Arc::new(self.judge(round)));
        }
    }

    /// How it would end as the table stands. A group can share a win, if it scored at all. Two who
    /// are level have drawn.
    pub fn judge(&self, last: &Round) -> MatchEnd {
        let lead = last.rules.shape().lead;
        let lines: Vec<_> = self.table.placed(last.standing_setter()).collect();
        let why = match lines[..] {
            [(_, first), (_, second), ..] => first.lead_over(second),
            _ => Why::Points,
        };
        let best = lines.iter().filter(|&&(place, line)| match lead {
            Lead::Consent => place == 1 && why != Why::Level,
            Lead::Leader => place == 1 && line.score > 0,
        });
        let winners = best.map(|(_, line)| line.person.player).collect();
        let players = lines.iter().map(|(_, line)| line.person.player).collect();
        MatchEnd { reason: MatchReason::Played, winners, why, players, lead }
    }
}
