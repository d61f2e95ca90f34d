//! The limits of one connection.

use std::time::{Duration, Instant};

use super::{Address, Limiter, Limits};

pub fn rates(limits: &Limits) -> (Rate, Rate) {
    let per_second = limits.messages_per_second.get();
    let messages =
        Rate { every: Duration::from_secs(1) / per_second, burst: per_second.saturating_mul(3) };
    let chat = Rate { every: Duration::from_secs(1), burst: 8 };
    if limits.no_client_limits { (Rate::UNLIMITED, Rate::UNLIMITED) } else { (messages, chat) }
}

#[derive(Clone, Copy)]
pub struct Rate {
    every: Duration,
    burst: u32,
}

impl Rate {
    const UNLIMITED: Self = Self { every: Duration::ZERO, burst: 1 };
}

/// A token bucket, kept as the moment at which it will be full again. Unlike a library's, it can be
/// asked without being charged, which counting only the failures takes.
#[derive(Clone, Copy, Default)]
pub struct Bucket(Option<Instant>);

impl Bucket {
    fn debt(self, now: Instant) -> Duration {
        self.0.map_or(Duration::ZERO, |full_at| full_at.saturating_duration_since(now))
    }

    fn has_token(self, rate: Rate, now: Instant) -> bool {
        self.debt(now) <= rate.every * (rate.burst - 1)
    }

    pub fn take(&mut self, rate: Rate, now: Instant) -> bool {
        let has_token = self.has_token(rate, now);
        if has_token {
            self.0 = Some(now + self.debt(now) + rate.every);
        }
        has_token
    }
}

impl Limiter {
    pub fn take_room(&self, address: Address) -> Result<(), &'static str> {
        let own = self.account(address).rooms.take();
        own.map_err(|_| "too many new rooms from your address; wait a moment")?;
        self.rooms.take().map_err(|_| "too many new rooms on this server; wait a moment")
    }

    pub fn may_try_codes(&self, address: Address) -> bool {
        self.account(address).failures.check().is_ok()
    }

    pub fn count_failure(&self, address: Address) {
        self.account(address).failures.charge(1);
    }
}
