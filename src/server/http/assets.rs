//! The browser client's files, which `build.rs` embeds.

use hyper::StatusCode;
use hyper::header::{self, HeaderName};
use url::Url;

use super::routes::{Request, Response, content, set, text_of};
use crate::server::App;

struct Asset {
    path: &'static str,
    etag: &'static str,
    plain: &'static [u8],
    gzip: &'static [u8],
}

static ASSETS: &[Asset] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

const FORWARDED_PROTO: HeaderName = HeaderName::from_static("x-forwarded-proto");
/// As `index.html` names it, in `og:image`.
const PICTURE: &str = "pictures/invite.png";

pub fn serve(app: &App, request: &Request) -> Option<Response> {
    let path = match request.uri().path().strip_prefix('/')? {
        "" => "index.html",
        path => path,
    };
    let asset = ASSETS.iter().find(|asset| asset.path == path)?;
    if path == "index.html"
        && let Some(page) = invite(app, request, asset)
    {
        return Some(content(media_type(path), page));
    }
    let mut response = content(media_type(path), asset.plain);
    // Checked on every load, so that an upgraded server never meets a stale client.
    set(&mut response, header::CACHE_CONTROL, "no-cache");
    set(&mut response, header::ETAG, asset.etag);
    set(&mut response, header::VARY, "Accept-Encoding");
    if text_of(request, header::IF_NONE_MATCH).contains(asset.etag) {
        *response.status_mut() = StatusCode::NOT_MODIFIED;
        *response.body_mut() = Default::default();
    } else if takes_gzip(text_of(request, header::ACCEPT_ENCODING)) {
        set(&mut response, header::CONTENT_ENCODING, "gzip");
        *response.body_mut() = asset.gzip.into();
    }
    Some(response)
}

/// The page of a room's link, with the absolute address of its picture, which chat apps need.
fn invite(app: &App, request: &Request, page: &Asset) -> Option<String> {
    request.uri().query().filter(|query| query.contains("room="))?;
    let base = app.config.public_url.clone().unwrap_or_else(|| {
        let secure = text_of(request, FORWARDED_PROTO) == "https";
        format!("http{}://{}/", if secure { "s" } else { "" }, text_of(request, header::HOST))
    });
    let picture = Url::parse(&base).ok()?.join(PICTURE).ok()?;
    let attribute = picture.as_str().replace('&', "&amp;").replace('"', "&quot;");
    Some(str::from_utf8(page.plain).ok()?.replace(PICTURE, &attribute))
}

/// Reads an `Accept-Encoding`, in which a weight of zero refuses and `*` stands for the rest.
fn takes_gzip(accepted: &str) -> bool {
    let accepted = accepted.to_ascii_lowercase();
    let allows = |name: &str| {
        accepted.split(',').find_map(|entry| {
            let (coding, weight) = entry.split_once(';').unwrap_or((entry, ""));
            let weight = weight.trim().strip_prefix("q=").and_then(|q| q.parse::<f32>().ok());
            (coding.trim() == name).then_some(weight != Some(0.0))
        })
    };
    allows("gzip").or_else(|| allows("*")).unwrap_or(false)
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js" | "mjs") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "text/plain; charset=utf-8",
    }
}
