//! A room's finished rounds, as one viewer may know them.
//!
//! A room holds only its latest page of rounds. A [`History`] says which earlier ones a question
//! needs, and the caller fetches those.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use uuid::Uuid;

use crate::game::SecretBoard;
use crate::protocol::{ErrorCode, PastRound, PastSecret, Person, Phase, Refusal, Role};
use crate::room::Room;
use crate::room::model::format::Setters;
use crate::room::model::own_pace::OwnPace;
use crate::room::model::round::{Play, Round};
use crate::room::model::viewer::Viewer;
use crate::room::record::history_page::{HistoryPage, PastBoard, Recap, page_of, server};

/// Twenty parties, each with a hundred names, are still a modest frame.
const ROUNDS_A_REPLY: u32 = 20;

type PlayedBoard = (Person, SecretBoard);

pub struct History {
    pub(super) room: Arc<Room>,
    pub(super) viewer: Uuid,
    earlier: HistoryPage,
}

impl Viewer<'_> {
    /// One of a challenge's rounds, with the ended boards that this person may look back on.
    pub fn own_pace_recap(&self, round: &Round) -> Recap {
        self.room.recap(round, &self.ended_plays(round).collect::<Vec<_>>())
    }

    fn ended_plays<'a>(&self, round: &'a Round) -> impl Iterator<Item = &'a Play> {
        let is_theirs = |play: &&Play| match self.role {
            Role::Setter => true,
            Role::Guesser => play.player() == self.player,
            Role::Spectator => false,
        };
        round.plays().filter(|play| !play.is_open()).filter(is_theirs)
    }
}

impl History {
    pub fn new(room: Arc<Room>, viewer: Uuid) -> Self {
        Self { room, viewer, earlier: HistoryPage::new() }
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    /// The pages that must be added before `rounds` can be read.
    pub fn pages_for(&self, rounds: &RangeInclusive<u32>) -> Range<u32> {
        let end = if rounds.is_empty() { 0 } else { page_of(*rounds.end()) + 1 };
        page_of(*rounds.start()).max(1)..end.min(self.room.history_page())
    }

    pub fn add(&mut self, page: HistoryPage) {
        self.earlier.extend(page);
    }

    /// The rounds that one reply holds, of those before round `before`.
    pub fn rounds_before(&self, before: Option<u32>) -> RangeInclusive<u32> {
        let last = self.last_finished().min(before.unwrap_or(u32::MAX).saturating_sub(1));
        self.first_visible().max(last.saturating_sub(ROUNDS_A_REPLY) + 1)..=last
    }

    /// Those rounds, newest first, and where the next reply starts.
    pub fn summaries(&self, rounds: RangeInclusive<u32>) -> (Vec<PastRound>, Option<u32>) {
        let next = Some(*rounds.start()).filter(|&first| first > self.first_visible());
        let recaps = rounds.rev().filter_map(|number| self.recap(number));
        (recaps.map(|recap| self.summary(&recap, self.usual_board(&recap))).collect(), next)
    }

    /// A finished round, with the board of `player`, or else of the viewer or the first guesser.
    pub fn board(
        &self,
        number: u32,
        player: Option<Uuid>,
    ) -> Result<(PastRound, Option<(Uuid, SecretBoard)>), Refusal> {
        let recap = self.visible_recap(number)?;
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

    /// Of `rounds`, those of round `last`'s match, with their boards. Where there is no match, they
    /// go back for as long as the room had one or two seats.
    pub fn boards_to_compare(
        &self,
        rounds: RangeInclusive<u32>,
        last: u32,
    ) -> Result<(RangeInclusive<u32>, Vec<PlayedBoard>), Refusal> {
        let is_of_two = |recap: &Recap| recap.rules.seats() <= 2;
        let newest = self.visible_recap(last)?;
        let message = "`compare` is for the rounds of one or two players";
        ErrorCode::BadRequest.unless(is_of_two(&newest), message)?;
        let length = newest.in_match.as_ref().map_or(u32::MAX, |place| place.round);
        let recaps = rounds.rev().take(length as usize).map_while(|number| self.recap(number));
        let (mut first, mut boards) = (last, Vec::new());
        for recap in recaps.take_while(|recap| is_of_two(recap)) {
            let replayed = |board: &PastBoard| {
                Some((self.room.names.person(&board.person), recap.replay(board)?))
            };
            boards.extend(self.boards(&recap).filter_map(replayed));
            first = recap.number;
        }
        Ok((first..=last, boards))
    }

    fn visible_recap(&self, number: u32) -> Result<Arc<Recap>, Refusal> {
        let message = format_args!("round {number} was played before you came");
        ErrorCode::WrongPhase.unless(!(1..self.first_visible()).contains(&number), message)?;
        self.recap(number).ok_or_else(|| {
            ErrorCode::WrongPhase.because(format_args!("round {number} has not finished"))
        })
    }

    pub(super) fn first_visible(&self) -> u32 {
        self.room.visible_from(self.viewer).round.max(1)
    }

    /// Rounds finish in order, so every one up to this has.
    pub(super) fn last_finished(&self) -> u32 {
        let (room, viewer) = (&self.room, self.room.viewer(self.viewer));
        let is_over = |round: &&Round| match room.own_pace {
            Some(_) => viewer.ended_plays(round).next().is_some(),
            None => round.phase() == Phase::Finished,
        };
        room.round.number - 1 + room.current_rounds().take_while(is_over).count() as u32
    }

    pub(super) fn recap(&self, number: u32) -> Option<Arc<Recap>> {
        let room = &self.room;
        let mut own_pace = room.own_pace.iter().flat_map(OwnPace::rounds);
        if let Some(round) = own_pace.find(|round| round.number == number) {
            let recap = room.viewer(self.viewer).own_pace_recap(round);
            return (!recap.boards.is_empty()).then(|| Arc::new(recap));
        }
        self.earlier.iter().chain(&*room.recent).find(|recap| recap.number == number).cloned()
    }

    pub(super) fn boards<'a>(&self, recap: &'a Recap) -> impl Iterator<Item = &'a PastBoard> {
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
            result: self.room.result(recap, self.viewer),
            game: Some(recap.rules.game.game()),
            rules: Some(recap.rules.view()),
            secrets: secrets
                .map(|secret| PastSecret { setter: names.person(&secret.setter), ..secret.clone() })
                .collect(),
            progress: recap.in_match.as_ref().map(|place| self.room.match_view(place, self.viewer)),
        }
    }
}
