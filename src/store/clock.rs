//! The server's time, which a wrong system clock cannot make run back or eat into anyone's turn.
//!
//! [`Clock::now`] dates entries and measures every duration. It runs on the monotonic clock, so it
//! ignores a jump of the system's. It steps forward to a date that has held for a while, and
//! [`Uptime`](super::uptime::Uptime) records such a step as an outage, which rooms make up for. It never
//! steps back, even across a restart, so it stays ahead of a system clock that has been set back.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime};

use parking_lot::Mutex;
use tokio::time::Instant;

use crate::room::Millis;

/// The system clock has jumped if it gains or loses more than this between two checks.
const JUMP: Millis = 1000;
/// How long a date must hold to be followed. A laptop that has slept keeps its old date until then.
const FOLLOW_AFTER: Duration = Duration::from_secs(30);

/// What the system clock says, for the calendar. No duration is measured with it.
pub fn date() -> Millis {
    millis(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
}

pub fn millis(span: Duration) -> Millis {
    span.as_millis().try_into().unwrap_or(Millis::MAX)
}

pub struct Clock {
    started: Instant,
    /// The time at `started`, and every step since.
    origin: AtomicU64,
    system: Mutex<SystemClock>,
}

/// The latest check of the system clock.
#[derive(Clone, Copy)]
struct SystemClock {
    date: Millis,
    checked: Instant,
    steady_since: Instant,
}

impl SystemClock {
    /// What it will say, if it does not jump.
    fn at(&self, instant: Instant) -> Millis {
        self.date + millis(instant - self.checked)
    }
}

impl Clock {
    pub fn starting_at(date: Millis) -> Self {
        let started = Instant::now();
        let system = SystemClock { date, checked: started, steady_since: started };
        Self { started, origin: AtomicU64::new(date), system: Mutex::new(system) }
    }

    pub fn now(&self) -> Millis {
        self.origin.load(Ordering::Relaxed) + millis(self.started.elapsed())
    }

    /// Steps forward to a moment, unless it has passed.
    pub(super) fn reach(&self, moment: Millis) {
        let origin = moment.saturating_sub(millis(self.started.elapsed()));
        self.origin.fetch_max(origin, Ordering::Relaxed);
    }

    /// Takes a reading of the system clock, and follows it if it has held.
    pub(super) fn check(&self, date: Millis) {
        let (mut system, checked) = (self.system.lock(), Instant::now());
        let expected = system.at(checked);
        if date.abs_diff(expected) > JUMP {
            let seconds = date.checked_signed_diff(expected).unwrap_or_default() / 1000;
            tracing::warn!(seconds, "the system clock has jumped; games keep their time");
            system.steady_since = checked;
        }
        (system.date, system.checked) = (date, checked);
        if checked - system.steady_since >= FOLLOW_AFTER {
            self.reach(date);
        }
    }

    /// The latest reading, if the system clock has been watched for `span` since it last jumped.
    pub(super) fn date_held_for(&self, span: Duration) -> Option<Millis> {
        let system = *self.system.lock();
        (system.checked - system.steady_since >= span).then_some(system.date)
    }

    /// The date to show for a moment. One that the calendar has not reached is counted back from now.
    pub fn date_of(&self, moment: Millis) -> Millis {
        let date = self.system.lock().at(Instant::now());
        if moment <= date { moment } else { moment.saturating_sub(self.now().saturating_sub(date)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const YEAR: Millis = 365 * 86_400_000;
    const START: Millis = 56 * YEAR;

    /// Lets some seconds pass, with a check after each of a system clock that said `date` before them.
    async fn run(clock: &Clock, date: Millis, seconds: u64) {
        for second in 1..=seconds {
            tokio::time::advance(Duration::from_secs(1)).await;
            clock.check(date + 1000 * second);
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_short_jump_either_way_changes_nothing_but_the_trust_in_the_date() {
        for wrong in [START + YEAR, START - YEAR] {
            let clock = Clock::starting_at(START);
            run(&clock, START, 100).await;
            assert_eq!(clock.date_held_for(Duration::from_secs(90)), Some(START + 100_000));
            run(&clock, wrong, 3).await;
            assert_eq!(clock.now(), START + 103_000);
            run(&clock, START + 103_000, 60).await;
            assert_eq!(clock.now(), START + 163_000);
            assert_eq!(clock.date_held_for(Duration::from_secs(90)), None);
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_later_date_that_holds_is_followed() {
        let clock = Clock::starting_at(START);
        run(&clock, START + YEAR, 31).await;
        assert_eq!(clock.now(), START + YEAR + 31_000);
        assert_eq!(clock.date_of(START), START);
    }

    #[tokio::test(start_paused = true)]
    async fn an_earlier_date_that_holds_is_shown_but_time_never_runs_back() {
        let clock = Clock::starting_at(START + YEAR);
        run(&clock, START, 600).await;
        assert_eq!(clock.now(), START + YEAR + 600_000);
        assert_eq!(clock.date_of(clock.now() - 5000), START + 595_000);
        assert_eq!(clock.date_of(START - 5000), START - 5000);
    }
}
