//! What a viewer is shown of a room. Showing a secret takes a deliberate field here.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize};
use uuid::Uuid;

use crate::game::view::Board;
use crate::game::{Game, Language, Level};

/// A whole room, as one viewer may see it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct State {
    /// The room's code.
    pub room: String,
    /// The room's version. It rises with every stored change.
    pub seq: u64,
    /// The game that the room plays.
    pub game: Game,
    /// The number of the round, from 1.
    pub round: u32,
    /// How far the round has come.
    pub phase: Phase,
    /// Rises with every guess on the viewer's board and with every new round.
    pub turn: u64,
    /// The rules in force.
    pub rules: Rules,
    /// The viewer.
    pub you: You,
    /// Everyone with a seat, in the order they came.
    pub players: Vec<Player>,
    /// The board, once guessing has begun. In a party, only a guesser's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Board>,
    /// In a party, every guesser's progress, best first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub standings: Vec<Standing>,
    /// The setter's hint.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    /// For the setter always; for the others once the round is finished.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<String>,
    /// The lower-case hex SHA-256 of `SALT:SECRET`, once the secret is set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub commitment: Option<String>,
    /// The commitment's salt, once the round is finished.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub salt: Option<String>,
    /// How the round ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Outcome>,
    /// Milliseconds left on the running clock when this state was made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock_ms: Option<u64>,
    /// Milliseconds until the viewer may `claim`; 0 means now.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub claim_in_ms: Option<u64>,
    /// How many spectators there are.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spectators: usize,
    /// Who the spectators are. Only the host is told.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub audience: Vec<Person>,
    /// Whether the room is listed in the lobby while it has a free seat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub public: bool,
    /// Whether a quick match opened the room.
    #[serde(default, skip_serializing_if = "is_default")]
    pub quick: bool,
    /// Whether the host has shut newcomers out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub locked: bool,
    /// Whether the host has turned the chat off.
    #[serde(default, skip_serializing_if = "is_default")]
    pub chat_off: bool,
}

/// How far a round has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// A seat is empty, or a party has not been started.
    Waiting,
    /// The setter is choosing the secret.
    Setting,
    /// The round is in play.
    Guessing,
    /// The round is over.
    Finished,
}

/// Someone's part in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// Chooses the secret.
    Setter,
    /// Tries to find it.
    Guesser,
    /// Watches, with no seat.
    Spectator,
}

/// The rules of a room. In a request, a rule that is left out takes its default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Rules {
    /// Hangman: the misses that lose, from 1 to 26.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_misses: Option<u8>,
    /// Hangman: the alphabet.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    /// Toros y vacas: the guesses allowed, from 1 to 100, or `null` for no limit.
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub max_guesses: Option<Option<u16>>,
    /// Toros y vacas: the digits in a code, from 3 to 5.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<u8>,
    /// Toros y vacas: `1-N`, with N from 2 to 9, or `0-9`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digits: Option<String>,
    /// Toros y vacas: whether a code's digits must all differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distinct: Option<bool>,
    /// A clock on each guess, from 1 to 3,600 seconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn_seconds: Option<u16>,
    /// The guessers' seats, from 1 to 100. Above 1 the room is a party.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guessers: Option<u8>,
    /// The server refuses rules that it does not know, while a client passes over them.
    #[serde(flatten, skip_serializing)]
    #[schemars(skip)]
    pub(crate) unknown: BTreeMap<String, IgnoredAny>,
}

/// The viewer of a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct You {
    /// The viewer's public id.
    pub player: Uuid,
    /// The viewer's part in this round.
    pub role: Role,
}

/// Someone with a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Player {
    /// The player's public id.
    pub player: Uuid,
    /// The name that the player gave.
    pub name: String,
    /// The player's part in this round.
    pub role: Role,
    /// Whether the player has a connection open.
    pub online: bool,
    /// Rounds won in this seat.
    pub score: u32,
    /// Whether the player may lock the room, turn the chat off and remove people.
    #[serde(default, skip_serializing_if = "is_default")]
    pub host: bool,
    /// Whether the player has asked for the next round.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rematch: bool,
    /// For a bot, its level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<Level>,
}

/// A public id and the name that goes with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Person {
    /// The public id.
    pub player: Uuid,
    /// The name.
    pub name: String,
}

/// A guesser's progress in a party: counts, and never a letter or a code.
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
    /// In a party, the ranked guessers, best first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ranking: Option<Vec<Rank>>,
}

/// A line of a party's ranking.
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
    /// Milliseconds from the start of the round to the end of this board.
    pub time_ms: u64,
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
    /// A party's setter ended the round, or its last board ended with nobody having solved it.
    Ended,
    /// A reason from a later version of the server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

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

/// A finished round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct PastRound {
    /// The number of the round.
    pub round: u32,
    /// Who set the secret, or should have.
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
}

/// A line of chat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ChatLine {
    /// The speaker's public id.
    pub player: Uuid,
    /// The speaker's name.
    pub name: String,
    /// What was said.
    pub text: String,
    /// The version of the room that stored the line. No two lines share one.
    pub seq: u64,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Tells a `null` from a field that was left out.
fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    input: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(input).map(Some)
}
