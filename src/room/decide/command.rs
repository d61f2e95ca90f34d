//! What can be asked of a room. Random values come in with the command.

use uuid::Uuid;

use crate::game::text::{self, MAX_NAME};
use crate::game::{Game, Language, Level};
use crate::protocol::{ErrorCode, Refusal, RoomCode, Rules};
use crate::room::record::event::TokenHash;
use crate::room::{Millis, Side, ValidRules};

/// All that it takes to open a room.
#[derive(Clone)]
pub struct Opening {
    pub rules: ValidRules,
    pub public: bool,
    /// For a quick match, the language of its queue.
    pub quick: Option<Language>,
    pub creator: Newcomer,
    pub side: Side,
    pub bot: Option<(Uuid, Level)>,
    pub chat: bool,
    pub title: Option<String>,
}

impl Opening {
    /// A private room with a chat, whose creator sets first.
    pub fn new(rules: ValidRules, creator: Newcomer) -> Self {
        Self {
            rules,
            public: false,
            quick: None,
            creator,
            side: Side::Setter,
            bot: None,
            chat: true,
            title: None,
        }
    }
}

#[derive(Clone)]
pub struct Newcomer {
    pub player: Uuid,
    /// From [`person_name`].
    pub name: Option<String>,
    pub token: TokenHash,
}

/// A secret and its hint, as they came.
#[derive(Clone)]
pub struct TypedSecret {
    pub secret: String,
    pub hint: Option<String>,
    /// Whether its setter stands by it, even if the dictionary lacks it.
    pub anyway: bool,
}

#[derive(Clone)]
pub enum Command {
    Join(Newcomer),
    /// Anyone without a seat acts as a spectator.
    Act(Uuid, Action),
    /// Ends whatever has run out of time, or begins a round whose absent player is back.
    Tick,
    /// Makes up for this much downtime.
    Extend(Millis),
}

#[derive(Clone)]
pub enum Action {
    SetSecret {
        typed: TypedSecret,
        salt: u128,
        round: Option<u32>,
        replace: bool,
    },
    /// Each secret comes with its salt.
    SetList {
        secrets: Vec<(TypedSecret, u128)>,
        from: usize,
    },
    Guess {
        guess: String,
        turn: Option<u64>,
    },
    Step {
        step: Step,
        round: Option<u32>,
    },
    /// Asks for the next round, and hides its secret.
    RematchWith {
        typed: TypedSecret,
        salt: u128,
        round: Option<u32>,
    },
    Leave,
    /// Leaves for a seat in another room, to which the token will lead from now on.
    MoveTo(RoomCode),
    AddBot {
        player: Uuid,
        level: Level,
    },
    Chat {
        text: String,
    },
    Configure {
        chat: Option<bool>,
        locked: Option<bool>,
        game: Option<Game>,
        rules: Option<Box<Rules>>,
        round: Option<u32>,
        title: Option<String>,
    },
    SetRoster {
        names: Vec<String>,
    },
    Release {
        player: Uuid,
    },
    Remove {
        player: Uuid,
    },
    Rename {
        name: String,
        player: Option<Uuid>,
    },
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
pub fn line(field: &str, typed: Option<&str>, limit: usize) -> Result<Option<String>, Refusal> {
    let Some(line) = typed.and_then(text::line) else { return Ok(None) };
    ErrorCode::BadRequest.unless(
        line.chars().count() <= limit,
        format_args!("`{field}` has more than {limit} characters"),
    )?;
    Ok(Some(line))
}
