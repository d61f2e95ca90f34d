//! Which rooms are in memory, and how to reach them.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use futures_util::FutureExt;
use parking_lot::Mutex;
use tokio::sync::{Notify, mpsc, oneshot};
use tokio::task::JoinHandle;
use tracing::Instrument;

use super::recent_rooms::RecentRooms;
use super::{Ask, Call, Reply, task};
use crate::protocol::RoomCode;
use crate::server::App;
use crate::server::failure::Failure;
use crate::server::limits::Account;
use crate::server::metrics::Counted;
use crate::store::{self, Notice};

/// Each connection has one call in flight at most, and waits its turn when this is full. A channel
/// takes the memory for all its places at once, so the calls in it are boxed.
const MAILBOX: usize = 32;

#[derive(Default)]
pub struct Registry {
    handles: Mutex<HashMap<RoomCode, RoomHandle>>,
    pub(super) recent: RecentRooms,
}

struct RoomHandle {
    /// Weak, so that the mailbox closes when the last connection lets go.
    mailbox: mpsc::WeakSender<Box<Call>>,
    shared: Arc<Shared>,
    task: JoinHandle<bool>,
}

/// A way to call a room, which keeps it in memory.
pub struct RoomSender {
    mailbox: mpsc::Sender<Box<Call>>,
    pub shared: Arc<Shared>,
    account: Arc<Account>,
}

impl RoomSender {
    pub(super) async fn ask<T>(&self, ask: impl FnOnce(Reply<T>) -> Ask) -> Result<T, Failure> {
        let (reply, answer) = oneshot::channel();
        let call = Call { account: self.account.clone(), ask: ask(reply) };
        // A call that the task does not take is dropped, and its reply with it.
        let _ = self.mailbox.send(Box::new(call)).await;
        let unanswered = |_| Err(self.shared.refusal.get().cloned().unwrap_or(Failure::InDoubt));
        answer.await.unwrap_or_else(unanswered)
    }
}

/// The parts of a live room that others touch without waiting for its task.
#[derive(Default)]
pub struct Shared {
    /// Tells the task to look at the rest, and at its members' outboxes.
    pub wake: Notify,
    /// The highest version that any node is known to have stored.
    pub latest_seq: AtomicU64,
    /// Whether the copy must be checked against the store, whatever its version.
    pub is_stale: AtomicBool,
    /// Whether what this node told the directory may have been lost.
    pub must_publish: AtomicBool,
    /// Why the task takes no more calls, if its room could not be loaded or has been erased.
    pub refusal: OnceLock<Failure>,
    /// Held while the record is folded for its history, so that many who ask cause one fold.
    pub refolding: tokio::sync::Mutex<()>,
}

impl Registry {
    /// Whether the room has a task, even one that is ending.
    pub fn is_live(&self, code: RoomCode) -> bool {
        self.handles.lock().contains_key(&code)
    }

    /// Whether a call would find the room's task, and need not start one.
    pub fn takes_calls(&self, code: RoomCode) -> bool {
        self.handles.lock().get(&code).is_some_and(|handle| handle.mailbox.strong_count() > 0)
    }

    /// Finds the room's task, or starts one, which will load the room if there is one.
    pub(super) fn sender(app: &Arc<App>, account: &Arc<Account>, code: RoomCode) -> RoomSender {
        let mut handles = app.rooms.handles.lock();
        if let Some(handle) = handles.get(&code)
            && let Some(mailbox) = handle.mailbox.upgrade().filter(|mailbox| !mailbox.is_closed())
        {
            return RoomSender { mailbox, shared: handle.shared.clone(), account: account.clone() };
        }
        let predecessor = handles.remove(&code).map(|handle| handle.task);
        let (mailbox, calls) = mpsc::channel(MAILBOX);
        let shared = Arc::new(Shared::default());
        let span = tracing::info_span!(parent: None, "room", %code);
        let running =
            run_room(app.clone(), account.clone(), code, calls, shared.clone(), predecessor);
        let task = app.tasks.spawn(running.instrument(span));
        let handle = RoomHandle { mailbox: mailbox.downgrade(), shared: shared.clone(), task };
        handles.insert(code, handle);
        RoomSender { mailbox, shared, account: account.clone() }
    }

    pub fn pass_on(&self, notice: Notice) {
        let handles = self.handles.lock();
        let alert = |RoomHandle { shared, .. }: &RoomHandle| {
            match notice {
                Notice::Entry(_, seq) => drop(shared.latest_seq.fetch_max(seq, Ordering::Relaxed)),
                Notice::Attendance(_) => shared.is_stale.store(true, Ordering::Relaxed),
                Notice::Everything => {
                    shared.is_stale.store(true, Ordering::Relaxed);
                    shared.must_publish.store(true, Ordering::Relaxed);
                }
            }
            shared.wake.notify_one();
        };
        match notice {
            Notice::Entry(code, _) | Notice::Attendance(code) => {
                handles.get(&code).into_iter().for_each(alert)
            }
            Notice::Everything => handles.values().for_each(alert),
        }
    }
}

/// Erases a room from outside, and tells whether there was one. It need not be readable.
pub async fn erase(app: &App, code: RoomCode) -> store::Result<bool> {
    let erased = app.store.erase(code).await;
    app.rooms.recent.take(code);
    app.rooms.pass_on(Notice::Attendance(code));
    erased
}

/// Runs a room's task from after its predecessor's end to its own removal from the registry.
/// Returns whether the directory may still think that this node has someone in the room.
async fn run_room(
    app: Arc<App>,
    opener: Arc<Account>,
    code: RoomCode,
    calls: mpsc::Receiver<Box<Call>>,
    shared: Arc<Shared>,
    predecessor: Option<JoinHandle<bool>>,
) -> bool {
    let mut is_listed = match predecessor {
        Some(predecessor) => predecessor.await.unwrap_or(true),
        None => false,
    };
    let _counted = Counted::new(&app.metrics.live_rooms);
    // A panic loses only the copy in memory: its members are told to resume, which reloads it.
    let running = AssertUnwindSafe(task::run(&app, opener, code, calls, &shared));
    is_listed |= running.catch_unwind().await.unwrap_or_else(|_| {
        tracing::error!("the room failed");
        app.metrics.room_panics.inc();
        true
    });
    let is_registered = |handles: &HashMap<RoomCode, RoomHandle>| {
        handles.get(&code).is_some_and(|handle| Arc::ptr_eq(&handle.shared, &shared))
    };
    // Giving up would leave the room's players online for ever on the other nodes.
    while is_listed && is_registered(&app.rooms.handles.lock()) && !app.stopping.is_cancelled() {
        is_listed = Box::pin(app.store.directory.withdraw(code)).await.is_err();
        if is_listed {
            tokio::time::sleep(Duration::from_millis(task::RETRY)).await;
        }
    }
    let mut handles = app.rooms.handles.lock();
    if is_registered(&handles) {
        handles.remove(&code);
    }
    is_listed
}
