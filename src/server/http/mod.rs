//! Accepting connections and speaking HTTP on them, until they end or become WebSockets.

mod assets;
mod routes;
mod upgrade;

use std::convert::Infallible;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use hyper::StatusCode;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::{sleep, timeout};

use super::App;
use super::limits::{AddressSlot, is_proxy};

/// Room for a class that all refresh at once, or for every client after a restart.
const BACKLOG: u32 = 4096;
/// After `accept` fails, as it does when files run out, trying again at once would only spin.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);
const MAX_HEAD_BYTES: usize = 32 * 1024;
/// How long a connection may be kept alive for further requests.
const KEEP_ALIVE: Duration = Duration::from_mins(1);

type Rejection = (StatusCode, &'static str);

const FULL: Rejection = (
    StatusCode::SERVICE_UNAVAILABLE,
    "The server is full; try again shortly.\nEl servidor está lleno; inténtalo en un momento.",
);
const CROWDED: Rejection = (
    StatusCode::TOO_MANY_REQUESTS,
    "Too many connections from your address.\nDemasiadas conexiones desde tu dirección.",
);

/// A connection's place within the limits.
struct Visitor {
    peer: IpAddr,
    /// Why every request on this connection is refused, if it is over a limit.
    rejection: Option<Rejection>,
    _slot: OwnedSemaphorePermit,
    /// A proxy has none: its clients are counted when they open a WebSocket.
    address_slot: Option<AddressSlot>,
}

pub fn bind(address: SocketAddr) -> anyhow::Result<TcpListener> {
    let listen = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    listen().map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => anyhow::anyhow!(
            "port {} is already in use. Stop the program that has it, or choose another: --listen {}",
            address.port(),
            SocketAddr::new(address.ip(), address.port().wrapping_add(1)),
        ),
        _ => anyhow::anyhow!("cannot listen on {address}: {error}. Choose another with --listen"),
    })
}

pub async fn accept(app: Arc<App>, listener: TcpListener) {
    let mut was_failing = false;
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                was_failing = false;
                if let Some(visitor) = admit(&app, peer.ip()) {
                    app.tasks.spawn(converse(app.clone(), stream, Arc::new(visitor)));
                }
            }
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                if !std::mem::replace(&mut was_failing, true) {
                    tracing::warn!(%error, "cannot accept connections");
                }
                sleep(ACCEPT_PAUSE).await;
            }
        }
    }
}

fn admit(app: &App, peer: IpAddr) -> Option<Visitor> {
    let limiter = &app.limiter;
    let within_limits = || {
        let address_slot = match is_proxy(peer, &app.config.trusted_proxy) {
            true => None,
            false => Some(limiter.address_slot(peer.into()).ok_or(CROWDED)?),
        };
        Ok((limiter.connection_slot().ok_or(FULL)?, address_slot))
    };
    Some(match within_limits() {
        Ok((_slot, address_slot)) => Visitor { peer, rejection: None, _slot, address_slot },
        Err(rejection) => {
            app.metrics.turned_away.inc();
            let _slot = limiter.refusal_slot()?;
            Visitor { peer, rejection: Some(rejection), _slot, address_slot: None }
        }
    })
}

async fn converse(app: Arc<App>, stream: TcpStream, visitor: Arc<Visitor>) {
    let _ = stream.set_nodelay(true);
    let request_time = app.config.times.request_time;
    let service = service_fn(|request| {
        std::future::ready(Ok::<_, Infallible>(routes::respond(&app, &visitor, request)))
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(request_time)
        .max_buf_size(MAX_HEAD_BYTES)
        .keep_alive(visitor.rejection.is_none())
        .serve_connection(TokioIo::new(stream), service);
    let mut connection = pin!(connection.with_upgrades());
    tokio::select! {
        _ = &mut connection => {}
        () = app.stopping.cancelled() => {}
        () = sleep(KEEP_ALIVE) => {
            connection.as_mut().graceful_shutdown();
            let _ = timeout(request_time, connection).await;
        }
    }
}
