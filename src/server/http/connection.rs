//! Accepting connections, and keeping them and their requests within the limits.

use std::io;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::body::HttpBody;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::Response;
use axum::{Extension, Router};
use futures_util::FutureExt;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, watch};
use tokio::time::{sleep, timeout};

use super::HttpError;
use crate::server::App;
use crate::server::limits::{Account, ClientIp, Wait, is_proxy, timed};

/// After `accept` fails, as it does when files run out, trying again at once would only spin.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);
/// After this many new connections the open ones are looked at, so that a rush holds up no move.
const ACCEPTS_AT_ONCE: usize = 16;
const MAX_HEAD_BYTES: usize = 32 * 1024;
/// A connection that has asked nothing for this long is idle. A request that is on its way over a
/// poor network takes less.
const IDLE_AFTER: Duration = Duration::from_secs(2);
/// The longest that an idle connection is kept, and then how long it has to take the rest of its
/// answer. It closes sooner if `--request-time` passes with no new request.
const KEEP_ALIVE: Duration = Duration::from_mins(1);
/// Connections come and go, so there is no telling when one will be free.
const CONNECTION_WAIT: Wait = Wait(Duration::from_secs(5));
pub const FORWARDED_FOR: &str = "x-forwarded-for";

/// The other end of a connection, and its place within the limits.
pub struct Peer {
    pub kind: PeerKind,
    _slot: OwnedSemaphorePermit,
}

pub enum PeerKind {
    Client(Arc<Account>),
    /// Each request names its client.
    Proxy(IpAddr),
    /// It is over a limit, and is only told so.
    Refused(fn() -> HttpError),
}

pub async fn accept(app: Arc<App>, listener: TcpListener) {
    let router = super::router(&app);
    let mut was_failing = false;
    for nth in (1..=ACCEPTS_AT_ONCE).cycle() {
        if nth == ACCEPTS_AT_ONCE {
            tokio::task::yield_now().await;
        }
        match listener.accept().await {
            Ok((stream, address)) => {
                was_failing = false;
                if let Some((peer, http_slot)) = admit(&app, address.ip()) {
                    let serving = serve(app.clone(), router.clone(), stream, Arc::new(peer));
                    app.tasks.spawn(serving.map(|()| drop(http_slot)));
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

/// A direct client also gets one of its address's slots, to hold for as long as it speaks HTTP.
fn admit(app: &App, ip: IpAddr) -> Option<(Peer, Option<OwnedSemaphorePermit>)> {
    let refuse = |why| {
        app.metrics.turned_away.inc();
        Some((Peer { kind: PeerKind::Refused(why), _slot: app.limiter.refusal_slot()? }, None))
    };
    let (kind, http_slot) = if is_proxy(ip, &app.config.trusted_proxy) {
        (PeerKind::Proxy(ip), None)
    } else {
        let account = app.limiter.account(ip.into());
        let Some(slot) = account.connections.http_slot() else { return refuse(address_is_full) };
        (PeerKind::Client(account), Some(slot))
    };
    let Some(_slot) = app.limiter.connection_slot() else { return refuse(server_is_full) };
    Some((Peer { kind, _slot }, http_slot))
}

fn server_is_full() -> HttpError {
    let message =
        "The server is full; try again shortly.\nEl servidor está lleno; inténtalo en un momento.";
    HttpError::new(StatusCode::SERVICE_UNAVAILABLE, message).retry_after(CONNECTION_WAIT)
}

pub fn address_is_full() -> HttpError {
    let message =
        "Too many connections from your address.\nDemasiadas conexiones desde tu dirección.";
    HttpError::new(StatusCode::TOO_MANY_REQUESTS, message).retry_after(CONNECTION_WAIT)
}

/// Speaks HTTP on a connection, until it ends or becomes a WebSocket.
async fn serve(app: Arc<App>, router: Router, stream: TcpStream, peer: Arc<Peer>) {
    let _ = stream.set_nodelay(true);
    let (request_time, router) = (app.config.times.request_time, TowerToHyperService::new(router));
    let is_answering = watch::Sender::new(false);
    let service = service_fn(|mut request| {
        request.extensions_mut().insert(peer.clone());
        is_answering.send_replace(true);
        router.call(request).inspect(|_| _ = is_answering.send_replace(false))
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(request_time)
        .max_buf_size(MAX_HEAD_BYTES)
        .keep_alive(!matches!(peer.kind, PeerKind::Refused(_)))
        .serve_connection(TokioIo::new(stream), service);
    let mut connection = pin!(connection.with_upgrades());
    tokio::select! {
        biased;
        _ = connection.as_mut() => return,
        () = app.stopping.cancelled() => {}
        () = idle_too_long(&peer, is_answering.subscribe()) => {}
    }
    // An answer that was cut off half-way is one that a proxy could not ask another node for.
    connection.as_mut().graceful_shutdown();
    let _ = timeout(KEEP_ALIVE, connection).await;
}

/// Ends when a connection should give up its slot, which is never in the middle of a request.
async fn idle_too_long(peer: &Peer, mut is_answering: watch::Receiver<bool>) {
    loop {
        let _ = is_answering.wait_for(|is_answering| !is_answering).await;
        let resting = async {
            sleep(IDLE_AFTER).await;
            if !matches!(&peer.kind, PeerKind::Client(account) if account.connections.is_crowded())
            {
                sleep(KEEP_ALIVE).await;
            }
        };
        tokio::select! {
            biased;
            _ = is_answering.changed() => {}
            () = resting => return,
        }
    }
}

/// Gives a request its client's [`Account`], waits for its turn, and charges what it costs.
pub async fn charge(
    State(app): State<Arc<App>>,
    Extension(peer): Extension<Arc<Peer>>,
    mut request: Request,
    next: Next,
) -> Result<Response, HttpError> {
    let account = match &peer.kind {
        PeerKind::Client(account) => account.clone(),
        PeerKind::Proxy(ip) => {
            let hops = request.headers().get_all(FORWARDED_FOR).iter();
            let hops = hops.map(|value| value.to_str().unwrap_or_default());
            app.limiter.account(ClientIp::behind(*ip, hops, &app.config.trusted_proxy))
        }
        PeerKind::Refused(why) => return Err(why()),
    };
    account.admit().await?;
    request.extensions_mut().insert(account.clone());
    let response = timed(pin!(next.run(request)), &account).await;
    account.traffic.charge(response.body().size_hint().lower());
    Ok(response)
}
