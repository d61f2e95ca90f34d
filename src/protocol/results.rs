//! How the players stand: in a round, at its end, and in the match.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{MatchReason, Role, ViewerVerdict, is_default};

/// A guesser's progress: counts, and never a letter or a code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Standing {
    /// The guesser's public id.
    pub player: Uuid,
    /// The letters that show, or the most toros of any guess.
    pub found: usize,
    /// The misses, or the guesses that were not the code.
    pub misses: usize,
    /// All the guesses made.
    pub guesses: usize,
    /// Why the board has ended, if it has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finished: Option<Reason>,
    /// Whether the guesser joined after the start, and so cannot score.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unranked: bool,
}

/// How a round ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Outcome {
    /// `guesser` or `setter`.
    pub winner: Role,
    /// Why the round ended.
    pub reason: Reason,
    /// The ranked guessers, best first, unless the room has a single board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ranking: Option<Vec<Rank>>,
    /// The ids of those who scored.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub winners: Vec<Uuid>,
    /// How the round went for the viewer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<ViewerVerdict>,
}

/// A line of a round's ranking.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Rank {
    /// The guesser's public id.
    pub player: Uuid,
    /// The guesser's name.
    pub name: String,
    /// Whether the guesser found the secret.
    pub solved: bool,
    /// The misses, or the guesses that were not the code.
    pub misses: usize,
    /// All the guesses made.
    pub guesses: usize,
    /// Milliseconds from the start of this board to its end.
    pub time_ms: u64,
    /// Why the board ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finished: Option<Reason>,
    /// From 1. Equal results share a place.
    #[serde(default)]
    pub place: usize,
}

/// Why a round or a board ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// The secret was found.
    Solved,
    /// The misses or the guesses ran out.
    Exhausted,
    /// The loser resigned.
    Resigned,
    /// The loser left or was removed.
    Left,
    /// The winner claimed the round from an absent opponent.
    Abandoned,
    /// The loser's clock ran out.
    Timeout,
    /// The round was ended by `end`, or the last of several boards ended with none solved.
    Ended,
    /// A reason from a later version of the server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// How far a match has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Match {
    /// Its length.
    pub rounds: u32,
    /// The rounds that have finished.
    pub played: u32,
    /// Whether the last one has, or the match was cut short.
    #[serde(default, skip_serializing_if = "is_default")]
    pub over: bool,
    /// Once it is over, the ids of those who won it. Two who are level have drawn, and neither is here.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub winners: Vec<Uuid>,
    /// Once it is over, why.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<MatchReason>,
    /// Once it is over, how it went for the viewer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<ViewerVerdict>,
}

/// A player's totals in a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct TableLine {
    /// The player's public id.
    pub player: Uuid,
    /// The player's name.
    pub name: String,
    /// From 1. Equal totals share a place.
    pub place: usize,
    /// Rounds won.
    pub score: u32,
    /// Boards solved.
    pub solved: u32,
    /// The misses on those boards.
    pub misses: u32,
    /// What all their boards cost: misses at hangman, and guesses at toros y vacas. A board that was
    /// lost costs all its misses, or one guess more than its limit.
    #[serde(default)]
    pub cost: u32,
    /// Boards ended, solved or not.
    pub played: u32,
    /// Whether the player has left the room.
    #[serde(default, skip_serializing_if = "is_default")]
    pub left: bool,
}
