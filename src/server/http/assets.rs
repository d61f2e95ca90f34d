//! The browser client's files, which `build.rs` embeds.

use hyper::{StatusCode, header};

use super::routes::{Request, Response, content, set, text_of};

struct Asset {
    path: &'static str,
    etag: &'static str,
    plain: &'static [u8],
    gzip: &'static [u8],
}

static ASSETS: &[Asset] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub fn serve(request: &Request) -> Option<Response> {
    let path = match request.uri().path().strip_prefix('/')? {
        "" => "index.html",
        path => path,
    };
    let asset = ASSETS.iter().find(|asset| asset.path == path)?;
    let mut response = content(media_type(path), asset.plain);
    // Checked on every load, so that an upgraded server never meets a stale client.
    set(&mut response, header::CACHE_CONTROL, "no-cache");
    set(&mut response, header::ETAG, asset.etag);
    set(&mut response, header::VARY, "Accept-Encoding");
    if text_of(request, header::IF_NONE_MATCH).contains(asset.etag) {
        *response.status_mut() = StatusCode::NOT_MODIFIED;
        *response.body_mut() = Default::default();
    } else if text_of(request, header::ACCEPT_ENCODING)
        .split(',')
        .any(|coding| coding.trim() == "gzip")
    {
        set(&mut response, header::CONTENT_ENCODING, "gzip");
        *response.body_mut() = asset.gzip.into();
    }
    Some(response)
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js" | "mjs") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    }
}
