//! The WebSocket handshake.

use std::net::IpAddr;
use std::sync::{Arc, Once};

use axum::Extension;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::Response;
use hyper::upgrade::{OnUpgrade, Parts};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tracing::Instrument;

use super::connection::{FORWARDED_FOR, Peer, address_is_full};
use super::{HttpError, text_of};
use crate::server::limits::Account;
use crate::server::session::Session;
use crate::server::{App, socket};

pub async fn accept(
    State(app): State<Arc<App>>,
    Extension(peer): Extension<Arc<Peer>>,
    Extension(account): Extension<Arc<Account>>,
    mut request: Request,
) -> Result<Response, HttpError> {
    // RFC 6455 has a refusal name the version that is spoken.
    let response = create_response_with_body(&request, Body::empty).map_err(|_| {
        warn_if_stripped(request.headers());
        HttpError::bad_request("This path takes a WebSocket handshake.")
            .with(header::SEC_WEBSOCKET_VERSION, "13")
    })?;
    let (origin, allowed) =
        (text_of(request.headers(), header::ORIGIN), &app.config.allowed_origin);
    // Only browsers send an origin, and only they can be made to connect against their user's will.
    if !origin.is_empty() && !allowed.is_empty() && !allowed.iter().any(|allowed| allowed == origin)
    {
        return Err(HttpError::new(StatusCode::FORBIDDEN, "Pages of that origin may not connect."));
    }
    let socket_slot = account.connections.socket_slot().ok_or_else(|| {
        app.metrics.turned_away.inc();
        address_is_full()
    })?;

    let session = Session::new(app.clone(), account.clone(), invite_base(&app, request.headers()));
    let upgrade = hyper::upgrade::on(&mut request);
    let slots = (peer, socket_slot);
    let span = tracing::debug_span!(parent: None, "connection", client = %account.address);
    let connection = async move {
        let _slots = slots;
        let Some(mut socket) = open(&session.app, upgrade).await else { return };
        socket::serve(&mut socket, session).await;
    };
    app.tasks.spawn(connection.instrument(span));
    Ok(response)
}

/// A handshake that has its key but no `Upgrade` has come through a proxy that dropped the header.
/// Every page would say so again at each retry, so the log says it once.
fn warn_if_stripped(headers: &HeaderMap) {
    static WARNED: Once = Once::new();
    let is_upgrade = text_of(headers, header::CONNECTION).to_lowercase().contains("upgrade")
        && headers.contains_key(header::UPGRADE);
    if headers.contains_key(header::SEC_WEBSOCKET_KEY) && !is_upgrade {
        WARNED.call_once(|| {
            tracing::warn!(
                "a proxy does not pass WebSockets, so nobody behind it can play: \
                 have it forward the Upgrade and Connection headers, as in docs/deploy.md"
            );
        });
    }
}

/// Takes the bare stream back from hyper, which frees its buffers.
async fn open(app: &App, upgrade: OnUpgrade) -> Option<socket::Socket> {
    let upgraded = tokio::time::timeout(app.config.times.request_time, upgrade).await.ok()?.ok()?;
    let Parts::<TokioIo<TcpStream>> { io, read_buf, .. } = upgraded.downcast().ok()?;
    Some(socket::open(app, io.into_inner(), read_buf.to_vec()).await)
}

/// Where invites should point, if the address that the client dialled would not do.
fn invite_base(app: &App, headers: &HeaderMap) -> Option<String> {
    if app.config.public_url.is_some() {
        return app.config.public_url.clone();
    }
    let authority: Authority = text_of(headers, header::HOST).parse().ok()?;
    let host = authority.host().trim_matches(['[', ']']);
    let is_local = host == "localhost"
        || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback() || ip.is_unspecified());
    let is_direct = !headers.contains_key(FORWARDED_FOR);
    (is_local && is_direct).then(|| app.lan_url.lock().clone())?
}
