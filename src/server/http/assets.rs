//! The browser client's files, which are part of the binary.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::{self, Read};
use std::sync::{Arc, LazyLock};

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
use tokio::sync::OnceCell;
use tokio::task::spawn_blocking;
use url::Url;

use super::{HttpError, text_of};
use crate::server::App;

#[derive(Embed)]
#[folder = "client"]
struct Client;

struct Asset {
    file: EmbeddedFile,
    /// Made for the first who asks, so that a class which opens the page compresses it once.
    gzip: OnceCell<Vec<u8>>,
}

static ASSETS: LazyLock<HashMap<Cow<str>, Asset>> = LazyLock::new(|| {
    let asset = |path: &str| Some(Asset { file: Client::get(path)?, gzip: OnceCell::new() });
    let paths = Client::iter().filter(|path| !path.ends_with(".d.ts"));
    paths.filter_map(|path| Some((path.clone(), asset(&path)?))).collect()
});

/// As `index.html` names it, in `og:image`.
const PICTURE: &str = "pictures/invite.png";

pub async fn serve(State(app): State<Arc<App>>, uri: Uri, headers: HeaderMap) -> Response {
    let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or("index.html");
    let Some(asset) = ASSETS.get(path) else {
        return HttpError::new(StatusCode::NOT_FOUND, "There is no such page.").into_response();
    };
    if path == "index.html"
        && let Some(page) = invite(&app, &uri, &headers, asset)
    {
        return Html(page).into_response();
    }
    let (kind, etag) = (asset.media_type(), asset.etag());
    let head = [
        (CONTENT_TYPE, kind.as_str()),
        // Checked on every load, so that an upgraded server never meets a stale client.
        (CACHE_CONTROL, "no-cache"),
        (ETAG, &etag),
        (VARY, "Accept-Encoding"),
    ];
    if text_of(&headers, IF_NONE_MATCH).contains(&etag) {
        (StatusCode::NOT_MODIFIED, head).into_response()
    } else if takes_gzip(&headers)
        && let Ok(gzip) = asset.gzip().await
    {
        (head, [(CONTENT_ENCODING, "gzip")], gzip).into_response()
    } else {
        (head, &*asset.file.data).into_response()
    }
}

impl Asset {
    fn media_type(&self) -> String {
        match self.file.metadata.mimetype() {
            text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
            other => other.to_owned(),
        }
    }

    fn etag(&self) -> String {
        format!("W/\"{}\"", hex::encode(&self.file.metadata.sha256_hash()[..8]))
    }

    async fn gzip(&'static self) -> io::Result<&'static [u8]> {
        let compress = || {
            let mut gzip = Vec::new();
            GzEncoder::new(&*self.file.data, Compression::best()).read_to_end(&mut gzip)?;
            io::Result::Ok(gzip)
        };
        Ok(self.gzip.get_or_try_init(async || spawn_blocking(compress).await?).await?)
    }
}

fn takes_gzip(headers: &HeaderMap) -> bool {
    let accepted = decode_header_value(text_of(headers, ACCEPT_ENCODING)).unwrap_or_default();
    let entry = |wanted| accepted.iter().find(|(encoding, _)| *encoding == wanted);
    entry(Encoding::Gzip).or(entry(Encoding::Wildcard)).is_some_and(|&(_, weight)| weight > 0.0)
}

/// The page of a room's link, with the absolute address of its picture, which chat apps need.
fn invite(app: &App, uri: &Uri, headers: &HeaderMap, page: &Asset) -> Option<String> {
    uri.query().filter(|query| query.contains("room="))?;
    let base = app.config.public_url.clone().unwrap_or_else(|| {
        let secure = text_of(headers, "x-forwarded-proto") == "https";
        format!("http{}://{}/", if secure { "s" } else { "" }, text_of(headers, HOST))
    });
    let picture = Url::parse(&base).ok()?.join(PICTURE).ok()?;
    let attribute = picture.as_str().replace('&', "&amp;").replace('"', "&quot;");
    Some(str::from_utf8(&page.file.data).ok()?.replace(PICTURE, &attribute))
}
