//! How an HTTP request is refused.

use axum::Json;
use axum::http::header::{ALLOW, RETRY_AFTER};
use axum::http::{HeaderName, StatusCode};
use axum::response::{AppendHeaders, IntoResponse, Response};
use serde_json::json;

use crate::server::limits::Wait;
use crate::server::work::WorkError;

#[derive(Clone)]
pub struct HttpError {
    status: StatusCode,
    message: String,
    wait: Option<Wait>,
    header: Option<(HeaderName, &'static str)>,
}

impl HttpError {
    pub fn new(status: StatusCode, message: impl ToString) -> Self {
        Self { status, message: message.to_string(), wait: None, header: None }
    }

    pub fn bad_request(message: impl ToString) -> Self {
        Self::new(StatusCode::BAD_REQUEST, message)
    }

    pub fn retry_after(self, wait: Wait) -> Self {
        Self { wait: Some(wait), ..self }
    }

    pub fn with(self, name: HeaderName, value: &'static str) -> Self {
        Self { header: Some((name, value)), ..self }
    }

    fn respond_with(&self, body: impl IntoResponse) -> Response {
        let retry = self.wait.map(|wait| (RETRY_AFTER, wait.millis().div_ceil(1000)));
        (self.status, AppendHeaders(self.header.clone()), AppendHeaders(retry), body)
            .into_response()
    }
}

impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
        self.respond_with(format!("{}\n", self.message))
    }
}

/// The same error, for the routes whose refusals a program reads.
pub struct InJson(HttpError);

impl IntoResponse for InJson {
    fn into_response(self) -> Response {
        let cause = match self.0.status {
            StatusCode::BAD_REQUEST => "bad_request",
            StatusCode::PAYLOAD_TOO_LARGE => "too_large",
            StatusCode::TOO_MANY_REQUESTS => "rate_limited",
            _ => "unavailable",
        };
        let mut body = json!({"cause": cause, "message": self.0.message});
        if let Some(wait) = self.0.wait {
            body["retry_in_ms"] = json!(wait.millis());
        }
        self.0.respond_with(Json(body))
    }
}

impl<E: Into<HttpError>> From<E> for InJson {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl From<Wait> for HttpError {
    fn from(wait: Wait) -> Self {
        let message = "Too much is being asked at once; try again shortly.";
        Self::new(StatusCode::TOO_MANY_REQUESTS, message).retry_after(wait)
    }
}

impl From<WorkError> for HttpError {
    fn from(error: WorkError) -> Self {
        match error {
            WorkError::Busy(wait) => wait.into(),
            WorkError::Panicked => {
                Self::new(StatusCode::INTERNAL_SERVER_ERROR, "The server failed at that.")
            }
        }
    }
}

/// The answer to every method of a route but these.
pub fn only(methods: &'static str) -> HttpError {
    HttpError::new(StatusCode::METHOD_NOT_ALLOWED, "That method is not served here.")
        .with(ALLOW, methods)
}
