//! What a room shows to those outside it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Game, Role, Rules, State, is_default};

/// A room that has a free seat, as the lobby shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Listing {
    /// The room's code.
    pub room: String,
    /// The game that it plays.
    pub game: Game,
    /// Its rules.
    pub rules: Rules,
    /// The name of the player who has been there longest.
    pub name: String,
    /// How many players have a seat.
    pub players: usize,
    /// The role that a newcomer gets.
    pub role: Role,
}

/// A room as it looks from outside.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Preview {
    /// The room's code.
    pub room: String,
    /// The game that it plays.
    pub game: Game,
    /// Its rules.
    pub rules: Rules,
    /// The name of the player who has been there longest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// How many players have a seat.
    pub players: usize,
    /// Whether there is no seat to take.
    #[serde(default, skip_serializing_if = "is_default")]
    pub full: bool,
    /// Whether the host has shut newcomers out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub locked: bool,
    /// The room as a seat sees it, if the request had that seat's token.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<State>,
    /// What became of the seat, if the request's token opened the last one to be given up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub former_seat: Option<FormerSeat>,
    /// Whether it is a challenge that has been ended for good.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ended: bool,
    /// What the host has called the room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// When its current match was opened, in milliseconds since the Unix epoch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opened_at: Option<u64>,
    /// The names that a `join` may take. A locked room shows only those that the host has released.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub roster: Vec<RosterName>,
}

/// One name of a roster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct RosterName {
    /// The name, as the host wrote it.
    pub name: String,
    /// Whether a `join` under it would be refused.
    #[serde(default, skip_serializing_if = "is_default")]
    pub taken: bool,
    /// For the host: who took it, even if they have left or been released.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<Uuid>,
}

/// What became of a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct FormerSeat {
    /// Whether the host removed its player. Otherwise it was left, or claimed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub removed: bool,
    /// Whether its player lost a match by going.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lost_match: bool,
}
