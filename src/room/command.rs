//! What can be asked of a room. Random values come in with the command.

use uuid::Uuid;

use super::event::{Charter, TokenHash};
use super::refusal::{ErrorCode, Refusal};
use super::{Millis, Side};
use crate::game::Level;
use crate::game::text::{self, MAX_NAME};

/// All that it takes to open a room.
#[derive(Clone)]
pub struct Opening {
    pub charter: Charter,
    pub creator: Newcomer,
    pub side: Side,
    pub bot: Option<(Uuid, Level)>,
    pub chat: bool,
}

#[derive(Clone)]
pub struct Newcomer {
    pub player: Uuid,
    /// From [`person_name`].
    pub name: Option<String>,
    pub token: TokenHash,
}

#[derive(Clone)]
pub enum Command {
    Join(Newcomer),
    /// Anyone without a seat acts as a spectator.
    Act(Uuid, Action),
    /// Ends whatever has run out of time.
    Tick,
    /// Makes up for this much downtime.
    Extend(Millis),
}

#[derive(Clone)]
pub enum Action {
    SetSecret { secret: String, hint: Option<String>, salt: u128, round: Option<u32> },
    Guess { guess: String, turn: Option<u64> },
    Step { step: Step, round: Option<u32> },
    Leave,
    AddBot { player: Uuid, level: Level },
    Chat { text: String },
    Configure { chat: Option<bool>, locked: Option<bool> },
    Remove { player: Uuid },
}

/// The actions that move a round along and need no more than its number.
#[derive(Clone, Copy)]
pub enum Step {
    Start,
    End,
    Rematch,
    Resign,
    Claim,
}

/// A name fit to show, or `None` for a missing or blank one.
pub fn person_name(typed: Option<String>) -> Result<Option<String>, Refusal> {
    line("name", typed.as_deref(), MAX_NAME)
}

/// A line of text fit to show, or `None` for a missing or blank one.
pub(super) fn line(
    field: &str,
    typed: Option<&str>,
    limit: usize,
) -> Result<Option<String>, Refusal> {
    let line = typed.map(|typed| text::printable(&text::tidy(typed))).unwrap_or_default();
    ErrorCode::BadRequest.unless(
        line.chars().count() <= limit,
        format_args!("`{field}` has more than {limit} characters"),
    )?;
    Ok((!line.is_empty()).then_some(line))
}
