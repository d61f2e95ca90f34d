//! What each path answers.

use std::sync::{Arc, LazyLock};

use bytes::Bytes;
use http_body_util::Full;
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::{Method, StatusCode};
use qrcode::QrCode;
use qrcode::render::svg;

use super::{Rejection, Visitor, assets, upgrade};
use crate::protocol;
use crate::server::App;

pub type Request = hyper::Request<hyper::body::Incoming>;
pub type Response = hyper::Response<Full<Bytes>>;

/// Safari 15 does not count a WebSocket as `'self'`, and behind a proxy the host is not ours to know.
const POLICY: &str = "default-src 'self'; img-src 'self' data:; connect-src 'self' ws: wss:; \
    object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
const PLAIN_TEXT: &str = "text/plain; charset=utf-8";
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
/// Longer than any sensible invite link.
const MAX_QR_BYTES: usize = 512;

pub fn respond(app: &Arc<App>, visitor: &Arc<Visitor>, request: Request) -> Response {
    route(app, visitor, request).unwrap_or_else(|(status, cause)| {
        let mut response = content(PLAIN_TEXT, format!("{cause}\n"));
        *response.status_mut() = status;
        if status == StatusCode::METHOD_NOT_ALLOWED {
            set(&mut response, header::ALLOW, "GET, HEAD");
        }
        response
    })
}

fn route(app: &Arc<App>, visitor: &Arc<Visitor>, request: Request) -> Result<Response, Rejection> {
    static SCHEMA: LazyLock<String> = LazyLock::new(protocol::schema);
    if let Some(rejection) = visitor.rejection {
        return Err(rejection);
    }
    if ![Method::GET, Method::HEAD].contains(request.method()) {
        return Err((StatusCode::METHOD_NOT_ALLOWED, "Only GET and HEAD are served."));
    }
    match request.uri().path() {
        "/ws" => upgrade::accept(app, visitor, request),
        "/healthz" if app.store.is_healthy() => Ok(content(PLAIN_TEXT, "ok\n")),
        "/healthz" => Err((StatusCode::SERVICE_UNAVAILABLE, "unavailable: the store is failing")),
        "/metrics" => {
            app.metrics.store_up.set(app.store.is_healthy().into());
            Ok(content(OPEN_METRICS, app.metrics.render()))
        }
        "/schema.json" => Ok(content("application/json", SCHEMA.as_str())),
        "/qr.svg" => qr(request.uri().query().unwrap_or_default()),
        _ => assets::serve(app, &request).ok_or((StatusCode::NOT_FOUND, "There is no such page.")),
    }
}

fn qr(query: &str) -> Result<Response, Rejection> {
    let code = url::form_urlencoded::parse(query.as_bytes())
        .find(|(key, text)| key == "text" && text.len() <= MAX_QR_BYTES)
        .and_then(|(_, text)| QrCode::new(text.as_bytes()).ok())
        .ok_or((StatusCode::BAD_REQUEST, "Give a `text` of up to 512 bytes."))?;
    let mut response = content("image/svg+xml", code.render::<svg::Color>().build());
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
