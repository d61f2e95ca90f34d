//! What the operator's routes answer.

use serde::{Deserialize, Serialize};

use super::Game;

/// Tells a room that is not there from a route that is not.
pub const NO_SUCH_ROOM: &str = "No room has that code.";

#[derive(Serialize, Deserialize)]
pub struct RoomPage {
    pub rooms: Vec<RoomLine>,
    /// The `after` of the next page.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct RoomLine {
    pub room: String,
    /// Absent if the room cannot be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Game>,
    pub names: Vec<String>,
    pub changed_at: String,
}

#[derive(Serialize, Deserialize)]
pub struct Deleted {
    pub room: String,
    /// Whether its text has left the SQLite file yet.
    pub wiped: bool,
}
