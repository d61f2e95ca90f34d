//! All that one address is using. Each limit is sized for a school behind one address: ten classes
//! of 30, all playing at once.

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use tokio::sync::{Mutex, OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};

use super::{
    ClientIp, Connections, DAY, Limits, MAX_WAIT, MIB, MINUTE, Meter, SECOND, Wait, meter, permits,
};

/// About the longest that one address keeps another's move waiting. Requests beyond it are delayed,
/// not refused, so a class that all tap at once lose only a moment.
const CPU_BURST_MICROS: u64 = 1000;
/// Each request pays this in advance, for what cannot be timed: the kernel and the store.
const REQUEST_MICROS: u64 = 100;
/// For when every class asks for its reviews and reports at once.
const WORK_BURST_MICROS: u64 = 10_000_000;
/// A load mostly waits for the database, and after a restart every pupil may need one.
pub const LOADS_AT_ONCE: usize = 8;
/// Ten classes' states at their busiest. The burst is the page for each of their pupils.
const TRAFFIC_PER_SECOND: u64 = 16 * MIB;
const TRAFFIC_BURST: u64 = 64 * MIB;
/// A line from each pupil every six seconds. Each line goes to everyone in its room.
const CHAT_PER_SECOND: u64 = 50;
const CHAT_BURST: u64 = 600;
/// The answer to the longest list, with room to spare.
const MAX_HELD_BYTES: u64 = 32 * MIB;
/// Three of the longest lists. The rest is left for the answers, or none of them could be given.
const MAX_UPLOAD_BYTES: u64 = 12 * MIB;
/// In a minute: enough for an operator's slips.
const ADMIN_FAILURES: u64 = 10;

pub struct Account {
    pub address: ClientIp,
    pub connections: Connections,
    pub rooms: Meter,
    /// Wrong codes and tokens.
    pub failures: Meter,
    /// Looks at saved seats whose rooms have gone, which a page makes without anyone's mistake.
    pub gone_seats: Meter,
    pub chat: Meter,
    /// Bytes written to the store.
    pub storage: Meter,
    /// Wrong admin tokens, which count even with `--no-client-limits`.
    pub admin_failures: Meter,
    /// Bytes sent and uploaded.
    pub traffic: Meter,
    /// Microseconds of costly work.
    pub work: Meter,
    /// Held while costly work waits or runs, so that an address has one place in the queues.
    pub work_slot: Arc<Semaphore>,
    /// Held while a room that is not in memory is loaded and entered.
    pub load_slots: Arc<Semaphore>,
    /// Microseconds on the async workers.
    cpu: Meter,
    /// Held by the first of those who wait for `cpu` or `traffic`. It is fair, so they keep their order.
    queue: Mutex<()>,
    held: Arc<Semaphore>,
    held_by_all: Arc<Semaphore>,
}

/// Memory that is kept for a client while it sends or receives something large.
pub struct Held {
    _own: OwnedSemaphorePermit,
    _of_all: OwnedSemaphorePermit,
}

impl Account {
    pub(super) fn new(address: ClientIp, limits: &Limits, held_by_all: Arc<Semaphore>) -> Self {
        let per_minute = |count: u32| meter(limits, count.into(), MINUTE, count.into());
        let micros_a_second = u64::from(limits.cpu_per_address.get()) * 10_000;
        let bytes_a_day = u64::from(limits.mib_per_day_per_address.get()) * MIB;
        Self {
            address,
            admin_failures: Meter::new(ADMIN_FAILURES, MINUTE, ADMIN_FAILURES),
            rooms: per_minute(limits.rooms_per_minute_per_address.get()),
            failures: per_minute(limits.failures_per_minute.get()),
            gone_seats: per_minute(limits.failures_per_minute.get()),
            chat: meter(limits, CHAT_PER_SECOND, SECOND, CHAT_BURST),
            storage: meter(limits, bytes_a_day, DAY, bytes_a_day / 2),
            traffic: meter(limits, TRAFFIC_PER_SECOND, SECOND, TRAFFIC_BURST),
            work: meter(limits, micros_a_second, SECOND, WORK_BURST_MICROS),
            work_slot: permits(limits, 1),
            load_slots: permits(limits, LOADS_AT_ONCE),
            cpu: meter(limits, micros_a_second, SECOND, CPU_BURST_MICROS),
            queue: Mutex::default(),
            connections: Connections::new(limits),
            held: permits(limits, MAX_HELD_BYTES as usize),
            held_by_all,
        }
    }

    /// Keeps a place for an upload.
    pub fn hold_upload(&self, bytes: usize) -> Result<Held, Wait> {
        let left = self.held.available_permits().saturating_sub(bytes) as u64;
        if left < MAX_HELD_BYTES - MAX_UPLOAD_BYTES { Err(Wait(SECOND)) } else { self.hold(bytes) }
    }

    fn hold(&self, bytes: usize) -> Result<Held, Wait> {
        let bytes = (bytes as u64).min(MAX_HELD_BYTES) as u32;
        let take =
            |of: &Arc<Semaphore>| of.clone().try_acquire_many_owned(bytes).or(Err(Wait(SECOND)));
        Ok(Held { _own: take(&self.held)?, _of_all: take(&self.held_by_all)? })
    }

    /// An answer that counts against its client's memory until the last of it has been sent.
    pub fn hold_answer(&self, answer: impl Into<Bytes>) -> Result<Bytes, Wait> {
        struct Owner {
            answer: Bytes,
            _held: Held,
        }
        impl AsRef<[u8]> for Owner {
            fn as_ref(&self) -> &[u8] {
                &self.answer
            }
        }
        let answer: Bytes = answer.into();
        Ok(Bytes::from_owner(Owner { _held: self.hold(answer.len())?, answer }))
    }

    /// Waits for a request's turn, be it a frame or HTTP. A connection has one request in progress,
    /// so the queue is no longer than the address has connections.
    pub async fn admit(&self) -> Result<(), Wait> {
        if !self.pace().await {
            return Err(Wait(self.wait().max(SECOND)));
        }
        self.cpu.charge(REQUEST_MICROS);
        Ok(())
    }

    /// Waits behind the address's other work until all that is paid for, and tells whether it was
    /// in time. Each looks at the meters afresh, since what those ahead cost is known only afterwards.
    pub async fn pace(&self) -> bool {
        if self.wait().is_zero() && self.queue.try_lock().is_ok() {
            return true;
        }
        let queued = async {
            let _first = self.queue.lock().await;
            while !self.wait().is_zero() {
                sleep(self.wait()).await;
            }
        };
        timeout(MAX_WAIT, queued).await.is_ok()
    }

    fn wait(&self) -> Duration {
        self.cpu.wait().max(self.traffic.wait())
    }

    pub fn charge_cpu(&self, time: Duration) {
        self.cpu.charge(time.as_micros() as u64);
    }

    /// Whether a fresh account would treat the address the same.
    pub(super) fn is_unused(&self) -> bool {
        let Self { rooms, failures, gone_seats, chat, storage, traffic, work, .. } = self;
        let meters = [rooms, failures, gone_seats, chat, storage, traffic, work];
        meters.into_iter().chain([&self.admin_failures, &self.cpu]).all(Meter::is_full)
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;
    use std::pin::pin;

    use clap::Parser;
    use futures_util::FutureExt;

    use crate::server::Config;
    use crate::server::limits::{Limiter, SECOND};

    #[tokio::test]
    async fn what_a_request_turns_out_to_cost_holds_back_its_own_address_alone() {
        let limiter = Limiter::new(&Config::parse_from(["adivina"]).limits, 1024);
        let [greedy, modest] =
            [1, 2].map(|host| limiter.account(IpAddr::from([192, 0, 2, host]).into()));
        assert_eq!(greedy.admit().now_or_never(), Some(Ok(())));
        greedy.charge_cpu(600 * SECOND);
        assert_eq!(greedy.admit().now_or_never(), None);
        assert_eq!(greedy.pace().now_or_never(), None);
        assert_eq!(modest.admit().now_or_never(), Some(Ok(())));

        let first = modest.queue.lock().await;
        let mut second = pin!(modest.admit());
        assert_eq!((&mut second).now_or_never(), None, "nobody passes those who wait");
        drop(first);
        assert_eq!(second.await, Ok(()));
    }
}
