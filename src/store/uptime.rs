//! Whether the store works, and when it or the server did not.
//!
//! A running server writes the time to the store every second. A gap in those writes is an outage,
//! whatever caused it: a crash, a full disk, a sleeping laptop or a database that was down.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::timeout;

use super::engine::Engine;
use super::{Result, StoreError, clock};
use crate::room::Millis;

/// Twice the time between beats.
const GAP: Millis = 2000;
/// A deadline with more outages than this behind it gets only the latest made up for.
pub const REMEMBERED: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outage {
    pub began: Millis,
    pub ended: Millis,
}

pub struct Uptime {
    engine: Arc<Engine>,
    record: Mutex<Record>,
    failing: AtomicBool,
    beating: tokio::sync::Mutex<()>,
}

#[derive(Default)]
struct Record {
    last_beat: Millis,
    /// Oldest first.
    outages: VecDeque<Outage>,
}

impl Uptime {
    pub(super) async fn start(engine: Arc<Engine>) -> Result<Self> {
        let (record, failing, beating) = Default::default();
        let uptime = Self { engine, record, failing, beating };
        match *uptime.engine {
            // It has one server, so any time since its last beat was downtime. On a full disk that
            // server must still run, for its rooms to be read and to expire.
            Engine::Sqlite(_) => drop(uptime.beat_with(0).await),
            Engine::Postgres(_) => uptime.beat_with(GAP).await?,
        }
        Ok(uptime)
    }

    /// Whether the latest write succeeded.
    pub fn is_healthy(&self) -> bool {
        !self.failing.load(Ordering::Relaxed)
    }

    /// Takes the outcome of a write as the state of the store, and logs when that changes.
    pub(super) fn note<T>(&self, outcome: &Result<T>) {
        match (self.failing.swap(outcome.is_err(), Ordering::Relaxed), outcome) {
            (false, Err(error)) => tracing::error!(%error, "the store is failing"),
            (true, Ok(_)) => tracing::info!("the store is back"),
            _ => {}
        }
    }

    /// Records that the server is up. Call it about once a second.
    pub async fn beat(&self) -> Result<()> {
        let _alone = self.beating.lock().await;
        self.beat_with(GAP).await
    }

    async fn beat_with(&self, gap: Millis) -> Result<()> {
        let now = clock::now();
        let known = self.record.lock().outages.back().map_or(0, |outage| outage.ended);
        let outcome = self.engine.beat(now, gap, known).await;
        self.note(&outcome);
        let mut record = self.record.lock();
        record.outages.extend(outcome?);
        record.last_beat = now;
        let excess = record.outages.len().saturating_sub(REMEMBERED);
        record.outages.drain(..excess);
        Ok(())
    }

    /// How long the server or its store has been down since `moment`, and when that last ended.
    pub async fn downtime_since(&self, moment: Millis) -> Result<Option<(Millis, Millis)>> {
        if self.is_stale() {
            let beating = async {
                let _alone = self.beating.lock().await;
                if self.is_stale() { self.beat_with(GAP).await } else { Ok(()) }
            };
            let busy = |_| StoreError::Unavailable("the store does not answer".into());
            timeout(Duration::from_millis(GAP), beating).await.map_err(busy)??;
        }
        let record = self.record.lock();
        let since = || record.outages.iter().rev().take_while(|outage| outage.ended > moment);
        let total =
            since().map(|outage| outage.ended.saturating_sub(outage.began.max(moment))).sum();
        Ok(since().next().map(|latest| (total, latest.ended)))
    }

    /// Whether an outage may have begun that is not on record yet.
    fn is_stale(&self) -> bool {
        clock::now().saturating_sub(self.record.lock().last_beat) > GAP
    }
}
