//! The routes of word lists and spreadsheets. They store nothing, and refuse in JSON.

use std::sync::Arc;

use axum::body::{Bytes, HttpBody};
use axum::extract::{Request, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, EXPECT};
use axum::http::{StatusCode, Uri};
use axum::response::IntoResponse;
use axum::{Extension, Json};
use futures_util::StreamExt;
use serde::Serialize;
use serde_json::json;
use tokio::time::timeout;

use super::error::InJson;
use super::{HttpError, JSON, text_of};
use crate::protocol::WordSet;
use crate::server::App;
use crate::server::limits::{Account, Held};
use crate::server::work::Turn;
use crate::words::built_in::categories;
use crate::words::lists::{self, Options, Unreadable, spreadsheet};

const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
/// A whole dictionary fits.
const LIST: Upload = Upload { max_bytes: 4 << 20, refusal: "The list is over 4 MiB." };
/// A report of 100 pupils by 100 words takes a tenth of it.
const ROWS: Upload = Upload { max_bytes: 1 << 20, refusal: "The rows are over 1 MiB." };
/// A browser that is cut off while it sends shows a network error, not our refusal, so this much
/// of a file that is too large is read and dropped.
const MAX_DRAIN_BYTES: usize = 32 << 20;
/// An upload may pause for `--request-time`, and take this many times as long in all. That makes a
/// minute by default, which is as long as the page waits.
const REQUEST_TIMES_PER_UPLOAD: u32 = 6;

struct Upload {
    max_bytes: usize,
    refusal: &'static str,
}

pub async fn read(
    State(app): State<Arc<App>>,
    Extension(account): Extension<Arc<Account>>,
    request: Request,
) -> Result<impl IntoResponse, InJson> {
    let options = options(request.uri())?;
    let (body, upload) = LIST.receive(&app, &account, request).await?;
    let turn = Turn::take(&account).await?;
    let (status, answer) = app.files.run(turn, move || answer(&body, &options)).await?;
    drop(upload);
    Ok((status, [(CONTENT_TYPE, JSON)], account.hold_answer(answer)?))
}

fn answer(body: &[u8], options: &Options) -> (StatusCode, Vec<u8>) {
    #[derive(Serialize)]
    struct UnreadableBody {
        message: String,
        #[serde(flatten)]
        why: Unreadable,
    }
    let (status, json) = match lists::read(body, options) {
        Ok(list) => (StatusCode::OK, serde_json::to_vec(&list)),
        Err(why) => {
            let refusal = UnreadableBody { message: format!("The file {why}"), why };
            (StatusCode::UNPROCESSABLE_ENTITY, serde_json::to_vec(&refusal))
        }
    };
    let mut json = json.unwrap_or_default();
    json.shrink_to_fit();
    // Left to itself, the allocator would keep those tens of megabytes while the next list is read,
    // and then give them back in the middle of someone's move.
    mimalloc::collect(true);
    (status, json)
}

pub async fn write(
    State(app): State<Arc<App>>,
    Extension(account): Extension<Arc<Account>>,
    request: Request,
) -> Result<impl IntoResponse, InJson> {
    let (body, _upload) = ROWS.receive(&app, &account, request).await?;
    let turn = Turn::take(&account).await?;
    let file = app.files.run(turn, move || spreadsheet::write(&body)).await?;
    Ok(([(CONTENT_TYPE, XLSX)], account.hold_answer(file.map_err(HttpError::bad_request)?)?))
}

pub async fn built_in(uri: Uri) -> Result<impl IntoResponse, InJson> {
    let language = options(&uri)?.language.unwrap_or_default();
    let category = |(name, words)| json!({"name": name, "words": Vec::from_iter(words)});
    let words = json!({"categories": Vec::from_iter(categories(language, WordSet::Children).map(category))});
    Ok(([(CACHE_CONTROL, "max-age=3600")], Json(words)))
}

fn options(uri: &Uri) -> Result<Options, HttpError> {
    Options::default().with(uri.query().unwrap_or_default()).map_err(HttpError::bad_request)
}

impl Upload {
    async fn receive(
        &self,
        app: &App,
        account: &Account,
        request: Request,
    ) -> Result<(Bytes, Held), HttpError> {
        let waits_to_send = text_of(request.headers(), EXPECT).eq_ignore_ascii_case("100-continue");
        let body = request.into_body();
        let expected = body.size_hint().exact().map_or(self.max_bytes, |bytes| bytes as usize);
        let too_large = || HttpError::new(StatusCode::PAYLOAD_TOO_LARGE, self.refusal);
        let mut kept = match expected {
            bytes if bytes > self.max_bytes => Err(too_large()),
            bytes => (account.hold_upload(bytes).map_err(Into::into))
                .map(|held| (Vec::with_capacity(bytes), held)),
        };
        let pause = app.config.times.request_time;
        let receiving = async {
            let (mut chunks, mut received) = (body.into_data_stream(), 0);
            while (kept.is_ok() || !waits_to_send && received < MAX_DRAIN_BYTES)
                && let Some(chunk) = timeout(pause, chunks.next()).await.ok()?
            {
                let data = chunk.ok()?;
                received += data.len();
                account.traffic.charge(data.len() as u64);
                match &mut kept {
                    Ok(_) if received > self.max_bytes => kept = Err(too_large()),
                    Ok((bytes, _)) => bytes.extend_from_slice(&data),
                    Err(_) => {}
                }
                account.pace().await;
            }
            Some(())
        };
        let is_whole =
            matches!(timeout(REQUEST_TIMES_PER_UPLOAD * pause, receiving).await, Ok(Some(())));
        let (bytes, held) = kept?;
        let cut_short = HttpError::new(StatusCode::REQUEST_TIMEOUT, "The file did not all arrive.");
        is_whole.then(|| (bytes.into(), held)).ok_or(cut_short)
    }
}
