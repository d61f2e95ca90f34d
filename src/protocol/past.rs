//! Rounds that are over: one at a time, and as a report on a whole match.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Match, Outcome, Person, Rules, TableLine, is_default};
use crate::game::Game;

/// A finished round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct PastRound {
    /// The number of the round.
    pub round: u32,
    /// Who set the secret, or should have. The server has the nil id.
    pub setter: Person,
    /// Who had a board.
    pub guessers: Vec<Person>,
    /// The secret, if one was set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<String>,
    /// The setter's hint.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    /// How it ended.
    pub result: Outcome,
    /// The game that was played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Game>,
    /// The rules that it was played by.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
    /// In a duel, each secret that was set.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub secrets: Vec<PastSecret>,
    /// Its match as this round left it, if that has a length. `played` is the round's number there.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub progress: Option<Match>,
}

/// A secret of a finished round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct PastSecret {
    /// Who set it.
    pub setter: Person,
    /// The secret.
    pub secret: String,
    /// Its hint.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
}

/// Who did what on each secret of a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Report {
    /// The secrets, in order.
    pub words: Vec<ReportWord>,
    /// The rounds that someone has finished, hardest first.
    pub hardest: Vec<u32>,
    /// The players, in the order of the table.
    pub players: Vec<ReportLine>,
    /// Their ids, from the one who had most trouble. Those who have tried no board come last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub trouble: Vec<Uuid>,
    /// The names on the roster that nobody has taken.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub absent: Vec<String>,
    /// What the host has called the room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// When the match was opened, in milliseconds since the Unix epoch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opened_at: Option<u64>,
}

/// A secret, and how it went for everyone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ReportWord {
    /// The number of its round.
    pub round: u32,
    /// The secret.
    pub secret: String,
    /// Its hint.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    /// The boards on it that have ended, but for those of players who were absent or never began.
    pub played: usize,
    /// Those that were solved.
    pub solved: usize,
    /// The misses on all that have ended.
    pub misses: usize,
}

/// A player's part of a report.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ReportLine {
    /// The player's line of the table.
    #[serde(flatten)]
    pub totals: TableLine,
    /// For each of the report's words, the player's board, or `null` if they had none.
    pub boards: Vec<Option<ReportCell>>,
    /// For each of the report's words, what became of it for this player, with a board or without.
    #[serde(default)]
    pub outcomes: Vec<BoardOutcome>,
}

/// One board in a report.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ReportCell {
    /// Whether it was solved.
    #[serde(default, skip_serializing_if = "is_default")]
    pub solved: bool,
    /// The misses, or the guesses that were not the code.
    pub misses: usize,
    /// All the guesses made.
    pub guesses: usize,
    /// Whether it is still being played.
    #[serde(default, skip_serializing_if = "is_default")]
    pub open: bool,
    /// Whether the player came late, so that the table does not count it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unranked: bool,
}

/// What became of one secret for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BoardOutcome {
    /// They found it.
    Solved,
    /// Their misses or guesses ran out.
    Failed,
    /// They resigned, or left after a guess.
    GaveUp,
    /// Their clock ran out.
    TimedOut,
    /// They had begun when the round was ended.
    Unfinished,
    /// They are playing it.
    Playing,
    /// The others played it together, and they took no part.
    Absent,
    /// At their own pace, they have not got to it.
    NotReached,
    /// An outcome from a later version of the server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}
