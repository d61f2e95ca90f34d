//! Limits on what one client, one address and everyone together may use.

mod account;
mod address;
mod chat_limits;
mod connections;
mod cpu;
mod meter;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use uuid::Uuid;

pub use self::account::{Account, Held, LOADS_AT_ONCE};
pub use self::address::{ClientIp, is_proxy};
use self::chat_limits::ChatLimits;
use self::connections::Connections;
pub use self::cpu::{cpu_time, timed, timed_for_all};
pub use self::meter::{Meter, Wait};
use super::config::Limits;
use crate::protocol::RoomCode;

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_mins(1);
const DAY: Duration = Duration::from_hours(24);
const MIB: u64 = 1 << 20;
/// The longest that a request waits for a limit or in a queue. It leaves time to do the work and
/// answer before clients give up, at 10 seconds.
pub const MAX_WAIT: Duration = Duration::from_secs(6);
/// Files kept from connections, for the store, the runtime and telling newcomers that it is full.
const RESERVED_FILES: usize = 128;
/// The connections that may be hearing at once why they were refused. More are simply closed.
const REFUSALS: usize = 32;
/// With one more line a second: quick enough for a lively talk, too slow to drown one.
const CHAT_BURST_PER_PERSON: u64 = 8;
/// Large uploads and answers in transit: eight times what one address may hold.
const MAX_HELD_BYTES_IN_ALL: usize = 256 << 20;

pub struct Limiter {
    /// New rooms from everyone.
    pub rooms: Meter,
    limits: Limits,
    connections: Arc<Semaphore>,
    refusals: Arc<Semaphore>,
    held: Arc<Semaphore>,
    accounts: Mutex<HashMap<ClientIp, Arc<Account>>>,
    chat: ChatLimits,
}

impl Limiter {
    pub fn new(limits: &Limits, open_files: usize) -> Self {
        let reserved = RESERVED_FILES.min(open_files / 2);
        let wanted = if limits.no_client_limits { usize::MAX } else { limits.max_connections };
        let connections = wanted.min(open_files - reserved).min(Semaphore::MAX_PERMITS);
        let rooms = limits.rooms_per_minute.get().into();
        Self {
            rooms: meter(limits, rooms, MINUTE, rooms),
            limits: limits.clone(),
            connections: Arc::new(Semaphore::new(connections)),
            refusals: Arc::new(Semaphore::new(REFUSALS.min(reserved / 4))),
            held: permits(limits, MAX_HELD_BYTES_IN_ALL),
            accounts: Mutex::default(),
            chat: ChatLimits::default(),
        }
    }

    pub fn connection_slot(&self) -> Option<OwnedSemaphorePermit> {
        self.connections.clone().try_acquire_owned().ok()
    }

    pub fn refusal_slot(&self) -> Option<OwnedSemaphorePermit> {
        self.refusals.clone().try_acquire_owned().ok()
    }

    pub fn account(&self, address: ClientIp) -> Arc<Account> {
        let open = || Arc::new(Account::new(address, &self.limits, self.held.clone()));
        self.accounts.lock().entry(address).or_insert_with(open).clone()
    }

    /// A new connection's allowance of frames.
    pub fn frames(&self) -> Meter {
        let per_second = self.limits.messages_per_second.get().into();
        meter(&self.limits, per_second, SECOND, 3 * per_second)
    }

    /// A person's allowance of chat lines.
    pub fn chat_lines(&self, room: RoomCode, person: Uuid, address: ClientIp) -> Arc<Meter> {
        self.chat
            .of(room, person, address, || meter(&self.limits, 1, SECOND, CHAT_BURST_PER_PERSON))
    }

    /// Drops the records that a fresh one would equal.
    pub fn forget_idle(&self) {
        let is_in_use = |account: &Arc<Account>| Arc::strong_count(account) > 1;
        self.accounts.lock().retain(|_, account| is_in_use(account) || !account.is_unused());
        self.chat.forget_idle();
    }
}

/// Raises the soft limit on open files as far as it goes, and returns it.
pub fn raise_file_limit() -> usize {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        /// macOS has no hard limit, and yet may refuse more than this.
        const OPEN_MAX: u64 = 10_240;
        let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
        let current = current.map(|current| maximum.unwrap_or(OPEN_MAX).max(current));
        if let Err(error) = setrlimit(Resource::Nofile, Rlimit { current, maximum }) {
            tracing::warn!(%error, "cannot raise the limit on open files");
        }
        if let Some(files) = getrlimit(Resource::Nofile).current {
            return files.try_into().unwrap_or(usize::MAX);
        }
    }
    usize::MAX
}

fn meter(limits: &Limits, units: u64, period: Duration, burst: u64) -> Meter {
    if limits.no_client_limits { Meter::unlimited() } else { Meter::new(units, period, burst) }
}

fn permits(limits: &Limits, count: usize) -> Arc<Semaphore> {
    let count = if limits.no_client_limits { usize::MAX } else { count };
    Arc::new(Semaphore::new(count.min(Semaphore::MAX_PERMITS)))
}
