//! The types of the wire protocol. `protocol.md` is its full reference.

#[cfg(feature = "app")]
pub(crate) mod admin;
mod analysis;
mod lobby;
mod message;
mod past;
mod refusal;
pub mod request;
mod results;
mod room_code;
mod rules;
#[cfg(feature = "app")]
mod schema;
mod state;
mod verdict;

use serde::{Deserialize, Serialize};

pub use self::analysis::{AnalysedMove, Analysis, ComparedPlayer, Comparison, Grade};
pub use self::lobby::{FormerSeat, Listing, Preview, RosterName};
pub use self::message::{Joined, Message, Removal, Replay};
pub use self::past::{
    BoardOutcome, PastRound, PastSecret, Report, ReportCell, ReportLine, ReportWord,
};
pub use self::refusal::{ErrorCode, Refusal};
use self::request::Id;
pub use self::results::{Match, Outcome, Rank, Reason, Standing, TableLine};
pub(crate) use self::room_code::RoomCode;
pub use self::rules::{Figure, Format, Next, RealWords, Rules, WordSet};
#[cfg(feature = "app")]
pub(crate) use self::schema::schema;
pub use self::state::{
    Awaiting, ChatLine, ListEntry, Person, Phase, Player, RequestType, Risk, Rival, Role, Stake,
    State, You,
};
pub use self::verdict::{MatchReason, VerdictKind, ViewerVerdict, Why};
pub use crate::game::hangman::Verdict;
pub use crate::game::view::{Answer, Board, HangmanBoard, Review, ReviewedGuess, TorosVacasBoard};
pub use crate::game::{Game, Language, Level};

/// A request or a message, with the id that ties a reply to its request.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Frame<T> {
    #[serde(flatten)]
    pub body: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Id>,
}

impl Message {
    /// The text of the frame that carries this message.
    pub(crate) fn encode(&self, id: Option<Id>) -> String {
        // Most states fit in this, and need not grow while they are written.
        let mut frame = Vec::with_capacity(if matches!(self, Self::State(_)) { 1280 } else { 64 });
        // None of these types has a way to fail to serialize.
        let _ = serde_json::to_writer(&mut frame, &Frame { body: self, id });
        String::from_utf8(frame).unwrap_or_default()
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
