//! What a result means for the one who is shown it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// How a round or a match went for the viewer, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ViewerVerdict {
    /// How it went.
    pub kind: VerdictKind,
    /// What decided it.
    pub why: Why,
    /// The best of those who won.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<Uuid>,
    /// Whom it went against, where that is one person.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loser: Option<Uuid>,
}

/// How a round or a match went for the viewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum VerdictKind {
    /// The viewer beat their opponent, or came first in a group.
    Won,
    /// In a room of two, the viewer's opponent won.
    Lost,
    /// In a room of two, neither won.
    Drawn,
    /// At toros y vacas by turns, `winner` found the code. That beats nobody: the guesses count.
    Counted,
    /// In a group, the viewer solved the secret, but behind someone or with no rival.
    Solved,
    /// In a group, the viewer had a board and did not solve it.
    Missed,
    /// The viewer did not compete, and `winner` won.
    Decided,
    /// The viewer had no board, and nobody in the group solved the secret.
    Unsolved,
    /// It is over, and none of the above applies.
    Over,
    /// A kind from a later version of the server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// What decided a round or a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Why {
    /// The winner found the secret.
    Solved,
    /// The loser ran out of misses or guesses.
    Exhausted,
    /// The loser resigned.
    Resigned,
    /// The loser left or was removed.
    Left,
    /// It was claimed from the loser.
    Abandoned,
    /// The loser's clock ran out.
    Timeout,
    /// It ended with nothing to decide it.
    Ended,
    /// No ranked board was solved.
    NobodySolved,
    /// Only the winner's board was solved.
    OnlySolver,
    /// The winner made fewer misses than the next best.
    FewerMisses,
    /// The best two made as many misses, and the winner was quicker.
    Faster,
    /// Nothing separates the best two.
    Level,
    /// The winner of a match won more rounds.
    Points,
    /// The best two of a match won as many rounds, and the winner solved more boards.
    MoreSolved,
    /// The host gave the match up for other rules.
    RulesChanged,
    /// A cause from a later version of the server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// Why a match is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum MatchReason {
    /// Its rounds have been played.
    Played,
    /// One of two left, or was removed.
    Left,
    /// It was claimed, or the host gave it up for other rules.
    Abandoned,
    /// A reason from a later version of the server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}
