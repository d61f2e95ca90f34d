//! Taking the port that `--listen` names.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::str::FromStr;

use anyhow::{Context, anyhow};
use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;

/// Every address of the machine.
pub const DEFAULT: &str = ":8080";
/// Room for a class that all refresh at once, or for every client after a restart.
const BACKLOG: i32 = 4096;

#[derive(Clone)]
pub struct Listen {
    /// An address or a name, or nothing for every address of the machine.
    host: String,
    port: u16,
}

impl FromStr for Listen {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let (host, port) = text.rsplit_once(':').unwrap_or(("", text));
        let is_bare_ipv6 = host.contains(':') && !host.ends_with(']');
        let port = port.parse().ok().filter(|_| !is_bare_ipv6);
        let port =
            port.context("write it as :8080, localhost:8080, 127.0.0.1:8080 or [::1]:8080")?;
        Ok(Self { host: host.to_owned(), port })
    }
}

impl Listen {
    /// Listens on each address that the host has here, IPv4 first, and gives the first.
    pub fn bind(&self) -> anyhow::Result<(SocketAddr, Vec<TcpListener>)> {
        let Self { host, port } = self;
        self.try_bind().map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => anyhow!(
                "port {port} is already in use. Stop the program that has it, or choose another: --listen {host}:{}",
                port.wrapping_add(1),
            ),
            _ => anyhow!("cannot listen on {host}:{port}: {error}. Choose another with --listen"),
        })
    }

    fn try_bind(&self) -> io::Result<(SocketAddr, Vec<TcpListener>)> {
        if self.host.is_empty() {
            // One socket takes both families, unless the system has no IPv6.
            let listener = match listen((Ipv6Addr::UNSPECIFIED, self.port).into()) {
                // A port that is taken on IPv6 alone is no use: `localhost` would reach its owner.
                Err(error) if error.kind() != ErrorKind::AddrInUse => {
                    listen((Ipv4Addr::UNSPECIFIED, self.port).into())
                }
                both => both,
            }?;
            return Ok((listener.local_addr()?, vec![listener]));
        }
        let (mut first, mut listeners) = (Err(ErrorKind::AddrNotAvailable.into()), Vec::new());
        for mut address in self.addresses()? {
            address.set_port(first.as_ref().map_or(self.port, SocketAddr::port));
            match listen(address) {
                Ok(listener) => {
                    first = first.or(listener.local_addr());
                    listeners.push(listener);
                }
                Err(error) if error.kind() == ErrorKind::AddrInUse => return Err(error),
                // `localhost` names ::1 even where IPv6 is off.
                Err(error) => first = first.or(Err(error)),
            }
        }
        Ok((first?, listeners))
    }

    /// Where this machine reaches a server that listens here, IPv4 first.
    pub fn addresses(&self) -> io::Result<Vec<SocketAddr>> {
        let Self { host, port } = self;
        // Not looked up, since a bare root has no `/etc/hosts` to name it.
        if host.is_empty() || host == "localhost" {
            return Ok(vec![
                (Ipv4Addr::LOCALHOST, *port).into(),
                (Ipv6Addr::LOCALHOST, *port).into(),
            ]);
        }
        let mut addresses: Vec<_> = format!("{host}:{port}").to_socket_addrs()?.collect();
        addresses.sort();
        addresses.dedup();
        Ok(addresses)
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    TcpListener::from_std(socket.into())
}
