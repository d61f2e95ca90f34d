//! Finding the address at which other devices on the LAN can reach this machine.

use std::net::{IpAddr, SocketAddr};

/// How the names of container bridges, virtual machines' networks and VPNs begin.
const VIRTUAL: &[&str] = &[
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "lxc",
    "lxd",
    "incus",
    "podman",
    "cni",
    "flannel",
    "cali",
    "bridge",
    "tun",
    "tap",
    "utun",
    "wg",
    "tailscale",
    "zt",
    "ppp",
    "ipsec",
    "nordlynx",
    "proton",
    "vpn",
];
/// How the names of Wi-Fi and Ethernet interfaces begin.
const PHYSICAL: &[&str] = &["wl", "wi-fi", "en", "eth"];

/// The URL for other devices of a server that is bound to `bound`, if they can reach it.
pub fn url(bound: SocketAddr) -> Option<String> {
    let ip = if bound.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().ok()?;
        let up = interfaces.iter().filter(|interface| interface.is_oper_up());
        best(up.map(|interface| (interface.name.as_str(), interface.ip())), bound.is_ipv6())?
    } else {
        bound.ip()
    };
    (!ip.is_loopback()).then(|| format!("http://{}/", SocketAddr::new(ip, bound.port())))
}

fn best<'a>(
    interfaces: impl Iterator<Item = (&'a str, IpAddr)>,
    takes_ipv6: bool,
) -> Option<IpAddr> {
    let usable = interfaces.filter(|(_, ip)| match ip {
        IpAddr::V4(ip) => !ip.is_loopback(),
        IpAddr::V6(ip) => takes_ipv6 && !ip.is_loopback() && !ip.is_unicast_link_local(),
    });
    let chosen = usable.min_by_key(|(name, ip)| {
        let name = name.to_lowercase();
        let is = |prefixes: &[&str]| prefixes.iter().any(|prefix| name.starts_with(prefix));
        let (is_private, is_self_assigned) = match ip {
            IpAddr::V4(ip) => (ip.is_private(), ip.is_link_local()),
            IpAddr::V6(_) => (false, false),
        };
        (is(VIRTUAL), is_self_assigned, ip.is_ipv6(), !is(PHYSICAL), !is_private)
    });
    chosen.map(|(_, ip)| ip)
}

#[cfg(test)]
mod tests {
    fn best(interfaces: &[(&str, &str)]) -> Option<String> {
        let interfaces = interfaces.iter().map(|&(name, ip)| (name, ip.parse().unwrap()));
        super::best(interfaces, false).map(|ip| ip.to_string())
    }

    #[test]
    fn wifi_beats_bridges_vpns_and_a_cable_with_no_network() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("vEthernet (WSL)", "172.20.0.1"),
            ("tailscale0", "100.64.0.7"),
            ("tun0", "10.8.0.2"),
            ("eth0", "169.254.3.4"),
            ("wlp3s0", "2001:db8::5"),
            ("wlp3s0", "192.168.1.23"),
        ];
        assert_eq!(best(&interfaces).as_deref(), Some("192.168.1.23"));
    }

    #[test]
    fn loopback_alone_is_no_address() {
        assert_eq!(best(&[("lo", "127.0.0.1")]), None);
    }
}
