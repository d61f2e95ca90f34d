//! A request on its way to the server, and whether it may be sent twice.

use std::time::Duration;

use serde_json::Value;
use tokio::sync::oneshot;
use tokio::time::Instant;

use super::Error;
use crate::protocol::{ErrorCode, Message};

pub const REPLY_TIME: Duration = Duration::from_secs(30);
/// The default limit of a server, which closes the connection over anything longer.
const MAX_REQUEST_BYTES: usize = 16 << 10;

type Reply = Result<Message, Error>;

/// A request, and who waits for its reply.
pub struct PendingRequest {
    pub request: Value,
    pub reply: oneshot::Sender<Reply>,
    pub deadline: Instant,
}

impl PendingRequest {
    pub fn new(mut request: Value) -> Result<(Self, oneshot::Receiver<Reply>), Error> {
        ErrorCode::BadRequest.unless(request.is_object(), "a request must be a JSON object")?;
        // One request is out at a time, so the id need only tell a reply from news.
        request["id"] = 0.into();
        if matches!(kind(&request), "join" | "quick_match") && request["token"].is_null() {
            request["token"] = hex::encode(rand::random::<[u8; 24]>()).into();
        }
        let fits = request.to_string().len() <= MAX_REQUEST_BYTES;
        ErrorCode::BadRequest.unless(fits, "a request must fit in 16 KiB")?;
        let (reply, receiver) = oneshot::channel();
        Ok((Self { request, reply, deadline: Instant::now() + REPLY_TIME }, receiver))
    }

    pub fn is_wanted(&self) -> bool {
        !self.reply.is_closed() && Instant::now() < self.deadline
    }

    /// On a server of release 1, a second `claim` would free the opponent's seat, and `configure`
    /// passes over its round.
    pub fn is_safe_to_repeat(&self, is_release_1: bool) -> bool {
        match kind(&self.request) {
            "join" | "quick_match" | "watch" | "resume" | "leave" | "close" => true,
            "rename" | "set_list" => true,
            "list_rooms" | "history" | "replay" | "compare" | "report" | "peek" => true,
            "random_word" | "about" | "ping" => true,
            "guess" => !self.request["turn"].is_null(),
            "claim" | "configure" if is_release_1 => false,
            "set_secret" | "resign" | "rematch" | "start" | "end" | "claim" | "configure" => {
                !self.request["round"].is_null()
            }
            _ => false,
        }
    }
}

pub fn kind(request: &Value) -> &str {
    request["type"].as_str().unwrap_or_default()
}
