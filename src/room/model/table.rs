//! The running totals of a match.

use std::cmp::Reverse;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::judging::placed;
use super::round::Play;
use crate::protocol::{Person, Why};

/// Enough for a full room and about 100 who have left. Past this one of those is forgotten.
pub const MAX_LINES: usize = 200;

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
    /// Whether they have guessed on any board, ranked or not.
    has_guessed: bool,
}

impl Line {
    fn new(person: Arc<Person>) -> Self {
        Self {
            person,
            score: 0,
            solved: 0,
            misses: 0,
            cost: 0,
            played: 0,
            left: false,
            has_guessed: false,
        }
    }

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
    pub fn of<'a>(
        seated: impl Iterator<Item = &'a Arc<Person>>,
        gone: impl Iterator<Item = &'a Arc<Person>>,
    ) -> Self {
        let gone = gone.map(|person| Line { left: true, ..Line::new(person.clone()) });
        Self(seated.cloned().map(Line::new).chain(gone).collect())
    }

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

    /// Someone who comes back has their line still.
    pub fn add(&mut self, person: Arc<Person>) {
        if let Some(line) = self.line_mut(person.player) {
            line.left = false;
            return;
        }
        // The earliest to go, of those who never had a ranked board if there are any.
        let gone = self.0.iter().enumerate().filter(|(_, line)| line.left);
        if self.is_full()
            && let Some((index, _)) = gone.min_by_key(|(_, line)| line.played > 0)
        {
            self.0.remove(index);
        }
        self.0.push(Line::new(person));
    }

    /// Keeps the line of someone who leaves if they have played, or if it `must_stay` anyway.
    pub fn mark_left(&mut self, player: Uuid, must_stay: bool) {
        self.0.retain_mut(|line| {
            line.left |= line.person.player == player;
            line.person.player != player || line.played > 0 || line.has_guessed || must_stay
        });
    }

    pub fn strike(&mut self, player: Uuid) {
        self.0.retain(|line| line.person.player != player);
    }

    pub fn count_board(&mut self, play: &Play) {
        let Some(line) = self.line_mut(play.player()) else { return };
        line.has_guessed |= play.board.guess_count() > 0;
        if !play.ranked {
            return;
        }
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
