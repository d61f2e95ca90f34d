//! Finished rounds, in the compact form and the pages that history is kept in.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::game::SecretBoard;
use crate::protocol::{BoardOutcome, Outcome, PastSecret, Person, Reason, ReportCell};
use crate::room::model::format::{Lead, Pace};
use crate::room::model::matches::PlaceInMatch;
use crate::room::model::round::{Play, Round};
use crate::room::record::event::{Entry, Event};
use crate::room::{Room, Seat, Side, ValidRules};

/// The rounds that leave a room's memory together, to be kept beside its record.
const PAGE_ROUNDS: u32 = 20;

pub type HistoryPage = Vec<Arc<Recap>>;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(Debug))]
pub struct Recap {
    pub number: u32,
    pub rules: ValidRules,
    pub secrets: Vec<PastSecret>,
    /// Those who should have set a secret and never did.
    pub idle: Vec<Person>,
    pub boards: Vec<PastBoard>,
    pub result: Outcome,
    /// Whom the round went against, where that is one person.
    pub loser: Option<Uuid>,
    pub in_match: Option<PlaceInMatch>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastBoard {
    pub person: Arc<Person>,
    /// Each in its normal form, with a space after it.
    guesses: String,
    pub counts: ReportCell,
    pub outcome: BoardOutcome,
}

/// Stands for the server where the protocol must name a setter.
pub fn server() -> Person {
    Person { player: Uuid::nil(), name: "Adivina".into() }
}

/// Pages are numbered from 1.
pub fn page_of(round: u32) -> u32 {
    round.div_ceil(PAGE_ROUNDS)
}

impl Room {
    /// The number of the page that the room has. Earlier ones are no longer in it.
    pub fn history_page(&self) -> u32 {
        self.recent.last().map_or(1, |recap| page_of(recap.number))
    }

    /// A full page stays until the next round has finished, since its match may yet be cut short.
    pub(super) fn is_on_new_history_page(&self) -> bool {
        page_of(self.round.number) != self.history_page()
    }

    /// Whether the next entry takes its page out of the room.
    pub fn closes_history_page(&self, entry: &Entry) -> bool {
        self.is_on_new_history_page()
            && entry.events.iter().any(|event| matches!(event, Event::Finished { .. }))
    }

    /// Tells the last finished round that its match has since ended, or changed its length.
    pub(super) fn update_last_recap(&mut self) {
        let last = Arc::make_mut(&mut self.recent).last_mut();
        if let Some(recap) = last.filter(|recap| recap.number >= self.current_match.first_round) {
            Arc::make_mut(recap).in_match = self.current_match.place_of(recap.number);
        }
    }

    /// One of the current rounds, with some of its plays.
    pub(in crate::room) fn recap(&self, round: &Round, plays: &[&Play]) -> Recap {
        let secrets = round.puzzles.iter().map(|puzzle| PastSecret {
            setter: puzzle.author.as_deref().cloned().unwrap_or_else(server),
            secret: puzzle.sealed.secret.clone(),
            hint: puzzle.sealed.hint.clone(),
        });
        let idle = self.seats.iter().filter(|seat| {
            self.side_of(seat.id()) == Side::Setter && round.puzzle_by(seat.id()).is_none()
        });
        let board = |play: &&Play| PastBoard {
            person: play.person.clone(),
            guesses: play.board.transcript(),
            outcome: play.outcome(round.rules.shape().pace),
            counts: ReportCell {
                solved: play.is_solved(),
                misses: play.board.misses(),
                guesses: play.board.guess_count(),
                open: play.is_open(),
                unranked: !play.ranked,
            },
        };
        let (shape, result) = (round.rules.shape(), round.outcome(plays));
        let loser = match (&result.winners[..], result.reason, plays) {
            (&[winner], ..) if shape.lead == Lead::Consent => self.opponent(winner).map(Seat::id),
            (_, Reason::Solved | Reason::Ended, _) => None,
            (.., [play]) if shape.pace == Pace::Own => Some(play.player()),
            _ => round.standing_setter(),
        };

        Recap {
            number: round.number,
            rules: round.rules.clone(),
            secrets: secrets.collect(),
            idle: idle.map(|seat| Person::clone(&seat.person)).collect(),
            boards: plays.iter().map(board).collect(),
            result,
            loser,
            in_match: self.current_match.place_of(round.number),
        }
    }
}

impl Recap {
    /// The secret that was a player's to guess: the one that is not their own.
    pub fn secret_for(&self, player: Uuid) -> Option<&PastSecret> {
        self.secrets.iter().find(|secret| secret.setter.player != player)
    }

    pub fn board(&self, player: Uuid) -> Option<&PastBoard> {
        self.boards.iter().find(|board| board.person.player == player)
    }

    /// A board as it ended, but for its count of the codes that fit.
    pub fn replay(&self, past: &PastBoard) -> Option<SecretBoard> {
        let (_, mut board) =
            self.rules.game.set(&self.secret_for(past.person.player)?.secret).ok()?;
        past.guesses.split_whitespace().try_for_each(|guess| board.play(guess, Some(1))).ok()?;
        Some(board)
    }
}
