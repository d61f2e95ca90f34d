//! Limits on what one client, one address and everyone together may use.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ipnet::IpNet;
use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::config::Limits;

/// Files kept from connections, for the store, the runtime and telling newcomers that it is full.
const RESERVED_FILES: usize = 128;
/// The connections that may be hearing at once why they were refused. More are simply closed.
const REFUSALS: usize = 32;
/// Quick enough for a lively talk, too slow to drown one.
const CHAT: Rate = Rate { every: Duration::from_secs(1), burst: 8 };

/// Who a limit counts against: an IPv4 address, or the /64 that one IPv6 customer holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl Address {
    /// The client behind `peer`. Each trusted proxy vouches for the entry to its left in
    /// `X-Forwarded-For`, and for nothing further.
    pub fn behind<'a>(
        peer: IpAddr,
        forwarded_for: impl DoubleEndedIterator<Item = &'a str>,
        proxies: &[IpNet],
    ) -> Self {
        let mut hops = forwarded_for.rev().flat_map(|header| header.rsplit(',')).map(str::trim);
        let mut client = peer;
        while is_proxy(client, proxies)
            && let Some(hop) = hops.next()
            && let Ok(ip) =
                hop.parse().or_else(|_| hop.parse().map(|at: std::net::SocketAddr| at.ip()))
        {
            client = ip;
        }
        client.into()
    }
}

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() & (u128::MAX << 64)).into(),
            ip => ip,
        })
    }
}

impl std::fmt::Display for Address {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

pub fn is_proxy(ip: IpAddr, proxies: &[IpNet]) -> bool {
    proxies.iter().any(|network| network.contains(&ip.to_canonical()))
}

#[derive(Clone, Copy)]
pub struct Rate {
    every: Duration,
    burst: u32,
}

impl Rate {
    const UNLIMITED: Self = Self { every: Duration::ZERO, burst: 1 };

    fn per_minute(count: NonZeroU32) -> Self {
        Self { every: Duration::from_mins(1) / count.get(), burst: count.get() }
    }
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

#[derive(Default)]
struct Usage {
    connections: usize,
    rooms: Bucket,
    failures: Bucket,
}

type Usages = Arc<Mutex<HashMap<Address, Usage>>>;

pub struct Limiter {
    pub messages: Rate,
    pub chat: Rate,
    rooms_in_all: (Rate, Mutex<Bucket>),
    rooms: Rate,
    failures: Rate,
    connections_per_address: usize,
    connections: Arc<Semaphore>,
    refusals: Arc<Semaphore>,
    usages: Usages,
}

/// One of an address's connections, given back when dropped.
pub struct AddressSlot {
    usages: Usages,
    address: Address,
}

impl Drop for AddressSlot {
    fn drop(&mut self) {
        if let Some(usage) = self.usages.lock().get_mut(&self.address) {
            usage.connections -= 1;
        }
    }
}

impl Limiter {
    pub fn new(limits: &Limits, open_files: usize) -> Self {
        let rate = |rate| if limits.no_client_limits { Rate::UNLIMITED } else { rate };
        let count = |count| if limits.no_client_limits { usize::MAX } else { count };
        let reserved = RESERVED_FILES.min(open_files / 2);
        let connections = count(limits.max_connections).min(open_files - reserved);
        let per_second = limits.messages_per_second.get();
        Self {
            messages: rate(Rate {
                every: Duration::from_secs(1) / per_second,
                burst: per_second.saturating_mul(3),
            }),
            chat: rate(CHAT),
            rooms_in_all: (rate(Rate::per_minute(limits.rooms_per_minute)), Mutex::default()),
            rooms: rate(Rate::per_minute(limits.rooms_per_minute_per_address)),
            failures: rate(Rate::per_minute(limits.failures_per_minute)),
            connections_per_address: count(limits.max_connections_per_address),
            connections: Arc::new(Semaphore::new(connections.min(Semaphore::MAX_PERMITS))),
            refusals: Arc::new(Semaphore::new(REFUSALS.min(reserved / 4))),
            usages: Usages::default(),
        }
    }

    pub fn connection_slot(&self) -> Option<OwnedSemaphorePermit> {
        self.connections.clone().try_acquire_owned().ok()
    }

    pub fn refusal_slot(&self) -> Option<OwnedSemaphorePermit> {
        self.refusals.clone().try_acquire_owned().ok()
    }

    pub fn address_slot(&self, address: Address) -> Option<AddressSlot> {
        let mut usages = self.usages.lock();
        let usage = usages.entry(address).or_default();
        (usage.connections < self.connections_per_address).then(|| {
            usage.connections += 1;
            AddressSlot { usages: self.usages.clone(), address }
        })
    }

    /// Charges for a new room, or says whose allowance is spent.
    pub fn take_room(&self, address: Address) -> Result<(), &'static str> {
        let now = Instant::now();
        let (rate_in_all, bucket_in_all) = &self.rooms_in_all;
        if !self.usages.lock().entry(address).or_default().rooms.take(self.rooms, now) {
            Err("too many new rooms from your address; wait a moment")
        } else if !bucket_in_all.lock().take(*rate_in_all, now) {
            Err("too many new rooms on this server; wait a moment")
        } else {
            Ok(())
        }
    }

    /// Whether an address may still try room codes that might not exist.
    pub fn may_try_codes(&self, address: Address) -> bool {
        let usages = self.usages.lock();
        usages
            .get(&address)
            .is_none_or(|usage| usage.failures.has_token(self.failures, Instant::now()))
    }

    pub fn count_failure(&self, address: Address) {
        self.usages.lock().entry(address).or_default().failures.take(self.failures, Instant::now());
    }

    /// Drops the addresses that a fresh record would treat the same.
    pub fn forget_idle(&self) {
        let now = Instant::now();
        self.usages.lock().retain(|_, usage| {
            usage.connections > 0 || !(usage.rooms.debt(now) + usage.failures.debt(now)).is_zero()
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn behind(peer: &str, headers: &[&str]) -> String {
        let proxies = ["10.0.0.0/8".parse().unwrap()];
        Address::behind(peer.parse().unwrap(), headers.iter().copied(), &proxies).to_string()
    }

    #[test]
    fn forwarded_addresses_count_only_from_a_proxy_and_from_the_right() {
        assert_eq!(behind("192.0.2.1", &["198.51.100.7"]), "192.0.2.1");
        assert_eq!(behind("10.0.0.1", &["203.0.113.9, 198.51.100.7"]), "198.51.100.7");
        assert_eq!(
            behind("10.0.0.1", &["203.0.113.9", "198.51.100.7:443, 10.0.0.2"]),
            "198.51.100.7"
        );
        assert_eq!(behind("::ffff:10.0.0.1", &["198.51.100.7, nonsense"]), "10.0.0.1");
    }

    #[test]
    fn ipv6_counts_by_its_64() {
        assert_eq!(behind("2001:db8:1:2:aaaa::1", &[]), "2001:db8:1:2::");
    }

    #[test]
    fn a_bucket_allows_its_burst_and_then_its_rate() {
        let (mut bucket, start) = (Bucket::default(), Instant::now());
        assert_eq!((0..20).filter(|_| bucket.take(CHAT, start)).count(), 8);
        let later = start + Duration::from_millis(2500);
        assert_eq!((0..20).filter(|_| bucket.take(CHAT, later)).count(), 2);
    }
}
