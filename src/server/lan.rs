//! Finding the address at which other devices on the LAN can reach this machine. It is read from
//! the system's tables, and nothing is sent.

use std::net::{IpAddr, SocketAddr};
use std::path::Path;

use if_addrs::Interface;

/// How the names of VPNs begin. One may have the default route, and still lead to no phone here.
#[rustfmt::skip]
const TUNNELS: &[&str] = &[
    "tun", "tap", "utun", "wg", "tailscale", "zt", "ppp", "ipsec", "nordlynx", "proton", "vpn",
];
/// How the names of the networks of containers and virtual machines begin.
#[rustfmt::skip]
const BRIDGES: &[&str] = &[
    "docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "lxc", "lxd",
    "incus", "podman", "cni", "flannel", "cali", "bridge",
];
/// How the names of Wi-Fi and Ethernet interfaces begin, the likelier to be real first.
const PHYSICAL: &[&str] = &["wl", "wi-fi", "en", "eth"];

struct Network {
    /// In lower case.
    name: String,
    ip: IpAddr,
    /// That of the interface's default route, if it has one.
    metric: Option<u32>,
}

/// The URL for other devices of a server that is bound to `bound`, if they can reach it.
pub fn url(bound: SocketAddr) -> Option<String> {
    let is_anywhere = bound.ip().is_unspecified();
    let ip = if is_anywhere { best(&candidates(), bound.is_ipv6())? } else { bound.ip() };
    (!ip.is_loopback()).then(|| format!("http://{}/", SocketAddr::new(ip, bound.port())))
}

/// Docker, Podman and Kubernetes each leave a mark.
pub fn is_in_a_container() -> bool {
    ["/.dockerenv", "/run/.containerenv"].iter().any(|mark| Path::new(mark).exists())
        || std::env::var_os("KUBERNETES_SERVICE_HOST").is_some()
}

fn candidates() -> Vec<Network> {
    let is_contained = is_in_a_container();
    let up = if_addrs::get_if_addrs().into_iter().flatten().filter(Interface::is_oper_up);
    up.map(|found| Network {
        name: found.name.to_lowercase(),
        ip: found.ip(),
        metric: default_metric(&found),
    })
    .filter(|candidate| !(is_contained && candidate.is_container_network()))
    .collect()
}

/// The cost of an interface's default route, if it has one. This table has those of IPv4.
#[cfg(target_os = "linux")]
fn default_metric(interface: &Interface) -> Option<u32> {
    let table = std::fs::read_to_string("/proc/net/route").ok()?;
    let metric = |route: &str| match Vec::from_iter(route.split('\t'))[..] {
        [name, _, _, _, _, _, metric, "00000000", ..] if name == interface.name => {
            metric.parse().ok()
        }
        _ => None,
    };
    table.lines().filter_map(metric).min()
}

#[cfg(not(target_os = "linux"))]
fn default_metric(interface: &Interface) -> Option<u32> {
    let routes = route_manager::RouteManager::new().ok()?.list().ok()?;
    let defaults = routes.iter().filter(|route| {
        let is_same_family = route.destination().is_ipv4() == interface.ip().is_ipv4();
        route.prefix() == 0 && route.if_index() == interface.index && is_same_family
    });
    let metric = |route: &route_manager::Route| {
        std::cfg_select! {
            windows => route.metric().unwrap_or(0),
            // Every interface has a default route of its own there, and one has the system's.
            target_os = "macos" => u32::from(route.if_scope()),
            _ => 0,
        }
    };
    defaults.map(metric).min()
}

impl Network {
    fn is(&self, prefixes: &[&str]) -> bool {
        prefixes.iter().any(|prefix| self.name.starts_with(prefix))
    }

    /// A container's end of a bridge is an `eth0` with no device behind it. One that shares its
    /// host's network sees the real interfaces.
    fn is_container_network(&self) -> bool {
        let has_device = || Path::new("/sys/class/net").join(&self.name).join("device").exists();
        self.is(BRIDGES) || (self.is(&["eth", "tap"]) && !has_device())
    }
}

fn best(candidates: &[Network], takes_ipv6: bool) -> Option<IpAddr> {
    let usable = candidates.iter().filter(|candidate| match candidate.ip {
        IpAddr::V4(ip) => !ip.is_loopback(),
        IpAddr::V6(ip) => takes_ipv6 && !ip.is_loopback() && !ip.is_unicast_link_local(),
    });
    let chosen = usable.min_by_key(|&candidate| {
        let Network { ip, metric, .. } = candidate;
        let (is_private, is_self_assigned) = match ip {
            IpAddr::V4(ip) => (ip.is_private(), ip.is_link_local()),
            IpAddr::V6(_) => (false, false),
        };
        let is_unrouted_bridge = metric.is_none() && candidate.is(BRIDGES);
        let kind =
            PHYSICAL.iter().position(|&prefix| candidate.is(&[prefix])).unwrap_or(usize::MAX);
        let by_route = (candidate.is(TUNNELS), metric.is_none(), is_unrouted_bridge);
        (by_route, is_self_assigned, ip.is_ipv6(), metric, kind, !is_private)
    });
    chosen.map(|candidate| candidate.ip)
}

#[cfg(test)]
mod tests {
    use super::Network;

    fn best(interfaces: &[(&str, &str, Option<u32>)]) -> Option<String> {
        let candidate = |&(name, ip, metric): &(&str, &str, _)| Network {
            name: name.to_lowercase(),
            ip: ip.parse().unwrap(),
            metric,
        };
        super::best(&interfaces.iter().map(candidate).collect::<Vec<_>>(), true)
            .map(|ip| ip.to_string())
    }

    #[test]
    fn wifi_beats_bridges_vpns_and_a_cable_with_no_network() {
        let interfaces = [
            ("lo", "127.0.0.1", None),
            ("docker0", "172.17.0.1", None),
            ("vEthernet (WSL)", "172.20.0.1", None),
            ("tailscale0", "100.64.0.7", None),
            ("tun0", "10.8.0.2", Some(0)),
            ("eth0", "169.254.3.4", None),
            ("Ethernet 2", "192.168.56.1", None),
            ("wlp3s0", "2001:db8::5", None),
            ("wlp3s0", "192.168.1.23", None),
        ];
        assert_eq!(best(&interfaces).as_deref(), Some("192.168.1.23"));
    }

    #[test]
    fn the_cheapest_default_route_beats_any_name() {
        let interfaces = [
            ("Ethernet 2", "192.168.56.1", None),
            ("Wi-Fi", "192.168.1.23", Some(600)),
            ("vEthernet (External)", "10.0.0.5", Some(100)),
        ];
        assert_eq!(best(&interfaces).as_deref(), Some("10.0.0.5"));
    }

    #[test]
    fn loopback_alone_is_no_address() {
        assert_eq!(best(&[("lo", "127.0.0.1", None)]), None);
    }
}
