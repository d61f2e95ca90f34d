//! How an HTTP request is refused.

use std::time::Duration;

use hyper::StatusCode;
use hyper::header::{self, HeaderName, HeaderValue};

use super::routes::{PLAIN_TEXT, Response, content};
use crate::server::limits::Wait;
use crate::server::work::Undone;

/// Connections come and go, so there is no telling when one will be free.
const CONNECTION_WAIT: Wait = Wait(Duration::from_secs(5));

pub struct Rejection {
    pub status: StatusCode,
    pub message: &'static str,
    pub wait: Option<Wait>,
    header: Option<(HeaderName, &'static str)>,
}

impl Rejection {
    pub const fn new(status: StatusCode, message: &'static str) -> Self {
        Self { status, message, wait: None, header: None }
    }

    pub fn full() -> Self {
        let message = "The server is full; try again shortly.\nEl servidor está lleno; inténtalo en un momento.";
        Self { wait: Some(CONNECTION_WAIT), ..Self::new(StatusCode::SERVICE_UNAVAILABLE, message) }
    }

    pub fn crowded() -> Self {
        let message =
            "Too many connections from your address.\nDemasiadas conexiones desde tu dirección.";
        Self { message, ..CONNECTION_WAIT.into() }
    }

    pub fn with(self, name: HeaderName, value: &'static str) -> Self {
        Self { header: Some((name, value)), ..self }
    }

    pub fn in_text(self) -> Response {
        let response = content(PLAIN_TEXT, format!("{}\n", self.message));
        self.heading(response)
    }

    /// Gives a response this status and these headers.
    pub fn heading(self, mut response: Response) -> Response {
        *response.status_mut() = self.status;
        if let Some((name, value)) = self.header {
            response.headers_mut().insert(name, HeaderValue::from_static(value));
        }
        if let Some(wait) = self.wait {
            response.headers_mut().insert(header::RETRY_AFTER, wait.millis().div_ceil(1000).into());
        }
        response
    }
}

impl From<Wait> for Rejection {
    fn from(wait: Wait) -> Self {
        let message = "Too much is being asked at once; try again shortly.";
        Self { wait: Some(wait), ..Self::new(StatusCode::TOO_MANY_REQUESTS, message) }
    }
}

impl From<Undone> for Rejection {
    fn from(undone: Undone) -> Self {
        match undone {
            Undone::Busy(wait) => wait.into(),
            Undone::Panicked => {
                Self::new(StatusCode::INTERNAL_SERVER_ERROR, "The server failed at that.")
            }
        }
    }
}
