//! The routes of word lists and spreadsheets. They store nothing, and refuse in JSON.

use std::sync::{Arc, LazyLock};

use bytes::Bytes;
use http_body_util::BodyExt;
use hyper::body::Body;
use hyper::{StatusCode, header};
use serde::Serialize;
use serde_json::json;
use tokio::time::timeout;

use super::rejection::Rejection;
use super::routes::{JSON, Request, Response, content, set, text_of};
use crate::game::Language;
use crate::server::App;
use crate::server::limits::{Account, Held};
use crate::server::work::Turn;
use crate::words::categories;
use crate::words::lists::{self, Options, Unreadable, spreadsheet};

const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
/// A whole dictionary fits.
const LIST: Upload = Upload { max_bytes: 4 << 20, refusal: "The list is over 4 MiB." };
/// A report of 100 pupils by 100 words takes a tenth of it.
const ROWS: Upload = Upload { max_bytes: 1 << 20, refusal: "The rows are over 1 MiB." };
/// A browser that is cut off while it sends shows a network error, not our refusal, so this much
/// of a file that is too large is read and dropped.
const MAX_DRAIN_BYTES: usize = 32 << 20;

struct Upload {
    max_bytes: usize,
    refusal: &'static str,
}

pub async fn read(app: &App, account: &Arc<Account>, request: Request) -> Response {
    let options = match options(&request) {
        Ok(options) => options,
        Err(message) => return bad_request(message),
    };
    let reading = async {
        let (body, upload) = LIST.receive(app, account, request).await?;
        let turn = Turn::take(account).await?;
        let (status, answer) = app.files.run(turn, move || answer(&body, &options)).await?;
        drop(upload);
        let mut response = content(JSON, account.held(answer)?);
        *response.status_mut() = status;
        Ok(response)
    };
    reading.await.unwrap_or_else(in_json)
}

fn answer(body: &[u8], options: &Options) -> (StatusCode, Vec<u8>) {
    #[derive(Serialize)]
    struct Refusal {
        message: String,
        #[serde(flatten)]
        why: Unreadable,
    }
    let (status, json) = match lists::read(body, options) {
        Ok(list) => (StatusCode::OK, serde_json::to_vec(&list)),
        Err(why) => {
            let refusal = Refusal { message: format!("The file {why}"), why };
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

pub async fn write(app: &App, account: &Arc<Account>, request: Request) -> Response {
    let writing = async {
        let (body, _upload) = ROWS.receive(app, account, request).await?;
        let turn = Turn::take(account).await?;
        Ok(match app.files.run(turn, move || spreadsheet::write(&body)).await? {
            Ok(file) => content(XLSX, account.held(file)?),
            Err(error) => bad_request(error.to_string()),
        })
    };
    writing.await.unwrap_or_else(in_json)
}

pub fn built_in(request: &Request) -> Response {
    fn encode(language: Language) -> String {
        let category = |(name, words)| json!({"name": name, "words": Vec::from_iter(words)});
        json!({"categories": Vec::from_iter(categories(language).map(category))}).to_string()
    }
    static SPANISH: LazyLock<String> = LazyLock::new(|| encode(Language::Es));
    static ENGLISH: LazyLock<String> = LazyLock::new(|| encode(Language::En));
    let words = match options(request).map(|options| options.language.unwrap_or_default()) {
        Ok(Language::Es) => &SPANISH,
        Ok(Language::En) => &ENGLISH,
        Err(message) => return bad_request(message),
    };
    let mut response = content(JSON, words.as_str());
    set(&mut response, header::CACHE_CONTROL, "max-age=3600");
    response
}

fn options(request: &Request) -> Result<Options, String> {
    Options::default().with(request.uri().query().unwrap_or_default())
}

impl Upload {
    async fn receive(
        &self,
        app: &App,
        account: &Account,
        request: Request,
    ) -> Result<(Bytes, Held), Rejection> {
        let waits_to_send = text_of(&request, header::EXPECT).eq_ignore_ascii_case("100-continue");
        let mut body = request.into_body();
        let expected = body.size_hint().exact().map_or(self.max_bytes, |bytes| bytes as usize);
        let too_large = || Rejection::new(StatusCode::PAYLOAD_TOO_LARGE, self.refusal);
        let mut kept = match expected {
            bytes if bytes > self.max_bytes => Err(too_large()),
            bytes => (account.hold_upload(bytes).map_err(Into::into))
                .map(|held| (Vec::with_capacity(bytes), held)),
        };
        let receiving = async {
            let mut received = 0;
            while (kept.is_ok() || !waits_to_send && received < MAX_DRAIN_BYTES)
                && let Some(frame) = body.frame().await
            {
                let data = frame.ok()?.into_data().unwrap_or_default();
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
            matches!(timeout(app.config.times.request_time, receiving).await, Ok(Some(())));
        let (bytes, held) = kept?;
        let cut_short = Rejection::new(StatusCode::REQUEST_TIMEOUT, "The file did not all arrive.");
        is_whole.then(|| (bytes.into(), held)).ok_or(cut_short)
    }
}

fn bad_request(message: String) -> Response {
    let mut response =
        content(JSON, json!({"cause": "bad_request", "message": message}).to_string());
    *response.status_mut() = StatusCode::BAD_REQUEST;
    response
}

fn in_json(rejection: Rejection) -> Response {
    let cause = match rejection.status {
        StatusCode::PAYLOAD_TOO_LARGE => "too_large",
        StatusCode::TOO_MANY_REQUESTS => "rate_limited",
        _ => "unavailable",
    };
    let mut body = json!({"cause": cause, "message": rejection.message});
    if let Some(wait) = rejection.wait {
        body["retry_in_ms"] = json!(wait.millis());
    }
    rejection.heading(content(JSON, body.to_string()))
}
