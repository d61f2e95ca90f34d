//! The browser client's files, which are part of the binary. `npm run build` makes them.

use std::io::Read;
use std::sync::{Arc, LazyLock};

use axum::body::Bytes;
use axum::extract::State;
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, HOST, IF_NONE_MATCH, VARY,
};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{Html, IntoResponse, Response};
use flate2::Compression;
use flate2::bufread::GzEncoder;
use http_encoding_headers::{Encoding, decode_header_value};
use rust_embed::{Embed, EmbeddedFile};
use tokio::task::spawn_blocking;
use url::Url;

use super::{HttpError, text_of};
use crate::server::App;
use crate::server::work::Memo;

/// A debug build reads the folder at each request, so a change to the page needs no compiling.
#[derive(Embed)]
#[folder = "client/dist"]
struct Bundle;

/// The folder of the files whose names have a hash of their content.
const HASHED: &str = "assets/";
const FOR_GOOD: &str = "public, max-age=31536000, immutable";
/// As `index.html` names it, in `og:image`.
const PICTURE: &str = "pictures/invite.png";
/// More than the page has files.
const GZIPS_KEPT: usize = 64;

pub async fn serve(State(app): State<Arc<App>>, uri: Uri, headers: HeaderMap) -> Response {
    let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or("index.html");
    // Given a path with `..` in it, a debug build would follow any symbolic link on the disk.
    let Some(file) = Bundle::iter().find(|name| name == path).and_then(|name| Bundle::get(&name))
    else {
        return HttpError::new(StatusCode::NOT_FOUND, "There is no such page.").into_response();
    };
    if path == "index.html"
        && let Some(page) = invite(&app, &uri, &headers, &file)
    {
        return Html(page).into_response();
    }
    let etag = format!("W/\"{}\"", hex::encode(&file.metadata.sha256_hash()[..8]));
    // The page itself is checked on every load, so that an upgraded server gets its own client.
    let caching = if path.starts_with(HASHED) { FOR_GOOD } else { "no-cache" };
    let head = [
        (CONTENT_TYPE, &*media_type(&file)),
        (CACHE_CONTROL, caching),
        (ETAG, &etag),
        (VARY, "Accept-Encoding"),
    ];
    if text_of(&headers, IF_NONE_MATCH).contains(&etag) {
        (StatusCode::NOT_MODIFIED, head).into_response()
    } else if takes_gzip(&headers)
        && let Some(gzip) = gzip(file.clone()).await
    {
        (head, [(CONTENT_ENCODING, "gzip")], gzip).into_response()
    } else {
        (head, file.data).into_response()
    }
}

fn media_type(file: &EmbeddedFile) -> String {
    match file.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.to_owned(),
    }
}

/// Made for the first who asks, so that a class which opens the page compresses it once.
async fn gzip(file: EmbeddedFile) -> Option<Bytes> {
    static GZIPS: LazyLock<Memo<[u8; 32], Option<Bytes>>> = LazyLock::new(|| Memo::new(GZIPS_KEPT));
    let hash = file.metadata.sha256_hash();
    let compress = move || {
        let mut gzip = Vec::new();
        GzEncoder::new(&*file.data, Compression::best()).read_to_end(&mut gzip).ok()?;
        Some(gzip.into())
    };
    spawn_blocking(move || GZIPS.get(hash, compress)).await.ok()?
}

fn takes_gzip(headers: &HeaderMap) -> bool {
    let accepted = decode_header_value(text_of(headers, ACCEPT_ENCODING)).unwrap_or_default();
    let entry = |wanted| accepted.iter().find(|(encoding, _)| *encoding == wanted);
    entry(Encoding::Gzip).or(entry(Encoding::Wildcard)).is_some_and(|&(_, weight)| weight > 0.0)
}

/// The page of a room's link, with the absolute address of its picture, which chat apps need.
fn invite(app: &App, uri: &Uri, headers: &HeaderMap, page: &EmbeddedFile) -> Option<String> {
    uri.query().filter(|query| query.contains("room="))?;
    let base = app.config.public_url.clone().unwrap_or_else(|| {
        let secure = text_of(headers, "x-forwarded-proto") == "https";
        format!("http{}://{}/", if secure { "s" } else { "" }, text_of(headers, HOST))
    });
    let picture = Url::parse(&base).ok()?.join(PICTURE).ok()?;
    let attribute = picture.as_str().replace('&', "&amp;").replace('"', "&quot;");
    Some(str::from_utf8(&page.data).ok()?.replace(PICTURE, &attribute))
}
