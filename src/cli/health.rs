//! `adivina health`: the health check of a container that has no other program to ask with.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::time::Duration;

use anyhow::{Context, ensure};

use crate::server::listen::{self, Listen};

/// To connect, and again to answer. Both fit in the ten seconds that the image's check allows.
const PATIENCE: Duration = Duration::from_secs(4);
const HEALTHY: &[u8; 12] = b"HTTP/1.1 200";

#[derive(clap::Args)]
pub struct Args {
    /// Where the server listens
    #[arg(long, env = "ADIVINA_LISTEN", value_name = "ADDR", default_value = listen::DEFAULT)]
    listen: Listen,
}

pub fn run(Args { listen }: Args) -> anyhow::Result<()> {
    let mut address = *listen.addresses()?.first().context("that name has no address")?;
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let status = ask(address).with_context(|| format!("no server answers at {address}"))?;
    ensure!(status == *HEALTHY, "the server at {address} answered {}", status.escape_ascii());
    Ok(writeln!(io::stdout(), "ok")?)
}

/// The start of the status line of `/healthz`.
fn ask(address: SocketAddr) -> io::Result<[u8; HEALTHY.len()]> {
    let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")?;
    let mut status = [0; HEALTHY.len()];
    stream.read_exact(&mut status)?;
    Ok(status)
}
