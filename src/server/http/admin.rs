//! The operator's routes, which exist only with `--admin-token`.

use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use axum::extract::{Path, Request, State};
use axum::http::{StatusCode, Uri, header};
use axum::middleware::Next;
use axum::response::Response;
use axum::{Extension, Json};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;
use tracing::Instrument;

use super::{HttpError, parameter};
use crate::protocol::admin::{Deleted, NO_SUCH_ROOM, RoomLine, RoomPage};
use crate::protocol::{ErrorCode, RoomCode};
use crate::room::Room;
use crate::server::failure::Failure;
use crate::server::limits::Account;
use crate::server::{App, live};
use crate::store::StoreError;

const PAGE_ROOMS: usize = 100;
/// Each room is loaded for its names, so a page of large ones ends early.
const PAGE_TIME: Duration = Duration::from_secs(2);

/// An address that has failed too often is refused even the right token, or it could try on.
pub async fn authorize(
    State(token): State<String>,
    Extension(account): Extension<Arc<Account>>,
    request: Request,
    next: Next,
) -> Result<Response, HttpError> {
    if let Err(wait) = account.admin_failures.check() {
        let message = "Too many wrong tokens from your address; wait a minute.";
        return Err(HttpError::new(StatusCode::TOO_MANY_REQUESTS, message).retry_after(wait));
    }
    let credentials = request.headers().get(header::AUTHORIZATION).map(|value| value.as_bytes());
    let given = (credentials.and_then(|credentials| credentials.split_at_checked("bearer ".len())))
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case(b"bearer "))
        .map_or(&[][..], |(_, given)| given.trim_ascii());
    // Hashes are of one length, so the time tells nothing of the token's either.
    if Sha256::digest(given)[..].ct_eq(&Sha256::digest(token)[..]).into() {
        return Ok(next.run(request).await);
    }
    account.admin_failures.charge(1);
    tracing::warn!(client = %account.address, "a wrong admin token was tried");
    let error = HttpError::new(StatusCode::UNAUTHORIZED, "That is not the admin token.");
    Err(error.with(header::WWW_AUTHENTICATE, "Bearer"))
}

pub async fn list(State(app): State<Arc<App>>, uri: Uri) -> Result<Json<RoomPage>, HttpError> {
    let unfit = || HttpError::bad_request("`after` must be a room's code.");
    let after = parameter(&uri, "after").map(|code| RoomCode::parse(&code).ok_or_else(unfit));
    let after = after.transpose()?;
    let (started, codes) = (Instant::now(), app.store.rooms(after, PAGE_ROOMS).await?);
    let mut page = RoomPage { rooms: Vec::new(), next: None };
    for (done, &(code, changed_at)) in (1..).zip(&codes) {
        let loading = live::restore(&app, code).instrument(tracing::info_span!("room", %code));
        let loaded = loading.await;
        // A room that cannot be read is listed all the same, so that it can be erased.
        if loaded.as_ref().err().and_then(Failure::code) != Some(ErrorCode::RoomNotFound) {
            let room = loaded.ok().map(|(room, _)| room);
            page.rooms.push(RoomLine {
                room: code.to_string(),
                game: room.as_ref().map(|room| room.rules().game.game()),
                names: room.iter().flat_map(Room::seated_names).map(str::to_owned).collect(),
                changed_at: timestamp(app.store.clock().date_of(changed_at)),
            });
        }
        if done == PAGE_ROOMS || (done < codes.len() && started.elapsed() > PAGE_TIME) {
            page.next = Some(code.to_string());
            break;
        }
    }
    Ok(Json(page))
}

/// A damaged time shows as the last that can be written.
fn timestamp(millis: u64) -> String {
    const END_OF_9999: Duration = Duration::from_secs(253_402_300_799);
    let time = SystemTime::UNIX_EPOCH + Duration::from_millis(millis).min(END_OF_9999);
    humantime::format_rfc3339_seconds(time).to_string()
}

pub async fn delete(
    State(app): State<Arc<App>>,
    Extension(account): Extension<Arc<Account>>,
    Path(code): Path<String>,
) -> Result<Json<Deleted>, HttpError> {
    match RoomCode::parse(&code) {
        Some(room) if live::erase(&app, room).await? => {
            tracing::info!(%room, client = %account.address, "the operator erased a room");
            Ok(Json(Deleted { room: room.to_string(), wiped: app.store.wiped().await }))
        }
        _ => Err(HttpError::new(StatusCode::NOT_FOUND, NO_SUCH_ROOM)),
    }
}

impl From<StoreError> for HttpError {
    fn from(error: StoreError) -> Self {
        tracing::warn!(%error, "the store failed the operator");
        Self::new(
            StatusCode::SERVICE_UNAVAILABLE,
            "The store is failing; the server's log has the cause.",
        )
    }
}
