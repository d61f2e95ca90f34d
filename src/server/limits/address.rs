//! Telling which address a client has.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use ipnet::IpNet;

/// Who a limit counts against: an IPv4 address, or the /64 that one IPv6 customer holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClientIp(IpAddr);

impl ClientIp {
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
            && let Some(ip) = hops.next().and_then(ip_of_hop)
        {
            client = ip;
        }
        client.into()
    }
}

/// Proxies write an address with or without a port, and an IPv6 one with or without brackets.
fn ip_of_hop(hop: &str) -> Option<IpAddr> {
    let bare = hop.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(hop);
    bare.parse().or_else(|_| hop.parse().map(|at: SocketAddr| at.ip())).ok()
}

impl From<IpAddr> for ClientIp {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() & (u128::MAX << 64)).into(),
            ip => ip,
        })
    }
}

impl std::fmt::Display for ClientIp {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

pub fn is_proxy(ip: IpAddr, proxies: &[IpNet]) -> bool {
    proxies.iter().any(|network| network.contains(&ip.to_canonical()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn behind(peer: &str, headers: &[&str]) -> String {
        let proxies = ["10.0.0.0/8".parse().unwrap()];
        ClientIp::behind(peer.parse().unwrap(), headers.iter().copied(), &proxies).to_string()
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
        for hop in ["2001:db8::1", "[2001:db8::1]", "[2001:db8::1]:443"] {
            assert_eq!(behind("10.0.0.1", &[hop]), "2001:db8::");
        }
    }
}
