//! Costly work: it runs off the async workers, is charged to an address, and waits its turn.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};

use super::limits::{Account, MAX_WAIT, Wait};

/// Why work has no result.
#[derive(Clone, Copy, Debug)]
pub enum Undone {
    Busy(Wait),
    Panicked,
}

/// An address's one place in the queues. The time from [`Self::begin`] to its end is charged.
pub struct Turn {
    account: Arc<Account>,
    began: Option<Instant>,
    _lane: OwnedSemaphorePermit,
}

impl Turn {
    /// Waits behind the address's own work, and until it has paid for that.
    async fn wait(account: &Arc<Account>) -> Option<Self> {
        let _lane = account.lane.clone().acquire_owned().await.ok()?;
        if let Err(Wait(debt)) = account.work.check() {
            sleep(debt).await;
        }
        Some(Self { account: account.clone(), began: None, _lane })
    }

    fn begin(&mut self) {
        self.began = Some(Instant::now());
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        self.account.work.charge(self.began.map_or(0, |began| began.elapsed().as_micros() as u64));
    }
}

/// Some threads, given out in order of arrival. Since an address has one place in the queue, the
/// addresses take turns, however much each has asked for.
pub struct Queue(Arc<Semaphore>);

impl Queue {
    pub fn new(threads: usize) -> Self {
        Self(Arc::new(Semaphore::new(threads)))
    }

    /// Runs work for a client that is waiting, or refuses it in good time.
    pub async fn run<T: Send + 'static>(
        &self,
        account: &Arc<Account>,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Undone> {
        let place = timeout(MAX_WAIT, self.place(account)).await.ok().flatten();
        let (mut turn, thread) = place.ok_or(Undone::Busy(Wait(MAX_WAIT)))?;
        // The closure holds the place, since a client that hangs up does not stop the work.
        let running = tokio::task::spawn_blocking(move || {
            let _thread = thread;
            turn.begin();
            work()
        });
        running.await.or(Err(Undone::Panicked))
    }

    async fn place(&self, account: &Arc<Account>) -> Option<(Turn, OwnedSemaphorePermit)> {
        Some((Turn::wait(account).await?, self.0.clone().acquire_owned().await.ok()?))
    }
}

/// Results that many ask for, each worked out once.
pub struct Memo<K, V> {
    capacity: usize,
    slots: Mutex<HashMap<K, Arc<OnceLock<V>>>>,
}

impl<K: Eq + Hash, V: Clone + Send + Sync + 'static> Memo<K, V> {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, slots: Mutex::default() }
    }

    /// Each asker queues under their own address, so nobody waits behind another's debts. The
    /// first to reach a thread does the work.
    pub async fn get(
        &self,
        key: K,
        queue: &Queue,
        account: &Arc<Account>,
        work: impl FnOnce() -> V + Send + 'static,
    ) -> Result<V, Undone> {
        let slot = self.slot(key);
        match slot.get() {
            Some(known) => Ok(known.clone()),
            None => queue.run(account, move || slot.get_or_init(work).clone()).await,
        }
    }

    /// What is asked for together comes together, so starting afresh when full loses little.
    fn slot(&self, key: K) -> Arc<OnceLock<V>> {
        let mut slots = self.slots.lock();
        if slots.len() >= self.capacity && !slots.contains_key(&key) {
            slots.clear();
        }
        slots.entry(key).or_default().clone()
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use clap::Parser;
    use futures_util::future::join_all;

    use super::*;
    use crate::server::Config;
    use crate::server::limits::Limiter;

    fn accounts<const N: usize>() -> [Arc<Account>; N] {
        let limiter = Limiter::new(&Config::parse_from(["adivina"]).limits, 1024);
        std::array::from_fn(|n| limiter.account(IpAddr::from([192, 0, 2, n as u8]).into()))
    }

    #[tokio::test]
    async fn an_address_that_asks_last_waits_for_one_piece_of_anothers_work() {
        let (queue, [greedy, modest]) = (Queue::new(1), accounts());
        let order = Arc::new(Mutex::new(Vec::new()));
        let ask = |account, name: &'static str| {
            let order = order.clone();
            queue.run(account, move || order.lock().push(name))
        };
        let asks = (0..50).map(|_| ask(&greedy, "greedy")).chain([ask(&modest, "modest")]);
        let mut asks: Vec<_> = asks.map(|ask| Box::pin(tokio::task::unconstrained(ask))).collect();
        let paused = queue.0.acquire().await;
        for ask in &mut asks {
            assert!(futures_util::FutureExt::now_or_never(ask).is_none());
        }
        drop(paused);
        assert!(join_all(asks).await.iter().all(Result::is_ok));
        assert_eq!(order.lock()[..3], ["greedy", "modest", "greedy"]);
    }

    #[tokio::test]
    async fn what_many_ask_for_is_worked_out_once() {
        let (queue, memo, accounts) = (Queue::new(4), Memo::new(8), accounts::<40>());
        let runs = Arc::new(Mutex::new(0));
        let asks = accounts.iter().cycle().take(400).map(|account| {
            let runs = runs.clone();
            memo.get("review", &queue, account, move || *runs.lock() += 1)
        });
        assert!(join_all(asks).await.iter().all(Result::is_ok));
        assert_eq!(*runs.lock(), 1);
    }
}
