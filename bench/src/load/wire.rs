//! The requests that the players send, and the parts of the server's frames that they check.

use serde::{Deserialize, Serialize};

use super::code::Code;

/// A request's fields. Its type travels apart, because Colyseus puts it in a header.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(untagged)]
pub enum Request<'a> {
    Create { game: &'a str, name: &'a str },
    CreateGroup { game: &'a str, rules: GroupRules },
    Join { room: &'a str, name: &'a str },
    QuickMatch { game: &'a str, token: &'a str },
    Resume { room: &'a str, token: &'a str },
    SetSecret { secret: Code, round: u32 },
    SetList { secrets: &'a [ListEntry] },
    Guess { guess: Code, turn: u64 },
    Rematch { round: u32 },
    History { before: u32 },
    Start {},
    Leave {},
    Report {},
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct ListEntry {
    pub secret: Code,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct GroupRules {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub format: Option<&'static str>,
    pub guessers: u8,
    pub max_guesses: u8,
}

impl Request<'_> {
    pub fn kind(self) -> &'static str {
        match self {
            Self::Create { .. } | Self::CreateGroup { .. } => "create",
            Self::Join { .. } => "join",
            Self::QuickMatch { .. } => "quick_match",
            Self::Resume { .. } => "resume",
            Self::SetSecret { .. } => "set_secret",
            Self::SetList { .. } => "set_list",
            Self::Guess { .. } => "guess",
            Self::Rematch { .. } => "rematch",
            Self::History { .. } => "history",
            Self::Start {} => "start",
            Self::Leave {} => "leave",
            Self::Report {} => "report",
        }
    }

    pub fn to_json(self) -> serde_json::Result<String> {
        #[derive(Serialize)]
        struct Tagged<'a> {
            r#type: &'a str,
            #[serde(flatten)]
            fields: Request<'a>,
        }
        serde_json::to_string(&Tagged { r#type: self.kind(), fields: self })
    }
}

/// Any frame from a server. One flat struct parses in a single pass, which a tagged enum does not.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Frame {
    #[serde(rename = "type")]
    pub kind: Kind,
    pub seq: u64,
    pub room: String,
    pub token: String,
    pub round: u32,
    pub turn: u64,
    pub phase: Option<Phase>,
    pub board: Board,
    pub secret: Option<Code>,
    pub commitment: String,
    pub salt: String,
    pub rounds: Vec<PastRound>,
    pub words: Vec<ReportWord>,
}

#[derive(Debug, Deserialize)]
pub struct ReportWord {
    pub solved: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Joined,
    Ok,
    State,
    History,
    Report,
    #[default]
    #[serde(other)]
    Unexpected,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Waiting,
    Setting,
    Guessing,
    Finished,
}

#[derive(Debug, Deserialize)]
pub struct PastRound {
    pub round: u32,
}

#[derive(Debug, Default, Deserialize)]
pub struct Board {
    pub history: Vec<Answer>,
    pub candidates: usize,
}

#[derive(Debug, PartialEq, Deserialize)]
pub struct Answer {
    pub guess: Code,
    pub toros: u8,
    pub vacas: u8,
}
