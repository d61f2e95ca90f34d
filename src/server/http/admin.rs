//! The operator's routes, which exist only with `--admin-token`.

use std::time::{Duration, Instant, SystemTime};

use hyper::{Method, StatusCode, header};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;
use tracing::Instrument;

use super::rejection::Rejection;
use super::routes::{JSON, Request, Response, content};
use crate::cli::rooms::{Deleted, Line, NO_SUCH_ROOM, Page};
use crate::protocol::{ErrorCode, RoomCode};
use crate::server::limits::Account;
use crate::server::{App, live};
use crate::store::StoreError;

const PAGE_ROOMS: usize = 100;
/// Each room is loaded for its names, so a page of large ones ends early.
const PAGE_TIME: Duration = Duration::from_secs(2);

pub async fn respond(
    app: &App,
    account: &Account,
    token: &str,
    request: &Request,
) -> Result<Response, Rejection> {
    check(account, token, request)?;
    let only = |method| {
        Rejection::new(StatusCode::METHOD_NOT_ALLOWED, "That method is not served here.")
            .with(header::ALLOW, method)
    };
    let (method, uri) = (request.method(), request.uri());
    let body = match uri.path().strip_prefix("/admin/rooms/") {
        None if method != Method::GET => return Err(only("GET")),
        None => serde_json::to_vec(&list(app, uri.query().unwrap_or_default()).await?),
        Some(_) if method != Method::DELETE => return Err(only("DELETE")),
        Some(code) => serde_json::to_vec(&delete(app, account, code).await?),
    };
    Ok(content(JSON, body.unwrap_or_default()))
}

pub fn serves(path: &str) -> bool {
    path.strip_prefix("/admin/rooms").is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// An address that has failed too often is refused even the right token, or it could try on.
fn check(account: &Account, token: &str, request: &Request) -> Result<(), Rejection> {
    if let Err(wait) = account.admin_failures.check() {
        let mut rejection = Rejection::from(wait);
        rejection.message = "Too many wrong tokens from your address; wait a minute.";
        return Err(rejection);
    }
    let credentials = request.headers().get(header::AUTHORIZATION).map(|value| value.as_bytes());
    let given = (credentials.and_then(|credentials| credentials.split_at_checked("bearer ".len())))
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case(b"bearer "))
        .map_or(&[][..], |(_, given)| given.trim_ascii());
    // Hashes are of one length, so the time tells nothing of the token's either.
    if Sha256::digest(given)[..].ct_eq(&Sha256::digest(token)[..]).into() {
        return Ok(());
    }
    account.admin_failures.charge(1);
    tracing::warn!(client = %account.address, "a wrong admin token was tried");
    let rejection = Rejection::new(StatusCode::UNAUTHORIZED, "That is not the admin token.");
    Err(rejection.with(header::WWW_AUTHENTICATE, "Bearer"))
}

async fn list(app: &App, query: &str) -> Result<Page, Rejection> {
    let unfit = || Rejection::new(StatusCode::BAD_REQUEST, "`after` must be a room's code.");
    let after = url::form_urlencoded::parse(query.as_bytes()).find(|(key, _)| key == "after");
    let after = after.map(|(_, code)| RoomCode::parse(&code).ok_or_else(unfit)).transpose()?;
    let (started, codes) = (Instant::now(), app.store.rooms(after, PAGE_ROOMS).await?);
    let mut page = Page { rooms: Vec::new(), next: None };
    for (done, &(code, changed_at)) in (1..).zip(&codes) {
        let loading = live::restore(app, code).instrument(tracing::info_span!("room", %code));
        let room = match loading.await {
            Err(failure) if failure.code() == Some(ErrorCode::RoomNotFound) => None,
            loaded => Some(loaded.ok().map(|(room, _)| room)),
        };
        page.rooms.extend(room.map(|room| Line {
            room: code.to_string(),
            game: room.as_ref().map(|room| room.rules().game.game()),
            names: room.iter().flat_map(|room| room.seated_names()).map(str::to_owned).collect(),
            changed_at: timestamp(changed_at),
        }));
        if done == PAGE_ROOMS || (done < codes.len() && started.elapsed() > PAGE_TIME) {
            page.next = Some(code.to_string());
            break;
        }
    }
    Ok(page)
}

/// A damaged time shows as the last that can be written.
fn timestamp(millis: u64) -> String {
    const END_OF_9999: Duration = Duration::from_secs(253_402_300_799);
    let time = SystemTime::UNIX_EPOCH + Duration::from_millis(millis).min(END_OF_9999);
    humantime::format_rfc3339_seconds(time).to_string()
}

async fn delete(app: &App, account: &Account, code: &str) -> Result<Deleted, Rejection> {
    match RoomCode::parse(code) {
        Some(room) if live::erase(app, room).await? => {
            tracing::info!(%room, client = %account.address, "the operator erased a room");
            Ok(Deleted { room: room.to_string(), wiped: app.store.wiped().await })
        }
        _ => Err(Rejection::new(StatusCode::NOT_FOUND, NO_SUCH_ROOM)),
    }
}

impl From<StoreError> for Rejection {
    fn from(error: StoreError) -> Self {
        tracing::warn!(%error, "the store failed the operator");
        Self::new(
            StatusCode::SERVICE_UNAVAILABLE,
            "The store is failing; the server's log has the cause.",
        )
    }
}
