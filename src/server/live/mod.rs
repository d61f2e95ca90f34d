//! Rooms in memory. Each has a task that orders its commands, timers and commits, and that lives
//! exactly as long as some connection holds a way to call it.

mod members;
mod membership;
pub mod offers;
mod outbox;
mod recent_rooms;
mod registry;
mod snapshot_cache;
mod task;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use tokio::sync::oneshot;
use uuid::Uuid;

pub use self::membership::{Entered, Membership, peek};
pub use self::outbox::Dismissal;
use self::outbox::Outbox;
pub use self::registry::{Registry, erase};
pub use self::snapshot_cache::restore;
use super::failure::Failure;
use super::limits::Account;
use crate::protocol::{Preview, RoomCode};
use crate::room::{Action, MatchQueue, Newcomer, Room, TokenHash, Visit};

#[derive(Clone)]
pub enum Entrance {
    Join(Newcomer),
    /// Like `Join`, but only while a quick match waits for an opponent.
    Match(Newcomer),
    Resume(TokenHash),
    Watch(Visit),
}

enum Welcome {
    Admitted(Admission),
    /// The token's seat is in this other room now.
    Forwarded(RoomCode),
}

pub struct Admission {
    pub player: Uuid,
    pub seq: u64,
    pub pass: String,
    /// The player, if they are waiting alone for a quick match.
    pub seeker: Option<(MatchQueue, Newcomer)>,
}

type Reply<T> = oneshot::Sender<Result<T, Failure>>;

struct Call {
    /// Pays for the time that the call takes, and for what it stores.
    account: Arc<Account>,
    ask: Ask,
}

/// What a connection asks of a room. Its outbox stands for the connection.
enum Ask {
    Enter(Entrance, Arc<Outbox>, Reply<Welcome>),
    Act(Action, Arc<Outbox>, Reply<u64>),
    Close(Arc<Outbox>, Reply<u64>),
    /// Asks for a copy of the room that is up to date, to work on outside its task.
    Look(Reply<Arc<Room>>),
    Peek(Option<TokenHash>, Reply<Preview>),
    #[cfg(test)]
    Panic,
}
