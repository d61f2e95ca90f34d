//! The types of the wire protocol. `protocol.md` is its full reference.

mod message;
pub(crate) mod request;

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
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
use request::{Id, Request};

/// A request or a message, with the id that ties a reply to its request.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "{T}Frame", description = "A frame, with the id that its reply echoes.")]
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
        let mut frame = Vec::with_capacity(if matches!(self, Self::State(_)) { 1536 } else { 64 });
        // None of these types has a way to fail to serialize.
        let _ = serde_json::to_writer(&mut frame, &Frame { body: self, id });
        String::from_utf8(frame).unwrap_or_default()
    }
}

/// The JSON Schema whose root accepts every valid frame, in either direction.
pub(crate) fn schema() -> String {
    let mut generator = SchemaSettings::draft2020_12().into_generator();
    let directions =
        [generator.subschema_for::<Frame<Request>>(), generator.subschema_for::<Frame<Message>>()];
    let schema = serde_json::json!({
        "$schema": generator.settings().meta_schema,
        "title": "Frame",
        "description": "A frame of the Adivina protocol, in either direction.",
        "anyOf": directions,
        "$defs": generator.take_definitions(true),
    });
    format!("{schema:#}")
}
