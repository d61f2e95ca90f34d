//! Seats, rounds, scores and deadlines as a state machine.

pub mod refusal;
pub mod view;

/// The role of a seat.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, schemars::JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Setter,
    Guesser,
}
