//! The types of the wire protocol. `protocol.md` is its full reference.

mod message;
pub mod request;
#[cfg(feature = "app")]
mod schema;

use serde::{Deserialize, Serialize};

pub use crate::game::hangman::Verdict;
pub use crate::game::view::{Answer, Board, HangmanBoard, Review, ReviewedGuess, TorosVacasBoard};
pub use crate::game::{Game, Language, Level};
pub use crate::room::refusal::{ErrorCode, Refusal};
pub use crate::room::view::{
    ChatLine, Figure, Format, ListEntry, Listing, Match, Next, Outcome, PastRound, PastSecret,
    Person, Phase, Player, Preview, Rank, Reason, Report, ReportCell, ReportLine, ReportWord,
    RequestType, Rival, Role, Rules, Standing, State, TableLine, You,
};
pub use message::{Joined, Message, Removal, Replay};
use request::Id;
#[cfg(feature = "app")]
pub(crate) use schema::schema;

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
        let mut frame = Vec::with_capacity(if matches!(self, Self::State(_)) { 768 } else { 64 });
        // None of these types has a way to fail to serialize.
        let _ = serde_json::to_writer(&mut frame, &Frame { body: self, id });
        String::from_utf8(frame).unwrap_or_default()
    }
}
