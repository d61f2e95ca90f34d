//! Accepting connections and speaking HTTP on them, until they end or become WebSockets.

mod admin;
mod assets;
mod lists;
mod rejection;
mod routes;
mod upgrade;

use std::convert::Infallible;
use std::io;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use parking_lot::Mutex;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::{sleep, timeout};

use self::rejection::Rejection;
use super::App;
use super::limits::{Account, Address, is_proxy, timed};

/// After `accept` fails, as it does when files run out, trying again at once would only spin.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);
/// After this many new connections the open ones are looked at, so that a rush holds up no move.
const ACCEPTS_AT_ONCE: usize = 16;
const MAX_HEAD_BYTES: usize = 32 * 1024;
/// How long a connection may be kept alive for further requests.
const KEEP_ALIVE: Duration = Duration::from_mins(1);
const FORWARDED_FOR: &str = "x-forwarded-for";

/// A connection's place within the limits.
struct Visitor {
    peer: IpAddr,
    standing: Standing,
    /// Pays for the time that the connection takes: the client of its latest request.
    payer: Mutex<Option<Arc<Account>>>,
    _slot: OwnedSemaphorePermit,
}

enum Standing {
    Client {
        account: Arc<Account>,
        _slot: OwnedSemaphorePermit,
    },
    /// Each request names its client, who is counted on opening a WebSocket.
    Proxy,
    /// It is over a limit, and is only told so.
    Refused(fn() -> Rejection),
}

impl Visitor {
    /// Who pays for a request.
    fn account(&self, app: &App, request: &routes::Request) -> Result<Arc<Account>, Rejection> {
        match &self.standing {
            Standing::Client { account, .. } => Ok(account.clone()),
            Standing::Proxy => {
                let hops = request.headers().get_all(FORWARDED_FOR).iter();
                let hops = hops.map(|value| value.to_str().unwrap_or_default());
                Ok(app.limiter.account(Address::behind(self.peer, hops, &app.config.trusted_proxy)))
            }
            Standing::Refused(why) => Err(why()),
        }
    }
}

pub async fn accept(app: Arc<App>, listener: TcpListener) {
    let mut was_failing = false;
    for nth in (1..=ACCEPTS_AT_ONCE).cycle() {
        if nth == ACCEPTS_AT_ONCE {
            tokio::task::yield_now().await;
        }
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
    let visitor = |standing, _slot| Visitor { peer, standing, payer: Mutex::default(), _slot };
    let refuse = |why| {
        app.metrics.turned_away.inc();
        Some(visitor(Standing::Refused(why), app.limiter.refusal_slot()?))
    };
    let standing = if is_proxy(peer, &app.config.trusted_proxy) {
        Standing::Proxy
    } else {
        let account = app.limiter.account(peer.into());
        let Some(_slot) = account.connection_slot() else { return refuse(Rejection::crowded) };
        Standing::Client { account, _slot }
    };
    match app.limiter.connection_slot() {
        Some(slot) => Some(visitor(standing, slot)),
        None => refuse(Rejection::full),
    }
}

async fn converse(app: Arc<App>, stream: TcpStream, visitor: Arc<Visitor>) {
    let _ = stream.set_nodelay(true);
    let request_time = app.config.times.request_time;
    let service = service_fn(|request| async {
        let response = routes::respond(&app, &visitor, request).await;
        Ok::<_, Infallible>(response.unwrap_or_else(Rejection::in_text))
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(request_time)
        .max_buf_size(MAX_HEAD_BYTES)
        .keep_alive(!matches!(visitor.standing, Standing::Refused(_)))
        .serve_connection(TokioIo::new(stream), service);
    let mut connection = pin!(connection.with_upgrades());
    let charge = |time| visitor.payer.lock().iter().for_each(|payer| payer.charge_cpu(time));
    tokio::select! {
        _ = timed(connection.as_mut(), charge) => return,
        () = app.stopping.cancelled() => {}
        () = sleep(KEEP_ALIVE) => {}
    }
    // An answer that was cut off half-way is one that a proxy could not ask another node for.
    connection.as_mut().graceful_shutdown();
    let _ = timeout(request_time, timed(connection, charge)).await;
}
