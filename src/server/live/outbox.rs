//! What a room has for one connection. The room never waits for a socket: a new state replaces
//! one that was not sent yet, and a reader too slow for the chat is sent away.

use std::collections::VecDeque;

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio_tungstenite::tungstenite::Utf8Bytes;

use crate::protocol::Removal;
use crate::server::close::Close;

/// Above the lines that a newcomer gets at once, plus one from everyone in a party.
const MAX_CHAT_LINES: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dismissal {
    /// The connection leaves the room and stays open.
    Removed(Removal),
    Closed(Close),
}

#[derive(Default)]
pub struct Outbox {
    contents: Mutex<Contents>,
    changed: Notify,
}

#[derive(Default)]
struct Contents {
    state: Option<Utf8Bytes>,
    chat: VecDeque<Utf8Bytes>,
    ending: Option<Dismissal>,
}

impl Outbox {
    pub fn put_state(&self, frame: Utf8Bytes) {
        self.contents.lock().state = Some(frame);
        self.changed.notify_one();
    }

    pub fn put_chat(&self, frame: Utf8Bytes) {
        let mut contents = self.contents.lock();
        if contents.chat.len() < MAX_CHAT_LINES {
            contents.chat.push_back(frame);
        } else {
            contents.ending.get_or_insert(Dismissal::Closed(Close::TooSlow));
        }
        self.changed.notify_one();
    }

    /// Only the first ending counts, and nothing is delivered after it.
    pub fn end(&self, ending: Dismissal) {
        self.contents.lock().ending.get_or_insert(ending);
        self.changed.notify_one();
    }

    pub fn has_ended(&self) -> bool {
        self.contents.lock().ending.is_some()
    }

    /// Waits until there is something to take.
    pub async fn filled(&self) {
        while self.is_empty() {
            self.changed.notified().await;
        }
    }

    fn is_empty(&self) -> bool {
        let contents = self.contents.lock();
        contents.state.is_none() && contents.chat.is_empty() && contents.ending.is_none()
    }

    pub fn take(&self) -> Result<Option<Utf8Bytes>, Dismissal> {
        let mut contents = self.contents.lock();
        match contents.ending {
            Some(ending) => Err(ending),
            None => Ok(contents.state.take().or_else(|| contents.chat.pop_front())),
        }
    }
}
