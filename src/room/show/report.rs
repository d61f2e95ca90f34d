//! The host's report on a match: players by secrets, the hardest secrets, and who had most trouble.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::protocol::{
    BoardOutcome, PastSecret, Refusal, Report, ReportCell, ReportLine, ReportWord, Role,
};
use crate::room::model::rules::MAX_ROUNDS;
use crate::room::record::history_page::Recap;
use crate::room::show::history::History;

impl History {
    /// The rounds that a report covers: the match's finished ones, and those in play if their
    /// secrets are the viewer's own. Of a match with no end it has the latest.
    pub fn report_span(&self) -> Result<RangeInclusive<u32>, Refusal> {
        let (room, viewer) = (&self.room, self.room.viewer(self.viewer));
        viewer.hosts()?;
        let last = match viewer.role == Role::Setter && room.round.has_begun() {
            true => room.round.number - 1 + room.current_rounds().count() as u32,
            false => self.last_finished(),
        };
        let first = room.current_match.first_round.max(room.hosted_from).max(self.first_visible());
        Ok(first.max(last.saturating_sub(MAX_ROUNDS.into()) + 1)..=last)
    }

    pub fn report(&self, rounds: RangeInclusive<u32>) -> Report {
        let room = &self.room;
        let whole = |number| match room.current_rounds().find(|round| round.number == number) {
            Some(round) => Some(Arc::new(room.recap(round, &round.plays().collect::<Vec<_>>()))),
            None => self.recap(number),
        };
        let recaps = rounds.filter_map(whole);
        let (recaps, words): (Vec<_>, Vec<_>) =
            recaps.filter_map(|recap| Some((recap.clone(), self.word(&recap)?))).unzip();

        let mut hardest: Vec<&ReportWord> = words.iter().filter(|word| word.played > 0).collect();
        hardest.sort_by(|a, b| Tally::of_word(a).worst_first(Tally::of_word(b)));
        let hardest = hardest.iter().map(|word| word.round).collect();

        let untouched = recaps.iter().map(|recap| recap.rules.shape().pace.without_board());
        let (boards, outcomes) = (vec![None; words.len()], Vec::from_iter(untouched));
        let line =
            |totals| ReportLine { totals, boards: boards.clone(), outcomes: outcomes.clone() };
        let mut players: Vec<ReportLine> = room.table_view().into_iter().map(line).collect();
        let mut rows: HashMap<_, _> =
            players.iter_mut().map(|line| (line.totals.player, line)).collect();
        for (column, recap) in recaps.iter().enumerate() {
            for board in &recap.boards {
                if let Some(line) = rows.get_mut(&board.person.player) {
                    (line.boards[column], line.outcomes[column]) =
                        (Some(board.counts.clone()), board.outcome);
                }
            }
        }

        let tally = |line: &ReportLine| {
            let boards = line.boards.iter().zip(&line.outcomes);
            Tally::of(boards.filter_map(|(cell, &outcome)| Some((cell.as_ref()?, outcome))))
        };
        let mut trouble: Vec<_> =
            players.iter().map(|line| (line.totals.player, tally(line))).collect();
        trouble.sort_by(|(_, a), (_, b)| a.worst_first(*b));
        let absent = room.roster_view().filter(|name| name.player.is_none());
        Report {
            words,
            hardest,
            players,
            trouble: trouble.into_iter().map(|(player, _)| player).collect(),
            absent: absent.map(|name| name.name).collect(),
            title: room.title.as_deref().map(str::to_owned),
            opened_at: Some(room.current_match.opened_at),
        }
    }

    fn word(&self, recap: &Recap) -> Option<ReportWord> {
        let PastSecret { secret, hint, .. } = recap.secrets.first()?.clone();
        let Tally { played, solved, misses } =
            Tally::of(self.boards(recap).map(|board| (&board.counts, board.outcome)));
        Some(ReportWord { round: recap.number, secret, hint, played, solved, misses })
    }
}

/// The boards of one word or of one player that were tried and have ended.
#[derive(Clone, Copy, Default)]
struct Tally {
    played: usize,
    solved: usize,
    misses: usize,
}

impl Tally {
    /// Giving up is a failure, with or without a guess, and being absent is not.
    fn of<'a>(boards: impl Iterator<Item = (&'a ReportCell, BoardOutcome)>) -> Self {
        use BoardOutcome::{Absent, NotReached, Playing};
        let tried = boards.filter(|(_, outcome)| !matches!(outcome, Playing | Absent | NotReached));
        tried.fold(Self::default(), |sum, (cell, _)| Self {
            played: sum.played + 1,
            solved: sum.solved + usize::from(cell.solved),
            misses: sum.misses + cell.misses,
        })
    }

    fn of_word(&ReportWord { played, solved, misses, .. }: &ReportWord) -> Self {
        Self { played, solved, misses }
    }

    /// By the share that failed and then the misses a board, compared without dividing.
    fn worst_first(self, other: Self) -> Ordering {
        let against = |one: Self, two: Self| {
            (one.played > 0, (one.played - one.solved) * two.played, one.misses * two.played)
        };
        against(other, self).cmp(&against(self, other))
    }
}
