//! All that one address is using. Each limit is set by a school behind one address: ten classes
//! of 30, all playing at once.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{Address, Limits, MAX_WAIT, MIB, MINUTE, Meter, SECOND, Wait, meter, permits};

/// Requests are delayed to their rate, not refused, so a small burst costs a class only a moment.
/// A large one would fill the scheduler's queue ahead of everyone else's moves.
const REQUEST_BURST: u64 = 200;
/// Ten classes' states at their busiest. The burst is the page for each of their pupils.
const TRAFFIC_PER_SECOND: u64 = 16 * MIB;
const TRAFFIC_BURST: u64 = 64 * MIB;
/// Microseconds of costly work: half a core, and ten seconds for when every class asks at once.
const WORK_PER_SECOND: u64 = 500_000;
const WORK_BURST: u64 = 10_000_000;
/// The answer to the longest list, with room to spare.
const MAX_HELD_BYTES: u64 = 32 * MIB;

pub struct Account {
    pub address: Address,
    pub rooms: Meter,
    /// Wrong codes and tokens.
    pub failures: Meter,
    pub http_requests: Meter,
    /// Bytes sent and uploaded.
    pub traffic: Meter,
    /// Microseconds of costly work.
    pub work: Meter,
    /// Held while costly work waits or runs, so that an address has one place in the queues.
    pub lane: Arc<Semaphore>,
    connections: Arc<Semaphore>,
    held: Arc<Semaphore>,
    held_by_all: Arc<Semaphore>,
}

/// Memory that is kept for a client while it sends or receives something large.
pub struct Held {
    _own: OwnedSemaphorePermit,
    _of_all: OwnedSemaphorePermit,
}

impl Account {
    pub(super) fn new(address: Address, limits: &Limits, held_by_all: Arc<Semaphore>) -> Self {
        let per_minute = |count: u32| meter(limits, count.into(), MINUTE, count.into());
        let requests = limits.requests_per_second_per_address.get().into();
        Self {
            address,
            rooms: per_minute(limits.rooms_per_minute_per_address.get()),
            failures: per_minute(limits.failures_per_minute.get()),
            http_requests: meter(limits, requests, SECOND, REQUEST_BURST.min(requests)),
            traffic: meter(limits, TRAFFIC_PER_SECOND, SECOND, TRAFFIC_BURST),
            work: meter(limits, WORK_PER_SECOND, SECOND, WORK_BURST),
            lane: permits(limits, 1),
            connections: permits(limits, limits.max_connections_per_address),
            held: permits(limits, MAX_HELD_BYTES as usize),
            held_by_all,
        }
    }

    pub fn connection_slot(&self) -> Option<OwnedSemaphorePermit> {
        self.connections.clone().try_acquire_owned().ok()
    }

    pub fn hold(&self, bytes: usize) -> Result<Held, Wait> {
        let bytes = (bytes as u64).min(MAX_HELD_BYTES) as u32;
        let take =
            |of: &Arc<Semaphore>| of.clone().try_acquire_many_owned(bytes).or(Err(Wait(SECOND)));
        Ok(Held { _own: take(&self.held)?, _of_all: take(&self.held_by_all)? })
    }

    /// Gives a request its place at the rate of `requests`, and of the address's traffic, and
    /// waits for it. A connection has one request in progress, so the wait is short.
    pub async fn pace(&self, requests: &Meter) -> Result<(), Wait> {
        let wait = |meter: &Meter| meter.check().err().map_or(Duration::ZERO, |Wait(wait)| wait);
        let wait = wait(requests).max(wait(&self.traffic));
        if wait > MAX_WAIT {
            return Err(Wait(wait));
        }
        requests.charge(1);
        if !wait.is_zero() {
            Box::pin(tokio::time::sleep(wait)).await;
        }
        Ok(())
    }

    /// Whether a fresh account would treat the address the same.
    pub(super) fn is_settled(&self) -> bool {
        let meters = [&self.rooms, &self.failures, &self.http_requests, &self.traffic, &self.work];
        meters.into_iter().all(Meter::is_full) && Arc::strong_count(&self.held) == 1
    }
}
