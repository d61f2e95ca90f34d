//! Announcing a server on the local network by mDNS, and finding those announced.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use mdns_sd::{IfKind, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};

const SERVICE: &str = "_adivina._tcp.local.";
/// Long enough for a second query, should the first be lost.
const SEARCH_TIME: Duration = Duration::from_secs(3);
/// More servers than any one network has, so that a flood of answers is cut short.
const MAX_FOUND: usize = 256;
const GOODBYE_TIME: Duration = Duration::from_secs(1);

/// A server's announcement, which is withdrawn when this is dropped.
pub struct Announcement {
    daemon: ServiceDaemon,
    name: String,
}

/// Announces the server that listens on `address`, which may be unspecified.
pub fn announce(address: SocketAddr) -> anyhow::Result<Announcement> {
    let (ip, port) = (address.ip(), address.port());
    ensure!(!ip.is_loopback(), "cannot announce {address}, which no other device can reach");

    // A random name clashes with no other server's, and gives nothing of its host away.
    let instance = format!("adivina-{:08x}", rand::random::<u32>());
    let host = format!("{instance}.local.");
    let service = if ip.is_unspecified() {
        ServiceInfo::new(SERVICE, &instance, &host, (), port, None)?.enable_addr_auto()
    } else {
        ServiceInfo::new(SERVICE, &instance, &host, ip, port, None)?
    };

    let announcement = Announcement { daemon: start()?, name: service.get_fullname().to_owned() };
    if ip.is_ipv4() {
        announcement.daemon.disable_interface(IfKind::IPv6)?;
    }
    announcement.daemon.register(service).context("cannot announce the server by mDNS")?;
    Ok(announcement)
}

impl Drop for Announcement {
    fn drop(&mut self) {
        if let Ok(withdrawn) = self.daemon.unregister(&self.name) {
            let _ = withdrawn.recv_timeout(GOODBYE_TIME);
        }
        let _ = self.daemon.shutdown();
    }
}

/// Listens for a few seconds, and gives one address for each server heard, in ascending order.
pub fn discover() -> anyhow::Result<Vec<SocketAddr>> {
    let daemon = start()?;
    let events = daemon.browse(SERVICE).context("cannot search the network by mDNS")?;
    let deadline = Instant::now() + SEARCH_TIME;
    let mut found = BTreeMap::new();
    while found.len() < MAX_FOUND
        && Instant::now() < deadline
        && let Ok(event) = events.recv_deadline(deadline)
    {
        match event {
            ServiceEvent::ServiceResolved(service) => {
                found.extend(best_address(&service).map(|address| (service.fullname, address)));
            }
            ServiceEvent::ServiceRemoved(_, name) => {
                found.remove(&name);
            }
            _ => {}
        }
    }
    let _ = daemon.shutdown();
    let mut addresses: Vec<_> = found.into_values().collect();
    addresses.sort();
    Ok(addresses)
}

fn start() -> anyhow::Result<ServiceDaemon> {
    ServiceDaemon::new().context("cannot start mDNS")
}

/// A link-local IPv6 address needs a zone, which a URL cannot hold.
fn best_address(service: &ResolvedService) -> Option<SocketAddr> {
    let addresses = service.addresses.iter().map(|scoped| scoped.to_ip_addr());
    addresses
        .filter(|ip| !matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local()))
        .min_by_key(|&ip| (ip.is_loopback(), ip))
        .map(|ip| SocketAddr::new(ip, service.port))
}
