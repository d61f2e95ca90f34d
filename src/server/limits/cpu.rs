//! Measuring what work costs. The clock on the wall would also count the time for which a busy
//! machine kept the thread waiting, and charge a class for someone else's load.

use std::future::poll_fn;
use std::pin::Pin;
use std::time::Duration;

/// The thread's clock takes a system call, so one stretch in this many is timed, for them all.
const SAMPLE: u32 = 16;

/// Runs a task, and reports how long it keeps the async workers busy. What is timed needs no
/// price list, so a request that is added or grows dearer is charged all the same.
pub fn timed<F: Future>(
    mut task: Pin<&mut F>,
    charge: impl Fn(Duration),
) -> impl Future<Output = F::Output> {
    poll_fn(move |context| {
        if !rand::random_ratio(1, SAMPLE) {
            return task.as_mut().poll(context);
        }
        let (polled, time) = cpu_time(|| task.as_mut().poll(context));
        charge(time * SAMPLE);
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
    use std::time::Instant;
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}
