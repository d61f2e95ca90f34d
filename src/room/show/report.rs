//! The host's report on a match: players by secrets, and which secrets were the hardest.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::protocol::{Refusal, Report, ReportLine, ReportWord, Role};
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
        let first = room.current_match.first_round.max(self.first_visible());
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
        // By the share that failed and then the misses a board, compared without dividing.
        hardest.sort_by(|a, b| {
            let against = |x: &ReportWord, y: &ReportWord| {
                ((x.played - x.solved) * y.played, x.misses * y.played)
            };
            against(b, a).cmp(&against(a, b))
        });
        let hardest = hardest.iter().map(|word| word.round).collect();

        let line = |totals| ReportLine { totals, boards: vec![None; words.len()] };
        let mut players: Vec<ReportLine> = room.table_view().into_iter().map(line).collect();
        let mut rows: HashMap<_, _> =
            players.iter_mut().map(|line| (line.totals.player, &mut line.boards)).collect();
        for (column, recap) in recaps.iter().enumerate() {
            for board in &recap.boards {
                if let Some(cell) =
                    rows.get_mut(&board.person.player).and_then(|row| row.get_mut(column))
                {
                    *cell = Some(board.counts.clone());
                }
            }
        }
        Report { words, hardest, players }
    }

    fn word(&self, recap: &Recap) -> Option<ReportWord> {
        let secret = recap.secrets.first()?;
        // A board with no guess belongs to someone who was not there, and says nothing of the word.
        let ended = || {
            self.boards(recap)
                .map(|board| &board.counts)
                .filter(|counts| !counts.open && counts.guesses > 0)
        };
        Some(ReportWord {
            round: recap.number,
            secret: secret.secret.clone(),
            hint: secret.hint.clone(),
            played: ended().count(),
            solved: ended().filter(|counts| counts.solved).count(),
            misses: ended().map(|counts| counts.misses).sum(),
        })
    }
}
