//! Whether the store works, and when it or the server did not.
//!
//! A running server writes the time to the store every second. A gap in those writes is an outage,
//! whatever caused it: a crash, a full disk, a sleeping laptop, a database that was down or a step of
//! the [`Clock`].

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::timeout;

use super::clock::{self, Clock};
use super::engine::Engine;
use super::{Result, StoreError};
use crate::room::Millis;

/// Twice the time between beats.
pub const GAP: Millis = 2000;
/// How long a date must hold before rooms are deleted on its word: time for a network to put it right.
const TRUST_AFTER: Duration = Duration::from_mins(10);
/// A deadline with more outages than this behind it gets only the latest made up for.
pub const REMEMBERED: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outage {
    pub began: Millis,
    pub ended: Millis,
}

/// What the store knows after a beat.
#[derive(Debug, PartialEq)]
pub struct Beat {
    /// The latest time that any node has written.
    pub alive_at: Millis,
    pub outages: Vec<Outage>,
}

pub struct Uptime {
    pub clock: Clock,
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

impl Record {
    /// The moment since which the server has been up for `span` in all.
    fn up_for(&self, span: Millis) -> Millis {
        let mut since = self.last_beat.saturating_sub(span);
        for outage in self.outages.iter().rev() {
            if outage.ended > since {
                since = since.saturating_sub(outage.ended.saturating_sub(outage.began));
            }
        }
        since
    }
}

impl Uptime {
    pub(super) async fn start(engine: Arc<Engine>) -> Result<Self> {
        let (record, failing, beating) = Default::default();
        let uptime =
            Self { clock: Clock::starting_at(clock::date()), engine, record, failing, beating };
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
        self.clock.check(clock::date());
        let known = self.record.lock().outages.back().map_or(0, |outage| outage.ended);
        let outcome = self.engine.beat(self.clock.now(), gap, known).await;
        self.note(&outcome);
        let Beat { alive_at, outages } = outcome?;
        let mut record = self.record.lock();
        // All nodes keep the time of the foremost, and a restart goes on from where it had got to.
        record.last_beat = outages.last().map_or(alive_at, |outage| outage.ended.max(alive_at));
        record.outages.extend(outages);
        self.clock.reach(record.last_beat);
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

    /// The moment before which a change is older than `keep`. Either the server has really run for that
    /// long since, or the calendar says so and has held for a while.
    pub fn expiry(&self, keep: Duration) -> Millis {
        let date = self.clock.date_held_for(TRUST_AFTER.min(keep / 10)).unwrap_or(0);
        let by_date = date.min(self.clock.now()).saturating_sub(clock::millis(keep));
        by_date.max(self.record.lock().up_for(clock::millis(keep)))
    }

    /// Whether an outage may have begun that is not on record yet.
    fn is_stale(&self) -> bool {
        self.clock.now().saturating_sub(self.record.lock().last_beat) > GAP
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_in_an_outage_is_not_time_up() {
        let outages = [(100, 200), (900, 5000)].map(|(began, ended)| Outage { began, ended });
        let record = Record { last_beat: 5050, outages: outages.into() };
        let moments = [10, 50, 60, 750, 800, 9000].map(|span| record.up_for(span));
        assert_eq!(moments, [5040, 5000, 890, 200, 50, 0]);
    }
}
