//! What each path answers.

use std::sync::{Arc, LazyLock};

use bytes::Bytes;
use http_body_util::Full;
use hyper::body::Body;
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::{Method, StatusCode};
use qrcode::QrCode;
use qrcode::render::svg;

use super::rejection::Rejection;
use super::{Visitor, admin, assets, lists, upgrade};
use crate::protocol;
use crate::server::App;
use crate::server::limits::Account;
use crate::server::work::{Memo, Turn};

pub type Request = hyper::Request<hyper::body::Incoming>;
pub type Response = hyper::Response<Full<Bytes>>;

/// Safari 15 does not count a WebSocket as `'self'`, and behind a proxy the host is not ours to know.
const POLICY: &str = "default-src 'self'; img-src 'self' data:; connect-src 'self' ws: wss:; \
    object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
pub const PLAIN_TEXT: &str = "text/plain; charset=utf-8";
pub const JSON: &str = "application/json";
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
/// Longer than any sensible invite link.
const MAX_QR_BYTES: usize = 512;
/// One for each class that is looking at its invite just now.
const QR_CODES_KEPT: usize = 64;

pub async fn respond(
    app: &Arc<App>,
    visitor: &Arc<Visitor>,
    request: Request,
) -> Result<Response, Rejection> {
    let account = visitor.account(app, &request)?;
    *visitor.payer.lock() = Some(account.clone());
    account.admit().await?;
    let response = route(app, visitor, &account, request).await?;
    account.traffic.charge(response.body().size_hint().lower());
    Ok(response)
}

async fn route(
    app: &Arc<App>,
    visitor: &Arc<Visitor>,
    account: &Arc<Account>,
    request: Request,
) -> Result<Response, Rejection> {
    static SCHEMA: LazyLock<String> = LazyLock::new(protocol::schema);
    let only = |methods| {
        Rejection::new(StatusCode::METHOD_NOT_ALLOWED, "That method is not served here.")
            .with(header::ALLOW, methods)
    };
    let method = request.method();
    match request.uri().path() {
        "/word-list" | "/spreadsheet" if method != Method::POST => Err(only("POST")),
        "/word-list" => Ok(Box::pin(lists::read(app, account, request)).await),
        "/spreadsheet" => Ok(Box::pin(lists::write(app, account, request)).await),
        path if admin::serves(path)
            && let Some(token) = app.config.admin_token() =>
        {
            Box::pin(admin::respond(app, account, token, &request)).await
        }
        _ if method != Method::GET && method != Method::HEAD => Err(only("GET, HEAD")),
        "/ws" => upgrade::accept(app, visitor, account, request),
        "/healthz" if app.store.is_healthy() => Ok(content(PLAIN_TEXT, "ok\n")),
        "/healthz" => Err(Rejection::new(
            StatusCode::SERVICE_UNAVAILABLE,
            "unavailable: the store is failing",
        )),
        "/metrics" => {
            app.metrics.store_up.set(app.store.is_healthy().into());
            Ok(content(OPEN_METRICS, app.metrics.render()))
        }
        "/schema.json" => {
            let mut response = content(JSON, SCHEMA.as_str());
            // It is the same for everyone, and code generators that run in a page fetch it.
            set(&mut response, header::ACCESS_CONTROL_ALLOW_ORIGIN, "*");
            Ok(response)
        }
        "/words.json" => Ok(lists::built_in(&request)),
        "/qr.svg" => Box::pin(qr(app, account, request.uri().query().unwrap_or_default())).await,
        _ => assets::serve(app, &request)
            .ok_or(Rejection::new(StatusCode::NOT_FOUND, "There is no such page.")),
    }
}

async fn qr(app: &App, account: &Arc<Account>, query: &str) -> Result<Response, Rejection> {
    static CODES: LazyLock<Memo<String, Option<Bytes>>> =
        LazyLock::new(|| Memo::new(QR_CODES_KEPT));
    let unfit = || Rejection::new(StatusCode::BAD_REQUEST, "Give a `text` of up to 512 bytes.");
    let text = url::form_urlencoded::parse(query.as_bytes())
        .find(|(key, text)| key == "text" && text.len() <= MAX_QR_BYTES);
    let text = text.ok_or_else(unfit)?.1.into_owned();
    let draw = |text: &str| Some(QrCode::new(text).ok()?.render::<svg::Color>().build().into());
    let drawing = move || CODES.get(text.clone(), || draw(&text));
    let picture = app.answers.run(Turn::take(account).await?, drawing).await?.ok_or_else(unfit)?;
    let mut response = content("image/svg+xml", account.held(picture)?);
    set(&mut response, header::CACHE_CONTROL, "private, max-age=86400");
    Ok(response)
}

/// A response that is not to be cached, unless the caller says otherwise.
pub fn content(kind: &'static str, body: impl Into<Bytes>) -> Response {
    let mut response = Response::new(Full::new(body.into()));
    set(&mut response, header::CONTENT_TYPE, kind);
    set(&mut response, header::CACHE_CONTROL, "no-store");
    set(&mut response, header::X_CONTENT_TYPE_OPTIONS, "nosniff");
    // Browsers heed these on documents only, and the client has dozens of other files.
    if kind.starts_with("text/html") || kind == "image/svg+xml" {
        set(&mut response, header::CONTENT_SECURITY_POLICY, POLICY);
        set(&mut response, header::REFERRER_POLICY, "no-referrer");
    }
    response
}

pub fn set(response: &mut Response, name: HeaderName, value: &'static str) {
    response.headers_mut().insert(name, HeaderValue::from_static(value));
}

/// A header's text, or nothing if it is missing or is not text.
pub fn text_of(request: &Request, name: HeaderName) -> &str {
    request.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}
