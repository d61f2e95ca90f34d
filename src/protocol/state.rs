//! What a viewer is shown of a room. Showing a secret takes a deliberate field here.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Match, Next, Outcome, RosterName, Rules, Standing, TableLine, is_default};
use crate::game::view::Board;
use crate::game::{Game, Level};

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
    /// The letters or the digits that can be guessed, in order.
    #[serde(default)]
    pub alphabet: String,
    /// The viewer.
    pub you: You,
    /// Everyone with a seat, in the order they came.
    pub players: Vec<Player>,
    /// What the room needs in order to go on, from the players who are `awaited`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub awaiting: Option<Awaiting>,
    /// The board, once guessing has begun. Where several guess one secret, only the viewer's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Board>,
    /// Where several guess at once, the progress of each, best first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub standings: Vec<Standing>,
    /// The setter's hint.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    /// For its setter always; for the others once it can no longer help anyone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<String>,
    /// The lower-case hex SHA-256 of `SALT:SECRET`, once the secret is set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub commitment: Option<String>,
    /// The commitment's salt, once the secret is out.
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
    /// The requests that the viewer's role and the phase allow now.
    #[serde(default)]
    pub can: Vec<RequestType>,
    /// How many seats the room has, unless that is 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seats: Option<usize>,
    /// Whether one person starts each round and opens the next, rather than two by consent.
    #[serde(default, skip_serializing_if = "is_default")]
    pub led: bool,
    /// Whether each guesser goes through a list alone, rather than all together.
    #[serde(default, skip_serializing_if = "is_default")]
    pub own_pace: bool,
    /// In a duel, once guessing has begun: the other board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rival: Option<Rival>,
    /// For those with no board, while others guess a word: its mask before the first guess.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outline: Option<String>,
    /// How far the match has come, if it has a length.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub progress: Option<Match>,
    /// The match's totals, best first, outside `guessing`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub table: Vec<TableLine>,
    /// What the next round will be played by, if the host has changed it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<Next>,
    /// The setter's list, for the setter alone and outside `guessing`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub list: Vec<ListEntry>,
    /// Milliseconds until the opponent may `claim`, if the viewer has still set no secret.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exposed_in_ms: Option<u64>,
    /// Removed people who wrote some of the last 30 lines of chat. Stop showing their lines.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub retracted: Vec<Uuid>,
    /// What the viewer's `claim` would take from the opponent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub claim_for: Option<Stake>,
    /// What the viewer stands to lose by doing nothing, though they are online.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_risk: Option<Risk>,
    /// Whether the viewer sets in the next round, and so may send its secret with `rematch`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sets_next: bool,
    /// The secret that the viewer has sent for the next round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next_secret: Option<ListEntry>,
    /// Whether the secret has a word which the dictionary lacks, if the rules have `real_words`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unlisted: bool,
    /// At toros y vacas by turns: the guesses that the first of two took, until the second has played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_beat: Option<usize>,
    /// What the host has called the room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The roster, for the host alone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub roster: Vec<RosterName>,
}

/// What a `claim` takes from a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stake {
    /// The round in play.
    Round,
    /// The match.
    Match,
    /// Their seat.
    Seat,
    /// Something from a later version of the server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// A `claim` that the viewer's opponent will have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Risk {
    /// What it would take.
    pub stake: Stake,
    /// Milliseconds until they have it; 0 means now.
    pub in_ms: u64,
}

/// The type of a request that acts on a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the request of that name")]
pub enum RequestType {
    SetSecret,
    SetList,
    Guess,
    Start,
    End,
    Resign,
    Rematch,
    Claim,
    Leave,
    AddBot,
    Chat,
    Configure,
    Remove,
    Rename,
    Close,
    /// A request of a later version of the server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// What a room needs in order to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Awaiting {
    /// Someone to take a seat.
    Player,
    /// An absent player's return, so that no clock starts without them.
    Return,
    /// A secret, or a list of them.
    Secret,
    /// The leader's `start`.
    Start,
    /// A guess.
    Guess,
    /// A `rematch`, for the next round.
    Rematch,
    /// Something from a later version of the server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// The other half of a duel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Rival {
    /// Whose board this is.
    pub player: Uuid,
    /// Their board.
    pub board: Board,
    /// The secret that they guess: for its setter always, and for a spectator once the board has ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<String>,
    /// Its hint.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    /// Its commitment.
    pub commitment: String,
    /// Its salt, once the board has ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub salt: Option<String>,
    /// Whether it has a word which the dictionary lacks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unlisted: bool,
}

/// A secret that its setter has sent for a round to come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ListEntry {
    /// The word, phrase or code.
    pub secret: String,
    /// Its hint.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
}

/// How far a round has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// A seat is empty, or the round waits for `start`.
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
    /// Rounds won in this match.
    pub score: u32,
    /// At toros y vacas by turns, the score to show: the `cost` of the player's boards in this match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guesses: Option<u32>,
    /// In a room of two, the matches that the player has won against this opponent.
    #[serde(default, skip_serializing_if = "is_default")]
    pub matches: u32,
    /// Whether the player may lock the room, turn the chat off and remove people.
    #[serde(default, skip_serializing_if = "is_default")]
    pub host: bool,
    /// Whether the player has asked for the next round.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rematch: bool,
    /// Whether the state's `awaiting` is awaited from this player.
    #[serde(default, skip_serializing_if = "is_default")]
    pub awaited: bool,
    /// For a bot, its level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<Level>,
    /// In a duel, whether the player has set their secret.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ready: bool,
    /// Whether the host has released the seat, which waits for a `join` under this name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub released: bool,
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
