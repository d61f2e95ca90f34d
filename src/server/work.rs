//! Costly work: it is charged to an address, waits its turn, and runs off the async workers.

use std::collections::VecDeque;
use std::sync::{Arc, LazyLock, OnceLock};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::runtime::{Builder, Handle, Runtime};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, sleep, timeout_at};

use super::limits::{Account, LOADS_AT_ONCE, MAX_WAIT, Wait, cpu_time};

/// A queue that has kept someone waiting to the end will not have emptied sooner.
const BUSY: Wait = Wait(Duration::from_secs(2));

/// A pool of its own, whose threads give way to those that carry moves when cores are short.
static THREADS: LazyLock<Option<Runtime>> =
    LazyLock::new(|| Builder::new_current_thread().on_thread_start(give_way).build().ok());

/// Only Linux gives each thread a priority of its own.
fn give_way() {
    #[cfg(target_os = "linux")]
    {
        /// A tenth of an ordinary thread's share, so that the work still ends on a busy server.
        const NICENESS: i32 = 10;
        let _ = rustix::process::nice(NICENESS);
    }
}

/// Why work has no result.
#[derive(Clone, Copy, Debug)]
pub enum WorkError {
    Busy(Wait),
    Panicked,
}

/// An address's one place in any queue, be it for a thread, the store or a lock.
pub struct Turn {
    account: Arc<Account>,
    /// When the asker stops waiting for the work to begin.
    deadline: Instant,
    _slot: OwnedSemaphorePermit,
}

impl Turn {
    pub async fn take(account: &Arc<Account>) -> Result<Self, WorkError> {
        Self::within(MAX_WAIT, account).await
    }

    /// Waits behind the address's own work, and until it has paid for that.
    pub async fn within(patience: Duration, account: &Arc<Account>) -> Result<Self, WorkError> {
        Self::among(&account.work_slot, patience, account).await
    }

    async fn among(
        slots: &Arc<Semaphore>,
        patience: Duration,
        account: &Arc<Account>,
    ) -> Result<Self, WorkError> {
        let deadline = Instant::now() + patience;
        let _slot = permit(slots, deadline).await?;
        match account.work.check() {
            Ok(()) => {}
            Err(Wait(debt)) if Instant::now() + debt < deadline => sleep(debt).await,
            Err(wait) => return Err(WorkError::Busy(wait)),
        }
        Ok(Self { account: account.clone(), deadline, _slot })
    }

    /// Charges for work that others do, such as the store's.
    pub async fn pay_for<T>(&self, work: impl Future<Output = T>) -> T {
        let start = Instant::now();
        let outcome = work.await;
        self.charge(start.elapsed());
        outcome
    }

    fn charge(&self, time: Duration) {
        self.account.work.charge(time.as_micros() as u64);
    }
}

/// One of the few turns in which an address loads rooms side by side.
pub struct LoadTurn(Turn);

impl LoadTurn {
    pub async fn take(account: &Arc<Account>) -> Result<Self, WorkError> {
        Turn::among(&account.load_slots, MAX_WAIT, account).await.map(Self)
    }

    /// Loads that wait together share the charge, so the address pays for that time once.
    pub async fn pay_for<T>(self, load: impl Future<Output = T>) -> T {
        let (Self(turn), start) = (self, Instant::now());
        let outcome = load.await;
        let loads = LOADS_AT_ONCE.saturating_sub(turn.account.load_slots.available_permits());
        turn.charge(start.elapsed() / loads.max(1) as u32);
        outcome
    }
}

async fn permit(of: &Arc<Semaphore>, deadline: Instant) -> Result<OwnedSemaphorePermit, WorkError> {
    let permit = timeout_at(deadline, of.clone().acquire_owned()).await;
    permit.ok().and_then(Result::ok).ok_or(WorkError::Busy(BUSY))
}

/// Some threads, given out in order of arrival. Since an address has one place in the queue, the
/// addresses take turns, however much each has asked for.
pub struct WorkQueue(Arc<Semaphore>);

impl WorkQueue {
    pub fn new(threads: usize) -> Self {
        Self(Arc::new(Semaphore::new(threads)))
    }

    pub async fn run<T: Send + 'static>(
        &self,
        turn: Turn,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, WorkError> {
        let thread = permit(&self.0, turn.deadline).await?;
        // The closure holds the place, since a client that hangs up does not stop the work.
        let running = THREADS
            .as_ref()
            .map_or_else(Handle::current, |pool| pool.handle().clone())
            .spawn_blocking(move || {
                let _thread = thread;
                let (outcome, time) = cpu_time(work);
                turn.charge(time);
                outcome
            });
        running.await.or(Err(WorkError::Panicked))
    }
}

/// The latest results of some work, so that what many ask for is worked out once. It may wait for
/// another thread, so it must not be used on an async worker.
pub struct Memo<K, V> {
    capacity: usize,
    slots: Mutex<VecDeque<(K, Arc<OnceLock<V>>)>>,
}

impl<K: PartialEq, V: Clone> Memo<K, V> {
    pub const fn new(capacity: usize) -> Self {
        Self { capacity, slots: Mutex::new(VecDeque::new()) }
    }

    pub fn get(&self, key: K, work: impl FnOnce() -> V) -> V {
        let mut slots = self.slots.lock();
        let known = slots.iter().position(|(known, _)| *known == key);
        let slot = known.and_then(|at| slots.remove(at)).map(|(_, slot)| slot).unwrap_or_default();
        slots.push_front((key, slot.clone()));
        slots.truncate(self.capacity);
        drop(slots);
        slot.get_or_init(work).clone()
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use clap::Parser;
    use futures_util::FutureExt;
    use futures_util::future::join_all;
    use tokio::task::unconstrained;

    use super::*;
    use crate::server::Config;
    use crate::server::limits::Limiter;

    fn two_accounts() -> [Arc<Account>; 2] {
        let limiter = Limiter::new(&Config::parse_from(["adivina"]).limits, 1024);
        [1, 2].map(|host| limiter.account(IpAddr::from([192, 0, 2, host]).into()))
    }

    #[tokio::test]
    async fn an_address_that_asks_last_waits_for_one_piece_of_anothers_work() {
        let (queue, [greedy, modest]) = (WorkQueue::new(1), two_accounts());
        let order = Arc::new(Mutex::new(Vec::new()));
        let ask = async |account, name: &'static str| {
            let order = order.clone();
            queue.run(Turn::take(account).await?, move || order.lock().push(name)).await
        };
        let asks = (0..50).map(|_| ask(&greedy, "greedy")).chain([ask(&modest, "modest")]);
        let mut asks: Vec<_> = asks.map(|ask| Box::pin(unconstrained(ask))).collect();
        let paused = queue.0.acquire().await;
        assert!(asks.iter_mut().all(|ask| ask.now_or_never().is_none()));
        drop(paused);
        assert!(join_all(asks).await.iter().all(Result::is_ok));
        assert_eq!(order.lock()[..3], ["greedy", "modest", "greedy"]);
    }

    #[tokio::test]
    async fn an_address_deep_in_debt_is_told_at_once_when_to_come_back() {
        let [greedy, modest] = two_accounts();
        greedy.work.charge(600_000_000);
        let refusal = Turn::take(&greedy).now_or_never();
        assert!(matches!(refusal, Some(Err(WorkError::Busy(Wait(wait)))) if wait > MAX_WAIT));
        assert!(Turn::take(&modest).await.is_ok());
    }

    #[tokio::test(start_paused = true)]
    async fn a_school_can_load_a_room_for_each_pupil_from_a_distant_store() {
        let [school, _] = two_accounts();
        let load = async || {
            LoadTurn::take(&school).await?.pay_for(sleep(Duration::from_millis(50))).await;
            Ok::<_, WorkError>(())
        };
        assert!(join_all((0..300).map(|_| load())).await.iter().all(Result::is_ok));
        assert!(!school.work.is_full() && school.work.check_half().is_ok());
    }

    #[test]
    fn what_many_ask_for_is_worked_out_once_and_kept_while_it_is_asked_for() {
        let (memo, runs) = (Memo::new(2), Mutex::new(Vec::new()));
        let ask = |key| memo.get(key, || runs.lock().push(key));
        std::thread::scope(|threads| (0..8).for_each(|_| drop(threads.spawn(|| ask('a')))));
        "bacab".chars().for_each(ask);
        assert_eq!(*runs.lock(), ['a', 'b', 'c', 'b']);
    }
}
