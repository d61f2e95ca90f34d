//! The HTTP routes. `protocol.md` describes what each answers.

mod admin;
mod assets;
mod connection;
mod error;
mod lists;
mod upgrade;

use std::sync::{Arc, LazyLock};

use axum::extract::State;
use axum::http::header::{
    ACCESS_CONTROL_ALLOW_ORIGIN, AsHeaderName, CACHE_CONTROL, CONTENT_SECURITY_POLICY,
    CONTENT_TYPE, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri};
use axum::middleware::{from_fn_with_state, map_response};
use axum::response::{IntoResponse, Response};
use axum::routing::{delete, get, post};
use axum::{Extension, Router};
use qrcode::QrCode;
use qrcode::render::svg;

pub use self::connection::accept;
use self::error::{HttpError, only};
use super::App;
use super::limits::Account;
use super::work::Turn;
use crate::protocol;

/// Safari 15 does not count a WebSocket as `'self'`, and behind a proxy the host is not ours to know.
const POLICY: &str = "default-src 'self'; img-src 'self' data:; connect-src 'self' ws: wss:; \
    object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
const JSON: &str = "application/json";
const SVG: &str = "image/svg+xml";
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
/// Longer than any sensible invite link.
const MAX_QR_BYTES: usize = 512;

fn router(app: &Arc<App>) -> Router {
    let admin = match app.config.admin_token() {
        None => Router::new(),
        Some(token) => Router::new()
            .route("/admin/rooms", get(admin::list).fallback(only("GET")))
            .route("/admin/rooms/{*code}", delete(admin::delete).fallback(only("DELETE")))
            .route_layer(from_fn_with_state(token.to_owned(), admin::authorize)),
    };
    Router::new()
        .route("/ws", get(upgrade::accept))
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .route("/schema.json", get(schema))
        .route("/qr.svg", get(qr))
        .route("/words.json", get(lists::built_in))
        .route("/word-list", post(lists::read).fallback(only("POST")))
        .route("/spreadsheet", post(lists::write).fallback(only("POST")))
        .route("/", get(assets::serve))
        .route("/{*file}", get(assets::serve))
        .method_not_allowed_fallback(only("GET, HEAD"))
        .merge(admin)
        .layer(from_fn_with_state(app.clone(), connection::charge))
        .layer(map_response(add_headers))
        .with_state(app.clone())
}

async fn add_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // Browsers heed these on documents only, so other files need not carry them.
    let kind = text_of(headers, CONTENT_TYPE);
    if kind.starts_with("text/html") || kind == SVG {
        headers.insert(CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
        headers.insert(REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    }
    response
}

async fn health(State(app): State<Arc<App>>) -> Result<&'static str, HttpError> {
    let cause = "unavailable: the store is failing";
    let failing = || HttpError::new(StatusCode::SERVICE_UNAVAILABLE, cause);
    app.store.uptime.is_healthy().then_some("ok\n").ok_or_else(failing)
}

async fn metrics(State(app): State<Arc<App>>) -> impl IntoResponse {
    app.metrics.store_up.set(app.store.uptime.is_healthy().into());
    ([(CONTENT_TYPE, OPEN_METRICS)], app.metrics.render())
}

/// It is the same for everyone, and code generators that run in a page fetch it.
async fn schema() -> impl IntoResponse {
    static SCHEMA: LazyLock<String> = LazyLock::new(protocol::schema);
    ([(CONTENT_TYPE, JSON), (ACCESS_CONTROL_ALLOW_ORIGIN, "*")], SCHEMA.as_str())
}

async fn qr(
    State(app): State<Arc<App>>,
    Extension(account): Extension<Arc<Account>>,
    uri: Uri,
) -> Result<impl IntoResponse, HttpError> {
    let unfit = || HttpError::bad_request("Give a `text` of up to 512 bytes.");
    let text = parameter(&uri, "text").filter(|text| text.len() <= MAX_QR_BYTES);
    let text = text.ok_or_else(unfit)?;
    let drawing = move || QrCode::new(text).ok().map(|code| code.render::<svg::Color>().build());
    let picture = app.answers.run(Turn::take(&account).await?, drawing).await?.ok_or_else(unfit)?;
    Ok((
        [(CONTENT_TYPE, SVG), (CACHE_CONTROL, "private, max-age=86400")],
        account.hold_answer(picture)?,
    ))
}

fn parameter(uri: &Uri, name: &str) -> Option<String> {
    let mut pairs = url::form_urlencoded::parse(uri.query()?.as_bytes());
    pairs.find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
}

/// A header's text, or nothing if it is missing or is not text.
fn text_of(headers: &HeaderMap, name: impl AsHeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}
