//! An HTTP request to a server, for the commands that ask one.

use std::time::Duration;

use anyhow::Context;
use axum::body::{Body, to_bytes};
use hyper::{Request, StatusCode};
use hyper_rustls::HttpsConnectorBuilder;
use hyper_util::client::legacy::Client;
use hyper_util::rt::TokioExecutor;

use crate::remote;

/// Above a page of full classes with the longest names.
const MAX_ANSWER_BYTES: usize = 4 << 20;

#[tokio::main(flavor = "current_thread")]
pub async fn fetch(
    request: Request<Body>,
    answer_time: Duration,
) -> anyhow::Result<(StatusCode, String)> {
    let client = Client::builder(TokioExecutor::new());
    let answer = if request.uri().scheme_str() == Some("https") {
        let secure = HttpsConnectorBuilder::new().with_tls_config(remote::tls()?).https_only();
        client.build(secure.enable_http1().build()).request(request)
    } else {
        client.build_http().request(request)
    };
    let reading = async {
        let (head, body) = answer.await?.into_parts();
        let body = to_bytes(Body::new(body), MAX_ANSWER_BYTES).await?;
        Ok((head.status, String::from_utf8_lossy(&body).into_owned()))
    };
    tokio::time::timeout(answer_time, reading).await.context("it did not answer in time")?
}
