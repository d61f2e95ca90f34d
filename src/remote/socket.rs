//! One WebSocket to the server, which counts as broken when it falls silent.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Bytes, Message as Packet};
use tokio_tungstenite::{Connector, MaybeTlsStream, WebSocketStream};

use super::{Address, Error};
use crate::protocol::{Frame, Message};

const CONNECT_TIME: Duration = Duration::from_secs(10);
/// This much silence earns a ping, and as much again ends the connection.
const PATIENCE: Duration = Duration::from_secs(5);
/// Well above the largest frame, a page of a full party's history.
const MAX_MESSAGE_BYTES: usize = 4 << 20;
/// The default is 128 KiB, which tungstenite zeroes before every read.
const READ_BUFFER_BYTES: usize = 4 << 10;

pub struct Socket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    quiet_since: Instant,
    is_pinged: bool,
}

/// The connection is of no more use.
pub struct Broken;

/// A frame from the server.
pub struct Heard {
    /// One request is out at a time, so any id marks its reply.
    pub is_reply: bool,
    /// The message, or why it cannot be read, as when it names a game from a later version.
    pub message: Result<Message, String>,
}

impl Heard {
    fn read(text: &str) -> Self {
        match serde_json::from_str::<Frame<Message>>(text) {
            Ok(frame) => Self { is_reply: frame.id.is_some(), message: Ok(frame.body) },
            Err(cause) => {
                let frame: Value = serde_json::from_str(text).unwrap_or_default();
                Self { is_reply: !frame["id"].is_null(), message: Err(cause.to_string()) }
            }
        }
    }
}

impl Socket {
    pub async fn open(address: &Address) -> Result<Self, Error> {
        let connector =
            if address.is_secure() { Connector::Rustls(tls()?.into()) } else { Connector::Plain };
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .max_message_size(Some(MAX_MESSAGE_BYTES))
            .max_frame_size(Some(MAX_MESSAGE_BYTES));
        let no_delay = true;
        let connecting = tokio_tungstenite::connect_async_tls_with_config(
            address.socket_url(),
            Some(config),
            no_delay,
            Some(connector),
        );
        let (stream, _) = timeout(CONNECT_TIME, connecting)
            .await
            .map_err(|_| unreachable("the server did not answer in time"))?
            .map_err(unreachable)?;
        Ok(Self { stream, quiet_since: Instant::now(), is_pinged: false })
    }

    pub async fn send(&mut self, request: &Value) -> Result<(), Broken> {
        self.write(Packet::text(request.to_string())).await
    }

    /// The next frame. Cancelling the wait loses none.
    pub async fn receive(&mut self) -> Result<Heard, Broken> {
        loop {
            match timeout_at(self.quiet_since + PATIENCE, self.stream.next()).await {
                Ok(None | Some(Err(_) | Ok(Packet::Close(_)))) => return Err(Broken),
                Ok(Some(Ok(packet))) => {
                    (self.quiet_since, self.is_pinged) = (Instant::now(), false);
                    if let Packet::Text(text) = packet {
                        return Ok(Heard::read(&text));
                    }
                }
                Err(_) if self.is_pinged => return Err(Broken),
                Err(_) => {
                    (self.quiet_since, self.is_pinged) = (Instant::now(), true);
                    self.write(Packet::Ping(Bytes::new())).await?;
                }
            }
        }
    }

    async fn write(&mut self, packet: Packet) -> Result<(), Broken> {
        match timeout(PATIENCE, self.stream.send(packet)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(Broken),
        }
    }
}

/// Trusts the system's root certificates.
pub fn tls() -> Result<rustls::ClientConfig, Error> {
    let mut roots = rustls::RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    if roots.is_empty() {
        return Err(unreachable("no root certificates were found; name some in SSL_CERT_FILE"));
    }
    // It is named, since a program that links a second provider has no default.
    #[allow(deprecated, reason = "ring builds anywhere with no extra tools")]
    let provider = rustls::crypto::ring::default_provider();
    let builder = rustls::ClientConfig::builder_with_provider(provider.into());
    let builder = builder.with_safe_default_protocol_versions().map_err(unreachable)?;
    Ok(builder.with_root_certificates(roots).with_no_client_auth())
}

fn unreachable(cause: impl ToString) -> Error {
    Error::Unreachable(cause.to_string())
}
