//! A match: its running totals, and the list that it is played from.

use std::cmp::Reverse;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::protocol::{Person, Phase, TableLine};
use crate::room::model::judging::placed;
use crate::room::model::round::Play;
use crate::room::record::event::Sealed;
use crate::room::{Room, Seat};

/// A full room, and as many again who have left. Past this the earliest of those is forgotten.
pub const MAX_LINES: usize = 200;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(Debug))]
pub struct Table {
    /// The number of the match's first round.
    pub first_round: u32,
    pub played: u32,
    /// Entry `n` is the secret of the round that follows `n` played ones.
    pub list: Vec<Arc<Sealed>>,
    /// In order of arrival.
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub person: Arc<Person>,
    pub score: u32,
    solved: u32,
    misses: u32,
    played: u32,
    left: bool,
}

impl Table {
    pub fn new(first_round: u32, seats: &[Seat]) -> Self {
        let mut table = Self { first_round, played: 0, list: Vec::new(), lines: Vec::new() };
        seats.iter().for_each(|seat| table.add(seat.person.clone()));
        table
    }

    pub fn add(&mut self, person: Arc<Person>) {
        if self.lines.len() >= MAX_LINES
            && let Some(earliest) = self.lines.iter().position(|line| line.left)
        {
            self.lines.remove(earliest);
        }
        self.lines.push(Line { person, score: 0, solved: 0, misses: 0, played: 0, left: false });
    }

    /// Keeps the line of someone who leaves if they had a board, or if `has_taken_part` anyway.
    pub fn mark_left(&mut self, player: Uuid, has_taken_part: bool) {
        self.lines.retain_mut(|line| {
            line.left |= line.person.player == player;
            line.person.player != player || line.played > 0 || has_taken_part
        });
    }

    pub fn strike(&mut self, player: Uuid) {
        self.lines.retain(|line| line.person.player != player);
    }

    pub fn count_board(&mut self, play: &Play) {
        let Some(line) = self.line_mut(play.player()).filter(|_| play.ranked) else { return };
        line.played += 1;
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

    pub fn score(&self, player: Uuid) -> u32 {
        self.lines.iter().find(|line| line.person.player == player).map_or(0, |line| line.score)
    }

    /// Whether a new match would be any different.
    pub fn is_fresh(&self) -> bool {
        self.played == 0 && self.list.is_empty()
    }

    fn line_mut(&mut self, player: Uuid) -> Option<&mut Line> {
        self.lines.iter_mut().find(|line| line.person.player == player)
    }
}

impl Room {
    /// The length of the match, if it has one.
    pub fn match_length(&self) -> Option<u32> {
        match self.table.list.len() {
            0 => self.round.rules.rounds.map(u32::from),
            length => Some(length as u32),
        }
    }

    pub fn is_match_over(&self) -> bool {
        self.round.phase() == Phase::Finished
            && self.match_length().is_some_and(|length| self.table.played >= length)
    }

    pub fn table_view(&self) -> Vec<TableLine> {
        let outsider = self.round.setter.filter(|_| self.shape().has_standing_setter());
        let mut lines: Vec<&Line> =
            self.table.lines.iter().filter(|line| Some(line.person.player) != outsider).collect();
        let merit = |line: &&Line| (Reverse(line.score), Reverse(line.solved), line.misses);
        lines.sort_by_key(merit);
        let view = |(place, line): (usize, &Line)| TableLine {
            player: line.person.player,
            name: self.names.of(&line.person).to_owned(),
            place,
            score: line.score,
            solved: line.solved,
            misses: line.misses,
            played: line.played,
            left: line.left,
        };
        placed(lines, merit).map(view).collect()
    }
}
