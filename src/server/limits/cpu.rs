//! Measuring what work costs. The clock on the wall would also count the time for which a busy
//! machine kept the thread waiting, and charge a class for someone else's load.

use std::cell::Cell;
use std::future::poll_fn;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::FutureExt;

use super::Account;

/// The thread's clock takes a system call, so it is read this often at most, and shorter stretches
/// go by the wall: they are too short for the thread to have been kept waiting.
const GRAIN: Duration = Duration::from_millis(1);

thread_local! {
    /// When this thread's clock was last read, and what it said.
    static READING: Cell<(Instant, Duration)> = Cell::new((Instant::now(), thread_clock()));
}

/// Runs a task, and charges an account for as long as it keeps the async workers busy. What is
/// timed needs no price list, so a request that is added or grows dearer is charged all the same.
pub fn timed<F: Future + Unpin>(task: F, account: &Account) -> impl Future<Output = F::Output> {
    measured(task, |busy| account.charge_cpu(busy))
}

/// The same for work that several have asked for, who pay equal parts.
pub fn timed_for_all<F: Future + Unpin>(
    task: F,
    accounts: &[Arc<Account>],
) -> impl Future<Output = F::Output> {
    let parts = accounts.len() as u32;
    measured(task, move |busy| accounts.iter().for_each(|one| one.charge_cpu(busy / parts)))
}

fn measured<F: Future + Unpin>(
    mut task: F,
    charge: impl Fn(Duration),
) -> impl Future<Output = F::Output> {
    poll_fn(move |context| {
        let (start, (read_at, mut reading)) = (Instant::now(), READING.get());
        if start - read_at > GRAIN {
            reading = thread_clock();
            READING.set((start, reading));
        }
        let polled = task.poll_unpin(context);
        let wall = start.elapsed();
        let busy = if wall < GRAIN { wall } else { thread_clock().saturating_sub(reading) };
        charge(busy.min(wall));
        polled
    })
}

pub fn cpu_time<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = thread_clock();
    let outcome = work();
    (outcome, thread_clock().saturating_sub(start))
}

#[cfg(unix)]
fn thread_clock() -> Duration {
    use rustix::time::{ClockId, clock_gettime};
    clock_gettime(ClockId::ThreadCPUTime).try_into().unwrap_or_default()
}

/// Windows counts a thread's time in ticks of 15 ms, which is coarser than what is being timed.
#[cfg(not(unix))]
fn thread_clock() -> Duration {
    use std::sync::LazyLock;
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}
