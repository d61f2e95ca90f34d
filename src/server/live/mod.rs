//! Rooms in memory. Each has a task that orders its commands, timers and commits, and that lives
//! exactly as long as some connection holds a way to call it.

mod members;
mod membership;
mod outbox;
mod registry;
mod task;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use tokio::sync::oneshot;
use uuid::Uuid;

use super::failure::Failure;
use crate::protocol::{Language, Person};
use crate::room::event::TokenHash;
use crate::room::{Action, Newcomer};
pub use membership::Membership;
use outbox::Outbox;
pub use outbox::{Ending, News};
pub use registry::Registry;

#[derive(Clone)]
pub enum Entrance {
    Join(Newcomer),
    /// Like `Join`, but only while the seat is on offer.
    Match(Newcomer),
    Resume(TokenHash),
    /// With a seat's token, also into a locked room.
    Watch(Person, Option<TokenHash>),
}

#[derive(Clone, Copy, Default)]
pub struct Admission {
    pub player: Uuid,
    pub seq: u64,
    /// The language of a room that plays hangman.
    pub language: Option<Language>,
}

type Reply<T> = oneshot::Sender<Result<T, Failure>>;

/// What a connection asks of a room. Its outbox stands for the connection.
enum Call {
    Enter(Entrance, Arc<Outbox>, Reply<Admission>),
    Act(Action, Arc<Outbox>, Reply<u64>),
    #[cfg(test)]
    Panic,
}
