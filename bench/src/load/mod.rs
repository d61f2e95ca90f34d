//! The load generator: players who play real rounds and check every answer.

pub mod class;
pub mod code;
mod colyseus;
pub mod crowd;
pub mod floor;
pub mod intruder;
pub mod room;
pub mod seat;
pub mod wire;

use std::cell::Cell;
use std::net::{Ipv4Addr, SocketAddr};
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};

use crate::system::patiently;

/// Where a room's two players connect, and what they speak.
#[derive(Clone)]
pub struct Target {
    pub dialect: Dialect,
    pub addresses: [SocketAddr; 2],
    /// The one address that all connect from, as behind a school's router.
    pub source: Option<Ipv4Addr>,
    pub traffic: Rc<Traffic>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Adivina,
    Colyseus,
}

/// What all the players of one target have received.
#[derive(Default)]
pub struct Traffic {
    pub states: Cell<usize>,
    pub state_bytes: Cell<usize>,
    pub pings: Cell<usize>,
}

/// Connects from one of many loopback addresses, since a single one would run short of ports.
async fn connect(address: SocketAddr) -> Result<TcpStream> {
    connect_from(Ipv4Addr::new(127, 0, 0, fastrand::u8(1..=64)), address).await
}

pub async fn connect_from(own: Ipv4Addr, address: SocketAddr) -> Result<TcpStream> {
    let socket = TcpSocket::new_v4()?;
    socket.bind((own, 0).into())?;
    let stream = socket.connect(address).await.context("cannot connect")?;
    stream.set_nodelay(true)?;
    Ok(stream)
}

/// Returns the body of a 200 response. HTTP/1.0 keeps it in one piece.
pub async fn http(address: SocketAddr, method: &str, path: &str, body: &str) -> Result<String> {
    const MAX_RESPONSE: u64 = 64 * 1024;
    let length = body.len();
    let request = format!(
        "{method} {path} HTTP/1.0\r\nHost: {address}\r\nContent-Length: {length}\r\n\r\n{body}"
    );
    let mut response = String::new();
    patiently(path, async {
        let mut stream = connect(address).await?;
        stream.write_all(request.as_bytes()).await?;
        Ok(stream.take(MAX_RESPONSE).read_to_string(&mut response).await?)
    })
    .await?;
    let (head, body) = response.split_once("\r\n\r\n").unwrap_or_default();
    ensure!(head.split(' ').nth(1) == Some("200"), "{path} answered {response:?}");
    Ok(body.to_owned())
}
