//! A client that reconnects by itself, for bots and other programs that play.
//!
//! Requests are those of [`protocol::request`](crate::protocol::request), and what comes back has
//! the types of [`protocol`](crate::protocol). This opens a room against a bot and makes one guess:
//!
//! ```no_run
//! use adivina::protocol::request::{Create, Guess, SeatRole};
//! use adivina::protocol::{Game, Level, Phase};
//! use adivina::remote::{Client, Event};
//!
//! # #[tokio::main]
//! # async fn main() -> Result<(), adivina::remote::Error> {
//! let mut client = Client::connect(&"localhost:8080".parse()?).await?;
//! client.send(Create::new(Game::Hangman).role(SeatRole::Guesser).bot(Level::Easy)).await?;
//!
//! while let Some(event) = client.next().await {
//!     if let Event::State(state) = event
//!         && state.phase == Phase::Guessing
//!     {
//!         client.send(Guess::new('e').turn(state.turn)).await?;
//!         break;
//!     }
//! }
//! # Ok(())
//! # }
//! ```

mod address;
mod call;
mod inbox;
mod socket;
mod task;

use serde_json::{Value, json};
use tokio::sync::mpsc;
use tokio::time::timeout_at;
use tokio_util::task::AbortOnDropHandle;

pub use self::address::Address;
use self::call::PendingRequest;
use self::socket::Socket;
#[cfg(feature = "app")]
pub(crate) use self::socket::tls;
use self::task::ClientTask;
use crate::protocol::request::Request;
use crate::protocol::{ChatLine, Joined, Message, Refusal, Removal, State};

const MAX_QUEUED_REQUESTS: usize = 32;

/// A connection to a server that mends itself, and returns to its room when it does.
///
/// Dropping it closes the connection. That is not leaving: the seat waits for a `resume`.
#[derive(Debug)]
pub struct Client {
    calls: mpsc::Sender<PendingRequest>,
    events: inbox::Receiver,
    _task: AbortOnDropHandle<()>,
}

/// News that no request asked for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The room as it now stands.
    State(Box<State>),
    /// A line of chat. None comes twice.
    Chat(ChatLine),
    /// The connection broke, and the client is trying to mend it.
    Offline,
    /// The connection is mended. If the client is in a room, its state follows.
    Online,
    /// The server took the client out of its room.
    Removed(Removal),
    /// The client reconnected but was not let back in, and is now in no room.
    ShutOut(Refusal),
    /// The client reconnected and was given a seat in another room: its quick match was paired with
    /// someone who waited there. That room's state follows.
    Moved(Joined),
    /// The server sent news that this client cannot read, for this cause. It may be the state of a
    /// game from a later version. The client is still in its room.
    Unreadable(String),
}

/// Why a connection or a request failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is neither a server's address nor an invite link.
    #[error("not a server or an invite link: {0}")]
    BadAddress(String),
    /// No connection could be opened, for this cause.
    #[error("cannot connect: {0}")]
    Unreachable(String),
    /// The server refused the request, which changed nothing.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// No reply came. The request may have taken effect or not: the next state tells.
    #[error("the server did not answer")]
    Unanswered,
    /// Too many requests are waiting already, so this one was not sent.
    #[error("too many requests are waiting for the server")]
    Busy,
    /// The reply cannot be read, for this cause. It may name a game from a later version.
    #[error("the server's reply cannot be read: {0}")]
    Unreadable(String),
}

impl Client {
    /// Connects, in no room yet. This first attempt is not repeated, so that a wrong address
    /// shows at once. It needs a tokio runtime.
    pub async fn connect(address: &Address) -> Result<Self, Error> {
        let socket = Socket::open(address).await?;
        let (calls, queue) = mpsc::channel(MAX_QUEUED_REQUESTS);
        let (news, events) = inbox::channel();
        let task = tokio::spawn(ClientTask::new(address.clone(), queue, news).run(socket));
        Ok(Self { calls, events, _task: AbortOnDropHandle::new(task) })
    }

    /// Queues a request at once, and gives a future of its reply, which takes 30 seconds at most.
    /// Requests go out in order. Dropping the future withdraws one that has yet to go.
    ///
    /// The client sets the `id`, and gives `join` and `quick_match` a random `token` if they have
    /// none. If the connection breaks before the reply, the request is sent again where it cannot
    /// take effect twice: a query, `join`, `quick_match`, `watch`, `resume`, `leave`, `close`,
    /// `rename`, `set_list`, a `guess` with its `turn`, and `set_secret`, `resign`, `rematch`,
    /// `start`, `end`, `claim` or `configure` with its `round`.
    /// If the first copy had arrived, the second may be refused, as `stale_turn` for instance.
    /// Any other request fails with [`Error::Unanswered`].
    ///
    /// A request that is `rate_limited` is not sent again: its refusal says when it may be.
    pub fn send<R: Into<Request>>(
        &self,
        request: R,
    ) -> impl Future<Output = Result<Message, Error>> + Send + use<R> {
        self.request(json!(request.into()))
    }

    /// As [`send`](Self::send), for a request that is written as the JSON of `protocol.md`.
    pub fn request(
        &self,
        request: Value,
    ) -> impl Future<Output = Result<Message, Error>> + Send + use<> {
        let queued = PendingRequest::new(request).and_then(|(call, reply)| {
            let deadline = call.deadline;
            self.calls.try_send(call).map_err(|_| Error::Busy)?;
            Ok((deadline, reply))
        });
        async move {
            let (deadline, reply) = queued?;
            match timeout_at(deadline, reply).await {
                Ok(Ok(reply)) => reply,
                _ => Err(Error::Unanswered),
            }
        }
    }

    /// Waits for the next event, or gives `None` if the client's runtime has stopped.
    ///
    /// A slow caller gets only the newest event of each kind, and the last 256 lines of chat.
    /// Cancelling the wait loses nothing.
    pub async fn next(&mut self) -> Option<Event> {
        self.events.next().await
    }
}
