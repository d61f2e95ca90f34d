//! A room's finished rounds, as one viewer may know them.
//!
//! A room holds only its latest volume of rounds. An [`History`] says which earlier ones a question
//! needs, and the caller fetches those.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use uuid::Uuid;

use crate::game::SecretBoard;
use crate::protocol::{ErrorCode, PastRound, PastSecret, Phase, Refusal, Role};
use crate::room::Room;
use crate::room::model::format::Setters;
use crate::room::model::round::{Play, Round};
use crate::room::model::viewer::Viewer;
use crate::room::record::history_page::{HistoryPage, PastBoard, Recap, page_of, server};

/// A page of twenty parties, each with a hundred names, is still a modest frame.
const PAGE: u32 = 20;

pub struct History {
    pub room: Arc<Room>,
    pub viewer: Uuid,
    shelved: HistoryPage,
}

impl Viewer<'_> {
    /// The plays of an open round that are over and that this person may look back on.
    pub fn finished_plays<'a>(&self, round: &'a Round) -> Vec<&'a Play> {
        let is_theirs = |play: &Play| match self.role {
            Role::Setter => true,
            Role::Guesser => play.player() == self.player,
            Role::Spectator => false,
        };
        let plays = round.plays().filter(|play| !play.is_open());
        plays.filter(|play| !self.room.is_list_open() || is_theirs(play)).collect()
    }
}

impl History {
    pub fn new(room: Arc<Room>, viewer: Uuid) -> Self {
        Self { room, viewer, shelved: HistoryPage::new() }
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    /// The volumes that must be added before `rounds` can be read.
    pub fn pages_for(&self, rounds: &RangeInclusive<u32>) -> Range<u32> {
        let end = if rounds.is_empty() { 0 } else { page_of(*rounds.end()) + 1 };
        page_of(*rounds.start()).max(1)..end.min(self.room.history_page())
    }

    pub fn add(&mut self, volume: HistoryPage) {
        self.shelved.extend(volume);
    }

    /// The rounds of the page of history that ends before round `before`.
    pub fn rounds_before(&self, before: Option<u32>) -> RangeInclusive<u32> {
        let last = self.last_finished().min(before.unwrap_or(u32::MAX).saturating_sub(1));
        last.saturating_sub(PAGE) + 1..=last
    }

    /// A page, newest first, and where the next one starts.
    pub fn summaries(&self, rounds: RangeInclusive<u32>) -> (Vec<PastRound>, Option<u32>) {
        let next = Some(*rounds.start()).filter(|&first| first > 1);
        let recaps = rounds.rev().filter_map(|number| self.recap(number));
        (recaps.map(|recap| self.summary(&recap, self.usual_board(&recap))).collect(), next)
    }

    /// A finished round, with the board of `player`, or else of the viewer or the first guesser.
    pub fn board(
        &self,
        number: u32,
        player: Option<Uuid>,
    ) -> Result<(PastRound, Option<(Uuid, SecretBoard)>), Refusal> {
        let recap = self.recap(number).ok_or_else(|| {
            ErrorCode::WrongPhase.because(format_args!("round {number} has not finished"))
        })?;
        let board = match player {
            None => self.usual_board(&recap),
            Some(player) => {
                Some(self.boards(&recap).find(|board| board.person.player == player).ok_or_else(
                    || {
                        ErrorCode::BadRequest
                            .because("`player` has no finished board in that round")
                    },
                )?)
            }
        };
        let replayed = board.and_then(|board| Some((board.person.player, recap.replay(board)?)));
        Ok((self.summary(&recap, board), replayed))
    }

    /// Rounds finish in order, so every one up to this has.
    pub fn last_finished(&self) -> u32 {
        let (room, part) = (&self.room, self.room.viewer(self.viewer));
        let finished = match room.is_list_open() {
            false => usize::from(room.round.phase() == Phase::Finished),
            true => {
                let rounds = (0..).map_while(|ahead| room.round_ahead(ahead));
                rounds.take_while(|round| !part.finished_plays(round).is_empty()).count()
            }
        };
        room.round.number - 1 + finished as u32
    }

    pub fn recap(&self, number: u32) -> Option<Arc<Recap>> {
        let room = &self.room;
        if room.is_list_open() && number >= room.round.number {
            let round = room.round_ahead((number - room.round.number) as usize)?;
            let plays = room.viewer(self.viewer).finished_plays(round);
            return (!plays.is_empty()).then(|| Arc::new(room.recap(round, &plays)));
        }
        self.shelved.iter().chain(&*room.recent).find(|recap| recap.number == number).cloned()
    }

    pub fn boards<'a>(&self, recap: &'a Recap) -> impl Iterator<Item = &'a PastBoard> {
        recap.boards.iter().filter(|board| !self.room.names.is_struck(board.person.player))
    }

    fn usual_board<'a>(&self, recap: &'a Recap) -> Option<&'a PastBoard> {
        recap.board(self.viewer).or(self.boards(recap).next())
    }

    /// The round as it was for the guesser of `board`.
    fn summary(&self, recap: &Recap, board: Option<&PastBoard>) -> PastRound {
        let names = &self.room.names;
        let secret = match board {
            Some(board) => recap.secret_for(board.person.player),
            None => recap.secrets.first(),
        };
        let setter = secret.map(|secret| &secret.setter).or(recap.idle.first());
        let secrets = recap.secrets.iter().filter(|_| recap.rules.shape().setters == Setters::Each);
        PastRound {
            round: recap.number,
            setter: setter.map_or_else(server, |setter| names.person(setter)),
            guessers: self.boards(recap).map(|board| names.person(&board.person)).collect(),
            secret: secret.map(|secret| secret.secret.clone()),
            hint: secret.and_then(|secret| secret.hint.clone()),
            result: names.outcome(recap.result.clone()),
            game: Some(recap.rules.game.game()),
            rules: Some(recap.rules.view()),
            secrets: secrets
                .map(|secret| PastSecret { setter: names.person(&secret.setter), ..secret.clone() })
                .collect(),
        }
    }
}
