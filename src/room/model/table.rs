//! The running totals of a match.

use std::cmp::Reverse;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::judging::placed;
use super::round::Play;
use crate::protocol::{Person, Why};

/// Enough for a full room and 100 who have left. Past this the earliest of those is forgotten.
const MAX_LINES: usize = 200;

/// A line for each player, in order of arrival.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table(Vec<Line>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub person: Arc<Person>,
    pub score: u32,
    pub solved: u32,
    pub misses: u32,
    pub cost: u32,
    pub played: u32,
    pub left: bool,
}

impl Line {
    /// Less is better.
    fn merit(&self) -> impl Ord + use<> {
        (Reverse(self.score), Reverse(self.solved), self.misses)
    }

    /// What puts this line above another.
    pub fn lead_over(&self, other: &Self) -> Why {
        match (self.score == other.score, self.solved == other.solved, self.misses == other.misses)
        {
            (false, ..) => Why::Points,
            (_, false, _) => Why::MoreSolved,
            (.., false) => Why::FewerMisses,
            _ => Why::Level,
        }
    }
}

impl Table {
    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.0.iter().map(|line| &*line.person)
    }

    pub fn line(&self, player: Uuid) -> Option<&Line> {
        self.0.iter().find(|line| line.person.player == player)
    }

    pub fn score(&self, player: Uuid) -> u32 {
        self.line(player).map_or(0, |line| line.score)
    }

    pub fn is_full(&self) -> bool {
        self.0.len() >= MAX_LINES
    }

    /// Every line but the `outsider`'s, best first and with its place.
    pub fn placed(&self, outsider: Option<Uuid>) -> impl Iterator<Item = (usize, &Line)> {
        let mut lines: Vec<&Line> =
            self.0.iter().filter(|line| Some(line.person.player) != outsider).collect();
        lines.sort_by_key(|line| line.merit());
        placed(lines, |line| line.merit())
    }

    pub fn add(&mut self, person: Arc<Person>) {
        if self.is_full()
            && let Some(earliest) = self.0.iter().position(|line| line.left)
        {
            self.0.remove(earliest);
        }
        self.0.push(Line {
            person,
            score: 0,
            solved: 0,
            misses: 0,
            cost: 0,
            played: 0,
            left: false,
        });
    }

    /// Keeps the line of someone who leaves if they had a board, or if `has_taken_part` anyway.
    pub fn mark_left(&mut self, player: Uuid, has_taken_part: bool) {
        self.0.retain_mut(|line| {
            line.left |= line.person.player == player;
            line.person.player != player || line.played > 0 || has_taken_part
        });
    }

    pub fn strike(&mut self, player: Uuid) {
        self.0.retain(|line| line.person.player != player);
    }

    pub fn count_board(&mut self, play: &Play) {
        let Some(line) = self.line_mut(play.player()).filter(|_| play.ranked) else { return };
        line.played += 1;
        line.cost += play.board.cost(play.is_lost()) as u32;
        if play.is_solved() {
            line.solved += 1;
            line.misses += play.board.misses() as u32;
        }
    }

    pub fn count_point(&mut self, player: Uuid) {
        if let Some(line) = self.line_mut(player) {
            line.score += 1;
        }
    }

    fn line_mut(&mut self, player: Uuid) -> Option<&mut Line> {
        self.0.iter_mut().find(|line| line.person.player == player)
    }
}
