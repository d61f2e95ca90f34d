//! A timer that is finer than tokio's, whose millisecond is longer than the latencies being measured.

use std::os::fd::{AsFd, OwnedFd};
use std::time::Instant;

use anyhow::Result;
use nix::sys::timerfd::{ClockId, Expiration, TimerFd, TimerFlags, TimerSetTimeFlags};
use tokio::io::unix::AsyncFd;

pub struct Alarm {
    timer: TimerFd,
    ringing: AsyncFd<OwnedFd>,
}

impl Alarm {
    #[expect(
        deprecated,
        reason = "what replaces it is unsafe, and an owned file cannot be misused"
    )]
    pub fn new() -> Result<Self> {
        let timer = TimerFd::new(ClockId::CLOCK_MONOTONIC, TimerFlags::TFD_CLOEXEC)?;
        Ok(Self { ringing: AsyncFd::new(timer.as_fd().try_clone_to_owned()?)?, timer })
    }

    pub async fn sleep_until(&self, due: Instant) -> Result<()> {
        // A time of zero would turn the timer off.
        while let Some(left) = due.checked_duration_since(Instant::now()).filter(|t| !t.is_zero()) {
            self.timer.set(Expiration::OneShot(left.into()), TimerSetTimeFlags::empty())?;
            self.ringing.readable().await?.clear_ready();
        }
        Ok(())
    }
}
