//! An allowance that is spent at once and comes back at a steady rate.

use std::sync::LazyLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

/// How long until a request that was refused would be let through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait(pub Duration);

impl Wait {
    /// Rounded up, so that whoever waits this long is not refused again.
    pub fn millis(self) -> u64 {
        self.0.as_nanos().div_ceil(1_000_000) as u64
    }
}

/// A token bucket, kept as the moment at which it will be full again. Unlike a library's, it can
/// be asked without being charged, and charged afterwards for what something turned out to cost.
/// Times are in nanoseconds.
pub struct Meter {
    each: u64,
    /// The most debt that still leaves one unit.
    slack: u64,
    full_at: AtomicU64,
}

impl Meter {
    pub const fn unlimited() -> Self {
        Self { each: 0, slack: 0, full_at: AtomicU64::new(0) }
    }

    /// Gives `units` in each `period`, and saves up to `burst` of them.
    pub fn new(units: u64, period: Duration, burst: u64) -> Self {
        let each = period.as_nanos() as u64 / units.max(1);
        Self { each, slack: each.saturating_mul(burst.saturating_sub(1)), ..Self::unlimited() }
    }

    /// Whether a unit is left.
    pub fn check(&self) -> Result<(), Wait> {
        self.check_within(self.slack)
    }

    /// Whether half of the allowance is left, for what should give way to the rest.
    pub fn check_half(&self) -> Result<(), Wait> {
        self.check_within(self.slack / 2)
    }

    fn check_within(&self, slack: u64) -> Result<(), Wait> {
        match self.debt().saturating_sub(slack) {
            0 => Ok(()),
            over => Err(Wait(Duration::from_nanos(over))),
        }
    }

    /// Charges even beyond what is left.
    pub fn charge(&self, units: u64) {
        if self.each > 0 {
            let (now, cost) = (now(), self.each.saturating_mul(units));
            self.full_at.update(Relaxed, Relaxed, |full_at| full_at.max(now).saturating_add(cost));
        }
    }

    pub fn take(&self) -> Result<(), Wait> {
        self.check().map(|()| self.charge(1))
    }

    /// How long until a unit is left.
    pub fn wait(&self) -> Duration {
        self.check().err().map_or(Duration::ZERO, |Wait(wait)| wait)
    }

    pub fn is_full(&self) -> bool {
        self.debt() == 0
    }

    fn debt(&self) -> u64 {
        self.full_at.load(Relaxed).saturating_sub(now())
    }
}

fn now() -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_nanos() as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAY: Duration = Duration::from_hours(24);

    #[test]
    fn a_meter_allows_its_burst_and_then_says_how_long_to_wait() {
        let meter = Meter::new(1, DAY, 8);
        assert_eq!((0..20).filter(|_| meter.take().is_ok()).count(), 8);
        meter.charge(2);
        let Wait(wait) = meter.check().unwrap_err();
        assert!(2 * DAY < wait && wait <= 3 * DAY, "{wait:?}");
    }

    #[test]
    fn an_unlimited_meter_refuses_no_thread() {
        let meter = Meter::unlimited();
        std::thread::scope(|threads| {
            for _ in 0..4 {
                threads.spawn(|| (0..10_000).for_each(|_| meter.take().unwrap()));
            }
        });
    }
}
